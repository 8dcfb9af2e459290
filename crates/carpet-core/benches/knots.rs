//! The knots of ten years of dates: what they are like, and how long each takes to find.
//! `cargo bench --bench knots`

#![allow(clippy::print_stdout, reason = "a benchmark's table is its result")]

use std::time::Instant;

use carpet_core::hand::Idea;
use carpet_core::knot::{Grade, Knot};
use carpet_core::{Day, RuleSet};

const YEARS: std::ops::Range<i32> = 2026..2036;

fn has_piles(knot: &Knot) -> bool {
    let position = knot.puzzle().position();
    knot.id()
        .rules()
        .grid()
        .cells()
        .any(|cell| position.pile(cell).len() > 1)
}

fn row(name: &str, found: &[&(Knot, f64)]) {
    let mean = |of: fn(&Knot) -> usize| {
        found.iter().map(|(knot, _)| of(knot)).sum::<usize>() as f64 / found.len() as f64
    };
    let mut times: Vec<f64> = found.iter().map(|(_, time)| *time).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "| {name} | {:.0} | {:.0} | {:.1} | {:.1} | {:.0} | {:.0} |",
        100.0 * mean(|knot| (knot.id().rules() == RuleSet::Hard).into()),
        100.0 * mean(|knot| has_piles(knot).into()),
        mean(|knot| knot.puzzle().goal()),
        mean(|knot| knot.solution().len()),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// For each idea, the share of knots that need it, and the share whose most telling idea it is.
fn ideas_row(name: &str, found: &[&(Knot, f64)]) {
    let ideas: Vec<_> = found.iter().map(|(knot, _)| knot.ideas()).collect();
    let percent = |count: usize| 100.0 * count as f64 / ideas.len() as f64;
    print!("| {name} |");
    for idea in Idea::ALL {
        let needs = ideas
            .iter()
            .flat_map(|ideas| ideas.iter())
            .filter(|other| *other == idea)
            .count();
        let tells = ideas.iter().filter(|ideas| ideas.main() == Some(idea));
        print!(" {:.0} ({:.0}) |", percent(needs), percent(tells.count()));
    }
    println!();
}

fn rows(found: &[(Knot, f64)], row: fn(&str, &[&(Knot, f64)])) {
    for grade in Grade::ALL {
        let of_grade = found.iter().filter(|(knot, _)| knot.grade() == Some(grade));
        row(&grade.to_string(), &of_grade.collect::<Vec<_>>());
    }
    row("all", &found.iter().collect::<Vec<_>>());
}

fn main() {
    let find = |day: Day| {
        let start = Instant::now();
        (Knot::of_day(day), start.elapsed().as_secs_f64() * 1e3)
    };
    let days = std::iter::successors(Day::new(YEARS.start, 1, 1), |day| day.next());
    let found: Vec<(Knot, f64)> = days
        .take_while(|day| YEARS.contains(&day.year()))
        .map(find)
        .collect();
    println!(
        "| grade | in `hard`, % | with piles, % | mean goal | mean moves | median, ms | slowest, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    rows(&found, row);
    let ids = Idea::ALL.map(|idea| format!("`{idea}`"));
    println!("\n| grade | {} |", ids.join(" | "));
    println!("|---|{}", "--:|".repeat(ids.len()));
    rows(&found, ideas_row);
}
