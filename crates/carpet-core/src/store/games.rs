//! The life of a game in the store: dealt, saved, left, resumed, ended.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::endings::Endings;
use super::files::{BRIEF_WAIT, Files, LONG_WAIT};
use super::held::Held;
use super::history::{Entry, History};
use super::history_file::{self, HistoryFile, MergeError, Merged};
use super::mistakes::{Count, MistakesFile};
use super::record::{Outcome, Record};
use super::save::{Save, State};
use super::save_file::{self, SaveFile};
use super::saves::{Saves, Unfinished, Wanted};
use super::settings::{Setting, Settings};
use super::settings_file::SettingsFile;
use super::storage::Storage;
use super::trouble::Trouble;
use crate::day::Day;
use crate::game::{Game, GameId};
use crate::solver::Outlook;

/// How long it is remembered that a daily deal's preview was seen. A hint is remembered for good.
const GLIMPSE_LASTS: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// All the stored files. What cannot be written now is kept, and tried again at each later write.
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
        let mut history = self.history.read(&mut self.files);
        self.mistakes.fill(&self.files, &mut history);
        self.catch_up(Duration::ZERO);
        history
    }

    /// The latest games, back to `day` at least. It changes no file, and tells of no trouble.
    pub(crate) fn history_since(&self, day: Day) -> History {
        self.history.read_since(&self.files, day)
    }

    /// Every game. It changes no file, and tells of no trouble.
    pub(crate) fn peek_at_history(&self) -> History {
        self.history.clone().read(&mut self.files.read_only())
    }

    pub(crate) fn merge_history(&mut self, other: &[u8]) -> Result<Merged, MergeError> {
        self.history.merge(&mut self.files, other)
    }

    pub(crate) fn reset_statistics(&mut self) {
        let host = self.files.host();
        let reset = Entry::Reset(GameId(host.seed()), host.today());
        self.history.add(reset);
        self.catch_up(BRIEF_WAIT);
    }

    pub(crate) fn note_mistakes(&mut self, count: Count) {
        self.mistakes.add(&self.files, count);
    }

    /// Takes charge of a game that was just dealt.
    pub(crate) fn hold(&self, game: Game) -> Held {
        let folders = self.files.writable();
        let file = folders.map(|folders| SaveFile::new(&folders.games(), game.id));
        Held::new(game, file)
    }

    /// Brings the files up to date with the game on the table.
    pub(crate) fn save(&mut self, held: &mut Held) {
        if held.game.is_won() && !held.has_ended {
            return self.end(held);
        }
        self.catch_up(Duration::ZERO);
        self.write(held, held.state_in_play());
    }

    fn write(&mut self, held: &mut Held, state: State) -> bool {
        let Some(file) = &mut held.file else {
            return false;
        };
        self.saves.write(&mut self.files, file, &held.game, state)
    }

    /// Ends a begun game, as won if it is, else as given up.
    pub(crate) fn end(&mut self, held: &mut Held) {
        if std::mem::replace(&mut held.has_ended, true) {
            return;
        }
        held.game.clock.stop(self.files.host().now());
        if held.game.recorded {
            self.discard(held);
        } else {
            let record = Record::of(&held.game, self.files.host().today());
            self.history.add(Entry::Game(record));
            self.endings.add(held.game.clone(), held.file.take());
        }
        self.catch_up(BRIEF_WAIT);
    }

    /// Lets a won game go on after an undo. It gets an id of its own, since a save with the id of
    /// a win is a stale one.
    pub(crate) fn reopen(&mut self, held: &mut Held) {
        let mut game = held.game.clone();
        game.id = GameId(self.files.host().seed());
        game.recorded = true;
        *held = self.hold(game);
    }

    /// Drops a game with its save.
    pub(crate) fn discard(&self, held: &mut Held) {
        held.has_ended = true;
        if let Some(file) = held.file.take() {
            file.remove(self.files.host());
        }
    }

    /// Saves or drops a game that the player is leaving, and says whether nothing would be lost.
    fn put_away(&mut self, held: &mut Held) -> bool {
        held.game.clock.stop(self.files.host().now());
        match held.state_when_left() {
            Some(state) => self.write(held, state),
            None => {
                self.discard(held);
                true
            }
        }
    }

    /// Puts a game away, to be resumed.
    pub(crate) fn leave(&mut self, mut held: Held) {
        self.catch_up(Duration::ZERO);
        if !self.put_away(&mut held) {
            self.shelf.push(held);
        }
    }

    /// The last chance to write, as the program ends.
    pub(crate) fn close(&mut self, held: &mut Held) {
        self.saves.look_for_later(&self.files);
        self.catch_up(Duration::ZERO);
        self.put_away(held);
        self.history.verify(&mut self.files);
        self.write_results(LONG_WAIT);
    }

    /// Tries to write all that is unwritten, waiting so long for each lock.
    fn catch_up(&mut self, wait: Duration) {
        if self.files.writable().is_some() {
            for mut held in std::mem::take(&mut self.shelf) {
                if !self.put_away(&mut held) {
                    self.shelf.push(held);
                }
            }
        }
        self.write_results(wait);
    }

    fn write_results(&mut self, wait: Duration) {
        self.endings.mark(&mut self.files, &mut self.saves);
        self.history.flush(&mut self.files, wait);
        self.endings.clear_away(self.files.host(), &self.history);
        self.settings.flush(&mut self.files, wait);
    }

    /// A game that was given up before the verdict on its deal.
    pub(crate) fn awaiting_verdict(&self) -> Option<&Game> {
        self.endings.awaiting_verdict()
    }

    /// Takes the verdict on such a game. Unless its deal was hopeless, it stays lost.
    pub(crate) fn settle(&mut self, id: GameId, verdict: Outlook) {
        if let Some(hopeless) = self.endings.settle(id, verdict) {
            let record = Record::of(hopeless, self.files.host().today());
            self.history.add(Entry::Game(record));
        }
        self.catch_up(Duration::ZERO);
    }

    /// Opens the latest unfinished game that is `wanted`.
    pub(crate) fn resume(&mut self, wanted: Wanted) -> Option<Held> {
        let is_wanted = |held: &Held| held.as_left().is_some_and(|save| wanted.takes_save(&save));
        if let Some(place) = self.shelf.iter().rposition(is_wanted) {
            return Some(self.shelf.remove(place));
        }
        for (path, _) in self.waiting(wanted) {
            let Some((file, save, game)) = SaveFile::claim(&mut self.files, path) else {
                continue;
            };
            if is_stale(&save, &self.history_after(&save)) {
                file.remove(self.files.host());
            } else if wanted.takes_save(&save) && !game.is_won() {
                return Some(Held::new(game, Some(file)));
            }
        }
        None
    }

    /// The games that [`Store::resume`] could open, the latest first.
    pub(crate) fn unfinished(&mut self) -> Vec<Unfinished> {
        let mut on_disk = self.waiting(Wanted::Any);
        on_disk.retain(|(path, _)| SaveFile::is_free(self.files.host(), path));
        if let Some((_, oldest)) = on_disk.last() {
            let history = self.history_after(oldest);
            for (path, _) in on_disk.extract_if(.., |(_, save)| is_stale(save, &history)) {
                self.remove_if(path, |save| is_stale(save, &history));
            }
        }
        let on_shelf = self.shelf.iter().rev().filter_map(Held::as_left);
        on_shelf
            .filter(|save| Wanted::Any.takes_save(save))
            .chain(on_disk.into_iter().map(|(_, save)| save))
            .map(|save| Unfinished::of(&save))
            .collect()
    }

    /// The wanted saves, the latest first.
    fn waiting(&mut self, wanted: Wanted) -> Vec<(PathBuf, Save)> {
        let mut saves = self.saves.read(&mut self.files);
        saves.retain(|(path, save)| wanted.takes_save(save) && !self.has_later_than(path));
        saves
    }

    /// The games that ended after a save was written, and some more.
    fn history_after(&self, save: &Save) -> History {
        self.history_since(Day::in_utc(save.saved_at()))
    }

    /// Whether this program holds in memory what it could not write to a save.
    fn has_later_than(&self, path: &Path) -> bool {
        let shelved = self.shelf.iter().filter_map(|held| held.file.as_ref());
        shelved
            .chain(self.endings.files())
            .any(|file| file.path() == path)
    }

    /// Removes a save that is still not needed once it has been read under its lock.
    fn remove_if(&mut self, path: PathBuf, is_needless: impl Fn(&Save) -> bool) {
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
            save.state == State::Seen && save.tally.hints == 0 && save.saved_at() < long_ago
        };
        let mut history: Option<History> = None;
        for (path, save) in self.saves.read(&mut self.files).into_iter().rev() {
            if is_outdated(&save) {
                self.remove_if(path, is_outdated);
            } else if save.state == State::Ended
                && let Some((file, save, game)) = SaveFile::claim(&mut self.files, path)
                && save.state == State::Ended
            {
                let history = history.get_or_insert_with(|| self.peek_at_history());
                let record = Record::of(&game, self.files.host().today());
                if history.lacks(&record) {
                    self.history.add(Entry::Game(record));
                }
                self.endings.add(game, Some(file));
            }
        }
        self.catch_up(BRIEF_WAIT);
        for path in Saves::paths(&self.files) {
            save_file::remove_if_litter(self.files.host(), &path);
        }
    }
}

/// Whether a save is an old copy of a game that has since been won.
fn is_stale(save: &Save, history: &History) -> bool {
    let is_its_win = |record: &Record| record.id == save.id && record.outcome == Outcome::Won;
    save.state != State::Recorded && history.records.iter().any(is_its_win)
}
