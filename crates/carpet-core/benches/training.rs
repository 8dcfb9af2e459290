//! Trains trial players of known strength through the command interface, and times a long history.
//! `cargo bench --bench training`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::error::Error;
use std::fmt::Write;
use std::time::{Duration, Instant};

use carpet_core::hand::Idea;
use carpet_core::host::{Host, Memory};
use carpet_core::knot::{Grade, Source};
use carpet_core::train::{Track, Training};
use carpet_core::{Command, KnotProgress, Start, Table};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

const RUNS: u64 = 3;
const KNOTS: usize = 150;
const KNOTS_A_DAY: usize = 10;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// The grade is taken to have settled after so many fresh knots.
const SETTLED: usize = 30;
/// Each grade above a player's strength divides the odds of a first try by this.
const ODDS_A_GRADE: f64 = 2.5;
/// A weak idea makes a knot so many grades harder.
const WEAKNESS: f64 = 2.0;
const WEAK_IDEA: Idea = Idea::Ride;
const LONG_HISTORY: usize = 100_000;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A knot that was served, and how it went.
struct Turn {
    knot: KnotProgress,
    rating: f64,
    is_solved: bool,
    moves: usize,
    /// The time that it took to find, with nothing found beforehand.
    wait: Duration,
}

/// A player who solves two in three of the knots whose grade is `strength`, and skips the others.
fn train(strength: f64, is_weak: bool, knots: usize, run: u64) -> Fallible<Vec<Turn>> {
    let memory = Memory::default();
    // Each run gets other knots.
    for _ in 0..run * 10_000 {
        memory.seed();
    }
    let mut table = Table::open(memory.storage(), Start::Latest);
    let mut rng = SmallRng::seed_from_u64(run);
    let mut command = Command::Train(Track::Fresh);
    let mut turns = Vec::new();
    for number in 0..knots {
        if number % KNOTS_A_DAY == 0 {
            memory.pass(DAY);
        }
        let start = Instant::now();
        table.execute(command)?;
        let wait = start.elapsed();
        let knot = table.view().knot().ok_or("no knot")?.progress.clone();
        let mut grade = f64::from(knot.grade.map_or(0, Grade::number));
        if is_weak && knot.ideas.main() == Some(WEAK_IDEA) {
            grade += WEAKNESS;
        }
        let is_solved = rng.random_bool(2.0 / (2.0 + ODDS_A_GRADE.powf(grade - strength)));
        let solution = knot.puzzle().ok_or("no puzzle")?.solution();
        turns.push(Turn {
            knot,
            rating: table.training().rating().number(),
            is_solved,
            moves: solution.len(),
            wait,
        });
        command = Command::Skip;
        if is_solved {
            for play in solution {
                table.execute(Command::Move(play))?;
            }
            command = Command::Train(Track::Usual);
        }
    }
    Ok(turns)
}

fn mean(numbers: impl Iterator<Item = impl Into<f64>>) -> f64 {
    let (sum, count) = numbers.fold((0.0, 0.0), |(sum, count), one| {
        (sum + one.into(), count + 1.0)
    });
    sum / count
}

fn fresh(run: &[Turn]) -> impl Iterator<Item = &Turn> {
    run.iter().filter(|turn| turn.knot.source == Source::Fresh)
}

fn row(strength: f64, is_weak: bool) -> Fallible<()> {
    let runs = (0..RUNS).map(|run| train(strength, is_weak, KNOTS, run));
    let runs = runs.collect::<Fallible<Vec<_>>>()?;
    let settled = || runs.iter().flat_map(|run| fresh(run).skip(SETTLED));
    let rating = mean(settled().map(|turn| turn.rating));
    let spread = mean(settled().map(|turn| (turn.rating - rating).powi(2))).sqrt();
    let arrival = |run: &Vec<Turn>| {
        fresh(run)
            .take_while(|turn| turn.rating < rating - 0.5)
            .count() as f64
    };
    let is_alike = |pair: &[Turn]| pair[0].knot.ideas.main() == pair[1].knot.ideas.main();
    let mut waits: Vec<Duration> = runs.iter().flatten().map(|turn| turn.wait).collect();
    waits.sort();
    println!(
        "| {strength}{} | {rating:.1} ± {spread:.1} | {:.0} | {:.0} | {:.0} | {:.0} | {} | {} | {} |",
        if is_weak { ", weak at `ride`" } else { "" },
        mean(runs.iter().map(arrival)),
        100.0 * mean(settled().map(|turn| turn.is_solved)),
        100.0
            * mean(
                runs.iter()
                    .flatten()
                    .map(|turn| turn.knot.source.is_return())
            ),
        100.0 * mean(settled().map(|turn| turn.knot.ideas.main() == Some(WEAK_IDEA))),
        runs.iter()
            .flat_map(|run| run.windows(2))
            .filter(|pair| is_alike(pair))
            .count(),
        waits[waits.len() / 2].as_millis(),
        waits[waits.len() - 1].as_millis(),
    );
    Ok(())
}

fn flawless() -> Fallible<()> {
    let run = train(f64::INFINITY, false, 45, 0)?;
    let below = run.iter().take_while(|turn| turn.rating < 7.0).count();
    println!("\nA player who never fails has 7.0 after {below} knots.");
    for limit in [8.0, 9.0] {
        let turns = || {
            run.iter()
                .filter(|turn| turn.rating > limit - 1.0 && turn.rating <= limit)
        };
        println!(
            "Up to {limit:.1} a solution has {:.1} moves, and a knot takes {:.0} ms to find.",
            mean(turns().map(|turn| turn.moves as f64)),
            mean(turns().map(|turn| turn.wait.as_secs_f64() * 1e3)),
        );
    }
    Ok(())
}

/// A few real lines, again and again under new ids.
fn long_history() -> Fallible<()> {
    let mut table = Table::open(Memory::default().storage(), Start::Latest);
    table.execute(Command::Train(Track::Fresh))?;
    for _ in 0..100 {
        table.execute(Command::Skip)?;
    }
    let short = table.store_mut().export_history();
    let (header, lines) = short.split_once('\n').ok_or("no header")?;
    let mut long = format!("{header}\n");
    for (id, line) in (1..=LONG_HISTORY).zip(lines.lines().cycle()) {
        let rest = line.splitn(3, ' ').last().ok_or("no line")?;
        writeln!(long, "knot {id:016x} {rest}")?;
    }
    table.store_mut().merge_history(&long)?;
    let start = Instant::now();
    let history = table.store_mut().history();
    let read = start.elapsed();
    let knots = Training::of(&history).curve().len();
    let rest = start.elapsed() - read;
    println!("{knots} knots are read in {read:.0?}, and give the grade in {rest:.0?} more.");
    Ok(())
}

fn main() -> Fallible<()> {
    println!(
        "| strength | grade | knots to get there | first tries, % | returns, % | `ride`, % | alike in a row | median, ms | slowest, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (strength, is_weak) in [(2.0, false), (4.0, false), (6.0, false), (4.0, true)] {
        row(strength, is_weak)?;
    }
    flawless()?;
    long_history()
}
