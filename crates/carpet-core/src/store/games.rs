//! The life of a game in the store: dealt, saved, left, resumed, ended.
//!
//! A game ends in three steps: its save is marked as ended, the history gets its line, the save is
//! removed. A program killed between them leaves the mark, and the next one to start takes the
//! remaining steps. A game that is given up before the solver's verdict on its deal is recorded as
//! lost, and keeps its save until the verdict is in.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::{BRIEF_WAIT, Files, LONG_WAIT};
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
use crate::coach::Preview;
use crate::day::Day;
use crate::game::{Game, GameId};
use crate::solver::Outlook;

/// How long it is remembered that a daily deal's preview was seen. A hint is remembered for good.
const GLIMPSE_LASTS: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// A game that this program has open, and that no other resumes.
pub(crate) struct Held {
    pub(crate) game: Game,
    file: Option<SaveFile>,
    has_ended: bool,
}

impl Held {
    /// Whether the game has been won or given up.
    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn state_in_play(&self) -> State {
        if self.game.recorded {
            State::Recorded
        } else {
            State::Open
        }
    }

    /// How the game is kept once the player has left it, if at all. A daily deal comes back by its
    /// date, so what was seen of it must come back too.
    fn state_when_left(&self) -> Option<State> {
        let Game { terms, tally, .. } = &self.game;
        if self.has_ended {
            None
        } else if self.game.is_begun() {
            Some(self.state_in_play())
        } else if terms.daily.is_some() && (tally.hints > 0 || terms.peeked != Preview::None) {
            Some(State::Seen)
        } else {
            None
        }
    }
}

/// A game that has ended, with steps still to take.
struct Ending {
    game: Game,
    file: Option<SaveFile>,
    is_marked: bool,
    awaits_verdict: bool,
}

