//! Moves in hand: the most cells that can be emptied, one after another, with only the cards in
//! view.
//!
//! The shown stock cards fill the holes in order. After them a hole is filled face down, and that
//! cell neither moves nor takes a card. Moves that empty no cell are free.

mod ideas;
mod in_view;
mod prospect;
mod search;
mod spread;
#[cfg(test)]
mod tests;

pub use ideas::{Idea, Ideas};
pub(crate) use in_view::InView;
pub(crate) use spread::{Shift, Spread};

use crate::rules::{Move, Position};

/// A position's moves in hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    /// How many cells can be emptied: never more than the stock holds, nor than [`Hand::MOST`].
    pub count: usize,
    /// Whether no line empties more. If the search had to be cut short, at least so many can be
    /// emptied.
    pub is_exact: bool,
    /// A line that empties them. After the command `hand` it is a shortest one.
    pub line: Vec<Move>,
}

impl Hand {
    /// Counting stops here, so this count means "so many or more".
    pub const MOST: usize = 10;

    /// A position's moves in hand with `shown` stock cards face up; none with no building.
    pub fn of(position: &Position, shown: usize) -> Option<Hand> {
        InView::of(position, shown).hand()
    }
}

/// Whether the cards in view are enough to empty stock and waste.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Line(Vec<Move>),
    OutOfReach,
    /// The search had to be cut short.
    Unknown,
}
