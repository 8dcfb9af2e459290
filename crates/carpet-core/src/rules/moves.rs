//! Moves, what they do, and why one may be illegal.

use std::str::FromStr;

use super::{Card, ParseError, Place};

/// A move. It names cards, not places, and prints and parses as `AS`, `7H>8C` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
pub enum Move {
    /// Sends a card to its foundation.
    Home(Card),
    /// Puts the first card, with any that lie on it, onto the second.
    #[display("{_0}>{_1}")]
    Build(Card, Card),
    /// Turns the top card of the stock onto the waste.
    #[display("draw")]
    Draw,
}

impl Move {
    /// The card that the move picks up. A draw picks up none.
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Home(card) | Move::Build(card, _) => Some(card),
            Move::Draw => None,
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

/// The move that lost a game or a knot's goal, and one that would have kept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misstep {
    /// The losing move's number, from 1.
    pub number: usize,
    /// The losing move.
    pub played: Move,
    /// A move from the same position that does not lose.
    pub better: Move,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
pub enum Illegal {
    /// {0} is still in the stock.
    InStock(Card),
    /// {0} is on its foundation, and never comes back.
    AlreadyHome(Card),
    /// {0} lies under {1}.
    Covered(Card, Card),
    /// The foundation of {0} needs {1} now.
    NotNext(Card, Card),
    /// This rule set has no building.
    NoBuilding,
    /// {0} and {1} are not in neighbouring cells.
    NotNeighbours(Card, Card),
    /// {1} is not exactly one rank above {0}.
    WrongRank(Card, Card),
    /// This rule set has no waste to draw onto.
    NoWaste,
    /// The stock has run out, and there is no redeal.
    StockEmpty,
}
