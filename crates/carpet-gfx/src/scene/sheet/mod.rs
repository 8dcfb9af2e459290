//! A frame as a list of things to draw, with what lies under the pointer at each part. Both come
//! from the same rectangles, so they cannot disagree.

mod buttons;
mod controls;
mod text;

use carpet_ui::frame::{Extent, Style};
use carpet_ui::input::Target;
use carpet_ui::weave::{Rgb, Weave, blend};
use macroquad::math::{Rect, Vec2, vec2};

pub use buttons::Buttons;
pub use controls::{cap_size, pill_size};
pub use text::{Align, BODY, HEADING, LABEL, SMALL, STRONG, TINY, TITLE, Type, Zoom};

use super::geometry::around;
use super::palette::{BLACK, FLOOR};
use super::screen::Screen;
use crate::art::{Art, Dashing, Icon, Print, Ring, Size};
use crate::quad::{Pixels, Quad, Tint};

/// About the side of a knot of the carpets on a page.
pub const KNOT: f32 = 2.0;

/// Where the pointer is, and whether its button is down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hover {
    pub at: Vec2,
    pub is_pressed: bool,
    /// Whether it has not moved since it was pressed. A tip would hide what the press did.
    pub has_clicked: bool,
}

/// A notice that is longer than its room, in units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overflow {
    pub view: Rect,
    /// How far it can be scrolled.
    pub hidden: f32,
    pub line: f32,
}

pub struct Sheet {
    pub size: Size,
    /// From the lowest to the highest. All lie within the window.
    pub quads: Vec<Quad>,
    /// The measures of the page, if there is one.
    pub extent: Option<Extent>,
    /// Where a page's field for typing lies.
    pub field: Option<Pixels>,
    pub overflow: Option<Overflow>,
    pub(super) hotspots: Vec<(Rect, Target)>,
    pub(super) window: Rect,
    pub(super) unit: f32,
    pub(super) print: Print,
    /// The size of the text that is written next.
    pub(super) zoom: Zoom,
    pub(super) hover: Option<Hover>,
    /// Nothing is drawn or pressed outside this.
    pub(super) clip: Rect,
    /// The button under the pointer, and its tip.
    tip: Option<(Rect, String)>,
}

impl Sheet {
    pub(super) fn new(screen: Screen, style: Style) -> Sheet {
        let mut sheet = Sheet {
            size: screen.size,
            quads: Vec::new(),
            extent: None,
            field: None,
            overflow: None,
            hotspots: Vec::new(),
            window: screen.window(),
            unit: screen.unit(),
            print: Print {
                words: style.words,
                four_colours: style.four_colours,
                high_contrast: style.high_contrast,
            },
            zoom: Zoom(style.text_percent),
            hover: None,
            clip: screen.window(),
            tip: None,
        };
        sheet.fill(sheet.window, FLOOR);
        sheet
    }

    pub fn target_at(&self, point: Vec2) -> Option<&Target> {
        let mut topmost_first = self.hotspots.iter().rev();
        let (_, target) = topmost_first.find(|(area, _)| area.contains(point))?;
        Some(target)
    }

    /// All that can be pressed, from the lowest to the highest, with the pixels that it has in
    /// view. A place comes first as a whole, with its top card, and then once for each card.
    pub fn targets(&self) -> impl Iterator<Item = (&Target, Pixels)> {
        (self.hotspots.iter()).map(|(area, target)| (target, self.snapped(*area)))
    }

