//! The cards, at rest and in flight, and what shows where none lies.

use carpet_core::{Card, Place, Suit};
use carpet_ui::frame::Spot;
use carpet_ui::input::Target;
use carpet_ui::weave::{Rgb, blend};
use macroquad::math::{Rect, Vec2, vec2};

use super::Table;
use crate::art::{Art, CORNER, Icon, Indices, shadow_margin};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, around, frame_of, grown};
use crate::scene::layout::Look;
use crate::scene::motion::{Piece, Pose, ease};
use crate::scene::palette::{BLACK, GOLD, MIST, TEXT, WHITE};
use crate::scene::sheet::{Sheet, Stroke};

/// What a card's colours are multiplied by: under another card, and there but wanted at home.
const COVERED: Rgb = [238, 234, 226];
const WANTED: Rgb = [255, 222, 120];
/// A card that lies face down in a cell is out of play, and darker than the stock.
const FACE_DOWN: Rgb = [196, 192, 188];
/// How much darker each of the stock's next cards is than the one before.
const LATER: f32 = 0.16;

/// A shadow's opacity, and what a lifted card's has less.
const SHADOW: f32 = 0.5;
const LIFTED_PALING: f32 = 0.22;
/// How far a shadow falls at rest, and how much further from a lifted card, in its own margins.
const SHADOW_FALL: f32 = 0.25;
const LIFTED_FALL: f32 = 0.9;
/// How far a card under the pointer rises, in card widths.
const RISE: f32 = 0.025;
/// The stock shows one more layer for so many cards, each this far out, in card widths.
const CARDS_IN_LAYER: usize = 12;
const LAYER: f32 = 0.02;
/// An empty slot: the opacity of its ground and of its lines, and their sizes in card widths.
const SLOT_GROUND: f32 = 0.22;
const SLOT_LINES: f32 = 0.36;
const SLOT_OUTLINE: f32 = 0.018;
const SLOT_SUIT: f32 = 0.42;
/// A lane: its reach beyond its cards in card widths, and its opacities.
const LANE_REACH: f32 = 0.06;
const LANE_GROUND: f32 = 0.34;
const LANE_LINE: f32 = 0.6;
/// The cards of a win start to fade at this share of the reveal, and take this share for it.
const FADE: (f32, f32) = (0.3, 0.33);

