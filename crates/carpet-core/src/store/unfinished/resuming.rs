//! Listing the unfinished games, and opening one of them.

use std::path::Path;

use super::file::{self, Claim, SaveFile};
use super::format::{Phase, Save, Saved};
use super::held::Held;
use super::recording::Context;
use super::{Unfinished, Wanted, Whereabouts};
use crate::day::Day;
use crate::play::Subject;
use crate::rules::{RuleSet, Status};
use crate::store::Store;
use crate::store::files::BRIEF_WAIT;
use crate::store::history::{History, Outcome, Record};

/// What the search for an unfinished game found.
pub(crate) enum Resumed {
    OnTable,
    Held(Box<Held>),
    None,
}

impl Store {
    /// Opens the first of the `wanted` games that is free, or can be taken over. It also says whether
    /// a begun one is open elsewhere, where it found none.
    pub(crate) fn resume(&mut self, wanted: Wanted, on_table: &Held) -> (Resumed, bool) {
        let mut is_elsewhere = false;
        for game in wanted.among(&self.listed(Some(on_table))) {
            let resumed = match &game.whereabouts {
                Whereabouts::Table => Resumed::OnTable,
                _ => match self.take(game, Claim::TakeOver, &self.history_after(&game.save)) {
                    Some(mut held) => {
                        self.find_solving(&mut held);
                        Resumed::Held(Box::new(held))
                    }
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
    fn take(&mut self, game: &Unfinished, claim: Claim, history: &History) -> Option<Held> {
        let path = match &game.whereabouts {
            Whereabouts::Table => return None,
            Whereabouts::Shelf(place) => {
                let mut held = self.shelf.remove(*place);
                held.phase = Phase::Open;
                return Some(held);
            }
            Whereabouts::Disk(path) => path.clone(),
        };
        let (file, save, subject) = SaveFile::claim(&mut self.files, path, claim)?;
        if is_stale(&save, history) {
            file.remove(self.files.host());
            return None;
        }
        let held = Held::of_save(subject, &save, file);
        (save.phase != Phase::Ended && held.status != Status::Won).then_some(held)
    }

    fn is_elsewhere(&self, game: &Unfinished) -> bool {
        match &game.whereabouts {
            Whereabouts::Disk(path) => !SaveFile::is_free(self.files.host(), path),
            Whereabouts::Table | Whereabouts::Shelf(_) => false,
        }
    }

    /// Gives up the games of a rule set that were left at a dead end, and says whether any of them
    /// is in the history.
    pub(crate) fn give_up_dead_ends(&mut self, rules: RuleSet, on_table: &Held) -> bool {
        let games = self.listed(Some(on_table));
        let mut dead_ends = Wanted::DeadEnds(rules).among(&games);
        // Oldest first. But the shelf is listed from its end, and is taken so, or places would shift.
        dead_ends.sort_by_key(|game| game.save.saved);
        let Some(oldest) = dead_ends
            .iter()
            .find(|game| game.save.saved > 0)
            .or(dead_ends.first())
        else {
            return false;
        };
        let history = self.history_after(&oldest.save);
        let mut context: Option<Context> = None;
        let mut has_lost = false;
        for game in dead_ends {
            let held = self.take(game, Claim::IfFree, &history);
            let Some(mut held) = held.filter(|held| held.status == Status::DeadEnd) else {
                continue;
            };
            if matches!(&held.subject, Subject::Game(game) if game.kind.is_recorded()) {
                has_lost = true;
                if !held.is_listed() {
                    let context = context.get_or_insert_with(|| self.context_of_all());
                    self.record_in(&mut held, context);
                }
            }
            self.see_off(&mut held);
        }
        self.catch_up(BRIEF_WAIT);
        has_lost
    }

    /// Every unfinished game: the one on the table, then the latest first.
    pub(crate) fn unfinished(&mut self, on_table: &Held) -> Vec<Unfinished> {
        let mut games = self.listed(Some(on_table));
        games.retain(|game| game.save.phase == Phase::Open);
        for game in &mut games {
            game.dead_end = game.is_dead_end();
        }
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
    pub(crate) fn listed(&mut self, on_table: Option<&Held>) -> Vec<Unfinished> {
        let now = self.files.host().now();
        let on_table = on_table.filter(|held| !held.has_ended());
        let mut games = Vec::from_iter(on_table.map(|held| held.listed(now, Whereabouts::Table)));
        for (place, held) in self.shelf.iter().enumerate().rev() {
            games.push(held.listed(now, Whereabouts::Shelf(place)));
        }
        for (path, save) in self.saves.read(&mut self.files) {
            if save.phase != Phase::Ended && !self.is_in_memory(&path, on_table) {
                let id = file::handle(&path);
                games.push(Unfinished::of(id, save, Whereabouts::Disk(path)));
            }
        }
        games
    }

    /// Whether this program holds the game of a save, and so knows it better than the disk does.
    fn is_in_memory(&self, path: &Path, on_table: Option<&Held>) -> bool {
        let ending = self.endings.iter().map(|ending| &ending.held);
        let held = self.shelf.iter().chain(on_table).chain(ending);
        held.filter_map(|held| held.file.as_ref())
            .any(|file| file.path == path)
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

/// Whether a save is an old copy of a game that has since been won, or of a knot since solved.
fn is_stale(save: &Save, history: &History) -> bool {
    let is_its_win = |record: &Record| record.id == save.id && record.outcome == Outcome::Won;
    match &save.of {
        Saved::Game(game) => game.kind.is_recorded() && history.records.iter().any(is_its_win),
        Saved::Knot(_) => history.solved_knots().any(|record| record.id == save.id),
    }
}
