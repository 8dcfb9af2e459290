//! A network in floats, which learns by gradient descent.

use super::random::Random;
use crate::coach::Chance;
use crate::coach::network::{Estimator, Inputs, LANES, UNIT, stored};

type Row = [f32; LANES];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

/// Laid out as a stored network is, except that its dense layer has a row for each lane that
/// enters it, not for each that leaves.
pub(super) struct Learner {
    rows: Vec<Aligned>,
}

/// The layers' values for one board.
struct Pass {
    parts: Row,
    hidden: Row,
    head: Row,
}

fn add(sum: &mut Row, row: &Row, times: f32) {
    for lane in 0..LANES {
        sum[lane] += row[lane] * times;
    }
}

fn dot(left: &Row, right: &Row) -> f32 {
    // Eight running sums, so that the compiler can use vectors without changing the order.
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}

/// `row` in the lanes where `gate` is positive, and zero in the others.
fn gated(mut row: Row, gate: &Row) -> Row {
    for lane in 0..LANES {
        row[lane] = if gate[lane] > 0.0 { row[lane] } else { 0.0 };
    }
    row
}

impl Pass {
    fn chance(&self) -> Chance {
        let doublings = dot(&self.hidden, &self.head);
        Chance::from_log_odds((doublings * Chance::DOUBLING as f32) as i32)
    }
}

impl Learner {
    pub(super) fn new(rows: usize, random: &mut Random) -> Learner {
        // The dense layer and the head's first row start larger than the rest.
        let size = |row| if row <= LANES { 0.25 } else { 0.04 };
        let row = |row| Aligned(std::array::from_fn(|_| random.around_zero(size(row))));
        Learner {
            rows: (0..rows).map(row).collect(),
        }
    }

    fn sum(&self, rows: &[u16]) -> Row {
        let mut sum = [0.0; LANES];
        for &row in rows {
            add(&mut sum, &self.rows[usize::from(row)].0, 1.0);
        }
        sum
    }

    fn pass(&self, inputs: &Inputs) -> Pass {
        let mut parts = [0.0; LANES];
        for part in inputs.parts() {
            let sum = self.sum(part);
            add(&mut parts, &gated(sum, &sum), 1.0);
        }
        let mut hidden = self.sum(inputs.whole());
        for (row, &value) in self.rows.iter().zip(&parts) {
            add(&mut hidden, &row.0, value);
        }
        Pass {
            parts,
            hidden: gated(hidden, &hidden),
            head: self.sum(inputs.head()),
        }
    }

    fn nudge(&mut self, rows: &[u16], step: &Row, times: f32) {
        for &row in rows {
            add(&mut self.rows[usize::from(row)].0, step, times);
        }
    }

    /// Moves the estimate for `inputs` towards `target`, down the slope of the cross entropy.
    pub(super) fn learn(&mut self, inputs: &Inputs, target: f32, rate: f32) {
        // The dense layer and the head meet large values at every sample, so they learn slower.
        const SLOWER: f32 = 0.25;
        let pass = self.pass(inputs);
        let error = rate * (target - pass.chance().fraction() as f32);
        let hidden_slope = gated(pass.head, &pass.hidden);
        let parts_slope: Row = std::array::from_fn(|lane| dot(&self.rows[lane].0, &hidden_slope));
        for part in inputs.parts() {
            let slope = gated(parts_slope, &self.sum(part));
            self.nudge(part, &slope, error);
        }
        for (row, &value) in self.rows.iter_mut().zip(&pass.parts) {
            add(&mut row.0, &hidden_slope, error * value * SLOWER);
        }
        self.nudge(inputs.whole(), &hidden_slope, error);
        self.nudge(inputs.head(), &pass.hidden, error * SLOWER);
    }

    /// The file of the stored network.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let weight = |row: usize, lane: usize| {
            let (row, lane) = if row < LANES {
                (lane, row)
            } else {
                (row, lane)
            };
            (self.rows[row].0[lane] * UNIT as f32).round() as i16
        };
        let row = |row| (0..LANES).map(move |lane| weight(row, lane));
        stored((0..self.rows.len()).flat_map(row))
    }
}

impl Estimator for Learner {
    fn estimate(&self, inputs: &Inputs) -> Chance {
        self.pass(inputs).chance()
    }
}
