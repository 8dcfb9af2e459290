//! How often random play reaches a goal: worked out, not sampled, and in whole numbers, so that it
//! is the same on every machine.

use hashbrown::HashMap;

use crate::hand::{InView, Shift, Spread};
use crate::rules::square::Cells;

/// The chance of what always happens.
pub(super) const CERTAIN: u64 = 1 << 24;

/// A position with more ways to go than this, or with longer runs of shuttles, makes no knot.
const MOST_POSITIONS: usize = 3_000;
const MOST_SWEEPS: usize = 60;

/// The chance that a player empties `goal` cells, who moves at random and shuttles only when
/// nothing else is left. None if the position is too tangled to work that out.
pub(super) fn of_random_play(start: &InView, goal: usize) -> Option<u64> {
    let building = start.position().rules().building()?;
    let mut spreads = vec![Spread::of(start.position())];
    let mut places: HashMap<Spread, usize> = HashMap::from([(spreads[0], 0)]);
    let mut choices: Vec<Vec<usize>> = Vec::new();
    while let Some(&spread) = spreads.get(choices.len()) {
        if spreads.len() > MOST_POSITIONS {
            return None;
        }
        let mut shifts: Vec<Shift> = spread.shifts(Cells::MAX, building).collect();
        if !shifts.iter().all(|shift| shift.is_shuttle()) {
            shifts.retain(|shift| !shift.is_shuttle());
        }
        let place_after = |shift: Shift| {
            let after = spread.after(shift, start.next());
            *places.entry(after).or_insert_with(|| {
                spreads.push(after);
                spreads.len() - 1
            })
        };
        choices.push(shifts.into_iter().map(place_after).collect());
    }

    // Shuttles go round in circles, so the chances are raised until they settle.
    let at_first = |spread: &Spread| if spread.emptied >= goal { CERTAIN } else { 0 };
    let mut chances: Vec<u64> = spreads.iter().map(at_first).collect();
    for _ in 0..MOST_SWEEPS {
        let mut is_settled = true;
        for (place, choices) in choices.iter().enumerate().rev() {
            let sum: u64 = choices.iter().map(|choice| chances[*choice]).sum();
            let mean = sum / choices.len().max(1) as u64;
            if mean > chances[place] {
                chances[place] = mean;
                is_settled = false;
            }
        }
        if is_settled {
            return Some(chances[0]);
        }
    }
    None
}
