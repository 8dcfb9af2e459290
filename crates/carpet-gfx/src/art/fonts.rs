//! Text as paths, from the embedded fonts, with kerning. Suit signs are our own drawings.
//!
//! `fonts/README.md` gives the form of a font's file.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use carpet_core::Suit;
use carpet_ui::weave::Rgb;
use tiny_skia::{Path, Pixmap, Transform};

use super::Size;
use super::pen::{Pen, WHITE, path};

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

static FACES: LazyLock<[Face; 3]> = LazyLock::new(|| {
    let files = [
        include_str!("../../fonts/Inter-Regular.glyphs"),
        include_str!("../../fonts/Inter-SemiBold.glyphs"),
        include_str!("../../fonts/RobotoSlab-Bold.glyphs"),
    ];
    files.map(|file| Face::parse(file).unwrap_or_default())
});

#[derive(Default)]
struct Face {
    units_per_em: f32,
    glyphs: HashMap<char, Glyph>,
}

/// A letter, in its font's units. Most are never shown, so their fields are read only when needed.
struct Glyph {
    advance: f32,
    path_data: &'static str,
    outline: OnceLock<Option<Path>>,
    kerning: &'static str,
}

impl Face {
    fn parse(file: &'static str) -> Option<Face> {
        let mut lines = file.lines();
        let (units_per_em, _copyright) = lines.next()?.split_once('\t')?;
        let glyph = |line: &'static str| {
            let mut fields = line.splitn(4, '\t');
            let letter = fields.next()?.parse().ok()?;
            let glyph = Glyph {
                advance: fields.next()?.parse().ok()?,
                path_data: fields.next()?,
                outline: OnceLock::new(),
                kerning: fields.next().unwrap_or_default(),
            };
            Some((letter, glyph))
        };
        Some(Face {
            units_per_em: units_per_em.parse().ok()?,
            glyphs: lines.map(glyph).collect::<Option<_>>()?,
        })
    }

    /// Each sign of a word, with its advance in ems.
    fn signs(&self, word: &str) -> impl Iterator<Item = (Sign<'_>, f32)> {
        let followers = word.chars().skip(1).map(Some).chain([None]);
        word.chars().zip(followers).filter_map(|(letter, next)| {
            if let Some(suit) = suit_of(letter) {
                return Some((Sign::Suit(suit), SUIT_ADVANCE));
            }
            let unknown = || self.glyphs.get(&char::REPLACEMENT_CHARACTER);
            let glyph = self.glyphs.get(&letter).or_else(unknown)?;
            let kerning = next.and_then(|next| glyph.kerning_before(next));
            let advance = glyph.advance + kerning.unwrap_or(0.0);
            Some((Sign::Glyph(glyph), advance / self.units_per_em))
        })
    }
}

impl Glyph {
    fn kerning_before(&self, next: char) -> Option<f32> {
        let applies = |pair: &'static str| {
            let (change, letters) = pair.split_once(' ')?;
            letters.contains(next).then_some(change)
        };
        self.kerning.split('\t').find_map(applies)?.parse().ok()
    }
}

enum Sign<'a> {
    Glyph(&'a Glyph),
    Suit(Suit),
}

fn suit_of(letter: char) -> Option<Suit> {
    Suit::ALL.into_iter().find(|suit| suit.sign() == letter)
}

impl Font {
    pub(super) fn picture_size(self, text: &str, em: Em) -> Size {
        let (margin, baseline) = em.origin();
        let width = self.width(text) * em.pixels() + 2.0 * margin;
        let height = baseline + DESCENT * em.pixels();
        (width.ceil() as u32, height.ceil() as u32)
    }

    /// The width of a text in ems. Words are measured once, since every frame lays the same ones
    /// out again.
    pub fn width(self, text: &str) -> f32 {
        let face = &FACES[self as usize];
        thread_local!(static KNOWN: RefCell<[HashMap<String, f32>; 3]> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            let known = &mut known[self as usize];
            if known.len() > KNOWN_WORDS {
                known.clear();
            }
            let of_word = |word: &str| {
                let measure = || face.signs(word).map(|(_, advance)| advance).sum();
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
        let face = &FACES[font as usize];
        let scale = 1.0 / face.units_per_em;
        let mut x = 0.0;
        for (sign, advance) in text.split_inclusive(' ').flat_map(|word| face.signs(word)) {
            match sign {
                Sign::Suit(suit) => {
                    self.suit(suit, (x + SUIT_MIDDLE, -CAPITAL / 2.0), SUIT_SIZE, colour)
                }
                Sign::Glyph(glyph) => {
                    let outline = glyph.outline.get_or_init(|| path(glyph.path_data));
                    self.with(Transform::from_row(scale, 0.0, 0.0, -scale, x, 0.0))
                        .fill(outline, colour);
                }
            }
            x += advance;
        }
    }

    /// Writes a rank with the middle of its capitals at a point, squeezed if need be to a `widest`.
    pub fn rank(&mut self, text: &str, (x, y): (f32, f32), size: f32, widest: f32, colour: Rgb) {
        let ems = Font::Display.width(text);
        let across = size.min(widest / ems);
        let start = Transform::from_translate(x - across * ems / 2.0, y + size * CAPITAL / 2.0);
        let placed = start.pre_scale(across, size);
        self.with(placed).write(Font::Display, text, colour);
    }
}

/// Whether the font can show every character of a text.
#[cfg(test)]
pub fn has_glyphs(font: Font, text: &str) -> bool {
    let glyphs = &FACES[font as usize].glyphs;
    text.chars()
        .all(|letter| glyphs.contains_key(&letter) || suit_of(letter).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONTS: [Font; 3] = [Font::Regular, Font::Strong, Font::Display];

    #[test]
    fn every_letter_but_a_space_has_an_outline_and_capitals_have_their_height() {
        for face in FACES.iter() {
            let known = |(letter, _): &(&char, &Glyph)| **letter != char::REPLACEMENT_CHARACTER;
            for (letter, glyph) in face.glyphs.iter().filter(known) {
                assert_eq!(
                    path(glyph.path_data).is_none(),
                    letter.is_whitespace(),
                    "{letter}"
                );
            }
            let bounds = path(face.glyphs[&'H'].path_data).unwrap().bounds();
            assert_eq!(bounds.top(), 0.0);
            assert!((bounds.bottom() / face.units_per_em - CAPITAL).abs() < 0.01);
        }
    }

    #[test]
    fn letters_are_kerned_and_an_unknown_one_keeps_its_room() {
        // HarfBuzz gives "To" 3,264 of Inter's 2,816 units to the em.
        assert!((Font::Regular.width("To") - 3264.0 / 2816.0).abs() < 0.001);
        for font in FONTS {
            assert!(font.width("Га") < font.width("Г") + font.width("а"));
            assert!(!has_glyphs(font, "語") && font.width("語") > 0.0);
        }
    }
}
