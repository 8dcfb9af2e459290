//! Start-up, a saved move and the statistics, as the history grows. `cargo bench --bench store`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use carpet_core::solver::solve;
use carpet_core::{Command, Deal, RuleSet, Start, Storage, Table};

/// The median of 21 runs, in milliseconds.
fn median(mut run: impl FnMut()) -> f64 {
    let time = |_: usize| {
        let start = Instant::now();
        run();
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..21).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() -> Result<(), Box<dyn Error>> {
    let deal: Deal = "complex:1".parse()?;
    let moves = solve(&deal.position()).moves;
    let listed: String = moves.iter().map(|play| format!(" {play}")).collect();
    println!(
        "| games in the history | start-up, ms | a saved move, ms | statistics, ms |\n|--:|--:|--:|--:|"
    );
    for games in [0, 10_000, 100_000] {
        let folder = tempfile::tempdir()?;
        let line = |game: usize| {
            let rules = RuleSet::ALL[game % RuleSet::ALL.len()];
            format!(
                "{game:016x} 2026-12-25 {rules}:{} - won {} 0 0 0 {}{listed} .\n",
                game + 1,
                game * 7919 % 600_000,
                moves.len()
            )
        };
        std::fs::write(
            folder.path().join("history.txt"),
            format!(
                "carpet history 1\n{}",
                (0..games).map(line).collect::<String>()
            ),
        )?;
        let storage = Storage::folder(folder.path());
        let mut table = Table::open(storage.clone(), Start::Deal(deal.clone()));
        let mut next = moves.iter();
        let a_move = median(|| drop(next.next().map(|play| table.execute(Command::Move(*play)))));
        drop(table);
        let start_up = median(|| drop(Table::open(storage.clone(), Start::Latest)));
        let statistics = median(|| {
            let (history, _) = storage.history();
            assert_eq!(
                RuleSet::ALL
                    .iter()
                    .map(|rules| black_box(history.statistics(*rules)).played)
                    .sum::<usize>(),
                games
            );
        });
        println!("| {games} | {start_up:.2} | {a_move:.2} | {statistics:.1} |");
    }
    Ok(())
}
