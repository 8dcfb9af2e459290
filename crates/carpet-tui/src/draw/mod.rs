//! Draws the game into a buffer of cells. It knows nothing of the real terminal.

mod canvas;
mod card;
mod carpet;
mod layout;
mod look;
mod page;
mod panel;
mod table;
#[cfg(test)]
mod tests;

use carpet_ui::legacy::app::App;
use carpet_ui::legacy::text::{Label, plain_mark};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

pub use canvas::Hotspots;
pub use look::{Depth, Flourish, Look};
pub use page::bar_glyph;

use canvas::{Canvas, wrapped};
use layout::Layout;

pub fn screen(buffer: &mut Buffer, app: &App, look: &Look) -> Hotspots {
    let area = buffer.area;
    let mut canvas = Canvas {
        buffer,
        hotspots: Hotspots::default(),
    };
    if let Some(layout) = Layout::new(area, app.view().rules().grid()) {
        carpet::border(&mut canvas, look);
        if let Some(page) = app.page() {
            page::draw(&mut canvas, app, look, page);
        } else {
            table::draw(&mut canvas, app, look, &layout);
            panel::draw(&mut canvas, app, look, &layout);
        }
    } else {
        for (line, y) in wrapped(app.words().label(Label::MoreRoom), area.width)
            .iter()
            .zip(0..)
        {
            canvas.text(0, y, line, Style::reset());
        }
    }
    for cell in canvas.buffer.content.iter_mut().filter(|_| look.is_ascii) {
        if let Some(mark) = cell.symbol().chars().next() {
            cell.set_char(plain_mark(mark));
        }
    }
    canvas.hotspots
}
