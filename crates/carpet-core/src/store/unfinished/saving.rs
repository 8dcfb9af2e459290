//! The life of a game or a knot in the store: dealt, saved, left, ended.

use std::time::Duration;

use super::format::Phase;
use super::held::Held;
use crate::coach::Preview;
use crate::play::{Game, GameId, Kind, Subject};
use crate::rules::Status;
use crate::store::Store;
use crate::store::files::{BRIEF_WAIT, LONG_WAIT};

impl Store {
    /// Takes charge of a game that was just dealt.
    pub(crate) fn hold(&self, game: Game) -> Held {
        let file = self.new_file(game.play.id);
        Held::new(game.into(), file)
    }

    /// Brings the files up to date with what is on the table.
    pub(crate) fn save(&mut self, held: &mut Held) {
        match held.status {
            _ if held.has_ended() => {}
            Status::Won => return self.end(held),
            Status::DeadEnd => self.record(held),
            Status::Playing => self.take_back_loss(held),
        }
        self.catch_up(Duration::ZERO);
        self.write(held);
    }

    /// Says whether the disk now has the game.
    fn write(&mut self, held: &mut Held) -> bool {
        let mut save = held.save(self.files.host().now());
        // If the program is killed before the history has the line, the next one adds it.
        save.is_listed &= !self.history.is_unwritten(save.id);
        let file = held.file.as_mut();
        file.is_some_and(|file| self.saves.write(&mut self.files, file, save))
    }

    /// Ends a game or a knot, as won if it is, else as given up.
    pub(crate) fn end(&mut self, held: &mut Held) {
        if !held.has_ended() {
            held.subject.note_day(self.files.host().today());
            if held.status != Status::DeadEnd {
                self.take_back_loss(held);
            }
            self.record(held);
            self.see_off(held);
            self.catch_up(BRIEF_WAIT);
        }
    }

    /// Sends the save of a game that has been recorded on its way, or drops a game that is not.
    pub(super) fn see_off(&mut self, held: &mut Held) {
        held.subject.play_mut().clock.stop(self.files.host().now());
        let mut left = Held::new(held.subject.clone(), held.file.take());
        held.phase = Phase::Ended;
        match held.line.take() {
            Some(line) => {
                left.recorded = held.recorded;
                self.add_ending(left, line);
                self.mark_endings();
            }
            None => {
                self.drop_game(&mut left);
                self.put_away(left);
            }
        }
    }

    /// Lets a win go on after an undo. It gets an id of its own, since a save with the id of a win is
    /// a stale one.
    pub(crate) fn reopen(&mut self, held: &mut Held) {
        let (mut subject, id) = (held.subject.clone(), GameId(self.files.host().seed()));
        subject.play_mut().id = id;
        subject.reopen();
        *held = Held::new(subject, self.new_file(id));
        self.find_solving(held);
    }

    /// Drops what goes into no history. Help stays with the cards, so a game's save is kept if
    /// nothing else tells of that.
    fn drop_game(&mut self, held: &mut Held) {
        let game = held.subject.game().filter(|game| game.tally.hints > 0);
        let is_only_witness = game.is_some_and(|game| !self.earlier_than(game).had_help(game));
        held.phase = if is_only_witness {
            Phase::Seen
        } else {
            Phase::Ended
        };
    }

    /// Saves a game that is off the table, or removes its save if it has ended. One that cannot be
    /// saved waits on the shelf.
    pub(crate) fn put_away(&mut self, mut held: Held) {
        held.subject.play_mut().clock.stop(self.files.host().now());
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

    /// Puts a game or a knot away, to be resumed if the player has made a move in it. What comes back
    /// by its date or id is kept for what the player has seen of it.
    pub(crate) fn leave(&mut self, mut held: Held) {
        match &held.subject {
            _ if held.has_ended() => {}
            Subject::Game(game) if game.has_own_move() => {}
            Subject::Game(game) => {
                let was_seen = game.tally.hints > 0 || game.terms.peeked != Preview::None;
                if matches!(game.kind, Kind::Daily(_)) && was_seen {
                    held.phase = Phase::Seen;
                } else {
                    self.drop_game(&mut held);
                }
            }
            Subject::Knot(tries) => {
                if !tries.play.is_begun() {
                    held.phase = Phase::Seen;
                }
                if tries.progress.helped || !tries.progress.tries.is_empty() {
                    self.record(&mut held);
                }
            }
        }
        self.set_aside(held);
    }

    /// The last chance to write, as the program ends.
    pub(crate) fn close(&mut self, held: &mut Held) {
        self.saves.look_for_later(&self.files);
        held.let_go_if_taken(self.files.host());
        let held = std::mem::replace(held, Held::placeholder(held.subject.clone()));
        if held.subject.is_side_game() {
            self.set_aside(held);
        } else {
            self.leave(held);
        }
        self.history.verify(&mut self.files);
        self.write_results(LONG_WAIT);
    }
}
