//! The four foundations.

use super::{Card, CardSet, Rank, Suit};

/// The cards that are home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Foundations(pub(crate) CardSet);

impl Foundations {
    /// How many cards of this suit are home.
    pub fn count(self, suit: Suit) -> usize {
        (self.0 & CardSet::suit(suit)).len()
    }

    /// How many cards are home in all.
    pub fn total(self) -> usize {
        self.0.len()
    }

    /// The card on top of this suit's foundation.
    pub fn top(self, suit: Suit) -> Option<Card> {
        Rank::new(self.count(suit) as u8).map(|rank| Card::new(rank, suit))
    }

    /// The card that this suit's foundation needs next; none after the king.
    pub fn needs(self, suit: Suit) -> Option<Card> {
        (self.needed() & CardSet::suit(suit)).top()
    }

    /// Whether `card` is home.
    pub fn holds(self, card: Card) -> bool {
        self.0.contains(card)
    }

    /// The next card of every suit.
    pub(crate) fn needed(self) -> CardSet {
        (self.0.successors() | CardSet::ACES) - self.0
    }

    /// The foundations after every card of `within_reach` that can go home has gone.
    pub(crate) fn after_taking(mut self, within_reach: CardSet) -> Foundations {
        while self.needed().meets(within_reach) {
            self.0 |= self.needed() & within_reach;
        }
        self
    }

    /// Whether the whole `stock` is turned when cards only go home. Each one that does turns one more.
    pub(crate) fn comes_out(
        mut self,
        mut within_reach: CardSet,
        mut stock: impl Iterator<Item = Card>,
    ) -> bool {
        while within_reach != CardSet::PACK {
            let before = self.total();
            self = self.after_taking(within_reach);
            if self.total() == before {
                return false;
            }
            within_reach |= stock.by_ref().take(self.total() - before).collect();
        }
        true
    }
}
