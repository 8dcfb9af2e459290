//! A frame as a list of things to draw, with what a click on each part does. The two cannot disagree.

use carpet_ui::legacy::app::{Action, Button};
use carpet_ui::weave::{Rgb, blend};
use carpet_ui::wrap::wrap;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::around;
use super::palette::{BLACK, GOLD, QUIET, TEXT, WHITE, tint};
use crate::art::{Art, CAPITAL, Font, Icon};

/// What a click asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Click {
    Act(Action),
    FullScreen,
}

/// A picture in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Quad {
    pub art: Art,
    pub area: Rect,
    /// The part of the picture to show, as shares of it.
    pub part: Rect,
    pub colour: Color,
    /// A colour that lies over the picture, as thickly as its alpha says.
    pub veil: Color,
    /// In radians.
    pub turn: f32,
}

/// A font at a size in units.
#[derive(Clone, Copy)]
pub struct Type(pub Font, pub f32);

#[derive(Default)]
pub struct Sheet {
    pub quads: Vec<Quad>,
    pub hotspots: Vec<(Rect, Click)>,
    pub(super) unit: f32,
    pub(super) high_contrast: bool,
    pub(super) pointer: Option<Vec2>,
    pub(super) is_pressed: bool,
    /// Nothing is drawn or clicked outside this.
    pub(super) clip: Option<Rect>,
}

impl Quad {
    pub(super) fn new(art: Art, area: Rect, colour: Color) -> Quad {
        Quad {
            art,
            area,
            part: Rect::new(0.0, 0.0, 1.0, 1.0),
            colour,
            veil: tint(BLACK, 0.0),
            turn: 0.0,
        }
    }
}

/// The four parts of an area that lie around a hole in it.
pub(super) fn frame(area: Rect, hole: Rect) -> [Rect; 4] {
    let across = |top: f32, bottom: f32| Rect {
        y: top,
        h: bottom - top,
        ..area
    };
    let beside = |left: f32, right: f32| Rect {
        x: left,
        w: right - left,
        ..hole
    };
    [
        across(area.y, hole.y),
        across(hole.bottom(), area.bottom()),
        beside(area.x, hole.x),
        beside(hole.right(), area.right()),
    ]
}

fn snapped(area: Rect) -> Rect {
    let (corner, far) = (area.point().round(), (area.point() + area.size()).round());
    Rect::new(corner.x, corner.y, far.x - corner.x, far.y - corner.y)
}

/// A key's name as its cap has it.
pub(super) fn cap(key: impl ToString) -> String {
    let name = key.to_string();
    if name.chars().count() <= 3 && name.chars().all(|letter| !letter.is_uppercase()) {
        name.to_uppercase()
    } else {
        name
    }
}

impl Sheet {
    pub fn click_at(&self, point: Vec2) -> Option<&Click> {
        self.hotspots
            .iter()
            .rev()
            .find(|(area, _)| area.contains(point))
            .map(|(_, click)| click)
    }

    fn clipped(&self, area: Rect) -> Option<Rect> {
        self.clip
            .map_or(Some(area), |clip| snapped(clip).intersect(area))
            .filter(|area| area.w > 0.0 && area.h > 0.0)
    }

    pub(super) fn push(&mut self, quad: Quad) {
        let Some(area) = self.clipped(quad.area).filter(|_| quad.colour.a > 0.0) else {
            return;
        };
        let scale = quad.part.size() / quad.area.size();
        let (corner, size) = (
            quad.part.point() + (area.point() - quad.area.point()) * scale,
            area.size() * scale,
        );
        self.quads.push(Quad {
            area,
            part: Rect::new(corner.x, corner.y, size.x, size.y),
            ..quad
        });
    }

    /// Draws only these parts of a quad.
    pub(super) fn push_parts(&mut self, quad: &Quad, parts: &[Rect]) {
        let whole = self.clip;
        for part in parts {
            self.clip = Some(*part);
            self.push(quad.clone());
        }
        self.clip = whole;
    }

    /// Makes an area clickable, and says whether the pointer is over it.
    pub(super) fn hotspot(&mut self, area: Rect, click: Click) -> bool {
        let Some(area) = self.clipped(area) else {
            return false;
        };
        self.hotspots.push((area, click));
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    pub(super) fn stretch(&mut self, art: Art, area: Rect, colour: Color, turn: f32) {
        self.push(Quad {
            turn,
            ..Quad::new(art, area, colour)
        });
    }

    /// Shows a picture pixel for pixel.
    pub(super) fn put(&mut self, art: Art, corner: Vec2, colour: Color) {
        let (width, height) = art.size();
        self.stretch(
            art,
            Rect::new(
                corner.x.round(),
                corner.y.round(),
                width as f32,
                height as f32,
            ),
            colour,
            0.0,
        );
    }

    pub(super) fn fill(&mut self, area: Rect, colour: Color) {
        self.push(Quad::new(Art::Solid, snapped(area), colour));
    }

    /// Fills a box with round corners.
    pub(super) fn plate(&mut self, area: Rect, radius: f32, colour: Color) {
        let Rect { x, y, w, h } = snapped(area);
        let r = radius.min(w / 2.0).min(h / 2.0).floor().max(1.0);
        for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let area = Rect::new(x + across * (w - r), y + down * (h - r), r, r);
            let part = Rect::new(across / 2.0, down / 2.0, 0.5, 0.5);
            self.push(Quad {
                part,
                ..Quad::new(Art::Disc(r as u32), area, colour)
            });
        }
        for band in [
            Rect::new(x + r, y, w - 2.0 * r, r),
            Rect::new(x, y + r, w, h - 2.0 * r),
            Rect::new(x + r, y + h - r, w - 2.0 * r, r),
        ] {
            // From the disc's middle, so that the whole box is one draw call.
            let (art, part) = if r < 2.0 {
                (Art::Solid, Rect::new(0.0, 0.0, 1.0, 1.0))
            } else {
                (Art::Disc(r as u32), Rect::new(0.5, 0.5, 0.0, 0.0))
            };
            self.push(Quad {
                part,
                ..Quad::new(art, band, colour)
            });
        }
    }

