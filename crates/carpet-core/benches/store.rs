//! What the store costs as the history grows. `cargo bench --bench store`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use carpet_core::knot::Grade;
use carpet_core::solver::solve;
use carpet_core::{Command, Deal, Move, RuleSet, Start, Storage, Store, Table};

const RUNS: usize = 11;
/// In microseconds since 1970.
const START_OF_2020: u64 = 1_577_836_800_000_000;

/// The median time of a run, in milliseconds.
fn median<T>(mut run: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(run());
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..RUNS).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[RUNS / 2]
}

/// So many wins, of all rule sets in turn, and as many knots. The wins share their moves, which only a
/// replay checks.
fn history_of(wins: usize, moves: &[Move]) -> String {
    let played = moves.len();
    let listed: String = moves.iter().map(|play| format!(" {play}")).collect();
    let knots = knot_ids(wins);
    let line = |game: usize| {
        let rules = RuleSet::ALL[game % RuleSet::ALL.len()];
        let millis = game * 7919 % 600_000;
        // Two devices' games, as a merge leaves them: by days, and not by moments.
        let moment = START_OF_2020 + (game + game % 2 * 1000) as u64;
        let result =
            format!("won {millis} 0 0 0 {played} preview=1 level=easy at={moment} own={played}");
        let knot = &knots[game - 1];
        let tries = format!("{millis} {knot} 3 6 2,6 - source=fresh");
        format!(
            "{game:016x} 2020-01-01 {rules}:{game} - {result}{listed} .\nknot {game:016x} 2020-01-01 {moment} {tries} .\n"
        )
    };
    let lines: String = (1..=wins).map(line).collect();
    format!("carpet history 4\n{lines}")
}

/// Ids that differ. Reading a history does not look at their positions.
fn knot_ids(count: usize) -> Vec<String> {
    const DIGITS: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";
    const CHECK: usize = 509;
    let id = |number: usize| {
        let digit = |place: u32| {
            char::from(DIGITS[number * CHECK / DIGITS.len().pow(place) % DIGITS.len()])
        };
        format!("k{}", String::from_iter((0..7).rev().map(digit)))
    };
    (0..count).map(id).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let deal: Deal = "complex:1".parse()?;
    let moves = solve(&deal.position()).moves;
    println!(
        "| wins, and as many knots | start-up, ms | a saved move, ms | statistics, ms | merge, ms | a game's end, ms |"
    );
    println!("|--:|--:|--:|--:|--:|--:|");
    for wins in [0, 10_000, 100_000] {
        let folder = tempfile::tempdir()?;
        let text = history_of(wins, &moves);
        std::fs::write(folder.path().join("history.txt"), &text)?;
        let storage = Storage::folder(folder.path());

        let mut table = Table::open(storage.clone(), Start::Deal(deal.clone()));
        table.wait();
        let mut next = moves.iter();
        let a_move = median(|| next.next().map(|play| table.execute(Command::Move(*play))));
        assert_eq!(table.view().played, RUNS);
        drop(table);

        let start_up = median(|| {
            Table::open(storage.clone(), Start::LastPlayed)
                .store()
                .day_waits()
        });
        let statistics = median(|| {
            let history = Store::open(storage.clone()).history();
            let won = |rules: &RuleSet| history.statistics(*rules).won;
            assert_eq!(RuleSet::ALL.iter().map(won).sum::<usize>(), wins);
            let solved = |grade: Grade| history.knot_statistics(grade).solved;
            assert_eq!(Grade::ALL.map(solved).iter().sum::<usize>(), wins);
        });
        let merge = median(|| {
            let merged = Store::open(storage.clone()).merge_history(&text);
            assert_eq!(merged.map(|merged| merged.added), Ok(0));
        });
        let mut table = Table::open(
            storage.clone(),
            Start::Command(Command::Play(RuleSet::Carpet)),
        );
        let an_end = median(|| {
            let moved = table.execute(Command::Move(table.view().steps[0].play));
            assert!(moved.and(table.execute(Command::New(None))).is_ok());
        });
        println!(
            "| {wins} | {start_up:.2} | {a_move:.2} | {statistics:.1} | {merge:.1} | {an_end:.1} |"
        );
    }
    Ok(())
}
