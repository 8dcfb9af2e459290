//! A playing card and its notation.

use std::fmt;
use std::str::FromStr;

use super::ParseError;
use crate::text::Excerpt;

/// The marks that ask for a suit's sign to be shown as text, or as an emoji.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

const SUITS: u8 = Suit::ALL.len() as u8;

/// A suit, in the order of the foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum Suit {
    /// ♣
    #[strum(to_string = "C")]
    Clubs,
    /// ♦
    #[strum(to_string = "D")]
    Diamonds,
    /// ♥
    #[strum(to_string = "H")]
    Hearts,
    /// ♠
    #[strum(to_string = "S")]
    Spades,
}

impl Suit {
    /// The four suits: ♣ ♦ ♥ ♠.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// The suit's place in [`Suit::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The suit's sign, such as `♠`.
    pub const fn sign(self) -> char {
        ['♣', '♦', '♥', '♠'][self.index()]
    }

    fn from_upper_case(letter: char) -> Option<Suit> {
        match letter {
            'C' | '♣' | '♧' | 'Т' => Some(Suit::Clubs),
            'D' | '♦' | '♢' | 'Б' => Some(Suit::Diamonds),
            'H' | '♥' | '♡' | '❤' | 'Ч' => Some(Suit::Hearts),
            'S' | '♠' | '♤' | 'П' => Some(Suit::Spades),
            _ => None,
        }
    }
}

/// A rank, from the ace (1) to the king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    const NAMES: [&str; 13] = [
        "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
    ];
    /// The lowest rank.
    pub const ACE: Rank = Rank(1);
    /// The highest rank.
    pub const KING: Rank = Rank(13);

    /// The rank with this number, if it is from 1 to 13.
    pub const fn new(number: u8) -> Option<Rank> {
        if matches!(number, 1..=13) {
            Some(Rank(number))
        } else {
            None
        }
    }

    /// From 1 for the ace to 13 for the king.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The next rank up; a king has none.
    pub const fn above(self) -> Option<Rank> {
        Rank::new(self.0 + 1)
    }

    fn from_upper_case(name: &str) -> Option<Rank> {
        // Latin T is the ten; Cyrillic Т is «туз», the ace. Cyrillic А is typed for Latin A.
        let latin = match name {
            "T" => "10",
            "Т" | "А" => "A",
            "В" => "J",
            "Д" => "Q",
            "К" => "K",
            other => other,
        };
        let place = Rank::NAMES.iter().position(|known| *known == latin)?;
        Some(Rank(place as u8 + 1))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Rank::NAMES[usize::from(self.0 - 1)])
    }
}

/// One of the 52 cards. Cards are ordered by rank, then by suit.
///
/// It prints as `AS` or `10H`, and also parses from lower case, suit signs and Russian letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(
    /// Its bit in a `CardSet`: four bits to a rank, the aces lowest.
    pub(super) u8,
);

impl Card {
    const LONGEST_SPELLING: &str = "10♠\u{fe0f}";

    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card((rank.0 - 1) * SUITS + suit as u8)
    }

    /// The sorted pack: clubs, diamonds, hearts, spades, each from ace to king.
    pub fn pack() -> [Card; 52] {
        std::array::from_fn(|place| Card::new(Rank((place % 13) as u8 + 1), Suit::ALL[place / 13]))
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank(self.0 / SUITS + 1)
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 % SUITS) as usize]
    }

    /// Reads a rank and then a suit. A suit's sign may also come first, but not its letter: `ТТ`
    /// and `D2` would be in doubt.
    pub(super) fn read(text: &str) -> Option<Card> {
        if text.len() > Card::LONGEST_SPELLING.len() {
            return None;
        }
        let mut name = text.replace(VARIATION_SELECTORS, "").to_uppercase();
        let suit = if name.starts_with(char::is_alphanumeric) {
            name.pop()?
        } else {
            let sign = name.chars().next()?;
            name.remove(0);
            sign
        };
        Some(Card::new(
            Rank::from_upper_case(&name)?,
            Suit::from_upper_case(suit)?,
        ))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        Card::read(text.trim()).ok_or_else(|| ParseError::Card(Excerpt::of(text.trim())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_the_right_card() {
        let spellings = [
            ("as", "AS"),
            ("Th", "10H"),
            ("10♥", "10H"),
            ("q♤", "QS"),
            ("K♦\u{fe0f}", "KD"),
            ("тт", "AC"),
            ("ТП", "AS"),
            ("TП", "10S"),
            ("вб", "JD"),
            ("Дч", "QH"),
            ("КS", "KS"),
            ("АS", "AS"),
            ("Q❤\u{fe0f}", "QH"),
            ("♠9", "9S"),
            ("♥\u{fe0f}10", "10H"),
        ];
        for (text, card) in spellings {
            assert_eq!(text.parse::<Card>().unwrap().to_string(), card, "{text}");
        }
    }

    #[test]
    fn look_alikes_and_scraps_are_no_cards() {
        for text in [
            "", "A", "1S", "11H", "07H", "AT", "S9", "♠♠", "KС", "♠", "ASS", "A S",
        ] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
