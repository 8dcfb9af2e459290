//! A page: the menu, and all that it leads to.

use std::ops::Range;

use carpet_core::{Day, Month, Part};

use super::{Board, Button, Figure, Line};
use crate::action::Action;
use crate::weave::Weave;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub title: String,
    pub rows: Vec<Row>,
    /// The answer to the last action. It must move no row.
    pub said: Vec<Line>,
    pub back: Button,
    /// What a terminal shows in its bottom border before `back`: how to choose or to scroll.
    pub main_key: Button,
    pub scroll: Scroll,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a page has few rows")]
pub enum Row {
    Gap,
    Heading(String),
    /// `Tone::Quiet` is small print.
    Text(Line),
    Figure(Figure),
    /// Keys, and what they do.
    Keys(String, String),
    /// Columns with their headings in the first line. The first column names a line; the others
    /// hold figures.
    Table(Vec<Vec<String>>),
    /// Up to twenty bars.
    Chart(Vec<Bar>),
    Graph(Graph),
    /// Text that is being typed.
    Field(String),
    /// A keypad: buttons that take no focus, have no key and are always ready.
    Buttons(Vec<Button>),
    Item(Item),
    /// Short items with only a key and a label, side by side in two or three columns.
    Links(Vec<Item>),
    /// A stage of a course: its name, and its stops side by side.
    Map(String, Vec<Stop>),
    /// Small carpets, in as many columns as fit.
    Tiles(Vec<Tile>),
    /// One carpet, as large as leaves the other rows in view.
    Carpet(Weave),
    Calendar(Calendar),
    /// A small table to look at: its grid, its shown card and its arrows.
    Picture(Board),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bar {
    /// A bar of this share of the full height.
    Height(f32),
    /// A cross, for a loss.
    Cross,
}

/// A figure's curve over time. Its heights are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The oldest first.
    pub points: Vec<f32>,
    /// Heights to compare it with, and their names.
    pub landmarks: Vec<(f32, String)>,
    /// The figure as it is now.
    pub latest: String,
    /// The curve in a sentence, for a screen reader.
    pub spoken: String,
}

/// A place on the map of a course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Its number.
    pub label: String,
    /// Its name and whether it is done, for a screen reader.
    pub spoken: String,
    pub is_done: bool,
    pub action: Action,
    pub is_focused: bool,
}

/// A row that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub key: Option<String>,
    pub label: String,
    pub detail: Option<String>,
    pub value: Value,
    /// A small carpet at its start. A terminal may leave it out.
    pub swatch: Option<Weave>,
    /// Whether it is among the few things that its page is for. So is any item with a swatch.
    pub is_main: bool,
    pub action: Action,
    pub is_focused: bool,
}

/// What stands at the end of an item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    None,
    Note(String),
    /// Whether it is on, and the word for that.
    Switch(bool, String),
    /// One of several. An arrow on each side can be pressed, and the name itself does `next`.
    Choice {
        name: String,
        previous: Action,
        next: Action,
    },
}

/// A carpet of the gallery.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub weave: Weave,
    /// The game's short name, or the month's.
    pub label: String,
    /// Its date, or how much of the month is woven.
    pub detail: String,
    pub action: Action,
    pub is_focused: bool,
}

/// A month's carpet on its loom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub month: Month,
    /// The day that the page is about, or whose part has just been woven.
    pub chosen: Day,
    /// From Monday, two letters each.
    pub weekdays: Vec<String>,
    pub days: Vec<CalendarDay>,
    /// What tells one kind of part from another.
    pub legend: Vec<(Part, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub day: Day,
    /// Its date and its part, for a screen reader.
    pub spoken: String,
    pub is_today: bool,
    /// None for a day that has not come, and on a loom that is only looked at.
    pub action: Option<Action>,
    pub is_focused: bool,
}

/// A page's measures, in a front end's own unit. It tells them after drawing, as `Input::Measured`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extent {
    pub whole: f32,
    pub visible: f32,
    pub line: f32,
    /// Where the focused item, tile or day lies.
    pub focus: Option<Range<f32>>,
    /// Where each row lies. For an item, that is where its arrows or its switch are.
    pub rows: Vec<f32>,
    /// How many tiles stand side by side, if there are any.
    pub tile_columns: usize,
}

/// How far a page is scrolled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    /// The distance from the top of the page to the top of the view that was last asked for.
    pub(crate) wanted: f32,
    /// Whether the wheel or a finger has taken the view away from the focus.
    pub(crate) has_left_focus: bool,
    /// The row whose value was just changed, and how far down the view it was. It stays there, even
    /// if the page must slide past an end for that.
    pub(crate) held: Option<(usize, f32)>,
}

impl Scroll {
    /// The distance from the top of the page to the top of the view.
    pub fn offset(self, extent: &Extent) -> f32 {
        if let Some((row, depth)) = self.held
            && let Some(place) = extent.rows.get(row)
        {
            return place - depth;
        }
        let mut offset = self.wanted;
        if let Some(focus) = &extent.focus
            && !self.has_left_focus
        {
            offset = offset.max(focus.end - extent.visible).min(focus.start);
        }
        offset.min(extent.whole - extent.visible).max(0.0)
    }
}
