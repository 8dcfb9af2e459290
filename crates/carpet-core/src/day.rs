//! A day of the player's calendar.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Local, NaiveDate};

use crate::input::{Excerpt, ParseError};

/// A local date. It prints and parses as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Day(NaiveDate);

impl Day {
    pub(crate) fn today() -> Day {
        Day(Local::now().date_naive())
    }

    /// The date as YYYYMMDD.
    pub(crate) fn number(self) -> u32 {
        self.0.year().unsigned_abs() * 10_000 + self.0.month() * 100 + self.0.day()
    }

    pub(crate) fn previous(self) -> Option<Day> {
        self.0.pred_opt().map(Day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Day, ParseError> {
        text.parse()
            .map(Day)
            .map_err(|_| ParseError::Day(Excerpt::of(text)))
    }
}
