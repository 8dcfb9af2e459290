//! How a card is printed: the ink of its suit, and the places of its pips.

use carpet_core::Suit;

use super::dyes::{Rgb, blend};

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

/// Where the pips of a number card lie: columns from -1 to 1, and rows from -1 at the top to 1 at
/// the bottom.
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
}
