//! Saved games, history and settings. A fault here never stops play: it becomes a [`Trouble`], and
//! what could not be written is kept until it can.

mod endings;
mod files;
mod format;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod games;
mod held;
mod history;
mod history_file;
mod mistakes;
mod record;
mod save;
mod save_file;
mod saves;
mod settings;
mod settings_file;
mod statistics;
mod storage;
mod trouble;

pub(crate) use games::Store;
pub(crate) use held::Held;
pub use history::History;
pub(crate) use history_file::MergeError;
pub use history_file::{MAX_HISTORY, Merged};
pub(crate) use mistakes::Count;
pub use record::{Outcome, Record, Untimed};
pub use saves::Unfinished;
pub(crate) use saves::Wanted;
pub use settings::{
    Keyboard, Language, LanguageCode, Lesson, Setting, Settings, Switch, TextSize, Theme,
};
pub use statistics::{DailyResult, Statistics};
pub use storage::Storage;
pub use trouble::Trouble;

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
