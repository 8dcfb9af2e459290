//! The calendar of a frame: on a day's page, and at a daily knot's result.

use carpet_core::{Day, Month, Part};

use crate::frame::{Calendar, CalendarDay};
use crate::text::{Words, say};

/// A month on its loom, with no day that can be pressed.
pub fn plain(month: Month, chosen: Day, today: Day, words: Words) -> Calendar {
    let entry = |day: Day| {
        let mut spoken = vec![words.date(day)];
        spoken.extend((day == today).then(|| say!(words, "month-today")));
        spoken.push(words.part(month.part(day)));
        CalendarDay {
            day,
            spoken: words.list(spoken),
            is_today: day == today,
            action: None,
            is_focused: false,
        }
    };
    let weekdays = say!(words, "month-weekdays");
    Calendar {
        month,
        chosen,
        weekdays: weekdays.split(' ').map(str::to_owned).collect(),
        days: month.days().map(entry).collect(),
        legend: [Part::Woven, Part::Late]
            .map(|part| (part, words.part(part)))
            .into(),
    }
}
