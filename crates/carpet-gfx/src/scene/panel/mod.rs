//! What stands beside the carpet.

mod curve;
mod heading;
mod notice;
mod toolbar;

use carpet_ui::frame::Frame;

use super::layout::{Layout, Shape};
use super::sheet::Sheet;

pub fn draw(sheet: &mut Sheet, frame: &Frame, layout: &Layout) {
    let (panel, parts) = (&frame.panel, &layout.parts);
    match layout.shape {
        Shape::Side => heading::stacked(sheet, panel, parts.heading),
        Shape::Wide | Shape::Tall => heading::in_band(sheet, panel, parts.heading),
    }
    match &panel.curve {
        Some(curve) => curve::draw(sheet, curve, parts.chart),
        None => heading::progress(sheet, &frame.board, parts.chart),
    }
    notice::draw(sheet, panel, parts.notice, layout.shape);
    for (button, area) in panel.notice.buttons.iter().zip(&parts.buttons) {
        sheet.button(button, *area);
    }
    toolbar::draw(sheet, panel, parts.toolbar);
}
