//! Makes the coach's networks by self-play. `cargo run --release --features training --example train`
//!
//! Only sums, products and quotients of floats are used, in a fixed order, so the same weights come
//! out on every machine.

mod learner;
mod random;

use super::board::{Board, Turn, play_out};
use super::building::BuildingBoard;
use super::network::Inputs;
use super::planner::Planner;
use super::waste::WasteBoard;
use super::{Preview, Sight};
use crate::rules::{Deal, DealNumber, RuleSet};
use learner::Learner;
use random::Random;

/// Training uses only deals from this number up, so those below it are a fair test.
pub const FIRST_DEAL: u32 = 1 << 31;

/// The games that are played between two passes of learning.
const BATCH: u32 = 250;
/// One turn in so many is taken at random, so that the network also knows poor play.
const RANDOM_TURN: usize = 24;
/// How much of a board's target comes from later in the game rather than from the next estimate.
const LAMBDA: f32 = 0.6;
/// The rate of learning at first. It falls evenly to nothing.
const FIRST_RATE: f32 = 0.004;
const BEAM: usize = 3;

/// How one network is trained.
#[non_exhaustive]
pub struct Course {
    /// The name of its file in `src/coach/weights`.
    pub name: &'static str,
    /// How many games it takes.
    pub games: u32,
    /// The kinds of game, which are played in rotation.
    kinds: &'static [(RuleSet, Preview)],
}

/// The course of each network.
pub const COURSES: [Course; 3] = {
    use Preview::{None, One, Three};
    use RuleSet::{Aces, Classic, Complex, Hard};
    [
        Course {
            name: "hard",
            games: 1_000_000,
            kinds: &[
                (Hard, One),
                (Hard, One),
                (Hard, One),
                (Hard, None),
                (Hard, One),
                (Hard, One),
                (Hard, One),
                (Hard, None),
                (Hard, One),
                (Hard, Three),
            ],
        },
        Course {
            name: "complex",
            games: 1_000_000,
            kinds: &[
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, One),
                (Complex, None),
                (Complex, None),
                (Complex, Three),
            ],
        },
        Course {
            name: "waste",
            games: 1_000_000,
            kinds: &[(Classic, None), (Classic, None), (Aces, None)],
        },
    ]
};

/// A board, and the chance that it should have been given.
struct Lesson {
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
        if self.kinds.iter().all(|(rules, _)| rules.has_waste()) {
            self.train_on::<WasteBoard>(report)
        } else {
            self.train_on::<BuildingBoard>(report)
        }
    }

    fn train_on<B: Board>(&self, mut report: impl FnMut(RuleSet, Preview, bool)) -> Vec<u8> {
        let mut random = Random::new();
        let mut learner = Learner::new(B::INPUTS, &mut random);
        let mut lessons = Vec::new();
        let numbers = (FIRST_DEAL..).filter_map(DealNumber::new);
        let games = numbers.zip(self.kinds.iter().cycle());
        for (count, (number, &(rules, preview))) in (1..=self.games).zip(games) {
            let deal = Deal::numbered(rules, number);
            let (turns, won) = play::<B>(&deal, preview, &learner, &mut random);
            report(rules, preview, won);
            draw_lessons(turns, won, &mut lessons);
            if count % BATCH == 0 {
                let rate = FIRST_RATE * (1.0 - count as f32 / self.games as f32);
                while !lessons.is_empty() {
                    let lesson = lessons.swap_remove(random.below(lessons.len()));
                    learner.learn(&lesson.inputs, lesson.target, rate);
                }
            }
        }
        learner.to_bytes()
    }
}

fn play<B: Board>(
    deal: &Deal,
    preview: Preview,
    learner: &Learner,
    random: &mut Random,
) -> (Vec<Played>, bool) {
    let planner = Planner {
        estimator: learner,
        beam: BEAM,
        averages: false,
    };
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
            best: line.chance.fraction() as f32,
            was_best,
        });
        Some(turn)
    };
    let start = deal.position();
    let won = play_out(&start, &Sight::of(&start, preview), choose);
    (played, won)
}

/// Gives each board of a game its target, by temporal differences from the end back.
fn draw_lessons(turns: Vec<Played>, won: bool, lessons: &mut Vec<Lesson>) {
    let mut target = f32::from(u8::from(won));
    for turn in turns.into_iter().rev() {
        if let Some(inputs) = turn.inputs {
            lessons.push(Lesson { inputs, target });
        }
        // What follows a random turn says nothing about the board before it.
        let lambda = if turn.was_best { LAMBDA } else { 0.0 };
        target = lambda * target + (1.0 - lambda) * turn.best;
    }
}
