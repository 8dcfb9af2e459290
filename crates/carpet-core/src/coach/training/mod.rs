//! Makes the coach's networks by self-play, for the example `train`. It is no part of the API.
//!
//! Only sums, products and quotients of floats are used, in a fixed order, so the same weights come
//! out on every machine.

mod learner;
mod random;

use super::board::{Turn, TurnBoard, play_out};
use super::building::BuildingBoard;
use super::network::Inputs;
use super::planner::{Effort, Planner};
use super::waste::WasteBoard;
use super::{Preview, Sight};
use crate::rules::{Deal, DealNumber, RuleSet};
use learner::Learner;
use random::Random;

/// Training uses only deals from this number up, so those below it are a fair test.
const FIRST_DEAL: u32 = 1 << 31;
/// One turn in so many is taken at random, so that the network also knows poor play.
const RANDOM_TURN: usize = 24;

/// A way to play and learn.
struct Stint {
    effort: Effort,
    /// The rate of learning at first. It falls evenly to nothing.
    rate: f32,
    /// How much of a board's target comes from later in the game, not from the next estimate.
    lambda: f32,
}

/// Nearly everything is learned from quick games.
const QUICK: Stint = Stint {
    effort: Effort::Glance,
    rate: 0.008,
    lambda: 0.7,
};
/// Advice wins more often than a glance does. A few games at full effort raise the chances to match.
const CAREFUL: Stint = Stint {
    effort: Effort::Full,
    rate: 0.0004,
    lambda: 0.85,
};

/// Kinds of game, and how many of each are played between two passes of learning.
type Mix = &'static [(RuleSet, Preview, usize)];

/// How one network is trained.
pub struct Course {
    /// The name of its file in `src/coach/weights`.
    pub name: &'static str,
    /// Each stint, with its number of batches.
    stints: &'static [(Stint, u16, Mix)],
}

/// The course of each network.
#[rustfmt::skip]
pub const COURSES: [Course; 3] = {
    use Preview::{None, One, Three};
    use RuleSet::{Aces, Classic, Complex, Hard};
    [
        Course { name: "hard", stints: &[
            (QUICK, 6000, &[(Hard, None, 35), (Hard, One, 61), (Hard, Three, 4)]),
            (CAREFUL, 100, &[(Hard, None, 40), (Hard, One, 30), (Hard, Three, 30)]),
        ]},
        Course { name: "complex", stints: &[
            (QUICK, 9000, &[(Complex, None, 75), (Complex, One, 23), (Complex, Three, 2)]),
            (CAREFUL, 100, &[(Complex, None, 20), (Complex, One, 15), (Complex, Three, 65)]),
        ]},
        Course { name: "waste", stints: &[
            (QUICK, 3000, &[(Classic, None, 75), (Aces, None, 25)]),
        ]},
    ]
};

/// A board, and the chance that it should have been given.
struct Sample {
    inputs: Inputs,
    target: f32,
}

/// One turn of a game in training.
struct Played {
    /// The board that the turn led to, unless its chance is known exactly.
    inputs: Option<Inputs>,
    /// The chance of the best turn.
    best: f32,
    was_best: bool,
}

impl Course {
    /// Trains the network and gives the bytes of its file. `report` is told of each game, with
    /// whether it was won.
    pub fn train(&self, report: impl FnMut(RuleSet, Preview, bool)) -> Vec<u8> {
        let mut kinds = self.stints.iter().flat_map(|(.., mix)| *mix);
        if kinds.any(|(rules, ..)| rules.has_waste()) {
            self.train_on::<WasteBoard>(report)
        } else {
            self.train_on::<BuildingBoard>(report)
        }
    }

