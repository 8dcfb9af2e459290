//! Every picture of the window, drawn at the size in pixels at which it is shown.

mod carpet;
mod courts;
mod deck;
mod fonts;
mod icons;
mod lines;
mod month;
mod pen;
mod suits;

use carpet_core::{Card, Month};
use carpet_ui::weave::{Rgb, Weave};
use tiny_skia::Pixmap;

pub use carpet::{Loom, Strip};
pub use deck::{CORNER, INDEX, Indices, NAME, Print, TALLNESS, shadow_margin};
#[cfg(test)]
pub use fonts::has_glyphs;
pub use fonts::{CAPITAL, Em, Font};
pub use icons::Icon;
pub use lines::{Dart, Dashing, Ring};
pub use month::Warp;

use pen::{Pen, WHITE, circle};

/// Width and height in pixels.
pub type Size = (u32, u32);

/// The room for a carpet that is saved as a file.
const SAVED_CARPET: Size = (2100, 1500);

/// A picture, by all that it takes to draw it. Those that are white are tinted when shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Face(Card, Size, Indices, Print),
    /// A card with only its name, on one line of this height at its top.
    Slip(Card, Size, u32, Print),
    Back(Weave, Size),
    Carpet(Weave, Loom),
    Month(Month, Warp),
    Strip(Weave, Strip),
    /// The blur under a card of this size. It is [`shadow_margin`] larger on every side.
    Shadow(Size),
    Ring(Ring),
    /// A disc of this radius, whose quarters are the corners of boxes.
    Disc(u32),
    Arrow(Dart, Dashing, Rgb),
    /// A line of this thickness through points that are spread evenly from left to right, each so
    /// many pixels from the top.
    Curve(Size, Vec<u32>, u32),
    /// One line of text.
    Text(String, Font, Em),
    Icon(Icon, u32),
    Emblem(u32),
}

impl Art {
    /// The largest picture of a deal's or a month's carpet that fits in so many pixels.
    pub fn carpet_within(weave: Weave, room: Size) -> Art {
        match weave.month() {
            Some(month) => Art::Month(month, Warp::within(room)),
            None => Art::Carpet(weave, Loom::within(room)),
        }
    }

    pub fn size(&self) -> Size {
        match *self {
            Art::Face(_, size, ..)
            | Art::Slip(_, size, ..)
            | Art::Back(_, size)
            | Art::Ring(Ring { size, .. })
            | Art::Curve(size, ..) => size,
            Art::Carpet(_, loom) => loom.size(),
            Art::Month(_, warp) => warp.size(),
            Art::Strip(_, strip) => strip.size(),
            Art::Shadow(card) => {
                let margins = 2 * shadow_margin(card);
                (card.0 + margins, card.1 + margins)
            }
            Art::Disc(radius) => (2 * radius, 2 * radius),
            Art::Arrow(dart, ..) => dart.size(),
            Art::Text(ref text, font, em) => font.picture_size(text, em),
            Art::Icon(_, side) | Art::Emblem(side) => (side, side),
        }
    }

    /// None for a picture without a pixel.
    pub fn paint(&self) -> Option<Pixmap> {
        let (width, height) = self.size();
        let mut pixmap = Pixmap::new(width, height)?;
        let blank = &mut pixmap;
        match *self {
            Art::Face(card, _, indices, print) => deck::face(blank, card, indices, print),
            Art::Slip(card, _, line, print) => deck::slip(blank, card, line as f32, print),
            Art::Back(weave, _) => deck::back(blank, weave),
            Art::Carpet(weave, loom) => carpet::weave(blank, weave, loom),
            Art::Month(month, warp) => month::weave(blank, month, warp),
            Art::Strip(weave, strip) => carpet::strip(blank, weave, strip),
            Art::Shadow(card) => deck::shadow(blank, card),
            Art::Ring(ring) => lines::ring(blank, ring),
            Art::Disc(radius) => Pen::new(blank, radius as f32).fill(&circle(1.0, 1.0, 1.0), WHITE),
            Art::Arrow(dart, line, colour) => lines::arrow(blank, dart, line, colour),
            Art::Curve(_, ref depths, thickness) => lines::curve(blank, depths, thickness as f32),
            Art::Text(ref text, font, em) => fonts::line(blank, text, font, em),
            Art::Icon(icon, _) => icons::icon(blank, icon),
            Art::Emblem(_) => icons::emblem(blank),
        }
        Some(pixmap)
    }
}

/// A carpet at the size at which it is saved as a file.
pub fn saved_carpet(weave: Weave) -> Option<Pixmap> {
    Art::carpet_within(weave, SAVED_CARPET).paint()
}

#[cfg(test)]
mod tests {
    use carpet_core::Part;

    use super::*;

    #[test]
    fn a_saved_carpet_is_a_large_picture_of_that_weave() {
        let weave = Weave::of(&"hard:2".parse().unwrap(), None);
        let picture = saved_carpet(weave).unwrap();
        assert!(picture.width() > 2000 && picture.height() > 1400);
        assert!(Art::Carpet(weave, Loom::within(SAVED_CARPET)).paint() == Some(picture));
    }

    #[test]
    fn a_saved_month_shows_which_days_are_woven_and_which_late() {
        let day = "2026-12-20".parse().unwrap();
        let [bare, late, woven] = [Part::Bare, Part::Late, Part::Woven]
            .map(|part| saved_carpet(Weave::of_month(Month::bare(day).with(day, part))).unwrap());
        assert!(bare != late && late != woven && woven != bare);
        assert!(woven.height() > 1400);
    }
}
