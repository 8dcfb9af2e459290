//! The game as both programs present it. Everything goes one way round:
//!
//! input → action → command → events → frame
//!
//! `interpreter` turns input into actions, and `actions` turns those into commands. `session` gives them to
//! the table, and brings the selection, the mode and the messages up to date with its events. The
//! `mode` says what the screen is doing, and `present` makes a frame of it.

mod actions;
mod buttons;
mod curve;
mod demo;
mod game;
mod interpreter;
mod knot;
mod lessons;
mod marks;
mod messages;
mod mode;
mod panel;
mod present;
mod returning;
mod selection;
mod session;
mod stack;
mod stepper;
mod study;
#[cfg(test)]
mod tests;

use std::time::Duration;

use carpet_core::{Command, GameView, Refusal, Setting, Settings, Status, Switch, Table, View};

use crate::action::Action;
use crate::device::Device;
use crate::effect::Effect;
use crate::frame::{Frame, Tone};
use crate::input::Input;
use crate::input::keyboard::Caps;
use crate::link;
use crate::text::{Lang, Words};
use interpreter::Interpreter;
use mode::Mode;
use session::Session;

pub struct App {
    interpreter: Interpreter,
    session: Session,
}

impl App {
    pub fn new(table: Table, words: Words, device: Device) -> App {
        let mut app = App {
            interpreter: Interpreter::default(),
            session: Session::new(table, words, device),
        };
        app.advance();
        app
    }

    /// Tells what the setting "as the system" means, where the locale cannot.
    pub fn with_system_lang(mut self, lang: Lang) -> App {
        self.session.note_system_lang(lang);
        self
    }

    pub fn take(&mut self, input: Input) {
        self.interpreter.take(input, &mut self.session);
        self.session.set_clock();
    }

    /// Carries a command out as the line modes do: with no question, and with no move unasked.
    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.session.execute(command)
    }

    /// Takes the clock's tick and the searches' answers, and says whether the frame may have
    /// changed.
    pub fn advance(&mut self) -> bool {
        self.session.advance() || self.counts_down()
    }

    /// Waits for the searches' answers.
    pub fn wait(&mut self) {
        self.session.wait();
    }

    /// How long the program may sleep before it calls [`App::advance`].
    pub fn rest(&self) -> Option<Duration> {
        let table = self.session.table();
        if table.has_work() {
            return Some(Duration::ZERO);
        }
        let tick = table
            .until_tick()
            .filter(|_| self.settings().is_on(Switch::Clock));
        let next_move = self.session.mode().next_move();
        let next_move = next_move.map(|due| due.saturating_sub(table.now()));
        let mut last = table.until_midnight();
        if self.counts_down() {
            last = Duration::from_secs(last.as_secs().saturating_sub(1) % 60 + 1);
        }
        next_move.or(tick).or(Some(last))
    }

    /// Whether the minutes until the next day's knot are in view.
    fn counts_down(&self) -> bool {
        knot::days_figures(&self.session).is_some()
    }

    pub fn on_wake(&mut self, wake: impl Fn() + Send + 'static) {
        self.session.on_wake(wake);
    }

    /// Stops the clock for as long as `stopped` takes.
    pub fn while_paused(&mut self, stopped: impl FnOnce()) {
        self.session.while_paused(stopped);
    }

    /// Remembers a setting that is no choice of the player's, such as the window's size.
    pub fn remember(&mut self, setting: Setting) {
        self.session.obey(Command::Set(setting));
    }

    /// Follows what another tab has changed: the history, or who holds the game.
    pub fn follow_other_tabs(&mut self) {
        self.session.catch_up();
    }

    /// Turns to the game that the fragment of a page's address names.
    pub fn open_link(&mut self, fragment: &str) {
        match link::command_of_fragment(fragment) {
            Ok(command) => {
                actions::act(&mut self.session, Action::Command(command));
                self.session.await_link(fragment);
            }
            Err(error) => {
                let sentence = self.words().parse_error(&error);
                self.session.say(Tone::Bad, sentence);
            }
        }
        self.session.set_clock();
    }

    /// The fragment that a reload should come back to: that of the game on the table, or the one
    /// whose deal is still being found.
    pub fn link(&self) -> Option<String> {
        if self.session.table().awaits_deal() {
            return self.session.awaited_link().map(str::to_owned);
        }
        let view = self.view();
        // A knot's link leads back to its result, but a game's would deal it again.
        let is_over = |game: GameView| view.status == Status::Won || game.kind.side().is_some();
        if view.game().is_some_and(is_over) || view.deal.number().is_none() {
            return None;
        }
        link::fragment(view)
    }

    /// Whether the clock of a game or a knot is running.
    pub fn is_timing(&self) -> bool {
        self.session.table().until_tick().is_some()
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        self.session.take_effects()
    }

    pub fn view(&self) -> &View {
        self.session.view()
    }

    pub fn words(&self) -> Words {
        self.session.words()
    }

    pub fn settings(&self) -> &Settings {
        self.session.settings()
    }

    /// How many presses of Esc lead back to the game.
    pub fn open_pages(&self) -> usize {
        let mode = self.session.mode();
        mode.depth() + usize::from(matches!(mode, Mode::Question(_)))
    }

    pub fn frame(&self) -> Frame {
        let shows_keys = match self.session.device() {
            Device::Terminal => true,
            device => self.interpreter.has_used_keys && !device.is_touch(),
        };
        let caps = Caps(shows_keys.then_some(self.settings().keyboard));
        let drag = self
            .session
            .cards()
            .and_then(|view| self.interpreter.gestures.drag(view));
        present::frame(&self.session, caps, drag)
    }
}
