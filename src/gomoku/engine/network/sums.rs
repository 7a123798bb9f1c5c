//! Keeps the blocks' sums of the positions along the current line. Most positions in a search are never evaluated,
//! so one that is catches up from the nearest that was.

use super::blocks::{Blocks, MAX_BLOCKS, Sums};
use super::codebook::Codebook;
use super::inputs::Inputs;
use super::lanes::{Lanes, Vector, ZERO};
use crate::gomoku::MIN_SIZE;
use crate::gomoku::engine::lines::{Half, boxed};
use crate::gomoku::engine::position::{Placement, Position};

/// Starting afresh costs about six stones, but catching up also leaves the sums that the next positions start from.
const MAX_CATCH_UP: usize = 24;
/// Counts of stones this far apart share a place. Few lines are that long.
const PLACES: usize = 64;

pub struct KeptSums {
    blocks: Blocks,
    /// The stones that each place's sums are for.
    hashes: Box<[Option<u64>; PLACES]>,
    sums: Box<[Sums; PLACES]>,
}

impl Default for KeptSums {
    fn default() -> Self {
        Self { blocks: Blocks::new(MIN_SIZE), hashes: boxed(None), sums: boxed([ZERO; MAX_BLOCKS]) }
    }
}

impl KeptSums {
    /// Forgets all sums, and takes up boards of `size`.
    pub fn reset(&mut self, size: usize) {
        if self.blocks.size != size {
            self.blocks = Blocks::new(size);
        }
        self.hashes.fill(None);
    }

    #[inline(always)]
    pub fn of<L: Lanes>(&mut self, position: &Position, inputs: &Inputs, codebook: &Codebook) -> (&Blocks, &Sums) {
        let count = position.count();
        let lines = Lines { position, inputs, codebook, blocks: &self.blocks };
        let is_known = |&stones: &usize| self.hashes[stones % PLACES] == Some(position.hash_of_first(stones));
        let known = (count.saturating_sub(MAX_CATCH_UP)..=count).rev().find(is_known);
        if known.is_none() {
            lines.add_up::<L>(&mut self.sums[count % PLACES]);
            self.hashes[count % PLACES] = Some(position.hash_of_first(count));
        }
        for stones in known.unwrap_or(count)..count {
            let places = self.sums.get_disjoint_mut([stones % PLACES, (stones + 1) % PLACES]);
            let [before, after] = places.expect("neighbouring counts have places of their own");
            after[..self.blocks.count()].copy_from_slice(&before[..self.blocks.count()]);
            lines.place::<L>(after, &position.placements()[stones]);
            self.hashes[(stones + 1) % PLACES] = Some(position.hash_of_first(stones + 1));
        }
        (&self.blocks, &self.sums[count % PLACES])
    }
}

/// All that it takes to find the vectors of a position's lines.
struct Lines<'a> {
    position: &'a Position,
    inputs: &'a Inputs,
    codebook: &'a Codebook,
    blocks: &'a Blocks,
}

impl Lines<'_> {
    #[inline(always)]
    fn squares<L: Lanes>(&self, halves: &[Half; 8]) -> L {
        L::features(self.codebook.lines(self.inputs.numbers(halves))).squared()
    }

    #[inline(always)]
    fn add_up<L: Lanes>(&self, sums: &mut Sums) {
        sums.fill(ZERO);
        for point in self.position.empty_points() {
            let sum = &mut sums[self.blocks.of(point)];
            *sum = L::load(sum).plus(self.squares(&self.position.spot(point).halves)).store();
        }
    }

    #[inline(always)]
    fn place<L: Lanes>(&self, sums: &mut Sums, placement: &Placement) {
        // A point keeps, under its stone, what it knew when the stone was placed.
        let own = &mut sums[self.blocks.of(placement.point)];
        *own = L::load(own).minus(self.squares(&self.position.spot(placement.point).halves)).store();
        for (slot, before) in placement.slots.zip(&placement.before) {
            let half = slot.half() ^ 1;
            let changed = self.position.tables().halves.after(before.halves[half], slot, placement.stone);
            // The line that the neighbour shares with the stone comes first.
            let lines = u64::from_le_bytes(before.halves).rotate_right(16 * slot.direction() as u32);
            let others = [self.line(lines >> 16), self.line(lines >> 32), self.line(lines >> 48)];
            let new = self.codebook.line(self.inputs.number(changed, before.halves[half ^ 1]));
            L::replace_line(&mut sums[self.blocks.of(placement.point.at(slot))], others, self.line(lines), new);
        }
    }

    /// The vector of the two halves in the lowest bytes.
    #[inline(always)]
    fn line(&self, halves: u64) -> &Vector {
        self.codebook.line(self.inputs.number_of_pair(halves as u16))
    }
}