/// All the stored files. What cannot be written now is kept, and tried again at each later write.
pub(crate) struct Store {
    files: Files,
    saves: Saves,
    history: HistoryFile,
    mistakes: MistakesFile,
    settings: SettingsFile,
    /// Games that were left while they could not be saved.
    shelf: Vec<Held>,
    endings: Vec<Ending>,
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
            endings: Vec::new(),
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
        Held {
            file: folders.map(|folders| SaveFile::new(&folders.games(), game.id)),
            game,
            has_ended: false,
        }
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
            self.endings.push(Ending {
                game: held.game.clone(),
                file: held.file.take(),
                is_marked: false,
                awaits_verdict: record.outcome == Outcome::Lost && held.game.winnable.is_none(),
            });
            self.history.add(Entry::Game(record));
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
        self.write_results(LONG_WAIT);
    }

    /// Tries to write all that is unwritten, waiting so long for each lock.
    fn catch_up(&mut self, wait: Duration) {
        for mut held in std::mem::take(&mut self.shelf) {
            if !self.put_away(&mut held) {
                self.shelf.push(held);
            }
        }
        self.write_results(wait);
    }

    fn write_results(&mut self, wait: Duration) {
        for ending in &mut self.endings {
            if let Some(file) = &mut ending.file
                && !ending.is_marked
            {
                let (files, game) = (&mut self.files, &ending.game);
                ending.is_marked = self.saves.write(files, file, game, State::Ended);
            }
        }
        self.history.flush(&mut self.files, wait);
        for ending in &mut self.endings {
            let keeps_its_save = self.history.is_unwritten(ending.game.id)
                || (ending.awaits_verdict && ending.is_marked);
            if !keeps_its_save && let Some(file) = ending.file.take() {
                file.remove(self.files.host());
            }
        }
        self.endings
            .retain(|ending| ending.file.is_some() || ending.awaits_verdict);
        self.settings.flush(&mut self.files, wait);
    }

    /// A game that was given up before the verdict on its deal.
    pub(crate) fn unjudged(&self) -> Option<&Game> {
        let ending = self.endings.iter().find(|ending| ending.awaits_verdict)?;
        Some(&ending.game)
    }

    /// Takes the verdict on a game that was given up. Unless its deal was hopeless, it stays lost.
    pub(crate) fn settle(&mut self, id: GameId, verdict: Outlook) {
        for ending in &mut self.endings {
            if ending.game.id == id && std::mem::take(&mut ending.awaits_verdict) {
                if verdict == Outlook::Lost {
                    ending.game.winnable = Some(false);
                    ending.is_marked = false;
                    let record = Record::of(&ending.game, self.files.host().today());
                    self.history.add(Entry::Game(record));
                }
                break;
            }
        }
        self.catch_up(Duration::ZERO);
    }

    /// Opens the latest unfinished game that is `wanted`.
    pub(crate) fn resume(&mut self, wanted: Wanted) -> Option<Held> {
        let is_wanted = |held: &Held| shelved(held).is_some_and(|save| wanted.takes_save(&save));
        if let Some(place) = self.shelf.iter().rposition(is_wanted) {
            return Some(self.shelf.remove(place));
        }
        for (path, _) in self.waiting(wanted) {
            if let Some((file, save, game)) = SaveFile::claim(&mut self.files, path)
                && wanted.takes_save(&save)
                && !game.is_won()
            {
                return Some(Held {
                    game,
                    file: Some(file),
                    has_ended: false,
                });
            }
        }
        None
    }

    /// The games that [`Store::resume`] could open, the latest first.
    pub(crate) fn unfinished(&mut self) -> Vec<Unfinished> {
        let mut on_disk = self.waiting(Wanted::Any);
        on_disk.retain(|(path, _)| SaveFile::is_free(self.files.host(), path));
        let on_disk = on_disk.into_iter().map(|(_, save)| save);
        let on_shelf = self.shelf.iter().rev().filter_map(shelved);
        on_shelf
            .filter(|save| Wanted::Any.takes_save(save))
            .chain(on_disk)
            .map(|save| Unfinished::of(&save))
            .collect()
    }

    /// The wanted saves, the latest first. Stale ones are removed.
    fn waiting(&mut self, wanted: Wanted) -> Vec<(PathBuf, Save)> {
        let mut saves = self.saves.read(&mut self.files);
        saves.retain(|(path, save)| wanted.takes_save(save) && !self.has_later_than(path));
        let Some((_, oldest)) = saves.last() else {
            return saves;
        };
        let since = self.history_since(Day::in_utc(oldest.saved_at()));
        let stale: Vec<_> = saves
            .extract_if(.., |(_, save)| is_stale(save, &since))
            .collect();
        for (path, _) in stale {
            self.remove_if(path, |save| is_stale(save, &since));
        }
        saves
    }

    /// Whether this program holds in memory what it could not write to a save.
    fn has_later_than(&self, path: &Path) -> bool {
        let shelved = self.shelf.iter().map(|held| &held.file);
        let ended = self.endings.iter().map(|ending| &ending.file);
        shelved
            .chain(ended)
            .flatten()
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
                self.take_over_ending(file, game, history);
            }
        }
        self.catch_up(BRIEF_WAIT);
        for path in Saves::paths(&self.files) {
            save_file::remove_if_litter(self.files.host(), &path);
        }
    }

    fn take_over_ending(&mut self, file: SaveFile, game: Game, history: &History) {
        let record = Record::of(&game, self.files.host().today());
        let known = history.records.iter().find(|known| known.id == record.id);
        self.endings.push(Ending {
            awaits_verdict: record.outcome == Outcome::Lost && game.winnable.is_none(),
            game,
            file: Some(file),
            is_marked: true,
        });
        if known.is_none_or(|known| record.outcome.overrules(known.outcome)) {
            self.history.add(Entry::Game(record));
        }
    }
}

/// The save that a game on the shelf would have.
fn shelved(held: &Held) -> Option<Save> {
    let state = held.state_when_left()?;
    Some(Save::of(&held.game, state, Duration::ZERO, 0))
}

/// Whether a save is an old copy of a game that has since been won.
fn is_stale(save: &Save, history: &History) -> bool {
    let is_its_win = |record: &Record| record.id == save.id && record.outcome == Outcome::Won;
    save.state != State::Recorded && history.records.iter().any(is_its_win)
}
