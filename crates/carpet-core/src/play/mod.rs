//! What is being played: a game or a knot, and the position, undo and clock that they share.

mod clock;
mod game;
mod help;
mod kind;
mod moves;
mod terms;
mod tries;

pub(crate) use clock::Clock;
pub(crate) use game::Game;
pub use help::Tally;
pub(crate) use help::{Asked, Helper};
pub use kind::{Daily, Kind};
pub(crate) use moves::Play;
pub use moves::{GameId, MAX_MOVES};
pub(crate) use terms::Terms;
pub use tries::KnotProgress;
pub(crate) use tries::Tries;

use crate::day::Day;
use crate::rules::{Illegal, Move, Refill, RuleSet, Status, Step};

/// A move that was made, and the card that it brought into play face up.
pub(crate) type Made = (Step, Option<Refill>);

/// What a table plays.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub(crate) enum Subject {
    #[from(Game)]
    Game(Box<Game>),
    #[from(Tries)]
    Knot(Box<Tries>),
}

impl Subject {
    pub(crate) fn play(&self) -> &Play {
        match self {
            Subject::Game(game) => &game.play,
            Subject::Knot(tries) => &tries.play,
        }
    }

    pub(crate) fn play_mut(&mut self) -> &mut Play {
        match self {
            Subject::Game(game) => &mut game.play,
            Subject::Knot(tries) => &mut tries.play,
        }
    }

    pub(crate) fn rules(&self) -> RuleSet {
        self.play().position().rules()
    }

    /// The game, for what concerns games alone.
    pub(crate) fn game(&self) -> Option<&Game> {
        match self {
            Subject::Game(game) => Some(game),
            Subject::Knot(_) => None,
        }
    }

    /// The knot, for what concerns knots alone.
    pub(crate) fn knot(&self) -> Option<&Tries> {
        match self {
            Subject::Game(_) => None,
            Subject::Knot(tries) => Some(tries),
        }
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut Game> {
        match self {
            Subject::Game(game) => Some(game),
            Subject::Knot(_) => None,
        }
    }

    pub(crate) fn is_side_game(&self) -> bool {
        self.game().is_some_and(|game| !game.kind.is_real())
    }

    /// A dead end takes a search to find.
    pub(crate) fn status(&self) -> Status {
        match self {
            Subject::Game(game) => game.play.position().status(),
            Subject::Knot(tries) => tries.status(),
        }
    }

    /// Whether its clock runs while it is in play. Most of a knot is solved before its first move.
    pub(crate) fn is_timed(&self) -> bool {
        match self {
            Subject::Game(game) => game.play.is_begun(),
            Subject::Knot(_) => true,
        }
    }

    /// Makes a move, which ends the redo list.
    pub(crate) fn make(&mut self, play: Move) -> Result<Made, Illegal> {
        match self {
            Subject::Game(game) => game.make(play),
            Subject::Knot(tries) => tries.make(play),
        }
    }

    pub(crate) fn redo(&mut self) -> Option<Made> {
        match self {
            Subject::Game(game) => game.play.redo(),
            Subject::Knot(tries) => tries.redo(),
        }
    }

    /// Undoes moves until `played` are left.
    pub(crate) fn undo_to(&mut self, played: usize) {
        match self {
            Subject::Game(game) => game.undo_to(played),
            Subject::Knot(tries) => tries.undo_to(played),
        }
    }

    /// Goes on after its win was undone. The history has that win already.
    pub(crate) fn reopen(&mut self) {
        match self {
            Subject::Game(game) => game.reopen(),
            Subject::Knot(tries) => tries.progress.repeat = true,
        }
    }

    /// Notes when a day's deal or knot has become late.
    pub(crate) fn note_day(&mut self, today: Day) {
        match self {
            Subject::Game(game) => game.kind.note_day(today, game.play.is_begun()),
            Subject::Knot(tries) => tries.progress.note_day(today),
        }
    }
}
