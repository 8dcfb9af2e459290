//! The interface through its own door: input goes in, and frames come out.

mod browser;
mod clock;
mod gestures;
mod help;
mod keys;
mod knots;
mod month;
mod pages;
mod returning;
mod statistics;
mod teaching;

use std::time::Duration;

use carpet_core::coach::Level;
use carpet_core::host::Memory;
use carpet_core::{Card, History, Place, RuleSet, Start, Status, Store, Suit};

use super::*;
use crate::action::Tool;
use crate::effect::Cue;
use crate::frame::{Extent, Mark, Point, Row, Voice};
use crate::input::{Key, Pointer, Target};
use crate::samples::{self, PILES, press};

const PAUSE: Duration = Duration::from_secs(1);

/// A player at a window, whose clock the test moves.
struct Player {
    app: App,
    host: Memory,
}

fn phone() -> Device {
    Device::Browser {
        address: "https://example.org/".to_owned(),
        is_touch: true,
    }
}

fn player(deal: &str, commands: &str, keys: &str) -> Player {
    on(Device::Window, deal, commands, keys)
}

fn on(device: Device, deal: &str, commands: &str, keys: &str) -> Player {
    let host = Memory::default();
    host.set_day("2026-12-25".parse().unwrap());
    let app = samples::app_on(
        &host,
        deal,
        commands,
        keys,
        Words::new(Lang::ENGLISH),
        device,
    );
    Player { app, host }
}

/// A deal whose first row is `row`, with the rest of the pack in order, from the kings down.
fn starting_with(rules: &str, row: &str) -> String {
    let mut rest = Card::pack().map(|card| card.to_string()).to_vec();
    rest.retain(|card| !row.split(',').any(|given| given == card));
    rest.reverse();
    format!("{rules}:{row},{}", rest.join(","))
}

fn pointer(x: f32, target: Option<Target>) -> Pointer {
    Pointer {
        at: Point { x, y: 0.0 },
        target,
        slop: 5.0,
    }
}

impl Player {
    fn view(&self) -> &View {
        self.app.view()
    }

    fn history(&self) -> History {
        Store::open(self.host.storage()).history()
    }

    /// The same player, after the program has been closed and opened.
    fn reloaded(self) -> Player {
        drop(self.app);
        Player::opening(self.host)
    }

    fn opening(host: Memory) -> Player {
        let table = Table::open(host.storage(), Start::LastPlayed);
        let app = App::new(table, Words::new(Lang::ENGLISH), phone());
        Player { app, host }
    }

    /// Makes moves by dragging their cards, whatever is in view.
    fn drag(&mut self, moves: &str) {
        for play in moves.split(' ') {
            let (card, onto) = play.split_once('>').unwrap_or((play, ""));
            let to = match onto {
                "" => Place::Foundation(Suit::Clubs),
                _ => self.place_of(onto),
            };
            let drop = Action::Drop(card.parse().unwrap(), to);
            self.take(Input::Chosen(Target::Action(drop)));
        }
    }

    fn take(&mut self, input: Input) {
        self.app.take(input);
        self.app.wait();
    }

    fn key(&mut self, key: Key) {
        self.take(Input::Key(key));
    }

    fn press(&mut self, keys: &str) {
        press(&mut self.app, keys);
    }

    fn said(&self) -> String {
        let notice = self.app.frame().panel.notice;
        let lines = notice.title.into_iter().chain(notice.paragraphs);
        lines.map(|line| line.text).collect::<Vec<_>>().join(" ")
    }

    fn page(&self) -> String {
        format!("{:?}", self.app.frame().page.unwrap())
    }

    fn place_of(&self, card: &str) -> Place {
        let card: Card = card.parse().unwrap();
        let spots = self.app.frame().board.spots;
        spots
            .into_iter()
            .find(|spot| spot.cards.contains(&card))
            .unwrap()
            .place
    }

    /// The pointer over a card. Each card has a point of its own.
    fn over(&self, card: &str) -> Pointer {
        let (place, card): (Place, Card) = (self.place_of(card), card.parse().unwrap());
        let x = Card::pack()
            .iter()
            .position(|other| *other == card)
            .unwrap();
        pointer(100.0 * x as f32, Some(Target::Place(place, Some(card))))
    }

    fn click(&mut self, at: &Pointer) {
        self.take(Input::Down(at.clone()));
        self.take(Input::Up(at.clone(), Vec::new()));
    }

    /// Presses the button with this label, in the notice or the toolbar.
    fn choose(&mut self, label: &str) {
        let panel = self.app.frame().panel;
        let mut buttons = panel.notice.buttons.into_iter().chain(panel.toolbar);
        let button = buttons.find(|button| button.label.starts_with(label));
        self.take(Input::Chosen(Target::Action(button.expect(label).action)));
    }

    fn buttons(&self) -> Vec<String> {
        let buttons = self.app.frame().panel.notice.buttons;
        buttons.into_iter().map(|button| button.label).collect()
    }

    /// A finger leaves the screen between its two taps.
    fn double_click(&mut self, card: &str) {
        let at = self.over(card);
        self.click(&at);
        self.take(Input::PointerLost);
        self.host.pass(Duration::from_millis(150));
        self.click(&at);
    }

    fn lift(&mut self, card: &str) {
        self.take(Input::Down(self.over(card)));
        self.take(Input::Moved(pointer(-900.0, None)));
    }

    fn clock_runs(&mut self) -> bool {
        self.app.advance();
        let before = self.view().time;
        self.host.pass(PAUSE);
        self.app.advance();
        self.view().time > before
    }
}
