//! The life of a game in the store: dealt, saved, left, ended.

use std::time::Duration;

use super::Store;
use super::files::BRIEF_WAIT;
use super::held::Held;
use super::history::Entry;
use super::knots::KnotRecord;
use super::record::Record;
use super::save::Phase;
use super::save_file::SaveFile;
use super::waiting::Unfinished;
use crate::coach::Preview;
use crate::day::DAY;
use crate::game::{Game, GameId};
use crate::solver::Outlook;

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
            .write(&mut self.files, file, &held.game, held.phase)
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
        held.phase = Phase::Ended;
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
        held.phase = if is_only_witness {
            Phase::Seen
        } else {
            Phase::Ended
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
                held.phase = Phase::Seen;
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
}
