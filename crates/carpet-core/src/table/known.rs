//! The answers that the table keeps, and how long they hold.

use std::collections::VecDeque;

use crate::coach::Advice;
use crate::rules::{Move, Step};
use crate::solver::Outlook;

/// What is known of the position on the table.
#[derive(Default)]
pub(super) struct Known {
    pub(super) outlook: Option<Outlook>,
    pub(super) hint: Option<Step>,
    pub(super) advice: Option<Advice>,
    /// A winning line from here. It is kept while it is followed, so that hints never cycle.
    pub(super) line: VecDeque<Move>,
}

impl Known {
    /// Keeps what still holds after a move: a line that it follows, or that the game is lost.
    pub(super) fn follow(&mut self, play: Move) {
        self.hint = None;
        self.advice = None;
        if self.line.pop_front() != Some(play) {
            self.line.clear();
            if self.outlook != Some(Outlook::Lost) {
                self.outlook = None;
            }
        }
    }
}
