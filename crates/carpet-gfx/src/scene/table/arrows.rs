//! Moves that are pointed out. Each voice has its own colour, line and sign. In a line of
//! moves a number takes the place of the sign.

use carpet_core::Place;
use carpet_ui::action::Tool;
use carpet_ui::frame::{Arrow, Voice};
use macroquad::math::{Rect, Vec2, vec2};

use super::Table;
use super::marks::RING;
use crate::art::{Arc, Art, Dashing, INDEX, Icon};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, foot_of, grown, square};
use crate::scene::layout::{Look, Seat};
use crate::scene::palette::{FLOOR, WHITE, of_voice};
use crate::scene::sheet::{Align, LABEL, Sheet, Stroke};

/// A shaft's thickness in card widths, and its least in units.
const SHAFT: f32 = 0.065;
const LEAST_SHAFT: f32 = 4.5;
/// The thickness and the opacity of the later arrows of a line, beside those of the first.
const LATER_SHAFT: f32 = 0.66;
const LATER_OPACITY: f32 = 0.8;
/// How far an arrow bends: a share of its length, up to so many card widths.
const BEND: f32 = 0.22;
const MOST_BEND: f32 = 0.6;
/// The sign at an arrow's tail, in badges.
const SIGN: f32 = 1.3;
/// The size of a number's type, as a share of its disc.
const NUMBER: f32 = 0.66;
/// At how many points along its arrow a sign looks for a free place.
const PERCHES: usize = 8;
/// How far from the cards' middles an arrow starts and ends, in card widths: along its way, and
/// to the side to which it bends.
const SHORTENING: f32 = 0.1;
const SIDESTEP: f32 = 0.14;
/// The length of an arrow towards a foundation, in card widths.
const POINTER: f32 = 0.7;
/// Its middle, from the card's middle: clear of the index, and of another arrow from the same card.
const LONE_POINTER: Vec2 = vec2(0.08, 0.08);
const SHARED_POINTER: Vec2 = vec2(0.14, -0.2);

fn line_of(voice: Voice) -> Dashing {
    match voice {
        Voice::Hint => Dashing::Dashed,
        Voice::Coach => Dashing::Solid,
        Voice::Played => Dashing::Dotted,
        Voice::Lesson => Dashing::Double,
    }
}

fn sign_of(voice: Voice) -> Icon {
    match voice {
        Voice::Hint => Icon::Tool(Tool::Hint),
        Voice::Coach => Icon::Tool(Tool::Advice),
        Voice::Played => Icon::Played,
        Voice::Lesson => Icon::Lesson,
    }
}

