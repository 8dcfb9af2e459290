//! Measuring and writing text.

use carpet_ui::frame::Line;
use carpet_ui::weave::{Rgb, blend};
use carpet_ui::wrap::wrap;
use macroquad::math::{Rect, Vec2, vec2};

use super::Sheet;
use crate::art::{Art, CAPITAL, Em, Font};
use crate::scene::geometry::below;
use crate::scene::palette::{FAINT, WHITE, of_tone};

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
/// A word that would fit only in type smaller than this is broken instead.
const LEAST_SIZE: f32 = 10.0;
/// A text that is too large for its box shrinks by this factor at a time.
const SHRINKING: f32 = 0.95;
/// How far high contrast moves light text towards white.
const BRIGHTENING: f32 = 0.5;
/// Sums of widths differ by this much in their last digits.
const ROUNDING: f32 = 0.01;

/// How large text is, in percent of its usual size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zoom(pub u8);

impl Zoom {
    pub const USUAL: Zoom = Zoom(100);
    pub const LEAST: Zoom = Zoom(85);
    const STEP: usize = 5;

    pub fn times(self, length: f32) -> f32 {
        length * f32::from(self.0) / f32::from(Zoom::USUAL.0)
    }

    pub fn of(self, kind: Type) -> Type {
        kind.sized(self.times(kind.size))
    }

    /// For the room around text, which grows half as fast.
    pub fn halved(self) -> Zoom {
        Zoom(self.0.midpoint(Zoom::USUAL.0))
    }

    /// This size and the smaller ones. Text that cannot scroll takes the first that fits.
    pub fn and_less(self) -> impl Iterator<Item = Zoom> {
        (Zoom::LEAST.0..=self.0).rev().step_by(Zoom::STEP).map(Zoom)
    }

    pub fn fitting(self, fits: impl Fn(Zoom) -> bool) -> Zoom {
        (self.and_less().find(|zoom| fits(*zoom))).unwrap_or(Zoom::LEAST)
    }
}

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
        let widths = text.split([' ', '\n']).map(|word| self.width(word));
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

    /// The lines of a text, and their type, which is smaller if that keeps a long word whole.
    fn wrapped(self, text: &str, room: f32) -> (Type, Vec<String>) {
        if self.width(text) <= room + ROUNDING && !text.contains('\n') {
            return (self, vec![text.to_owned()]);
        }
        let whole = self.size * room / self.least_width(text);
        let kind = if whole < LEAST_SIZE {
            self
        } else {
            self.sized(whole.min(self.size))
        };
        (kind, wrap(text, room + ROUNDING, |line| kind.width(line)))
    }

    /// The height of a text that is wrapped.
    pub fn height(self, text: &str, room: f32) -> f32 {
        let (kind, lines) = self.wrapped(text, room);
        lines.len() as f32 * kind.line_height()
    }

    /// The largest type, up to this one, in which a text fits a box with its words whole.
    fn boxed(self, text: &str, room: Vec2) -> Type {
        let share = (room.x / self.least_width(text)).min(1.0);
        let mut kind = self.sized((self.size * share).max(1.0));
        while kind.size > 1.0
            && kind.width(text) > room.x + ROUNDING
            && kind.height(text, room.x) > room.y + ROUNDING
        {
            kind.size *= SHRINKING;
        }
        kind
    }
}

impl Sheet {
    /// Writes a line with the middle of its capitals at the height of `at`.
    pub(crate) fn write(&mut self, text: &str, kind: Type, at: Vec2, align: Align, colour: Rgb) {
        if text.is_empty() || self.is_measuring() {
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

    /// Writes a text in the middle of an area's height, wrapped and made smaller as need be.
    pub(crate) fn label(&mut self, text: &str, kind: Type, area: Rect, align: Align, colour: Rgb) {
        if self.is_measuring() {
            return;
        }
        let kind = kind.boxed(text, area.size());
        let spare = area.h - kind.height(text, area.w);
        self.paragraph(text, kind, below(area, spare / 2.0), align, colour);
    }

    /// Writes a paragraph from the left in the colour of its tone, and gives its height.
    pub(crate) fn line(&mut self, line: &Line, kind: Type, area: Rect) -> f32 {
        self.paragraph(&line.text, kind, area, Align::Left, of_tone(line.tone))
    }

    /// Writes wrapped text down from the top of an area, and gives its height.
    pub(crate) fn paragraph(
        &mut self,
        text: &str,
        kind: Type,
        area: Rect,
        align: Align,
        colour: Rgb,
    ) -> f32 {
        let (kind, lines) = kind.wrapped(text, area.w);
        let mut height = 0.0;
        for line in lines {
            let at = area.point() + vec2(align.share() * area.w, height + kind.line_height() / 2.0);
            self.write(&line, kind, at, align, colour);
            height += kind.line_height();
        }
        height
    }
}
