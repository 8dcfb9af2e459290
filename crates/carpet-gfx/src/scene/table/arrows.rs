//! Moves that are pointed out. Each voice has its own colour, line and sign. In a line of
//! moves a number takes the place of the sign.

use carpet_core::Place;
use carpet_ui::action::Tool;
use carpet_ui::frame::{Arrow, Voice};
use macroquad::math::{Rect, Vec2, vec2};

use super::Table;
use super::marks::RING;
use crate::art::{Art, Dart, Dashing, Icon};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, around, cut_top, grown, square};
use crate::scene::layout::Seat;
use crate::scene::palette::{FLOOR, WHITE, of_voice};
use crate::scene::sheet::{Align, LABEL, Sheet, Stroke};

/// A shaft's thickness in card widths, and its least in units.
const SHAFT: f32 = 0.065;
const LEAST_SHAFT: f32 = 3.5;
/// The thickness and the opacity of the later arrows of a line, beside those of the first.
const LATER_SHAFT: f32 = 0.72;
const LATER_OPACITY: f32 = 0.85;
/// An arrow's length, in card widths.
const LENGTH: f32 = 0.56;
/// How far an arrow or a sign may leave its best place to keep off a card's name: the steps, in card
/// widths, and how many of them.
const DODGE: f32 = 0.1;
const DODGES: i8 = 8;
/// The sign at an arrow's tail, in badges.
const SIGN: f32 = 1.1;
/// The size of a number's type, as a share of its disc.
const NUMBER: f32 = 0.66;
/// A sign or an arrow would sooner cover so much of another than one unit of a name.
const NAMES_FIRST: f32 = 50.0;

/// What arrows and their signs keep clear of.
struct Taken {
    /// The cards' names, and the stock's count.
    names: Vec<Rect>,
    marks: Vec<Rect>,
}

impl Taken {
    /// The first of the areas that cover the least. It is taken from then on.
    fn take_freest(&mut self, areas: impl Iterator<Item = Rect>) -> Rect {
        let covered = |taken: &[Rect], area: Rect| -> f32 {
            let reach = grown(area, HAIR);
            let parts = taken.iter().filter_map(|other| other.intersect(reach));
            parts.map(|part| part.w * part.h).sum()
        };
        let cost = |area: &Rect| {
            (NAMES_FIRST * covered(&self.names, *area) + covered(&self.marks, *area)) as u32
        };
        let freest = areas.min_by_key(cost).unwrap_or_default();
        self.marks.push(freest);
        freest
    }
}

fn line_and_sign(voice: Voice) -> (Dashing, Icon) {
    match voice {
        Voice::Hint => (Dashing::Dashed, Icon::Tool(Tool::Hint)),
        Voice::Coach => (Dashing::Solid, Icon::Tool(Tool::Advice)),
        Voice::Played => (Dashing::Dotted, Icon::Played),
        Voice::Lesson => (Dashing::Double, Icon::Lesson),
    }
}

