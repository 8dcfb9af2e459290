//! The carpet of a deal: its dyes, and the choices from which each front end grows its pattern.

use carpet_core::{Deal, Suit};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The wools of one carpet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dyes {
    /// The ground behind the cards.
    pub field: Rgb,
    /// The ground of the border.
    pub border: Rgb,
    /// Outlines.
    pub dark: Rgb,
    pub gold: Rgb,
    pub ivory: Rgb,
    /// A third colour, for the hearts of the ornaments.
    pub accent: Rgb,
}

const fn dyes(field: Rgb, border: Rgb, dark: Rgb, accent: Rgb) -> Dyes {
    Dyes {
        field,
        border,
        dark,
        gold: [216, 166, 84],
        ivory: [236, 222, 190],
        accent,
    }
}

/// Madder, indigo, fir, plum, teal and rust.
const DYES: [Dyes; 6] = [
    dyes([134, 32, 38], [30, 44, 82], [34, 18, 26], [58, 118, 120]),
    dyes([32, 52, 98], [140, 38, 40], [16, 20, 40], [86, 136, 150]),
    dyes([28, 82, 62], [126, 36, 42], [14, 30, 28], [196, 96, 56]),
    dyes([88, 36, 78], [26, 72, 78], [28, 16, 32], [190, 84, 76]),
    dyes([20, 80, 92], [150, 62, 36], [12, 28, 36], [150, 44, 56]),
    dyes([146, 62, 34], [34, 62, 58], [36, 22, 18], [52, 78, 124]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weave(u64);

impl Weave {
    /// A layout has no number, so its cards stand in for one.
    pub fn of(deal: &Deal) -> Weave {
        let of_cards = || {
            deal.to_string()
                .bytes()
                .fold(0, |sum: u64, byte| sum.wrapping_mul(31) ^ u64::from(byte))
        };
        Weave(
            deal.number()
                .map_or_else(of_cards, |number| number.get().into()),
        )
    }

    /// This carpet's answer, below `choices`, to the question of that number.
    pub fn choose(self, question: u32, choices: usize) -> usize {
        let stir = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        (stir(stir(stir(self.0 ^ 0x5EED) ^ u64::from(question))) >> 33) as usize % choices
    }

    pub fn dyes(self) -> Dyes {
        DYES[self.choose(0, DYES.len())]
    }
}

/// `from`, moved towards `to` by a share from 0 to 1.
pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|part| {
        (f32::from(from[part]) * (1.0 - share) + f32::from(to[part]) * share).round() as u8
    })
}

/// The colour in which a suit is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Black,
    Red,
    Blue,
    Green,
}

impl Ink {
    pub fn of(suit: Suit, four_colours: bool) -> Ink {
        let inks = if four_colours {
            [Ink::Green, Ink::Blue, Ink::Red, Ink::Black]
        } else {
            [Ink::Black, Ink::Red, Ink::Red, Ink::Black]
        };
        inks[suit.index()]
    }

    /// The ink on the white of a card.
    pub fn rgb(self, high_contrast: bool) -> Rgb {
        let usual = match self {
            Ink::Black => [30, 32, 44],
            Ink::Red => [196, 30, 44],
            Ink::Blue => [24, 88, 190],
            Ink::Green => [18, 118, 62],
        };
        match self {
            Ink::Black if high_contrast => [0, 0, 0],
            _ if high_contrast => blend(usual, [0, 0, 0], 0.12),
            _ => usual,
        }
    }
}

/// Where the pips of a number card lie: columns from -1 to 1, and rows from -1 at the top to 1 at the bottom.
pub fn pips(count: u8) -> Vec<(f32, f32)> {
    const THIRD: f32 = 1.0 / 3.0;
    let (sides, middle): (&[f32], &[f32]) = match count {
        2 => (&[], &[-1.0, 1.0]),
        3 => (&[], &[-1.0, 0.0, 1.0]),
        4 => (&[-1.0, 1.0], &[]),
        5 => (&[-1.0, 1.0], &[0.0]),
        6 => (&[-1.0, 0.0, 1.0], &[]),
        7 => (&[-1.0, 0.0, 1.0], &[-0.5]),
        8 => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        9 => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0]),
        10 => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD]),
        _ => (&[], &[0.0]),
    };
    sides
        .iter()
        .flat_map(|row| [(-1.0, *row), (1.0, *row)])
        .chain(middle.iter().map(|row| (0.0, *row)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_has_that_many_pips() {
        assert!((1..=10).all(|count| pips(count).len() == usize::from(count)));
    }

    #[test]
    fn near_deals_get_all_the_dyes() {
        let used: Vec<Dyes> = (1..40).map(|number| Weave(number).dyes()).collect();
        assert!(DYES.iter().all(|dyes| used.contains(dyes)));
    }
}
