//! Saved games, history and settings. A fault here never stops play: it becomes a [`Trouble`], and
//! what could not be written is kept until it can.

mod endings;
mod files;
mod format;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod games;
mod gathered;
mod held;
mod history;
mod history_file;
mod knots;
mod merging;
mod mistakes;
mod record;
mod resuming;
mod save;
mod save_file;
mod saves;
mod settings;
mod settings_file;
mod statistics;
mod storage;
mod tidying;
mod trouble;
mod waiting;

use std::time::Duration;

pub(crate) use held::Held;
pub use history::History;
pub use history_file::MAX_HISTORY;
pub use knots::{KnotRecord, KnotStatistics};
pub(crate) use merging::MergeError;
pub use merging::Merged;
pub(crate) use mistakes::Count;
pub use record::{Outcome, Record, Untimed};
pub(crate) use resuming::Resumed;
pub use settings::{
    Keyboard, Language, LanguageCode, Lesson, Setting, Settings, Switch, TextSize, Theme,
};
pub use statistics::{DailyResult, Statistics};
pub use storage::Storage;
pub use trouble::Trouble;
pub use waiting::Unfinished;
pub(crate) use waiting::Wanted;

use crate::day::Day;
use crate::game::GameId;
use crate::knot::KnotId;
use endings::Endings;
use files::{BRIEF_WAIT, Files, LONG_WAIT};
use history::Entry;
use history_file::HistoryFile;
use mistakes::MistakesFile;
use saves::Saves;
use settings_file::SettingsFile;

/// All the stored files. What cannot be written now is kept, and tried again at each later write.
/// Its work on single games is in `games`, `resuming` and `tidying`.
pub(crate) struct Store {
    files: Files,
    saves: Saves,
    history: HistoryFile,
    mistakes: MistakesFile,
    settings: SettingsFile,
    /// Games that were left while they could not be saved.
    shelf: Vec<Held>,
    endings: Endings,
}

impl Store {
    pub(crate) fn new(storage: Storage) -> Store {
        Store {
            files: Files::new(storage),
            saves: Saves::default(),
            history: HistoryFile::default(),
            mistakes: MistakesFile::default(),
            settings: SettingsFile::default(),
            shelf: Vec::new(),
            endings: Endings::default(),
        }
    }

    /// The troubles since the last call.
    pub(crate) fn new_troubles(&mut self) -> Vec<Trouble> {
        self.files.new_troubles()
    }

    pub(crate) fn settings(&mut self) -> Settings {
        SettingsFile::read(&mut self.files)
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        self.settings.add(setting);
        self.catch_up(BRIEF_WAIT);
    }

    pub(crate) fn history(&mut self) -> History {
        let gathered = self.history.read(&mut self.files);
        let mut history = gathered.into_history(self.files.host().today());
        self.fill_in_mistakes(&mut history);
        self.catch_up(Duration::ZERO);
        history
    }

    /// The latest games, back to `day` at least. It changes no file, and tells of no trouble.
    pub(crate) fn history_since(&self, day: Day) -> History {
        self.history.read_latest(&self.files, Some(day))
    }

    /// The last few hundred games, likewise.
    fn latest_games(&self) -> History {
        self.history.read_latest(&self.files, None)
    }

    /// Every game, likewise.
    pub(crate) fn peek_at_history(&self) -> History {
        self.history.peek(&self.files)
    }

    pub(crate) fn has_solved(&self, knot: KnotId) -> bool {
        self.history.read_about(&self.files, knot).has_solved(knot)
    }

    /// The size of the history's file, which grows with every change.
    pub(crate) fn history_size(&self) -> Option<u64> {
        let path = self.files.readable()?.history();
        self.files.host().size(&path).ok()
    }

    /// A text that another history can merge.
    pub(crate) fn export_history(&mut self) -> String {
        let entries = self.history.read(&mut self.files).into_entries();
        history::FORMAT.header() + &history::text_of(&entries)
    }

    pub(crate) fn merge_history(&mut self, other: &str) -> Result<Merged, MergeError> {
        self.history.flush(&mut self.files, LONG_WAIT);
        merging::merge(&mut self.files, other)
    }

    pub(crate) fn reset_statistics(&mut self) {
        let host = self.files.host();
        let reset = Entry::Reset(GameId(host.seed()), host.today(), Some(host.since_1970()));
        self.history.add(reset);
        self.catch_up(BRIEF_WAIT);
    }

    pub(crate) fn fill_in_mistakes(&self, history: &mut History) {
        self.mistakes.fill(&self.files, history);
    }

    pub(crate) fn note_mistakes(&mut self, count: Count) {
        self.mistakes.add(&self.files, count);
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
        Store::new(self.clone().without_saving()).settings()
    }

    /// Reads the history, with no table, and says what was wrong with the files.
    pub fn history(&self) -> (History, Vec<Trouble>) {
        let mut store = Store::new(self.clone());
        store.tidy_up();
        (store.history(), store.new_troubles())
    }
}
