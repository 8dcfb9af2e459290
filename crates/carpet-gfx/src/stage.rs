//! The game in a window of some size: it tells the app what lies under the pointer, and keeps the
//! cards in motion.

use std::time::Duration;

use carpet_core::{Place, Status};
use carpet_ui::app::App;
use carpet_ui::effect::Effect;
use carpet_ui::frame::{Extent, Frame, Point, Scroll};
use carpet_ui::input::{Input, Pointer};
use carpet_ui::signals;
use macroquad::math::Vec2;

use crate::art::Size;
use crate::scene::{Hover, Layout, Motion, Overflow, Scene, Screen, Sheet, Time};
use crate::scroller::Scroller;

/// How far the pointer may stray from a press that is still a click, in units.
const SLOP: f32 = 7.0;

/// Something that the player or the system did. Positions are in real pixels, and may lie outside
/// the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The pointer's events that follow happened at this time, on any steady clock.
    At(Duration),
    Moved(Vec2),
    Down(Vec2),
    Up(Vec2),
    RightClick(Vec2),
    /// A smooth wheel, in pixels down.
    Pan(f32),
    /// Input that has no position.
    Other(Input),
    /// The page's address has got this fragment.
    Link(String),
    /// Another tab has written a file, or taken a game.
    OtherTabs,
    /// The process is asked to stop until it is continued.
    Suspend,
    Quit,
}

pub struct Stage {
    pub app: App,
    frame: Frame,
    layout: Layout,
    motion: Motion,
    hover: Option<Hover>,
    /// The measures of the page that the app was last told, and how far it was scrolled then.
    measured: Option<(Extent, Scroll)>,
    /// Those of the last notice, if it was longer than its room.
    overflow: Option<Overflow>,
    scroller: Scroller,
    /// Those that only the real window can bring about.
    effects: Vec<Effect>,
}

