//! Turns a frame into a sheet: a list of things to draw, and of what can be pressed.
//!
//! All measures here are in units. A unit is a logical pixel, or somewhat more in a large window.

mod geometry;
mod layout;
mod loom;
mod motion;
mod page;
mod palette;
mod panel;
mod screen;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

use carpet_ui::frame::Frame;

pub use layout::Layout;
pub use motion::{Motion, Time};
pub use screen::Screen;
pub use sheet::{Hover, Overflow, Sheet};

/// All that one picture of the window is made from.
pub struct Scene<'a> {
    pub frame: &'a Frame,
    pub layout: &'a Layout,
    pub motion: &'a Motion,
    pub now: Time,
    pub hover: Option<Hover>,
    /// How far the notice is scrolled down.
    pub scrolled: f32,
}

impl Scene<'_> {
    pub fn sheet(&self) -> Sheet {
        let Scene { frame, layout, .. } = *self;
        let mut sheet = Sheet::new(layout.screen, frame.style);
        if frame.page.is_none() && frame.board.drag.is_none() {
            sheet.hover = self.hover;
        }
        table::draw(&mut sheet, &frame.board, layout, self.motion, self.now);
        panel::draw(&mut sheet, frame, &layout.parts, self.scrolled);
        if let Some(page) = &frame.page {
            sheet.hover = self.hover;
            sheet.overflow = None;
            page::draw(&mut sheet, page, frame.board.weave);
        }
        sheet.show_tip();
        sheet
    }
}
