//! What a page is made of, and which parts of it take the focus.

use crate::action::{Action, Screen};
use crate::frame::{Item, Row, Tone, Value};
use crate::text::{Words, say};

/// A page as it is built. Each item's `key` is still the key's name, and none has the focus.
pub struct Content {
    pub title: String,
    pub rows: Vec<Row>,
    /// Which of the controls has the focus. A page for reading has none, and its arrows scroll.
    pub focus: Option<usize>,
    /// Keys that lead further than the page shows.
    pub shortcuts: Vec<(char, Action)>,
}

impl Content {
    /// A page with the focus on its first control.
    pub(super) fn new(title: String, mut rows: Vec<Row>) -> Content {
        let focus = (!controls(&mut rows).is_empty()).then_some(0);
        Content {
            title,
            rows,
            focus,
            shortcuts: Vec::new(),
        }
    }

    pub(super) fn focused_on(mut self, action: &Action) -> Content {
        let found = controls(&mut self.rows)
            .iter()
            .position(|control| control.action == action);
        self.focus = found.or(self.focus);
        self
    }
}

/// How a control lies among its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Column,
    /// Links or tiles, in as many columns as the front end chose.
    Grid,
    /// The stops of a map, which follow each other whichever arrow is pressed.
    Way,
    Week,
}

/// Something on a page that can have the focus.
pub struct Control<'a> {
    pub action: &'a Action,
    /// What the left and the right arrow do.
    pub sides: Option<[&'a Action; 2]>,
    pub key: Option<&'a mut Option<String>>,
    pub is_focused: &'a mut bool,
    pub group: Group,
}

impl<'a> Control<'a> {
    fn plain(action: &'a Action, is_focused: &'a mut bool, group: Group) -> Control<'a> {
        Control {
            action,
            sides: None,
            key: None,
            is_focused,
            group,
        }
    }

    fn of_item(item: &'a mut Item, group: Group) -> Control<'a> {
        let sides = match &item.value {
            Value::Choice { previous, next, .. } => Some([previous, next]),
            Value::Switch(..) => Some([&item.action; 2]),
            Value::None | Value::Note(_) => None,
        };
        Control {
            sides,
            key: Some(&mut item.key),
            ..Control::plain(&item.action, &mut item.is_focused, group)
        }
    }
}

/// The controls of a page, in reading order.
pub fn controls(rows: &mut [Row]) -> Vec<Control<'_>> {
    let mut controls: Vec<Control> = Vec::new();
    for row in rows {
        match row {
            Row::Item(item) => controls.push(Control::of_item(item, Group::Column)),
            Row::Links(items) => {
                // A single link has the whole width.
                let group = if items.len() > 1 {
                    Group::Grid
                } else {
                    Group::Column
                };
                controls.extend(items.iter_mut().map(|item| Control::of_item(item, group)));
            }
            Row::Tiles(tiles) => {
                for tile in tiles {
                    controls.push(Control::plain(
                        &tile.action,
                        &mut tile.is_focused,
                        Group::Grid,
                    ));
                }
            }
            Row::Map(_, stops) => {
                for stop in stops {
                    controls.push(Control::plain(
                        &stop.action,
                        &mut stop.is_focused,
                        Group::Way,
                    ));
                }
            }
            Row::Calendar(calendar) => {
                for day in &mut calendar.days {
                    if let Some(action) = &day.action {
                        controls.push(Control::plain(action, &mut day.is_focused, Group::Week));
                    }
                }
            }
            _ => {}
        }
    }
    controls
}

pub(super) fn item(key: Option<char>, label: String, action: Action) -> Item {
    Item {
        key: key.map(String::from),
        label,
        detail: None,
        value: Value::None,
        swatch: None,
        is_main: false,
        action,
        is_focused: false,
    }
}

/// An item that opens a page.
pub(super) fn link(key: char, label: String, screen: Screen) -> Item {
    item(Some(key), label, Action::Open(screen))
}

/// An item as a row of its own.
pub(super) fn row(key: Option<char>, label: String, action: Action) -> Row {
    Row::Item(item(key, label, action))
}

/// A value that goes round `all`, and stands at `now`.
pub(super) fn choice<T: Copy + PartialEq>(
    all: &[T],
    now: T,
    name: String,
    choose: impl Fn(T) -> Action,
) -> Value {
    let place = all.iter().position(|one| *one == now).unwrap_or(0);
    let turned = |steps: usize| choose(all[(place + steps) % all.len()]);
    Value::Choice {
        name,
        previous: turned(all.len() - 1),
        next: turned(1),
    }
}

/// An item that is all about its choice: choosing it takes the next.
pub(super) fn chooser(label: String, value: Value) -> Item {
    let action = match &value {
        Value::Choice { next, .. } => next.clone(),
        _ => Action::Back,
    };
    Item {
        value,
        ..item(None, label, action)
    }
}

/// A count, with its share of the whole if that is not zero.
pub(super) fn with_share(count: usize, whole: usize, words: Words) -> String {
    match (count * 100 + whole / 2).checked_div(whole) {
        Some(percent) => say!(words, "stats-won-share", won = count, percent),
        None => count.to_string(),
    }
}

pub(super) fn text(sentence: String) -> Row {
    Row::Text(Tone::Plain.line(sentence))
}

pub(super) fn small_print(sentence: String) -> Row {
    Row::Text(Tone::Quiet.line(sentence))
}
