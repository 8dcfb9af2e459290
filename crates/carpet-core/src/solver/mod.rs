//! An exact solver for every rule set. It sees the stock, which the player cannot.

mod budget;
mod building;
mod classes;
mod dive;
mod frontier;
mod hindsight;
mod nodes;
mod outlines;
mod picking;
mod survey;
mod taste;
mod tidy;
mod waste;

use std::fmt;

pub(crate) use budget::Budget;
pub(crate) use hindsight::look_back;
pub use hindsight::{Hindsight, Review};
pub use picking::{DealChoice, casual_wins, pick_deal};
pub(crate) use picking::{daily_deal, is_always_winnable};
pub use survey::{Survey, solve_all, survey};

use crate::rules::{Move, Play, Position, Status};
use budget::Exhausted;

/// Whether a position can be won. It prints as `winnable`, `lost` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// Some line of moves wins.
    Winnable,
    /// No line of moves wins.
    Lost,
    /// The search reached its cap on work or memory.
    Unknown,
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Outlook::Winnable => "winnable",
            Outlook::Lost => "lost",
            Outlook::Unknown => "unknown",
        })
    }
}

/// What the solver found. The same position always gets the same solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the position can be won.
    pub outlook: Outlook,
    /// If it can, the moves to the last card, with no build that could be left out.
    pub moves: Vec<Move>,
}

/// Finds whether `position` can be won. Quicker than [`solve`], as it writes out no line.
pub fn outlook(position: &Position) -> Outlook {
    outlook_within(position, Budget::standard())
}

/// Finds a winning line from `position`, or that there is none.
pub fn solve(position: &Position) -> Solution {
    solve_within(position, Budget::standard())
}

pub(crate) fn outlook_within(position: &Position, budget: Budget) -> Outlook {
    match search(position, budget) {
        Ok(Some(_)) => Outlook::Winnable,
        Ok(None) => Outlook::Lost,
        Err(Exhausted) => Outlook::Unknown,
    }
}

pub(crate) fn solve_within(position: &Position, budget: Budget) -> Solution {
    let (outlook, moves) =
        match search(position, budget).map(|win| win.map(|win| win.line(position))) {
            Ok(Some(Some(moves))) => (Outlook::Winnable, moves),
            Ok(None) => (Outlook::Lost, Vec::new()),
            Ok(Some(None)) | Err(Exhausted) => (Outlook::Unknown, Vec::new()),
        };
    Solution { outlook, moves }
}

/// A search's proof that a position can be won, in the search's own terms.
enum Win {
    PlayOut,
    Waste(waste::Plan),
    Building(Vec<Move>),
}

fn search(position: &Position, budget: Budget) -> Result<Option<Win>, Exhausted> {
    if position.is_decided() {
        return Ok(Some(Win::PlayOut));
    }
    match position.rules().play() {
        // A card that goes home only brings another into reach, so no order of moves is wrong.
        Play::HomeOnly => {
            let mut end = position.clone();
            end.play_out();
            Ok(end.is_decided().then_some(Win::PlayOut))
        }
        Play::Drawing => Ok(waste::search(position, budget)?.map(Win::Waste)),
        Play::Building(building) => {
            Ok(building::search(position, building, budget)?.map(Win::Building))
        }
    }
}

impl Win {
    /// The moves to the last card. They are replayed through the rules, so that no line is given that does not win.
    fn line(self, start: &Position) -> Option<Vec<Move>> {
        let mut moves = match self {
            Win::PlayOut => Vec::new(),
            Win::Waste(plan) => plan.moves(start)?,
            Win::Building(moves) => tidy::tidy(start, moves),
        };
        let mut position = start.clone();
        moves
            .iter()
            .try_for_each(|play| position.play(*play))
            .ok()?;
        moves.extend(position.play_out());
        (position.status() == Status::Won).then_some(moves)
    }
}
