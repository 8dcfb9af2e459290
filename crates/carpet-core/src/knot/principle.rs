//! The principles of good play that Help teaches, and the pictures of them and of the ideas.

use std::num::NonZeroU32;

use strum::{Display, VariantArray};

use crate::hand::Idea;
use crate::rules::{Deal, DealNumber, Move, RuleSet};

/// A rule of thumb for Complex and Hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

/// A moment of a real game, with one card shown, at which a principle or an idea picks the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The deal.
    pub deal: Deal,
    /// The moves that lead to the moment.
    pub before: Vec<Move>,
    /// One to three moves that show it.
    pub line: Vec<Move>,
}

impl Principle {
    /// Every principle, in the order in which they are taught.
    pub const ALL: &[Principle] = Principle::VARIANTS;

    /// The principle's picture.
    pub fn example(self) -> Example {
        match self {
            Principle::Hand => Example::new(RuleSet::Hard, 2, "10S>JC 9D>10S QS>KS", "3H>4S"),
            Principle::Next => Idea::Next.example(),
            Principle::Open => Example::new(RuleSet::Hard, 49, "6S>7D 10C>JC", "9C>10C"),
            Principle::Unseen => Example::new(RuleSet::Hard, 1688, "", "JC>QD"),
            Principle::Shuttle => Idea::Shuttle.example(),
        }
    }
}

impl Idea {
    /// The idea's picture: a position that needs it.
    pub fn example(self) -> Example {
        match self {
            Idea::Next => Example::new(RuleSet::Hard, 3, "", "2C>3C 6D>7H"),
            Idea::Ride => Example::new(RuleSet::Complex, 66, "8D>9S", "7D>8D 9S>10C"),
            Idea::Bring => Example::new(RuleSet::Hard, 26, "", "JH>QH 10H>JH"),
            Idea::HoldBack => Example::new(RuleSet::Hard, 108, "QH>KC", "9C>10C 2S>3C"),
            Idea::Uncover => Example::new(RuleSet::Hard, 3, "AC 2C>3C", "2C 3C"),
            Idea::Shuttle => {
                Example::new(RuleSet::Hard, 1121, "AH 9C>10S 5S>6H 7D>8D", "7D>8H 8D>9H")
            }
        }
    }
}

impl Example {
    fn new(rules: RuleSet, number: u32, before: &str, line: &str) -> Example {
        let number = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        let moves = |text: &str| text.split(' ').flat_map(str::parse).collect();
        Example {
            deal: Deal::numbered(rules, DealNumber(number)),
            before: moves(before),
            line: moves(line),
        }
    }
}
