//! The board as the search sees it: every empty point knows what either colour would make there.

use super::job::Setup;
use super::lines::{Combo, Danger, Dangers, Half, Pattern, Tally, Threat, boxed, combo_of};
use super::point::{DIRECTIONS, MAX_STONES, POINTS, Point, PointSet, REACH, Slot, Slots};
use super::tables::{Meaning, Tables, Worth};
use crate::base::Cell;
use crate::gomoku::{MAX_SIZE, MIN_SIZE, Rule, Stone};
use std::rc::Rc;

const WHITE_TO_MOVE: u64 = 0x9e37_79b9_7f4a_7c15;
/// A stone changes at most its own point and its neighbours on four lines.
const MAX_CHANGES: usize = 8 * REACH;

/// What is known about an empty point. It goes stale under a stone, and is right again once that is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(16))]
pub struct Spot {
    pub halves: [Half; 8],
    /// Four bits for each direction: Black's in the low sixteen, White's in the high.
    patterns: u32,
    dangers: Dangers,
}

/// Totals over the board. They are small, so a move copies them and taking it back restores the copy.
#[derive(Clone, Copy, Default)]
struct Totals {
    hash: u64,
    tallies: [Tally; 2],
    fours: [PointSet; 2],
    near: PointSet,
}

/// A point whose share of the totals is no longer what it was.
#[derive(Clone, Copy, Default)]
struct Change {
    point: Point,
    old: Dangers,
    new: Dangers,
}

/// One stone, with what is needed to take it back.
#[derive(Clone, Copy)]
pub struct Placement {
    pub point: Point,
    pub stone: Stone,
    /// The neighbours that were empty.
    pub slots: Slots,
    /// What those neighbours knew before, in the order of `slots`.
    pub before: [Spot; MAX_CHANGES],
    totals: Totals,
}

pub struct Position {
    tables: Rc<Tables>,
    size: usize,
    to_move: Stone,
    spots: Box<[Spot; POINTS]>,
    stones: Box<[Option<Stone>; POINTS]>,
    empty: PointSet,
    /// The empty points again, as one word for each line in each direction.
    lines: [[u32; 64]; 4],
    /// The slots that a stone can affect under this rule.
    reach: u64,
    /// For each point, the points that a stone there makes worth trying.
    surroundings: Vec<PointSet>,
    totals: Totals,
    placements: Box<[Placement; MAX_STONES]>,
    count: usize,
    nodes: u64,
}

impl Position {
    /// An empty board of a size from [`MIN_SIZE`] to [`MAX_SIZE`].
    pub fn new(tables: Rc<Tables>, size: usize) -> Self {
        let (totals, before) = (Totals::default(), [Spot::default(); MAX_CHANGES]);
        let reach = tables.halves.reach();
        let line = (((1 << (2 * reach + 1)) - 1) << (REACH - reach)) & !(1 << REACH);
        let mut position = Self {
            tables,
            size,
            to_move: Stone::Black,
            spots: boxed(Spot::default()),
            stones: boxed(None),
            empty: PointSet::default(),
            lines: [[0; 64]; 4],
            reach: line * 0x0001_0001_0001_0001,
            surroundings: vec![PointSet::default(); POINTS],
            totals,
            placements: boxed(Placement { point: Point(0), stone: Stone::Black, slots: Slots(0), before, totals }),
            count: 0,
            nodes: 0,
        };
        (0..size * size).for_each(|index| position.add_point(Cell::from_index(index, size)));
        position
    }

