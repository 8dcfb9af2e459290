//! Past games and knots: their list, and the page of one.

use std::ops::Range;

use carpet_core::{Command, GameId, History, KnotProgress, Outcome, Played, Record, Replay};

use super::content::{Content, item, row, small_print, text};
use super::knots::untie;
use crate::action::{Action, Screen, Tool, Viewing};
use crate::device::Device;
use crate::frame::{Item, Row, Tone, Value};
use crate::link;
use crate::text::{Words, say};
use crate::weave::Weave;

const GAMES_A_PAGE: usize = 50;

/// The carpet of a past game.
pub fn weave_of(record: &Record) -> Weave {
    Weave::of(&record.deal, record.level)
}

fn entry(played: Played, words: Words) -> Row {
    let open = |label: String, screen: Screen| item(None, label, Action::Open(screen));
    Row::Item(match played {
        Played::Game(record) => Item {
            detail: Some(words.particulars(record)),
            value: Value::Note(words.result(record)),
            ..open(
                words.short_name(record.deal.rules()),
                Screen::Game(record.id()),
            )
        },
        Played::Knot(record) => Item {
            detail: Some(words.knot_particulars(record)),
            value: Value::Note(words.knot_outcome(record)),
            ..open(say!(words, "knot"), Screen::Knot(record.id()))
        },
    })
}

pub fn list(history: &History, skipped: usize, words: Words, device: &Device) -> Content {
    let mut rows: Vec<Row> = bad_lines(history, words).into_iter().collect();
    if device.is_browser() {
        rows.extend([
            row(None, say!(words, "history-export"), Action::ExportHistory),
            row(None, say!(words, "history-merge"), Action::MergeHistory),
            Row::Gap,
        ]);
    }
    let total = history.records.len() + history.knots.len();
    if total == 0 {
        rows.push(text(say!(words, "history-empty")));
    }
    let latest = history.latest_first().skip(skipped).take(GAMES_A_PAGE);
    let games = latest.map(|played| entry(played, words)).collect();
    let shown = skipped..skipped + GAMES_A_PAGE;
    rows.extend(with_page_turns(games, shown, total, Screen::History, words));
    Content::new(say!(words, "menu-history"), rows)
}

pub fn game(history: &History, id: GameId, words: Words, device: &Device) -> Content {
    let Some(record) = history.records.iter().find(|record| record.id() == id) else {
        return gone(words);
    };
    let mut rows = vec![
        text(words.result(record)),
        small_print(words.particulars(record)),
    ];
    if record.outcome != Outcome::Won
        && let Some(replay) = Replay::of_record(record)
    {
        rows.push(text(words.progress(&replay.view(record.played))));
    }
    rows.extend(words.help_used(record.tally).map(small_print));
    let again = match record.daily {
        Some(day) => Action::Command(Command::Daily(Some(record.deal.rules()), Some(day), None)),
        None => Action::PlayAgain(id),
    };
    let analyse = Action::Study(id, Viewing::Stepping);
    let watch = Action::Study(id, Viewing::Watching);
    let mut links = vec![
        item(Some('k'), say!(words, "game-analyse"), analyse),
        item(Some('w'), say!(words, "game-watch"), watch),
        item(Some('n'), say!(words, "game-again"), again),
    ];
    if let Some(result) = words.share_record(record, device) {
        links.push(copy(result, words));
    }
    if record.outcome == Outcome::Won {
        rows.insert(0, Row::Carpet(weave_of(record)));
        let number = record.deal.number();
        let number = number.map_or("layout".to_owned(), |number| number.to_string());
        let name = format!("{}-{number}", record.deal.rules());
        links.extend(save(weave_of(record), &name, words, device));
    }
    rows.push(Row::Links(links));
    Content::new(words.rule_set(record.deal.rules()), rows)
}

pub fn knot(history: &History, id: GameId, words: Words, device: &Device) -> Content {
    let Some(record) = history.knots.iter().find(|record| record.id() == id) else {
        return gone(words);
    };
    let mut rows = vec![
        text(words.knot_outcome(record)),
        small_print(words.knot_particulars(record)),
    ];
    let KnotProgress { goal, tries, .. } = &record.knot;
    if !tries.is_empty() {
        let tries = words.list(tries.iter().map(|emptied| format!("{emptied}/{goal}")));
        rows.push(text(say!(words, "knot-tries", tries)));
    }
    if let Some(name) = link::name_of(&record.knot) {
        let result = words.share_knot(&record.knot, record.time, device);
        let again = item(Some('n'), say!(words, "game-again"), untie(name));
        rows.push(Row::Links(vec![again, copy(result, words)]));
    }
    Content::new(say!(words, "knot"), rows)
}

fn copy(result: String, words: Words) -> Item {
    item(Some('p'), words.tool(Tool::Copy), Action::Share(result))
}

/// The item that saves a carpet. A terminal makes no pictures.
pub(super) fn save(weave: Weave, name: &str, words: Words, device: &Device) -> Option<Item> {
    let save = Action::SavePicture(weave, format!("carpet-{name}.png"));
    (*device != Device::Terminal).then(|| item(Some('s'), say!(words, "game-save"), save))
}

fn gone(words: Words) -> Content {
    Content::new(
        say!(words, "menu-history"),
        vec![text(say!(words, "history-gone"))],
    )
}

/// The rows of the `shown` part of a list, between the items that lead to the parts before and
/// after it.
pub(super) fn with_page_turns(
    mut rows: Vec<Row>,
    shown: Range<usize>,
    total: usize,
    screen: fn(usize) -> Screen,
    words: Words,
) -> Vec<Row> {
    let turn =
        |key: char, label: String, skipped| row(Some(key), label, Action::Open(screen(skipped)));
    if let Some(later) = shown.start.checked_sub(shown.len()) {
        rows.insert(0, turn('l', say!(words, "history-later"), later));
    }
    if shown.end < total {
        rows.push(turn('e', say!(words, "history-earlier"), shown.end));
    }
    rows
}

pub fn bad_lines(history: &History, words: Words) -> Option<Row> {
    (history.bad_lines > 0)
        .then(|| Row::Text(Tone::Bad.line(words.bad_history_lines(history.bad_lines))))
}
