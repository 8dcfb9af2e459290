//! The answer to the last action on a page. It lies over the page's foot, so that no row moves.

use carpet_ui::frame::Line;
use macroquad::math::{Rect, Vec2, vec2};

use crate::scene::geometry::{GAP, HAIR, MARGIN, RADIUS, below, cut_bottom, inset};
use crate::scene::palette::{FLOOR, of_tone};
use crate::scene::sheet::{BODY, Sheet, Stroke, Zoom};

/// The most that it covers of the page's height.
const SHARE: f32 = 0.45;
const PADDING: Vec2 = vec2(MARGIN, GAP);

/// Draws it at the foot of `view`, and gives its height. The view could be as high as `tallest`.
pub fn draw(sheet: &mut Sheet, lines: &[Line], mut view: Rect, tallest: f32) -> f32 {
    let Some(first) = lines.first() else {
        return 0.0;
    };
    let width = view.w - 2.0 * PADDING.x;
    let height_at = |zoom: Zoom| -> f32 {
        let height = |line: &Line| zoom.of(BODY).height(&line.text, width);
        lines.iter().map(height).sum()
    };
    let most = tallest * SHARE;
    let zoom = sheet.zoom.fitting(|zoom| height_at(zoom) <= most);
    let height = height_at(zoom) + 2.0 * PADDING.y;
    let plate = cut_bottom(&mut view, height);
    sheet.plate(plate, RADIUS, FLOOR);
    sheet.ring(plate, RADIUS, Stroke::solid(HAIR, of_tone(first.tone)));
    let mut rest = inset(plate, PADDING);
    for line in lines {
        rest = below(rest, sheet.line(line, zoom.of(BODY), rest));
    }
    height
}
