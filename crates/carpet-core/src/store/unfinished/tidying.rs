//! Clearing up after earlier runs.

use std::path::PathBuf;
use std::time::Duration;

use super::file::{self, Claim, SaveFile};
use super::folder::Saves;
use super::format::{Phase, Save};
use super::held::{Held, entry_of};
use crate::day::DAY;
use crate::store::Store;
use crate::store::files::BRIEF_WAIT;
use crate::store::history::{self, Entry, History};

/// How long a game is kept that has no move and had no help.
const GLIMPSE_LASTS: Duration = DAY.saturating_mul(7);

impl Store {
    /// Removes a save that is still not needed once it has been read under its lock.
    pub(super) fn remove_if(&mut self, path: PathBuf, is_needless: impl Fn(&Save) -> bool) {
        if let Some((file, save, _)) = SaveFile::claim(&mut self.files, path, Claim::IfFree)
            && is_needless(&save)
        {
            file.remove(self.files.host());
        }
    }

    /// Checks the history's start, and completes what killed programs left half done.
    pub(crate) fn tidy_up(&mut self) {
        history::check(&mut self.files);
        let long_ago = self.files.host().since_1970().saturating_sub(GLIMPSE_LASTS);
        let is_outdated =
            |save: &Save| !save.has_own_move() && !save.had_help() && save.saved_at() < long_ago;
        let mut history: Option<History> = None;
        for (path, save) in self.saves.read(&mut self.files).into_iter().rev() {
            if is_outdated(&save) {
                self.remove_if(path, is_outdated);
            } else if save.phase == Phase::Ended
                && let Some((mut file, save, subject)) =
                    SaveFile::claim(&mut self.files, path, Claim::IfFree)
                && save.phase == Phase::Ended
            {
                file.unlock();
                let moment = save.recorded.unwrap_or(save.saved_at());
                let entry = entry_of(&subject, self.files.host().today(), moment);
                let history = history.get_or_insert_with(|| self.peek_at_history());
                let entry = self.restore(entry, history);
                self.add_ending(Held::of_save(subject, &save, file), entry);
            }
        }
        self.catch_up(BRIEF_WAIT);
        for path in Saves::paths(&self.files) {
            file::remove_if_litter(self.files.host(), &path);
        }
    }

    /// Gives the history a line, unless it has as good a one, and gives the line that it then has.
    fn restore(&mut self, entry: Entry, history: &History) -> Entry {
        let known = match &entry {
            Entry::Game(record) => (history.records.iter().rev())
                .find(|known| known.id == record.id)
                .filter(|known| !record.replaces(known) && !record.outcome.overrules(known.outcome))
                .map(|known| Entry::Game(known.clone())),
            Entry::Knot(record) => (history.knots.iter().rev())
                .find(|known| known.id == record.id && !record.replaces(known))
                .map(|known| Entry::Knot(known.clone())),
            Entry::Reset(..) | Entry::Undone(..) => None,
        };
        known.unwrap_or_else(|| {
            self.history.add(entry.clone());
            entry
        })
    }
}
