//! A random climb towards better [`Weights`], for `examples/tune.rs`. It is no part of the API.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::alternation::search_with;
use super::weights::Weights;
use crate::rules::{Building, Deal, DealNumber, Position, RuleSet};
use crate::search::finish;
use crate::solver::budget::{Budget, Caps};

/// The first deal that is used. The benchmark's deals lie far below it.
const FIRST_DEAL: u32 = 1_000_000;
/// One step of the climb changes up to this many weights, each by up to [`LARGEST_CHANGE`].
const MOST_CHANGES: usize = 3;
const LARGEST_CHANGE: i32 = 60;

/// Where a climb begins.
#[derive(Clone, Copy)]
pub enum Origin {
    /// Every weight is 0.
    Zero,
    /// The weights that the solver uses.
    Current,
}

/// A climb. It prints as its best weights, in the form that they have in `weights.rs`.
pub struct Climb {
    building: Building,
    /// The deals that the climb learns from.
    training: Vec<Position>,
    /// As many others, which show whether what it has learnt holds elsewhere.
    held_out: Vec<Position>,
    rng: Xoshiro256PlusPlus,
    best: Weights,
    best_cost: f64,
}

impl Climb {
    /// A climb that learns from so many `deals`. None if the rule set has no building.
    pub fn new(rules: RuleSet, origin: Origin, deals: usize, seed: u64) -> Option<Climb> {
        let building = rules.building()?;
        let mut positions = (FIRST_DEAL..=u32::MAX)
            .filter_map(DealNumber::new)
            .map(|number| Deal::numbered(rules, number).position());
        let training: Vec<Position> = positions.by_ref().take(deals).collect();
        let best = match origin {
            Origin::Zero => Weights::default(),
            Origin::Current => Weights::tuned_for(building).clone(),
        };
        Some(Climb {
            building,
            best_cost: cost(&training, building, &best),
            best,
            training,
            held_out: positions.take(deals).collect(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        })
    }

    /// Changes a few weights at random, and keeps the change if it lowers the cost.
    pub fn step(&mut self) {
        let mut trial = self.best.clone();
        let mut numbers = numbers_of(&mut trial);
        for _ in 0..self.rng.random_range(1..=MOST_CHANGES) {
            let which = self.rng.random_range(0..numbers.len());
            *numbers[which] += self.rng.random_range(-LARGEST_CHANGE..=LARGEST_CHANGE);
        }
        let trial_cost = cost(&self.training, self.building, &trial);
        if trial_cost < self.best_cost {
            self.best = trial;
            self.best_cost = trial_cost;
        }
    }

    /// The geometric mean of the positions searched, on the deals that the climb learns from.
    pub fn training_positions(&self) -> f64 {
        self.best_cost.exp()
    }

    /// The same on the other deals.
    pub fn held_out_positions(&self) -> f64 {
        cost(&self.held_out, self.building, &self.best).exp()
    }
}

impl fmt::Display for Climb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#?}", self.best)
    }
}

/// The mean logarithm of the positions searched. The logarithm and a low cap keep the few very
/// large deals from deciding everything.
fn cost(positions: &[Position], building: Building, weights: &Weights) -> f64 {
    let logarithms = positions.iter().map(|position| {
        let mut budget = Budget::new(Caps::BRIEF);
        let _answer = finish(search_with(position, building, weights, &mut budget));
        (budget.pace.total as f64).ln_1p()
    });
    logarithms.sum::<f64>() / positions.len() as f64
}

fn numbers_of(weights: &mut Weights) -> Vec<&mut i32> {
    let mut numbers = vec![
        &mut weights.uncovers_needed,
        &mut weights.turns_near_rank,
        &mut weights.turned_card_waits,
        &mut weights.moved_card_frees,
        &mut weights.moved_card_needed,
        &mut weights.source_freed,
        &mut weights.target_freed,
        &mut weights.target_could_leave,
        &mut weights.target_single,
        &mut weights.target_needed,
        &mut weights.target_delayed,
        &mut weights.rank_sent_home,
        &mut weights.dive_floor,
        &mut weights.worth_of_home,
        &mut weights.board.card_home,
        &mut weights.board.single_card,
        &mut weights.board.single_can_leave,
        &mut weights.board.single_can_leave_centre,
        &mut weights.board.single_can_nearly_leave,
        &mut weights.board.single_can_go_home,
    ];
    for kind in [&mut weights.uncovering, &mut weights.turning] {
        numbers.extend([
            &mut kind.home,
            &mut kind.build,
            &mut kind.rest_can_leave,
            &mut kind.rest_frees,
            &mut kind.moved_card_waits,
        ]);
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_climb_can_change_every_weight() {
        let count = numbers_of(&mut Weights::default()).len();
        assert_eq!(count * size_of::<i32>(), size_of::<Weights>());
    }

    #[test]
    fn a_short_climb_from_nothing_shortens_the_search_of_other_deals_and_repeats_itself() {
        let start = |origin| Climb::new(RuleSet::Complex, origin, 30, 1).unwrap();
        let climbed = || {
            let mut climb = start(Origin::Zero);
            for _ in 0..40 {
                climb.step();
            }
            climb
        };
        let climb = climbed();
        assert!(climb.held_out_positions() < 0.7 * start(Origin::Zero).held_out_positions());
        assert!(start(Origin::Current).held_out_positions() < climb.held_out_positions());
        assert!(climb.training_positions() < start(Origin::Zero).training_positions());
        assert_eq!(climb.to_string(), climbed().to_string());
    }
}
