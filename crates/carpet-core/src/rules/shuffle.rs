//! The shuffles that a deal number names. They must never change, so they use no library's
//! generator.

use super::rule_set::Dealing;
use super::{Card, Foundations, RuleSet};

/// The SplitMix64 generator, by its published constants.
pub(crate) struct SplitMix(pub(crate) u64);

impl SplitMix {
    /// The next number, scaled to lie below `count`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((u128::from(z ^ (z >> 31)) * count as u128) >> 64) as usize
    }
}

/// The shuffle that a deal number names: the first of its stream, or where deals are sifted the
/// first that comes out.
pub(super) fn shuffled(rules: RuleSet, number: u32) -> [Card; 52] {
    let (mut numbers, sorted) = (SplitMix(number.into()), Card::pack());
    loop {
        let mut pack = sorted;
        for place in (1..pack.len()).rev() {
            pack.swap(place, numbers.below(place + 1));
        }
        if rules.dealing() != Dealing::Sifted {
            return pack;
        }
        let (grid, stock) = pack.split_at(rules.grid().cells().len());
        if Foundations::default().comes_out(grid.iter().copied().collect(), stock.iter().copied()) {
            return pack;
        }
    }
}