impl Table<'_> {
    /// What lies under the cards: outlines, and the stock's backs.
    pub(super) fn slots(&self, sheet: &mut Sheet) {
        let is_high_contrast = sheet.print.high_contrast;
        let lines = tint(TEXT, if is_high_contrast { 1.0 } else { SLOT_LINES });
        let [first, .., last] = Suit::ALL.map(|suit| self.places.slot(Place::Foundation(suit)));
        self.lane(sheet, first.combine_with(last));
        if self.board.preview > 0 {
            let next = (0..self.board.preview).map(|number| self.places.next(number));
            let stock = self.places.slot(Place::Stock);
            self.lane(sheet, next.fold(stock, Rect::combine_with));
        }
        let backs = self.board.stock.saturating_sub(self.board.next.len());
        for spot in &self.board.spots {
            let area = self.places.slot(spot.place);
            if spot.place == Place::Stock && backs > 0 {
                self.stock(sheet, area, backs);
            } else if !matches!(spot.place, Place::Cell(_)) && self.resting(spot).next().is_none() {
                let radius = CORNER * area.w;
                sheet.plate(area, radius, tint(BLACK, SLOT_GROUND));
                sheet.ring(area, radius, Stroke::solid(SLOT_OUTLINE * area.w, lines));
                if let Place::Foundation(suit) = spot.place {
                    sheet.icon(Icon::Suit(suit), area.center(), SLOT_SUIT * area.w, lines);
                }
            }
        }
    }

    /// A dark strip under cards sets them apart from the grid.
    fn lane(&self, sheet: &mut Sheet, cards: Rect) {
        let reach = self.widths(LANE_REACH);
        let (lane, radius) = (grown(cards, reach), self.widths(CORNER) + reach);
        sheet.plate(lane, radius, tint(BLACK, LANE_GROUND));
        sheet.ring(lane, radius, Stroke::solid(HAIR, tint(GOLD, LANE_LINE)));
    }

    fn stock(&self, sheet: &mut Sheet, area: Rect, backs: usize) {
        for layer in (0..=backs / CARDS_IN_LAYER).rev() {
            let out = Vec2::splat(LAYER * area.w * layer as f32);
            self.back(sheet, area.size(), Pose::at(area.offset(out)), WHITE);
        }
    }

    /// Draws a back from its picture of this `size`.
    fn back(&self, sheet: &mut Sheet, size: Vec2, pose: Pose, shade: Rgb) {
        let art = Art::Back(self.board.weave, sheet.pixel_size(size));
        self.whole(sheet, art, pose, shade);
    }

    /// A place's cards that are not aloft, from bottom to top.
    pub(super) fn resting<'a>(&'a self, spot: &'a Spot) -> impl DoubleEndedIterator<Item = Card> {
        let cards = spot.cards.iter().copied();
        cards.filter(|card| !self.motion.is_aloft(Piece::Card(*card), self.now))
    }

    pub(super) fn resting_cards(&self, sheet: &mut Sheet) {
        for (number, card) in self.board.next.iter().enumerate().rev() {
            if !self.motion.is_aloft(Piece::Card(*card), self.now) {
                self.card(sheet, *card, 0.0, blend(MIST, BLACK, LATER * number as f32));
            }
        }
        for spot in &self.board.spots {
            let back = Piece::Back(spot.place);
            if spot.is_face_down && !self.motion.is_aloft(back, self.now) {
                let pose = self.motion.pose(back, self.places, self.now);
                self.back(sheet, self.places.card, pose, FACE_DOWN);
            }
            let top = self.resting(spot).next_back();
            if let (Place::Foundation(_), Some(top)) = (spot.place, top) {
                self.card(sheet, top, 0.0, WHITE);
                continue;
            }
            let rise = self.rise(sheet, spot);
            for card in self.resting(spot) {
                let is_top = Some(card) == top;
                let shade = if is_top {
                    WHITE
                } else if self.board.is_wanted(card) {
                    WANTED
                } else {
                    COVERED
                };
                self.card(sheet, card, if is_top { rise } else { 0.0 }, shade);
            }
        }
    }

    /// A single card rises a little under the pointer, and sinks back when it is pressed.
    fn rise(&self, sheet: &Sheet, spot: &Spot) -> f32 {
        let hover = sheet.hover.filter(|hover| !hover.is_pressed);
        match hover.and_then(|hover| sheet.target_at(hover.at)) {
            Some(Target::Place(place, _)) if *place == spot.place && spot.cards.len() == 1 => {
                self.widths(RISE)
            }
            _ => 0.0,
        }
    }

    pub(super) fn flying_cards(&self, sheet: &mut Sheet) {
        for piece in self.motion.aloft(self.board, self.now) {
            let pose = self.motion.pose(piece, self.places, self.now);
            match piece {
                Piece::Back(_) => self.back(sheet, self.places.card, pose, WHITE),
                // A card that waits in the stock is the stock's own back.
                Piece::Card(_) if pose.is_face_down() => {}
                Piece::Card(card) => {
                    let size = sheet.pixel_size(self.places.card);
                    let face = Art::Face(card, size, Indices::Both, sheet.print);
                    self.turning(sheet, face, pose, WHITE);
                }
            }
        }
    }

    /// Draws a card of a pile as its seat has it.
    fn card(&self, sheet: &mut Sheet, card: Card, rise: f32, shade: Rgb) {
        let Some(goal) = self.motion.goal(card) else {
            return;
        };
        let mut pose = self.motion.pose(Piece::Card(card), self.places, self.now);
        pose.area.y -= rise;
        let size = sheet.pixel_size(goal.seat.area.size());
        let is_in_play = matches!(goal.place, Place::Cell(_) | Place::Waste) && shade == WHITE;
        let indices = if is_in_play {
            Indices::Both
        } else {
            Indices::Upper
        };
        match goal.seat.look {
            Look::Face => {
                let face = Art::Face(card, size, indices, sheet.print);
                self.turning(sheet, face, pose, shade);
            }
            Look::Slip(line) => {
                let slip = Art::Slip(card, size, sheet.pixels(line), sheet.print);
                sheet.put(slip, pose.area.point(), tint(shade, self.presence()));
            }
        }
    }

    /// After a game's win the cards fade, so that the carpet shows whole.
    fn presence(&self) -> f32 {
        if !self.board.shows_carpet() {
            return 1.0;
        }
        1.0 - ease((self.motion.reveal(self.now) - FADE.0) / FADE.1)
    }

    /// Draws a whole card with the side up that its pose shows.
    fn turning(&self, sheet: &mut Sheet, face: Art, pose: Pose, shade: Rgb) {
        if pose.facing < 0.0 {
            self.back(sheet, self.places.card, pose, WHITE);
        } else {
            self.whole(sheet, face, pose, shade);
        }
    }

    fn whole(&self, sheet: &mut Sheet, art: Art, pose: Pose, shade: Rgb) {
        let presence = self.presence();
        let colour = tint(shade, presence);
        let dark = tint(BLACK, (SHADOW - LIFTED_PALING * pose.lift) * presence);
        let area = pose.area;
        let margin = shadow_margin(art.size()) as f32 / sheet.unit;
        let fall = vec2(0.0, margin * (SHADOW_FALL + LIFTED_FALL * pose.lift));
        let shadow = Art::Shadow(art.size());
        if pose.facing.abs() < 1.0 || sheet.pixel_size(area.size()) != art.size() {
            let turned = around(area.center(), area.size() * vec2(pose.facing.abs(), 1.0));
            sheet.stretch(shadow, grown(turned, margin).offset(fall), dark);
            sheet.stretch(art, turned, colour);
            return;
        }
        // Most of a shadow lies under its card, and need not be drawn.
        let blur = grown(area, margin).offset(fall);
        for part in frame_of(blur, grown(area, -self.widths(CORNER) / 2.0)) {
            sheet.within(part, |sheet| sheet.put(shadow.clone(), blur.point(), dark));
        }
        sheet.put(art, area.point(), colour);
    }
}
