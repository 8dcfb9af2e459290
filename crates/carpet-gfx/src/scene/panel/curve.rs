//! The chance to win through an analysed game. A press on it goes to that move.

use carpet_ui::action::Action;
use carpet_ui::frame::{Curve, CurveMark, Voice};
use carpet_ui::input::Target;
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::{Art, Icon};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, RADIUS, TIGHT, around, inset, square};
use crate::scene::palette::{
    AMBER, CORAL, FLOOR, LILAC, MINT, PANEL, QUIET, RULED, TEXT, of_voice,
};
use crate::scene::sheet::{Sheet, TINY};

const THICKNESS: f32 = 2.0;
/// The room around the curve, for the marks on its highest and lowest points.
const PADDING: f32 = 7.0;
const MARK: f32 = 11.0;
const DOT: f32 = 7.0;

pub fn draw(sheet: &mut Sheet, curve: &Curve, area: Rect) {
    sheet.plate(area, RADIUS, PANEL);
    let plot = inset(area, Vec2::splat(PADDING));
    let even_chance = around(plot.center(), vec2(plot.w, HAIR));
    sheet.fill(even_chance, tint(TEXT, RULED / 2.0));

    let step = plot.w / (curve.points.len().max(2) - 1) as f32;
    let depths = (curve.points.iter()).map(|point| PADDING + (1.0 - point.chance) * plot.h);
    let points: Vec<Vec2> = (depths.clone().enumerate())
        .map(|(number, depth)| vec2(plot.x + number as f32 * step, area.y + depth))
        .collect();
    let size = sheet.pixel_size(vec2(plot.w, area.h - PADDING + THICKNESS));
    let depths = depths.map(|depth| sheet.pixels(depth));
    let art = Art::Curve(size, depths.collect(), sheet.pixels(THICKNESS));
    sheet.put(art, vec2(plot.x, area.y), of_voice(Voice::Coach));

    for (number, point) in points.iter().enumerate() {
        let upright = |width: f32| around(vec2(point.x, area.center().y), vec2(width, area.h));
        // Each strip reaches to the right end, and the next one takes the rest from it.
        let left = if number == 0 {
            area.x
        } else {
            point.x - step / 2.0
        };
        let strip = Rect::new(left, area.y, area.right() - left, area.h);
        let hover = sheet.hotspot(strip, Target::Action(Action::Seek(number)));
        if number == curve.current {
            sheet.fill(upright(THICKNESS), TEXT);
            sheet.icon(Icon::Dot, *point, DOT, TEXT);
        } else if hover.is_some_and(|hover| hover.at.x < point.x + step / 2.0) {
            sheet.fill(upright(HAIR), QUIET);
        }
    }
    for (point, at) in curve.points.iter().zip(points) {
        if let Some(kind) = point.mark {
            mark(sheet, kind, square(at, MARK));
        }
    }
}

/// Mistakes are round badges, and luck is a triangle that points its way.
fn mark(sheet: &mut Sheet, kind: CurveMark, area: Rect) {
    let (middle, side) = (area.center(), area.w);
    let (icon, colour) = match kind {
        CurveMark::Mistake => return sheet.badge(Icon::Cross, middle, side + 2.0 * HAIR, CORAL),
        CurveMark::Slip => return sheet.badge(Icon::Exclamation, middle, side, AMBER),
        CurveMark::GoodLuck => (Icon::Rise, MINT),
        CurveMark::BadLuck => (Icon::Fall, LILAC),
    };
    sheet.icon(icon, middle, side + TIGHT, FLOOR);
    sheet.icon(icon, middle, side, colour);
}

/// Says what the marks mean, and gives the height that this takes.
pub fn legend(sheet: &mut Sheet, curve: &Curve, area: Rect) -> f32 {
    sheet.legend(&curve.legend, sheet.zoom.of(TINY), area, mark)
}
