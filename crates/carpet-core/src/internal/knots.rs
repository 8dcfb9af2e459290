//! The course of knots, and the principles that it teaches.

pub use crate::knot::course::{course, place_in_course};
use crate::rules::{Deal, DealNumber, Move, RuleSet};

/// A rule of thumb for Complex and Hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    /// Keep the most moves in hand.
    Hand,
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
    /// Every principle, the weightiest first.
    pub const ALL: &[Principle] = &[Principle::Hand];

    /// The principle's picture.
    pub fn example(self) -> Example {
        let (number, before, line) = match self {
            Principle::Hand => (8, "", "4C>5D"),
        };
        let moves = |text: &str| {
            text.split(' ')
                .filter_map(|play| play.parse().ok())
                .collect()
        };
        Example {
            deal: Deal::numbered(
                RuleSet::Hard,
                DealNumber(std::num::NonZeroU32::MIN.saturating_add(number)),
            ),
            before: moves(before),
            line: moves(line),
        }
    }
}
