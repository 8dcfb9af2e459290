//! The cards and the clock.

use std::cmp::Ordering;

use super::Table;
use super::event::{Event, Refusal};
use super::known::Known;
use crate::game::{Helper, MAX_MOVES};
use crate::rules::{Move, Status};

impl Table {
    /// Makes moves of which only the first can be illegal.
    pub(super) fn play(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        if self.held.game.played().len() + moves.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        self.note_day();
        for &play in moves {
            match self.held.game.play(play) {
                Ok((step, refill)) => self.events.push(Event::Moved(step, refill)),
                Err(illegal) => {
                    self.count_refusal();
                    return Err(illegal.into());
                }
            }
            self.known.follow(play);
        }
        self.cards_changed();
        Ok(())
    }

    fn count_refusal(&mut self) {
        if !self.held.has_ended() {
            let tally = &mut self.held.game.tally;
            tally.refused = tally.refused.saturating_add(1);
            self.store.save(&mut self.held);
        }
    }

    pub(super) fn finish(&mut self) -> Result<(), Refusal> {
        if self.status == Status::Won {
            return Err(Refusal::AlreadyWon);
        }
        let line = self.known.sighted.finishing_line(&self.held.game);
        let line = line.ok_or(Refusal::NotDecided)?.to_vec();
        self.play(&line)
    }

    pub(super) fn go_to(&mut self, played: usize) -> Result<(), Refusal> {
        let standing = self.held.game.played().len();
        match played.cmp(&standing) {
            Ordering::Less => self.go_back_to(played),
            Ordering::Equal => Ok(()),
            Ordering::Greater => self.redo(played - standing),
        }
    }

    pub(super) fn redo(&mut self, moves: usize) -> Result<(), Refusal> {
        if moves > self.held.game.undone().len() {
            return Err(Refusal::NothingToRedo);
        }
        for _ in 0..moves {
            let (step, refill) = self.held.game.redo().ok_or(Refusal::NothingToRedo)?;
            self.events.push(Event::Moved(step, refill));
            self.known.follow(step.play);
        }
        self.cards_changed();
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        let played = self.held.game.played().len();
        self.go_back_to(0)?;
        self.held.game.restarted_from = Some(played);
        self.store.save(&mut self.held);
        Ok(())
    }

    pub(super) fn go_back_to(&mut self, played: usize) -> Result<(), Refusal> {
        let undone = self.held.game.played().get(played..).unwrap_or_default();
        if undone.is_empty() {
            return Err(Refusal::NothingToUndo);
        }
        self.events.push(Event::Undone(undone.to_vec()));
        if self.held.has_ended() {
            self.store.reopen(&mut self.held);
        }
        let game = &mut self.held.game;
        game.go_back_to(played);
        game.tally.undos = game.tally.undos.saturating_add(1);
        if std::mem::take(&mut game.analysed) {
            game.tally.add(Helper::Coach);
        }
        self.known = Known::default();
        self.cards_changed();
        Ok(())
    }

    /// Shows as many stock cards as the settings say, unless a move or a link has fixed that.
    pub(super) fn apply_preview(&mut self) {
        let game = &mut self.held.game;
        let preview = self.settings.preview.under(game.deal.rules());
        if game.takes_preview() && !game.terms.pinned && game.terms.preview != preview {
            game.terms.show(preview);
            self.forget_advice();
        }
    }

    pub(super) fn pause(&mut self, paused: bool) {
        self.paused = paused;
        self.set_clock();
        if paused {
            self.store.save(&mut self.held);
        }
    }

    fn set_clock(&mut self) {
        let is_in_play = self.status == Status::Playing && !self.held.has_ended();
        let game = &mut self.held.game;
        // Most of a knot is solved before its first move.
        let has_started = game.is_begun() || game.kind.knot().is_some();
        if is_in_play && has_started && !self.paused {
            game.clock.start(self.host.now());
        } else {
            game.clock.stop(self.host.now());
        }
    }

    pub(super) fn note_day(&mut self) {
        if !self.held.has_ended() {
            self.held.game.note_day(self.host.today());
        }
    }

    /// Brings the clock, the files and the searches up to date with the cards.
    pub(super) fn cards_changed(&mut self) {
        self.cancel_searches_of_last_position();
        self.status = self.held.game.status();
        self.set_clock();
        self.note_day();
        self.count_standing_help();
        self.store.save(&mut self.held);
        match self.status {
            Status::Won => self.events.push(Event::Won),
            Status::DeadEnd => self.events.push(Event::DeadEnd),
            Status::Playing => {}
        }
        self.watch_outlook();
        let finished = (self.status != Status::Playing).then(|| self.current_replay());
        self.past.follow(&mut self.searches, finished);
    }
}