    pub(super) fn ring(&mut self, area: Rect, radius: f32, thickness: f32, colour: Color) {
        let area = snapped(area);
        self.put(
            Art::Ring(
                (area.w as u32, area.h as u32),
                radius as u32,
                thickness.round().max(1.0) as u32,
            ),
            area.point(),
            colour,
        );
    }

    pub(super) fn icon(&mut self, icon: Icon, middle: Vec2, side: f32, colour: Color) {
        self.put(
            Art::Icon(icon, side.round() as u32),
            middle - Vec2::splat(side.round() / 2.0),
            colour,
        );
    }

    pub(super) fn em(&self, kind: Type) -> f32 {
        (kind.1 * self.unit).round().max(1.0)
    }

    pub(super) fn width(&self, text: &str, kind: Type) -> f32 {
        kind.0.width(text) * self.em(kind)
    }

    pub(super) fn line_height(&self, kind: Type) -> f32 {
        (self.em(kind) * 1.38).round()
    }

    pub(super) fn wrapped(&self, text: &str, kind: Type, room: f32) -> Vec<String> {
        wrap(text, room, |text| self.width(text, kind))
    }

    /// Writes a line with the middle of its capitals at `at`, and the share `align` of its width to the left of that.
    pub(super) fn write(&mut self, text: &str, kind: Type, at: Vec2, align: f32, colour: Rgb) {
        let em = self.em(kind);
        let corner = at
            - vec2(
                1.0 + align * self.width(text, kind),
                em * (1.0 - CAPITAL / 2.0),
            );
        let colour = if self.high_contrast && colour[0] > 128 {
            blend(colour, WHITE, if colour == QUIET { 0.8 } else { 0.3 })
        } else {
            colour
        };
        if !text.is_empty() {
            self.put(
                Art::Text(text.to_owned(), kind.0, em as u32),
                corner,
                tint(colour, 1.0),
            );
        }
    }

    /// Writes wrapped text down from a corner, and gives its height.
    pub(super) fn paragraph(
        &mut self,
        text: &str,
        kind: Type,
        corner: Vec2,
        room: f32,
        colour: Rgb,
    ) -> f32 {
        let (lines, step) = (self.wrapped(text, kind, room), self.line_height(kind));
        for (index, line) in lines.iter().enumerate() {
            self.write(
                line,
                kind,
                corner + vec2(0.0, (index as f32 + 0.5) * step),
                0.0,
                colour,
            );
        }
        lines.len() as f32 * step
    }

    pub(super) fn pill_size(&self, text: &str, kind: Type) -> Vec2 {
        let height = (self.em(kind) * 1.55).round();
        vec2(
            (self.width(text, kind) + self.em(kind) * 0.85)
                .max(height)
                .round(),
            height,
        )
    }

    /// A word on a small plate, around a point.
    pub(super) fn pill(&mut self, text: &str, kind: Type, middle: Vec2, [ground, ink]: [Rgb; 2]) {
        let size = self.pill_size(text, kind);
        let area = around((middle - size / 2.0).round() + size / 2.0, size);
        self.plate(area, size.y * 0.3, tint(ground, 1.0));
        self.write(text, kind, area.center(), 0.5, ink);
    }

    /// The ground of something clickable, lit under the pointer and sunk when pressed. Says whether it is pointed at.
    pub(super) fn key_plate(&mut self, area: Rect, click: Click, at_rest: f32) -> bool {
        let is_hovered = self.hotspot(area, click);
        let colour = match (is_hovered, self.is_pressed) {
            (true, true) => tint(BLACK, 0.4),
            (true, false) => tint(TEXT, at_rest + 0.11),
            (false, _) => tint(TEXT, at_rest),
        };
        self.plate(area, 8.0 * self.unit, colour);
        is_hovered
    }

    pub(super) fn button_size(&self, button: &Button) -> Vec2 {
        let key = if button.key.is_empty() {
            0.0
        } else {
            self.width(&cap(&button.key), KEY) + 7.0 * self.unit
        };
        vec2(
            key + self.width(&button.label, BUTTON) + 22.0 * self.unit,
            30.0 * self.unit,
        )
        .round()
    }

    pub(super) fn button(&mut self, button: &Button, corner: Vec2) {
        let size = self.button_size(button);
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        self.key_plate(area, Click::Act(button.action.clone()), 0.1);
        self.write(
            &cap(&button.key),
            KEY,
            vec2(area.x + 11.0 * self.unit, area.center().y),
            0.0,
            GOLD,
        );
        self.write(
            &button.label,
            BUTTON,
            vec2(area.right() - 11.0 * self.unit, area.center().y),
            1.0,
            TEXT,
        );
    }
}

pub const BODY: Type = Type(Font::Regular, 15.0);
pub const SMALL: Type = Type(Font::Regular, 13.0);
pub const STRONG: Type = Type(Font::Strong, 15.0);
pub const KEY: Type = Type(Font::Strong, 13.0);
pub const TITLE: Type = Type(Font::Display, 24.0);
const BUTTON: Type = Type(Font::Regular, 14.0);
