//! Whether shuttling leads anywhere from a position with no step forward, and how.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::class::{Class, MAX_STATES};
use crate::rules::{CardSet, Move, Piles, Position};
use crate::search::finish;
use crate::solver::pace::Pacer;

/// The most states listed at first. Each further stage lists four times as many.
const FIRST_STAGE: usize = 64;

/// Whether shuttling can open a step forward. A class too large to list is taken to have one.
pub(in crate::solver) fn can_shuttle_forward(position: &Position) -> bool {
    let Some(building) = position.rules().building() else {
        return false;
    };
    let mut class = Class::new(building, CardSet::EMPTY);
    let mut pace = Pacer::default();
    // A large class nearly always has a way out among its first states, so it is listed in stages.
    let mut most_states = FIRST_STAGE;
    while finish(class.explore(position.piles(), most_states, &mut pace)).is_err() {
        let is_way_out = |piles: &Piles| position.with_piles(*piles).has_step_forward();
        if most_states >= MAX_STATES || class.listed().any(is_way_out) {
            return true;
        }
        most_states *= 4;
        if class.reserve(most_states).is_err() {
            return true;
        }
    }
    let mut steps = Vec::new();
    finish(class.list_steps(position.home().needed(), &mut steps, &mut pace));
    !steps.is_empty()
}

/// The fewest shuttles after which a step forward is open: none at all if one is open now.
/// `None` at a dead end, and if the way lies beyond [`MAX_STATES`] positions.
pub(crate) fn way_forward(start: &Position) -> Option<Vec<Move>> {
    if start.has_step_forward() {
        return Some(Vec::new());
    }
    if !can_shuttle_forward(start) {
        return None;
    }
    let mut seen: HashSet<Piles> = HashSet::from([*start.piles()]);
    let mut queue = VecDeque::from([(*start.piles(), Vec::new())]);
    while seen.len() < MAX_STATES {
        let (piles, way) = queue.pop_front()?;
        let position = start.with_piles(piles);
        for step in position.steps() {
            let mut next = position.clone();
            next.apply(step);
            if seen.insert(*next.piles()) {
                let way = [&way[..], &[step.play]].concat();
                if next.has_step_forward() {
                    return Some(way);
                }
                queue.push_back((*next.piles(), way));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::rules::{Deal, DealNumber, RuleSet, Status};

    #[test]
    fn there_is_a_way_forward_until_a_dead_end_and_each_shuttle_of_it_leaves_one_less() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut longest = 0;
        for rules in [RuleSet::Complex, RuleSet::Hard] {
            for number in (1..=300).filter_map(DealNumber::new) {
                let mut position = Deal::numbered(rules, number).position();
                while !position.is_decided() {
                    let Some(way) = way_forward(&position) else {
                        assert_eq!(position.status(), Status::DeadEnd);
                        break;
                    };
                    longest = longest.max(way.len());
                    for (left, play) in way.into_iter().rev().enumerate().rev() {
                        position.play(play).unwrap();
                        assert_eq!(way_forward(&position).unwrap().len(), left);
                    }
                    let mut steps: Vec<_> = position.steps().collect();
                    steps.retain(|step| position.leads_forward(*step));
                    position.apply(*steps.choose(&mut rng).unwrap());
                }
            }
        }
        assert!(longest >= 3);
    }
}