impl Stage {
    /// The first frame shows the cards in their places, so nobody waits for a deal at start-up.
    /// `scale` is the pixels in a logical pixel.
    pub fn new(mut app: App, size: Size, scale: f32) -> Stage {
        app.effects();
        let frame = app.frame();
        let layout = Layout::new(Screen { size, scale }, &frame);
        Stage {
            motion: Motion::settled(&frame.board, &layout.places),
            app,
            frame,
            layout,
            hover: None,
            measured: None,
            overflow: None,
            scroller: Scroller::default(),
            effects: Vec::new(),
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn resize(&mut self, size: Size, scale: f32) {
        let screen = Screen { size, scale };
        if screen != self.layout.screen {
            self.layout = Layout::new(screen, &self.frame);
            self.motion = Motion::settled(&self.frame.board, &self.layout.places);
        }
    }

    pub fn take(&mut self, event: Event, now: Time) {
        let input = match event {
            Event::At(time) => return self.app.take(Input::At(time)),
            Event::Moved(at) => {
                let is_pressed = self.hover.is_some_and(|hover| hover.is_pressed);
                Input::Moved(self.point(at, is_pressed, now))
            }
            Event::Down(at) => Input::Down(self.point(at, true, now)),
            Event::RightClick(at) => Input::RightClick(self.point(at, false, now)),
            Event::Up(at) => {
                // Dragged cards are dropped where they have come to.
                if self.hover.is_some_and(|hover| hover.is_pressed) {
                    self.take(Event::Moved(at), now);
                }
                Input::Up(self.point(at, false, now), self.covered())
            }
            Event::Pan(pixels) => {
                self.sheet(now);
                let page = self.measured.as_ref().map(|(extent, _)| extent.line);
                let Some(line) = page.or(self.overflow.map(|notice| notice.line)) else {
                    return;
                };
                Input::Wheel(pixels / self.layout.screen.unit() / line)
            }
            Event::Other(input) => {
                if input == Input::PointerLost {
                    self.hover = None;
                }
                // Keys that scroll need the measures of a page or a notice, even before it is shown.
                self.sheet(now);
                input
            }
            Event::Link(fragment) => return self.app.open_link(&fragment),
            Event::OtherTabs => return self.app.follow_other_tabs(),
            Event::Suspend => return self.app.while_paused(signals::suspend),
            Event::Quit => return self.effects.push(Effect::Quit),
        };
        if (self.overflow).is_some_and(|overflow| self.scroller.take(&input, overflow)) {
            return;
        }
        self.app.take(input);
        self.follow(now);
    }

    /// Moves the pointer to a pixel, and finds what lies there.
    fn point(&mut self, pixel: Vec2, is_pressed: bool, now: Time) -> Pointer {
        let at = pixel / self.layout.screen.unit();
        let has_stayed = |last: Hover| last.has_clicked && last.at == at;
        let has_clicked = is_pressed || self.hover.is_some_and(has_stayed);
        self.hover = Some(Hover {
            at,
            is_pressed,
            has_clicked,
        });
        Pointer {
            at: Point { x: at.x, y: at.y },
            target: self.sheet(now).target_at(at).cloned(),
            slop: SLOP,
        }
    }

    /// The places under the grabbed card, each with the share of the card that lies over it.
    fn covered(&self) -> Vec<(Place, f32)> {
        let board = &self.frame.board;
        let grabbed = board.drag.as_ref().and_then(|drag| drag.cards.first());
        let Some(goal) = grabbed.and_then(|card| self.motion.goal(*card)) else {
            return Vec::new();
        };
        let card = goal.seat.area;
        let covers = board.spots.iter().filter_map(|spot| {
            let shared = self.layout.places.extent(spot).intersect(card)?;
            Some((spot.place, shared.w * shared.h / (card.w * card.h)))
        });
        covers.collect()
    }

    /// Lets the clock and the searches go on.
    pub fn advance(&mut self, now: Time) {
        self.app.advance();
        self.follow(now);
    }

    /// Takes a new frame, and sets the cards in motion towards it.
    fn follow(&mut self, now: Time) {
        for effect in self.app.effects() {
            match effect {
                Effect::Dealt => self.motion = Motion::default(),
                Effect::Refused(card) => self.motion.refuse(card, now),
                Effect::Won => {}
                effect => self.effects.push(effect),
            }
        }
        let last = std::mem::replace(&mut self.frame, self.app.frame());
        if last.panel.notice != self.frame.panel.notice {
            self.scroller = Scroller::default();
        }
        self.layout = Layout::new(self.layout.screen, &self.frame);
        let (board, places) = (&self.frame.board, &self.layout.places);
        if self.frame.style.reduced_motion {
            self.motion = Motion::settled(board, places);
        } else {
            // A result takes room from the table, and no card is to set off from under its buttons.
            if board.status == Status::Won && last.board.status != Status::Won {
                self.motion = Motion::settled(&last.board, places);
            }
            self.motion.chase(board, places, now);
        }
    }

    /// What the window has to do, since it last asked.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn is_moving(&self, now: Time) -> bool {
        self.motion.is_moving(now)
    }

    /// What the window shows now. The app is told the measures of the page on it.
    pub fn sheet(&mut self, now: Time) -> Sheet {
        let scene = Scene {
            frame: &self.frame,
            layout: &self.layout,
            motion: &self.motion,
            now,
            hover: self.hover,
            scrolled: self.scroller.offset,
        };
        let sheet = scene.sheet();
        self.overflow = sheet.overflow;
        // Being told also brings a page back that was scrolled past its end.
        let scroll = self.frame.page.as_ref().map(|page| page.scroll);
        let measured = sheet.extent.clone().zip(scroll);
        if measured != self.measured {
            if let Some((extent, _)) = &measured {
                self.app.take(Input::Measured(extent.clone()));
            }
            self.measured = measured;
        }
        sheet
    }
}
