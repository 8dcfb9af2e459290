//! A game with its file.

use std::time::Duration;

use super::save::{Save, State};
use super::save_file::SaveFile;
use crate::coach::Preview;
use crate::game::Game;

/// A game that this program has open, and that no other resumes.
pub(crate) struct Held {
    pub(crate) game: Game,
    pub(super) file: Option<SaveFile>,
    pub(super) has_ended: bool,
}

impl Held {
    pub(super) fn new(game: Game, file: Option<SaveFile>) -> Held {
        Held {
            game,
            file,
            has_ended: false,
        }
    }

    /// Whether the game has been won or given up.
    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub(super) fn state_in_play(&self) -> State {
        if self.game.recorded {
            State::Recorded
        } else {
            State::Open
        }
    }

    /// How the game is kept once the player has left it, if at all. A daily deal comes back by its
    /// date, so what was seen of it must come back too.
    pub(super) fn state_when_left(&self) -> Option<State> {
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

    /// The save that a game which has been left would have.
    pub(super) fn as_left(&self) -> Option<Save> {
        Some(Save::of(
            &self.game,
            self.state_when_left()?,
            Duration::ZERO,
            0,
        ))
    }
}
