//! Where each rank lies on the grid, so that all builds are found in a few word operations.

use crate::rules::square::{CELLS, Cells, DIRECTIONS, beside};
use crate::rules::{Building, CardSet, Piles};

/// The length of a table by rank. Its places before the ace and after the king stay empty, so a
/// neighbouring rank can be looked up with no check, and 16 suits the processor's vectors.
pub(super) const RANKS: usize = 16;

/// A set of cells for each rank.
pub(super) type CellsByRank = [Cells; RANKS];

/// The rank of a pile's top card, from 1 for the ace.
pub(super) fn top_rank(pile: CardSet) -> usize {
    (pile.0.trailing_zeros() as usize / 4 + 1) % RANKS
}

#[derive(Clone, Copy, Default)]
pub(super) struct RankMap {
    /// Cells whose top card has this rank.
    tops: CellsByRank,
    /// Cells whose whole pile can move, and starts with this rank.
    bottoms: CellsByRank,
    /// Cells from which a build can pick this rank up.
    offers: CellsByRank,
}

impl RankMap {
    pub(super) fn of(piles: &Piles, building: Building) -> RankMap {
        let mut ranks = RankMap::default();
        for (cell, pile) in piles.iter().enumerate().take(CELLS) {
            ranks.put(cell, *pile, building);
        }
        ranks
    }

    /// Records that `cell` now holds `pile`. It has no branches, so that it compiles to vectors.
    pub(super) fn put(&mut self, cell: usize, pile: CardSet, building: Building) {
        let bit: Cells = 1 << cell;
        let set = |cells: &mut Cells, is_in: bool| {
            *cells = *cells & !bit | if is_in { bit } else { 0 };
        };
        let movable = pile.movable(building);
        let top = top_rank(pile) as i16;
        let highest = top_rank(movable.only_bottom()) as i16;
        let moves_whole = movable == pile;
        for (place, rank) in (0..RANKS).zip(0..) {
            set(&mut self.tops[place], rank == top);
            set(&mut self.bottoms[place], moves_whole & (rank == highest));
            set(&mut self.offers[place], (rank >= top) & (rank <= highest));
        }
    }

    /// The cells whose whole pile has the right rank to be built on `pile`.
    pub(super) fn fitting_on(&self, pile: CardSet) -> Cells {
        self.bottoms[(top_rank(pile) + RANKS - 1) % RANKS]
    }

    /// The cells whose top card has the right rank to take the whole of `pile`.
    pub(super) fn taking(&self, pile: CardSet) -> Cells {
        self.tops[(top_rank(pile.only_bottom()) + 1) % RANKS]
    }

    /// Calls `build` with the two cells of every legal build.
    pub(super) fn builds(&self, mut build: impl FnMut(usize, usize)) {
        let mut sources: [Cells; 4] = [0; 4];
        for rank in 0..RANKS - 1 {
            for (found, near) in sources.iter_mut().zip(beside(self.tops[rank + 1])) {
                *found |= self.offers[rank] & near;
            }
        }
        // All four directions in one word: one loop is quicker than four short ones.
        let mut all = sources
            .iter()
            .rev()
            .fold(0, |all: u64, cells| all << CELLS | u64::from(*cells));
        while all != 0 {
            let bit = all.trailing_zeros() as usize;
            all &= all - 1;
            let from = bit % CELLS;
            build(from, from.wrapping_add_signed(DIRECTIONS[bit / CELLS]));
        }
    }
}
