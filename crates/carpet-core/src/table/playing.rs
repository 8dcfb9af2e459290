//! The cards and the clock, which a game and a knot share; and the way to the help of each.

use std::cmp::Ordering;

use super::answer::Reply;
use super::game_help::GameHelp;
use super::known::Known;
use super::searches::Purpose;
use super::{Table, knot_help};
use crate::interface::{Event, Question, Refusal};
use crate::play::{MAX_MOVES, Subject};
use crate::rules::{Move, Status};

impl Table {
    /// Makes moves of which only the first can be illegal.
    pub(super) fn play(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        if self.played() + moves.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        if self.held.status == Status::Won && matches!(self.held.subject, Subject::Knot(_)) {
            return Err(Refusal::AlreadyWon);
        }
        self.note_day();
        for &play in moves {
            match self.held.subject.make(play) {
                Ok((step, refill)) => self.events.push(Event::Moved(step, refill)),
                Err(illegal) => {
                    self.help_game(|help| help.count_refusal());
                    self.store.save(&mut self.held);
                    return Err(illegal.into());
                }
            }
            self.known.follow(play);
        }
        self.cards_changed();
        self.prepare_next_knot();
        Ok(())
    }

    pub(super) fn played(&self) -> usize {
        self.held.subject.play().played().len()
    }

    pub(super) fn go_to(&mut self, played: usize) -> Result<(), Refusal> {
        match played.cmp(&self.played()) {
            Ordering::Less => self.go_back_to(played),
            Ordering::Equal => Ok(()),
            Ordering::Greater => self.redo(played - self.played()),
        }
    }

    pub(super) fn redo(&mut self, moves: usize) -> Result<(), Refusal> {
        if moves > self.held.subject.play().undone().len() {
            return Err(Refusal::NothingToRedo);
        }
        for _ in 0..moves {
            let (step, refill) = self.held.subject.redo().ok_or(Refusal::NothingToRedo)?;
            self.events.push(Event::Moved(step, refill));
            self.known.follow(step.play);
        }
        self.cards_changed();
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        let played = self.played();
        self.go_back_to(0)?;
        self.held.subject.play_mut().restarted_from = Some(played);
        self.store.save(&mut self.held);
        Ok(())
    }

    pub(super) fn go_back_to(&mut self, played: usize) -> Result<(), Refusal> {
        let undone = self.held.subject.play().played().get(played..);
        let undone = undone.filter(|undone| !undone.is_empty());
        self.events.push(Event::Undone(
            undone.ok_or(Refusal::NothingToUndo)?.to_vec(),
        ));
        if self.held.has_ended() {
            self.store.reopen(&mut self.held);
        }
        self.held.subject.undo_to(played);
        self.known = Known::default();
        self.cards_changed();
        Ok(())
    }

    /// Puts a question to the game or the knot on the table.
    pub(super) fn ask(&mut self, question: Question) -> Result<(), Refusal> {
        let reply = match &mut self.held.subject {
            Subject::Knot(tries) => knot_help::ask(question, tries, self.held.status),
            Subject::Game(_) => self
                .help_game(|help| help.ask(question))
                .unwrap_or(Ok(Reply::Later)),
        };
        self.follow(reply?)
    }

    pub(super) fn follow(&mut self, reply: Reply) -> Result<(), Refusal> {
        match reply {
            Reply::Later => {}
            Reply::Tell(event) => {
                self.store.save(&mut self.held);
                self.events.push(event);
            }
            Reply::Rewind(played, event) => {
                self.go_back_to(played)?;
                self.events.push(event);
            }
            Reply::Play(moves) => self.play(&moves)?,
            Reply::Analyse => {
                self.store.look_up_earlier_plays(&mut self.held);
                if let Some(replay) = self.current_replay() {
                    self.analyse(&replay);
                }
            }
        }
        Ok(())
    }

    /// Has the solver and the coach work on the game on the table, if a game it is.
    pub(super) fn help_game<T>(&mut self, work: impl FnOnce(&mut GameHelp) -> T) -> Option<T> {
        Some(work(&mut GameHelp {
            status: self.held.status,
            has_ended: self.held.has_ended(),
            game: self.held.subject.game_mut()?,
            known: &mut self.known,
            searches: &mut self.searches,
            settings: &self.settings,
        }))
    }

    pub(super) fn pause(&mut self, paused: bool) {
        self.paused = paused;
        self.set_clock();
        if paused {
            self.store.save(&mut self.held);
        }
    }

    pub(super) fn set_clock(&mut self) {
        let is_in_play = self.held.status == Status::Playing && !self.held.has_ended();
        let runs = is_in_play && self.held.subject.is_timed() && !self.paused;
        let clock = &mut self.held.subject.play_mut().clock;
        if runs {
            clock.start(self.host.now());
        } else {
            clock.stop(self.host.now());
        }
    }

    pub(super) fn note_day(&mut self) {
        if !self.held.has_ended() {
            self.held.subject.note_day(self.host.today());
        }
    }

    /// Brings the clock, the files and the searches up to date with the cards.
    pub(super) fn cards_changed(&mut self) {
        self.has_met_open_game = false;
        for purpose in [Purpose::Dealing, Purpose::Question, Purpose::Outlook] {
            self.searches.cancel(purpose);
        }
        self.held.status = self.held.subject.status();
        self.set_clock();
        self.note_day();
        match self.held.status {
            Status::Won => self.events.push(Event::Won),
            Status::DeadEnd => self.events.push(Event::DeadEnd),
            Status::Playing => {}
        }
        self.follow_settings();
        let is_over = self.held.status != Status::Playing;
        let finished = is_over.then(|| self.current_replay()).flatten();
        self.past.follow(&mut self.searches, finished);
    }

    /// Gives the help that the settings keep in view, and saves.
    pub(super) fn follow_settings(&mut self) {
        let outlook = self.help_game(|help| {
            help.follow_settings();
            help.watch_outlook()
        });
        self.store.save(&mut self.held);
        self.events.extend(outlook.flatten());
    }
}
