//! From actions to commands, and from the table's events back to what is in view.

use carpet_core::coach::Level;
use carpet_core::{
    Command, Event, GameId, Move, Refusal, Replay, Setting, Status, Switch, Table, View,
};

use super::lessons::Lessons;
use super::messages::Messages;
use super::selection::{self, Outcome, Selection};
use super::stack::Stack;
use super::study::Study;
use crate::action::{Action, Direction, Screen, Tool, Viewing};
use crate::device::Device;
use crate::effect::{Cue, Effect};
use crate::frame::Tone;
use crate::input::gestures::card_of;
use crate::text::{Lang, Notation, Words, say};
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
            self.send(if should_pause {
                Command::Pause
            } else {
                Command::Resume
            });
        }
    }

    pub fn act(&mut self, action: Action) {
        let question = self.messages.question.take();
        if !matches!(action, Action::MoveCursor(_)) {
            self.messages.clear(self.table.now());
        }
        if !matches!(
            action,
            Action::Press(_) | Action::MoveCursor(_) | Action::PressCursor
        ) {
            self.selection.selected = None;
        }
        match action {
            Action::Command(command) => self.command(command),
            Action::Tool(tool) => self.use_tool(tool),
            Action::Press(place) => {
                let outcome = self.selection.press(place, &self.view, self.words);
                self.follow(outcome);
            }
            Action::Obvious(place) => {
                let outcome = self.selection.obvious(place, &self.view, self.words);
                self.follow(outcome);
            }
            Action::Drop(card, to) => self.follow(selection::drop_on(card, to, &self.view)),
            Action::MoveCursor(direction) => self.selection.move_cursor(direction, &self.view),
            Action::PressCursor => self.act(match self.selection.cursor {
                Some(place) => Action::Press(place),
                None => Action::MoveCursor(Direction::Up),
            }),
            Action::Open(screen) => self.open(screen),
            Action::Back => self.go_back(),
            Action::Confirm => {
                if let Some(command) = question {
                    self.send(command);
                }
            }
            Action::DealTyped => self.deal_typed(),
            Action::Scroll(screenfuls) => {
                if let Some(page) = self.pages.top() {
                    page.scroll_screenfuls(screenfuls.into());
                }
            }
            Action::Seek(played) => {
                if let Some(study) = &mut self.study {
                    study.seek(played);
                }
            }
            Action::Study(id, viewing) => self.study_past_game(id, viewing),
            Action::TryFromHere => self.try_from_here(),
            Action::SavePicture(weave, name) => self.effects.push(Effect::SavePicture(weave, name)),
            Action::ExportHistory => {
                let name = format!("carpet-history-{}.txt", self.table.today());
                self.effects.push(Effect::SaveText {
                    name,
                    text: self.table.export_history(),
                });
            }
            Action::MergeHistory => self.effects.push(Effect::AskFile),
            Action::HideLesson => {
                self.remember(Lessons::of(&self.view, self.table.settings()).hidden())
            }
            Action::ShowLessons => {
                self.pages.close_all();
                self.remember(vec![
                    Setting::Learned(Vec::new()),
                    Setting::Introduced(Vec::new()),
                ]);
            }
        }
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Send(command) => self.command(command),
            Outcome::Say(sentences) => {
                for sentence in sentences {
                    self.messages.say(Tone::Plain, sentence);
                }
            }
        }
    }

    fn use_tool(&mut self, tool: Tool) {
        match tool {
            Tool::Undo => self.command(self.restarted_from.map_or(Command::Undo, Command::GoTo)),
            Tool::Redo => self.command(Command::Redo),
            Tool::Restart => self.restart(),
            Tool::Advice => self.command(Command::Advice),
            Tool::Hint => self.command(Command::Hint),
            Tool::Rewind => self.command(Command::Rewind),
            Tool::Analyse => self.command(Command::Analyse),
            Tool::New => self.command(Command::New(None)),
            Tool::Harder if self.view.status == Status::Won => self.play_harder(),
            Tool::Copy => self.command(Command::Share),
            Tool::Sound if self.device.has(tool) => self.switch_sound(),
            Tool::Menu => self.open(Screen::Menu),
            Tool::Help => self.open(Screen::Help),
            Tool::FullScreen if self.device.has(tool) => self.effects.push(Effect::FullScreen),
            Tool::Close => self.go_back(),
            _ => {
                if let Some(study) = &mut self.study {
                    study.use_tool(tool, self.table.now());
                }
            }
        }
    }

    /// Deals the next level, or after the last level turns to the first of a harder game.
    fn play_harder(&mut self) {
        if let Some(level) = self.view.level.and_then(Level::next) {
            self.send(Command::Set(Setting::Level(level)));
            self.command(Command::New(None));
        } else if let Some(rules) = self.view.rules().harder() {
            if self.view.level.is_some() {
                self.send(Command::Set(Setting::Level(Level::Easy)));
            }
            self.command(Command::Play(rules));
        }
    }

    fn go_back(&mut self) {
        if !self.pages.is_empty() {
            self.pages.close();
        } else if let Some(study) = self.study.take() {
            self.pages = study.pages;
        }
        self.refresh_page();
    }

    fn begin_study(&mut self, replay: Replay) {
        self.table.analyse(&replay);
        self.study = Some(Study::new(replay, std::mem::take(&mut self.pages)));
    }

    fn study_past_game(&mut self, id: GameId, viewing: Viewing) {
        let history = self.table.history();
        let record = history.records.iter().find(|record| record.id() == id);
        match record.and_then(|record| self.table.replay(record)) {
            Some(replay) => self.begin_study(replay),
            None => {
                return self
                    .messages
                    .say(Tone::Bad, say!(self.words, "history-gone"));
            }
        }
        if viewing == Viewing::Watching {
            self.use_tool(Tool::Watch);
        }
    }

    fn try_from_here(&mut self) {
        let Some(study) = &self.study else { return };
        match self.table.try_from(&study.replay, study.view.played) {
            Ok(events) => {
                self.study = None;
                self.note(events);
            }
            Err(refusal) => self.messages.refuse(refusal, &self.view, self.words),
        }
    }

    pub fn merge_history(&mut self, file: &[u8]) {
        match self.table.merge_history(file) {
            Ok(merged) => self.messages.say(Tone::Plain, self.words.merged(merged)),
            Err(refusal) => self.messages.refuse(refusal, &self.view, self.words),
        }
        self.refresh_page();
    }

    fn restart(&mut self) {
        let played = self.view.played;
        self.command(Command::Restart);
        if played > 0 {
            self.restarted_from = Some(played);
            self.messages
                .say(Tone::Plain, say!(self.words, "restarted"));
        }
    }

    fn switch_sound(&mut self) {
        let is_on = !self.table.settings().is_on(Switch::Sound);
        self.send(Command::Set(Setting::Switch(Switch::Sound, is_on)));
        let sentence = if is_on {
            say!(self.words, "sound-on")
        } else {
            say!(self.words, "sound-off")
        };
        self.messages.say(Tone::Plain, sentence);
    }

    fn deal_typed(&mut self) {
        let Some(form) = self.pages.form().cloned() else {
            return;
        };
        match link::command_of_typed(&form.typed, form.rules) {
            Ok(command) => self.command(command),
            Err(error) => {
                let as_typed = Words {
                    notation: Notation::Letters,
                    ..self.words
                };
                self.open(Screen::Deal(form.with_error(as_typed.parse_error(&error))));
            }
        }
    }

    fn open(&mut self, screen: Screen) {
        let content = pages::build(&screen, &mut self.table, self.words, &self.device);
        self.pages.show(screen, content);
    }

    /// Builds the page in view again, after a change to what it shows.
    fn refresh_page(&mut self) {
        if let Some(screen) = self.pages.screen().cloned() {
            self.open(screen);
        }
    }

    /// A command of the player's. It asks before it gives a game up, and finishes a decided one if
    /// the player wants.
    fn command(&mut self, command: Command) {
        if !matches!(command, Command::Set(_) | Command::ResetStatistics) {
            self.pages.close_all();
            self.study = None;
        }
        if self.view.gives_up(&command) {
            self.messages.question = Some(command);
            return;
        }
        let step = match command {
            Command::Move(play) => self.view.step_of(play),
            _ => None,
        };
        let learned = step.map(|step| Lessons::of(&self.view, self.table.settings()).after(step));
        self.send(command);
        self.remember(learned.unwrap_or_default());
        if step.is_some() && self.view.can_finish && self.table.settings().is_on(Switch::AutoFinish)
        {
            self.send(Command::Finish);
        }
    }

    fn remember(&mut self, settings: Vec<Setting>) {
        for setting in settings {
            self.send(Command::Set(setting));
        }
    }

    /// Carries a script's command out.
    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        if !matches!(command, Command::Set(_) | Command::Pause | Command::Resume) {
            self.messages.clear(self.table.now());
        }
        self.submit(command)
    }

    /// Carries a command out. A refusal is shown, and that is all there is to do about it.
    pub fn send(&mut self, command: Command) {
        let _ = self.submit(command);
    }

    fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        if command == Command::Analyse {
            self.begin_study(self.table.current_replay());
            return Ok(());
        }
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
        if let Some(cue) = events.iter().rev().find_map(cue_of) {
            self.sound(cue);
        }
        for event in events {
            self.messages.note(&event, self.words, self.table.now());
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
            Event::Judged if matches!(self.pages.screen(), Some(Screen::Statistics(..))) => {
                self.refresh_page()
            }
            Event::Help => self.open(Screen::Help),
            Event::Quit if !self.device.is_browser() => self.effects.push(Effect::Quit),
            _ => {}
        }
    }

    fn sound(&mut self, cue: Cue) {
        if self.device.has(Tool::Sound) && self.table.settings().is_on(Switch::Sound) {
            self.effects.push(Effect::Sound(cue));
        }
    }
}

/// The sound of an event. A game that is resumed at its dead end makes that one too.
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
