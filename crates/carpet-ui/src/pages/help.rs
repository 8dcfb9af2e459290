//! The help page. Its keys come from the key map.

use carpet_core::knot::Principle;
use carpet_core::{Keyboard, Place, RuleSet, Table};

use super::content::{Content, row, small_print, text};
use super::knots::{ideas, picture};
use crate::action::{Action, Screen};
use crate::device::Device;
use crate::frame::Row;
use crate::input::keyboard::Caps;
use crate::input::keys::{HIDE_LESSON, TABLE_TOOLS, cell_key, tool_cap};
use crate::text::{Section, Words, say};

pub fn page(table: &Table, words: Words, device: &Device) -> Content {
    let view = table.view();
    let rules = view.rules();
    let pointing = if device.is_touch() {
        say!(words, "help-touch")
    } else {
        say!(words, "help-mouse")
    };
    let mut rows: Vec<Row> = Vec::new();
    if view.knot().is_some() {
        rows.extend(section(words.knot_section()));
    }
    rows.extend(section(words.rules_section(rules)));
    rows.extend(section(Section {
        heading: say!(words, "help-moving"),
        paragraphs: vec![pointing],
    }));
    let again = say!(words, "lessons-again");
    rows.extend([row(Some(HIDE_LESSON), again, Action::ShowLessons), Row::Gap]);
    rows.extend(match rules.building() {
        Some(_) if view.knot().is_some() => ideas(words),
        Some(_) => principles(words.skill_section(rules), words),
        None => section(words.skill_section(rules)),
    });
    if !device.is_touch() {
        rows.extend(keys(rules, table.settings().keyboard, words, device));
    }
    rows.extend(section(words.background_section()));
    rows.pop();
    Content {
        focus: None,
        ..Content::new(say!(words, "tip-help"), rows)
    }
}

fn section(section: Section) -> Vec<Row> {
    let mut rows = vec![Row::Heading(section.heading)];
    for paragraph in section.paragraphs {
        rows.extend([text(paragraph), Row::Gap]);
    }
    rows
}

/// The section on skill, with a picture after each principle, and the way to the course.
fn principles(skill: Section, words: Words) -> Vec<Row> {
    let mut rows = vec![Row::Heading(skill.heading)];
    for (place, paragraph) in skill.paragraphs.into_iter().enumerate() {
        rows.push(text(paragraph));
        if let Some(&principle) = Principle::ALL.get(place) {
            rows.push(Row::Picture(picture(&principle.example(), words)));
            rows.push(small_print(words.principle_caption(principle)));
        }
        rows.push(Row::Gap);
    }
    let course = Action::Open(Screen::Course);
    rows.extend([row(Some('c'), say!(words, "help-course"), course), Row::Gap]);
    rows
}

fn keys(rules: RuleSet, keyboard: Keyboard, words: Words, device: &Device) -> Vec<Row> {
    let (grid, caps) = (rules.grid(), Caps(Some(keyboard)));
    let cells: Vec<String> = grid
        .cells()
        .filter_map(|cell| caps.of(cell_key(grid, Place::Cell(cell))?))
        .collect();
    let cell = match rules.building() {
        Some(_) => say!(words, "keys-cell-building"),
        None => say!(words, "keys-cell"),
    };
    let mut keys = vec![(format!("{}…{}", cells[0], cells[cells.len() - 1]), cell)];
    if rules.has_waste() {
        keys.push((say!(words, "key-space"), say!(words, "keys-space-waste")));
        keys.push(("Tab".to_owned(), say!(words, "keys-tab")));
    } else {
        keys.push((say!(words, "key-space"), say!(words, "keys-space")));
    }
    keys.push(("Enter".to_owned(), say!(words, "keys-enter")));
    for (_, tool) in TABLE_TOOLS
        .into_iter()
        .filter(|(_, tool)| device.has(*tool))
    {
        keys.extend(tool_cap(tool, caps, words).map(|cap| (cap, words.tip(tool))));
    }
    keys.push(("Esc".to_owned(), say!(words, "keys-escape")));
    if !device.is_browser() {
        keys.push(("Ctrl+Q".to_owned(), say!(words, "keys-quit")));
    }
    let mut rows = vec![Row::Heading(say!(words, "help-keys"))];
    rows.extend(keys.into_iter().map(|(cap, does)| Row::Keys(cap, does)));
    rows.push(Row::Gap);
    rows
}
