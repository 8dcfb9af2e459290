//! The cards in view on the 4 × 4 grid, in the small form that a search holds many of.

use crate::rules::square::{CELLS, Cells, NEIGHBOURS, each};
use crate::rules::{Building, Card, CardSet, Foundations, Move, Position};

/// The grid and the foundations. A face-down cell is empty.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Spread {
    pub(super) piles: [CardSet; CELLS],
    pub(super) home: Foundations,
    pub(crate) emptied: usize,
}

impl Spread {
    pub(crate) fn of(position: &Position) -> Spread {
        Spread {
            piles: std::array::from_fn(|cell| position.piles()[cell]),
            home: position.home(),
            emptied: 0,
        }
    }

    /// The legal moves from `cells`.
    pub(crate) fn shifts(&self, cells: Cells, building: Building) -> impl Iterator<Item = Shift> {
        let needed = self.home.needed();
        each(cells).flat_map(move |from| {
            let pile = self.piles[from];
            let builds = each(NEIGHBOURS[from])
                .map(move |to| (Some(to), pile.movable(building) & self.piles[to].takes()));
            std::iter::once((None, pile.only_top() & needed))
                .chain(builds)
                .filter(|(_, card)| !card.is_empty())
                .map(move |(to, card)| {
                    let run = pile.run_from(card);
                    Shift {
                        from,
                        to,
                        run,
                        empties: run == pile,
                    }
                })
        })
    }

    /// What a move leads to. `shown` fills the first holes.
    pub(crate) fn after(mut self, shift: Shift, shown: &[Card]) -> Spread {
        self.piles[shift.from] = self.piles[shift.from] - shift.run;
        match shift.to {
            Some(to) => self.piles[to] |= shift.run,
            None => self.home.0 |= shift.run,
        }
        if shift.empties {
            self.piles[shift.from] = shown.get(self.emptied).copied().into_iter().collect();
            self.emptied += 1;
        }
        self
    }

    /// A move by its cards.
    pub(super) fn name(&self, shift: Shift) -> Option<Move> {
        let card = shift.run.only_bottom().top()?;
        Some(match shift.to {
            Some(to) => Move::Build(card, self.piles[to].top()?),
            None => Move::Home(card),
        })
    }

    /// The position with all but `cells` face down.
    pub(super) fn keeping(mut self, cells: Cells) -> Spread {
        for cell in each(!cells) {
            self.piles[cell] = CardSet::EMPTY;
        }
        self
    }

    /// A hash of what no shuttle changes.
    pub(super) fn footing(mut self) -> u64 {
        self.piles = self.piles.map(CardSet::only_bottom);
        self.fingerprint(CardSet::PACK)
    }

    /// A hash of all that matters in the position, if only `homeward` cards can go home: the suits
    /// of the others do not.
    pub(super) fn fingerprint(&self, homeward: CardSet) -> u64 {
        const FACTOR: u128 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * FACTOR;
            product as u64 ^ (product >> u64::BITS) as u64
        };
        let homeward = homeward - self.home.0;
        let blind = CardSet::PACK - homeward;
        let piles = self
            .piles
            .iter()
            .map(|pile| pile.with_lowest_suits(blind, blind).0);
        piles
            .chain([homeward.0, self.emptied as u64])
            .fold(u64::MAX, mix)
    }
}

/// A move by its cells: `run` leaves one for another, or for home.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub(super) from: usize,
    pub(crate) to: Option<usize>,
    pub(crate) run: CardSet,
    pub(super) empties: bool,
}

impl Shift {
    pub(crate) fn is_shuttle(self) -> bool {
        self.to.is_some() && !self.empties
    }

    /// The cells that the move changes.
    pub(super) fn cells(self) -> Cells {
        1 << self.from | self.to.map_or(0, |to| 1 << to)
    }
}
