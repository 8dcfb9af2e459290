//! Whether a game is at a dead end, which with building takes a search.

use super::building::can_shuttle_forward;
use crate::rules::{CardSet, Position, Status};

impl Position {
    /// Whether the game is won, at a dead end, or goes on.
    pub fn status(&self) -> Status {
        if self.home().0 == CardSet::PACK {
            Status::Won
        } else if self.has_step_forward() || can_shuttle_forward(self) {
            Status::Playing
        } else {
            Status::DeadEnd
        }
    }
}