impl Table<'_> {
    /// None are drawn during a drag, whose cards have left their place.
    fn shown_arrows(&self) -> &[Arrow] {
        match self.board.drag {
            Some(_) => &[],
            None => &self.board.arrows,
        }
    }

    /// Rings the cards that move, and the foundation that they go to.
    pub(super) fn arrow_rings(&self, sheet: &mut Sheet) {
        let mut ringed: Vec<Rect> = Vec::new();
        for arrow in self
            .shown_arrows()
            .iter()
            .filter(|arrow| !self.is_later(arrow))
        {
            let (line, colour) = (line_of(arrow.voice), of_voice(arrow.voice));
            let stroke = Stroke::new(line, self.widths(RING), colour);
            let far_end = arrow.to.filter(|to| matches!(to, Place::Foundation(_)));
            for area in [Some(self.source(arrow)), far_end.map(|to| self.top_of(to))]
                .into_iter()
                .flatten()
            {
                // A ring lies partly on its cards, to keep off the index of a card under them. A
                // second one around the same cards lies outside the first.
                let out = if ringed.contains(&area) {
                    2.0 * RING / 3.0
                } else {
                    -RING / 3.0
                };
                self.outline(sheet, area, out, stroke);
                ringed.push(area);
            }
        }
    }

    /// Whether another move of its line comes first.
    fn is_later(&self, arrow: &Arrow) -> bool {
        let numbers = self.board.arrows.iter().filter_map(|arrow| arrow.number);
        arrow.number > numbers.min()
    }

    pub(super) fn arrows(&self, sheet: &mut Sheet) {
        let mut arrows: Vec<&Arrow> = self.shown_arrows().iter().collect();
        if arrows.is_empty() {
            return;
        }
        arrows.sort_by_key(|arrow| arrow.number);
        for arrow in arrows.iter().rev() {
            self.shaft(sheet, arrow);
        }
        let mut taken = self.indices();
        for arrow in arrows {
            let disc = self.perch(arrow, &taken);
            self.sign(sheet, arrow, disc);
            taken.push(disc);
        }
    }

    /// All that tells which cards lie on the table.
    fn indices(&self) -> Vec<Rect> {
        let spots = self.board.spots.iter();
        let piles = spots.flat_map(|spot| self.places.seats(spot.place, spot.cards.len()));
        let next = (0..self.board.next.len()).map(|number| Seat::whole(self.places.next(number)));
        piles.chain(next).map(Seat::index).collect()
    }

    /// The seat of the card to be grabbed. In a line, that card may not have come there yet.
    fn grabbed(&self, arrow: &Arrow) -> Seat {
        let goal = arrow.card.and_then(|card| self.motion.goal(card));
        match goal {
            Some(goal) if goal.place == arrow.from => goal.seat,
            _ => Seat::whole(self.top_of(arrow.from)),
        }
    }

    /// The cards that an arrow starts from.
    fn source(&self, arrow: &Arrow) -> Rect {
        let grabbed = self.grabbed(arrow).area;
        match arrow.from {
            Place::Cell(_) => grabbed.combine_with(self.top_of(arrow.from)),
            _ => grabbed,
        }
    }

    /// A point on the part that shows of a card under others. None for a top card.
    fn buried_tail(&self, arrow: &Arrow) -> Option<Vec2> {
        let (seat, top) = (self.grabbed(arrow), self.top_of(arrow.from));
        let index = seat.index();
        match seat.look {
            _ if seat.area == top => None,
            Look::Whole if seat.area.y == top.y => {
                Some(foot_of(index) + vec2(0.0, self.widths(INDEX.y)))
            }
            Look::Whole => Some(foot_of(index) - vec2(0.0, HAIR)),
            _ => Some(vec2(index.right() - HAIR, index.center().y)),
        }
    }

    /// An arrow's tail, the point that it bends towards, and its tip.
    fn course(&self, arrow: &Arrow) -> Option<[Vec2; 3]> {
        let (from, to) = (
            self.top_of(arrow.from).center(),
            self.top_of(arrow.to?).center(),
        );
        let along = (to - from).normalize_or(Vec2::X);
        if let Some(Place::Foundation(_)) = arrow.to {
            // The way home would cross other cards, so the arrow only points towards it.
            let starts = (self.board.arrows.iter()).filter(|other| other.from == arrow.from);
            let shift = if starts.count() > 1 {
                SHARED_POINTER
            } else {
                LONE_POINTER
            };
            let (middle, half) = (
                from + shift * self.places.card.x,
                along * self.widths(POINTER) / 2.0,
            );
            return Some([middle - half, middle, middle + half]);
        }
        // Arrows bend away from the indices, but the played move bends the other way, so that the
        // better move shows beside it.
        let is_towards_index = along.perp().dot(Vec2::ONE) < 0.0;
        let is_turned = is_towards_index != (arrow.voice == Voice::Played);
        let aside = if is_turned {
            -along.perp()
        } else {
            along.perp()
        };
        let (inward, sideways) = (
            along * self.widths(SHORTENING),
            aside * self.widths(SIDESTEP),
        );
        let tail = self.buried_tail(arrow).unwrap_or(from + inward + sideways);
        let tip = to - inward + sideways;
        let bend = (tail.distance(tip) * BEND).min(self.widths(MOST_BEND));
        Some([tail, tail.midpoint(tip) + aside * bend, tip])
    }

    fn shaft(&self, sheet: &mut Sheet, arrow: &Arrow) {
        let Some([tail, bend, tip]) = self.course(arrow) else {
            return;
        };
        let (share, opacity) = if self.is_later(arrow) {
            (LATER_SHAFT, LATER_OPACITY)
        } else {
            (1.0, 1.0)
        };
        let arc = Arc {
            bend: ((bend - tail) * sheet.unit).as_ivec2(),
            tip: ((tip - tail) * sheet.unit).as_ivec2(),
            thickness: sheet.pixels(share * self.widths(SHAFT).max(LEAST_SHAFT)),
        };
        let art = Art::Arrow(arc, line_of(arrow.voice), of_voice(arrow.voice));
        sheet.put(
            art,
            tail - arc.tail().as_vec2() / sheet.unit,
            tint(WHITE, opacity),
        );
    }

    /// Where an arrow's sign lies: as near to its tail as it can, without hiding what is `taken`.
    fn perch(&self, arrow: &Arrow, taken: &[Rect]) -> Rect {
        let side = self.badge_side() * if self.is_later(arrow) { 1.0 } else { SIGN };
        let mut middles = Vec::new();
        if let Some([tail, bend, tip]) = self.course(arrow)
            && !matches!(arrow.to, Some(Place::Foundation(_)))
        {
            let shares = (0..PERCHES).map(|step| step as f32 / PERCHES as f32);
            middles.extend(
                shares.map(|share| tail.lerp(bend, share).lerp(bend.lerp(tip, share), share)),
            );
        }
        let card = grown(self.source(arrow), -side / 4.0);
        middles.extend([
            vec2(card.right(), card.y),
            vec2(card.x, card.bottom()),
            vec2(card.right(), card.bottom()),
            vec2(card.right(), card.center().y),
            foot_of(card),
        ]);
        let hidden = |disc: &Rect| -> f32 {
            let parts = taken.iter().filter_map(|area| area.intersect(*disc));
            parts.map(|part| part.w * part.h).sum()
        };
        let discs = middles.into_iter().map(|middle| square(middle, side));
        let freest = discs.min_by(|one, other| hidden(one).total_cmp(&hidden(other)));
        freest.unwrap_or_default()
    }

    fn sign(&self, sheet: &mut Sheet, arrow: &Arrow, disc: Rect) {
        let (middle, colour) = (disc.center(), of_voice(arrow.voice));
        let Some(number) = arrow.number else {
            return sheet.badge(sign_of(arrow.voice), middle, disc.w, colour);
        };
        let (ground, ink) = if self.is_later(arrow) {
            (FLOOR, colour)
        } else {
            (colour, FLOOR)
        };
        sheet.icon(Icon::Dot, middle, disc.w + 2.0 * HAIR, ink);
        sheet.icon(Icon::Dot, middle, disc.w, ground);
        let kind = LABEL.sized(disc.w * NUMBER);
        sheet.write(&number.to_string(), kind, middle, Align::Middle, ink);
    }
}
