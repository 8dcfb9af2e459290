//! Every picture of the window, drawn at the size in pixels at which it is shown. It needs no graphics card.

mod carpet;
mod courts;
mod deck;
mod fonts;
mod icons;
mod pen;
mod suits;

use carpet_core::Card;
use carpet_ui::weave::Weave;
use tiny_skia::{Pixmap, Transform};

pub use carpet::{BORDER, FRINGE, Loom};
pub use deck::{CORNER, Print, TALLNESS};
#[cfg(test)]
pub use fonts::has_glyphs;
pub use fonts::{CAPITAL, Font};
pub use icons::Icon;

use pen::{Pen, WHITE, circle, rounded};

/// Width and height in pixels.
pub type Size = (u32, u32);

/// A picture, by all that it takes to draw it. Those that are white are tinted when shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Face(Card, Size, Print),
    Back(Weave, Size),
    Carpet(Weave, Loom),
    /// The blur under a card of this size. It is [`shadow_margin`] larger on every side.
    Shadow(Size),
    /// The outline of a round-cornered box: its size, radius and thickness.
    Ring(Size, u32, u32),
    /// A disc of this radius, whose quarters are the corners of boxes.
    Disc(u32),
    /// One line, at this many pixels to the em. Its baseline lies one em from the top.
    Text(String, Font, u32),
    Icon(Icon, u32),
    Emblem(u32),
    /// Plain white.
    Solid,
}

pub fn shadow_margin(card: Size) -> u32 {
    card.0 / 8 + 1
}

impl Art {
    pub fn size(&self) -> Size {
        match *self {
            Art::Face(_, size, _) | Art::Back(_, size) | Art::Ring(size, ..) => size,
            Art::Carpet(_, loom) => loom.size(),
            Art::Shadow(card) => (
                card.0 + 2 * shadow_margin(card),
                card.1 + 2 * shadow_margin(card),
            ),
            Art::Disc(radius) => (2 * radius, 2 * radius),
            Art::Text(ref text, font, em) => {
                ((font.width(text) * em as f32) as u32 + 3, em * 4 / 3 + 1)
            }
            Art::Icon(_, side) | Art::Emblem(side) => (side, side),
            Art::Solid => (3, 3),
        }
    }

    pub fn paint(&self) -> Option<Pixmap> {
        let (width, height) = self.size();
        let mut pixmap = Pixmap::new(width, height)?;
        match *self {
            Art::Face(card, _, print) => deck::face(&mut pixmap, card, print),
            Art::Back(weave, _) => deck::back(&mut pixmap, weave),
            Art::Carpet(weave, loom) => carpet::weave(&mut pixmap, weave, loom),
            Art::Shadow(card) => shadow(&mut pixmap, card),
            Art::Ring(_, radius, thickness) => {
                let middle = rounded(
                    width as f32,
                    height as f32,
                    radius as f32,
                    thickness as f32 / 2.0,
                );
                Pen::new(&mut pixmap, 1.0).stroke(&middle, WHITE, thickness as f32);
            }
            Art::Disc(radius) => {
                Pen::new(&mut pixmap, radius as f32).fill(&circle(1.0, 1.0, 1.0), WHITE)
            }
            Art::Text(ref text, font, em) => {
                Pen::new(&mut pixmap, em as f32)
                    .with(Transform::from_translate(1.0 / em as f32, 1.0))
                    .write(font, text, WHITE);
            }
            Art::Icon(icon, _) => icons::icon(&mut pixmap, icon),
            Art::Emblem(_) => icons::emblem(&mut pixmap),
            Art::Solid => pixmap.data_mut().fill(255),
        }
        Some(pixmap)
    }
}

/// Fades with the distance from the card's outline, which costs far less than a blur.
fn shadow(pixmap: &mut Pixmap, card: Size) {
    let (width, margin) = (pixmap.width(), shadow_margin(card) as f32);
    let radius = margin * 1.3;
    for (index, pixel) in (0..).zip(pixmap.data_mut().chunks_exact_mut(4)) {
        let beyond = |at: u32, side: u32| {
            ((at as f32 + 0.5 - margin - side as f32 / 2.0).abs() - side as f32 / 2.0 + radius)
                .max(0.0)
        };
        let distance = beyond(index % width, card.0).hypot(beyond(index / width, card.1)) - radius;
        let near = (0.5 - distance / (2.0 * margin)).clamp(0.0, 1.0);
        pixel.fill((near * near * (3.0 - 2.0 * near) * 255.0) as u8);
    }
}
