//! Clearing up after earlier runs.

use std::path::PathBuf;
use std::time::Duration;

use super::Store;
use super::files::BRIEF_WAIT;
use super::history::Entry;
use super::history_file;
use super::knots::KnotRecord;
use super::record::Record;
use super::save::{Phase, Save};
use super::save_file::{self, SaveFile};
use super::saves::Saves;
use crate::day::DAY;
use crate::game::Game;

/// How long a game is kept that has no move and had no help.
const GLIMPSE_LASTS: Duration = DAY.saturating_mul(7);

impl Store {
    /// Removes a save that is still not needed once it has been read under its lock.
    pub(super) fn remove_if(&mut self, path: PathBuf, is_needless: impl Fn(&Save) -> bool) {
        if let Some((file, save, _)) = SaveFile::claim(&mut self.files, path)
            && is_needless(&save)
        {
            file.remove(self.files.host());
        }
    }

    /// Checks the history's start, and completes what killed programs left half done.
    pub(crate) fn tidy_up(&mut self) {
        history_file::check(&mut self.files);
        let long_ago = self.files.host().since_1970().saturating_sub(GLIMPSE_LASTS);
        let is_outdated = |save: &Save| {
            !save.has_own_move() && save.tally.hints == 0 && save.saved_at() < long_ago
        };
        for (path, save) in self.saves.read(&mut self.files).into_iter().rev() {
            if is_outdated(&save) {
                self.remove_if(path, is_outdated);
            } else if save.phase == Phase::Ended
                && let Some((file, save, game)) = SaveFile::claim(&mut self.files, path)
                && save.phase == Phase::Ended
            {
                let entry = self.restore_entry(&game, save.saved_at());
                self.endings.add(game, entry, Some(file));
            }
        }
        self.catch_up(BRIEF_WAIT);
        for path in Saves::paths(&self.files) {
            save_file::remove_if_litter(self.files.host(), &path);
        }
    }

    /// The line of a game that ended at `moment`. The history gets it, unless it has as good a one.
    fn restore_entry(&mut self, game: &Game, moment: Duration) -> Entry {
        let today = self.files.host().today();
        let history = self.history.read_about(&self.files, game.id);
        let (entry, is_news) = if let Some(solved) = KnotRecord::of(game, today, moment) {
            let is_news = history.knots.iter().all(|known| known.id != game.id);
            (Entry::Knot(solved), is_news)
        } else {
            let mut record = Record::of(game, today);
            record.moment = Some(moment);
            let mut records = history.records.into_iter();
            match records.find(|known| known.id == game.id) {
                Some(known) if !record.outcome.overrules(known.outcome) => {
                    (Entry::Game(known), false)
                }
                _ => (Entry::Game(record), true),
            }
        };
        if is_news {
            self.history.add(entry.clone());
        }
        entry
    }
}
