//! The principles of good play that Help teaches.

use std::num::NonZeroU32;

use crate::rules::{Deal, DealNumber, Move, RuleSet};

/// A rule of thumb for Complex and Hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    /// Keep the most moves in hand.
    Hand,
    /// Empty the cell where the next card will play.
    Next,
    /// Keep many cells one move from empty.
    Open,
    /// Keep open the cells that suit the most unseen cards.
    Unseen,
    /// Look at the moves that empty no cell.
    Shuttle,
}

/// A moment of a real game, with one card shown, at which a principle picks the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The deal.
    pub deal: Deal,
    /// The moves that lead to the moment.
    pub before: Vec<Move>,
    /// One to three moves that show the principle.
    pub line: Vec<Move>,
}

impl Principle {
    /// Every principle, in the order in which they are taught.
    pub const ALL: &[Principle] = &[
        Principle::Hand,
        Principle::Next,
        Principle::Open,
        Principle::Unseen,
        Principle::Shuttle,
    ];

    /// The principle's picture, from a deal of Hard.
    pub fn example(self) -> Example {
        let (number, before, line) = match self {
            Principle::Hand => (2, "10S>JC 9D>10S QS>KS", "3H>4S"),
            Principle::Next => (3, "", "2C>3C 6D>7H"),
            Principle::Open => (49, "6S>7D 10C>JC", "9C>10C"),
            Principle::Unseen => (1688, "", "JC>QD"),
            Principle::Shuttle => (1121, "AH 9C>10S 5S>6H 7D>8D", "7D>8H 8D>9H"),
        };
        let number = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        let moves = |text: &str| text.split(' ').flat_map(str::parse).collect();
        Example {
            deal: Deal::numbered(RuleSet::Hard, DealNumber(number)),
            before: moves(before),
            line: moves(line),
        }
    }
}
