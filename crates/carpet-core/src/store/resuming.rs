//! Listing the unfinished games, and opening one of them.

use std::path::Path;

use super::Store;
use super::held::Held;
use super::history::History;
use super::record::{Outcome, Record};
use super::save::{Phase, Save};
use super::save_file::{self, SaveFile};
use super::waiting::{Unfinished, Wanted, Whereabouts};
use crate::day::Day;
use crate::rules::{RuleSet, Status};

/// What the search for an unfinished game found.
pub(crate) enum Resumed {
    OnTable,
    Game(Box<Held>),
    None,
}

impl Store {
    /// Opens the first of the `wanted` games that is free. It also says whether a begun one is
    /// open elsewhere, where it found none.
    pub(crate) fn resume(&mut self, wanted: Wanted, on_table: &Held) -> (Resumed, bool) {
        let mut is_elsewhere = false;
        for game in wanted.among(&self.listed(Some(on_table))) {
            let resumed = match &game.whereabouts {
                Whereabouts::Table => Resumed::OnTable,
                _ => match self.take(game) {
                    Some(held) => Resumed::Game(Box::new(held)),
                    None => {
                        is_elsewhere |= game.begun && self.is_elsewhere(game);
                        continue;
                    }
                },
            };
            return (resumed, is_elsewhere && !game.begun);
        }
        (Resumed::None, is_elsewhere)
    }

    /// Opens a game that is off the table, unless it is open elsewhere or has been finished.
    fn take(&mut self, game: &Unfinished) -> Option<Held> {
        let path = match &game.whereabouts {
            Whereabouts::Table => return None,
            Whereabouts::Shelf(place) => {
                let held = self.shelf.remove(*place);
                return Some(Held::new(held.game, held.file));
            }
            Whereabouts::Disk(path) => path.clone(),
        };
        let (file, save, game) = SaveFile::claim(&mut self.files, path)?;
        if is_stale(&save, &self.history_after(&save)) {
            file.remove(self.files.host());
            return None;
        }
        (save.phase != Phase::Ended && !game.is_won()).then(|| Held::new(game, Some(file)))
    }

    fn is_elsewhere(&self, game: &Unfinished) -> bool {
        match &game.whereabouts {
            Whereabouts::Disk(path) => !SaveFile::is_free(self.files.host(), path),
            Whereabouts::Table | Whereabouts::Shelf(_) => false,
        }
    }

    /// Gives up the games of a rule set that were left at a dead end, and says whether that added
    /// to the history.
    pub(crate) fn give_up_dead_ends(&mut self, rules: RuleSet, on_table: &Held) -> bool {
        let games = self.listed(Some(on_table));
        let wanted = Wanted::DeadEnds(rules).among(&games).into_iter();
        // The shelf is listed from its end, so taking a game moves none that is still to be taken.
        let mut dead_ends: Vec<Held> = wanted.filter_map(|game| self.take(game)).collect();
        dead_ends.retain(|held| held.game.status() == Status::DeadEnd);
        for held in dead_ends.iter_mut().rev() {
            self.end(held);
        }
        dead_ends.iter().any(|held| held.game.kind.is_recorded())
    }

    /// Every unfinished game: the one on the table, then the latest first.
    pub(crate) fn unfinished(&mut self, on_table: &Held) -> Vec<Unfinished> {
        let mut games = self.listed(Some(on_table));
        games.retain(|game| game.save.phase == Phase::Open);
        games.iter_mut().for_each(Unfinished::complete);
        let is_on_disk = |game: &&Unfinished| matches!(game.whereabouts, Whereabouts::Disk(_));
        let Some(oldest) = games.iter().rfind(is_on_disk) else {
            return games;
        };
        let history = self.history_after(&oldest.save);
        games.retain_mut(|game| match &game.whereabouts {
            Whereabouts::Disk(path) if is_stale(&game.save, &history) => {
                self.remove_if(path.clone(), |save| is_stale(save, &history));
                false
            }
            _ => {
                game.elsewhere = self.is_elsewhere(game);
                true
            }
        });
        games
    }

    /// Every game that has not ended, in that order.
    pub(super) fn listed(&mut self, on_table: Option<&Held>) -> Vec<Unfinished> {
        let now = self.files.host().now();
        let on_table = on_table.filter(|held| !held.has_ended());
        let mut games = Vec::from_iter(on_table.map(|held| held.listed(now, Whereabouts::Table)));
        for (place, held) in self.shelf.iter().enumerate().rev() {
            games.push(held.listed(now, Whereabouts::Shelf(place)));
        }
        for (path, save) in self.saves.read(&mut self.files) {
            if save.phase != Phase::Ended && !self.is_in_memory(&path, on_table) {
                let id = save_file::handle(&path);
                games.push(Unfinished::of(id, save, Whereabouts::Disk(path)));
            }
        }
        games
    }

    /// Whether this program holds the game of a save, and so knows it better than the disk does.
    fn is_in_memory(&self, path: &Path, on_table: Option<&Held>) -> bool {
        let held = self.shelf.iter().chain(on_table);
        held.filter_map(|held| held.file.as_ref())
            .chain(self.endings.files())
            .any(|file| file.path() == path)
    }

    /// The rule set of the history's last game, and whether that is a win with no play after it.
    pub(crate) fn last_played(&mut self) -> Option<(RuleSet, bool)> {
        let last = self.latest_games().records.pop()?;
        let is_earlier = |game: &Unfinished| Some(game.save.saved_at()) < last.moment;
        let is_fresh_win = last.outcome == Outcome::Won && self.listed(None).iter().all(is_earlier);
        Some((last.deal.rules(), is_fresh_win))
    }

    /// The games that ended after a save was written, and some more.
    fn history_after(&self, save: &Save) -> History {
        self.history_since(Day::in_utc(save.saved_at()))
    }
}

/// Whether a save is an old copy of a game that has since been won.
fn is_stale(save: &Save, history: &History) -> bool {
    let is_its_win = |record: &Record| record.id == save.id && record.outcome == Outcome::Won;
    save.kind.is_recorded() && history.records.iter().any(is_its_win)
}
