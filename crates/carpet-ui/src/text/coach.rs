//! What the coach says: its advice, and the moves in hand.

use carpet_core::Move;
use carpet_core::coach::{Advice, Level, Reason};
use carpet_core::hand::Hand;

use super::Words;

impl Words {
    pub(crate) fn level(self, level: Level) -> String {
        self.named("level", level)
    }

    /// The advice with its reason, and then the chance to win.
    pub(crate) fn advice(self, advice: Option<Advice>) -> Vec<String> {
        let Some(advice) = advice else {
            return vec![say!(self, "advice-over")];
        };
        vec![
            self.reason(advice.play, advice.reason),
            say!(self, "advice-chance", chance = advice.chance),
        ]
    }

    /// A move, and what speaks for it.
    pub(crate) fn reason(self, play: Move, reason: Reason) -> String {
        match reason {
            Reason::Decided => say!(self, "reason-decided", move = play),
            Reason::AnyOrder => say!(self, "reason-any-order", move = play),
            Reason::OnlyMove => say!(self, "reason-only-move", move = play),
            Reason::NextGoesHome { next } => say!(self, "reason-next-goes-home", move = play, next),
            Reason::NextBuilds { next, onto } => {
                say!(self, "reason-next-builds", move = play, next, onto)
            }
            Reason::NextTakes { next, card } => {
                say!(self, "reason-next-takes", move = play, next, card)
            }
            Reason::Frees { card } => say!(self, "reason-frees", move = play, card),
            Reason::Prepares { card, onto } => {
                say!(self, "reason-prepares", move = play, card, onto)
            }
            Reason::Before { then } => say!(self, "reason-before", move = play, then),
            Reason::Fits {
                fitting, unseen, ..
            } => say!(self, "reason-fits", move = play, fitting, unseen),
            Reason::OneMoreHome => say!(self, "reason-one-more-home", move = play),
            Reason::NewCard => say!(self, "reason-new-card", move = play),
            Reason::Spare => say!(self, "reason-spare", move = play),
            Reason::HoldBack { card } => say!(self, "reason-hold-back", move = play, card),
            Reason::Lifts { card } => say!(self, "reason-lifts", move = play, card),
            Reason::Digs { card } => say!(self, "reason-digs", move = play, card),
            Reason::FromWaste => say!(self, "reason-from-waste", move = play),
        }
    }

    /// The moves in hand as a figure, with so many cards in the `stock`.
    pub(crate) fn hand_count(self, hand: &Hand, stock: usize) -> String {
        let more = if !hand.is_exact || is_capped(hand, stock) {
            "+"
        } else {
            ""
        };
        format!("{}{more}", hand.count)
    }

    /// The moves in hand as a sentence, with so many cards in the `stock`.
    pub fn hand(self, hand: &Hand, stock: usize) -> String {
        if !hand.is_exact {
            say!(self, "hand-at-least", count = hand.count)
        } else if is_capped(hand, stock) {
            say!(self, "hand-or-more", count = hand.count)
        } else {
            say!(self, "hand-count", count = hand.count)
        }
    }
}

/// Whether the count stopped at its cap, though the stock holds more.
fn is_capped(hand: &Hand, stock: usize) -> bool {
    hand.count == Hand::MOST && stock > Hand::MOST
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn a_count_at_its_cap_says_or_more_only_if_the_stock_holds_more() {
        let hand = Hand {
            count: Hand::MOST,
            is_exact: true,
            ..Hand::default()
        };
        assert_eq!(
            [11, 10].map(|stock| Words::new(Lang::ENGLISH).hand(&hand, stock)),
            ["Moves in hand: 10 or more.", "Moves in hand: 10."]
        );
        let cut_short = Hand {
            is_exact: false,
            ..hand
        };
        let said = Words::new(Lang::ENGLISH).hand(&cut_short, 20);
        assert_eq!(said, "Moves in hand: at least 10.");
    }
}
