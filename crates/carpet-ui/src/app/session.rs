//! From commands to the table's events, and from those to what is in view.

use carpet_core::{Command, Event, Move, Refusal, Replay, Setting, Switch, Table, View};

use super::messages::Messages;
use super::selection::Selection;
use super::stack::Stack;
use super::study::Study;
use crate::action::{Screen, Tool};
use crate::device::Device;
use crate::effect::{Cue, Effect};
use crate::frame::Tone;
use crate::input::gestures::card_of;
use crate::text::{Lang, Words, say};
use crate::{link, pages};

/// A table, and all that belongs to looking at it.
pub struct Session {
    pub table: Table,
    pub view: View,
    pub device: Device,
    pub words: Words,
    pub system_lang: Option<Lang>,
    pub selection: Selection,
    pub pages: Stack,
    pub study: Option<Study>,
    pub messages: Messages,
    pub effects: Vec<Effect>,
    pub has_focus: bool,
    /// How many moves stood before a restart, until the cards change again.
    pub restarted_from: Option<usize>,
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
            table,
            device,
            words,
            system_lang: None,
            selection: Selection::default(),
            pages: Stack::default(),
            study: None,
            messages,
            effects: Vec::new(),
            has_focus: true,
            restarted_from: None,
            is_paused: false,
        }
    }

    /// Whether something else than the game in play is in view.
    pub fn is_away(&self) -> bool {
        !self.pages.is_empty() || self.study.is_some()
    }

    /// Whether a move or an answer is half given.
    pub fn is_choosing(&self) -> bool {
        self.selection.selected.is_some() || self.messages.question.is_some()
    }

    /// The clock stands while the player is not at the cards.
    pub fn set_clock(&mut self) {
        let should_pause = self.is_away() || !self.has_focus;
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
        if !self.pages.is_empty() {
            self.pages.close();
        } else if let Some(study) = self.study.take() {
            self.pages = study.pages;
        }
        self.refresh_page();
    }

    /// Shows a game whose analysis has been asked for.
    pub fn begin_study(&mut self, replay: Replay) {
        self.study = Some(Study::new(replay, std::mem::take(&mut self.pages)));
    }

    pub fn open(&mut self, screen: Screen) {
        if !self.pages.screen().is_some_and(|old| old.is_like(&screen)) {
            self.pages.history.forget();
        }
        let history = &mut self.pages.history;
        let content = pages::build(&screen, &mut self.table, history, self.words, &self.device);
        self.pages.show(screen, content);
    }

    /// Builds the page in view again, after a change to what it shows.
    pub fn refresh_page(&mut self) {
        if let Some(screen) = self.pages.screen().cloned() {
            self.open(screen);
        }
    }

    /// The same, after a change to the history.
    pub fn refresh_history(&mut self) {
        self.pages.history.forget();
        self.refresh_page();
    }

    /// Carries a script's command out.
    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        if !matches!(command, Command::Set(_) | Command::Pause | Command::Resume) {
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
        let card = match command {
            Command::Move(play) => card_of(play),
            _ => None,
        };
        match self.table.submit(command) {
            Ok(events) => self.note(events),
            Err(refusal) => {
                self.messages.refuse(refusal, &self.view, self.words);
                self.effects.extend(card.map(Effect::Refused));
                self.sound(Cue::Refused);
                return Err(refusal);
            }
        }
        if is_analysis {
            self.begin_study(self.table.current_replay());
        }
        Ok(())
    }

    pub fn advance(&mut self) -> bool {
        let was_searching = self.view.searching;
        let events = self.table.advance();
        let has_news = !events.is_empty();
        self.note(events);
        let now = self.table.now();
        let has_stepped = self.study.as_mut().is_some_and(|study| study.advance(now));
        has_news || has_stepped || was_searching != self.view.searching
    }

    /// Brings what is in view up to date with the table's events.
    pub fn note(&mut self, events: Vec<Event>) {
        self.view = self.table.view();
        // Of many cards that go at once, as in a finish, only the last is heard.
        let has_moved = events
            .iter()
            .any(|event| matches!(event, Event::Moved(..) | Event::Undone(_)));
        if has_moved && let Some(cue) = events.iter().rev().find_map(cue_of) {
            self.sound(cue);
        }
        for event in events {
            self.messages
                .note(&event, self.words, &self.device, self.table.now());
            self.note_one(event);
        }
    }

    fn note_one(&mut self, event: Event) {
        match event {
            Event::Dealt | Event::Resumed => {
                self.selection = Selection::default();
                self.restarted_from = None;
                self.pages.close_all();
                self.study = None;
                self.effects.push(Effect::Dealt);
            }
            Event::Moved(..) | Event::Undone(_) => {
                self.selection.selected = None;
                self.restarted_from = None;
                if let Event::Moved(step, _) = event {
                    self.selection.pointed = Some(step.to);
                }
            }
            Event::Won => self.effects.push(Effect::Won),
            Event::Set(setting) => {
                if let Setting::Language(language) = setting {
                    self.words.lang = Lang::of_setting(language)
                        .or(self.system_lang)
                        .unwrap_or_else(Lang::of_locale);
                }
                self.refresh_page();
            }
            Event::Analysed(analysis) => {
                if let Some(study) = &mut self.study {
                    study.learn(analysis);
                }
            }
            Event::Share => {
                // A terminal may refuse to copy, so the line that matters most is shown too.
                self.messages.say(Tone::Plain, say!(self.words, "copied"));
                self.messages
                    .say(Tone::Warning, link::invitation(&self.view, &self.device));
                self.effects
                    .push(Effect::Copy(self.words.share(&self.view, &self.device)));
            }
            Event::StatisticsReset if self.pages.screen() == Some(&Screen::Reset) => self.go_back(),
            Event::Judged => match self.pages.screen() {
                Some(Screen::Statistics(Some(_), _)) => self.refresh_history(),
                _ => self.pages.history.forget(),
            },
            Event::Help => self.open(Screen::Help),
            Event::Quit => self.effects.push(Effect::Quit),
            _ => {}
        }
    }

    fn sound(&mut self, cue: Cue) {
        if self.device.has(Tool::Sound) && self.table.settings().is_on(Switch::Sound) {
            self.effects.push(Effect::Sound(cue));
        }
    }
}

fn cue_of(event: &Event) -> Option<Cue> {
    match event {
        Event::Moved(step, _) => match step.play {
            Move::Home(card) => Some(Cue::Home(card.rank())),
            _ => Some(Cue::Laid),
        },
        Event::Undone(_) => Some(Cue::Laid),
        Event::Won => Some(Cue::Won),
        Event::DeadEnd => Some(Cue::DeadEnd),
        _ => None,
    }
}
