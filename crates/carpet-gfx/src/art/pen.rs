//! Drawing with paths, in the units of a design.

use carpet_ui::weave::Rgb;
use macroquad::math::{Vec2, vec2};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub const WHITE: Rgb = [255, 255, 255];

/// A drawing that is kept as SVG path data.
pub fn path(data: &str) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => {
                builder.cubic_to(
                    x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32,
                );
            }
            SimplePathSegment::ClosePath => builder.close(),
        }
    }
    builder.finish()
}

pub fn circle(x: f32, y: f32, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub fn polygon(corners: impl IntoIterator<Item = (f32, f32)>) -> Option<Path> {
    let mut corners = corners.into_iter();
    let mut builder = PathBuilder::new();
    let (x, y) = corners.next()?;
    builder.move_to(x, y);
    for (x, y) in corners {
        builder.line_to(x, y);
    }
    builder.close();
    builder.finish()
}

pub fn lozenge(x: f32, y: f32, across: f32, down: f32) -> Option<Path> {
    polygon([
        (x, y - down),
        (x + across, y),
        (x, y + down),
        (x - across, y),
    ])
}

/// A rectangle with round corners, `inset` from the edges of one of this size.
pub fn rounded(width: f32, height: f32, radius: f32, inset: f32) -> Option<Path> {
    /// How far from the corner the handles of a quarter circle lie, for a radius of 1.
    const HANDLE: f32 = 0.4477;

    let (left, top, right, bottom) = (inset, inset, width - inset, height - inset);
    let radius = (radius.min(width / 2.0).min(height / 2.0) - inset).max(0.0);
    let handle = radius * HANDLE;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    // Each corner, with the way that the outline runs towards it.
    for (corner, way) in [
        (vec2(right, top), Vec2::X),
        (vec2(right, bottom), Vec2::Y),
        (vec2(left, bottom), Vec2::NEG_X),
        (vec2(left, top), Vec2::NEG_Y),
    ] {
        let [start, first] = [radius, handle].map(|length| corner - way * length);
        let [second, end] = [handle, radius].map(|length| corner + way.perp() * length);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
    path.finish()
}

pub struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    pub transform: Transform,
}

fn paint([red, green, blue]: Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * f32::from(u8::MAX)) as u8);
    paint
}

impl<'a> Pen<'a> {
    pub fn new(pixmap: &'a mut Pixmap, scale: f32) -> Pen<'a> {
        Pen {
            pixmap,
            transform: Transform::from_scale(scale, scale),
        }
    }

    /// The same pen, with `transform` applied to what it draws.
    pub fn with(&mut self, transform: Transform) -> Pen<'_> {
        Pen {
            pixmap: self.pixmap,
            transform: self.transform.pre_concat(transform),
        }
    }

    pub fn fill(&mut self, path: &Option<Path>, colour: Rgb) {
        self.wash(path, colour, 1.0);
    }

    /// Fills with a colour that lets some of the ground through.
    pub fn wash(&mut self, path: &Option<Path>, colour: Rgb, opacity: f32) {
        if let Some(path) = path {
            let paint = paint(colour, opacity);
            (self.pixmap).fill_path(path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, path: &Option<Path>, colour: Rgb, width: f32) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap
                .stroke_path(path, &paint(colour, 1.0), &stroke, self.transform, None);
        }
    }
}
