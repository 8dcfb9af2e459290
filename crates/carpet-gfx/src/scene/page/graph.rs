//! A figure's curve over time, among its landmarks.

use carpet_ui::frame::Graph;
use carpet_ui::weave::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::{Art, Icon};
use crate::quad::tint;
use crate::scene::geometry::{GAP, HAIR, MARGIN, RADIUS, TIGHT, around, below, cut_right, inset};
use crate::scene::palette::{BLACK, CORAL, GOLD, MINT, SKY};
use crate::scene::sheet::{Align, SMALL, Sheet, TITLE, Type};

const HEIGHT: f32 = 112.0;
const LATEST: Type = Type::new(TITLE.font, 40.0);
const THICKNESS: f32 = 2.5;
const LAST_POINT: f32 = 14.0;
/// How much darker than the page its ground is.
const SHADE: f32 = 0.22;
/// The landmarks' colours in turn, and the opacity of their lines.
const LANDMARKS: [Rgb; 3] = [MINT, SKY, CORAL];
const LANDMARK: f32 = 0.6;

/// Gives the height that it takes.
pub fn draw(sheet: &mut Sheet, graph: &Graph, area: Rect) -> f32 {
    let area = Rect { h: HEIGHT, ..area };
    sheet.plate(area, RADIUS, tint(BLACK, SHADE));
    let mut plot = inset(area, Vec2::splat(MARGIN));
    let figure = cut_right(&mut plot, LATEST.width(&graph.latest) + 2.0 * GAP);
    sheet.label(&graph.latest, LATEST, figure, Align::Right, GOLD);

    let depth = |height: f32| (1.0 - height.clamp(0.0, 1.0)) * plot.h;
    let mut legend = Vec::new();
    for ((height, name), colour) in graph.landmarks.iter().zip(LANDMARKS.iter().cycle()) {
        let line = Rect::new(plot.x, plot.y + depth(*height), plot.w, HAIR);
        sheet.fill(line, tint(*colour, LANDMARK));
        legend.push((*colour, name.clone()));
    }
    let depths = (graph.points.iter()).map(|point| sheet.pixels(THICKNESS + depth(*point)));
    let size = sheet.pixel_size(plot.size() + vec2(0.0, 2.0 * THICKNESS));
    let curve = Art::Curve(size, depths.collect(), sheet.pixels(THICKNESS));
    if graph.points.len() > 1 {
        sheet.put(curve, plot.point() - vec2(0.0, THICKNESS), GOLD);
    }
    if let Some(last) = graph.points.last() {
        let point = vec2(plot.right(), plot.y + depth(*last));
        sheet.icon(Icon::Lozenge, point, LAST_POINT, GOLD);
    }

    let dash = |sheet: &mut Sheet, colour: Rgb, area: Rect| {
        sheet.fill(around(area.center(), vec2(area.w, 2.0 * HAIR)), colour);
    };
    let under = below(area, HEIGHT + TIGHT);
    HEIGHT + TIGHT + sheet.legend(&legend, sheet.zoom.of(SMALL), under, dash)
}
