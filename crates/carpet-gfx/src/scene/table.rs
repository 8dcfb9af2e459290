//! The carpet, and the cards on it with their keys and marks.

use std::f32::consts::TAU;

use carpet_core::{Card, Place, Status, Suit, Switch};
use carpet_ui::legacy::app::{Action, Mark};
use carpet_ui::legacy::keys::cap_of;
use carpet_ui::legacy::text::Label;
use carpet_ui::weave::{Rgb, Weave, blend};
use macroquad::math::{Rect, Vec2, vec2};

use super::layout::{around, grown};
use super::motion::{Pose, ease};
use super::palette::{BLACK, FLOOR, GOLD, MINT, TEXT, WHITE, tint};
use super::sheet::{Click, Quad, Sheet, Type, cap, frame};
use super::{Scene, lifted};
use crate::art::{Art, CORNER, Font, Icon, shadow_margin};

impl Scene<'_> {
    fn weave(&self) -> Weave {
        Weave::of(&self.app.view().deal)
    }

    /// What is left of the cards, which fade after a win so that the carpet shows whole.
    fn presence(&self) -> f32 {
        1.0 - ease(self.motion.reveal(self.now) * 3.0 - 0.9)
    }

    pub(super) fn table(&self, sheet: &mut Sheet) {
        let view = self.app.view();
        self.carpet(sheet);
        let waste = view.rules().has_waste().then_some(Place::Waste);
        let others = [Place::Stock]
            .into_iter()
            .chain(waste)
            .chain(view.rules().grid().cells().map(Place::Cell));
        let places: Vec<Place> = Suit::ALL
            .map(Place::Foundation)
            .into_iter()
            .chain(others)
            .filter(|_| view.status != Status::Won)
            .collect();
        places.iter().for_each(|place| self.slot(sheet, *place));

        let dragged = self.drag.map_or(&[][..], |(place, _)| lifted(view, place));
        let is_aloft = |card: &Card| {
            self.motion.departure(*card, self.now).is_some() || dragged.contains(card)
        };
        let (mut aloft, mut resting): (Vec<Card>, Vec<Card>) =
            Card::pack().into_iter().partition(is_aloft);
        resting.sort_by_key(|card| self.motion.spot(*card).depth);
        for (index, &card) in resting.iter().enumerate() {
            let spot = self.motion.spot(card);
            let is_covered = resting[index + 1..]
                .iter()
                .any(|above| self.motion.spot(*above).place == spot.place);
            if spot.place != Place::Stock
                && (!is_covered || spot.depth == 0 && matches!(spot.place, Place::Cell(_)))
            {
                self.card(
                    sheet,
                    card,
                    self.resting_pose(card),
                    if is_covered { [226, 220, 210] } else { WHITE },
                );
            }
        }
        places.iter().for_each(|place| self.marks(sheet, *place));

        // Those that wait lie under those that fly, and the last to set off lands on top.
        let order = |card: &Card| {
            let start = self.motion.departure(*card, self.now).unwrap_or(self.now);
            (
                start <= self.now,
                if start <= self.now { start } else { -start },
                self.motion.spot(*card).depth,
            )
        };
        aloft.sort_by(|one, other| {
            order(one)
                .partial_cmp(&order(other))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        for card in aloft {
            let mut pose = self.motion.pose(card, self.layout, self.now);
            if let Some((_, way)) = self.drag.filter(|_| dragged.contains(&card)) {
                pose = Pose {
                    lift: 1.0,
                    ..Pose::at(pose.corner + way)
                };
            }
            // A card that waits in the stock is the stock's own back.
            if pose.facing > -1.0 {
                self.card(sheet, card, pose, WHITE);
            }
        }
        self.sparks(sheet);
    }

    fn carpet(&self, sheet: &mut Sheet) {
        let dyes = self.weave().dyes();
        let carpet = Quad::new(
            Art::Carpet(self.weave(), self.painted.loom),
            self.layout.carpet,
            tint(WHITE, 1.0),
        );
        sheet.push_parts(&carpet, &frame(carpet.area, self.layout.field()));
        // A veil of the ground's own colour keeps the pattern calm, and thins as the cards go home.
        let progress = self.app.view().home.total() as f32 / 52.0;
        let (veil, strength) = if sheet.high_contrast {
            (BLACK, 1.0)
        } else {
            (
                blend(dyes.field, dyes.dark, 0.22),
                0.87 - 0.27 * progress * progress,
            )
        };
        let veil = tint(
            veil,
            strength * (1.0 - ease(self.motion.reveal(self.now) * 1.5)),
        );
        sheet.push_parts(&Quad { veil, ..carpet }, &[self.layout.field()]);
    }

    fn resting_pose(&self, card: Card) -> Pose {
        let (mut pose, place) = (
            self.motion.pose(card, self.layout, self.now),
            self.motion.spot(card).place,
        );
        if self.pointed_place() == Some(place)
            && !matches!(place, Place::Foundation(_))
            && self.drag.is_none()
        {
            pose.corner.y +=
                (self.layout.card.y * if self.is_pressed { 0.008 } else { -0.02 }).round();
        }
        pose
    }

    fn pointed_place(&self) -> Option<Place> {
        let places = self
            .app
            .view()
            .rules()
            .grid()
            .cells()
            .map(Place::Cell)
            .chain([Place::Waste]);
        let pointer = self.pointer.filter(|_| self.app.page().is_none())?;
        places
            .into_iter()
            .find(|place| self.extent(*place).contains(pointer))
    }

    /// A place with the whole of its pile.
    fn extent(&self, place: Place) -> Rect {
        let count = self.app.view().pile(place).len();
        self.layout
            .card_in(place, 0, count)
            .combine_with(self.layout.card_in(place, 1, count))
    }

    pub(super) fn face(&self, card: Card) -> Art {
        Art::Face(card, self.painted.card_size(), self.print())
    }

    fn card(&self, sheet: &mut Sheet, card: Card, pose: Pose, shade: Rgb) {
        let art = if pose.facing < 0.0 {
            Art::Back(self.weave(), self.painted.card_size())
        } else {
            self.face(card)
        };
        self.with_shadow(sheet, art, pose, shade);
    }

    fn with_shadow(&self, sheet: &mut Sheet, art: Art, pose: Pose, shade: Rgb) {
        let card = self.layout.card;
        let area = around(
            pose.corner + card / 2.0,
            card * vec2(pose.facing.abs(), 1.0) * (1.0 + 0.07 * pose.lift),
        );
        let margin = shadow_margin(self.layout.card_size()) as f32;
        let shadow = grown(area, margin).offset(vec2(0.0, margin * (0.25 + 0.8 * pose.lift)));
        let shadow = Quad::new(
            Art::Shadow(self.painted.card_size()),
            shadow,
            tint(BLACK, 0.5 * self.presence()),
        );
        if pose.lift == 0.0 && pose.facing.abs() == 1.0 {
            // Most of the shadow of a card at rest is under it.
            sheet.push_parts(
                &shadow,
                &frame(shadow.area, grown(area, -card.x * CORNER / 2.0)),
            );
        } else {
            sheet.push(Quad {
                turn: pose.turn,
                ..shadow
            });
        }
        sheet.stretch(art, area, tint(shade, self.presence()), pose.turn);
    }

    /// What lies under the cards of a place: an outline, or the stock.
    fn slot(&self, sheet: &mut Sheet, place: Place) {
        let (area, view) = (self.layout.place(place), self.app.view());
        if !matches!(place, Place::Cell(_)) || !view.pile(place).is_empty() {
            sheet.hotspot(
                grown(self.extent(place), area.w * 0.03),
                Click::Act(Action::Press(place)),
            );
        }
        if place == Place::Stock && view.stock > 0 {
            for layer in 0..=view.stock / 12 {
                let pose =
                    Pose::at(area.point() - Vec2::splat((area.w * 0.02).round() * layer as f32));
                self.with_shadow(
                    sheet,
                    Art::Back(self.weave(), self.painted.card_size()),
                    pose,
                    WHITE,
                );
            }
        } else if !matches!(place, Place::Cell(_)) {
            sheet.plate(area, area.w * CORNER, tint(BLACK, 0.22));
            sheet.ring(
                area,
                area.w * CORNER,
                area.w / 60.0,
                tint(TEXT, if sheet.high_contrast { 0.9 } else { 0.34 }),
            );
        }
        if let Place::Foundation(suit) = place {
            sheet.icon(
                Icon::Suit(suit),
                area.center(),
                area.w * 0.42,
                tint(TEXT, if sheet.high_contrast { 0.9 } else { 0.34 }),
            );
        }
    }

    /// Every mark has a shape of its own, so that nothing is told by colour alone.
    fn marks(&self, sheet: &mut Sheet, place: Place) {
        let (view, words) = (self.app.view(), self.app.words());
        let (area, width) = (self.extent(place), self.layout.card.x);
        let label = Type(Font::Strong, (width * 0.135 / sheet.unit).clamp(11.0, 17.0));
        let side = (sheet.em(label) * 1.55).round();
        let ring = |sheet: &mut Sheet, out: f32, thickness: f32, colour: Rgb| {
            let out = (width * out).round();
            sheet.ring(
                grown(area, out),
                width * CORNER + out,
                width * thickness,
                tint(colour, 1.0),
            );
        };
        let badge = |sheet: &mut Sheet, icon: Icon, middle: Vec2, colour: Rgb| {
            sheet.plate(
                around(middle.round(), Vec2::splat((side * 0.55).round() * 2.0)),
                side,
                tint(colour, 1.0),
            );
            sheet.icon(icon, middle.round(), side * 0.8, tint(FLOOR, 1.0));
        };
        let (top, corner) = (
            vec2(area.center().x, area.y + side * 0.1),
            vec2(area.right() - side * 0.3, area.y + side * 0.3),
        );
        match self.app.mark(place, self.drag.map(|(place, _)| place)) {
            Some(Mark::Selected) if self.drag.is_none() => ring(sheet, 0.05, 0.06, GOLD),
            Some(Mark::Hinted) => {
                ring(sheet, 0.05, 0.06, GOLD);
                badge(
                    sheet,
                    Icon::Tool(carpet_ui::legacy::keys::Tool::Hint),
                    top,
                    GOLD,
                );
            }
            Some(Mark::Target | Mark::HintTarget) => {
                sheet.plate(area, width * CORNER, tint(MINT, 0.2));
                ring(sheet, 0.04, 0.05, MINT);
                badge(sheet, Icon::Down, top, MINT);
            }
            Some(Mark::Movable) => {
                ring(sheet, 0.025, 0.03, MINT);
                badge(sheet, Icon::Lozenge, top, MINT);
            }
            Some(Mark::Selected) | None => {}
        }
        if self.app.cursor() == Some(place) {
            ring(sheet, 0.085, 0.025, WHITE);
        }
        let pile = view.pile(place);
        let has_landed = pile
            .last()
            .is_some_and(|card| self.motion.departure(*card, self.now).is_none());
        if pile.len() > 1 {
            sheet.pill(
                &pile.len().to_string(),
                label,
                corner,
                [self.weave().dyes().border, TEXT],
            );
        } else if self.app.is_fresh(place) && has_landed {
            badge(sheet, Icon::Spark, corner, GOLD);
        }

        let foot = vec2(area.center().x, area.bottom());
        let shows_keys = self.app.is_on(Switch::KeyCaps);
        let (caption, key) = match place {
            Place::Foundation(suit) => {
                let next = view
                    .home
                    .needs(suit)
                    .map(|card| format!("→ {}", words.card(card)));
                return next.into_iter().for_each(|next| {
                    sheet.pill(&next, label, foot + vec2(0.0, side * 0.1), [FLOOR, TEXT])
                });
            }
            Place::Stock => {
                sheet.pill(
                    &view.stock.to_string(),
                    Type(Font::Display, label.1 * 1.35),
                    area.center() - Vec2::splat((width * 0.02).round() * (view.stock / 12) as f32),
                    [FLOOR, TEXT],
                );
                (
                    Label::Stock,
                    (view.rules().has_waste() || view.can_finish)
                        .then(|| words.label(Label::Space)),
                )
            }
            Place::Waste => (Label::Waste, Some("Tab")),
            _ => {
                let key = cap_of(view.rules().grid(), place)
                    .filter(|_| shows_keys && (has_landed || view.played > 0 && !pile.is_empty()));
                let middle = vec2(area.x + side * 0.32, area.bottom() - side * 0.4);
                return key
                    .into_iter()
                    .for_each(|key| sheet.pill(&cap(key), label, middle, [FLOOR, GOLD]));
            }
        };
        sheet.write(
            words.label(caption),
            label,
            foot + vec2(0.0, side * 1.1),
            0.5,
            TEXT,
        );
        key.filter(|_| shows_keys)
            .into_iter()
            .for_each(|key| sheet.pill(key, label, foot - vec2(0.0, side * 0.1), [FLOOR, GOLD]));
    }

    /// Tufts of wool that fly up from the middle of a won carpet.
    fn sparks(&self, sheet: &mut Sheet) {
        let (share, field, weave) = (
            self.motion.reveal(self.now),
            self.layout.field(),
            self.weave(),
        );
        let wools = [
            GOLD,
            weave.dyes().ivory,
            blend(weave.dyes().accent, WHITE, 0.3),
        ];
        for spark in (0..72).filter(|_| share > 0.0 && share < 1.0) {
            let random =
                |question: u32| weave.choose(100 + spark * 4 + question, 1000) as f32 / 1000.0;
            let way = Vec2::from_angle(random(0) * TAU) * field.size() * (0.12 + 0.4 * random(1));
            let middle = field.center()
                + way * ease(share * 1.2)
                + vec2(0.0, field.h * 0.12 * share * share);
            let art = Art::Icon(
                if spark % 3 == 0 {
                    Icon::Spark
                } else {
                    Icon::Lozenge
                },
                self.painted.card_size().0 / 3,
            );
            let size = Vec2::splat(self.layout.card.x * (0.14 + 0.19 * random(2)));
            sheet.stretch(
                art,
                around(middle, size),
                tint(wools[spark as usize % 3], (2.0 - 2.0 * share).min(1.0)),
                share * 9.0 * (random(3) - 0.5),
            );
        }
    }
}
