//! The piles of a square grid and the foundations, with quick answers about them.

use crate::rules::square::{CELLS, Cells, NEIGHBOURS, SIDE, cells_where, each};
use crate::rules::{Building, CardSet, Foundations, Move, Position};

/// The cards on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::coach) struct Layout {
    pub(super) piles: [CardSet; CELLS],
    pub(super) home: Foundations,
    pub(super) building: Building,
}

/// For each cell, the union of what `sets` holds for its neighbours.
#[inline]
pub(super) fn beside_each(sets: &[CardSet; CELLS]) -> [CardSet; CELLS] {
    let mut unions = [CardSet::EMPTY; CELLS];
    for cell in 0..CELLS - SIDE {
        unions[cell] |= sets[cell + SIDE];
        unions[cell + SIDE] |= sets[cell];
    }
    for row in 0..SIDE {
        for column in 1..SIDE {
            let cell = row * SIDE + column;
            unions[cell] |= sets[cell - 1];
            unions[cell - 1] |= sets[cell];
        }
    }
    unions
}

impl Layout {
    pub(in crate::coach) fn of(position: &Position, building: Building) -> Layout {
        Layout {
            piles: std::array::from_fn(|cell| position.piles()[cell]),
            home: position.home(),
            building,
        }
    }

    /// Whether no card in a neighbouring cell, nor any of `coming`, could be built on `card` if it
    /// lay in `cell`.
    pub(in crate::coach) fn is_spare(&self, card: CardSet, cell: usize, coming: CardSet) -> bool {
        let neighbours = each(NEIGHBOURS[cell]);
        let near = neighbours.fold(coming, |cards, other| cards | self.piles[other]);
        !near.meets(card.takes())
    }

    /// The cells whose top card can go home.
    pub(super) fn homeward(&self) -> Cells {
        let needed = self.home.needed();
        cells_where(|cell| self.piles[cell].only_top().meets(needed))
    }

    /// A cell whose top card can go home, is spare, and would leave no hole.
    pub(super) fn cell_with_spare_card(&self, coming: CardSet) -> Option<usize> {
        each(self.homeward()).find(|&cell| {
            let top = self.piles[cell].only_top();
            top != self.piles[cell] && self.is_spare(top, cell, coming)
        })
    }

    /// Sends the top card of `cell` home, and gives that move.
    pub(super) fn send_home(&mut self, cell: usize) -> Option<Move> {
        let top = self.piles[cell].only_top();
        self.piles[cell] = self.piles[cell] - top;
        self.home.0 |= top;
        top.top().map(Move::Home)
    }

    /// The cells from which a build can be made.
    pub(super) fn builders(&self) -> Cells {
        let taken = self.taken();
        cells_where(|cell| self.piles[cell].movable(self.building).meets(taken[cell]))
    }

    /// For each cell, the cards that some neighbour would take.
    pub(super) fn taken(&self) -> [CardSet; CELLS] {
        beside_each(&self.piles.map(CardSet::takes))
    }

    /// The card whose build would empty `cell`, if the rules let it move.
    pub(super) fn base(&self, cell: usize) -> CardSet {
        let pile = self.piles[cell];
        pile.movable(self.building) & pile.only_bottom()
    }

    /// What one simple way of playing comes to, if no new card comes: it makes every build that
    /// empties a cell, sends home what it can, shuttles if that helps, and begins again. It gives
    /// the layout that is left, and the cells that were emptied.
    pub(super) fn cleared(mut self) -> (Layout, Cells) {
        let mut emptied = 0;
        loop {
            let before = (emptied, self.home);
            let taken = self.taken();
            for cell in each(cells_where(|cell| self.base(cell).meets(taken[cell]))) {
                let base = self.base(cell);
                let takes_it = |other: &usize| self.piles[*other].takes().meets(base);
                if let Some(target) = each(NEIGHBOURS[cell]).find(takes_it) {
                    let pile = std::mem::take(&mut self.piles[cell]);
                    self.piles[target] |= pile;
                    emptied |= 1 << cell;
                }
            }
            while let Some(cell) = each(self.homeward()).next() {
                self.send_home(cell);
                emptied |= Cells::from(self.piles[cell].is_empty()) << cell;
            }
            if (emptied, self.home) == before && self.shuttle_usefully().is_none() {
                return (self, emptied);
            }
        }
    }

    /// For each cell, the cards that can be shuttled out of it.
    pub(super) fn loose(&self, taken: &[CardSet; CELLS]) -> [CardSet; CELLS] {
        std::array::from_fn(|cell| {
            let pile = self.piles[cell];
            (pile.movable(self.building) - pile.only_bottom()) & taken[cell]
        })
    }

    /// Makes a shuttle that uncovers a card which can go home or take a neighbour's whole pile.
    fn shuttle_usefully(&mut self) -> Option<()> {
        let loose = self.loose(&self.taken());
        for cell in each(cells_where(|cell| !loose[cell].is_empty())) {
            let neighbours = each(NEIGHBOURS[cell]);
            let bases = neighbours.fold(CardSet::EMPTY, |bases, other| bases | self.base(other));
            let on_needed = CardSet((self.piles[cell] & self.home.needed()).0 >> 4);
            let card = (loose[cell] & (bases | on_needed).whole_ranks()).only_top();
            let takes_it = |other: &usize| self.piles[*other].takes().meets(card);
            if let Some(target) = each(NEIGHBOURS[cell]).find(takes_it) {
                let run = self.piles[cell].run_from(card);
                self.piles[cell] = self.piles[cell] - run;
                self.piles[target] |= run;
                return Some(());
            }
        }
        None
    }
}
