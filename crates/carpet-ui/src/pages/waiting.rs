//! Every unfinished game that has a move in it.

use carpet_core::{Command, Table, Unfinished, Waiting};

use super::content::{Content, item, text};
use crate::action::Action;
use crate::frame::{Item, Row, Value};
use crate::text::{Words, say};

pub fn page(table: &mut Table, words: Words) -> Content {
    let begun = table.unfinished().into_iter().filter(|game| game.begun);
    let mut rows: Vec<Row> = begun.map(|game| row(&game, words)).collect();
    if rows.is_empty() {
        rows.push(text(say!(words, "waiting-none")));
    }
    Content::new(say!(words, "menu-unfinished"), rows)
}

fn row(game: &Unfinished, words: Words) -> Row {
    let label = match game.waiting {
        Waiting::Game(..) => words.rule_set(game.deal.rules()),
        Waiting::Knot(_) => say!(words, "knot"),
    };
    Row::Item(Item {
        detail: Some(words.unfinished(game)),
        value: Value::Note(words.moves(game.played)),
        ..item(None, label, Action::Command(Command::ResumeGame(game.id)))
    })
}
