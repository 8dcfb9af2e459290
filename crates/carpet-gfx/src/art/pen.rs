//! Drawing with paths, in the units of a design.

use carpet_ui::weave::Rgb;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub const WHITE: Rgb = [255, 255, 255];

/// A path from SVG path data.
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

pub fn lozenge(x: f32, y: f32, across: f32, down: f32) -> Option<Path> {
    path(&format!(
        "M{x} {}l{across} {down}l-{across} {down}l-{across} -{down}z",
        y - down
    ))
}

/// A rectangle with round corners, `inset` from the edges of one of this size.
pub fn rounded(width: f32, height: f32, radius: f32, inset: f32) -> Option<Path> {
    let r = (radius - inset).max(0.01);
    let (across, down) = (width - 2.0 * (inset + r), height - 2.0 * (inset + r));
    let corner = |x: f32, y: f32| format!("a{r} {r} 0 0 1 {} {}", x * r, y * r);
    let corners = [
        corner(1.0, 1.0),
        corner(-1.0, 1.0),
        corner(-1.0, -1.0),
        corner(1.0, -1.0),
    ];
    let [first, second, third, fourth] = corners;
    path(&format!(
        "M{} {inset}h{across}{first}v{down}{second}h{}{third}v{}{fourth}z",
        inset + r,
        -across,
        -down
    ))
}

pub struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl<'a> Pen<'a> {
    pub fn new(pixmap: &'a mut Pixmap, scale: f32) -> Pen<'a> {
        Pen {
            pixmap,
            transform: Transform::from_scale(scale, scale),
        }
    }

    /// The pen with another origin.
    pub fn moved(self, x: f32, y: f32) -> Pen<'a> {
        Pen {
            transform: self.transform.pre_translate(x, y),
            ..self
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
        if let Some(path) = path {
            self.pixmap.fill_path(
                path,
                &paint(colour),
                FillRule::Winding,
                self.transform,
                None,
            );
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
                .stroke_path(path, &paint(colour), &stroke, self.transform, None);
        }
    }
}
