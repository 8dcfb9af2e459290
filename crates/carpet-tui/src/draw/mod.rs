//! Draws a frame into cells. It knows nothing of the real terminal.

mod border;
mod buttons;
mod canvas;
mod carpet;
mod curve;
mod hotspots;
mod layout;
mod look;
mod loom;
mod measure;
mod page;
mod panel;
mod signs;
mod table;
#[cfg(test)]
mod tests;

use carpet_ui::frame::{Frame, Prize};
use ratatui::layout::Size;
use ratatui::style::Style;

pub use canvas::Canvas;
pub use hotspots::Hotspots;
pub use look::{Depth, Flourish, Look};
pub use measure::{widest, width};
pub use page::bar_glyph;

use layout::Layout;
use table::Table;

pub fn screen(frame: &Frame, look: &Look, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size);
    match (Layout::new(size, &frame.board), &frame.page) {
        (None, _) => {
            let mut area = canvas.area();
            panel::write(&mut canvas, &frame.too_small, Style::reset(), &mut area);
        }
        (Some(_), Some(page)) => page::draw(&mut canvas, look, page),
        (Some(layout), None) => {
            layout.border.draw(&mut canvas, look);
            let table = Table::new(look, &layout, &frame.board);
            let unseen = match &frame.board.prize {
                Prize::Part(month) if table.under_month(&mut canvas, month) => None,
                _ => table.draw(&mut canvas),
            };
            panel::draw(&mut canvas, table, &frame.panel, unseen);
            if let Some(drag) = &frame.board.drag {
                table.dragged(&mut canvas, drag);
            }
        }
    }
    if look.is_ascii {
        canvas.make_marks_plain();
    }
    canvas
}
