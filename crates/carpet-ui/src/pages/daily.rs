//! A day's knot and deal, above its month's carpet; and its other deals.

use carpet_core::knot::{Grade, has_knot};
use carpet_core::{
    Command, DailyResult, Day, History, Month, Part, RuleSet, Table, Unfinished, Waiting, WhichKnot,
};

use super::content::{Content, chooser, item, small_print, text};
use super::gallery;
use crate::action::{Action, Screen};
use crate::calendar;
use crate::device::Device;
use crate::frame::{Item, Row, Value};
use crate::text::{Words, say};

fn open(day: Day) -> Action {
    Action::Open(Screen::Daily(day))
}

pub fn page(
    history: &History,
    table: &mut Table,
    day: Day,
    words: Words,
    device: &Device,
) -> Content {
    let (today, latest) = (table.today(), table.latest_day());
    let (unfinished, month) = (table.unfinished(), history.month(day));
    let own = own_game(history, table);
    let mut calendar = calendar::plain(month, day, today, words);
    for entry in &mut calendar.days {
        entry.action = (entry.day <= latest).then(|| open(entry.day));
    }
    let deal = Item {
        label: say!(words, "daily-deal", game = words.short_name(own)),
        ..deal(history, &unfinished, day, own, words)
    };
    let main = |item: Item| {
        Row::Item(Item {
            is_main: true,
            ..item
        })
    };
    let months = months(month, day, today, latest, words);
    let mut rows = vec![
        main(knot(history, &unfinished, day, today, words)),
        main(deal),
        Row::Gap,
        Row::Item(chooser(say!(words, "daily-month"), months)),
        Row::Calendar(calendar),
        text(standing(history, month, words)),
    ];

    let others = Action::Open(Screen::DailyDeals(day));
    let mut links = vec![item(Some('e'), say!(words, "daily-others"), others)];
    if let Some(solved) = history.daily_knot(day) {
        let result = Action::Share(words.share_knot(&solved.knot, solved.time, device));
        links.push(item(Some('p'), say!(words, "daily-copy"), result));
    }
    links.extend(gallery::save_month(month, words, device));
    rows.push(Row::Links(links));
    if day < today && month.part(day) == Part::Bare {
        rows.push(small_print(say!(words, "daily-late-note")));
    }
    let title = if day == today {
        say!(words, "daily-today")
    } else {
        words.date(day)
    };
    Content {
        shortcuts: games()
            .map(|rules| (key(rules), play(rules, day)))
            .collect(),
        ..Content::new(title, rows)
    }
}

pub fn other_deals(history: &History, table: &mut Table, day: Day, words: Words) -> Content {
    let (unfinished, own) = (table.unfinished(), own_game(history, table));
    let others = games().filter(|rules| *rules != own);
    let rows = others.map(|rules| Row::Item(deal(history, &unfinished, day, rules, words)));
    let title = say!(words, "daily-deals-of", day = words.date(day));
    Content::new(title, rows.collect())
}

/// The rule sets whose daily deal can always be won.
fn games() -> impl Iterator<Item = RuleSet> {
    let all = RuleSet::ALL.iter().copied();
    all.filter(|rules| *rules != RuleSet::Pure)
}

/// The game that the player plays: the one on the table, or else the last that was finished.
fn own_game(history: &History, table: &Table) -> RuleSet {
    let view = table.view();
    let finished = history.records.iter().rev();
    let mut played = (view.game().map(|_| view.rules()).into_iter())
        .chain(finished.map(|record| record.deal.rules()));
    let own = played.find(|played| games().any(|rules| rules == *played));
    own.unwrap_or(RuleSet::Carpet)
}

/// A game has the same key as in the menu.
fn key(rules: RuleSet) -> char {
    char::from(b'1' + rules as u8)
}

fn play(rules: RuleSet, day: Day) -> Action {
    Action::Command(Command::Daily(Some(rules), Some(day), None))
}

fn deal(
    history: &History,
    unfinished: &[Unfinished],
    day: Day,
    rules: RuleSet,
    words: Words,
) -> Item {
    let is_begun = |game: &Unfinished| {
        let is_daily = matches!(game.waiting, Waiting::Game(kind, _) if kind.day() == Some(day));
        is_daily && game.begun && game.deal.rules() == rules
    };
    let value = match history.daily(day, Some(rules)) {
        Some(DailyResult::Won) => Value::Note(say!(words, "daily-won")),
        Some(DailyResult::WonLate) => Value::Note(say!(words, "daily-won-late")),
        Some(DailyResult::Lost) => Value::Note(say!(words, "daily-lost")),
        None if unfinished.iter().any(is_begun) => Value::Note(say!(words, "daily-begun")),
        None => Value::None,
    };
    Item {
        value,
        ..item(Some(key(rules)), words.short_name(rules), play(rules, day))
    }
}

fn knot(history: &History, unfinished: &[Unfinished], day: Day, today: Day, words: Words) -> Item {
    let is_begun = |game: &Unfinished| {
        game.begun && matches!(&game.waiting, Waiting::Knot(knot) if knot.day == Some(day))
    };
    let note = match history.daily_knot(day) {
        Some(solved) if solved.knot.late => Some(say!(words, "knot-untied-late")),
        Some(_) if day == today => Some(say!(words, "daily-solved-today")),
        Some(_) => Some(say!(words, "knot-untied")),
        None => (unfinished.iter().any(is_begun)).then(|| say!(words, "daily-begun")),
    };
    let label = if has_knot(day) {
        say!(words, "daily-knot", grade = words.grade(Grade::of_day(day)))
    } else {
        say!(words, "daily-no-knot")
    };
    let untie = Action::Command(Command::Knot(WhichKnot::Of(day)));
    Item {
        value: note.map_or(Value::None, Value::Note),
        ..item(Some('k'), label, untie)
    }
}

/// How much is woven, and the streak; or what the loom is for, while it is bare.
fn standing(history: &History, month: Month, words: Words) -> String {
    let mut parts = vec![match month.woven() {
        0 => say!(words, "month-begins"),
        _ => words.woven(month),
    }];
    if let count @ 1.. = history.daily_run() {
        parts.push(say!(words, "daily-run", count));
    }
    parts.join(" · ")
}

/// A month opens on its last day that has come.
fn months(month: Month, day: Day, today: Day, latest: Day, words: Words) -> Value {
    let later = match month.last().next() {
        Some(first) if first <= latest => today.clamp(first, Month::bare(first).last()),
        _ => day.max(today),
    };
    Value::Choice {
        name: words.month(month),
        previous: open(month.first().previous().unwrap_or(day)),
        next: open(later),
    }
}
