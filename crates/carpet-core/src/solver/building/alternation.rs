//! Runs the dive and the thorough search in alternate rounds.

use super::board::Progress;
use super::dive::Dive;
use super::thorough::Thorough;
use super::weights::Weights;
use crate::rules::{Building, Move, Position};
use crate::solver::budget::{Budget, Exhausted};

/// The positions of one round of the dive.
const DIVE_ROUND: usize = 700;
/// The positions after which the dive is given up: 15 MB.
const LONGEST_DIVE: usize = 50_000;
/// The positions and shuttle states of one round of the thorough search.
const THOROUGH_ROUND: usize = 8_000;

/// Searches a position whose stock is not empty, for the moves that empty it.
pub(in crate::solver) async fn search(
    position: &Position,
    building: Building,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Exhausted> {
    search_with(position, building, Weights::tuned_for(building), budget).await
}

pub(super) async fn search_with(
    position: &Position,
    building: Building,
    weights: &Weights,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, Exhausted> {
    let set_out = |lead| Box::new(Thorough::new(position, building, &weights.board, lead));
    let mut dive = Some(Dive::new(position, building, weights));
    let mut thorough: Option<Box<Thorough<'_>>> = None;
    loop {
        if let Some(dive) = &mut dive {
            let before = dive.held();
            let progress = dive.run(before + DIVE_ROUND);
            budget.pace.count(dive.held() - before).await;
            match progress {
                Progress::Won(line) => return Ok(Some(line)),
                Progress::Lost => return Ok(None),
                Progress::Paused => budget.spend(DIVE_ROUND, 0)?,
            }
            // A goal that the dive has reached is not worth searching for.
            thorough.take_if(|thorough| thorough.goal <= dive.depth());
        }
        let deepest_line = || dive.as_ref().map(Dive::deepest_line).unwrap_or_default();
        let thorough = thorough.get_or_insert_with(|| set_out(deepest_line()));
        dive.take_if(|dive| dive.held() >= LONGEST_DIVE);
        let dive_bytes = dive.as_ref().map_or(0, Dive::bytes);
        budget.claim(dive_bytes + thorough.bytes())?;
        match Box::pin(thorough.run(THOROUGH_ROUND, budget)).await? {
            Progress::Won(line) if thorough.goal == position.stock().len() => {
                return Ok(Some(line));
            }
            Progress::Won(line) => *thorough = set_out(line),
            Progress::Lost => return Ok(None),
            Progress::Paused => {}
        }
    }
}
