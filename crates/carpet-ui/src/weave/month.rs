//! A month's carpet. Its field is a calendar, of which each day weaves its own part.

use carpet_core::Day;

use super::dyes::{Rgb, blend};

pub const WEEK: usize = 7;

/// The wool of a late part, where it is darkest and where it is lightest.
const UNDYED: (Rgb, Rgb) = ([84, 64, 48], [216, 196, 160]);
/// How much of its dye a late part lacks.
const FADING: f32 = 0.68;

/// What a day has woven. The later is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    Bare,
    Late,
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

    pub fn first(self) -> Day {
        self.first
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        let days = std::iter::successors(Some(self.first), |day| day.next());
        days.take_while(move |day| day.month() == self.first.month())
    }

    pub fn part(self, day: Day) -> Part {
        self.parts[day.day() as usize - 1]
    }

    /// How many days have woven their part, late or not.
    pub fn woven(self) -> usize {
        let parts = self.parts.iter();
        parts.filter(|part| **part != Part::Bare).count()
    }

    pub fn is_finished(self) -> bool {
        self.woven() == self.days().count()
    }

    /// The column and the row of a day in the calendar.
    pub fn place(self, day: Day) -> (usize, usize) {
        let place = (self.first.weekday() + day.day() - 1) as usize;
        (place % WEEK, place / WEEK)
    }

    pub fn weeks(self) -> usize {
        self.days().last().map_or(0, |last| self.place(last).1) + 1
    }

    /// What gives the part at any point of a field of this size. The places before the first day
    /// are the first day's, and those after the last are the last's. The border, which lies outside
    /// the field, is always woven.
    pub fn parts_in(self, (width, height): (i32, i32)) -> impl Fn(i32, i32) -> Part {
        let (weeks, days) = (self.weeks() as i32, self.days().count() as i32);
        let (week, blanks) = (WEEK as i32, self.first.weekday() as i32);
        move |x, y| {
            if !(0..width).contains(&x) || !(0..height).contains(&y) {
                return Part::Woven;
            }
            let place = y * weeks / height * week + x * week / width;
            self.parts[(place - blanks).clamp(0, days - 1) as usize]
        }
    }

    /// Counts the months, and skips a number at each new year. So a month does not come back to the
    /// composition that it had a year ago.
    pub(super) fn number(self) -> u64 {
        u64::from(self.first.year().unsigned_abs()) * 13 + u64::from(self.first.month())
    }
}

/// A wool as a late part has it: nearly undyed.
pub fn faded(wool: Rgb) -> Rgb {
    let [red, green, blue] = wool.map(f32::from);
    let lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0;
    blend(wool, blend(UNDYED.0, UNDYED.1, lightness), FADING)
}
