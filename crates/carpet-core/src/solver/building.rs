//! The rule sets with building take two searches, in turns. One over positions finds most wins at once; one over
//! shuttle classes is slower to start, but gets to the end of a large lost deal. Each is exact, so either may answer.

use super::budget::{Budget, Exhausted};
use super::classes::Classes;
use super::dive::Dive;
use crate::rules::{Building, Card, CardSet, Foundations, Move, Piles, Position};

/// The cells of a grid with building: 4 × 4, which both searches pack into their words.
pub(super) const CELLS: usize = 16;

/// A position, less what never changes during a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) piles: Piles,
    pub(super) home: Foundations,
    /// How many cards the search has turned.
    pub(super) turned: usize,
}

impl Board {
    pub(super) fn of(position: &Position) -> Board {
        Board {
            piles: *position.piles(),
            home: position.home(),
            turned: 0,
        }
    }

    /// Moves `run` to another cell or home, and fills a hole. A search ends before the stock does.
    pub(super) fn shift(&mut self, from: usize, to: Option<usize>, run: CardSet, stock: &[Card]) {
        self.piles[from] = self.piles[from] - run;
        match to {
            Some(to) => self.piles[to] |= run,
            None => self.home.0 |= run,
        }
        if self.piles[from].is_empty() {
            self.piles[from] = CardSet::of(stock[self.turned]);
            self.turned += 1;
        }
    }
}

/// Where a search stands after its turn.
pub(super) enum Progress {
    Won(Vec<Move>),
    Lost,
    Paused,
}

/// The positions of one turn of the quick search, and the most that it holds: 15 MB.
const DIVE_TURN: usize = 700;
const LONGEST_DIVE: usize = 50_000;
/// The positions and shuttle states of one turn of the thorough search.
const THOROUGH_TURN: usize = 8_000;

/// Searches a position whose stock is not empty, for the moves that empty it.
pub(super) fn search(
    position: &Position,
    building: Building,
    mut budget: Budget,
) -> Result<Option<Vec<Move>>, Exhausted> {
    let mut dive = Dive::new(position, building);
    let mut classes: Option<Classes> = None;
    loop {
        if dive.held() < LONGEST_DIVE {
            match dive.run(dive.held() + DIVE_TURN) {
                Progress::Won(line) => return Ok(Some(line)),
                Progress::Lost => return Ok(None),
                Progress::Paused => budget.spend(DIVE_TURN, 0)?,
            }
        }
        classes.take_if(|classes| classes.goal <= dive.depth());
        let thorough =
            classes.get_or_insert_with(|| Classes::new(position, building, dive.deepest_line()));
        match thorough.run(THOROUGH_TURN, &mut budget)? {
            Progress::Won(line) if thorough.goal == position.stock().len() => {
                return Ok(Some(line));
            }
            Progress::Won(line) => *thorough = Classes::new(position, building, line),
            Progress::Lost => return Ok(None),
            Progress::Paused => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::RuleSet;

    #[test]
    fn every_grid_with_building_is_the_one_that_the_searches_pack() {
        let grids = RuleSet::ALL
            .iter()
            .filter(|rules| rules.building().is_some())
            .map(|rules| rules.grid());
        assert!(
            grids
                .map(|grid| (grid.columns(), grid.rows()))
                .all(|shape| shape == (4, 4))
        );
    }
}
