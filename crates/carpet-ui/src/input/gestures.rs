//! From the pointer's downs, moves and ups to clicks, double clicks and drags.
//!
//! One law holds on every screen: after a tap, another at the same place counts only if half a
//! second has passed, or if it is on a control that is made to be pressed many times over. So nothing
//! that a tap brings up is pressed unseen. Times are those of the events, not of their handling.

use std::mem::discriminant;
use std::ops::Range;
use std::time::Duration;

use carpet_core::{Building, Card, Command, Place, Step, View};

use super::event::{Pointer, Target};
use crate::action::{Action, Tool};
use crate::frame::{Drag, Point};

/// For so long after a tap, another at the same place belongs to it.
const GUARD: Duration = Duration::from_millis(500);
/// Stray taps that follow each other within this time are one burst, however long it lasts.
const BURST: Duration = Duration::from_millis(300);
/// How far a finger may land from its last tap, or slip on a page that scrolls, in a pointer's slops.
const FINGER: f32 = 4.0;
/// The share of a dragged card that must lie over a place to land there.
const ENOUGH_COVER: f32 = 0.25;

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Click(Option<Target>),
    /// What a drag ends in, or the second click on a place that the first has selected.
    Act(Action),
}

/// What lies under the pointer, as a whole.
#[derive(Clone, Copy)]
pub struct Surface {
    /// How many pages are open, an analysis among them.
    pub depth: usize,
    pub scrolls: bool,
    pub selected: Option<Place>,
}

struct Press {
    start: Pointer,
    surface: Surface,
    at: Point,
    /// The farthest that the pointer has been from its start.
    reach: f32,
    /// Whether it has been off the place or the button where it went down.
    has_left: bool,
    time: Duration,
}

/// The last tap that counted.
struct Tap {
    pointer: Pointer,
    depth: usize,
    guarded_until: Duration,
}

#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
    last_tap: Option<Tap>,
}

fn distance(start: &Pointer, at: Point) -> f32 {
    (at.x - start.at.x).hypot(at.y - start.at.y)
}

/// Whether two pointers are on one place, or on one button.
fn is_on_the_same(one: &Pointer, other: &Pointer) -> bool {
    match one.place() {
        None => one.target == other.target,
        place => place == other.place(),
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
}

/// Whether two actions are those of one control that is made to be pressed many times over.
fn repeats(first: &Action, second: &Action) -> bool {
    match (first, second) {
        (Action::Tool(Tool::New | Tool::Harder | Tool::Restart), _) => false,
        (Action::Tool(one), Action::Tool(other)) => one == other,
        (Action::Open(one), Action::Open(other)) => one.is_like(other),
        (Action::Command(Command::Set(one)), Action::Command(Command::Set(other))) => {
            discriminant(one) == discriminant(other)
        }
        (Action::Seek(_), Action::Seek(_)) | (Action::Scroll(_), Action::Scroll(_)) => true,
        _ => false,
    }
}

impl Tap {
    /// Whether a later tap, made at this time, is part of this one rather than a new wish.
    fn absorbs(&self, next: &Pointer, depth: usize, time: Duration) -> bool {
        if time >= self.guarded_until {
            return false;
        }
        let is_near = distance(&self.pointer, next.at) <= FINGER * next.slop;
        match (&self.pointer.target, &next.target) {
            _ if depth != self.depth => is_near,
            // Quick taps on the stock all count, and so do those on two cards side by side.
            (Some(Target::Place(one, _)), Some(Target::Place(other, _))) => {
                one == other && *one != Place::Stock
            }
            (Some(Target::Action(one)), Some(Target::Action(other))) if repeats(one, other) => {
                false
            }
            _ => is_near || is_on_the_same(&self.pointer, next),
        }
    }
}

impl Gestures {
    pub fn down(&mut self, pointer: Pointer, surface: Surface, time: Duration) {
        self.press = Some(Press {
            at: pointer.at,
            start: pointer,
            surface,
            reach: 0.0,
            has_left: false,
            time,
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
        time: Duration,
    ) -> Option<Gesture> {
        self.moved(&pointer);
        let drag = self.drag(view);
        let press = self.press.take()?;
        let (from, to) = (press.start.place(), pointer.place());
        if press.has_strayed() {
            if (from, to) == (Some(Place::Stock), Some(Place::Waste)) {
                return Some(Gesture::Act(Action::Press(Place::Stock)));
            }
            if let Some(drop) = drag.and_then(|drag| landing(&drag, to, covered, view)) {
                return Some(Gesture::Act(drop));
            }
            if !press.has_slipped() {
                return None;
            }
        }
        let Press { start, surface, .. } = press;
        let is_second = from.is_some()
            && from == surface.selected
            && (self.last_tap.as_ref()).is_some_and(|tap| {
                press.time < tap.guarded_until && is_on_the_same(&tap.pointer, &start)
            });
        if is_second {
            self.last_tap = None;
        }
        if !self.tap(&start, surface.depth, press.time..time) {
            return None;
        }
        Some(match from {
            Some(place) if is_second => Gesture::Act(Action::Obvious(place)),
            _ => Gesture::Click(start.target),
        })
    }

    /// Notes a tap with the time for which it was held, and says whether it counts.
    pub fn tap(&mut self, pointer: &Pointer, depth: usize, held: Range<Duration>) -> bool {
        if let Some(last) = &mut self.last_tap
            && last.absorbs(pointer, depth, held.start)
        {
            last.guarded_until = last.guarded_until.max(held.end + BURST);
            return false;
        }
        self.last_tap = pointer.target.is_some().then(|| Tap {
            pointer: pointer.clone(),
            depth,
            guarded_until: held.end + GUARD,
        });
        true
    }

    /// Forgets the press under way. The last tap is remembered, since a finger leaves the screen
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
            .any(|step| step.play.card() == Some(*card))
    };
    let lowest = pile[..=grabbed].iter().rposition(can_move);
    Some(&pile[lowest.unwrap_or(grabbed)..])
}

/// The legal moves of dragged cards: their own, and those of a longer run that they lie on.
pub fn steps_of(drag: &Drag, view: &View) -> Vec<Step> {
    let riders = drag.cards.get(1..).unwrap_or_default();
    let takes_them = |step: &Step| step.play.card().is_some_and(|card| !riders.contains(&card));
    view.steps_from(drag.from).filter(takes_them).collect()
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
        .map(|step| (step, nearness(step.to)));
    let nearest = legal
        .filter(|(_, nearness)| *nearness >= ENOUGH_COVER)
        .max_by(|one, other| one.1.total_cmp(&other.1));
    let (card, to) = match nearest {
        Some((step, _)) => (step.play.card()?, step.to),
        None => (*drag.cards.first()?, pointed?),
    };
    (to != drag.from).then_some(Action::Drop(card, to))
}
