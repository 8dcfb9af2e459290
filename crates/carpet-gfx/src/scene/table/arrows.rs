//! Moves that are pointed out. Each voice has its own colour, line and sign.

use carpet_core::Place;
use carpet_ui::action::Tool;
use carpet_ui::frame::{Arrow, Voice};
use macroquad::math::{Rect, Vec2, vec2};

use super::Table;
use super::marks::RING;
use crate::art::{Arc, Art, Icon, Line};
use crate::scene::palette::{WHITE, of_voice};
use crate::scene::sheet::{Sheet, Stroke};

/// A shaft's thickness in card widths, and its least in units.
const SHAFT: f32 = 0.065;
const LEAST_SHAFT: f32 = 4.5;
/// How far an arrow bends: a share of its length, up to so many card widths.
const BEND: f32 = 0.22;
const MOST_BEND: f32 = 0.6;
/// The sign at an arrow's tail, in badges.
const SIGN: f32 = 1.3;
/// How far from the cards' middles an arrow starts and ends, in card widths: along its way, and
/// to the side to which it bends.
const SHORTENING: f32 = 0.1;
const SIDESTEP: f32 = 0.14;
/// The length of an arrow towards a foundation, in card widths.
const POINTER: f32 = 0.7;
/// Its middle, from the card's middle: clear of the index, and of another arrow from the same card.
const LONE_POINTER: Vec2 = vec2(0.08, 0.08);
const SHARED_POINTER: Vec2 = vec2(0.14, -0.2);

fn line_of(voice: Voice) -> Line {
    match voice {
        Voice::Hint => Line::Dashed,
        Voice::Coach => Line::Solid,
        Voice::Played => Line::Dotted,
        Voice::Lesson => Line::Double,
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
        for arrow in self.shown_arrows() {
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

    pub(super) fn arrows(&self, sheet: &mut Sheet) {
        for arrow in self.shown_arrows() {
            self.arrow(sheet, arrow);
        }
    }

    /// The cards that an arrow starts from.
    fn source(&self, arrow: &Arrow) -> Rect {
        let top = self.top_of(arrow.from);
        let lowest = arrow.card.and_then(|card| self.motion.goal(card));
        match lowest {
            Some(goal) if matches!(goal.place, Place::Cell(_)) => goal.seat.area.combine_with(top),
            Some(goal) => goal.seat.area,
            None => top,
        }
    }

    fn arrow(&self, sheet: &mut Sheet, arrow: &Arrow) {
        let (source, colour) = (self.source(arrow), of_voice(arrow.voice));
        let side = SIGN * self.badge_side();
        let corner = vec2(source.right(), source.y) + vec2(-side, side) / 4.0;
        let Some(to) = arrow.to else {
            return sheet.badge(sign_of(arrow.voice), corner, side, colour);
        };
        let is_going_home = matches!(to, Place::Foundation(_));
        let (from, to) = (self.top_of(arrow.from).center(), self.top_of(to).center());
        let along = (to - from).normalize_or(Vec2::X);
        // Arrows bend away from the indices, but the played move bends the other way, so that the
        // better move shows beside it.
        let is_towards_index = along.perp().dot(Vec2::ONE) < 0.0;
        let is_turned = is_towards_index != (arrow.voice == Voice::Played);
        let aside = if is_turned {
            -along.perp()
        } else {
            along.perp()
        };
        let (tail, way, bend) = if is_going_home {
            // The way home would cross other cards, so the arrow only points towards it.
            let way = along * self.widths(POINTER);
            let starts = self
                .board
                .arrows
                .iter()
                .filter(|other| other.from == arrow.from);
            let shift = if starts.count() > 1 {
                SHARED_POINTER
            } else {
                LONE_POINTER
            };
            (
                from + shift * self.places.card.x - way / 2.0,
                way,
                way / 2.0,
            )
        } else {
            let tail = from + along * self.widths(SHORTENING) + aside * self.widths(SIDESTEP);
            let way = to - from - 2.0 * along * self.widths(SHORTENING);
            let bend = (way.length() * BEND).min(self.widths(MOST_BEND));
            (tail, way, way / 2.0 + aside * bend)
        };
        let arc = Arc {
            bend: (bend * sheet.unit).as_ivec2(),
            tip: (way * sheet.unit).as_ivec2(),
            thickness: sheet.pixels(self.widths(SHAFT).max(LEAST_SHAFT)),
        };
        let picture = tail - arc.tail().as_vec2() / sheet.unit;
        sheet.put(
            Art::Arrow(arc, line_of(arrow.voice), colour),
            picture,
            WHITE,
        );
        let sign = if is_going_home { corner } else { tail };
        sheet.badge(sign_of(arrow.voice), sign, side, colour);
    }
}
