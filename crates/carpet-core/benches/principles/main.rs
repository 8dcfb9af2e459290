//! How often the principles of good play win, with one card shown, as each is added.
//! `cargo bench --bench principles`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

mod player;

use carpet_core::knot::Principle;
use carpet_core::solver::casual_wins;
use carpet_core::{Deal, DealNumber, Position, RuleSet};

const DEALS: u32 = 10_000;

fn wins(mut position: Position, principles: &[Principle]) -> bool {
    while let Some(line) = player::turn(&position, principles) {
        for play in line {
            assert_eq!(position.play(play), Ok(()));
        }
    }
    position.is_decided()
}

fn row(name: &str, wins: impl Fn(Position, u32) -> bool) {
    let [hard, complex] = [RuleSet::Hard, RuleSet::Complex].map(|rules| {
        let is_won =
            |number: &DealNumber| wins(Deal::numbered(rules, *number).position(), number.get());
        let won = (1..=DEALS)
            .filter_map(DealNumber::new)
            .filter(is_won)
            .count();
        100.0 * won as f64 / f64::from(DEALS)
    });
    println!("| {name} | {hard:.1} | {complex:.1} |");
}

fn main() {
    println!("| the player | `hard`, % won | `complex`, % won |\n|---|--:|--:|");
    row("no thought", |position, seed| {
        casual_wins(&position, 1, seed.into()) == 1
    });
    for (last, principle) in Principle::ALL.iter().enumerate() {
        row(&format!("and {principle:?}"), |position, _| {
            wins(position, &Principle::ALL[..=last])
        });
    }
}
