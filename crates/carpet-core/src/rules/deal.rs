//! A deal and its id.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;
use std::sync::Arc;

use super::rule_set::Dealing;
use super::shuffle::shuffled;
use super::words::words;
use super::{Card, CardSet, LayoutError, ParseError, Position, RuleSet, layout};
use crate::text::{Excerpt, joined};

/// A mistyped number may fall into this many words, as `4,294,967,295` does.
const MOST_WORDS_OF_A_NUMBER: usize = 4;

/// The number in a deal's id, from 1 to 4,294,967,295.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display)]
pub struct DealNumber(pub(crate) NonZeroU32);

impl DealNumber {
    /// This number, unless it is 0.
    pub fn new(number: u32) -> Option<DealNumber> {
        NonZeroU32::new(number).map(DealNumber)
    }

    /// The plain number.
    pub const fn get(self) -> u32 {
        self.0.get()
    }
}

impl FromStr for DealNumber {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<DealNumber, ParseError> {
        text.trim()
            .parse()
            .map(DealNumber)
            .map_err(|_| ParseError::DealNumber(Excerpt::of(text.trim())))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Source {
    Number(DealNumber),
    Layout(Arc<[Card]>),
}

/// A rule set and an order of the cards. It prints and parses as its id: `hard:42`, or
/// `classic:9S,7S,…` for a layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    rules: RuleSet,
    source: Source,
}

impl Deal {
    /// The deal that `number` names, on every machine and in every release.
    pub fn numbered(rules: RuleSet, number: DealNumber) -> Deal {
        Deal {
            rules,
            source: Source::Number(number),
        }
    }

    /// The deal that the text of a layout file gives.
    ///
    /// # Errors
    /// When a card is missing, repeated or unreadable.
    pub fn from_layout(rules: RuleSet, text: &str) -> Result<Deal, LayoutError> {
        let set_out = home_at_start(rules);
        let cards = layout::read(text, set_out)?
            .into_iter()
            .filter(|card| !set_out.contains(*card))
            .collect();
        Ok(Deal {
            rules,
            source: Source::Layout(cards),
        })
    }

    /// The rule set that the deal is for.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The deal's number; a layout has none.
    pub fn number(&self) -> Option<DealNumber> {
        match self.source {
            Source::Number(number) => Some(number),
            Source::Layout(_) => None,
        }
    }

    /// A deal that stands for all those of the same shuffle, whatever their rule sets.
    pub(crate) fn shuffle(&self) -> Deal {
        let rules = match (self.rules.dealing(), &self.source) {
            (Dealing::Sifted, Source::Number(_)) => self.rules,
            _ => RuleSet::Pure,
        };
        let source = self.source.clone();
        Deal { rules, source }
    }

    /// The cards in dealing order: the grid row by row, then the stock from its top.
    pub fn cards(&self) -> Vec<Card> {
        let pack = match &self.source {
            Source::Layout(cards) => return cards.to_vec(),
            Source::Number(number) => shuffled(self.rules, number.get()),
        };
        let set_out = home_at_start(self.rules);
        pack.into_iter()
            .filter(|card| !set_out.contains(*card))
            .collect()
    }

    /// The table before the first move.
    pub fn position(&self) -> Position {
        Position::deal(self.rules, &self.cards(), home_at_start(self.rules))
    }
}

fn home_at_start(rules: RuleSet) -> CardSet {
    match rules.dealing() {
        Dealing::AcesOut => CardSet::ACES,
        Dealing::Plain | Dealing::Sifted => CardSet::EMPTY,
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::Number(number) => write!(f, "{}:{number}", self.rules),
            Source::Layout(cards) => write!(f, "{}:{}", self.rules, joined(cards, ",")),
        }
    }
}

impl FromStr for Deal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Deal, ParseError> {
        let (rules, rest) = text
            .split_once(':')
            .ok_or_else(|| ParseError::Deal(Excerpt::of(text.trim())))?;
        let rules: RuleSet = rules.parse()?;
        let is_meant_as_layout = || {
            let words = words(rest);
            words.len() > MOST_WORDS_OF_A_NUMBER
                || words.first().is_some_and(|word| word.card.is_some())
        };
        match rest.parse() {
            Ok(number) => Ok(Deal::numbered(rules, number)),
            Err(_) if is_meant_as_layout() => Ok(Deal::from_layout(rules, rest)?),
            Err(error) => Err(error),
        }
    }
}
