//! Opening pages, keeping them true, and what they do with the history.

use carpet_core::{GameId, Replay};

use super::Session;
use crate::action::{DealForm, Screen};
use crate::app::mode::Mode;
use crate::app::stack::{OpenPage, Stack};
use crate::effect::Effect;
use crate::frame::Tone;
use crate::pages;
use crate::text::say;

impl Session {
    pub fn page(&mut self) -> Option<&mut OpenPage> {
        self.mode.pages_mut()?.pages.last_mut()
    }

    pub fn form(&self) -> Option<&DealForm> {
        match self.screen()? {
            Screen::Deal(form) => Some(form),
            _ => None,
        }
    }

    pub(super) fn screen(&self) -> Option<&Screen> {
        self.mode.pages()?.screen()
    }

    pub fn open(&mut self, screen: Screen) {
        let mut stack = match std::mem::take(&mut self.mode) {
            Mode::Pages(stack) => stack,
            _ => Stack::default(),
        };
        if !stack.screen().is_some_and(|old| old.is_like(&screen)) {
            stack.history.forget();
        }
        let content = pages::page(
            &screen,
            &mut self.table,
            &mut stack.history,
            self.words,
            &self.device,
            self.system.preferences,
        );
        stack.show(screen, content);
        self.mode = Mode::Pages(stack);
    }

    /// Builds the page in view again, after a change to what it shows.
    pub fn refresh_page(&mut self) {
        if let Some(screen) = self.screen().cloned() {
            self.open(screen);
        }
    }

    /// The same, after a change to the history.
    pub fn refresh_history(&mut self) {
        self.forget_history();
        self.refresh_page();
    }

    /// Follows midnight and other programs' games, and says whether either has come.
    pub fn catch_up(&mut self) -> bool {
        let yesterday = std::mem::replace(&mut self.day, self.table.today());
        self.is_overnight |= yesterday < self.day;
        if !self.table.refresh() {
            return false;
        }
        self.view = self.table.view();
        self.refresh_history();
        if self.screen() == Some(&Screen::Daily(yesterday)) {
            self.open(Screen::Daily(self.day));
        }
        true
    }

    /// A game of the history in view. If its moves cannot be read, the player is told.
    pub(super) fn past_game(&mut self, id: GameId) -> Option<Replay> {
        let history = self.mode.pages_mut()?.history.of(&mut self.table);
        let record = history.records.iter().find(|record| record.id() == id);
        let replay = record.and_then(Replay::of_record);
        if replay.is_none() {
            self.say(Tone::Bad, say!(self.words, "history-gone"));
        }
        replay
    }

    pub fn play_again(&mut self, id: GameId) {
        if let Some(replay) = self.past_game(id) {
            let events = self.table.play_again(&replay);
            self.note(events);
        }
    }

    pub fn export_history(&mut self) {
        let name = format!("carpet-history-{}.txt", self.table.today());
        let text = self.table.store_mut().export_history();
        self.ask_for(Effect::SaveText { name, text });
        if let Some((_, heeded)) = self.storage_warning() {
            self.obey(heeded);
        }
    }

    pub fn merge_history(&mut self, text: &str) {
        match self.table.store_mut().merge_history(text) {
            Ok(merged) => self.say(Tone::Plain, self.words.merged(merged)),
            Err(error) => self.say(Tone::Bad, self.words.merge_error(error)),
        }
        self.catch_up();
    }

    pub(super) fn forget_history(&mut self) {
        if let Some(stack) = self.mode.pages_mut() {
            stack.history.forget();
        }
    }
}
