//! The coach's board for the rule sets with building. A turn ends by emptying a cell.

mod features;
mod layout;
mod turns;

use std::cmp::Reverse;

use super::board::{Turn, TurnBoard};
use super::network::Inputs;
use super::{Preview, Sight};
use crate::rules::{Building, Card, CardSet, Move};
pub(super) use layout::Layout;

/// The table and what is known of the stock.
#[derive(Clone, Copy, Debug)]
pub(super) struct BuildingBoard {
    layout: Layout,
    preview: Preview,
    /// The cards that are shown, the next first.
    shown: [Option<Card>; Preview::Three.cards()],
    unseen: CardSet,
    /// The cell that waits for an unseen card.
    hole: Option<u8>,
}

impl BuildingBoard {
    fn shown(&self) -> CardSet {
        self.shown.iter().flatten().copied().collect()
    }

    /// How many more cells must be emptied to use up the stock.
    fn turns_left(&self) -> usize {
        (self.unseen | self.shown()).len() - usize::from(self.hole.is_some())
    }

    /// The board once `layout` has come about, with its `hole` filled if the next card is shown.
    fn after(&self, layout: Layout, hole: usize) -> BuildingBoard {
        let [next, second, third] = self.shown;
        let mut after = BuildingBoard {
            layout,
            shown: [second, third, None],
            hole: Some(hole as u8),
            ..*self
        };
        if let Some(card) = next {
            after.fill_hole(card);
        }
        after
    }

    fn fill_hole(&mut self, card: Card) {
        if let Some(hole) = self.hole.take() {
            self.layout.piles[usize::from(hole)] = CardSet::of(card);
        }
    }
}

impl TurnBoard for BuildingBoard {
    #[cfg(any(test, feature = "training"))]
    const ROWS: usize = features::ROWS;

    fn of(sight: &Sight) -> BuildingBoard {
        let position = sight.position();
        let building = position.rules().building().unwrap_or(Building::TopCard);
        BuildingBoard {
            layout: Layout::of(position, building),
            preview: sight.preview(),
            shown: std::array::from_fn(|place| sight.next().get(place).copied()),
            unseen: sight.unseen(),
            hole: None,
        }
    }

    fn turns(&self) -> Vec<Turn<BuildingBoard>> {
        turns::list(self)
    }

    fn obvious_move(&self) -> Option<Move> {
        let cell = self.layout.cell_with_spare_card(self.shown())?;
        self.layout.piles[cell].top().map(Move::Home)
    }

    fn unseen(&self) -> CardSet {
        self.unseen
    }

    fn reveal(&mut self, card: Card) {
        self.unseen = self.unseen - CardSet::of(card);
        if self.hole.is_some() {
            self.fill_hole(card);
        } else if let Some(place) = self.shown.iter_mut().find(|place| place.is_none()) {
            *place = Some(card);
        }
    }

    fn shows_next(&self) -> bool {
        self.shown[0].is_some()
    }

    fn is_safe(&self) -> bool {
        self.turns_left() == 0
    }

    fn describe(&self) -> Option<Inputs> {
        let (cleared, emptied) = self.layout.cleared();
        let is_stuck = emptied == 0 && self.hole.is_none() && self.turns().is_empty();
        (!is_stuck).then(|| features::describe(self, &cleared, emptied))
    }

    /// The turn after which the most cells could empty; on a tie, the one with the most cards home.
    fn rule_of_thumb(&self) -> Option<Turn<BuildingBoard>> {
        self.turns().into_iter().min_by_key(|turn| {
            let layout = turn.after.layout;
            let (_, emptied) = layout.cleared();
            Reverse((emptied.count_ones(), layout.home.total()))
        })
    }
}
