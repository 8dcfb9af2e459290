//! The life of a saved game: dealt, saved, left, resumed, ended.
//!
//! A game ends in three steps: its save is marked as ended, the history gets its line, the save is removed. A program
//! killed between them leaves the mark, and the next one to start takes the remaining steps.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::disk::{self, Flush, Lock};
use super::save::{Save, State};
use super::{Folders, Store, history};
use crate::day::Day;
use crate::game::Game;
use crate::rules::Deal;

/// A game that waits to be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unfinished {
    /// Its deal.
    pub deal: Deal,
    /// The day whose daily deal it is.
    pub daily: Option<Day>,
    /// How many moves stand.
    pub played: usize,
    /// The time played.
    pub time: Duration,
}

impl Unfinished {
    fn of(save: &Save) -> Unfinished {
        Unfinished {
            deal: save.deal.clone(),
            daily: save.daily,
            played: save.played.len(),
            time: save.time,
        }
    }

    pub(crate) fn of_game(game: &Game) -> Unfinished {
        Unfinished::of(&Save::of(game, State::Open))
    }
}

/// A game that this program has open, and that no other resumes.
pub(crate) struct Held {
    pub(crate) game: Game,
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// Whether the game has ended, and its save must stay as it is until the history can be written.
    awaits_history: bool,
}

impl Held {
    fn remove_save(&self) {
        if let (Some(path), Some(_)) = (&self.path, &self.lock) {
            let _ = fs::remove_file(path);
        }
    }
}

impl Drop for Held {
    /// A lock file goes only once its save has gone. Before that, two programs could each lock a file of that name.
    fn drop(&mut self) {
        if let (Some(path), Some(_)) = (&self.path, &self.lock)
            && !path.exists()
        {
            let _ = fs::remove_file(Lock::path(path));
        }
    }
}

impl Store {
    /// Takes charge of a game that was just dealt.
    pub(crate) fn hold(&self, game: Game) -> Held {
        let path = self
            .writable()
            .map(|folders| folders.games().join(format!("{}.game", game.id)));
        Held {
            game,
            path,
            lock: None,
            awaits_history: false,
        }
    }

    fn write(&mut self, held: &mut Held, state: State) -> bool {
        let Some(path) = &held.path else { return false };
        if held.lock.is_none() || !Lock::path(path).exists() {
            // The second case is a folder that was removed during play.
            held.lock = self.written(path, Lock::take(path));
        }
        let text = Save::of(&held.game, state).text();
        held.lock.is_some()
            && self
                .written(path, disk::replace(path, &text, Flush::Later))
                .is_some()
    }

    /// Brings the files up to date with a game, and says whether they now hold all that there is to keep of it.
    pub(crate) fn save(&mut self, held: &mut Held) -> bool {
        if held.game.is_won() {
            self.end(held);
            return true;
        }
        !held.awaits_history
            && self.write(
                held,
                if held.game.recorded {
                    State::Recorded
                } else {
                    State::Open
                },
            )
    }

    /// Ends a game, as won if it is, else as given up.
    pub(crate) fn end(&mut self, held: &mut Held) {
        if held.game.is_at_stake() {
            self.write(held, State::Ended);
            held.awaits_history = !self.record(&held.game);
            held.game.recorded = true;
        }
        if !held.awaits_history {
            held.remove_save();
        }
    }

    /// Saves a game that the player is leaving, or drops it if no move was made. Says whether nothing would be lost.
    pub(crate) fn close(&mut self, held: &mut Held) -> bool {
        if held.game.is_begun() {
            return self.save(held);
        }
        held.remove_save();
        true
    }

    /// Puts a game away, to be resumed.
    pub(crate) fn leave(&mut self, mut held: Held) {
        if !self.close(&mut held) {
            self.shelf.push(held);
        }
    }

    fn files(&self, extension: &str) -> Vec<PathBuf> {
        let entries = self
            .writable()
            .and_then(|folders| fs::read_dir(folders.games()).ok());
        let paths = entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        paths
            .filter(|path| path.extension().is_some_and(|found| found == extension))
            .collect()
    }

    /// Every save that can be read, the latest first.
    fn saves(&mut self) -> Vec<(PathBuf, Save)> {
        let files = self.files("game");
        let read = |path: PathBuf| {
            self.read(&path, Save::parse)
                .whole()
                .map(|save| (path, save))
        };
        let mut saves: Vec<(PathBuf, Save)> = files.into_iter().filter_map(read).collect();
        saves.sort_by_key(|(_, save)| Reverse(save.saved));
        saves
    }

    /// Opens a save, unless another program has it. It is read again under the lock, as it may just have changed.
    fn claim(&mut self, path: PathBuf) -> Option<(Held, State)> {
        let lock = match Lock::take(&path) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return None,
            lock => lock.ok(),
        };
        let replay =
            |text: &str| Save::parse(text).and_then(|save| Ok((save.replay()?, save.state)));
        let (game, state) = self.read(&path, replay).whole()?;
        Some((
            Held {
                game,
                path: Some(path),
                lock,
                awaits_history: false,
            },
            state,
        ))
    }

    /// Opens the latest unfinished game that is `wanted`.
    pub(crate) fn resume(&mut self, wanted: impl Fn(&Unfinished) -> bool) -> Option<Held> {
        if let Some(place) = self
            .shelf
            .iter()
            .rposition(|held| wanted(&Unfinished::of_game(&held.game)))
        {
            return Some(self.shelf.remove(place));
        }
        let saves = self
            .saves()
            .into_iter()
            .filter(|(_, save)| save.state != State::Ended && wanted(&Unfinished::of(save)));
        let mut claimed = saves.filter_map(|(path, _)| self.claim(path));
        claimed
            .find(|(held, state)| *state != State::Ended && !held.game.is_won())
            .map(|(held, _)| held)
    }

    /// The games that [`Store::resume`] could open, the latest first.
    pub(crate) fn unfinished(&mut self) -> Vec<Unfinished> {
        let is_free = |path: &Path| {
            !Lock::take(path).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
        };
        let saves = self
            .saves()
            .into_iter()
            .filter(|(path, save)| save.state != State::Ended && is_free(path));
        let shelved = self
            .shelf
            .iter()
            .rev()
            .map(|held| Unfinished::of_game(&held.game));
        shelved
            .chain(saves.map(|(_, save)| Unfinished::of(&save)))
            .collect()
    }

    /// Checks the history's start, and completes what killed programs left half done.
    pub(crate) fn tidy_up(&mut self) {
        let Some(path) = self.writable().map(Folders::history) else {
            return;
        };
        self.found(&path, history::check(&path));
        let ended = self
            .saves()
            .into_iter()
            .rev()
            .filter(|(_, save)| save.state == State::Ended);
        let ended: Vec<(Held, State)> = ended.filter_map(|(path, _)| self.claim(path)).collect();
        let known = if ended.is_empty() {
            Vec::new()
        } else {
            self.history_on_disk().records
        };
        for (held, _) in ended {
            if known.iter().any(|record| record.id == held.game.id) || self.record(&held.game) {
                held.remove_save();
            }
        }
        for litter in [self.files("lock"), self.files("tmp")].concat() {
            // A new lock may be about to get its save.
            let age = litter
                .metadata()
                .and_then(|file| file.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            let save = litter.with_extension("game");
            if age > Some(Duration::from_secs(60)) && !save.exists() && Lock::take(&save).is_ok() {
                let _ = fs::remove_file(litter);
            }
        }
    }
}
