//! Saved games, history and settings. A fault here never stops play: it becomes a [`Trouble`], and
//! what could not be written is kept until it can.

mod files;
mod format;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod history;
mod settings;
mod storage;
mod trouble;
mod unfinished;

use std::cell::Cell;
use std::time::Duration;

pub(crate) use history::Findings;
pub use history::{
    DailyResult, History, KnotRecord, KnotStatistics, MAX_HISTORY, MergeError, Merged, Month,
    Outcome, Part, Played, Record, Statistics, Untimed,
};
pub use settings::{
    Keyboard, Language, LanguageCode, Lesson, Setting, Settings, Switch, TextSize, Theme,
};
pub use storage::Storage;
pub use trouble::Trouble;
pub(crate) use unfinished::{Held, Resumed, Wanted};
pub use unfinished::{Unfinished, Waiting};

use crate::day::Day;
use files::{BRIEF_WAIT, Files, LONG_WAIT};
use history::{FindingsFile, HistoryFile};
use settings::file::SettingsFile;
use unfinished::{Endings, Saves};

/// All the stored files, and the one to ask about the past. What cannot be written now is kept, and
/// tried again at each later write.
pub struct Store {
    files: Files,
    saves: Saves,
    history: HistoryFile,
    findings: FindingsFile,
    settings: SettingsFile,
    /// Games that were left while they could not be saved.
    shelf: Vec<Held>,
    endings: Endings,
    /// What [`Store::day_waits`] last found, with the day and the history's revision that it was for.
    day_waits: Cell<Option<((Day, u64), bool)>>,
}

impl Store {
    /// Opens the files, and completes what killed programs left half done.
    pub fn open(storage: Storage) -> Store {
        let mut store = Store {
            files: Files::new(storage),
            saves: Saves::default(),
            history: HistoryFile::default(),
            findings: FindingsFile::default(),
            settings: SettingsFile::default(),
            shelf: Vec::new(),
            endings: Endings::default(),
            day_waits: Cell::default(),
        };
        store.tidy_up();
        store
    }

    /// What has gone wrong with the files since the last call.
    pub fn new_troubles(&mut self) -> Vec<Trouble> {
        self.files.new_troubles()
    }

    pub(crate) fn settings(&mut self) -> Settings {
        SettingsFile::read(&mut self.files)
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        self.settings.add(setting);
        self.catch_up(BRIEF_WAIT);
    }

    /// Tries to write all that is unwritten, waiting so long for each lock.
    fn catch_up(&mut self, wait: Duration) {
        if self.files.writable().is_some() {
            for held in std::mem::take(&mut self.shelf) {
                self.put_away(held);
            }
        }
        self.write_results(wait);
    }

    fn finish_writing(&mut self) {
        self.history.verify(&mut self.files);
        self.write_results(LONG_WAIT);
    }

    fn write_results(&mut self, wait: Duration) {
        self.endings.mark(&mut self.files, &mut self.saves);
        self.history.flush(&mut self.files, wait);
        self.endings.clear_away(self.files.host(), &self.history);
        self.settings.flush(&mut self.files, wait);
    }
}

impl Storage {
    /// Reads the settings, with no table.
    pub fn settings(&self) -> Settings {
        SettingsFile::read(&mut Files::new(self.clone().without_saving()))
    }
}
