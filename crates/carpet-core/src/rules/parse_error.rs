//! The error of everything that is parsed from a player's text.

use super::LayoutError;
use crate::text::{Excerpt, MAX_INPUT};

/// Why a text is not the card, deal or command that it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// Not a card.
    #[error("not a card: {0}")]
    Card(Excerpt),
    /// Not the name of a rule set.
    #[error("not a rule set: {0}")]
    RuleSet(Excerpt),
    /// Not a deal's id.
    #[error("not a deal id: {0}")]
    Deal(Excerpt),
    /// Not a number from 1 to 4,294,967,295.
    #[error("not a deal number: {0}")]
    DealNumber(Excerpt),
    /// Not a whole pack.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// Not a command.
    #[error("not a command: {0}")]
    Command(Excerpt),
    /// Not a setting with one of its values.
    #[error("not a setting and its value: {0}")]
    Setting(Excerpt),
    /// Not a date.
    #[error("not a date: {0}")]
    Day(Excerpt),
    /// Longer than [`MAX_INPUT`].
    #[error("longer than {MAX_INPUT} bytes")]
    TooLong,
    /// Not a knot's id.
    #[error("not a knot's id: {0}")]
    Knot(Excerpt),
    /// Not a grade of knots.
    #[error("not a grade from 1 to 7: {0}")]
    Grade(Excerpt),
    /// Not the id of an idea.
    #[error("not an idea: {0}")]
    Idea(Excerpt),
}
