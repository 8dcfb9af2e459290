//! Advice: the coach's move, with its chance and its reason.

use super::planner::Effort;
use super::{Chance, Reason, Sight, player, reason};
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
    finish(find_advice(sight.clone()))
}

/// [`advise`], in slices.
pub(crate) async fn find_advice(sight: Sight) -> Option<Advice> {
    let best = player::best_move(&sight, Effort::Full).await?;
    let step = sight.position().check(best.play).ok()?;
    Some(Advice {
        play: best.play,
        chance: best.chance,
        reason: reason::explain(&sight, step).await,
    })
}
