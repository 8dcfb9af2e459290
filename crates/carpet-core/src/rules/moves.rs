//! Moves, what they do, and why one may be illegal.

use std::fmt;
use std::str::FromStr;

use super::{Card, ParseError, Place};

/// A move. It names cards, not places, and prints and parses as `AS`, `7H>8C` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Sends a card to its foundation.
    Home(Card),
    /// Puts the first card, with any that lie on it, onto the second.
    Build(Card, Card),
    /// Turns the top card of the stock onto the waste.
    Draw,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Home(card) => card.fmt(f),
            Move::Build(card, onto) => write!(f, "{card}>{onto}"),
            Move::Draw => f.write_str("draw"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        match text.split_once('>') {
            Some((card, onto)) => Ok(Move::Build(card.parse()?, onto.parse()?)),
            None if text.trim().eq_ignore_ascii_case("draw") => Ok(Move::Draw),
            None => text.parse().map(Move::Home),
        }
    }
}

/// A legal move with the places that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move.
    pub play: Move,
    /// Where the card leaves.
    pub from: Place,
    /// Where it lands.
    pub to: Place,
}

/// A card that a move brought into play: drawn onto the waste, or put into the hole that the move
/// left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refill {
    /// The card.
    pub card: Card,
    /// The stock or the waste.
    pub from: Place,
    /// A cell or the waste.
    pub to: Place,
}

/// The rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The card is still in the stock.
    #[error("{0} is in the stock")]
    InStock(Card),
    /// The card is on its foundation, and never comes back.
    #[error("{0} is home")]
    AlreadyHome(Card),
    /// The first card lies under the second.
    #[error("{0} lies under {1}")]
    Covered(Card, Card),
    /// The first card's foundation needs the second card now.
    #[error("{0} does not fit: its foundation needs {1}")]
    NotNext(Card, Card),
    /// This rule set has no building.
    #[error("no building in this rule set")]
    NoBuilding,
    /// The two cards are not in neighbouring cells.
    #[error("{0} and {1} are not neighbours")]
    NotNeighbours(Card, Card),
    /// The second card is not exactly one rank above the first.
    #[error("{1} is not one rank above {0}")]
    WrongRank(Card, Card),
    /// This rule set has no waste to draw onto.
    #[error("no waste in this rule set")]
    NoWaste,
    /// The stock has run out, and there is no redeal.
    #[error("the stock is empty")]
    StockEmpty,
}
