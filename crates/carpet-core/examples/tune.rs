//! Tunes the weights of the solver's searches with building, and prints them for
//! `src/solver/building/weights.rs`. The same arguments give the same weights.
//!
//! `cargo run -p carpet-core --features tuning --example tune -- RULES ORIGIN DEALS STEPS SEED`
//!
//! ORIGIN is `zero` or `current`. For example, `hard zero 200 400 1` takes about two minutes.

#![allow(clippy::print_stdout, reason = "the weights are its result")]

use std::error::Error;

use carpet_core::solver::tuning::{Climb, Origin};

const USAGE: &str = "expected: complex|hard zero|current DEALS STEPS SEED";
const REPORTS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, origin, deals, steps, seed] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let origin = match origin.as_str() {
        "zero" => Origin::Zero,
        "current" => Origin::Current,
        _ => return Err(USAGE.into()),
    };
    let steps: usize = steps.parse()?;
    let mut climb =
        Climb::new(rules.parse()?, origin, deals.parse()?, seed.parse()?).ok_or(USAGE)?;

    println!("The geometric mean of the positions searched:\n\n step  training  held out");
    for step in 0..=steps {
        if step > 0 {
            climb.step();
        }
        if step % steps.div_ceil(REPORTS).max(1) == 0 || step == steps {
            let (training, held_out) = (climb.training_positions(), climb.held_out_positions());
            println!("{step:5} {training:9.1} {held_out:9.1}");
        }
    }
    println!("\n{climb}");
    Ok(())
}
