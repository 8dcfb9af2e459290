//! The casual player, by whose luck a deal gets its level.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::rules::{Position, Status, Step};

/// Shuttles in a row after which the player looks whether this is a dead end.
const SHUTTLES_BEFORE_CHECK: usize = 4;
/// Shuttles in a row after which the player gives up anyway.
const MOST_SHUTTLES: usize = 1000;

/// How many of `tries` games from `position` the casual player wins. It sends a card home if it
/// can, else makes a build that turns a card, else any move, choosing at random.
pub fn casual_wins(position: &Position, tries: usize, seed: u64) -> usize {
    // Deals are graded by these games, so the generator must be the same on every machine.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..tries)
        .filter(|_| wins_casually(position.clone(), &mut rng))
        .count()
}

/// Plays one game.
fn wins_casually(mut position: Position, rng: &mut Xoshiro256PlusPlus) -> bool {
    let mut shuttles = 0;
    let mut choices: Vec<Step> = Vec::new();
    while !position.is_decided() {
        choices.clear();
        choices.extend(position.steps_home());
        if choices.is_empty() {
            choices.extend(position.steps());
        }
        if choices.iter().any(|step| position.leads_forward(*step)) {
            choices.retain(|step| position.leads_forward(*step));
            shuttles = 0;
        } else {
            shuttles += 1;
        }
        let is_stuck = shuttles == SHUTTLES_BEFORE_CHECK && position.status() == Status::DeadEnd;
        if is_stuck || shuttles == MOST_SHUTTLES {
            return false;
        }
        let Some(&step) = choices.choose(rng) else {
            return false;
        };
        position.apply(step);
    }
    true
}
