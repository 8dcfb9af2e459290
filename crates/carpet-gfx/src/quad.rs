//! The one thing that a frame is drawn from: a picture or a colour, in whole pixels.

use carpet_ui::weave::Rgb;

use crate::art::{Art, Size};

/// A rectangle of whole pixels. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pixels {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Pixels {
    pub fn new(left: i32, top: i32, (width, height): Size) -> Pixels {
        Pixels {
            left,
            top,
            right: left + width as i32,
            bottom: top + height as i32,
        }
    }

    pub fn size(self) -> Size {
        (
            (self.right - self.left).max(0) as u32,
            (self.bottom - self.top).max(0) as u32,
        )
    }

    /// The pixels that lie in both, if there are any.
    pub fn shared(self, other: Pixels) -> Option<Pixels> {
        let shared = Pixels {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    pub fn holds(self, other: Pixels) -> bool {
        self.shared(other) == Some(other)
    }
}

/// A colour, and how thickly it is laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tint {
    pub rgb: Rgb,
    pub alpha: u8,
}

/// A colour with an opacity from 0 to 1.
pub fn tint(rgb: Rgb, opacity: f32) -> Tint {
    Tint {
        rgb,
        alpha: (opacity * f32::from(u8::MAX)).round() as u8,
    }
}

impl From<Rgb> for Tint {
    fn from(rgb: Rgb) -> Tint {
        tint(rgb, 1.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quad {
    /// None for a plain fill.
    pub art: Option<Art>,
    /// Where the whole picture lies. It is stretched if this is not its own size.
    pub area: Pixels,
    /// The part of `area` that is drawn.
    pub shown: Pixels,
    /// The fill's colour, or what the picture's colours are multiplied by.
    pub tint: Tint,
}

impl Quad {
    /// Whether nothing that lies under it shows in `area`.
    pub fn hides(&self, area: Pixels) -> bool {
        self.art.is_none() && self.tint.alpha == u8::MAX && self.shown.holds(area)
    }
}
