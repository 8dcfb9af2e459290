//! The learned estimate of the chance to win.
//!
//! A network is a table of rows, and an input is the number of a row. A board is described in
//! *parts*, such as a cell or a suit. The rows of each part are added up, and its negative lanes
//! dropped. The sum of all parts passes through one dense layer, where the rows that describe the
//! *whole* board join it. The *head* rows weigh the result into the logarithm of the odds.

use std::sync::LazyLock;

use super::Chance;

/// The numbers in a row.
pub(super) const LANES: usize = 32;
/// A stored weight counts in steps of one over this.
pub(super) const UNIT: i32 = 512;
/// The first rows of every network are its dense layer, one for each of that layer's lanes.
pub(super) const DENSE: Feature = Feature {
    first: 0,
    values: LANES,
};

/// A fact about a board, with a row for each value that it can take.
#[derive(Clone, Copy)]
pub(super) struct Feature {
    first: usize,
    values: usize,
}

impl Feature {
    /// The feature whose rows follow this one's.
    pub(super) const fn then(self, values: usize) -> Feature {
        Feature {
            first: self.end(),
            values,
        }
    }

    pub(super) const fn end(self) -> usize {
        self.first + self.values
    }

    /// The row for `value`. All values too large share the last.
    #[inline]
    fn row(self, value: usize) -> u16 {
        (self.first + value.min(self.values - 1)) as u16
    }
}

/// More rows and lists than any description has.
const MOST_ROWS: usize = 512;
const MOST_LISTS: usize = 40;

/// The description of one board.
#[derive(Clone)]
pub(super) struct Inputs {
    rows: [u16; MOST_ROWS],
    len: usize,
    /// Where each list ends in `rows`: the head, then the whole, then each part.
    ends: [u16; MOST_LISTS],
    lists: usize,
}

impl Inputs {
    pub(super) fn new() -> Inputs {
        Inputs {
            rows: [0; MOST_ROWS],
            len: 0,
            ends: [0; MOST_LISTS],
            lists: 0,
        }
    }

    #[inline]
    pub(super) fn add(&mut self, feature: Feature, value: usize) {
        self.add_if(true, feature, value);
    }

    /// Quicker than an `if`, which the processor would often guess wrong.
    #[inline]
    pub(super) fn add_if(&mut self, holds: bool, feature: Feature, value: usize) {
        self.rows[self.len] = feature.row(value);
        self.len += usize::from(holds);
    }

    /// Ends a list. The first is the head, the second the whole, and the rest are parts.
    #[inline]
    pub(super) fn end_list(&mut self) {
        self.ends[self.lists] = self.len as u16;
        self.lists += 1;
    }

    pub(super) fn head(&self) -> &[u16] {
        &self.rows[..self.ends[0].into()]
    }

    pub(super) fn whole(&self) -> &[u16] {
        &self.rows[self.ends[0].into()..self.ends[1].into()]
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &[u16]> {
        let bounds = self.ends[1..self.lists].windows(2);
        bounds.map(|ends| &self.rows[ends[0].into()..ends[1].into()])
    }
}

/// Anything that can put a chance on a description: a stored network, or one in training.
pub(super) trait Estimator {
    fn estimate(&self, inputs: &Inputs) -> Chance;
}

/// A trained network: rows of 16-bit weights.
pub(super) struct Network(Vec<[i16; LANES]>);

/// The network in a file of `weights/`.
macro_rules! trained {
    ($file:literal) => {
        LazyLock::new(|| {
            #[cfg(target_family = "wasm")]
            let file = &crate::host::parts::fetch($file);
            #[cfg(not(target_family = "wasm"))]
            let file = include_bytes!(concat!("weights/", $file));
            Network::new(file)
        })
    };
}

pub(super) static HARD: LazyLock<Network> = trained!("hard.bin");
pub(super) static COMPLEX: LazyLock<Network> = trained!("complex.bin");
pub(super) static WASTE: LazyLock<Network> = trained!("waste.bin");

/// What is added to a weight in a file, so that nearly every high byte is zero.
const BIAS: i16 = 128;

/// The file of a network: the low bytes of all its weights, and then the high ones. In that order
/// gzip takes a quarter less, which counts in the site's download.
#[cfg(any(test, feature = "training"))]
pub(super) fn stored(weights: impl Iterator<Item = i16>) -> Vec<u8> {
    let bytes = weights.map(|weight| weight.wrapping_add(BIAS).to_le_bytes());
    let (low, high): (Vec<u8>, Vec<u8>) = bytes.map(<(u8, u8)>::from).unzip();
    [low, high].concat()
}

impl Network {
    pub(super) fn new(file: &[u8]) -> Network {
        let (low, high) = file.as_chunks::<LANES>().0.split_at(file.len() / LANES / 2);
        let row = |(low, high): (&[u8; LANES], &[u8; LANES])| {
            std::array::from_fn(|lane| {
                i16::from_le_bytes([low[lane], high[lane]]).wrapping_sub(BIAS)
            })
        };
        Network(low.iter().zip(high).map(row).collect())
    }

    #[cfg(test)]
    pub(super) fn rows(&self) -> usize {
        self.0.len()
    }

    fn sum(&self, rows: &[u16]) -> [i16; LANES] {
        let mut sum = [0_i16; LANES];
        for &row in rows {
            let row = &self.0[usize::from(row)];
            for lane in 0..LANES {
                sum[lane] = sum[lane].saturating_add(row[lane]);
            }
        }
        sum
    }
}

impl Estimator for Network {
    fn estimate(&self, inputs: &Inputs) -> Chance {
        let mut parts = [0_i16; LANES];
        for part in inputs.parts() {
            let part = self.sum(part);
            for lane in 0..LANES {
                parts[lane] = parts[lane].saturating_add(part[lane].max(0));
            }
        }
        let whole = self.sum(inputs.whole());
        let head = self.sum(inputs.head());
        let mut log_odds = 0_i64;
        for lane in 0..LANES {
            let hidden = dot(&self.0[lane], &parts) / UNIT + i32::from(whole[lane]);
            log_odds += i64::from(hidden.max(0)) * i64::from(head[lane]);
        }
        let scale = i64::from(UNIT * UNIT / Chance::DOUBLING);
        Chance::from_log_odds((log_odds / scale) as i32)
    }
}

/// Trained weights are far too small to wrap; saying `wrapping` lets a debug build use vectors too.
fn dot(left: &[i16; LANES], right: &[i16; LANES]) -> i32 {
    let products = left.iter().zip(right);
    products.fold(0, |sum: i32, (&left, &right)| {
        sum.wrapping_add(i32::from(left) * i32::from(right))
    })
}
