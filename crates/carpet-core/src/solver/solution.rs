//! Whether a position can be won, and how.

use super::budget::{Budget, Caps, Exhausted};
use super::{building, waste};
use crate::rules::{Move, Play, Position, Status};
use crate::search::finish;

/// Whether a position can be won. It prints as `winnable`, `lost` or `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Outlook {
    /// Some line of moves wins.
    Winnable,
    /// No line of moves wins.
    Lost,
    /// The search reached its cap on work or memory, or the system refused it memory.
    Unknown,
}

/// What the solver found. The same position always gets the same solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Whether the position can be won.
    pub outlook: Outlook,
    /// If it can, the moves to the last card, with no build that could be left out.
    pub moves: Vec<Move>,
}

/// Finds whether `position` can be won. Quicker than [`solve`], as it writes out no line.
pub fn outlook(position: &Position) -> Outlook {
    finish(outlook_within(position, Caps::STANDARD))
}

/// Finds a winning line from `position`, or that there is none.
pub fn solve(position: &Position) -> Solution {
    finish(solution_within(position, Caps::STANDARD))
}

/// [`outlook`], in slices.
pub(crate) async fn find_outlook(position: Position) -> Outlook {
    outlook_within(&position, Caps::STANDARD).await
}

/// [`solve`], in slices.
pub(crate) async fn find_solution(position: Position) -> Solution {
    solution_within(&position, Caps::STANDARD).await
}

/// The outlook if well under a millisecond finds it, as it mostly does; else `Unknown`.
pub(crate) fn outlook_at_a_glance(position: &Position) -> Outlook {
    finish(outlook_within(position, Caps::GLANCE))
}

pub(super) async fn outlook_within(position: &Position, caps: Caps) -> Outlook {
    match find_win(position, caps).await {
        Ok(Some(_)) => Outlook::Winnable,
        Ok(None) => Outlook::Lost,
        Err(Exhausted) => Outlook::Unknown,
    }
}

pub(super) async fn solution_within(position: &Position, caps: Caps) -> Solution {
    let (outlook, moves) = match find_win(position, caps).await {
        Ok(Some(win)) => match win.line(position).await {
            Some(moves) => (Outlook::Winnable, moves),
            None => (Outlook::Unknown, Vec::new()),
        },
        Ok(None) => (Outlook::Lost, Vec::new()),
        Err(Exhausted) => (Outlook::Unknown, Vec::new()),
    };
    Solution { outlook, moves }
}

/// A search's proof that a position can be won, in the search's own terms.
enum Win {
    /// Sending cards home is enough.
    PlayOut,
    Waste(waste::Digging),
    Building(Vec<Move>),
}

async fn find_win(position: &Position, caps: Caps) -> Result<Option<Win>, Exhausted> {
    if position.is_decided() {
        return Ok(Some(Win::PlayOut));
    }
    let mut budget = Budget::new(caps);
    Ok(match position.rules().play() {
        // A card that goes home only brings another into reach, so no order of moves is wrong.
        Play::HomeOnly => {
            let mut position = position.clone();
            position.play_out();
            position.is_decided().then_some(Win::PlayOut)
        }
        Play::Drawing => waste::search(position, &mut budget).await?.map(Win::Waste),
        // Boxed, so that the other rule sets do not pay for its large state.
        Play::Building(building) => Box::pin(building::search(position, building, &mut budget))
            .await?
            .map(Win::Building),
    })
}

impl Win {
    /// The moves to the last card. They are replayed through the rules, so that no line is given
    /// that does not win.
    async fn line(self, start: &Position) -> Option<Vec<Move>> {
        let mut moves = match self {
            Win::PlayOut => Vec::new(),
            Win::Waste(plan) => plan.moves(start)?,
            Win::Building(moves) => Box::pin(building::shorten(start, moves)).await,
        };
        let mut position = start.after(&moves)?;
        moves.extend(position.play_out());
        (position.status() == Status::Won).then_some(moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Building, Deal};
    use crate::search::run_to_pause;
    use crate::solver::memory::MEGABYTE;

    fn start_of(id: &str) -> Position {
        id.parse::<Deal>().unwrap().position()
    }

    #[test]
    fn a_search_that_reaches_its_cap_answers_unknown_and_gives_no_moves() {
        for (id, truth) in [
            ("hard:1834", Outlook::Winnable),
            ("hard:1262", Outlook::Lost),
            ("classic:67", Outlook::Winnable),
        ] {
            let position = start_of(id);
            let capped = finish(solution_within(&position, Caps::GLANCE));
            assert_eq!((capped.outlook, capped.moves), (Outlook::Unknown, vec![]));
            assert_eq!(outlook(&position), truth, "{id}");
        }
    }

    #[test]
    fn in_a_browser_a_search_gives_up_before_it_has_claimed_64_megabytes() {
        let position = start_of("hard:1640");
        let mut budget = Budget::new(Caps::BROWSER);
        let answer = finish(building::search(&position, Building::TopCard, &mut budget));
        assert_eq!(answer, Err(Exhausted));
        assert!((32 * MEGABYTE..64 * MEGABYTE).contains(&budget.claimed));
        let settled = finish(outlook_within(&start_of("hard:1262"), Caps::BROWSER));
        assert_eq!(settled, Outlook::Lost);
    }

    #[test]
    fn a_long_search_is_cut_into_many_slices_and_a_short_one_is_not() {
        let slices = |id: &str| {
            let mut search = Box::pin(find_solution(start_of(id)));
            (1..)
                .find(|_| run_to_pause(search.as_mut()).is_some())
                .unwrap()
        };
        assert_eq!(slices("hard:2"), 1);
        assert!(slices("hard:1262") > 20);
    }
}
