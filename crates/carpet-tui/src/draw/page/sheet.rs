//! A page laid out at its full length, of which the screen shows a part.

use std::ops::Range;

use carpet_ui::action::Action;
use carpet_ui::frame::Extent;
use carpet_ui::weave::Weave;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::draw::canvas::Canvas;
use crate::draw::carpet;
use crate::draw::look::Look;
use crate::draw::measure::{width, wrapped};

enum Piece<'a> {
    Text(String, Style),
    Fill(Style),
    Carpet(Weave),
    Picture(Box<Canvas>),
    Click(&'a Action),
}

/// Rows are written one under another. A place on the sheet is given from the top of the row that
/// is being written.
pub struct Sheet<'a> {
    pub look: &'a Look,
    pub width: u16,
    /// The lines of the finished rows.
    pub height: usize,
    /// Its measures, as far as the rows tell them. A row's place is its line, or that of its value.
    pub extent: Extent,
    /// Whether any item has a key, so that all of them leave room for one.
    pub has_keys: bool,
    /// Each with the top of its row. The later ones lie on top.
    pieces: Vec<(usize, Rect, Piece<'a>)>,
}

impl<'a> Sheet<'a> {
    pub fn new(look: &'a Look, width: u16) -> Sheet<'a> {
        Sheet {
            look,
            width,
            height: 0,
            extent: Extent::default(),
            has_keys: false,
            pieces: Vec::new(),
        }
    }

    /// Finishes a row of so many lines.
    pub fn advance(&mut self, lines: u16) {
        self.height += usize::from(lines);
    }

    /// Notes that the focus lies in the rows of `area`.
    pub fn focus_on(&mut self, area: Rect) {
        let top = (self.height + usize::from(area.y)) as f32;
        self.extent.focus = Some(top..top + f32::from(area.height));
    }

    /// Writes text, and gives its place.
    pub fn text(&mut self, x: u16, y: u16, text: impl Into<String>, style: Style) -> Rect {
        let text = text.into();
        let area = Rect::new(x, y, width(&text), 1);
        self.pieces
            .push((self.height, area, Piece::Text(text, style)));
        area
    }

    /// Writes text that ends before column `right`.
    pub fn before(&mut self, right: u16, y: u16, text: &str, style: Style) -> Rect {
        self.text(right.saturating_sub(width(text)), y, text, style)
    }

    /// Writes text in as many lines as it needs between two columns, and says how many.
    pub fn paragraph(&mut self, columns: Range<u16>, y: u16, text: &str, style: Style) -> u16 {
        let lines = wrapped(text, columns.len() as u16);
        for (line, y) in lines.iter().zip(y..) {
            self.text(columns.start, y, line, style);
        }
        lines.len() as u16
    }

    /// Makes a finished row of a text, from margin to margin.
    pub fn prose(&mut self, text: &str, style: Style) {
        let lines = self.paragraph(1..self.width - 1, 0, text, style);
        self.advance(lines);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.pieces.push((self.height, area, Piece::Fill(style)));
    }

    pub fn carpet(&mut self, area: Rect, weave: Weave) {
        self.pieces.push((self.height, area, Piece::Carpet(weave)));
    }

    /// Makes a finished row of a picture, in the middle of the sheet.
    pub fn picture(&mut self, picture: Canvas) {
        let mut area = picture.area();
        area.x = (self.width - area.width) / 2;
        self.pieces
            .push((self.height, area, Piece::Picture(Box::new(picture))));
        self.advance(area.height);
    }

    pub fn on_click(&mut self, area: Rect, action: &'a Action) {
        self.pieces.push((self.height, area, Piece::Click(action)));
    }

    /// Draws into `view` the lines from `offset` on.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect, offset: usize) {
        for (row, area, piece) in &self.pieces {
            let top = row + usize::from(area.y);
            let first = top.max(offset);
            let end = (top + usize::from(area.height)).min(offset + usize::from(view.height));
            if first >= end {
                continue;
            }
            let corner = Position::new(view.x + area.x, view.y + (first - offset) as u16);
            let moved = Rect::from((corner, area.as_size()));
            let seen = Rect::new(moved.x, moved.y, area.width, (end - first) as u16);
            let rows = (first - top) as u16..(end - top) as u16;
            match piece {
                Piece::Text(text, style) => drop(canvas.text(seen.x, seen.y, text, *style)),
                Piece::Fill(style) => canvas.fill(seen, *style),
                Piece::Click(action) => canvas.on_click(seen, action),
                Piece::Carpet(weave) => carpet::rows(canvas, self.look, *weave, moved, rows),
                Piece::Picture(picture) => canvas.copy_rows(picture, rows, corner),
            }
        }
    }
}
