//! The daily deals: those of one day, and the calendar of its month.

use carpet_core::{Command, DailyResult, Day, History, RuleSet, Table};

use super::content::{Content, chooser, item, small_print};
use crate::action::{Action, Screen};
use crate::frame::{Calendar, CalendarDay, DayMark, Figure, Row, Value};
use crate::text::{Words, say};

fn open(day: Day) -> Action {
    Action::Open(Screen::Daily(day))
}

pub fn page(history: &History, table: &mut Table, day: Day, words: Words) -> Content {
    let (view, today) = (table.view(), table.today());
    let mut begun: Vec<(RuleSet, Option<Day>)> = table
        .unfinished()
        .iter()
        .map(|game| (game.deal.rules(), game.daily))
        .collect();
    if view.at_stake {
        begun.push((view.rules(), view.daily));
    }
    let play = |rules: RuleSet| Action::Command(Command::DailyOf(Some(rules), day));
    let game = |(&rules, key): (&RuleSet, char)| {
        let state = match history.daily(day, Some(rules)) {
            Some(result) => Some(words.daily_result(result)),
            None => begun
                .contains(&(rules, Some(day)))
                .then(|| say!(words, "daily-begun")),
        };
        let label: Vec<String> = [words.short_name(rules)].into_iter().chain(state).collect();
        item(Some(key), label.join(" · "), play(rules))
    };
    let mut rows = vec![Row::Links(
        RuleSet::ALL.iter().zip('1'..).map(game).collect(),
    )];
    if day < today {
        rows.push(small_print(say!(words, "daily-late-note")));
    }
    let run = say!(words, "count-days", count = history.daily_run());
    rows.extend([
        Row::Gap,
        Row::Figure(Figure {
            label: say!(words, "stats-daily-run"),
            value: run,
        }),
        Row::Item(chooser(
            say!(words, "daily-month"),
            months(day, today, words),
        )),
        Row::Calendar(calendar(history, day, today, words)),
    ]);
    let title = if day == today {
        say!(words, "menu-daily")
    } else {
        say!(words, "daily-of", day = day)
    };
    Content::new(title, rows).focused_on(&play(view.rules()))
}

fn days_of_month(day: Day) -> impl Iterator<Item = Day> {
    let days = std::iter::successors(Some(day.first_of_month()), |day| day.next());
    days.take_while(move |other| other.month() == day.month())
}

fn months(day: Day, today: Day, words: Words) -> Value {
    let earlier = day.first_of_month().previous().unwrap_or(day);
    let next_month = days_of_month(day).last().and_then(Day::next).unwrap_or(day);
    let later = days_of_month(next_month).last().unwrap_or(day).min(today);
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

fn calendar(history: &History, shown: Day, today: Day, words: Words) -> Calendar {
    let entry = |day: Day| CalendarDay {
        number: day.day(),
        mark: match history.daily(day, None) {
            Some(DailyResult::Won) => Some(DayMark::Won),
            Some(DailyResult::WonLate) => Some(DayMark::WonLate),
            _ => None,
        },
        is_today: day == today,
        action: (day <= today).then(|| open(day)),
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
