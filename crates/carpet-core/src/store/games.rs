//! The life of a game in the store: dealt, saved, left, resumed, ended.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Store;
use super::files::BRIEF_WAIT;
use super::held::Held;
use super::history::{Entry, History};
use super::history_file;
use super::knots::KnotRecord;
use super::record::{Outcome, Record};
use super::save::{Save, Stage};
use super::save_file::{self, SaveFile};
use super::saves::Saves;
use super::waiting::{Unfinished, Wanted, Whereabouts};
use crate::coach::Preview;
use crate::day::{DAY, Day};
use crate::game::{Game, GameId};
use crate::rules::{RuleSet, Status};
use crate::solver::Outlook;

/// How long a game is kept that has no move and had no help.
const GLIMPSE_LASTS: Duration = DAY.saturating_mul(7);

/// What the search for an unfinished game found.
pub(crate) enum Resumed {
    OnTable,
    Game(Box<Held>),
    None,
}

impl Store {
    /// Takes charge of a game that was just dealt.
    pub(crate) fn hold(&self, game: Game) -> Held {
        let folders = self.files.writable();
        let file = folders.map(|folders| SaveFile::new(&folders.games(), game.id));
        Held::new(game, file)
    }

    /// Brings the files up to date with the game on the table.
    pub(crate) fn save(&mut self, held: &mut Held) {
        if held.game.is_won() && !held.has_ended() {
            return self.end(held);
        }
        self.catch_up(Duration::ZERO);
        self.write(held);
    }

    /// Says whether the disk now has the game.
    pub(super) fn write(&mut self, held: &mut Held) -> bool {
        let Some(file) = &mut held.file else {
            return false;
        };
        self.saves
            .write(&mut self.files, file, &held.game, held.stage)
    }

    /// Ends a game, as won if it is, else as given up.
    pub(crate) fn end(&mut self, held: &mut Held) {
        if held.has_ended() {
            return;
        }
        held.game.clock.stop(self.files.host().now());
        held.game.note_day(self.files.host().today());
        if let Some(entry) = self.entry_of(held) {
            self.history.add(entry.clone());
            self.endings.add(held.game.clone(), entry, held.file.take());
        } else {
            let mut dropped = Held::new(held.game.clone(), held.file.take());
            self.drop_game(&mut dropped);
            self.put_away(dropped);
        }
        held.stage = Stage::Ended;
        self.catch_up(BRIEF_WAIT);
    }

    /// The history's line for a game that ends now, if it gets one.
    fn entry_of(&mut self, held: &mut Held) -> Option<Entry> {
        let (today, moment) = (self.files.host().today(), self.next_moment());
        if !held.game.kind.is_recorded() {
            return KnotRecord::of(&held.game, today, moment).map(Entry::Knot);
        }
        let (is_known, was_helped) = self.earlier_plays(held);
        held.game.tally.earlier |= was_helped;
        let mut record = Record::of(&held.game, today);
        record.again = is_known;
        record.moment = Some(moment);
        Some(Entry::Game(record))
    }

    /// Whether another game of the same deal was played to its end, and whether one had help.
    fn earlier_plays(&mut self, held: &Held) -> (bool, bool) {
        let Game { id, deal, .. } = &held.game;
        let mut records = self.history.read_about(&self.files, deal).records;
        records.retain(|record| record.deal == *deal && record.id != *id);
        let mut others = self.listed(None);
        others.retain(|other| {
            other.deal == *deal && other.save.id != *id && other.kind().knot().is_none()
        });
        (
            !records.is_empty() || others.iter().any(Unfinished::is_dead_end),
            records.iter().any(|record| record.tally.is_helped())
                || others.iter().any(|other| other.save.tally.is_helped()),
        )
    }

    /// The wall clock, or just after the latest game and save if those are less than a day ahead
    /// of it. So a clock that is set back a little keeps the games in their order.
    fn next_moment(&self) -> Duration {
        let now = self.files.host().since_1970();
        let records = self.latest_games().records.into_iter();
        let known = records.filter_map(|record| record.moment);
        let next = known
            .chain([self.saves.latest()])
            .map(|moment| moment + Duration::from_micros(1));
        let latest = next.filter(|next| next.saturating_sub(now) < DAY).max();
        latest.unwrap_or(now).max(now)
    }

