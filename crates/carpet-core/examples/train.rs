//! Trains the coach's networks, and writes them over those in `src/coach/weights`.
//!
//! `cargo run --release -p carpet-core --features training --example train [hard|complex|waste]`

#![allow(clippy::print_stdout, reason = "it shows how the training goes")]

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use carpet_core::coach::training::{COURSES, Course};

/// The games between two reports of the share of wins.
const GAMES_A_REPORT: u32 = 50_000;

fn train(course: &Course) -> Vec<u8> {
    let mut results = BTreeMap::<_, (u32, u32)>::new();
    let mut played = 0;
    course.train(|rules, preview, won| {
        let (wins, games) = results.entry((rules, preview)).or_default();
        *wins += u32::from(won);
        *games += 1;
        played += 1;
        if played % GAMES_A_REPORT == 0 {
            print!("{played:>8} games");
            for ((rules, preview), (wins, games)) in std::mem::take(&mut results) {
                let percent = 100.0 * f64::from(wins) / f64::from(games);
                print!("   {rules}, {preview} shown: {percent:.1} %");
            }
            println!();
        }
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let names: Vec<String> = std::env::args().skip(1).collect();
    let is_known = |name: &&String| COURSES.iter().any(|course| course.name == *name);
    if let Some(name) = names.iter().find(|name| !is_known(name)) {
        return Err(format!("no network is called {name}").into());
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/coach/weights");
    for course in &COURSES {
        if names.is_empty() || names.iter().any(|name| name == course.name) {
            std::fs::write(
                folder.join(course.name).with_extension("bin"),
                train(course),
            )?;
        }
    }
    Ok(())
}
