//! The main menu.

use carpet_core::{Command, RuleSet, Status, Unfinished, View};

use super::{DealForm, Item, Row, Screen, Value};
use crate::legacy::app::Action;
use crate::legacy::keys::Tool;
use crate::legacy::text::{Words, say};

pub(super) fn rows(view: &View, unfinished: &[Unfinished], words: Words) -> Vec<Row> {
    let games = RuleSet::ALL.iter().zip('1'..).map(|(&rules, key)| {
        let waiting = unfinished
            .iter()
            .find(|game| game.deal.rules() == rules)
            .map(|game| words.moves(game.played));
        let note = match waiting {
            _ if rules == view.rules() && view.status != Status::Won => {
                say!(words, "on the table", "на столе")
            }
            Some(moves) => say!(words, "resume: {moves}", "начата: {moves}"),
            None => String::new(),
        };
        let item = Item::new(
            Some(key),
            words.rule_set(rules),
            Action::Command(Command::Play(rules)),
        );
        Row::Item(Item {
            detail: Some(words.blurb(rules).to_owned()),
            value: Value::Note(note),
            ..item
        })
    });
    let form = DealForm {
        rules: view.rules(),
        typed: String::new(),
        error: None,
    };
    let others = [
        (
            Tool::New.key(),
            words.tool_tip(Tool::New),
            Action::Tool(Tool::New),
        ),
        (
            'd',
            words.pick("Today’s deal", "Расклад дня"),
            Action::Command(Command::Daily(None)),
        ),
        (
            'i',
            words.pick("Deal by id", "Расклад по номеру"),
            Action::Open(Screen::Deal(form)),
        ),
        (
            's',
            words.pick("Statistics", "Статистика"),
            Action::Open(Screen::Statistics(view.rules())),
        ),
        (
            'h',
            words.pick("History", "История"),
            Action::Open(Screen::History(0)),
        ),
        (
            'o',
            words.pick("Settings", "Настройки"),
            Action::Open(Screen::Settings),
        ),
        (
            Tool::Help.key(),
            words.tool_tip(Tool::Help),
            Action::Open(Screen::Help),
        ),
        (
            'q',
            words.pick("Quit", "Выход"),
            Action::Command(Command::Quit),
        ),
    ];
    games
        .chain([Row::Gap])
        .chain(others.map(|(key, label, action)| Row::Item(Item::new(Some(key), label, action))))
        .collect()
}
