//! Where each rank lies on a 4 × 4 grid, a bit for each cell, so that all builds are found in a few word operations.

use super::building::CELLS;
use crate::rules::{Building, CardSet, Piles};

/// Cells, a bit each.
pub(super) type Cells = u16;

/// The cells with a neighbour among `cells`: above them, left of them, right of them, below them.
fn beside(cells: Cells) -> [Cells; 4] {
    [
        cells << 4,
        (cells & 0x7777) << 1,
        (cells & 0xEEEE) >> 1,
        cells >> 4,
    ]
}

/// The cells next to any of `cells`.
pub(super) fn around(cells: Cells) -> Cells {
    beside(cells).into_iter().fold(0, |all, side| all | side)
}

/// The rank of a pile's top card.
pub(super) fn rank(pile: CardSet) -> usize {
    (pile.0.trailing_zeros() as usize / 4 + 1) & 15
}

/// Cells by rank. The places before the ace and after the king are there to be empty.
#[derive(Clone, Copy)]
pub(super) struct Outlines {
    /// Cells whose top card has this rank.
    pub(super) tops: [Cells; 16],
    /// Cells whose whole pile can move, and starts with this rank.
    pub(super) bottoms: [Cells; 16],
    /// Cells from which a build can pick this rank up.
    offers: [Cells; 16],
}

impl Outlines {
    pub(super) fn of(piles: &Piles, building: Building) -> Outlines {
        let mut outlines = Outlines {
            tops: [0; 16],
            bottoms: [0; 16],
            offers: [0; 16],
        };
        piles
            .iter()
            .enumerate()
            .take(CELLS)
            .for_each(|(cell, pile)| outlines.put(cell, *pile, building));
        outlines
    }

    pub(super) fn put(&mut self, cell: usize, pile: CardSet, building: Building) {
        let bit: Cells = 1 << cell;
        let (top, highest) = (
            rank(pile) as i16,
            rank(pile.movable(building).only_bottom()) as i16,
        );
        let whole = if pile.movable(building) == pile {
            bit
        } else {
            0
        };
        for (place, rank) in (0..16).zip(0..) {
            self.tops[place] = self.tops[place] & !bit | if rank == top { bit } else { 0 };
            self.bottoms[place] =
                self.bottoms[place] & !bit | if rank == highest { whole } else { 0 };
            self.offers[place] = self.offers[place] & !bit
                | if (rank >= top) & (rank <= highest) {
                    bit
                } else {
                    0
                };
        }
    }

    /// Calls `build` with the two cells of every legal build.
    pub(super) fn builds(&self, mut build: impl FnMut(usize, usize)) {
        let mut sources: [Cells; 4] = [0; 4];
        for rank in 0..15 {
            for (found, near) in sources.iter_mut().zip(beside(self.tops[rank + 1])) {
                *found |= self.offers[rank] & near;
            }
        }
        let mut all = sources
            .iter()
            .rev()
            .fold(0, |all: u64, cells| all << 16 | u64::from(*cells));
        while all != 0 {
            let bit = all.trailing_zeros() as usize;
            all &= all - 1;
            build(
                bit % 16,
                (bit % 16).wrapping_add_signed([-4, -1, 1, 4][bit / 16]),
            );
        }
    }
}
