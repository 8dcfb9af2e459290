//! How fair the new deals are, and how long one takes to pick. `cargo bench --bench deals`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::time::Instant;

use carpet_core::solver::{DealChoice, casual_wins, pick_deal};
use carpet_core::{Deal, RuleSet};

const DEALS: u64 = 1000;
const TRIES: usize = 20;

/// The share of fresh tries that the casual player wins, and the time of each pick in milliseconds,
/// the least first.
fn measure(rules: RuleSet, choice: DealChoice) -> (f64, Vec<f64>) {
    let pick = |seed: u64| {
        let start = Instant::now();
        (
            pick_deal(rules, choice, seed),
            start.elapsed().as_secs_f64() * 1e3,
        )
    };
    let (deals, mut times): (Vec<Deal>, Vec<f64>) = (0..DEALS).map(pick).unzip();
    times.sort_by(f64::total_cmp);
    let wins: usize = deals
        .iter()
        .zip(DEALS..)
        .map(|(deal, seed)| casual_wins(&deal.position(), TRIES, seed))
        .sum();
    (100.0 * wins as f64 / (deals.len() * TRIES) as f64, times)
}

fn main() {
    println!(
        "| rule set | won of any winnable, % | won of fair, % | median pick, ms | slowest pick, ms |\n|---|--:|--:|--:|--:|"
    );
    for rules in [
        RuleSet::Carpet,
        RuleSet::Complex,
        RuleSet::Hard,
        RuleSet::Classic,
        RuleSet::Aces,
    ] {
        let ((winnable, _), (fair, times)) = (
            measure(rules, DealChoice::Winnable),
            measure(rules, DealChoice::Fair),
        );
        println!(
            "| `{rules}` | {winnable:.1} | {fair:.1} | {:.1} | {:.0} |",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}
