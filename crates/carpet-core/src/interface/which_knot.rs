//! How a knot is asked for.

use std::fmt;
use std::str::FromStr;

use crate::day::Day;
use crate::knot::{Grade, KnotId};
use crate::rules::ParseError;

/// Which knot is asked for. It prints and parses as nothing, `2026-12-20`, an id, or `grade 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichKnot {
    /// Today's.
    Today,
    /// That of a day, from the start of 2026 to the last that has begun somewhere.
    Of(Day),
    /// The one with this id.
    Id(KnotId),
    /// A new one of this grade.
    Grade(Grade),
}

impl fmt::Display for WhichKnot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            WhichKnot::Today => Ok(()),
            WhichKnot::Of(day) => day.fmt(f),
            WhichKnot::Id(id) => id.fmt(f),
            WhichKnot::Grade(grade) => write!(f, "grade {grade}"),
        }
    }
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
        } else if text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['-', '.', '/']) {
            text.parse().map(WhichKnot::Of)
        } else {
            text.parse().map(WhichKnot::Id)
        }
    }
}
