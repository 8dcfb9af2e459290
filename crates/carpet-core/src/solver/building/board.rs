//! A position of the rule sets with building, as the searches hold it.

use crate::rules::{Card, CardSet, Foundations, Move, Piles, Position};

/// A hash of one pile in one cell. It chooses the representative of a class, so another hash would
/// give other hints.
pub(super) fn hash_pile(cell: usize, pile: CardSet) -> u64 {
    const CELL_SHIFT: u32 = 56;
    const FIRST_FACTOR: u128 = 0x9E37_79B9_7F4A_7C15;
    const SECOND_FACTOR: u64 = 0xBF58_476D_1CE4_E5B9;
    let product = u128::from(pile.0 | (cell as u64) << CELL_SHIFT) * FIRST_FACTOR;
    let folded = product as u64 ^ (product >> u64::BITS) as u64;
    folded.wrapping_mul(SECOND_FACTOR + 2 * cell as u64)
}

/// A position, less what never changes during a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) piles: Piles,
    pub(super) home: Foundations,
    /// How many cards the search has turned.
    pub(super) turned: usize,
}

impl Board {
    pub(super) fn of(position: &Position) -> Board {
        Board {
            piles: *position.piles(),
            home: position.home(),
            turned: 0,
        }
    }

    /// Moves `run` to another cell or home, and fills a hole. A search ends before the stock does.
    pub(super) fn shift(&mut self, from: usize, to: Option<usize>, run: CardSet, stock: &[Card]) {
        self.piles[from] = self.piles[from] - run;
        match to {
            Some(to) => self.piles[to] |= run,
            None => self.home.0 |= run,
        }
        if self.piles[from].is_empty() {
            self.piles[from] = CardSet::of(stock[self.turned]);
            self.turned += 1;
        }
    }
}

/// Where a search over boards stands after a round.
pub(super) enum Progress {
    Won(Vec<Move>),
    Lost,
    Paused,
}
