//! The game as both programs present it. Everything goes one way round:
//!
//! input → action → command → events → frame
//!
//! `hands` turns input into actions, and `actions` turns those into commands. `session` gives them to
//! the table, and brings the selection, the pages and the messages up to date with its events. The
//! frame, with its `board` and `panel`, only reads.

mod actions;
pub(crate) mod board;
mod hands;
mod lessons;
mod messages;
mod panel;
mod selection;
mod session;
mod stack;
mod study;
#[cfg(test)]
mod tests;

use std::time::Duration;

use carpet_core::{Command, Refusal, Setting, Settings, Status, Switch, Table, View};

use crate::action::Action;
use crate::device::Device;
use crate::effect::Effect;
use crate::frame::{Board, Frame, Style, Tone, Voice};
use crate::input::Input;
use crate::input::keyboard::Caps;
use crate::link;
use crate::text::{Lang, Words, say};
use hands::Hands;
use lessons::Lessons;
use session::Session;

pub struct App {
    hands: Hands,
    session: Session,
}

impl App {
    pub fn new(table: Table, words: Words, device: Device) -> App {
        let mut app = App {
            hands: Hands::default(),
            session: Session::new(table, words, device),
        };
        app.advance();
        app
    }

    /// Tells what the setting "as the system" means, where the locale cannot.
    pub fn with_system_lang(mut self, lang: Lang) -> App {
        self.session.system_lang = Some(lang);
        self
    }

    pub fn take(&mut self, input: Input) {
        self.hands.take(input, &mut self.session);
        self.session.set_clock();
    }

    /// Carries a command out as the line modes do: with no question, and with no move unasked.
    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.session.execute(command)
    }

    /// Takes the clock's tick and the searches' answers, and says whether the frame may have
    /// changed.
    pub fn advance(&mut self) -> bool {
        self.session.advance()
    }

    /// Waits for the searches' answers.
    pub fn wait(&mut self) {
        let events = self.session.table.wait();
        self.session.note(events);
    }

    /// How long the program may sleep before it calls [`App::advance`]. With none, until input or a
    /// wake.
    pub fn rest(&self) -> Option<Duration> {
        let table = &self.session.table;
        if table.has_work() {
            return Some(Duration::ZERO);
        }
        let next_move = self
            .session
            .study
            .as_ref()
            .and_then(|study| study.next_move);
        let tick = table
            .until_tick()
            .filter(|_| self.settings().is_on(Switch::Clock));
        next_move
            .map(|due| due.saturating_sub(table.now()))
            .or(tick)
    }

    pub fn on_wake(&mut self, wake: impl Fn() + Send + 'static) {
        self.session.table.on_wake(wake);
    }

    /// Stops the clock for as long as `stopped` takes.
    pub fn while_paused(&mut self, stopped: impl FnOnce()) {
        self.session.table.while_paused(stopped);
    }

    /// Remembers a setting that is no choice of the player's, such as the window's size.
    pub fn remember(&mut self, setting: Setting) {
        self.session.obey(Command::Set(setting));
    }

    /// Reads the history again after another program has changed it, which puts back any of this
    /// program's games that were written over.
    pub fn reread_history(&mut self) {
        self.session.pages.history.forget();
        self.session.table.history();
    }

    /// Turns to the game that the fragment of a page's address names.
    pub fn open_link(&mut self, fragment: &str) {
        match link::command_of_fragment(fragment) {
            Ok(command) => actions::act(&mut self.session, Action::Command(command)),
            Err(error) => self
                .session
                .messages
                .say(Tone::Bad, self.words().parse_error(&error)),
        }
        self.session.set_clock();
    }

    /// The fragment that names the game on the table, while a reload should come back to it.
    pub fn link(&self) -> Option<String> {
        let view = self.view();
        let is_open = view.status != Status::Won && !self.session.table.awaits_deal();
        (is_open && view.deal.number().is_some()).then(|| link::fragment(view))
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.session.effects)
    }

    pub fn view(&self) -> &View {
        &self.session.view
    }

    pub fn words(&self) -> Words {
        self.session.words
    }

    pub fn settings(&self) -> &Settings {
        self.session.table.settings()
    }

    /// How many presses of Esc lead back to the game.
    pub fn open_pages(&self) -> usize {
        let study = self.session.study.as_ref();
        self.session.pages.depth() + study.map_or(0, |study| 1 + study.pages.depth())
    }

    /// Whether a field takes what is typed.
    pub fn is_typing(&self) -> bool {
        self.session.pages.form().is_some()
    }

    pub fn frame(&self) -> Frame {
        let (session, settings, words) = (&self.session, self.settings(), self.words());
        let shows_keys = match &session.device {
            Device::Terminal => true,
            device => self.hands.has_used_keys && !device.is_touch(),
        };
        let caps = Caps(shows_keys.then_some(settings.keyboard));
        let summary = session.table.summary();
        let game = panel::Game {
            view: &session.view,
            settings,
            summary: summary.as_ref(),
            messages: &session.messages,
            device: &session.device,
            words,
            caps,
            is_restarted: session.restarted_from.is_some(),
            waiting_day: session.table.daily_waits().then(|| session.table.today()),
        };
        let (board, panel) = match &session.study {
            Some(study) => (
                study.board(words),
                study.panel(session.messages.lines(), caps, words),
            ),
            None => (self.board(caps), game.panel()),
        };
        Frame {
            style: Style {
                words,
                theme: settings.theme,
                four_colours: settings.is_on(Switch::FourColours),
                high_contrast: settings.is_on(Switch::HighContrast),
                reduced_motion: settings.is_on(Switch::ReducedMotion),
                text_percent: 100,
            },
            title: words.program(),
            board,
            panel,
            page: session.pages.page(session.messages.lines(), caps, words),
            too_small: say!(words, "too-small"),
        }
    }

    /// The board of the game in play.
    fn board(&self, caps: Caps) -> Board {
        let (view, settings, words) = (self.view(), self.settings(), self.words());
        let mut board = board::plain(view, words);
        if settings.is_on(Switch::KeyCaps) {
            board::add_keys(&mut board, view, caps, words);
        }
        if settings.is_on(Switch::MarkMovable) {
            board::mark_movable(&mut board, view);
        }
        board
            .arrows
            .extend(view.hint.map(|step| board::arrow(Voice::Hint, step)));
        let advised = view.advice.and_then(|advice| view.step_of(advice.play));
        board
            .arrows
            .extend(advised.map(|step| board::arrow(Voice::Coach, step)));
        if self.session.messages.question.is_none() {
            board.arrows.extend(Lessons::of(view, settings).arrow());
        }
        board::add_choice(
            &mut board,
            view,
            &self.session.selection,
            self.hands.drag(view),
        );
        board
    }
}
