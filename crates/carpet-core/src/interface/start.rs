//! What a table opens with.

use super::Command;
use crate::rules::Deal;

/// What a table opens with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// The latest unfinished game or knot, else a new game of the default rule set. One with a move
    /// in it is resumed before one with none.
    #[default]
    Latest,
    /// As [`Start::Latest`], but a new game is of the rule set that was played last, and after a
    /// win so is a resumed one.
    LastPlayed,
    /// A new game of this deal.
    Deal(Deal),
    /// What a command deals or resumes, such as `play hard`, `daily` or `knot`. If that is nothing,
    /// the table opens as with [`Start::Latest`], and an [`Event::Refused`](super::Event::Refused)
    /// tells of a refusal.
    Command(Command),
}
