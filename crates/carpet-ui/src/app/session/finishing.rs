//! Finish as one step: it can come by itself, and Undo and Redo take it whole.

use std::ops::Range;

use carpet_core::{Command, Switch};

use super::Session;
use crate::app::mode::Mode;

/// What the player last did with the cards, as far as Finish cares.
#[derive(PartialEq, Eq)]
pub(super) enum LastStep {
    Other,
    /// A move, after which so many had been played.
    Move(usize),
    /// A Finish, which played the moves of these numbers.
    Finish(Range<usize>),
}

impl Session {
    /// What Undo asks of the table. A restart and a Finish go back whole.
    pub fn undo(&self) -> Command {
        match (&self.last_step, self.view.restarted_from) {
            (_, Some(played)) => Command::GoTo(played),
            (LastStep::Finish(moves), _) if moves.end == self.view.played => {
                Command::GoTo(moves.start)
            }
            _ => Command::Undo,
        }
    }

    pub fn redo(&self) -> Command {
        match &self.last_step {
            LastStep::Finish(moves) if moves.start == self.view.played => Command::GoTo(moves.end),
            _ => Command::Redo,
        }
    }

    pub fn note_own_move(&mut self) {
        self.last_step = LastStep::Move(self.view.played);
        self.finish_by_itself();
    }

    /// Finishes a game that the player's last move has decided, if the player wants that. The count
    /// that tells so may come some time after the move.
    pub(super) fn finish_by_itself(&mut self) {
        if self.last_step == LastStep::Move(self.view.played)
            && self.view.can_finish
            && matches!(self.mode, Mode::Play)
            && self.settings().is_on(Switch::AutoFinish)
        {
            self.obey(Command::Finish);
        }
    }
}
