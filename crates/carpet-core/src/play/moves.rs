//! What a game and a knot share: the position, undo and redo, and the clock.

use std::num::ParseIntError;
use std::str::FromStr;

use super::{Clock, Made};
use crate::rules::{Move, Position, Refill, Step};

/// The most moves that one game may have, not counting those that were undone. A save of that many
/// still fits [`MAX_INPUT`](crate::input::MAX_INPUT).
pub const MAX_MOVES: usize = 100_000;

/// Tells one play of a game or a knot from every other, of the same deal too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{_0:016x}")]
pub struct GameId(pub(crate) u64);

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        u64::from_str_radix(text, 16).map(GameId)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) id: GameId,
    pub(crate) clock: Clock,
    /// How many moves had been made before a restart, until the cards change again.
    pub(crate) restarted_from: Option<usize>,
    /// The moves that are made, then those that redo would play.
    moves: Vec<Move>,
    /// The position before each move that is made.
    earlier: Vec<Position>,
    position: Position,
}

impl Play {
    pub(super) fn new(id: GameId, position: Position) -> Play {
        Play {
            id,
            clock: Clock::default(),
            restarted_from: None,
            moves: Vec::new(),
            earlier: Vec::new(),
            position,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// The position after the first so many moves, or after all if there are fewer.
    pub(crate) fn position_at(&self, played: usize) -> &Position {
        self.earlier.get(played).unwrap_or(&self.position)
    }

    /// The position before each move, and after the last.
    pub(crate) fn positions(&self) -> Vec<Position> {
        let all = self.earlier.iter().chain([&self.position]);
        all.cloned().collect()
    }

    pub(crate) fn played(&self) -> &[Move] {
        &self.moves[..self.earlier.len()]
    }

    pub(crate) fn undone(&self) -> &[Move] {
        &self.moves[self.earlier.len()..]
    }

    /// Whether a move was ever made, even if it was undone.
    pub(crate) fn is_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The card that the last move brought into play.
    pub(crate) fn last_refill(&self) -> Option<Refill> {
        let mut before = self.earlier.last()?.clone();
        before.apply(before.check(*self.played().last()?).ok()?)
    }

    /// Makes a legal move, which ends the redo list.
    pub(super) fn make(&mut self, step: Step) -> Made {
        self.forget_undone();
        self.moves.push(step.play);
        self.advance(step)
    }

    pub(super) fn redo(&mut self) -> Option<Made> {
        let step = self.position.check(*self.undone().first()?).ok()?;
        Some(self.advance(step))
    }

    fn advance(&mut self, step: Step) -> Made {
        self.restarted_from = None;
        self.earlier.push(self.position.clone());
        (step, self.position.apply(step))
    }

    pub(crate) fn forget_undone(&mut self) {
        self.moves.truncate(self.earlier.len());
    }

    /// Undoes moves until `played` are left.
    pub(crate) fn go_back_to(&mut self, played: usize) {
        self.position = self.position_at(played).clone();
        self.earlier.truncate(played);
    }
}
