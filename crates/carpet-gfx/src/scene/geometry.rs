//! Rectangles, and the spacing that all parts share.

use macroquad::math::{Rect, Vec2, vec2};

/// The least width and height of anything that can be pressed.
pub const TOUCH: f32 = 44.0;
pub const HAIR: f32 = 1.0;
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const MARGIN: f32 = 12.0;
/// Of the corners of buttons and their like.
pub const RADIUS: f32 = 8.0;

pub fn rect(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn around(middle: Vec2, size: Vec2) -> Rect {
    rect(middle - size / 2.0, size)
}

/// A square around a point.
pub fn square(middle: Vec2, side: f32) -> Rect {
    around(middle, Vec2::splat(side))
}

/// An area that is larger on every side, or smaller if `by` is negative.
pub fn grown(area: Rect, by: f32) -> Rect {
    inset(area, Vec2::splat(-by))
}

pub fn inset(area: Rect, by: Vec2) -> Rect {
    around(area.center(), (area.size() - 2.0 * by).max(Vec2::ZERO))
}

/// The same area, so much further down.
pub fn below(area: Rect, height: f32) -> Rect {
    area.offset(vec2(0.0, height))
}

/// The same area with another height, down from its top.
pub fn with_height(area: Rect, h: f32) -> Rect {
    Rect { h, ..area }
}

/// The middle of an area's left side.
pub fn left_of(area: Rect) -> Vec2 {
    vec2(area.x, area.center().y)
}

pub fn right_of(area: Rect) -> Vec2 {
    vec2(area.right(), area.center().y)
}

pub fn foot_of(area: Rect) -> Vec2 {
    vec2(area.center().x, area.bottom())
}

/// Takes a strip off an area's top, and gives it. So do the three below for the other sides.
pub fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let h = height.min(area.h);
    let strip = Rect { h, ..*area };
    area.y += h;
    area.h -= h;
    strip
}

pub fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let h = height.min(area.h);
    area.h -= h;
    Rect::new(area.x, area.bottom(), area.w, h)
}

pub fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let w = width.min(area.w);
    let strip = Rect { w, ..*area };
    area.x += w;
    area.w -= w;
    strip
}

pub fn cut_right(area: &mut Rect, width: f32) -> Rect {
    let w = width.min(area.w);
    area.w -= w;
    Rect::new(area.right(), area.y, w, area.h)
}

/// The first cell of a grid that fills an area.
pub fn first_cell(area: Rect, columns: usize, rows: usize) -> Rect {
    let cells = vec2(columns as f32, rows as f32);
    rect(area.point(), area.size() / cells)
}

/// The cell of this number, counted row by row, in a grid that starts with the cell `first`.
pub fn cell(first: Rect, columns: usize, number: usize) -> Rect {
    let steps = vec2((number % columns) as f32, (number / columns) as f32);
    first.offset(steps * first.size())
}

/// The four parts of an area that lie around a hole in it.
pub fn frame_of(mut area: Rect, hole: Rect) -> [Rect; 4] {
    let whole = area;
    [
        cut_top(&mut area, (hole.y - whole.y).max(0.0)),
        cut_bottom(&mut area, (whole.bottom() - hole.bottom()).max(0.0)),
        cut_left(&mut area, (hole.x - whole.x).max(0.0)),
        cut_right(&mut area, (whole.right() - hole.right()).max(0.0)),
    ]
}
