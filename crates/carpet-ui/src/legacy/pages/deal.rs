//! The page on which a deal's id is typed.

use carpet_core::{Deal, RuleSet};

use super::{DealForm, Item, Row, Screen};
use crate::legacy::app::{Action, Button};
use crate::legacy::cli::deal_of;
use crate::legacy::keys::Key;
use crate::legacy::text::{Failure, Words};

/// Room for the id of a layout.
const MAX_TYPED: usize = 400;

pub(super) fn rows(form: &DealForm, words: Words) -> Vec<Row> {
    let choose = |rules: RuleSet| {
        Action::Open(Screen::Deal(DealForm {
            rules,
            ..form.clone()
        }))
    };
    let key = |label: char, key: Key| Button {
        key: String::new(),
        label: label.to_string(),
        action: Action::Key(key),
    };
    let digits = "1234567890"
        .chars()
        .map(|digit| key(digit, Key::Char(digit)));
    let prompt = words.pick(
        "Type a number, or a whole id such as hard:42.",
        "Введите номер или всё имя расклада, например hard:42.",
    );
    let mut rows = vec![
        Row::Item(Item::choice(
            words.pick("Rule set", "Игра"),
            RuleSet::ALL,
            form.rules,
            words.rule_set(form.rules),
            choose,
        )),
        Row::Gap,
        Row::Text(prompt.to_owned()),
        Row::Field(form.typed.clone()),
        Row::Buttons(digits.chain([key('←', Key::Backspace)]).collect()),
        Row::Gap,
        Row::Item(Item::new(
            None,
            words.pick("Deal", "Сдать"),
            Action::DealTyped,
        )),
    ];
    rows.extend(form.error.clone().map(Row::Error));
    rows
}

impl DealForm {
    pub(crate) fn with_typed(&self, typed: impl Iterator<Item = char>) -> DealForm {
        let typed = typed
            .filter(|letter| !letter.is_control())
            .take(MAX_TYPED)
            .collect();
        DealForm {
            rules: self.rules,
            typed,
            error: None,
        }
    }

    /// The deal that was typed. A friend's whole line will do.
    pub(crate) fn deal(&self) -> Result<Deal, Failure> {
        deal_of(
            self.typed.rsplit("--deal").next().unwrap_or_default(),
            self.rules,
        )
    }
}
