//! All that is on the screen, as plain data. A front end draws a frame, and decides nothing.
//!
//! Every text is in the player's language already. A `key` is the name on a key's cap, and is
//! absent while keys are not shown.

mod board;
mod page;
mod panel;

use carpet_core::Theme;

pub use board::{Arrow, Board, Drag, Mark, Point, Prize, Spot, Voice};
pub use page::{
    Bar, Calendar, CalendarDay, Extent, Graph, Item, Page, Row, Scroll, Stop, Tile, Value,
};
pub use panel::{Button, Curve, CurveMark, CurvePoint, Figure, Line, Notice, Panel, Tone};

use crate::text::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub style: Style,
    /// The program's name, for the window's title.
    pub title: String,
    pub board: Board,
    pub panel: Panel,
    /// The page that lies over the table.
    pub page: Option<Page>,
    /// What a terminal says when it is too small.
    pub too_small: String,
}

/// The player's choices about the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// For the names of cards and ranks.
    pub words: Words,
    pub theme: Theme,
    pub four_colours: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// The size of text in a window or a browser, from 100 to 200 percent.
    pub text_percent: u8,
}
