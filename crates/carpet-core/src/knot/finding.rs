//! Finds the knot of a date or a seed, by drawing ids until one has the grade.

use super::id::{DEALS, DEPTHS, RULES};
use super::{Grade, Knot, KnotId};
use crate::day::{DAY, Day};
use crate::rules::SplitMix;
use crate::search::pause;

/// The ids that are tried in a slice.
const SLICE: usize = 25;
/// After so many slices, a knot of the other rule set will do: the highest grades are rare in Hard.
const PATIENCE: usize = 100;

/// Whether a day is late enough to have a knot.
pub fn has_knot(day: Day) -> bool {
    const FIRST_YEAR: i32 = 2026;
    day.year() >= FIRST_YEAR
}

/// The knot of a date. The rule sets take turns from day to day.
pub(crate) async fn of_day(day: Day) -> Knot {
    let seed = day.since_1970().as_secs() / DAY.as_secs();
    of_grade(Grade::of_day(day), seed).await
}

/// The knot of this grade that a seed leads to.
pub(crate) async fn of_grade(grade: Grade, seed: u64) -> Knot {
    let mut numbers = SplitMix(seed);
    let wanted = (seed % RULES.len() as u64) as usize;
    let mut slices = 0;
    loop {
        for _ in 0..SLICE {
            let rules = if slices < PATIENCE {
                wanted
            } else {
                numbers.below(RULES.len())
            };
            let id = KnotId::new(rules, numbers.below(DEALS), numbers.below(DEPTHS));
            if let Some(knot) = Knot::graded(id, &[grade]) {
                return knot;
            }
        }
        slices += 1;
        pause().await;
    }
}
