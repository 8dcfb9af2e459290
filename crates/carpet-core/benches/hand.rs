//! How long a move holds the screen's thread, over the coach's games of Complex, with the moves in
//! hand shown and not. `cargo bench --bench hand [-- DEALS [STRIDE]]` also counts the moves in hand
//! to the end at every STRIDEth move.

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::hint::black_box;
use std::time::Instant;

use carpet_core::coach::{Preview, Sight, advise};
use carpet_core::hand::Hand;
use carpet_core::host::Memory;
use carpet_core::{
    Command, Deal, DealNumber, Move, Position, RuleSet, Setting, Start, Switch, Table,
};

/// A move that seems slower than this, in ms, is timed twice more, since the system may have held
/// it up. The least time counts.
const SUSPECT: f64 = 4.0;

/// The coach's moves until the game is decided or lost, each with the position after it.
fn game(deal: &Deal) -> Vec<(Move, Position)> {
    let next = |position: &Position| {
        let mut next = position.clone();
        let play = advise(&Sight::of(position, Preview::One))?.play;
        next.play(play).ok()?;
        (!position.is_decided()).then_some((play, next))
    };
    std::iter::successors(next(&deal.position()), |(_, position)| next(position)).collect()
}

fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Makes a move and takes the view, as a screen does.
fn time_move(table: &mut Table, play: Move) -> f64 {
    let once = |table: &mut Table| millis(|| (table.submit(Command::Move(play)), table.view()));
    let mut time = once(table);
    for _ in 0..2 {
        if time > SUSPECT && table.submit(Command::Undo).is_ok() {
            time = time.min(once(table));
        }
    }
    time
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, high, slowest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!(
        "| {name} | {} | {median:.2} | {high:.1} | {slowest:.1} |",
        times.len()
    );
}

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let (deals, stride) = (
        numbers.next().unwrap_or(2000),
        numbers.next().unwrap_or(160),
    );
    let deals = (1..=deals).filter_map(DealNumber::new);
    let deals = deals.map(|number| Deal::numbered(RuleSet::Complex, number));
    let games: Vec<_> = deals.map(|deal| (game(&deal), deal)).collect();

    println!("| what | positions | median, ms | 99th percentile, ms | slowest, ms |");
    println!("|---|--:|--:|--:|--:|");
    for (name, is_shown) in [("a move", false), ("a move, with the count shown", true)] {
        let mut times = Vec::new();
        for (moves, deal) in &games {
            let mut table = Table::open(Memory::default().storage(), Start::Deal(deal.clone()));
            let _ = table.submit(Command::Set(Setting::Switch(Switch::Hand, is_shown)));
            times.extend(moves.iter().map(|(play, _)| time_move(&mut table, *play)));
        }
        report(name, times);
    }

    let positions = games.iter().flat_map(|(moves, _)| moves);
    let mut inexact = 0;
    let times = positions
        .step_by(stride.max(1) as usize)
        .map(|(_, position)| {
            millis(|| {
                inexact += usize::from(Hand::of(position, 1).is_some_and(|hand| !hand.is_exact))
            })
        });
    report("the command `hand`", times.collect());
    println!("\n{inexact} of those counts are not exact.");
}
