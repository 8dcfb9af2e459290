//! Sets of cards. The ranks in a pile fall by one from bottom to top, so a set also describes a
//! pile whole.

use std::ops::Sub;

use derive_more::{BitAnd, BitOr, BitOrAssign};

use super::{Building, Card, MAX_CELLS, Suit};

/// The pile of each cell, row by row.
pub(crate) type Piles = [CardSet; MAX_CELLS];

/// The bits of one rank, a bit for each suit.
const RANK_BITS: u32 = Suit::ALL.len() as u32;
const ONE_RANK: u64 = (1 << RANK_BITS) - 1;

/// A set of cards, a bit each: four bits to a rank, the aces lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitOrAssign)]
pub(crate) struct CardSet(pub(crate) u64);

impl CardSet {
    pub(crate) const EMPTY: CardSet = CardSet(0);
    pub(crate) const PACK: CardSet = CardSet((1 << 52) - 1);
    pub(crate) const ACES: CardSet = CardSet(ONE_RANK);
    const CLUBS: u64 = 0x1_1111_1111_1111;

    pub(crate) const fn of(card: Card) -> CardSet {
        CardSet(1 << card.0)
    }

    pub(crate) const fn suit(suit: Suit) -> CardSet {
        CardSet(CardSet::CLUBS << suit.index())
    }

    /// The four cards of `card`'s rank.
    pub(crate) const fn rank_of(card: Card) -> CardSet {
        CardSet(ONE_RANK << (card.0 as u32 / RANK_BITS * RANK_BITS))
    }

    /// All cards of the lowest `count` ranks.
    pub(crate) const fn lowest_ranks(count: usize) -> CardSet {
        CardSet((1 << (RANK_BITS as usize * count)) - 1)
    }

    /// The cards of the same suit that go home before `card`.
    pub(crate) const fn before(card: Card) -> CardSet {
        CardSet(CardSet::suit(card.suit()).0 & ((1 << card.0) - 1))
    }

    /// `card` and the cards of its suit that go home after it.
    pub(crate) const fn onward(card: Card) -> CardSet {
        CardSet(CardSet::suit(card.suit()).0 & !CardSet::before(card).0)
    }

    /// This pile with each of its `blind` cards changed for the lowest card of the same rank in
    /// `pool`, which has one.
    pub(crate) const fn with_lowest_suits(self, blind: CardSet, pool: CardSet) -> CardSet {
        let ranks = CardSet(self.0 & blind.0).as_clubs();
        let choices = pool.0 & (ranks * ONE_RANK);
        // Subtracting 1 from each rank picks out its lowest choice.
        CardSet(self.0 & !blind.0 | choices & !(choices - ranks))
    }

    /// The bit of the club of each rank among these cards.
    const fn as_clubs(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        (pairs | pairs >> 1) & CardSet::CLUBS
    }

    /// All four cards of each rank among these.
    pub(crate) const fn whole_ranks(self) -> CardSet {
        CardSet(self.as_clubs() * ONE_RANK)
    }

    /// All cards that are one rank below one of these.
    pub(crate) const fn one_lower(self) -> CardSet {
        CardSet(self.whole_ranks().0 >> RANK_BITS)
    }

    /// All cards that are one rank above one of these.
    pub(crate) const fn one_higher(self) -> CardSet {
        self.whole_ranks().successors()
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn contains(self, card: Card) -> bool {
        self.meets(CardSet::of(card))
    }

    pub(crate) const fn meets(self, other: CardSet) -> bool {
        self.0 & other.0 != 0
    }

    /// The lowest card, which in a pile lies on top.
    pub(crate) const fn top(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(Card(self.0.trailing_zeros() as u8))
        }
    }

    /// [`CardSet::top`] as a set.
    pub(crate) const fn only_top(self) -> CardSet {
        CardSet(self.0 & self.0.wrapping_neg())
    }

    /// The highest card, which in a pile lies at the bottom, as a set.
    pub(crate) const fn only_bottom(self) -> CardSet {
        CardSet(self.0 & (1 << (self.0 | 1).ilog2()))
    }

    /// The one card in `card`, with the cards of this pile that lie on it.
    pub(crate) const fn run_from(self, card: CardSet) -> CardSet {
        CardSet(self.0 & (card.0 | (card.0 - 1)))
    }

    /// The cards of this pile that a build may pick up.
    pub(crate) const fn movable(self, building: Building) -> CardSet {
        match building {
            Building::TopCard => self.only_top(),
            Building::Runs => self,
        }
    }

    /// The four cards that may be built on this pile. An empty cell and an ace take none.
    pub(crate) const fn takes(self) -> CardSet {
        if self.is_empty() {
            CardSet::EMPTY
        } else {
            let top_rank = ONE_RANK << (self.0.trailing_zeros() / RANK_BITS * RANK_BITS);
            CardSet(top_rank >> RANK_BITS)
        }
    }

    /// The card after each of these in its suit.
    pub(super) const fn successors(self) -> CardSet {
        CardSet(self.0 << RANK_BITS & CardSet::PACK.0)
    }

    /// The cards from the lowest up: a pile from top to bottom.
    pub(crate) fn cards(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = self.top()?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }
}

impl Sub for CardSet {
    type Output = CardSet;

    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards
            .into_iter()
            .fold(CardSet::EMPTY, |set, card| set | CardSet::of(card))
    }
}
