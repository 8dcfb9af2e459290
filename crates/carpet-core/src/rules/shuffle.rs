//! The shuffles that a deal number names. They must never change, so they use no library's
//! generator.

use super::{Card, CardSet, Foundations, Grid};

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

/// The stream of shuffles of a deal number.
pub(super) struct Shuffles {
    numbers: SplitMix,
    sorted: [Card; 52],
}

impl Shuffles {
    pub(super) fn new(number: u32) -> Shuffles {
        Shuffles {
            numbers: SplitMix(u64::from(number)),
            sorted: Card::pack(),
        }
    }

    /// The stream's next shuffle of the sorted pack.
    pub(super) fn plain(&mut self) -> [Card; 52] {
        let mut pack = self.sorted;
        for place in (1..pack.len()).rev() {
            pack.swap(place, self.numbers.below(place + 1));
        }
        pack
    }

    /// The next shuffle that comes out on `grid` when cards only go home.
    pub(super) fn sifted(&mut self, grid: Grid) -> [Card; 52] {
        loop {
            let pack = self.plain();
            if comes_out(&pack, grid.cells().len()) {
                return pack;
            }
        }
    }
}

/// Each card that goes home turns one more, so the cards in reach are always the first `cells +
/// home` of the pack.
fn comes_out(pack: &[Card; 52], cells: usize) -> bool {
    let mut home = Foundations::default();
    let mut in_reach = CardSet::EMPTY;
    let mut turned = 0;
    while turned < home.total() + cells {
        let Some(cards) = pack.get(turned..home.total() + cells) else {
            return true;
        };
        turned += cards.len();
        in_reach |= cards.iter().copied().collect();
        home = home.after_taking(in_reach);
    }
    turned == pack.len()
}