    fn train_on<B: TurnBoard>(&self, mut report: impl FnMut(RuleSet, Preview, bool)) -> Vec<u8> {
        let mut random = Random::new();
        let mut learner = Learner::new(B::ROWS, &mut random);
        let mut numbers = (FIRST_DEAL..).filter_map(DealNumber::new);
        for (stint, batches, mix) in self.stints {
            for batches_left in (1..=*batches).rev() {
                let mut samples = Vec::new();
                for &(rules, preview, games) in *mix {
                    let planner = Planner::new(&learner, preview, stint.effort);
                    for number in numbers.by_ref().take(games) {
                        let deal = Deal::numbered(rules, number);
                        let (turns, won) = play::<B>(&deal, preview, &planner, &mut random);
                        report(rules, preview, won);
                        draw_samples(turns, won, stint.lambda, &mut samples);
                    }
                }
                let rate = stint.rate * f32::from(batches_left) / f32::from(*batches);
                while !samples.is_empty() {
                    let sample = samples.swap_remove(random.below(samples.len()));
                    learner.learn(&sample.inputs, sample.target, rate);
                }
            }
        }
        learner.to_bytes()
    }
}

fn play<B: TurnBoard>(
    deal: &Deal,
    preview: Preview,
    planner: &Planner<Learner>,
    random: &mut Random,
) -> (Vec<Played>, bool) {
    let mut played = Vec::new();
    let choose = |board: &B| -> Option<Turn<B>> {
        let line = planner.choose(board)?;
        let was_best = random.below(RANDOM_TURN) != 0;
        let (turn, end) = if was_best {
            (line.turn, line.end)
        } else {
            let turns = board.turns();
            let turn = turns[random.below(turns.len())];
            (turn, turn.after)
        };
        let is_estimated = !end.is_safe() && !end.shows_next();
        played.push(Played {
            inputs: is_estimated.then(|| end.describe()).flatten(),
            best: planner.weigh(&line).fraction() as f32,
            was_best,
        });
        Some(turn)
    };
    let start = deal.position();
    let won = play_out(&start, &Sight::of(&start, preview), choose);
    (played, won)
}

/// Gives each board of a game its target, by temporal differences from the end back.
fn draw_samples(turns: Vec<Played>, won: bool, lambda: f32, samples: &mut Vec<Sample>) {
    let mut target = f32::from(u8::from(won));
    for turn in turns.into_iter().rev() {
        if let Some(inputs) = turn.inputs {
            samples.push(Sample { inputs, target });
        }
        // What follows a random turn says nothing about the board before it.
        let lambda = if turn.was_best { lambda } else { 0.0 };
        target = lambda * target + (1.0 - lambda) * turn.best;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::network::{self, Estimator, LANES, Network};

    const SHORT: Course = Course {
        name: "short",
        stints: &[(QUICK, 40, &[(RuleSet::Hard, Preview::One, 50)])],
    };

    #[test]
    fn a_short_course_learns_to_win_and_gives_the_same_weights_every_time() {
        let mut results = Vec::new();
        let weights = SHORT.train(|_, _, won| results.push(won));
        let late_wins = results[1500..].iter().filter(|won| **won).count();
        assert!(late_wins > 500 / 5, "{late_wins} of 500");
        assert_eq!(SHORT.train(|_, _, _| {}), weights);
    }

    #[test]
    fn a_stored_network_estimates_as_the_learner_that_made_it() {
        let mut learner = Learner::new(BuildingBoard::ROWS, &mut Random::new());
        let describe = |id: &str| {
            let sight = Sight::of(&id.parse::<Deal>().unwrap().position(), Preview::One);
            BuildingBoard::of(&sight).describe().unwrap()
        };
        let samples = [(describe("hard:1"), 0.2), (describe("hard:2"), 0.9)];
        for (inputs, target) in samples.iter().cycle().take(400) {
            learner.learn(inputs, *target, QUICK.rate);
        }
        let bytes = learner.to_bytes();
        for (inputs, target) in &samples {
            let stored = Network::new(&bytes).estimate(inputs).fraction() as f32;
            assert!((stored - target).abs() < 0.02, "{stored} for {target}");
        }
    }

    #[test]
    fn the_stored_networks_have_a_row_for_each_input_and_stay_under_300_kb() {
        let rows = [&network::HARD, &network::COMPLEX, &network::WASTE].map(|stored| stored.rows());
        assert_eq!(
            rows,
            [BuildingBoard::ROWS, BuildingBoard::ROWS, WasteBoard::ROWS]
        );
        assert!(rows.iter().sum::<usize>() * LANES * size_of::<i16>() < 300_000);
    }
}
