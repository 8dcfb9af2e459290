//! Text as paths, from the embedded fonts, with kerning. Suit signs are our own drawings.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use carpet_core::Suit;
use carpet_ui::weave::Rgb;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Face, UnicodeBuffer};
use tiny_skia::{PathBuilder, Pixmap, Transform};

use super::Size;
use super::pen::{Pen, WHITE};

/// The room for a suit sign, its own size, and where its middle lies in that room, in ems.
const SUIT_ADVANCE: f32 = 0.84;
const SUIT_SIZE: f32 = 0.78;
const SUIT_MIDDLE: f32 = 0.445;
/// How far letters reach below the baseline, in ems.
const DESCENT: f32 = 0.3;
/// How many words of a font are remembered with their widths.
const KNOWN_WORDS: usize = 4096;
/// The height of a capital in all three fonts, in ems.
pub const CAPITAL: f32 = 0.72;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Strong,
    Display,
}

/// The size of a text, in 64ths of a pixel so that it can be a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Em(u32);

impl Em {
    const STEPS: f32 = 64.0;

    pub fn new(pixels: f32) -> Em {
        Em((pixels * Em::STEPS).round() as u32)
    }

    pub fn pixels(self) -> f32 {
        self.0 as f32 / Em::STEPS
    }

    /// Where the baseline starts in the picture of a text. A letter may reach left of that.
    pub fn origin(self) -> (f32, f32) {
        (1.0, self.pixels().ceil())
    }
}

static FACES: LazyLock<[Option<Face<'static>>; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../../fonts/Inter-Regular.otf"),
        include_bytes!("../../fonts/Inter-SemiBold.otf"),
        include_bytes!("../../fonts/RobotoSlab-Bold.otf"),
    ];
    files.map(|file| Face::from_slice(file, 0))
});

enum Sign {
    Glyph(GlyphId),
    Suit(Suit),
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

impl Font {
    /// Each sign with its advance in ems.
    fn shape(self, text: &str) -> Vec<(Sign, f32)> {
        let Some(face) = &FACES[self as usize] else {
            return Vec::new();
        };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let signs = shaped
            .glyph_infos()
            .iter()
            .zip(shaped.glyph_positions())
            .map(|(glyph, position)| {
                match Suit::ALL
                    .into_iter()
                    .find(|suit| text[glyph.cluster as usize..].starts_with(suit.sign()))
                {
                    Some(suit) => (Sign::Suit(suit), SUIT_ADVANCE),
                    None => (
                        Sign::Glyph(GlyphId(glyph.glyph_id as u16)),
                        position.x_advance as f32 / face.units_per_em() as f32,
                    ),
                }
            });
        signs.collect()
    }

    pub(super) fn picture_size(self, text: &str, em: Em) -> Size {
        let (margin, baseline) = em.origin();
        let width = self.width(text) * em.pixels() + 2.0 * margin;
        let height = baseline + DESCENT * em.pixels();
        (width.ceil() as u32, height.ceil() as u32)
    }

    /// The width of a text in ems. Words are measured once, since every frame lays the same ones
    /// out again.
    pub fn width(self, text: &str) -> f32 {
        thread_local!(static KNOWN: RefCell<[HashMap<String, f32>; 3]> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            let known = &mut known[self as usize];
            if known.len() > KNOWN_WORDS {
                known.clear();
            }
            let of_word = |word: &str| {
                let measure = || self.shape(word).iter().map(|(_, advance)| advance).sum();
                known
                    .get(word)
                    .copied()
                    .unwrap_or_else(|| *known.entry(word.to_owned()).or_insert_with(measure))
            };
            text.split_inclusive(' ').map(of_word).sum()
        })
    }
}

pub fn line(pixmap: &mut Pixmap, text: &str, font: Font, em: Em) {
    let (x, y) = em.origin();
    let placed = Transform::from_translate(x, y).pre_scale(em.pixels(), em.pixels());
    Pen::new(pixmap, 1.0).with(placed).write(font, text, WHITE);
}

impl Pen<'_> {
    /// Writes from the origin along the baseline, one unit to the em.
    pub fn write(&mut self, font: Font, text: &str, colour: Rgb) {
        let Some(face) = &FACES[font as usize] else {
            return;
        };
        let scale = 1.0 / face.units_per_em() as f32;
        let mut x = 0.0;
        for (sign, advance) in text.split_inclusive(' ').flat_map(|word| font.shape(word)) {
            match sign {
                Sign::Suit(suit) => {
                    self.suit(suit, (x + SUIT_MIDDLE, -CAPITAL / 2.0), SUIT_SIZE, colour)
                }
                Sign::Glyph(glyph) => {
                    let mut outline = Outline(PathBuilder::new());
                    face.outline_glyph(glyph, &mut outline);
                    self.with(Transform::from_row(scale, 0.0, 0.0, -scale, x, 0.0))
                        .fill(&outline.0.finish(), colour);
                }
            }
            x += advance;
        }
    }

    /// Writes with the middle of the capitals at a point, squeezed if need be to a `widest`.
    pub fn write_around(
        &mut self,
        font: Font,
        text: &str,
        (x, y): (f32, f32),
        size: f32,
        widest: f32,
        colour: Rgb,
    ) {
        let ems = font.width(text);
        let across = size.min(widest / ems);
        self.with(Transform::from_row(
            across,
            0.0,
            0.0,
            size,
            x - across * ems / 2.0,
            y + size * CAPITAL / 2.0,
        ))
        .write(font, text, colour);
    }
}

/// Whether the font can show every character of a text.
#[cfg(test)]
pub fn has_glyphs(font: Font, text: &str) -> bool {
    font.shape(text)
        .iter()
        .all(|(sign, _)| !matches!(sign, Sign::Glyph(GlyphId(0))))
}