    /// Checks a position from outside.
    pub fn from_setup(tables: Rc<Tables>, setup: &Setup) -> Result<Self, String> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&setup.size) {
            return Err(format!("the size must be from {MIN_SIZE} to {MAX_SIZE}, not {}", setup.size));
        }
        let mut position = Self::new(tables, setup.size);
        position.set_up(setup)?;
        Ok(position)
    }

    /// Replaces the stones with those of `setup`, taking the colours in turn so that the last ones stay the last.
    pub fn set_up(&mut self, setup: &Setup) -> Result<(), String> {
        self.rewind(0);
        let cells = |stone| if stone == Stone::Black { &setup.black } else { &setup.white };
        for ago in (0..setup.black.len().max(setup.white.len())).rev() {
            for stone in [setup.to_move, setup.to_move.other()] {
                if let Some(&cell) = cells(stone).iter().nth_back(ago) {
                    self.place(self.vacancy(cell)?, stone);
                }
            }
        }
        self.to_move = setup.to_move;
        Ok(())
    }

    fn vacancy(&self, cell: Cell) -> Result<Point, String> {
        if !cell.is_within(self.size, self.size) {
            return Err(format!("{cell} is off the board"));
        }
        Some(Point::from_cell(cell)).filter(|&point| self.is_empty(point)).ok_or_else(|| format!("{cell} is taken"))
    }

    #[inline(never)]
    fn add_point(&mut self, cell: Cell) {
        let (point, size) = (Point::from_cell(cell), self.size);
        self.flip_empty(point);
        let mut spot = Spot::default();
        for (direction, (rows, cols)) in DIRECTIONS.into_iter().enumerate() {
            for sign in [-1, 1] {
                let on_board = |step: &i16| cell.offset(sign * step * rows, sign * step * cols).is_within(size, size);
                let room = (1..=REACH as i16).filter(on_board).count();
                spot.halves[Slot::new(direction, sign).half()] = self.tables.halves.bare(room);
            }
            spot.set_line(&self.tables, direction, [spot.halves[2 * direction], spot.halves[2 * direction + 1]]);
        }
        self.spots[point.index()] = spot;
        let offsets = (-3..=3i16).flat_map(|rows| (-3..=3i16).map(move |cols| (rows, cols)));
        let close = offsets.filter(|(rows, cols)| rows.abs().max(cols.abs()) < 3 || rows * cols % 9 == 0);
        let cells = close.map(|(rows, cols)| cell.offset(rows, cols)).filter(|cell| cell.is_within(size, size));
        self.surroundings[point.index()] = cells.map(Point::from_cell).collect();
    }

    /// Puts the mover's stone on an empty point.
    pub fn play(&mut self, point: Point) {
        self.place(point, self.to_move);
    }

    /// Puts a stone of either colour on an empty point; the other colour is then to move.
    pub fn place(&mut self, point: Point, stone: Stone) {
        let slots = self.empty_slots(point);
        self.flip_empty(point);
        self.stones[point.index()] = Some(stone);
        self.to_move = stone.other();
        self.nodes += 1;

        let (tables, totals, spots) = (&*self.tables, &mut self.totals, &mut *self.spots);
        let placement = &mut self.placements[self.count];
        self.count += 1;
        (placement.point, placement.stone, placement.slots) = (point, stone, slots);
        placement.totals = *totals;
        totals.hash ^= tables.keys[point.index()][stone as usize];
        totals.near = totals.near | self.surroundings[point.index()];
        totals.apply(Change { point, old: spots[point.index()].dangers, new: Dangers::default() });

        // This loop is much of the engine's time. With no branch in it, its look-ups overlap.
        let mut changes = [Change::default(); MAX_CHANGES.next_power_of_two()];
        let mut count = 0;
        for (slot, before) in slots.zip(&mut placement.before) {
            let neighbour = point.at(slot);
            let spot = &mut spots[neighbour.index()];
            *before = *spot;
            let old = spot.dangers;
            let new = spot.notice(tables, slot.half() ^ 1, slot, stone);
            changes[count % changes.len()] = Change { point: neighbour, old, new };
            count += usize::from(new != old);
        }
        for &change in &changes[..count] {
            totals.apply(change);
        }
    }

    /// Takes back the last stone; its colour is then to move.
    pub fn undo(&mut self) {
        self.count -= 1;
        let placement = &self.placements[self.count];
        let point = placement.point;
        for (slot, before) in placement.slots.zip(&placement.before) {
            self.spots[point.at(slot).index()] = *before;
        }
        self.totals = placement.totals;
        self.to_move = placement.stone;
        self.stones[point.index()] = None;
        self.flip_empty(point);
    }

    /// Takes back stones until `count` are left.
    pub fn rewind(&mut self, count: usize) {
        (count..self.count).for_each(|_| self.undo());
    }

    pub fn set_to_move(&mut self, stone: Stone) {
        self.to_move = stone;
    }

    fn flip_empty(&mut self, point: Point) {
        self.empty.flip_if(point, true);
        for (lines, (line, along)) in self.lines.iter_mut().zip(line_places(point)) {
            lines[line] ^= 1 << ((along + REACH) % 32);
        }
    }

    /// The empty points within reach on the four lines through `point`.
    pub fn empty_slots(&self, point: Point) -> Slots {
        let mut slots = 0;
        for (direction, (line, along)) in line_places(point).into_iter().enumerate() {
            slots |= u64::from(self.lines[direction][line] >> along & 0xffff) << (16 * direction);
        }
        Slots(slots & self.reach)
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn rule(&self) -> Rule {
        self.tables.rule
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The stones on the board, oldest first.
    pub fn placements(&self) -> &[Placement] {
        &self.placements[..self.count]
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_full(&self) -> bool {
        self.count == self.size * self.size
    }

    /// How many stones were ever placed: the measure of work.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Leaves work that was no part of a search out of the count.
    pub(super) fn set_nodes(&mut self, nodes: u64) {
        self.nodes = nodes;
    }

    pub fn stone(&self, point: Point) -> Option<Stone> {
        self.stones[point.index()]
    }

    pub fn is_empty(&self, point: Point) -> bool {
        self.empty.contains(point)
    }

    pub fn empty_points(&self) -> PointSet {
        self.empty
    }

    /// The empty points within two steps of a stone, or three along a line.
    pub fn near_points(&self) -> PointSet {
        self.totals.near & self.empty
    }

    /// The points where `stone` makes a four or better.
    pub fn fours(&self, stone: Stone) -> PointSet {
        self.totals.fours[stone as usize]
    }

    pub fn tally(&self, stone: Stone) -> Tally {
        self.totals.tallies[stone as usize]
    }

    /// The sum of every empty point's value, for the side to move. Only the patterns need it, so moves do not keep it.
    pub fn value(&self) -> i32 {
        let worths = self.empty.into_iter().map(|point| self.tables.worths(self.combos(point)));
        Worth::unpack(worths.map(|[black, white]| black.values + white.values).sum(), self.to_move)
    }

    fn combos(&self, point: Point) -> [Combo; 2] {
        self.spot(point).keys().map(|key| self.tables.combos.get(key))
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash ^ (WHITE_TO_MOVE * self.to_move as u64)
    }

    /// The hash that playing `point` would give.
    pub fn hash_after(&self, point: Point) -> u64 {
        self.hash() ^ WHITE_TO_MOVE ^ self.tables.keys[point.index()][self.to_move as usize]
    }

    /// The hash of the first `count` stones alone.
    pub fn hash_of_first(&self, count: usize) -> u64 {
        self.placements().get(count).map_or(self.totals.hash, |placement| placement.totals.hash)
    }

    pub fn spot(&self, point: Point) -> &Spot {
        &self.spots[point.index()]
    }

    pub fn meaning(&self, point: Point, stone: Stone) -> Meaning {
        self.tables.meaning(stone, self.combos(point)[stone as usize])
    }

    pub fn threat(&self, point: Point, stone: Stone) -> Threat {
        self.danger(point, stone).threat()
    }

    pub fn danger(&self, point: Point, stone: Stone) -> Danger {
        self.spot(point).dangers.of(stone)
    }

    pub fn pattern(&self, point: Point, stone: Stone, direction: usize) -> Pattern {
        Pattern::from_bits(self.spot(point).patterns >> (16 * stone as usize + 4 * direction))
    }

    /// The threat that `stone` would have at `point` if `placed` stood in `slot`.
    pub fn threat_if(&self, point: Point, stone: Stone, slot: Slot, placed: Stone) -> Threat {
        let mut spot = *self.spot(point);
        spot.notice(&self.tables, slot.half(), slot, placed).of(stone).threat()
    }
}

/// For each direction, which line `point` is on and how far along it.
fn line_places(point: Point) -> [(usize, usize); 4] {
    let (row, col) = (point.cell().row as usize, point.cell().col as usize);
    [(row, col), (col, row), (row + 31 - col, col), (row + col, col)]
}

impl Spot {
    pub fn combos(&self) -> [Combo; 2] {
        self.keys().map(combo_of)
    }

    /// Whether on some line `stone` makes `own` or better here, or the opponent makes `other` or better.
    pub(super) fn reaches(&self, stone: Stone, own: Pattern, other: Pattern) -> bool {
        // With each pattern in a byte of its own, adding what the least one lacks of 16 carries into the fifth bit.
        const LOW_NIBBLES: u32 = 0x0f0f_0f0f;
        let lacks = (16 - own as u32) * 0x0101 + (16 - other as u32) * 0x0101_0000;
        let patterns = self.patterns.rotate_right(16 * stone as u32);
        (((patterns & LOW_NIBBLES) + lacks) | ((patterns >> 4 & LOW_NIBBLES) + lacks)) & 0x1010_1010 != 0
    }

    /// Each colour's four patterns.
    fn keys(&self) -> [u16; 2] {
        [self.patterns as u16, (self.patterns >> 16) as u16]
    }

    /// Takes in a stone on one half line, as far away as `slot`, and returns the new dangers.
    #[inline(always)]
    fn notice(&mut self, tables: &Tables, half: usize, slot: Slot, stone: Stone) -> Dangers {
        let (changed, opposite) = (tables.halves.after(self.halves[half], slot, stone), self.halves[half ^ 1]);
        self.halves[half] = changed;
        self.set_line(tables, half / 2, [changed, opposite])
    }

    #[inline(always)]
    fn set_line(&mut self, tables: &Tables, direction: usize, [left, right]: [Half; 2]) -> Dangers {
        let both = u32::from(tables.patterns.both(left, right));
        let change = ((both | both << 12) ^ self.patterns >> (4 * direction)) & 0x000f_000f;
        self.patterns ^= change << (4 * direction);
        self.dangers = tables.dangers(self.patterns);
        self.dangers
    }
}

impl Totals {
    #[inline(always)]
    fn apply(&mut self, Change { point, old, new }: Change) {
        for stone in [Stone::Black, Stone::White] {
            let old = old.of(stone).tally();
            let new = new.of(stone).tally();
            self.tallies[stone as usize].replace(old, new);
            self.fours[stone as usize].flip_if(point, old.is_four() != new.is_four());
        }
    }
}

#[test]
fn reaching_a_pattern_is_the_same_as_comparing_each_line() {
    let mut random = crate::base::Random::new(1);
    for _ in 0..20_000 {
        let mut any = || Pattern::ALL[random.below(Pattern::ALL.len())];
        let lines: [Pattern; 8] = std::array::from_fn(|_| any().min(any()));
        let [own, other] = [any(), any()];
        let patterns = lines.iter().rev().fold(0, |bits, &line| bits << 4 | line as u32);
        let spot = Spot { patterns, ..Spot::default() };
        let reaches = |stone: Stone, least| lines[4 * stone as usize..][..4].iter().any(|&line| line >= least);
        for stone in [Stone::Black, Stone::White] {
            assert_eq!(spot.reaches(stone, own, other), reaches(stone, own) || reaches(stone.other(), other));
        }
    }
}
