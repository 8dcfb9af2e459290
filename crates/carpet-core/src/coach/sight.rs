//! What a player sees of a position.

use super::Preview;
use crate::hand::InView;
use crate::rules::{Card, CardSet, Move, Place, Position, Step};

/// What a player sees: the table, the stock cards that are shown, and which cards are unseen.
/// The order of the unseen cards is not in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    /// The position with its unseen cards sorted.
    position: Position,
    preview: Preview,
    shown: usize,
}

impl Sight {
    /// What a player with this preview sees of `position`.
    pub fn of(position: &Position, preview: Preview) -> Sight {
        let preview = preview.under(position.rules());
        let shown = preview.cards().min(position.stock().len());
        let mut position = position.clone();
        position.stock_mut()[shown..].sort_unstable();
        Sight {
            position,
            preview,
            shown,
        }
    }

    /// The stock cards that are shown, the top one first.
    pub fn next(&self) -> &[Card] {
        &self.position.stock()[..self.shown]
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn preview(&self) -> Preview {
        self.preview
    }

    pub(super) fn unseen(&self) -> CardSet {
        let stock = self.position.stock();
        stock[self.shown..].iter().copied().collect()
    }

    /// Whether a legal step takes the stock's top card.
    pub(super) fn turns_a_card(&self, step: Step) -> bool {
        let refill = self.position.clone().apply(step);
        refill.is_some_and(|refill| refill.from == Place::Stock)
    }

    /// Whether a legal step ends a player's turn. With building, only emptying a cell does.
    pub(super) fn ends_a_turn(&self, step: Step) -> bool {
        self.position.rules().building().is_none()
            || self.position.is_decided()
            || self.turns_a_card(step)
    }

    /// The cards in view after some moves.
    pub(super) fn in_view_after(&self, moves: &[Move]) -> Option<InView> {
        InView::of(&self.position, self.shown).after(moves)
    }

    /// Whether the cards in view are enough to win, so that the game can be finished.
    pub(super) fn can_finish(&self) -> bool {
        self.can_finish_after(&[])
    }

    /// Whether they still are after some moves.
    pub(super) fn can_finish_after(&self, moves: &[Move]) -> bool {
        let view = self.in_view_after(moves);
        view.is_some_and(|view| view.finishing_line().is_some())
    }

    /// The sight after a legal step, before any new card is shown. None if the step itself would
    /// lay an unseen card on the table.
    pub(super) fn after(&self, step: Step) -> Option<Sight> {
        let mut after = self.clone();
        after.shown = self.shown.checked_sub(self.turns_a_card(step).into())?;
        after.position.apply(step);
        Some(after)
    }

    /// The cards in view with one more shown, for each unseen card that it may be.
    pub(super) fn with_one_more(&self) -> impl Iterator<Item = InView> {
        (self.shown..self.position.stock().len()).map(|place| {
            let mut position = self.position.clone();
            position.stock_mut().swap(self.shown, place);
            InView::of(&position, self.shown + 1)
        })
    }

    /// The sight after a legal step that turns a card, for each unseen card that it may reveal.
    pub(super) fn outcomes(&self, step: Step) -> impl Iterator<Item = Sight> {
        (self.shown..self.position.stock().len()).map(move |place| {
            let mut position = self.position.clone();
            position.stock_mut().swap(self.shown, place);
            position.apply(step);
            Sight::of(&position, self.preview)
        })
    }
}
