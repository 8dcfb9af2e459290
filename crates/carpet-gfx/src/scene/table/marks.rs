//! What is written and marked on the places. Every mark has a shape of its own, so that nothing is
//! told by colour alone. Measures are in card widths.

use carpet_core::{Card, Place};
use carpet_ui::frame::{Mark, Spot};
use carpet_ui::weave::Rgb;
use macroquad::math::{Rect, vec2};

use super::Table;
use crate::art::{Art, CORNER, Dashing, Icon, Indices};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, around, foot_of, grown, left_of, rect};
use crate::scene::layout::WASTE_FAN;
use crate::scene::palette::{FLOOR, GOLD, MINT, MIST, QUIET, TEXT, WHITE};
use crate::scene::sheet::{HEADING, LABEL, Sheet, Stroke, Type, cap_size, pill_size};

/// The thickness of a ring around cards, and of a thin one.
pub const RING: f32 = 0.06;
const THIN_RING: f32 = 0.028;
/// The opacity of the colour on a place where cards can go.
const TARGET_WASH: f32 = 0.18;
pub const BADGE: f32 = 0.25;
/// In units.
pub const LEAST_BADGE: f32 = 18.0;
/// The dot on a card that has just come.
const FRESH: f32 = 0.11;
/// The pointer from the waste's list to its fan.
const SURFACING: f32 = 0.19;

const CAPTION_TYPE: f32 = 0.14;
const COUNT_TYPE: f32 = 0.22;
/// How far a caption may be wider than its card.
const CAPTION_ROOM: f32 = 1.04;
/// A card as high as so many key caps has room for a count, a key and a caption.
const CAPS_IN_CARD: f32 = 4.2;
/// The size of the card that would land in a cell that is still full.
const INCOMING: f32 = 0.56;

fn dashes() -> Stroke {
    Stroke::new(Dashing::Dashed, THIN_RING, MIST)
}

