//! The game in a window of some size: what the pointer does, and what is in motion.

use carpet_core::{Place, Switch};
use carpet_ui::legacy::app::{Action, App, Effect};
use carpet_ui::legacy::keys::Key;
use macroquad::math::{Rect, Vec2};

use crate::art::Size;
use crate::scene::{Click, Layout, Motion, Scene, Sheet, Time, layout_of, lifted};

/// How long a new size must last before the cards are painted for it.
const SETTLING: Time = 0.15;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Moved(Vec2),
    Down(Vec2),
    Up(Vec2),
    /// The right button.
    Cancel,
    /// The wheel, in lines.
    Scrolled(f32),
    FullScreen,
    Paste,
}

/// Something that only the real window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Paste,
    FullScreen,
    Quit,
}

struct Press {
    at: Vec2,
    click: Option<Click>,
    is_drag: bool,
}

pub struct Stage {
    pub app: App,
    pub requests: Vec<Request>,
    size: Size,
    painted: Size,
    resized: Time,
    motion: Motion,
    pointer: Option<Vec2>,
    press: Option<Press>,
}

impl Stage {
    /// The first frame shows the cards in their places, so nobody waits for a deal at start-up.
    pub fn new(mut app: App, size: Size) -> Stage {
        app.effects();
        let mut motion = Motion::default();
        motion.settle(app.view());
        Stage {
            app,
            requests: Vec::new(),
            size,
            painted: size,
            resized: 0.0,
            motion,
            pointer: None,
            press: None,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn layout(&self) -> Layout {
        layout_of(self.app.view(), self.size)
    }

    /// Takes the window's size, and says whether it is new.
    pub fn resize(&mut self, size: Size, now: Time) -> bool {
        let is_new = std::mem::replace(&mut self.size, size) != size;
        if is_new {
            self.resized = now;
            self.motion.settle(self.app.view());
        } else if now > self.resized + SETTLING {
            return std::mem::replace(&mut self.painted, size) != size;
        }
        is_new
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.motion.is_moving(now) || self.painted != self.size
    }

    pub fn sheet(&self, now: Time) -> Sheet {
        let (layout, painted) = (self.layout(), layout_of(self.app.view(), self.painted));
        let Stage {
            app,
            motion,
            pointer,
            ..
        } = self;
        let drag = self.drag();
        Scene {
            app,
            layout: &layout,
            painted: &painted,
            motion,
            now,
            pointer: *pointer,
            is_pressed: self.press.is_some(),
            drag,
        }
        .sheet()
    }

    /// The place whose cards are being dragged, and how far they have come.
    fn drag(&self) -> Option<(Place, Vec2)> {
        let Some(Press {
            at,
            click: Some(Click::Act(Action::Press(place))),
            is_drag: true,
        }) = self.press
        else {
            return None;
        };
        Some((place, self.pointer? - at)).filter(|_| !self.app.view().pile(place).is_empty())
    }

    /// Ends all hovering if `has_left` says that the pointer is outside the window.
    pub fn check_pointer(&mut self, has_left: impl FnOnce() -> bool) {
        self.pointer.take_if(|_| self.press.is_none() && has_left());
    }

    pub fn take(&mut self, input: Input, now: Time) {
        match input {
            Input::Key(key) => {
                self.press = None;
                self.app.act(Action::Key(key));
            }
            Input::Moved(point) => {
                let (reach, is_new) = (
                    6.0 * self.layout().unit,
                    self.pointer.replace(point) != Some(point),
                );
                match &mut self.press {
                    Some(press) => press.is_drag |= press.at.distance(point) > reach,
                    None if is_new => {
                        if let Some(Click::Act(action)) = self.sheet(now).click_at(point) {
                            self.app.hover(action);
                        }
                    }
                    None => {}
                }
            }
            Input::Down(at) => {
                self.pointer = Some(at);
                self.press = Some(Press {
                    at,
                    click: self.sheet(now).click_at(at).cloned(),
                    is_drag: false,
                });
            }
            Input::Up(point) => self.release(point, now),
            Input::Cancel => {
                self.press = None;
                self.app.act(Action::Back);
            }
            Input::Scrolled(lines) => self.app.scroll(lines),
            Input::FullScreen => self.requests.push(Request::FullScreen),
            Input::Paste => self.requests.push(Request::Paste),
        }
        self.follow(now);
    }

    fn release(&mut self, point: Vec2, now: Time) {
        self.pointer = Some(point);
        let drag = self.drag();
        // The pointer's return into the window sends a release with no press.
        let Some(press) = self.press.take() else {
            return;
        };
        let under = self.sheet(now).click_at(point).cloned();
        let layout = self.layout();
        if let Some((from, way)) = drag {
            lifted(self.app.view(), from)
                .iter()
                .for_each(|card| self.motion.release(*card, way, &layout, now));
        }
        match (press.click, under) {
            (None, _) if self.app.selected().is_some() => self.app.act(Action::Back),
            (Some(Click::FullScreen), Some(Click::FullScreen)) => {
                self.requests.push(Request::FullScreen)
            }
            (Some(Click::Act(pressed)), Some(Click::Act(released))) if pressed == released => {
                self.app.act(pressed)
            }
            (
                Some(Click::Act(Action::Press(Place::Stock))),
                Some(Click::Act(Action::Press(Place::Waste))),
            ) => {
                self.app.act(Action::Press(Place::Stock));
            }
            (_, under) => drag.into_iter().for_each(|(from, way)| {
                self.drop_card(from, layout.place(from).offset(way), under.as_ref())
            }),
        }
    }

    /// A card lands on the legal place that it covers most, or else on whatever is under the pointer.
    fn drop_card(&mut self, from: Place, card: Rect, under: Option<&Click>) {
        let layout = self.layout();
        let cover = |to: Place| {
            layout
                .place(to)
                .intersect(card)
                .map(|shared| (to, (shared.w * shared.h) as u32))
        };
        let legal = self
            .app
            .view()
            .steps_from(from)
            .filter_map(|step| cover(step.to))
            .max_by_key(|(_, cover)| *cover);
        let pointed = if let Some(Click::Act(Action::Press(place))) = under {
            Some(*place)
        } else {
            None
        };
        let is_pointed_legal = self
            .app
            .view()
            .steps_from(from)
            .any(|step| Some(step.to) == pointed);
        let enough =
            legal.filter(|(_, cover)| !is_pointed_legal && *cover as f32 > card.w * card.h / 4.0);
        if let Some(to) = enough.map(|(to, _)| to).or(pointed) {
            self.app.act(Action::Drag(from, to));
        }
    }

    /// Sets the cards in motion after anything that may have changed the game.
    pub fn follow(&mut self, now: Time) {
        self.motion.is_still = self.app.is_on(Switch::ReducedMotion);
        for effect in self.app.effects() {
            match effect {
                Effect::Dealt => self.motion.gather(),
                Effect::Refused(card) => self.motion.refuse(card, now),
                Effect::Copy(line) => self.requests.push(Request::Copy(line)),
                Effect::Quit => self.requests.push(Request::Quit),
                Effect::Won => {}
            }
        }
        self.motion.chase(self.app.view(), &self.layout(), now);
    }
}
