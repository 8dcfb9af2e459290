//! The piles of a square grid and the foundations, with quick answers about them.

use crate::rules::{Building, CardSet, Foundations, Position};

const SIDE: usize = 4;
pub(super) const CELLS: usize = SIDE * SIDE;

/// Cells, a bit each.
pub(super) type Cells = u16;

/// The cells above, left of, right of and below each cell.
#[rustfmt::skip]
pub(super) const NEIGHBOURS: [&[usize]; CELLS] = [
    &[1, 4],     &[0, 2, 5],      &[1, 3, 6],       &[2, 7],
    &[0, 5, 8],  &[1, 4, 6, 9],   &[2, 5, 7, 10],   &[3, 6, 11],
    &[4, 9, 12], &[5, 8, 10, 13], &[6, 9, 11, 14],  &[7, 10, 15],
    &[8, 13],    &[9, 12, 14],    &[10, 13, 15],    &[11, 14],
];

/// The cards on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::coach) struct Layout {
    pub(super) piles: [CardSet; CELLS],
    pub(super) home: Foundations,
    pub(super) building: Building,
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
        let neighbours = NEIGHBOURS[cell].iter();
        let near = neighbours.fold(coming, |cards, &other| cards | self.piles[other]);
        !near.meets(card.takes())
    }

    /// The card whose build would empty `cell`, if the rules let it move.
    pub(super) fn base(&self, cell: usize) -> CardSet {
        let pile = self.piles[cell];
        pile.movable(self.building) & pile.only_bottom()
    }

    /// The cards that, were they alone in `cell`, could be built on a neighbour, and those that
    /// could take a neighbour's whole pile.
    pub(super) fn fitting(&self, cell: usize) -> (CardSet, CardSet) {
        let (mut leaving, mut taking) = (CardSet::EMPTY, CardSet::EMPTY);
        for &other in NEIGHBOURS[cell] {
            leaving |= self.piles[other].takes();
            taking |= one_rank_above(self.base(other));
        }
        (leaving, taking)
    }

    /// The cells that one simple way of playing empties, if no new card comes: it makes every
    /// build that empties a cell, sends home what it can, and begins again.
    pub(super) fn emptied_greedily(mut self) -> Cells {
        let mut emptied = 0;
        loop {
            let before = (emptied, self.home);
            for (cell, neighbours) in NEIGHBOURS.iter().enumerate() {
                let base = self.base(cell);
                let takes_it = |other: &&usize| self.piles[**other].takes().meets(base);
                if let Some(&target) = neighbours.iter().find(takes_it) {
                    let pile = std::mem::take(&mut self.piles[cell]);
                    self.piles[target] |= pile;
                    emptied |= 1 << cell;
                }
            }
            loop {
                let needed = self.home.needed();
                for (cell, pile) in self.piles.iter_mut().enumerate() {
                    let card = pile.only_top() & needed;
                    emptied |= Cells::from(!card.is_empty() && card == *pile) << cell;
                    *pile = *pile - card;
                    self.home.0 |= card;
                }
                if self.home.needed() == needed {
                    break;
                }
            }
            if (emptied, self.home) == before {
                return emptied;
            }
        }
    }

    /// How many cells can be emptied one after another, at the least.
    pub(in crate::coach) fn cells_to_empty(&self) -> usize {
        self.emptied_greedily().count_ones() as usize
    }
}

/// The four cards on which the one card in `card` may be built; none for no card or a king.
pub(super) fn one_rank_above(card: CardSet) -> CardSet {
    CardSet(card.0 << 8).takes() & CardSet::PACK
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn the_neighbours_are_those_of_every_grid_with_building() {
        for rules in RuleSet::ALL
            .iter()
            .filter(|rules| rules.building().is_some())
        {
            let grid = rules.grid();
            let of_the_rules: Vec<Vec<usize>> = grid
                .cells()
                .map(|cell| grid.neighbours(cell).map(|other| other.index()).collect())
                .collect();
            assert_eq!(of_the_rules, NEIGHBOURS);
        }
    }
}