impl Table<'_> {
    pub(super) fn marks(&self, sheet: &mut Sheet) {
        self.next_mark(sheet);
        self.surfacing_mark(sheet);
        for spot in &self.board.spots {
            self.rings(sheet, spot);
        }
        for spot in &self.board.spots {
            self.signs(sheet, spot);
            if let Some(card) = spot.incoming {
                self.incoming(sheet, spot, card);
            }
            if let Some(card) = spot.wanted {
                // It is quiet, so that it is not taken for the card that lies there.
                let name = format!("→ {}", sheet.print.words.card(card));
                self.tag(sheet, &name, self.places.slot(spot.place), QUIET);
            }
            self.caption(sheet, spot);
            self.key(sheet, spot);
        }
    }

    /// Rings an area from outside, so far `out` from it. The stroke too is in card widths.
    pub(super) fn outline(&self, sheet: &mut Sheet, area: Rect, out: f32, mut stroke: Stroke) {
        stroke.thickness = self.widths(stroke.thickness);
        let reach = self.widths(out) + stroke.thickness - HAIR;
        sheet.ring(grown(area, reach), self.widths(CORNER) + reach, stroke);
    }

    fn rings(&self, sheet: &mut Sheet, spot: &Spot) {
        let area = self.places.extent(spot);
        let mut ring = |out: f32, thickness: f32, colour: Rgb| {
            self.outline(sheet, area, out, Stroke::solid(thickness, colour));
        };
        match spot.mark {
            Some(Mark::Selected) if self.board.drag.is_none() => ring(0.0, RING, GOLD),
            Some(Mark::Target) => ring(0.0, RING, MINT),
            Some(Mark::Movable) => ring(0.0, THIN_RING, MINT),
            Some(Mark::Selected) | None => {}
        }
        if spot.has_cursor {
            ring(RING, THIN_RING, WHITE);
        }
        if spot.mark == Some(Mark::Target) {
            let top = self.top_of(spot.place);
            sheet.plate(top, self.widths(CORNER), tint(MINT, TARGET_WASH));
        }
    }

    pub(super) fn badge_side(&self) -> f32 {
        self.widths(BADGE).max(LEAST_BADGE)
    }

    /// A small sign in the top card's upper right corner, where it hides no index.
    fn signs(&self, sheet: &mut Sheet, spot: &Spot) {
        let (top, side) = (self.top_of(spot.place), self.badge_side());
        let middle = vec2(top.right(), top.y) + vec2(-side, side) / 2.0;
        let has_landed = self.resting(spot).next_back() == spot.cards.last().copied();
        match spot.mark {
            Some(Mark::Target) => sheet.badge(Icon::Target, middle, side, MINT),
            Some(Mark::Movable) if has_landed => sheet.badge(Icon::Movable, middle, side, MINT),
            _ if spot.is_fresh && has_landed => {
                let side = self.widths(FRESH);
                let middle = vec2(top.right(), top.y) + vec2(-side, side);
                sheet.icon(Icon::Dot, middle, side + 2.0 * HAIR, FLOOR);
                sheet.icon(Icon::Dot, middle, side, GOLD);
            }
            _ => {}
        }
    }

    /// The type and the area of a word on a card's foot, in a pill that is hardly wider than that.
    fn tag_on(&self, sheet: &Sheet, card: Rect, text: &str) -> (Type, Rect) {
        let kind = LABEL.sized((CAPTION_TYPE * card.w).max(sheet.zoom.times(LABEL.size)));
        let kind = kind.shrunk(pill_size(text, kind).x, CAPTION_ROOM * card.w);
        let size = pill_size(text, kind);
        let middle = foot_of(card) - vec2(0.0, size.y / 2.0 - 2.0 * HAIR);
        (kind, around(middle, size))
    }

    fn tag(&self, sheet: &mut Sheet, text: &str, card: Rect, ink: Rgb) {
        let (kind, area) = self.tag_on(sheet, card, text);
        sheet.pill(text, kind, area.center(), ink);
    }

    /// The card that comes next has a dashed ring, and a word on its foot: it is not in play yet.
    fn next_mark(&self, sheet: &mut Sheet) {
        if self.board.next.is_empty() {
            return;
        }
        let area = self.places.next(0);
        self.outline(sheet, area, THIN_RING, dashes());
        self.tag(sheet, &self.board.next_caption, area, MIST);
    }

    /// The waste's list starts with the card that surfaces first, which is ringed and points to the
    /// fan.
    fn surfacing_mark(&self, sheet: &mut Sheet) {
        let count = self.board.cards(Place::Waste).len();
        let Some(first) = count.checked_sub(WASTE_FAN + 1) else {
            return;
        };
        let slip = self.places.seats(Place::Waste, count)[first].area;
        self.outline(sheet, slip, 0.0, Stroke::solid(THIN_RING, GOLD));
        let side = self.widths(SURFACING);
        let reach = side / 2.0 + self.widths(THIN_RING);
        let (icon, middle) = if slip.y > self.places.slot(Place::Waste).bottom() {
            (Icon::Rise, vec2(slip.center().x, slip.y - reach))
        } else {
            (Icon::Leftward, left_of(slip) - vec2(reach, 0.0))
        };
        sheet.icon(icon, middle, side, GOLD);
    }

    /// The next card, in the same colour and ring, where it would land.
    fn incoming(&self, sheet: &mut Sheet, spot: &Spot, card: Card) {
        let area = if self.resting(spot).next().is_none() {
            self.places.slot(spot.place)
        } else {
            let top = self.top_of(spot.place);
            let size = self.places.card * INCOMING.min(top.h / self.places.card.y);
            let area = rect(top.point() + top.size() - size + self.widths(RING), size);
            let ground = grown(area, self.widths(2.0 * THIN_RING));
            sheet.plate(ground, self.widths(CORNER), FLOOR);
            area
        };
        let size = sheet.pixel_size(area.size());
        let face = Art::Face(card, size, Indices::Upper, sheet.print);
        sheet.put(face, area.point(), MIST);
        self.outline(sheet, area, THIN_RING / 2.0, dashes());
    }

    /// The name of the stock or the waste, and the stock's count.
    fn caption(&self, sheet: &mut Sheet, spot: &Spot) {
        let Some(caption) = &spot.caption else {
            return;
        };
        let slot = self.top_of(spot.place);
        if spot.place == Place::Stock {
            let (kind, area) = self.count(sheet);
            let count = self.board.stock.to_string();
            sheet.pill(&count, kind, area.center(), TEXT);
        }
        if spot.key.is_none() || self.has_room_for_key(sheet, spot) {
            self.tag(sheet, caption, slot, TEXT);
        }
    }

    /// Whether a place has room for both its caption and its key, under the stock's count.
    fn has_room_for_key(&self, sheet: &Sheet, spot: &Spot) -> bool {
        let cap = cap_size("", sheet.zoom).y;
        spot.caption.is_some() && self.top_of(spot.place).h >= CAPS_IN_CARD * cap
    }

    /// The type and the area of the stock's count.
    pub(super) fn count(&self, sheet: &Sheet) -> (Type, Rect) {
        let slot = self.places.slot(Place::Stock);
        let kind = HEADING.sized((COUNT_TYPE * slot.w).max(sheet.zoom.times(LABEL.size)));
        let size = pill_size(&self.board.stock.to_string(), kind);
        (kind, around(slot.center() - vec2(0.0, size.y / 4.0), size))
    }

    /// A key's cap lies on the foot of the top card, and above a caption.
    fn key(&self, sheet: &mut Sheet, spot: &Spot) {
        let Some(key) = &spot.key else {
            return;
        };
        let height = cap_size(key, sheet.zoom).y;
        let middle = match spot.place {
            Place::Cell(_) if self.resting(spot).next().is_none() => return,
            place if !self.has_room_for_key(sheet, spot) => {
                foot_of(self.top_of(place)) - vec2(0.0, height / 4.0)
            }
            place => {
                let caption = spot.caption.as_deref().unwrap_or_default();
                let (_, tag) = self.tag_on(sheet, self.top_of(place), caption);
                vec2(tag.center().x, tag.y - height / 2.0)
            }
        };
        sheet.cap(key, middle);
    }
}
