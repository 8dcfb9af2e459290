//! The answer to the last action on a page. It lies over the page's foot, so that no row moves.

use carpet_ui::frame::Line;
use macroquad::math::{Rect, Vec2, vec2};

use crate::scene::geometry::{GAP, HAIR, MARGIN, RADIUS, below, cut_bottom, inset};
use crate::scene::palette::{FLOOR, of_tone};
use crate::scene::sheet::{Align, BODY, Sheet, Stroke, Type, Zoom};

/// The most that it covers of the page's height.
const SHARE: f32 = 0.45;
const PADDING: Vec2 = vec2(MARGIN, GAP);

pub struct Said {
    kind: Type,
    pub height: f32,
}

impl Said {
    pub fn new(lines: &[Line], page: Vec2, zoom: Zoom) -> Said {
        let height_at = |zoom: Zoom| -> f32 {
            let width = page.x - 2.0 * PADDING.x;
            lines
                .iter()
                .map(|line| zoom.of(BODY).height(&line.text, width))
                .sum()
        };
        let zoom = zoom.fitting(|zoom| height_at(zoom) <= page.y * SHARE);
        let padding = if lines.is_empty() {
            0.0
        } else {
            2.0 * PADDING.y
        };
        Said {
            kind: zoom.of(BODY),
            height: height_at(zoom) + padding,
        }
    }

    pub fn draw(&self, sheet: &mut Sheet, lines: &[Line], mut view: Rect) {
        let Some(first) = lines.first() else {
            return;
        };
        let plate = cut_bottom(&mut view, self.height);
        sheet.plate(plate, RADIUS, FLOOR);
        sheet.ring(plate, RADIUS, Stroke::solid(HAIR, of_tone(first.tone)));
        let mut rest = inset(plate, PADDING);
        for Line { tone, text } in lines {
            rest = below(
                rest,
                sheet.paragraph(text, self.kind, rest, Align::Left, of_tone(*tone)),
            );
        }
    }
}
