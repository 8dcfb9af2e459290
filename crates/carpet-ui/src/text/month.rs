//! What is said of a month's carpet, and of its days.

use carpet_core::{Day, Month, Part};

use super::Words;

impl Words {
    /// "December 2026".
    pub(crate) fn month(self, month: Month) -> String {
        let name = say!(self, "month-name", month = month.first().month());
        format!("{name} {}", month.first().year())
    }

    /// A day's month as a date has it, which in Russian is another case.
    fn of_month(self, day: Day) -> String {
        say!(self, "month-in-date", month = day.month())
    }

    /// "20 December".
    pub(crate) fn date(self, day: Day) -> String {
        let month = self.of_month(day);
        say!(self, "month-date", day = day.day(), month)
    }

    pub(crate) fn part(self, part: Part) -> String {
        match part {
            Part::Bare => say!(self, "part-bare"),
            Part::Late => say!(self, "part-late"),
            Part::Woven => say!(self, "part-woven"),
        }
    }

    /// How much of a month is woven.
    pub(crate) fn woven(self, month: Month) -> String {
        if month.is_finished() {
            return say!(self, "month-finished");
        }
        let days = month.days().count();
        say!(self, "month-woven", woven = month.woven(), days)
    }

    /// What a day's knot or deal has added to its month.
    pub(super) fn part_added(self, month: Month) -> String {
        let name = self.of_month(month.first());
        if month.is_finished() {
            return say!(self, "month-hangs", month = name);
        }
        let (woven, days) = (month.woven(), month.days().count());
        say!(self, "month-grows", month = name, woven, days)
    }
}
