//! Advice: the coach's move, with its chance and its reason.

use super::planner::Effort;
use super::player::{self, Plan};
use super::{Chance, Reason, Sight, reason};
use crate::rules::Move;
use crate::search::finish;

/// What the coach would play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub(crate) async fn find_advice(sight: Sight) -> Option<Advice> {
    advise_with(&sight, Effort::Full).await
}

pub(super) async fn advise_with(sight: &Sight, effort: Effort) -> Option<Advice> {
    let plan = Plan::of(sight, effort);
    let moves = player::next_moves(sight, plan.first, effort).await;
    let step = sight.position().check(*moves.first()?).ok()?;
    Some(Advice {
        play: step.play,
        chance: plan.chance,
        reason: reason::explain(sight, step, effort).await,
    })
}
