//! A day of the player's calendar.

use std::str::FromStr;
use std::time::Duration;

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime};

use crate::rules::ParseError;
use crate::text::Excerpt;

pub(crate) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A local date. It prints and parses as `2026-12-25`. The default is the first day of 1970.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, derive_more::Display,
)]
pub struct Day(pub(crate) NaiveDate);

impl Day {
    /// This date, if the calendar has it. Months and days count from 1.
    pub fn new(year: i32, month: u32, day: u32) -> Option<Day> {
        NaiveDate::from_ymd_opt(year, month, day).map(Day)
    }

    /// The date at Greenwich, so long after the start of 1970.
    pub(crate) fn in_utc(since_1970: Duration) -> Day {
        let seconds = since_1970.as_secs().try_into().unwrap_or(i64::MAX);
        Day(DateTime::from_timestamp(seconds, 0).map_or(NaiveDate::MAX, |time| time.date_naive()))
    }

    /// The time from the start of 1970 to the start of this day, or zero for an earlier one.
    pub(crate) fn since_1970(self) -> Duration {
        let seconds = self.0.and_time(NaiveTime::MIN).and_utc().timestamp();
        Duration::from_secs(seconds.try_into().unwrap_or(0))
    }

    /// The date as YYYYMMDD.
    pub(crate) fn number(self) -> u32 {
        self.year().unsigned_abs() * 10_000 + self.month() * 100 + self.day()
    }

    /// The year.
    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u32 {
        self.0.month()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u32 {
        self.0.day()
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().num_days_from_monday()
    }

    /// The day before, unless the calendar starts here.
    pub fn previous(self) -> Option<Day> {
        self.0.pred_opt().map(Day)
    }

    /// The day after, unless the calendar ends here.
    pub fn next(self) -> Option<Day> {
        self.0.succ_opt().map(Day)
    }

    /// The first day of this day's month.
    pub fn first_of_month(self) -> Day {
        self.0.with_day(1).map_or(self, Day)
    }
}

impl FromStr for Day {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Day, ParseError> {
        // `26-12-25` would be a day of the year 26, which nobody means.
        const FIRST_YEAR: i32 = 1000;
        match text.parse().map(Day) {
            Ok(day) if day.year() >= FIRST_YEAR => Ok(day),
            _ => Err(ParseError::Day(Excerpt::of(text))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_knows_its_place_in_the_calendar() {
        let day: Day = "2028-02-29".parse().unwrap();
        assert_eq!((day.year(), day.month(), day.day()), (2028, 2, 29));
        assert_eq!(day.weekday(), 1);
        assert_eq!(day.next(), Day::new(2028, 3, 1));
        assert_eq!(day.first_of_month().previous(), Day::new(2028, 1, 31));
        assert_eq!(Day::in_utc(day.since_1970()), day);
    }

    #[test]
    fn a_date_needs_its_whole_year_first() {
        for text in ["26-12-25", "25-12-2026", "2026-02-29", "-2026-12-25"] {
            assert!(text.parse::<Day>().is_err(), "{text}");
        }
    }
}
