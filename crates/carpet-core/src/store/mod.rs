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
use files::Files;
use history::HistoryFile;
use unfinished::{Ending, Saves};

/// All the stored files, and the one to ask about the past. What cannot be written now is kept, and
/// tried again at each later write.
pub struct Store {
    files: Files,
    saves: Saves,
    history: HistoryFile,
    /// What the coach has found in this program.
    findings: Vec<Findings>,
    /// The changes that the file of settings has not taken yet.
    new_settings: Vec<Setting>,
    /// Games that were left while they could not be saved.
    shelf: Vec<Held>,
    endings: Vec<Ending>,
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
            findings: Vec::new(),
            new_settings: Vec::new(),
            shelf: Vec::new(),
            endings: Vec::new(),
            day_waits: Cell::default(),
        };
        store.tidy_up();
        store
    }

    /// What has gone wrong with the files since the last call.
    pub fn new_troubles(&mut self) -> Vec<Trouble> {
        self.files.new_troubles()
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

    fn write_results(&mut self, wait: Duration) {
        self.mark_endings();
        self.history.flush(&mut self.files, wait);
        self.clear_away_endings();
        self.flush_settings(wait);
    }
}
