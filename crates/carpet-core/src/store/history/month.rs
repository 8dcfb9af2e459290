//! The months' carpets. A day weaves its part when its knot is solved or any of its deals is won.

use std::collections::BTreeMap;

use super::{History, Outcome};
use crate::day::Day;

/// What a day has woven. Each is better than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    /// Nothing yet.
    Bare,
    /// Its part, but after the day was over.
    Late,
    /// Its part, on the day.
    Woven,
}

/// A month, as far as it is woven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Month {
    first: Day,
    parts: [Part; 31],
}

impl Month {
    /// The month of this day, with nothing woven.
    pub fn bare(day: Day) -> Month {
        Month {
            first: day.first_of_month(),
            parts: [Part::Bare; 31],
        }
    }

    /// The same month, with another part for one of its days.
    pub fn with(mut self, day: Day, part: Part) -> Month {
        self.parts[day.day() as usize - 1] = part;
        self
    }

    /// Its first day.
    pub fn first(self) -> Day {
        self.first
    }

    /// Its last day.
    pub fn last(self) -> Day {
        self.days().last().unwrap_or(self.first)
    }

    /// Its days in order.
    pub fn days(self) -> impl Iterator<Item = Day> {
        let days = std::iter::successors(Some(self.first), |day| day.next());
        days.take_while(move |day| day.month() == self.first.month())
    }

    /// The part of one of its days.
    pub fn part(self, day: Day) -> Part {
        self.parts[day.day() as usize - 1]
    }

    /// How many days have woven their part, late or not.
    pub fn woven(self) -> usize {
        let parts = self.parts.iter();
        parts.filter(|part| **part != Part::Bare).count()
    }

    /// Whether every day has.
    pub fn is_finished(self) -> bool {
        self.woven() == self.days().count()
    }

    /// The column of one of its days in a calendar, from Monday, and its row.
    pub fn place(self, day: Day) -> (usize, usize) {
        let place = self.first.weekday() + day.day() - 1;
        (day.weekday() as usize, place as usize / 7)
    }

    /// The rows of its calendar.
    pub fn weeks(self) -> usize {
        self.place(self.last()).1 + 1
    }
}

impl History {
    /// Every month in which a day is woven, oldest first.
    pub fn months(&self) -> Vec<Month> {
        let wins = (self.records.iter()).filter(|record| record.outcome == Outcome::Won);
        let deals = wins.map(|record| (record.daily, record.late));
        let knots = (self.solved_knots()).map(|record| (record.knot.day, record.knot.late));
        let mut months: BTreeMap<Day, Month> = BTreeMap::new();
        for (day, is_late) in deals.chain(knots) {
            let Some(day) = day else {
                continue;
            };
            let part = if is_late { Part::Late } else { Part::Woven };
            let month = (months.entry(day.first_of_month())).or_insert(Month::bare(day));
            *month = month.with(day, part.max(month.part(day)));
        }
        months.into_values().collect()
    }

    /// The month of a day.
    pub fn month(&self, day: Day) -> Month {
        let mut months = self.months().into_iter();
        let woven = months.find(|month| month.first == day.first_of_month());
        woven.unwrap_or(Month::bare(day))
    }
}
