//! From the pointer's downs, moves and ups to clicks, double clicks and drags.

use std::time::Duration;

use carpet_core::{Building, Card, Move, Place, Step, View};

use super::event::{Pointer, Target};
use crate::action::Action;
use crate::frame::{Drag, Point};

/// The longest pause between the clicks of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// The share of a dragged card that must lie over a place to land there.
const ENOUGH_COVER: f32 = 0.25;

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Click(Option<Target>),
    /// The second click of a double click on a cell, the waste or a foundation.
    SecondClick(Place),
    /// A drag has ended in this.
    Drop(Action),
}

struct Press {
    start: Pointer,
    at: Point,
    /// Whether the pointer has gone too far for a click.
    has_strayed: bool,
    /// Whether it has been off the place where it went down.
    has_left: bool,
    /// The click that this press follows closely.
    follows: Option<Pointer>,
}

#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
    last_click: Option<(Pointer, Duration)>,
}

pub fn place_of(target: Option<&Target>) -> Option<Place> {
    match target? {
        Target::Place(place, _) => Some(*place),
        Target::Action(_) => None,
    }
}

fn is_near(start: &Pointer, at: Point) -> bool {
    (at.x - start.at.x).hypot(at.y - start.at.y) <= start.slop
}

/// The card that a move picks up.
pub fn card_of(play: Move) -> Option<Card> {
    match play {
        Move::Home(card) | Move::Build(card, _) => Some(card),
        _ => None,
    }
}

impl Gestures {
    pub fn down(&mut self, pointer: Pointer, now: Duration) {
        let follows = self
            .last_click
            .take()
            .filter(|(_, time)| now < *time + DOUBLE_CLICK);
        self.press = Some(Press {
            at: pointer.at,
            start: pointer,
            has_strayed: false,
            has_left: false,
            follows: follows.map(|(click, _)| click),
        });
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// Follows a pressed pointer, and gives how far down it has pulled since the last time.
    pub fn moved(&mut self, pointer: &Pointer) -> f32 {
        let Some(press) = &mut self.press else {
            return 0.0;
        };
        press.has_strayed |= !is_near(&press.start, pointer.at);
        press.has_left |=
            place_of(pointer.target.as_ref()) != place_of(press.start.target.as_ref());
        let last = std::mem::replace(&mut press.at, pointer.at);
        if press.has_strayed {
            pointer.at.y - last.y
        } else {
            0.0
        }
    }

    pub fn up(
        &mut self,
        pointer: Pointer,
        covered: &[(Place, f32)],
        view: &View,
        now: Duration,
    ) -> Option<Gesture> {
        self.moved(&pointer);
        let drag = self.drag(view);
        let press = self.press.take()?;
        let (from, to) = (
            place_of(press.start.target.as_ref()),
            place_of(pointer.target.as_ref()),
        );
        if press.has_strayed {
            if (from, to) == (Some(Place::Stock), Some(Place::Waste)) {
                return Some(Gesture::Drop(Action::Press(Place::Stock)));
            }
            if let Some(drop) = drag.and_then(|drag| landing(&drag, to, covered, view)) {
                return Some(Gesture::Drop(drop));
            }
            // A hand that slips on a card has still clicked it, but not one that took the card away
            // and back.
            if from.is_none() || press.has_left {
                return None;
            }
        }
        match (press.follows, from) {
            // Quick clicks on the stock all count.
            (_, Some(Place::Stock)) => {}
            (Some(first), Some(place)) if place_of(first.target.as_ref()) == from => {
                return Some(Gesture::SecondClick(place));
            }
            // The first click closed a page, and the second was not meant for the card under it.
            (Some(first), Some(_)) if is_near(&first, press.start.at) => return None,
            _ => {}
        }
        self.last_click = Some((press.start.clone(), now));
        Some(Gesture::Click(press.start.target))
    }

    /// Forgets the gesture under way.
    pub fn cancel(&mut self) {
        *self = Gestures::default();
    }

    /// The cards that follow the pointer.
    pub fn drag(&self, view: &View) -> Option<Drag> {
        let press = self.press.as_ref().filter(|press| press.has_strayed)?;
        let Some(Target::Place(from, grabbed)) = press.start.target else {
            return None;
        };
        let offset = Point {
            x: press.at.x - press.start.at.x,
            y: press.at.y - press.start.at.y,
        };
        Some(Drag {
            from,
            cards: lifted(view, from, grabbed)?.to_vec(),
            offset,
        })
    }
}

/// The cards that a drag lifts, so that what lifts is what moves: the grabbed card with all on it.
/// If that card has no move, but a card under it has, the run is lifted from there.
fn lifted(view: &View, from: Place, grabbed: Option<Card>) -> Option<&[Card]> {
    let pile = view.pile(from);
    let top = pile.len().checked_sub(1)?;
    if view.rules().building() != Some(Building::Runs) {
        return Some(&pile[top..]);
    }
    let grabbed = pile
        .iter()
        .position(|card| Some(*card) == grabbed)
        .unwrap_or(top);
    let can_move = |card: &Card| {
        view.steps_from(from)
            .any(|step| card_of(step.play) == Some(*card))
    };
    Some(
        &pile[pile[..=grabbed]
            .iter()
            .rposition(can_move)
            .unwrap_or(grabbed)..],
    )
}

/// The legal moves of dragged cards.
pub fn steps_of(drag: &Drag, view: &View) -> Vec<Step> {
    let steps = view.steps_from(drag.from);
    steps
        .filter(|step| card_of(step.play) == drag.cards.first().copied())
        .collect()
}

/// Where dragged cards land: on the legal place under the pointer, else on the one that they cover
/// most. The four foundations count as one place. With no legal place they try the one under the
/// pointer, whose refusal says why.
fn landing(
    drag: &Drag,
    pointed: Option<Place>,
    covered: &[(Place, f32)],
    view: &View,
) -> Option<Action> {
    let is_same = |one: Place, other: Place| {
        one == other || matches!((one, other), (Place::Foundation(_), Place::Foundation(_)))
    };
    let nearness = |to: Place| -> f32 {
        if pointed.is_some_and(|pointed| is_same(pointed, to)) {
            return f32::INFINITY;
        }
        covered
            .iter()
            .filter(|(place, _)| is_same(*place, to))
            .map(|(_, share)| share)
            .sum()
    };
    let legal = steps_of(drag, view)
        .into_iter()
        .map(|step| (step.to, nearness(step.to)));
    let nearest = legal
        .filter(|(_, nearness)| *nearness >= ENOUGH_COVER)
        .max_by(|one, other| one.1.total_cmp(&other.1));
    let to = nearest.map(|(to, _)| to).or(pointed)?;
    (to != drag.from).then_some(Action::Drop(*drag.cards.first()?, to))
}