    /// Draws with all cut off that lies outside `area`.
    pub(super) fn within<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Sheet) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersect(area).unwrap_or_default();
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// Draws nothing, and gives what the drawing does: its height, as a rule.
    pub(super) fn measure<T>(&mut self, draw: impl FnOnce(&mut Sheet) -> T) -> T {
        self.within(Rect::default(), draw)
    }

    fn is_measuring(&self) -> bool {
        self.clip == Rect::default()
    }

    /// Draws with text of another size.
    pub(super) fn zoomed<T>(&mut self, zoom: Zoom, draw: impl FnOnce(&mut Sheet) -> T) -> T {
        let outer = std::mem::replace(&mut self.zoom, zoom);
        let result = draw(self);
        self.zoom = outer;
        result
    }

    /// Makes an area one that can be pressed, and gives the pointer if it is there.
    pub(super) fn hotspot(&mut self, area: Rect, target: Target) -> Option<Hover> {
        let area = self.clip.intersect(area)?;
        if area.w > 0.0 && area.h > 0.0 {
            self.hotspots.push((area, target));
        }
        self.hover.filter(|hover| area.contains(hover.at))
    }

    /// The colour of a carpet's field, so much of the way towards its darkest wool.
    pub(super) fn darkened(&self, weave: Weave, depth: f32) -> Rgb {
        if self.print.high_contrast {
            return BLACK;
        }
        let dyes = weave.dyes();
        blend(dyes.field, dyes.dark, depth)
    }

    /// A length in whole pixels.
    pub(super) fn pixels(&self, length: f32) -> u32 {
        (length * self.unit).round() as u32
    }

    /// [`KNOT`], to the nearest whole pixel.
    pub(super) fn knot(&self) -> f32 {
        self.pixels(KNOT).max(1) as f32 / self.unit
    }

    pub(super) fn pixel_size(&self, size: Vec2) -> Size {
        (self.pixels(size.x), self.pixels(size.y))
    }

    /// An area with each side at its nearest pixel, so that neighbours meet.
    pub(super) fn snapped(&self, area: Rect) -> Pixels {
        let nearest = |at: f32| (at * self.unit).round() as i32;
        Pixels {
            left: nearest(area.left()),
            top: nearest(area.top()),
            right: nearest(area.right()),
            bottom: nearest(area.bottom()),
        }
    }

    /// Draws a `part` of a picture or a fill that lies in `area`.
    fn push(&mut self, art: Option<Art>, area: Pixels, part: Pixels, tint: Tint) {
        let shown = (part.shared(area))
            .and_then(|part| part.shared(self.snapped(self.clip)))
            .and_then(|part| part.shared(Pixels::new(0, 0, self.size)));
        if let Some(shown) = shown
            && tint.alpha > 0
        {
            self.quads.push(Quad {
                art,
                area,
                shown,
                tint,
            });
        }
    }

    /// Shows a picture pixel for pixel.
    pub(super) fn put(&mut self, art: Art, corner: Vec2, tint: impl Into<Tint>) {
        let corner = (corner * self.unit).round();
        let area = Pixels::new(corner.x as i32, corner.y as i32, art.size());
        self.push(Some(art), area, area, tint.into());
    }

    pub(super) fn put_around(&mut self, art: Art, middle: Vec2, tint: impl Into<Tint>) {
        let (width, height) = art.size();
        let size = vec2(width as f32, height as f32) / self.unit;
        self.put(art, around(middle, size).point(), tint);
    }

    pub(super) fn stretch(&mut self, art: Art, area: Rect, tint: impl Into<Tint>) {
        let area = self.snapped(area);
        self.push(Some(art), area, area, tint.into());
    }

    pub(super) fn fill(&mut self, area: Rect, tint: impl Into<Tint>) {
        let area = self.snapped(area);
        self.push(None, area, area, tint.into());
    }

    /// Fills a box with round corners.
    pub(super) fn plate(&mut self, area: Rect, radius: f32, tint: impl Into<Tint>) {
        let (area, tint) = (self.snapped(area), tint.into());
        let (width, height) = area.size();
        let radius = self.pixels(radius).min(width / 2).min(height / 2);
        let r = radius as i32;
        let (across, down) = (width - 2 * radius, height - 2 * radius);
        let inner = Pixels::new(area.left + r, area.top + r, (across, down));
        for (x, left) in [(inner.left, area.left), (inner.right, inner.right)] {
            for (y, top) in [(inner.top, area.top), (inner.bottom, inner.bottom)] {
                let disc = Art::Disc(radius);
                let whole = Pixels::new(x - r, y - r, disc.size());
                let corner = Pixels::new(left, top, (radius, radius));
                self.push(Some(disc), whole, corner, tint);
            }
        }
        for band in [
            Pixels::new(inner.left, area.top, (across, radius)),
            Pixels::new(area.left, inner.top, (width, down)),
            Pixels::new(inner.left, inner.bottom, (across, radius)),
        ] {
            self.push(None, band, band, tint);
        }
    }

    /// Outlines a box with round corners, inwards from its edge.
    pub(super) fn ring(&mut self, area: Rect, radius: f32, stroke: Stroke) {
        let area = self.snapped(area);
        let ring = Ring {
            size: area.size(),
            radius: self.pixels(radius),
            thickness: self.pixels(stroke.thickness).max(1),
            line: stroke.line,
        };
        self.push(Some(Art::Ring(ring)), area, area, stroke.tint);
    }

    pub(super) fn icon(&mut self, icon: Icon, middle: Vec2, side: f32, tint: impl Into<Tint>) {
        self.put_around(Art::Icon(icon, self.pixels(side)), middle, tint);
    }
}

/// How a ring is drawn.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub line: Dashing,
    pub thickness: f32,
    pub tint: Tint,
}

impl Stroke {
    pub fn solid(thickness: f32, tint: impl Into<Tint>) -> Stroke {
        Stroke::new(Dashing::Solid, thickness, tint)
    }

    pub fn new(line: Dashing, thickness: f32, tint: impl Into<Tint>) -> Stroke {
        Stroke {
            line,
            thickness,
            tint: tint.into(),
        }
    }
}