    /// Lets a won game go on after an undo. It gets an id of its own, since a save with the id of
    /// a win is a stale one.
    pub(crate) fn reopen(&mut self, held: &mut Held) {
        let mut game = held.game.clone();
        game.id = GameId(self.files.host().seed());
        game.kind.reopen();
        *held = self.hold(game);
    }

    /// Drops a game that goes into no history. Help stays with the cards, so its save is kept if
    /// nothing else tells of that.
    fn drop_game(&mut self, held: &mut Held) {
        let is_only_witness = held.game.tally.hints > 0 && !self.earlier_plays(held).1;
        held.stage = if is_only_witness {
            Stage::Seen
        } else {
            Stage::Ended
        };
    }

    /// Saves a game that is off the table, or removes its save if it has ended. One that cannot be
    /// saved waits on the shelf.
    pub(super) fn put_away(&mut self, mut held: Held) {
        held.game.clock.stop(self.files.host().now());
        if held.has_ended() {
            if let Some(file) = held.file {
                file.remove(self.files.host());
            }
        } else if !self.write(&mut held) {
            self.shelf.push(held);
        }
    }

    /// Puts a game away to be resumed, even one with no move.
    pub(crate) fn set_aside(&mut self, held: Held) {
        self.catch_up(Duration::ZERO);
        self.put_away(held);
    }

    /// Puts a game away, to be resumed if the player has made a move in it.
    pub(crate) fn leave(&mut self, mut held: Held) {
        let game = &held.game;
        if !held.has_ended() && !game.has_own_move() {
            let was_seen = game.tally.hints > 0 || game.terms.peeked != Preview::None;
            if game.kind.comes_back() && was_seen {
                held.stage = Stage::Seen;
            } else {
                self.drop_game(&mut held);
            }
        }
        self.set_aside(held);
    }

    /// The last chance to write, as the program ends.
    pub(crate) fn close(&mut self, held: &mut Held) {
        self.saves.look_for_later(&self.files);
        let held = std::mem::replace(held, Held::placeholder(held.game.clone()));
        if held.game.kind.side().is_some() {
            self.set_aside(held);
        } else {
            self.leave(held);
        }
        self.finish_writing();
    }

    /// A game that was given up before the verdict on its deal.
    pub(crate) fn awaiting_verdict(&self) -> Option<&Game> {
        self.endings.awaiting_verdict()
    }

    /// Takes the verdict on such a game. Unless its deal was hopeless, it stays lost.
    pub(crate) fn settle(&mut self, id: GameId, verdict: Outlook) {
        if let Some(entry) = self.endings.settle(id, verdict) {
            self.history.add(entry);
        }
        self.catch_up(Duration::ZERO);
    }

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
        (save.stage != Stage::Ended && !game.is_won()).then(|| Held::new(game, Some(file)))
    }

    fn is_elsewhere(&self, game: &Unfinished) -> bool {
        matches!(&game.whereabouts, Whereabouts::Disk(path) if !SaveFile::is_free(self.files.host(), path))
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
        games.retain(|game| game.save.stage == Stage::Open);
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
    fn listed(&mut self, on_table: Option<&Held>) -> Vec<Unfinished> {
        let now = self.files.host().now();
        let on_table = on_table.filter(|held| !held.has_ended());
        let mut games = Vec::from_iter(on_table.map(|held| held.listed(now, Whereabouts::Table)));
        for (place, held) in self.shelf.iter().enumerate().rev() {
            games.push(held.listed(now, Whereabouts::Shelf(place)));
        }
        for (path, save) in self.saves.read(&mut self.files) {
            if save.stage != Stage::Ended && !self.is_in_memory(&path, on_table) {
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
            !save.has_own_move() && save.tally.hints == 0 && save.saved_at() < long_ago
        };
        for (path, save) in self.saves.read(&mut self.files).into_iter().rev() {
            if is_outdated(&save) {
                self.remove_if(path, is_outdated);
            } else if save.stage == Stage::Ended
                && let Some((file, save, game)) = SaveFile::claim(&mut self.files, path)
                && save.stage == Stage::Ended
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

/// Whether a save is an old copy of a game that has since been won.
fn is_stale(save: &Save, history: &History) -> bool {
    let is_its_win = |record: &Record| record.id == save.id && record.outcome == Outcome::Won;
    save.kind.is_recorded() && history.records.iter().any(is_its_win)
}
