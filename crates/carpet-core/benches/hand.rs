//! How long it takes to count the moves in hand, with a shortest line, at every move of the coach's
//! games. `cargo bench --bench hand`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::hint::black_box;
use std::time::Instant;

use carpet_core::coach::{Preview, Sight, advise};
use carpet_core::hand::Hand;
use carpet_core::{Deal, DealNumber, Position, RuleSet};

const DEALS: u32 = 100;

/// The positions of the coach's games, until each is decided or lost.
fn positions(rules: RuleSet) -> Vec<Position> {
    let next = |position: &Position| {
        let mut next = position.clone();
        next.play(advise(&Sight::of(position, Preview::One))?.play)
            .ok()?;
        (!next.is_decided()).then_some(next)
    };
    let game = |number| std::iter::successors(Some(Deal::numbered(rules, number).position()), next);
    (1..=DEALS)
        .filter_map(DealNumber::new)
        .flat_map(game)
        .collect()
}

fn main() {
    println!(
        "| rule set | cards shown | positions | median, ms | 99th percentile, ms | slowest, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for rules in [RuleSet::Complex, RuleSet::Hard] {
        let positions = positions(rules);
        for shown in Preview::ALL.iter().map(|preview| preview.cards()) {
            let time = |position: &Position| {
                let start = Instant::now();
                black_box(Hand::of(position, shown));
                start.elapsed().as_secs_f64() * 1e3
            };
            let mut times: Vec<f64> = positions.iter().map(time).collect();
            times.sort_by(f64::total_cmp);
            let [median, high, slowest] =
                [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
            println!(
                "| `{rules}` | {shown} | {} | {median:.2} | {high:.1} | {slowest:.0} |",
                times.len()
            );
        }
    }
}
