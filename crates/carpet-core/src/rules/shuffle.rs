//! The shuffles that a deal number names. They must never change, so they use no library's
//! generator.

use super::{Card, CardSet, Foundations, Grid};

/// The SplitMix64 stream of a deal number.
pub(super) struct Shuffles {
    state: u64,
    sorted: [Card; 52],
}

impl Shuffles {
    pub(super) fn new(number: u32) -> Shuffles {
        Shuffles {
            state: u64::from(number),
            sorted: Card::pack(),
        }
    }

    /// The next number, by SplitMix64's published constants.
    fn draw(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut z = self.state;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    /// The stream's next shuffle of the sorted pack.
    pub(super) fn plain(&mut self) -> [Card; 52] {
        let mut pack = self.sorted;
        for place in (1..pack.len()).rev() {
            let other = (u128::from(self.draw()) * (place as u128 + 1)) >> 64;
            pack.swap(place, other as usize);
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
