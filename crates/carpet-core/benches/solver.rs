//! The solver on one thread, over deals 1..10000 of each rule set, and beside the plain search over
//! 1..2000.
//!
//! `cargo bench --bench solver`; add `-- quick` to leave out the plain search, which takes most of
//! the time.

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

#[path = "../tests/core/plain.rs"]
mod plain;

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use carpet_core::host::Memory;
use carpet_core::solver::{Outlook, outlook, solve, solve_all};
use carpet_core::{Deal, DealNumber, Position, RuleSet, Start, Table};

const DEALS: u32 = 10_000;
const COMPARED: u32 = 2_000;
const PLAIN_CAP: usize = 1_000_000;
/// The deal among them that needs the most time and memory.
const LARGEST: &str = "hard:1640";
const AT_ONCE: usize = 3;

/// The time, number and outlook of each deal, the quickest first.
fn timed(
    rules: RuleSet,
    deals: u32,
    search: impl Fn(&Position) -> Outlook,
) -> Vec<(Duration, DealNumber, Outlook)> {
    let time = |number: DealNumber| {
        let position = Deal::numbered(rules, number).position();
        let start = Instant::now();
        let outlook = search(&position);
        (start.elapsed(), number, outlook)
    };
    let mut times: Vec<(Duration, DealNumber, Outlook)> =
        (1..=deals).filter_map(DealNumber::new).map(time).collect();
    times.sort_by_key(|(time, ..)| *time);
    times
}

fn unknown(times: &[(Duration, DealNumber, Outlook)]) -> usize {
    times
        .iter()
        .filter(|(.., outlook)| *outlook == Outlook::Unknown)
        .count()
}

/// The process's peak of resident memory, where the system tells it.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 = status
        .split("VmHWM:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kilobytes * 1024 / 1_000_000)
}

fn print_peak(title: &str) {
    if let Some(peak) = peak_megabytes() {
        println!("\n{title}: {peak} MB");
    }
}

/// Times the slices of a search as a host without threads runs them.
fn print_slices(deal: &Deal) {
    let mut table = Table::open(Memory::default().storage(), Start::Deal(deal.clone()));
    let mut slices: Vec<Duration> = Vec::new();
    while table.has_work() {
        let start = Instant::now();
        table.advance();
        slices.push(start.elapsed());
    }
    slices.sort();
    if let (Some(median), Some(longest)) = (slices.get(slices.len() / 2), slices.last()) {
        let count = slices.len();
        println!("\n`{deal}` takes {count} slices: median {median:.1?}, longest {longest:.1?}");
    }
}

fn solve_several_at_once(deal: &Deal) {
    let deals = vec![deal.clone(); AT_ONCE];
    let _ = solve_all(&deals, NonZeroUsize::new(AT_ONCE), || ());
}

fn main() {
    println!(
        "| rule set | unknown | median, ms | 99 %, ms | next to worst, ms | worst, ms | worst deal | median with its line, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for &rules in RuleSet::ALL {
        let times = timed(rules, DEALS, outlook);
        let [median, most, next, worst] = [
            times.len() / 2,
            times.len() * 99 / 100,
            times.len() - 2,
            times.len() - 1,
        ]
        .map(|place| times[place].0.as_secs_f64() * 1e3);
        let with_line = timed(rules, DEALS, |position| solve(position).outlook)[times.len() / 2]
            .0
            .as_secs_f64()
            * 1e3;
        let (unknown, deal) = (unknown(&times), times[times.len() - 1].1);
        println!(
            "| `{rules}` | {unknown} | {median:.4} | {most:.3} | {next:.2} | {worst:.2} | {deal} | {with_line:.3} |"
        );
    }
    print_peak("Peak memory");
    if let Ok(largest) = LARGEST.parse() {
        print_slices(&largest);
        solve_several_at_once(&largest);
        print_peak(&format!(
            "Peak memory with {AT_ONCE} searches of `{largest}` at once"
        ));
    }
    if std::env::args().any(|argument| argument == "quick") {
        return;
    }
    println!(
        "\n| rule set | solver, s | plain search, s | its unknowns | times as fast |\n|---|--:|--:|--:|--:|"
    );
    for rules in [RuleSet::Complex, RuleSet::Hard, RuleSet::Classic] {
        let (ours, plain) = (
            timed(rules, COMPARED, outlook),
            timed(rules, COMPARED, |position| {
                plain::search(position, PLAIN_CAP)
            }),
        );
        let [our_total, plain_total] = [&ours, &plain].map(|times| {
            times
                .iter()
                .map(|(time, ..)| time.as_secs_f64())
                .sum::<f64>()
        });
        println!(
            "| `{rules}` | {our_total:.2} | {plain_total:.1} | {} | {:.0} |",
            unknown(&plain),
            plain_total / our_total
        );
    }
}
