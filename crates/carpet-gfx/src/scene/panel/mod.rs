//! What stands beside the carpet.

mod curve;
mod heading;
mod notice;
mod parts;
mod toolbar;

use carpet_ui::frame::Frame;

pub use parts::Parts;

use super::sheet::Sheet;

/// The notice is `scrolled` so far down.
pub fn draw(sheet: &mut Sheet, frame: &Frame, parts: &Parts, scrolled: f32) {
    let panel = &frame.panel;
    parts.titles.draw(sheet, panel);
    parts.figures.draw(sheet, &panel.figures);
    match &panel.curve {
        Some(curve) => {
            curve::draw(sheet, curve, parts.chart);
            if let Some(area) = parts.legend {
                curve::legend(sheet, curve, area);
            }
        }
        None => heading::progress(sheet, &frame.board, parts.chart),
    }
    notice::draw(sheet, panel, parts, scrolled);
    sheet.zoomed(parts.buttons.zoom, |sheet| {
        let mut areas = parts.buttons.areas.iter();
        for (aside, area) in panel.aside.iter().zip(&mut areas) {
            sheet.link(aside, *area);
        }
        for (button, area) in panel.notice.buttons.iter().zip(areas) {
            sheet.button(button, *area);
        }
    });
    parts.toolbar.draw(sheet, &panel.toolbar);
}
