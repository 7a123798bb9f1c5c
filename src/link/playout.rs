//! Clears a layout as if all its tiles were alike. The pairs that this removes are then given their kinds.
//!
//! Without walls some two tiles always link, so the first try succeeds. Walls can strand a tile; the next try
//! removes the stranded tiles first, while they still have partners.

use super::path::distance;
use super::{Board, Pair, Square};
use crate::base::{Cell, Random};

/// A tile on the move, known by the cell where it began.
#[derive(Clone, Copy)]
struct Tile {
    home: Cell,
    now: Cell,
    urgent: bool,
}

pub(super) struct Playout<'a> {
    random: &'a mut Random,
    /// Link tests and squares visited that it may still spend, which bounds its time alike on every machine.
    pub effort: usize,
}

impl<'a> Playout<'a> {
    pub fn new(random: &'a mut Random, effort: usize) -> Self {
        Self { random, effort }
    }

    /// Moves that clear `layout`, or the tiles that the best of `tries` tries stranded.
    pub fn clear(&mut self, layout: &Board, tries: usize) -> Result<Vec<Pair>, Vec<Cell>> {
        let mut order: Vec<_> =
            layout.tiles().into_iter().map(|home| Tile { home, now: home, urgent: false }).collect();
        self.random.shuffle(&mut order);
        let mut fewest = layout.tiles();
        for _ in 0..tries {
            let mut stranded = order.clone();
            let moves = self.play(layout, &mut stranded);
            if stranded.is_empty() {
                return Ok(moves);
            }
            let homes: Vec<_> = stranded.iter().map(|tile| tile.home).collect();
            order.retain(|tile| !homes.contains(&tile.home));
            for &home in &homes {
                order.insert(0, Tile { home, now: home, urgent: true });
            }
            if homes.len() < fewest.len() {
                fewest = homes;
            }
            if self.effort == 0 {
                break;
            }
        }
        Err(fewest)
    }

    /// Removes pairs from `tiles` until none links.
    fn play(&mut self, layout: &Board, tiles: &mut Vec<Tile>) -> Vec<Pair> {
        let mut board = numbered(layout);
        let cols = board.cols();
        let mut places: Vec<_> = (0..board.squares().len()).map(|index| Cell::from_index(index, cols)).collect();
        let mut moves = Vec::new();
        while let Some((a, b)) = self.choose(&board, tiles) {
            let pair = [tiles.remove(a.max(b)).now, tiles.remove(a.min(b)).now];
            let mut slid = false;
            board.remove_unchecked(pair, &mut |_, _| slid = true);
            if slid {
                for (index, square) in board.squares().iter().enumerate().filter(|(_, square)| square.is_tile()) {
                    places[square.kind() - 1] = Cell::from_index(index, cols);
                }
                tiles.iter_mut().for_each(|tile| tile.now = places[tile.home.index(cols)]);
            }
            self.effort = self.effort.saturating_sub(places.len() / 2);
            moves.push(pair);
        }
        moves
    }

    /// Two tiles that link. Tiles that began side by side come last, or the board would look sorted.
    fn choose(&mut self, board: &Board, tiles: &[Tile]) -> Option<(usize, usize)> {
        for a in (0..tiles.len()).take_while(|&a| tiles[a].urgent) {
            if let Some(b) = self.partner(board, tiles, a, true) {
                return Some((a, b));
            }
        }
        for neighbours in [false, true] {
            for a in self.rotation(tiles.len()) {
                if (neighbours || !board.is_enclosed(tiles[a].now))
                    && let Some(b) = self.partner(board, tiles, a, neighbours)
                {
                    return Some((a, b));
                }
            }
        }
        None
    }

    fn partner(&mut self, board: &Board, tiles: &[Tile], a: usize, neighbours: bool) -> Option<usize> {
        let tile = tiles[a];
        self.rotation(tiles.len()).find(|&b| {
            self.effort = self.effort.saturating_sub(1);
            b != a && (neighbours || distance(tile.home, tiles[b].home) > 1) && board.connects(tile.now, tiles[b].now)
        })
    }

    /// Each of `0..count` once, from a random start.
    fn rotation(&mut self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let start = self.random.below(count.max(1));
        (start..count).chain(0..start)
    }
}

/// The layout with each tile's kind one more than the index of its cell, so that it can be followed as it slides.
pub(super) fn numbered(layout: &Board) -> Board {
    let mut board = layout.clone();
    for cell in layout.tiles() {
        board.set(cell, Square::tile(cell.index(layout.cols()) + 1));
    }
    board
}
