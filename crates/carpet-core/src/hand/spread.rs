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

    /// Calls `visit` with each move from `cells`, and what it leads to. `shown` fills the first
    /// holes.
    pub(crate) fn each_move(
        &self,
        cells: Cells,
        building: Building,
        shown: &[Card],
        mut visit: impl FnMut(Move, Spread),
    ) {
        let needed = self.home.needed();
        for from in each(cells) {
            let pile = self.piles[from];
            if let Some(card) = (pile.only_top() & needed).top() {
                let mut after = self.without(from, CardSet::of(card), shown);
                after.home.0 |= CardSet::of(card);
                visit(Move::Home(card), after);
            }
            for to in each(NEIGHBOURS[from]) {
                let fitting = pile.movable(building) & self.piles[to].takes();
                if let (Some(card), Some(onto)) = (fitting.top(), self.piles[to].top()) {
                    let run = pile.run_from(fitting);
                    let mut after = self.without(from, run, shown);
                    after.piles[to] |= run;
                    visit(Move::Build(card, onto), after);
                }
            }
        }
    }

    fn without(mut self, cell: usize, run: CardSet, shown: &[Card]) -> Spread {
        self.piles[cell] = self.piles[cell] - run;
        if self.piles[cell].is_empty() {
            self.piles[cell] = shown.get(self.emptied).copied().into_iter().collect();
            self.emptied += 1;
        }
        self
    }
}
