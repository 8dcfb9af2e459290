//! Rings, arrows, and the curve of an analysis.

use carpet_ui::weave::Rgb;
use macroquad::math::{IVec2, Vec2, vec2};
use tiny_skia::{Path, PathBuilder, Pixmap, StrokeDash, Transform};

use super::Size;
use super::pen::{Pen, WHITE, polygon, rounded};

/// An arrow's outline, which sets it off from cards and carpet alike.
const EDGE: Rgb = [24, 20, 26];
/// An arrow's measures, in thicknesses of its shaft.
const EDGE_WIDTH: f32 = 0.3;
const HEAD_LENGTH: f32 = 3.0;
const HEAD_SPREAD: f32 = 1.7;
const ARROW_MARGIN: f32 = 4.0;
/// The lengths of a dash and of the gap after it, in thicknesses of the line.
const DASHES: [f32; 2] = [1.6, 2.1];
const DOTS: [f32; 2] = [0.01, 1.8];
/// The opacity of the area under a curve.
const UNDER_CURVE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dashing {
    Solid,
    Dashed,
    Dotted,
    /// Split along its length. Only an arrow is thick enough for that.
    Double,
}

/// The outline of a round-cornered box, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ring {
    pub size: Size,
    pub radius: u32,
    pub thickness: u32,
    pub line: Dashing,
}

/// A straight arrow, in pixels from its tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dart {
    pub tip: IVec2,
    pub thickness: u32,
}

impl Dart {
    /// The width of its head, in thicknesses.
    pub const WIDTH: f32 = 2.0 * (HEAD_SPREAD + EDGE_WIDTH);

    fn margin(self) -> i32 {
        (self.thickness as f32 * ARROW_MARGIN) as i32
    }

    /// Where the tail lies in the picture.
    pub fn tail(self) -> IVec2 {
        self.margin() - self.tip.min(IVec2::ZERO)
    }

    pub(super) fn size(self) -> Size {
        let far = self.tail() + self.tip.max(IVec2::ZERO) + self.margin();
        far.as_uvec2().into()
    }
}

impl Dashing {
    fn apply(self, path: Option<Path>, thickness: f32) -> Option<Path> {
        let pattern = match self {
            Dashing::Solid | Dashing::Double => return path,
            Dashing::Dashed => DASHES,
            Dashing::Dotted => DOTS,
        };
        let lengths = pattern.map(|length| length * thickness).to_vec();
        path?.dash(&StrokeDash::new(lengths, 0.0)?, 1.0)
    }
}

pub fn ring(pixmap: &mut Pixmap, ring: Ring) {
    let (width, height) = (ring.size.0 as f32, ring.size.1 as f32);
    let thickness = ring.thickness as f32;
    let middle = rounded(width, height, ring.radius as f32, thickness / 2.0);
    Pen::new(pixmap, 1.0).stroke(&ring.line.apply(middle, thickness), WHITE, thickness);
}

pub fn arrow(pixmap: &mut Pixmap, dart: Dart, line: Dashing, colour: Rgb) {
    let thickness = dart.thickness as f32;
    let (tail, tip) = (dart.tail().as_vec2(), dart.tip.as_vec2());
    let along = tip.normalize_or(Vec2::X) * thickness;
    let neck = tip - along * HEAD_LENGTH;
    let spread = along.perp() * HEAD_SPREAD;

    let mut shaft = PathBuilder::new();
    shaft.move_to(0.0, 0.0);
    shaft.line_to(neck.x, neck.y);
    let shaft = line.apply(shaft.finish(), thickness);
    let head = polygon([tip, neck + spread, neck - spread].map(Into::into));

    let mut pen = Pen::new(pixmap, 1.0);
    let mut pen = pen.with(Transform::from_translate(tail.x, tail.y));
    let edges = 2.0 * EDGE_WIDTH * thickness;
    pen.stroke(&shaft, EDGE, thickness + edges);
    pen.stroke(&head, EDGE, edges);
    pen.stroke(&shaft, colour, thickness);
    pen.fill(&head, colour);
    if line == Dashing::Double {
        pen.stroke(&shaft, EDGE, EDGE_WIDTH * thickness);
    }
}

pub fn curve(pixmap: &mut Pixmap, depths: &[u32], thickness: f32) {
    let size = vec2(pixmap.width() as f32, pixmap.height() as f32);
    let step = size.x / (depths.len().max(2) - 1) as f32;
    let points = (depths.iter().enumerate()).map(|(at, depth)| (at as f32 * step, *depth as f32));

    let mut line = PathBuilder::new();
    for (x, y) in points.clone() {
        if line.is_empty() {
            line.move_to(x, y);
        }
        line.line_to(x, y);
    }
    let under = polygon(points.chain([(size.x, size.y), (0.0, size.y)]));
    let mut pen = Pen::new(pixmap, 1.0);
    pen.wash(&under, WHITE, UNDER_CURVE);
    pen.stroke(&line.finish(), WHITE, thickness);
}
