//! A day's knot and deals, and the calendar of its month.

use carpet_core::knot::Grade;
use carpet_core::knot::has_knot;
use carpet_core::{
    Command, DailyResult, Day, History, RuleSet, Table, Unfinished, Waiting, WhichKnot,
};

use super::content::{Content, chooser, item, small_print};
use super::knots::untie;
use crate::action::{Action, Screen};
use crate::device::Device;
use crate::frame::{Calendar, CalendarDay, DayMark, Figure, Item, Row, Value};
use crate::text::{Words, say};

fn open(day: Day) -> Action {
    Action::Open(Screen::Daily(day))
}

/// Down to the calendar, every day has the same rows, so a change of month moves no button.
pub fn page(
    history: &History,
    table: &mut Table,
    day: Day,
    words: Words,
    device: &Device,
) -> Content {
    let (today, latest) = (table.today(), table.latest_day());
    let unfinished = table.unfinished();
    let play = |rules: RuleSet| Action::Command(Command::Daily(Some(rules), Some(day), None));
    let game = |(&rules, key): (&RuleSet, char)| {
        let is_begun = |game: &Unfinished| {
            game.begun
                && game.deal.rules() == rules
                && matches!(game.waiting, Waiting::Game(kind, _) if kind.day() == Some(day))
        };
        let mut label = vec![words.short_name(rules)];
        if let Some(result) = history.daily(day, Some(rules)) {
            label.push(words.daily_result(result));
        } else if unfinished.iter().any(is_begun) {
            label.push(say!(words, "daily-begun"));
        }
        item(Some(key), label.join(" · "), play(rules))
    };
    let mut rows = vec![
        Row::Links(vec![knot(history, &unfinished, day, today, words)]),
        Row::Gap,
        Row::Heading(say!(words, "daily-deals")),
        Row::Links(RuleSet::ALL.iter().zip('1'..).map(game).collect()),
        Row::Gap,
        Row::Item(chooser(
            say!(words, "daily-month"),
            months(day, today, latest, words),
        )),
        Row::Calendar(calendar(history, day, today, latest, words)),
        Row::Figure(Figure {
            label: say!(words, "daily-run-all"),
            value: say!(words, "count-days", count = history.daily_run()),
        }),
    ];
    if let Some(solved) = history.daily_knot(day) {
        let result = Action::Share(words.share_knot(&solved.knot, solved.time, device));
        rows.push(Row::Item(item(Some('p'), say!(words, "knot-copy"), result)));
    }
    if day < today {
        rows.push(small_print(say!(words, "daily-late-note")));
    }
    let title = if day == today {
        say!(words, "daily-today")
    } else {
        day.to_string()
    };
    Content::new(title, rows)
}

fn knot(history: &History, unfinished: &[Unfinished], day: Day, today: Day, words: Words) -> Item {
    let is_begun = |game: &Unfinished| {
        game.begun && matches!(&game.waiting, Waiting::Knot(knot) if knot.day == Some(day))
    };
    let mut label = vec![say!(
        words,
        "knot-of-day",
        grade = words.grade(Grade::of_day(day))
    )];
    match history.daily_knot(day) {
        Some(solved) if solved.knot.late => label.push(say!(words, "knot-untied-late")),
        Some(_) => {
            label.push(say!(words, "knot-untied"));
            label.extend((day == today).then(|| say!(words, "knot-comes")));
        }
        None if !has_knot(day) => label = vec![say!(words, "knot-none-that-day")],
        None if unfinished.iter().any(is_begun) => label.push(say!(words, "daily-begun")),
        None => {}
    }
    item(Some('k'), label.join(" · "), untie(WhichKnot::Of(day)))
}

/// A day is marked for its knot or any of its deals, whichever did better.
fn mark(history: &History, day: Day) -> Option<DayMark> {
    let is_knot_late = history.daily_knot(day).map(|solved| solved.knot.late);
    match (is_knot_late, history.daily(day, None)) {
        (Some(false), _) | (_, Some(DailyResult::Won)) => Some(DayMark::Won),
        (Some(true), _) | (_, Some(DailyResult::WonLate)) => Some(DayMark::WonLate),
        _ => None,
    }
}

fn days_of_month(day: Day) -> impl Iterator<Item = Day> {
    let days = std::iter::successors(Some(day.first_of_month()), |day| day.next());
    days.take_while(move |other| other.month() == day.month())
}

/// A month opens on its last day that has come.
fn months(day: Day, today: Day, latest: Day, words: Words) -> Value {
    let earlier = day.first_of_month().previous().unwrap_or(day);
    let next_month = days_of_month(day).last().and_then(Day::next).unwrap_or(day);
    let later = match days_of_month(next_month).filter(|day| *day <= today).last() {
        Some(later) => later,
        None if next_month <= latest => next_month,
        None => day.max(today),
    };
    let name = say!(
        words,
        "daily-month-name",
        month = day.month(),
        year = day.year().to_string()
    );
    Value::Choice {
        name,
        previous: open(earlier),
        next: open(later),
    }
}

fn calendar(history: &History, shown: Day, today: Day, latest: Day, words: Words) -> Calendar {
    let entry = |day: Day| CalendarDay {
        number: day.day(),
        mark: mark(history, day),
        is_today: day == today,
        action: (day <= latest).then(|| open(day)),
        is_focused: false,
    };
    Calendar {
        weekdays: say!(words, "daily-weekdays")
            .split(' ')
            .map(str::to_owned)
            .collect(),
        blanks: shown.first_of_month().weekday() as usize,
        days: days_of_month(shown).map(entry).collect(),
        legend: vec![
            (DayMark::Won, words.daily_result(DailyResult::Won)),
            (DayMark::WonLate, words.daily_result(DailyResult::WonLate)),
        ],
    }
}
