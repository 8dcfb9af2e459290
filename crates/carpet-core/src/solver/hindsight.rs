//! Finds the move that lost a game.

use super::budget::Caps;
use super::solution::{Outlook, outlook_within, solution_within};
use crate::rules::{Misstep, Move, Position};
use crate::search::pause;

/// What a look back over a game found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindsight {
    /// No move has lost the game.
    StillWinnable,
    /// The deal was lost before the first move.
    NeverWinnable,
    /// The search reached its cap.
    Unknown,
    /// This move lost it.
    LostBy(Misstep),
}

/// Looks back over `moves`. `positions` holds the position before each, and after the last.
pub(crate) async fn look_back(positions: Vec<Position>, moves: Vec<Move>) -> Hindsight {
    // No position after a lost one can be won, so a binary search finds the first that is lost.
    // It begins with the last position, which settles a game that can still be won.
    let (mut low, mut high) = (0, positions.len());
    let mut probe = moves.len();
    while low < high {
        match outlook_within(&positions[probe], Caps::STANDARD).await {
            Outlook::Winnable => low = probe + 1,
            Outlook::Lost => high = probe,
            Outlook::Unknown => return Hindsight::Unknown,
        }
        probe = low.midpoint(high);
        pause().await;
    }
    let Some(last_winnable) = low.checked_sub(1) else {
        return Hindsight::NeverWinnable;
    };
    let Some(&played) = moves.get(last_winnable) else {
        return Hindsight::StillWinnable;
    };
    let solution = solution_within(&positions[last_winnable], Caps::STANDARD).await;
    match solution.moves.first() {
        Some(&better) => Hindsight::LostBy(Misstep {
            number: low,
            played,
            better,
        }),
        None => Hindsight::Unknown,
    }
}
