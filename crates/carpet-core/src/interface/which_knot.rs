//! How a knot is asked for.

use std::str::FromStr;

use crate::day::Day;
use crate::hand::Idea;
use crate::knot::{Grade, KnotId};
use crate::rules::ParseError;
use crate::text::Excerpt;

/// Which knot is asked for. It prints and parses as nothing, `2026-12-20`, an id, `grade 5` or
/// `idea ride`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum WhichKnot {
    /// Today's.
    #[display("")]
    Today,
    /// That of a day, from the start of 2026 to the last that has begun somewhere.
    Of(Day),
    /// The one with this id.
    Id(KnotId),
    /// A new one of this grade.
    #[display("grade {_0}")]
    Grade(Grade),
    /// A new one whose most telling idea this is, near the player's grade.
    #[display("idea {_0}")]
    Idea(Idea),
}

impl FromStr for WhichKnot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<WhichKnot, ParseError> {
        let text = text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if text.is_empty() {
            Ok(WhichKnot::Today)
        } else if word.eq_ignore_ascii_case("grade") {
            rest.trim().parse().map(WhichKnot::Grade)
        } else if word.eq_ignore_ascii_case("idea") {
            let idea = rest.trim().parse().map(WhichKnot::Idea);
            idea.map_err(|_| ParseError::Idea(Excerpt::of(rest.trim())))
        } else if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['-', '.', '/']) {
            text.parse().map(WhichKnot::Of)
        } else {
            text.parse().map(WhichKnot::Id)
        }
    }
}
