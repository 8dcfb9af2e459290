//! The window's size, and the unit that follows from it.

use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::rect;
use crate::art::Size;

/// A window's size in pixels, and how many of them make a logical pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub size: Size,
    pub scale: f32,
}

impl Screen {
    /// Beyond these logical sizes everything grows with the window.
    const ROOMY_WIDE: Vec2 = vec2(1280.0, 800.0);
    const ROOMY_TALL: Vec2 = vec2(620.0, 1000.0);
    /// Below this short side and this long side everything shrinks with the window.
    const LEAST: Vec2 = vec2(320.0, 540.0);
    /// A window that needs a smaller unit than this shows only a corner of the layout.
    const LEAST_UNIT: f32 = 0.4;

    /// The pixels in one unit.
    pub fn unit(self) -> f32 {
        let logical = vec2(self.size.0 as f32, self.size.1 as f32) / self.scale;
        let roomy = if logical.x > logical.y {
            Screen::ROOMY_WIDE
        } else {
            Screen::ROOMY_TALL
        };
        let sides = vec2(logical.min_element(), logical.max_element());
        let growth = (logical / roomy).min_element().max(1.0);
        let shrinkage = (sides / Screen::LEAST).min_element().min(1.0);
        (self.scale * growth * shrinkage).max(Screen::LEAST_UNIT)
    }

    /// The whole window, in units.
    pub fn window(self) -> Rect {
        let size = vec2(self.size.0 as f32, self.size.1 as f32) / self.unit();
        rect(Vec2::ZERO, size.max(Vec2::splat(Screen::LEAST.x)))
    }
}
