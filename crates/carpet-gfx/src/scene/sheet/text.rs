//! Measuring and writing text.

use carpet_ui::weave::{Rgb, blend};
use carpet_ui::wrap::{shorten, wrap};
use macroquad::math::{Rect, Vec2, vec2};

use super::Sheet;
use crate::art::{Art, CAPITAL, Em, Font};
use crate::scene::palette::{FAINT, WHITE};

/// A font at a size in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub font: Font,
    pub size: f32,
}

pub const TITLE: Type = Type::new(Font::Display, 24.0);
pub const HEADING: Type = Type::new(Font::Display, 18.0);
pub const BODY: Type = Type::new(Font::Regular, 15.0);
pub const STRONG: Type = Type::new(Font::Strong, 15.0);
pub const SMALL: Type = Type::new(Font::Regular, 13.0);
pub const LABEL: Type = Type::new(Font::Strong, 12.0);
pub const TINY: Type = Type::new(Font::Regular, 11.0);

/// The distance between lines, in ems.
const LEADING: f32 = 1.36;
/// No text shrinks below this size to fit.
const LEAST_SIZE: f32 = 10.0;
/// How far high contrast moves light text towards white.
const BRIGHTENING: f32 = 0.5;
/// Sums of widths differ by this much in their last digits.
const ROUNDING: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Middle,
    Right,
}

impl Align {
    /// The share of a width that lies to the left of the aligned point.
    fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Middle => 0.5,
            Align::Right => 1.0,
        }
    }
}

impl Type {
    pub const fn new(font: Font, size: f32) -> Type {
        Type { font, size }
    }

    pub fn sized(self, size: f32) -> Type {
        Type { size, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.font.width(text) * self.size
    }

    /// The width of the longest word of a text.
    pub fn least_width(self, text: &str) -> f32 {
        let widths = text.split(' ').map(|word| self.width(word));
        widths.fold(0.0, f32::max)
    }

    pub fn line_height(self) -> f32 {
        (self.size * LEADING).round()
    }

    /// This type, or a smaller one in which what is now so `wide` takes only `room`.
    pub fn shrunk(self, wide: f32, room: f32) -> Type {
        let fitting = (self.size * room / wide).min(self.size);
        self.sized(fitting.max(LEAST_SIZE.min(self.size)))
    }

    pub fn lines(self, text: &str, room: f32) -> Vec<String> {
        wrap(text, room + ROUNDING, |line| self.width(line))
    }

    /// The height of a text that is wrapped.
    pub fn height(self, text: &str, room: f32) -> f32 {
        self.lines(text, room).len() as f32 * self.line_height()
    }
}

impl Sheet {
    /// Writes a line with the middle of its capitals at the height of `at`.
    pub(in crate::scene) fn write(
        &mut self,
        text: &str,
        kind: Type,
        at: Vec2,
        align: Align,
        colour: Rgb,
    ) {
        if text.is_empty() {
            return;
        }
        let em = Em::new(kind.size * self.unit);
        let start = at + vec2(-align.share() * kind.width(text), kind.size * CAPITAL / 2.0);
        let is_light = colour.iter().any(|part| *part > FAINT[0]);
        let colour = if self.print.high_contrast && is_light {
            blend(colour, WHITE, BRIGHTENING)
        } else {
            colour
        };
        let art = Art::Text(text.replace('\u{a0}', " "), kind.font, em);
        self.put(art, start - Vec2::from(em.origin()) / self.unit, colour);
    }

    /// Writes a line in the middle of an area's height: smaller if need be, and at worst cut short.
    pub(in crate::scene) fn label(
        &mut self,
        text: &str,
        kind: Type,
        area: Rect,
        align: Align,
        colour: Rgb,
    ) {
        let kind = kind.shrunk(kind.width(text), area.w);
        let text = shorten(text, area.w + ROUNDING, |text| kind.width(text));
        let at = vec2(area.x + align.share() * area.w, area.center().y);
        self.write(&text, kind, at, align, colour);
    }

    /// Writes wrapped text down from the top of an area, and gives its height.
    pub(in crate::scene) fn paragraph(
        &mut self,
        text: &str,
        kind: Type,
        area: Rect,
        align: Align,
        colour: Rgb,
    ) -> f32 {
        let mut height = 0.0;
        for line in kind.lines(text, area.w) {
            let at = area.point() + vec2(align.share() * area.w, height + kind.line_height() / 2.0);
            self.write(&line, kind, at, align, colour);
            height += kind.line_height();
        }
        height
    }

    /// Writes wrapped text in the middle of an area's height.
    pub(in crate::scene) fn block(
        &mut self,
        text: &str,
        kind: Type,
        area: Rect,
        align: Align,
        colour: Rgb,
    ) {
        let spare = area.h - kind.height(text, area.w);
        self.paragraph(
            text,
            kind,
            area.offset(vec2(0.0, spare / 2.0)),
            align,
            colour,
        );
    }
}
