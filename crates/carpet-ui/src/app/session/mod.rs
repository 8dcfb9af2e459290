//! From commands to the table's events, and from those to what is in view.

mod browser;
mod browsing;
mod choosing;
mod coaching;
mod finishing;
mod outward;

use std::time::Duration;

use carpet_core::{Command, Day, Event, KnotHelp, Move, Refusal, Setting, Settings, Table, View};

use super::lessons::{Example, Lessons};
use super::messages::Messages;
use super::mode::Mode;
use super::selection::Selection;
use crate::action::Screen;
use crate::device::{Clearing, Device};
use crate::effect::{Cue, Effect};
use crate::frame::Tone;
use crate::input::Preferences;
use crate::text::{Lang, Words};
use finishing::LastStep;

/// What the system has said of itself and of the player.
#[derive(Default)]
struct System {
    /// What the setting "as the system" means, where the locale cannot tell.
    lang: Option<Lang>,
    preferences: Preferences,
    lacks_focus: bool,
    /// When a browser may clear its storage, and the bytes of the history in it.
    clearing: Option<(Clearing, u32)>,
}

/// A table, and all that belongs to looking at it. Only its own methods change it.
pub struct Session {
    table: Table,
    device: Device,
    system: System,
    mode: Mode,
    selection: Selection,
    messages: Messages,
    view: View,
    words: Words,
    effects: Vec<Effect>,
    last_step: LastStep,
    /// The text that is on its way to the clipboard.
    copying: Option<String>,
    /// The link whose deal is being found.
    link: Option<String>,
    /// The move that a lesson points out. It is found once a position, since the coach must pass it.
    example: Option<Example>,
    /// The day for which the page in view was built.
    day: Day,
    /// Whether what is on the table was dealt before the last midnight.
    is_overnight: bool,
    /// Whether the clock was stopped from here.
    is_paused: bool,
}

impl Session {
    pub fn new(table: Table, words: Words, device: Device) -> Session {
        let mut messages = Messages::default();
        if let Some(warning) = words.unspoken(table.settings().language) {
            messages.warn(warning, table.now());
        }
        Session {
            view: table.view(),
            day: table.today(),
            table,
            device,
            system: System::default(),
            mode: Mode::Play,
            selection: Selection::default(),
            messages,
            words,
            effects: Vec::new(),
            last_step: LastStep::Other,
            copying: None,
            link: None,
            example: None,
            is_overnight: false,
            is_paused: false,
        }
    }

