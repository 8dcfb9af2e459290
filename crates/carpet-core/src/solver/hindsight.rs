//! Finds the move that lost a game.

use super::{Budget, Outlook, outlook_within, solve_within};
use crate::rules::{Move, Position};

/// The move that lost a game, and one that would have kept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The losing move's number, from 1.
    pub number: usize,
    /// The losing move.
    pub played: Move,
    /// A move from the same position after which the game could still be won.
    pub better: Move,
}

/// What a look back over a game found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hindsight {
    /// No move has lost the game.
    StillWinnable,
    /// The deal was lost before the first move.
    NeverWinnable,
    /// The search reached its cap.
    Unknown,
    /// This move lost it.
    LostBy(Review),
}

/// Looks back over `moves`, where `positions` holds the position before each, and after the last.
pub(crate) fn look_back(positions: &[Position], moves: &[Move], budget: &Budget) -> Hindsight {
    // No position after a lost one can be won, so halving finds the first that is lost. The last is tried first.
    let (mut low, mut high) = (0, positions.len());
    let mut probe = moves.len();
    while low < high {
        match outlook_within(&positions[probe], budget.clone()) {
            Outlook::Winnable => low = probe + 1,
            Outlook::Lost => high = probe,
            Outlook::Unknown => return Hindsight::Unknown,
        }
        probe = low.midpoint(high);
    }
    let Some(last_winnable) = low.checked_sub(1) else {
        return Hindsight::NeverWinnable;
    };
    let Some(&played) = moves.get(last_winnable) else {
        return Hindsight::StillWinnable;
    };
    match solve_within(&positions[last_winnable], budget.clone())
        .moves
        .first()
    {
        Some(&better) => Hindsight::LostBy(Review {
            number: low,
            played,
            better,
        }),
        None => Hindsight::Unknown,
    }
}