impl Table<'_> {
    /// Rings the cards that move, and the foundation that they go to.
    pub(super) fn arrow_rings(&self, sheet: &mut Sheet, arrows: &[Arrow]) {
        let mut ringed: Vec<Rect> = Vec::new();
        for arrow in arrows.iter().filter(|arrow| !self.board.is_later(arrow)) {
            let ((line, _), colour) = (line_and_sign(arrow.voice), of_voice(arrow.voice));
            let stroke = Stroke::new(line, RING, colour);
            let far_end = arrow.to.filter(|to| matches!(to, Place::Foundation(_)));
            let far_end = far_end.map(|to| self.top_of(to));
            for area in [self.source(arrow)].into_iter().chain(far_end) {
                // A second ring around the same cards lies outside the first.
                let out = if ringed.contains(&area) {
                    2.0 * RING / 3.0
                } else {
                    -RING / 3.0
                };
                self.outline(sheet, area, out, stroke);
                ringed.push(area);
            }
            let grabbed = self.grabbed(arrow);
            if grabbed.area != self.top_of(arrow.from) {
                let thin = Stroke::solid(RING / 2.0, colour);
                self.outline(sheet, grabbed.index(), -RING / 3.0, thin);
            }
        }
    }

    pub(super) fn arrows(&self, sheet: &mut Sheet, arrows: &[Arrow]) {
        let mut arrows: Vec<&Arrow> = arrows.iter().collect();
        if arrows.is_empty() {
            return;
        }
        arrows.sort_by_key(|arrow| arrow.number);
        let mut names = self.indices();
        names.push(self.count(sheet).1);
        let mut taken = Taken {
            names,
            marks: Vec::new(),
        };
        let mut laid = Vec::new();
        for arrow in arrows {
            let course = self.course(arrow, &mut taken);
            laid.push((arrow, course, self.perch(arrow, course, &mut taken)));
        }
        for (arrow, course, _) in laid.iter().rev() {
            if let Some(course) = course {
                self.shaft(sheet, arrow, *course);
            }
        }
        for (arrow, _, disc) in laid {
            self.sign(sheet, arrow, disc);
        }
    }

    /// All that tells which cards lie on the table.
    fn indices(&self) -> Vec<Rect> {
        let spots = self.board.spots.iter();
        let piles = spots.flat_map(|spot| self.places.seats(spot.place, spot.cards.len()));
        let next = (0..self.board.next.len()).map(|number| Seat::face(self.places.next(number)));
        piles.chain(next).map(Seat::index).collect()
    }

    /// The seat of the card to be grabbed. In a line, that card may not have come there yet.
    fn grabbed(&self, arrow: &Arrow) -> Seat {
        let goal = arrow.card.and_then(|card| self.motion.goal(card));
        match goal {
            Some(goal) if goal.place == arrow.from => goal.seat,
            _ => Seat::face(self.top_of(arrow.from)),
        }
    }

    /// What an arrow starts from: the grabbed card, or its whole cell if others lie on it.
    fn source(&self, arrow: &Arrow) -> Rect {
        let (mut grabbed, slot) = (self.grabbed(arrow).area, self.places.slot(arrow.from));
        match arrow.from {
            Place::Cell(_) if grabbed != self.top_of(arrow.from) => return slot,
            // Its ring keeps off the names of the cards under it.
            Place::Cell(_) if grabbed != slot => {
                cut_top(&mut grabbed, self.widths(RING / 2.0));
            }
            _ => {}
        }
        grabbed
    }

    /// Chooses by whether an arrow is one of the later ones of a line.
    fn first_or_later<T>(&self, arrow: &Arrow, first: T, later: T) -> T {
        if self.board.is_later(arrow) {
            later
        } else {
            first
        }
    }

    fn thickness(&self, arrow: &Arrow) -> f32 {
        self.first_or_later(arrow, 1.0, LATER_SHAFT) * self.widths(SHAFT).max(LEAST_SHAFT)
    }

    /// An arrow's tail and tip. It crosses the gap between two neighbours, or else lies on its card
    /// and points the way; but it steps back or aside from all that is `taken`.
    fn course(&self, arrow: &Arrow, taken: &mut Taken) -> Option<[Vec2; 2]> {
        let (from, to) = (self.places.slot(arrow.from), self.places.slot(arrow.to?));
        let along = (to.center() - from.center()).normalize_or(Vec2::X);
        let top = self.top_of(arrow.from);
        let best = match arrow.to? {
            Place::Cell(_) if along.y == 0.0 => {
                vec2(from.center().midpoint(to.center()).x, top.center().y)
            }
            Place::Cell(_) => from.center().midpoint(to.center()),
            _ => top.center(),
        };
        let way = along * self.widths(LENGTH);
        let size = way.abs() + (along.perp() * self.thickness(arrow) * Dart::WIDTH).abs();
        let reach = grown(from, self.widths(DODGE));
        let middles =
            (self.dodges(best)).filter(|middle| *middle == best || reach.contains(*middle));
        let areas = middles.map(|middle| around(middle, size));
        let middle = taken.take_freest(areas).center();
        Some([middle - way / 2.0, middle + way / 2.0])
    }

    fn shaft(&self, sheet: &mut Sheet, arrow: &Arrow, [tail, tip]: [Vec2; 2]) {
        let opacity = self.first_or_later(arrow, 1.0, LATER_OPACITY);
        let dart = Dart {
            tip: ((tip - tail) * sheet.unit).as_ivec2(),
            thickness: sheet.pixels(self.thickness(arrow)),
        };
        let (line, _) = line_and_sign(arrow.voice);
        let art = Art::Arrow(dart, line, of_voice(arrow.voice));
        let corner = tail - dart.tail().as_vec2() / sheet.unit;
        sheet.put(art, corner, tint(WHITE, opacity));
    }

    /// Where an arrow's sign lies: at its tail, or else on the edge of its card.
    fn perch(&self, arrow: &Arrow, course: Option<[Vec2; 2]>, taken: &mut Taken) -> Rect {
        let side = self.badge_side() * self.first_or_later(arrow, SIGN, 1.0);
        let mut middles = Vec::new();
        if let Some([tail, tip]) = course {
            let back = (tail - tip).normalize_or_zero() * (side / 2.0 + HAIR);
            let aside = 1.5 * back.perp();
            middles.extend([back, aside - back, -aside - back, Vec2::ZERO].map(|way| tail + way));
        }
        let card = grown(self.source(arrow), -side / 2.0);
        middles.extend([card.y, card.bottom()].map(|y| vec2(card.right(), y)));
        let middles = middles.into_iter().chain(self.dodges(card.center()));
        taken.take_freest(middles.map(|middle| square(middle, side)))
    }

    /// The points around a `best` one, the nearest first.
    fn dodges(&self, best: Vec2) -> impl Iterator<Item = Vec2> {
        let row = |y: i8| (-DODGES..=DODGES).map(move |x| vec2(x.into(), y.into()));
        let mut steps: Vec<Vec2> = (-DODGES..=DODGES).flat_map(row).collect();
        steps.sort_by_key(|step| step.length_squared() as u32);
        let dodge = self.widths(DODGE);
        steps.into_iter().map(move |step| best + step * dodge)
    }

    fn sign(&self, sheet: &mut Sheet, arrow: &Arrow, disc: Rect) {
        let (middle, colour) = (disc.center(), of_voice(arrow.voice));
        let Some(number) = arrow.number else {
            let (_, sign) = line_and_sign(arrow.voice);
            return sheet.badge(sign, middle, disc.w, colour);
        };
        let (ground, ink) = self.first_or_later(arrow, (colour, FLOOR), (FLOOR, colour));
        sheet.icon(Icon::Dot, middle, disc.w + 2.0 * HAIR, ink);
        sheet.icon(Icon::Dot, middle, disc.w, ground);
        let kind = LABEL.sized(disc.w * NUMBER);
        sheet.write(&number.to_string(), kind, middle, Align::Middle, ink);
    }
}
