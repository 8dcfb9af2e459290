//! A screen's cells, on which drawing cannot go over the edge.

use std::ops::Range;

use carpet_ui::action::Action;
use carpet_ui::frame::Extent;
use carpet_ui::input::Target;
use carpet_ui::text::plain_mark;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::hotspots::Hotspots;
use super::measure::width;

pub struct Canvas {
    buffer: Buffer,
    /// For each cell, whether a text starts in it. The terminal is told the exact column of each
    /// text, so that one which comes out wider than was thought moves no other.
    starts: Vec<bool>,
    pub hotspots: Hotspots,
    /// The measures of the page, if one was drawn.
    pub extent: Option<Extent>,
    /// How many pages the notice takes in its room.
    pub notice_pages: usize,
}

impl Canvas {
    pub fn new(size: Size) -> Canvas {
        let buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        Canvas {
            starts: vec![false; buffer.content.len()],
            buffer,
            hotspots: Hotspots::default(),
            extent: None,
            notice_pages: 1,
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// A row's cells, and whether a text starts in each.
    pub fn row(&self, y: u16) -> (&[Cell], &[bool]) {
        let columns = usize::from(self.area().width);
        let row = usize::from(y) * columns..(usize::from(y) + 1) * columns;
        (&self.buffer.content[row.clone()], &self.starts[row])
    }

    /// Writes text, and gives the column after it.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if !self.area().contains(Position::new(x, y)) {
            return x;
        }
        let (end, _) = self.buffer.set_stringn(x, y, text, usize::MAX, style);
        let first = self.buffer.index_of(x, y);
        let written = &mut self.starts[first..first + usize::from(end - x)];
        for (column, starts) in written.iter_mut().enumerate() {
            *starts = column == 0;
        }
        end
    }

    /// Writes text in the middle of the first row of `area`, or just left of the middle.
    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        let margin = area.width.saturating_sub(width(text)) / 2;
        self.text(area.x + margin, area.y, text, style);
    }

    pub fn glyph(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        self.text(x, y, glyph.encode_utf8(&mut [0; 4]), style);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        let area = area.intersection(self.area());
        for y in (area.top()..area.bottom()).filter(|_| area.width > 0) {
            let first = self.buffer.index_of(area.x, y);
            let row = first..first + usize::from(area.width);
            self.buffer.content[row.clone()].fill(blank.clone());
            self.starts[row].fill(false);
        }
    }

    /// Copies rows of another canvas, whose presses it does not take, to start at a position.
    pub fn copy_rows(&mut self, other: &Canvas, rows: Range<u16>, to: Position) {
        for (row, y) in rows.zip(to.y..) {
            let (cells, starts) = other.row(row);
            let first = self.buffer.index_of(to.x, y);
            self.buffer.content[first..first + cells.len()].clone_from_slice(cells);
            self.starts[first..first + cells.len()].copy_from_slice(starts);
        }
    }

    /// Makes a click on `area` ask for an action.
    pub fn on_click(&mut self, area: Rect, action: &Action) {
        self.hotspots.add(area, Target::Action(action.clone()));
    }

    /// Turns all punctuation into ASCII.
    pub fn make_marks_plain(&mut self) {
        for cell in &mut self.buffer.content {
            if let Some(mark) = cell.symbol().chars().find(|mark| !mark.is_ascii()) {
                cell.set_char(plain_mark(mark));
            }
        }
    }
}

/// One row of an area, counted from its top.
pub fn row_of(area: Rect, row: u16) -> Rect {
    Rect::new(area.x, area.y + row, area.width, 1)
}

pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect::new(area.x, area.y, area.width, rows.min(area.height));
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect::new(area.x, area.bottom(), area.width, height)
}
