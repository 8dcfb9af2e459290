//! A game with its file.

use std::time::Duration;

use super::save::{Phase, Save};
use super::save_file::SaveFile;
use super::waiting::{Unfinished, Whereabouts};
use crate::game::{Game, GameId};

/// A game that this program has open, and that no other resumes.
pub(crate) struct Held {
    pub(crate) game: Game,
    pub(super) file: Option<SaveFile>,
    pub(super) phase: Phase,
}

impl Held {
    pub(super) fn new(game: Game, file: Option<SaveFile>) -> Held {
        Held {
            game,
            file,
            phase: Phase::Open,
        }
    }

    /// A game that is neither saved nor resumed. A table has one until its first is dealt.
    pub(crate) fn placeholder(game: Game) -> Held {
        Held {
            phase: Phase::Ended,
            ..Held::new(game, None)
        }
    }

    /// Whether the game has been won, given up or dropped.
    pub(crate) fn has_ended(&self) -> bool {
        self.phase == Phase::Ended
    }

    /// What tells it from every other save, a copy of its own too.
    fn handle(&self) -> GameId {
        self.file.as_ref().map_or(self.game.id, SaveFile::handle)
    }

    pub(super) fn listed(&self, now: Duration, whereabouts: Whereabouts) -> Unfinished {
        let save = Save::of(&self.game, self.phase, now, 0);
        Unfinished::of(self.handle(), save, whereabouts)
    }
}
