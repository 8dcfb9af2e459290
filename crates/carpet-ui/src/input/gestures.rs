//! From the pointer's downs, moves and ups to clicks, double clicks and drags.

use std::time::Duration;

use carpet_core::{Building, Card, Move, Place, Step, View};

use super::event::{Pointer, Target};
use crate::action::Action;
use crate::frame::{Drag, Point};

/// The longest pause between the clicks of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a finger may land from its last tap, or slip on a page that scrolls, in a pointer's slops.
const FINGER: f32 = 4.0;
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

/// What lies under the pointer, as a whole.
#[derive(Clone, Copy)]
pub struct Surface {
    /// How many pages are open, an analysis among them.
    pub depth: usize,
    pub is_page: bool,
    pub scrolls: bool,
}

struct Press {
    start: Pointer,
    surface: Surface,
    at: Point,
    /// The farthest that the pointer has been from its start.
    reach: f32,
    /// Whether it has been off the place or the button where it went down.
    has_left: bool,
    /// The click that this press follows closely.
    follows: Option<Click>,
}

struct Click {
    pointer: Pointer,
    depth: usize,
    time: Duration,
}

#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
    last_click: Option<Click>,
}

pub fn place_of(target: Option<&Target>) -> Option<Place> {
    match target? {
        Target::Place(place, _) => Some(*place),
        Target::Action(_) => None,
    }
}

fn distance(start: &Pointer, at: Point) -> f32 {
    (at.x - start.at.x).hypot(at.y - start.at.y)
}

/// Whether two pointers are on one place, or on one button.
fn is_on_the_same(one: &Pointer, other: &Pointer) -> bool {
    match place_of(one.target.as_ref()) {
        None => one.target == other.target,
        place => place == place_of(other.target.as_ref()),
    }
}

impl Press {
    /// Whether the pointer has gone too far for a plain click.
    fn has_strayed(&self) -> bool {
        self.reach > self.start.slop
    }

    /// Whether a pointer that strayed has only slipped, and still means a click.
    fn has_slipped(&self) -> bool {
        let has_scrolled = self.surface.scrolls && self.reach > FINGER * self.start.slop;
        self.start.target.is_some() && !self.has_left && !has_scrolled
    }

    /// Whether this is the second half of a double click, and lands on something that the first
    /// half brought there.
    fn is_stray_after(&self, first: &Click) -> bool {
        let apart = distance(&first.pointer, self.start.at);
        let are_cards = [&first.pointer, &self.start]
            .iter()
            .all(|pointer| place_of(pointer.target.as_ref()).is_some());
        if apart > FINGER * self.start.slop {
            false
        } else if first.depth != self.surface.depth {
            true
        } else {
            // A page's arrows are pressed many times over, and so are two cards side by side.
            !self.surface.is_page && !are_cards && first.pointer.target != self.start.target
        }
    }
}

/// The card that a move picks up.
pub fn card_of(play: Move) -> Option<Card> {
    match play {
        Move::Home(card) | Move::Build(card, _) => Some(card),
        _ => None,
    }
}

impl Gestures {
    pub fn down(&mut self, pointer: Pointer, surface: Surface, now: Duration) {
        let last_click = self.last_click.take();
        self.press = Some(Press {
            at: pointer.at,
            start: pointer,
            surface,
            reach: 0.0,
            has_left: false,
            follows: last_click.filter(|click| now < click.time + DOUBLE_CLICK),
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
        press.reach = press.reach.max(distance(&press.start, pointer.at));
        press.has_left |= !is_on_the_same(&press.start, pointer);
        let last = std::mem::replace(&mut press.at, pointer.at);
        if press.has_strayed() {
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
        if press.has_strayed() {
            if (from, to) == (Some(Place::Stock), Some(Place::Waste)) {
                return Some(Gesture::Drop(Action::Press(Place::Stock)));
            }
            if let Some(drop) = drag.and_then(|drag| landing(&drag, to, covered, view)) {
                return Some(Gesture::Drop(drop));
            }
            if !press.has_slipped() {
                return None;
            }
        }
        if let Some(first) = &press.follows {
            if press.is_stray_after(first) {
                return None;
            }
            // Quick clicks on the stock all count.
            if let Some(place) = from
                && place != Place::Stock
                && is_on_the_same(&first.pointer, &press.start)
            {
                return Some(Gesture::SecondClick(place));
            }
        }
        self.last_click = Some(Click {
            pointer: press.start.clone(),
            depth: press.surface.depth,
            time: now,
        });
        Some(Gesture::Click(press.start.target))
    }

    /// Forgets the press under way. The last click is remembered, since a finger leaves the screen
    /// between the halves of a double tap.
    pub fn cancel(&mut self) {
        self.press = None;
    }

    /// The cards that follow the pointer.
    pub fn drag(&self, view: &View) -> Option<Drag> {
        let press = self.press.as_ref().filter(|press| press.has_strayed())?;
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
    if from == Place::Waste && grabbed.is_some_and(|card| card != pile[top]) {
        return None;
    }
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
