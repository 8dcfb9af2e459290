//! Drawing that cannot leave the screen, and that remembers what a click on each part does.

use carpet_ui::legacy::app::{Action, Button};
use carpet_ui::wrap::{shorten, wrap};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

/// What a click does where. It is noted while drawing, so the two cannot disagree.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub fn at(&self, position: Position) -> Option<&Action> {
        self.0
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|(_, action)| action)
    }
}

pub fn width(text: &str) -> u16 {
    Span::raw(text).width().min(u16::MAX.into()) as u16
}

pub fn wrapped(text: &str, room: u16) -> Vec<String> {
    wrap(text, room.into(), |text| width(text).into())
}

pub fn shortened(text: &str, room: u16) -> String {
    shorten(text, room.into(), |text| width(text).into())
}

pub fn button_width(button: &Button) -> u16 {
    width(&button.key) + 1 + width(&button.label)
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub hotspots: Hotspots,
}

impl Canvas<'_> {
    /// Writes text, and gives the column after it.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_stringn(x, y, text, usize::MAX, style).0
        } else {
            x
        }
    }

    /// Writes text in the middle of the first row of `area`.
    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(
            (area.x + area.width / 2 + area.width % 2).saturating_sub(width(text).div_ceil(2)),
            area.y,
            text,
            style,
        );
    }

    /// Writes text that ends before column `right`.
    pub fn before(&mut self, right: u16, y: u16, text: &str, style: Style) {
        self.text(right.saturating_sub(width(text)), y, text, style);
    }

    pub fn glyph(&mut self, position: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(position) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        area.intersection(self.buffer.area)
            .positions()
            .for_each(|position| self.glyph(position, ' ', style));
    }

    pub fn hotspot(&mut self, area: Rect, action: Action) {
        self.hotspots.0.push((area, action));
    }

    /// A key and its label, which can be clicked.
    pub fn button(&mut self, x: u16, y: u16, button: &Button, [key, label]: [Style; 2]) {
        let after_key = self.text(x, y, &button.key, key);
        self.text(after_key, y, &format!(" {}", button.label), label);
        self.hotspot(
            Rect::new(x, y, button_width(button), 1),
            button.action.clone(),
        );
    }
}