    /// The game on the table, whatever lies over it.
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn words(&self) -> Words {
        self.words
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn settings(&self) -> &Settings {
        self.table.settings()
    }

    pub fn now(&self) -> Duration {
        self.table.now()
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn preferences(&self) -> Preferences {
        self.system.preferences
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn messages(&self) -> &Messages {
        &self.messages
    }

    /// Adds to the answer to the player's last action.
    pub fn say(&mut self, tone: Tone, sentence: String) {
        self.messages.say(tone, sentence);
    }

    /// The cards that a press or a drag would move, if any are in view.
    pub fn cards(&self) -> Option<&View> {
        match &self.mode {
            Mode::Play | Mode::Question(_) => Some(&self.view),
            Mode::Study(study, _) => study.asked(),
            Mode::Pages(_) | Mode::Demo(..) => None,
        }
    }

    pub fn lessons(&self) -> Lessons<'_> {
        Lessons::of(&self.view, self.table.settings())
    }

    pub fn example(&self) -> Option<Example> {
        self.example
    }

    pub fn is_overnight(&self) -> bool {
        self.is_overnight
    }

    pub fn await_link(&mut self, fragment: &str) {
        self.link = self.table.awaits_deal().then(|| fragment.to_owned());
    }

    pub fn awaited_link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    /// Whether something else than the game in play is in view.
    pub fn is_away(&self) -> bool {
        self.mode.depth() > 0
    }

    /// Whether a move or an answer is half given.
    pub fn is_choosing(&self) -> bool {
        self.selection.selected.is_some() || matches!(self.mode, Mode::Question(_))
    }

    pub fn ask_for(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The clock stands while the player is not at the cards.
    pub fn set_clock(&mut self) {
        let should_pause = self.is_away() || self.system.lacks_focus;
        if should_pause != self.is_paused {
            self.is_paused = should_pause;
            self.obey(if should_pause {
                Command::Pause
            } else {
                Command::Resume
            });
        }
    }

    pub fn go_back(&mut self) {
        self.mode.go_back();
        self.refresh_page();
    }

    /// Closes all that lies over the game.
    pub fn return_to_play(&mut self) {
        self.mode = Mode::Play;
    }

    /// Holds a command back until the player says yes.
    pub fn ask_before(&mut self, command: Command) {
        self.mode = Mode::Question(command);
    }

    /// Carries a script's command out.
    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        if !matches!(command, Command::Set(_) | Command::Pause | Command::Resume) {
            self.mode.take_question();
            self.messages.clear(self.table.now());
        }
        self.submit(command)
    }

    /// Carries a command out. A refusal is shown, and that is all there is to do about it.
    pub fn obey(&mut self, command: Command) {
        let _ = self.submit(command);
    }

    fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        let is_analysis = command == Command::Analyse;
        let finished_from = (command == Command::Finish).then_some(self.view.played);
        let play = match command {
            Command::Move(play) => Some(play),
            _ => None,
        };
        match self.table.submit(command) {
            Ok(events) => self.note(events),
            Err(refusal) => {
                self.refuse(refusal, play);
                return Err(refusal);
            }
        }
        if let Some(start) = finished_from {
            self.last_step = LastStep::Finish(start..self.view.played);
        }
        if is_analysis && let Some(replay) = self.table.current_replay() {
            self.begin_study(replay);
        }
        Ok(())
    }

    /// Says why something was refused, and shakes the card if it was a move.
    fn refuse(&mut self, refusal: Refusal, play: Option<Move>) {
        let view = self.cards().unwrap_or(&self.view).clone();
        self.messages.refuse(refusal, &view, self.words);
        self.effects
            .extend(play.and_then(Move::card).map(Effect::Refused));
        self.sound(Cue::Refused);
        // The same refusal twice over changes no notice, but must be heard.
        if self.device.is_browser() {
            self.effects.push(Effect::Tell(self.words.refusal(refusal)));
        }
    }

    pub fn advance(&mut self) -> bool {
        let was_searching = self.view.searching;
        let events = self.table.advance();
        let (could_finish, had_hand) = (self.view.can_finish, self.view.hand.is_some());
        let mut has_news = !events.is_empty();
        self.note(events);
        has_news |= could_finish != self.view.can_finish || had_hand != self.view.hand.is_some();
        if !could_finish {
            self.finish_by_itself();
        }
        let has_stepped = self.mode.advance(self.table.now());
        let is_new_day = self.day != self.table.today() && self.catch_up();
        has_news || has_stepped || is_new_day || was_searching != self.view.searching
    }

    /// Waits for the searches' answers.
    pub fn wait(&mut self) {
        let (events, could_finish) = (self.table.wait(), self.view.can_finish);
        self.note(events);
        if !could_finish {
            self.finish_by_itself();
        }
    }

    pub fn on_wake(&mut self, wake: impl Fn() + Send + 'static) {
        self.table.on_wake(wake);
    }

    pub fn while_paused(&mut self, stopped: impl FnOnce()) {
        self.table.while_paused(stopped);
    }

    /// Brings what is in view up to date with the table's events.
    fn note(&mut self, events: Vec<Event>) {
        self.view = self.table.view();
        self.sound_moves(&events);
        if self.device.is_browser() {
            self.tell(&events);
        }
        if events.iter().any(|event| *event != Event::Tick) {
            self.example = self.lessons().example();
        }
        for event in events {
            let now = self.table.now();
            self.messages.note(&event, self.words, now);
            self.note_one(event);
        }
    }

    fn note_one(&mut self, event: Event) {
        match event {
            Event::Dealt | Event::Resumed => {
                self.last_step = LastStep::Other;
                self.selection = Selection::default();
                self.link = None;
                self.mode = Mode::Play;
                self.effects.push(Effect::Dealt);
                self.is_overnight = false;
            }
            Event::Moved(..) | Event::Undone(_) => {
                self.mode.take_question();
                self.selection.selected = None;
                if let Event::Moved(step, _) = event {
                    self.selection.pointed = Some(step.to);
                }
            }
            Event::Won => self.effects.push(Effect::Won),
            Event::Set(setting) => {
                if let Setting::Language(language) = setting {
                    self.words.lang = Lang::in_force(language, self.system.lang);
                }
                self.refresh_page();
            }
            Event::Analysed(analysis) => {
                if let Mode::Study(study, _) = &mut self.mode {
                    study.learn(analysis);
                }
            }
            Event::KnotHelp(KnotHelp::Solution(moves)) => self.show_solution(moves),
            Event::Share => self.copy(self.words.share(&self.view, &self.device)),
            Event::StatisticsReset if self.screen() == Some(&Screen::Reset) => self.go_back(),
            Event::Judged => match self.screen() {
                Some(Screen::Statistics(..)) => self.refresh_history(),
                _ => self.forget_history(),
            },
            Event::Help => self.open(Screen::Help),
            Event::Quit => self.effects.push(Effect::Quit),
            _ => {}
        }
    }
}
