//! Opening pages, and keeping them true.

use super::Session;
use crate::action::{DealForm, Screen};
use crate::app::mode::Mode;
use crate::app::stack::{OpenPage, Stack};
use crate::pages;

impl Session {
    pub fn page(&mut self) -> Option<&mut OpenPage> {
        self.mode.pages_mut()?.top()
    }

    pub fn form(&self) -> Option<&DealForm> {
        self.mode.pages()?.form()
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

    pub(super) fn forget_history(&mut self) {
        if let Some(stack) = self.mode.pages_mut() {
            stack.history.forget();
        }
    }
}
