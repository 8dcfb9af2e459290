//! Advice: the coach's move, with its chance and its reason.

use super::player::{self, Effort};
use super::{Chance, Reason, Sight, reason};
use crate::rules::Move;
use crate::search::{finish, pause};

/// What the coach would play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub play: Move,
    /// The chance to win by following advice from here, with the unseen cards in any order.
    pub chance: Chance,
    /// Something true that speaks for the move.
    pub reason: Reason,
}

/// The coach's advice, or none when the game is over. Following it from any position ends the game.
pub fn advise(sight: &Sight) -> Option<Advice> {
    finish(advise_with(sight, Effort::Full))
}

/// [`advise`], in slices.
#[allow(dead_code, reason = "the table is about to use it")]
pub(crate) async fn find_advice(sight: Sight) -> Option<Advice> {
    advise_with(&sight, Effort::Full).await
}

pub(super) async fn advise_with(sight: &Sight, effort: Effort) -> Option<Advice> {
    let moves = player::next_moves(sight, effort).await;
    let step = sight.position().check(*moves.first()?).ok()?;
    pause().await;
    Some(Advice {
        play: step.play,
        chance: player::chance(sight, effort),
        reason: reason::explain(sight, step, &moves),
    })
}
