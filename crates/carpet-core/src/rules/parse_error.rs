//! The error of everything that is parsed from a player's text.

use super::LayoutError;
use crate::text::Excerpt;

/// Why a text is not the card, deal or command that it should be.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
pub enum ParseError {
    /// Not a card: {0}
    Card(Excerpt),
    /// Not the name of a rule set: {0}
    RuleSet(Excerpt),
    /// Not a deal's id: {0}
    Deal(Excerpt),
    /// Not a number from 1 to 4,294,967,295: {0}
    DealNumber(Excerpt),
    /// Not a whole pack: {0}
    Layout(#[from] LayoutError),
    /// Not a command: {0}
    Command(Excerpt),
    /// Not a setting with one of its values: {0}
    Setting(Excerpt),
    /// Not a date: {0}
    Day(Excerpt),
    /// Longer than `MAX_INPUT` allows.
    TooLong,
    /// Not a knot's id: {0}
    Knot(Excerpt),
    /// Not a grade of knots: {0}
    Grade(Excerpt),
    /// Not the id of an idea: {0}
    Idea(Excerpt),
}
