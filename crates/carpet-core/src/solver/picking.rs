//! Which deal a new game gets.

use std::num::NonZeroU32;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::{Budget, Outlook, outlook_within};
use crate::day::Day;
use crate::rules::{Deal, DealNumber, Picking, Position, RuleSet, Status, Step};

/// Which deals a new game may get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum DealChoice {
    /// Those that a casual player, who cannot see the stock, sometimes wins.
    #[default]
    Fair,
    /// Any that can be won.
    Winnable,
    /// Any at all.
    Any,
}

/// Picks a deal at random. The same `seed` picks the same deal, though only within one release.
pub fn pick_deal(rules: RuleSet, choice: DealChoice, seed: u64) -> Deal {
    let mut rng = SmallRng::seed_from_u64(seed);
    loop {
        let deal = Deal::numbered(rules, DealNumber(rng.random::<NonZeroU32>()));
        let will_do = match (rules.picking(), choice) {
            (Picking::Any, _) | (_, DealChoice::Any) => true,
            (_, DealChoice::Winnable) => {
                outlook_within(&deal.position(), Budget::brief()) == Outlook::Winnable
            }
            (Picking::Fair { wins, tries }, DealChoice::Fair) => {
                let start = deal.position();
                (0..tries)
                    .filter(|_| plays_casually(start.clone(), &mut rng))
                    .nth(wins as usize - 1)
                    .is_some()
            }
        };
        if will_do {
            return deal;
        }
    }
}

/// Whether every deal that [`pick_deal`] picks in this way can be won.
pub(crate) fn is_always_winnable(rules: RuleSet, choice: DealChoice) -> bool {
    rules.picking() != Picking::Any && choice != DealChoice::Any
}

/// How many of `tries` games from `position` the casual player wins. It sends a card home if it can, else makes a
/// build that turns a card, else any move, choosing at random.
pub fn casual_wins(position: &Position, tries: usize, seed: u64) -> usize {
    let mut rng = SmallRng::seed_from_u64(seed);
    (0..tries)
        .filter(|_| plays_casually(position.clone(), &mut rng))
        .count()
}

fn plays_casually(mut position: Position, rng: &mut SmallRng) -> bool {
    // Shuttles in a row after which the player asks whether this is a dead end, and after which it gives up anyway.
    const DOUBT: usize = 4;
    const PATIENCE: usize = 1000;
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
        if shuttles == PATIENCE || (shuttles == DOUBT && position.status() == Status::DeadEnd) {
            return false;
        }
        let Some(&step) = choices.choose(rng) else {
            return false;
        };
        position.apply(step);
    }
    true
}

/// The deal of a day: its date, or the first winnable number a multiple of 100,000,000 above. None if cancelled.
pub(crate) fn daily_deal(rules: RuleSet, day: Day, budget: &Budget) -> Option<Deal> {
    let numbers = (day.number()..=u32::MAX)
        .step_by(100_000_000)
        .filter_map(DealNumber::new);
    let mut deals = numbers.map(|number| Deal::numbered(rules, number));
    if rules.picking() == Picking::Any {
        return deals.next();
    }
    let mut judged = deals.map(|deal| (outlook_within(&deal.position(), budget.clone()), deal));
    let (outlook, deal) = judged.find(|(outlook, _)| *outlook != Outlook::Lost)?;
    (outlook == Outlook::Winnable).then_some(deal)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::outlook;

    #[test]
    fn the_daily_deal_is_the_first_winnable_in_steps_of_a_hundred_million() {
        let mut moved_on = 0;
        for date in 1..=31 {
            let day: Day = format!("2026-12-{date:02}").parse().unwrap();
            let number = |rules| {
                daily_deal(rules, day, &Budget::unlimited())
                    .unwrap()
                    .number()
                    .unwrap()
                    .get()
            };
            assert_eq!(number(RuleSet::Pure), 20261200 + date);
            let chosen = number(RuleSet::Hard);
            assert_eq!(chosen % 100_000_000, 20261200 + date);
            for tried in (day.number()..=chosen).step_by(100_000_000) {
                let position = format!("hard:{tried}").parse::<Deal>().unwrap().position();
                assert_eq!(outlook(&position) == Outlook::Winnable, tried == chosen);
            }
            moved_on += usize::from(chosen != day.number());
        }
        assert!(moved_on > 0);
    }
}
