//! The menus and other screens, as rows that either front end can draw.

mod deal;
mod help;
mod menu;
mod records;
mod scroll;
mod settings;

use carpet_core::{RuleSet, Table, View};

pub use records::figures;
pub use scroll::{Extent, Scroll};

use crate::legacy::app::{Action, Button, Face};
use crate::legacy::text::Words;

/// Which page is open, with what it takes to build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    Help,
    Settings,
    Statistics(RuleSet),
    /// The history, without this many of its latest games.
    History(usize),
    Deal(DealForm),
}

/// A deal's id as it is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealForm {
    pub(crate) rules: RuleSet,
    pub(crate) typed: String,
    pub(crate) error: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Gap,
    Heading(String),
    Text(String),
    /// Small print.
    Note(String),
    Error(String),
    /// What is counted, and the count.
    Figure(String, String),
    /// Keys, and what they do.
    Keys(String, String),
    Chart(Vec<Bar>),
    /// Text that is being typed.
    Field(String),
    Buttons(Vec<Button>),
    Item(Item),
}

/// One game in a chart.
#[derive(Clone, Copy, Debug)]
pub enum Bar {
    /// A win, with its time as a share of the longest.
    Won(f32),
    Lost,
}

/// A row that can be chosen.
#[derive(Clone, Debug)]
pub struct Item {
    pub key: Option<char>,
    pub label: String,
    pub detail: Option<String>,
    pub value: Value,
    pub(crate) action: Action,
    /// What the left arrow does.
    pub(crate) backward: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Note(String),
    Switch(bool),
    /// One of several, which the arrows go through.
    Choice(String),
}

impl Item {
    fn new(key: Option<char>, label: impl Into<String>, action: Action) -> Item {
        Item {
            key,
            label: label.into(),
            detail: None,
            value: Value::Note(String::new()),
            action,
            backward: None,
        }
    }

    /// An item that goes round `all`, and stands at `now`.
    fn choice<T: Copy + PartialEq>(
        label: &str,
        all: &[T],
        now: T,
        name: &str,
        choose: impl Fn(T) -> Action,
    ) -> Item {
        let place = all.iter().position(|one| *one == now).unwrap_or(0);
        let step = |by: usize| choose(all[(place + by) % all.len()]);
        Item {
            value: Value::Choice(name.to_owned()),
            backward: Some(step(all.len() - 1)),
            ..Item::new(None, label, step(1))
        }
    }
}

#[derive(Clone, Debug)]
pub struct Page {
    pub screen: Screen,
    pub title: String,
    pub rows: Vec<Row>,
    /// The row of the item that Enter chooses.
    pub focus: Option<usize>,
    pub scroll: Scroll,
}

impl Page {
    pub(crate) fn build(
        screen: Screen,
        table: &mut Table,
        view: &View,
        words: Words,
        face: Face,
    ) -> Page {
        let (title, rows) = match &screen {
            Screen::Menu => (
                words.pick("Menu", "Меню"),
                menu::rows(view, &table.unfinished(), words),
            ),
            Screen::Help => (
                words.pick("Help and rules", "Справка и правила"),
                help::rows(view.rules(), words, face),
            ),
            Screen::Settings => (
                words.pick("Settings", "Настройки"),
                settings::rows(table.settings(), words, face),
            ),
            Screen::Statistics(rules) => (
                words.pick("Statistics", "Статистика"),
                records::statistics(&table.history(), *rules, words),
            ),
            Screen::History(skipped) => (
                words.pick("History", "История"),
                records::history(&table.history(), *skipped, words),
            ),
            Screen::Deal(form) => (
                words.pick("Deal by id", "Расклад по номеру"),
                deal::rows(form, words),
            ),
        };
        let mut page = Page {
            screen,
            title: title.to_owned(),
            rows,
            focus: None,
            scroll: Scroll::default(),
        };
        let items = page.items();
        page.focus = match page.screen {
            Screen::Menu => RuleSet::ALL
                .iter()
                .position(|rules| *rules == view.rules())
                .and_then(|place| items.get(place)),
            Screen::Deal(_) => items.last(),
            _ => items.first(),
        }
        .copied();
        page
    }

    pub(crate) fn item(&self, row: usize) -> Option<&Item> {
        if let Row::Item(item) = self.rows.get(row)? {
            Some(item)
        } else {
            None
        }
    }

    /// The rows that are items.
    pub(crate) fn items(&self) -> Vec<usize> {
        (0..self.rows.len())
            .filter(|row| self.item(*row).is_some())
            .collect()
    }

    /// Moves the focus by `steps` items, or scrolls by as many lines where there is nothing to choose between.
    /// A single step goes round the ends.
    pub(crate) fn step(&mut self, steps: isize) {
        let items = self.items();
        let Some(place) = items
            .iter()
            .position(|row| Some(*row) == self.focus)
            .filter(|_| items.len() > 1)
        else {
            return self.scroll.by(steps as f32, 0.0);
        };
        let (next, count) = (place as isize + steps, items.len() as isize);
        let next = if steps.abs() == 1 {
            next.rem_euclid(count)
        } else {
            next.clamp(0, count - 1)
        };
        self.focus = Some(items[next as usize]);
        self.scroll.follow_focus();
        if next == 0 {
            self.scroll = Scroll::default();
        }
    }
}
