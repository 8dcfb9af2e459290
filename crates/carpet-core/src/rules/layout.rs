//! Layout files: the cards of a real table, as people and spreadsheets save them.
//!
//! The rule is that the cards are read in order and all else is passed over, so long as they make
//! one whole pack. If they do not, a word that may be a mistyped card is named.

use super::words::{Word, words};
use super::{Card, CardSet};
use crate::text::{Excerpt, lines};

/// The characters of the longest card, such as `10H`.
const LONGEST_CARD: usize = 3;

/// Why a text is not a whole pack. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
pub enum LayoutError {
    /// no cards
    Empty,
    /// line {line}: {word} is not a card
    Unreadable {
        /// Where the word stands.
        line: usize,
        /// The word.
        word: Excerpt,
    },
    /// line {line}: {card} is already on line {first}
    Repeated {
        /// Where it stands again.
        line: usize,
        /// Where it stood first.
        first: usize,
        /// The card.
        card: Card,
    },
    /// line {line}: the cards end without {cards:?}
    Missing {
        /// The line of the last card.
        line: usize,
        /// The cards that never came.
        cards: Vec<Card>,
    },
}

struct Line<'a> {
    number: usize,
    words: Vec<Word<'a>>,
}

impl Line<'_> {
    fn cards(&self) -> impl Iterator<Item = Card> {
        self.words.iter().filter_map(|word| word.card)
    }

    /// Whether this is a row of cards, rather than a title or a label that may mention one.
    fn is_row(&self) -> bool {
        self.cards().count() * 2 > self.words.len()
    }

    /// The cards that this line deals. In `Deal as played` the second word is no ace of spades, so
    /// outside a row only the cards at the line's end count, and only if not `taken` elsewhere.
    fn dealt(&self, taken: CardSet) -> Vec<Card> {
        if self.is_row() {
            return self.cards().collect();
        }
        let after_words = self.words.iter().rev().map_while(|word| word.card);
        let mut cards: Vec<Card> = after_words.filter(|card| !taken.contains(*card)).collect();
        cards.reverse();
        cards
    }

    /// The first word that may be a mistyped card: one that stands after a card, or is as short.
    fn suspect(&self) -> Option<&str> {
        let is_label = |word: &Word<'_>| word.is_label && word.card.is_none();
        let is_short = |word: &Word<'_>| word.text.chars().count() <= LONGEST_CARD;
        let words = if self.is_row() {
            &self.words[..]
        } else {
            let after_label = self.words.rsplit(is_label).next()?;
            after_label.iter().all(is_short).then_some(after_label)?
        };
        let mut follows_card = false;
        for word in words {
            if word.card.is_some() {
                follows_card = true;
            } else if !word.is_label && (follows_card || has_shape_of_card(word.text)) {
                return Some(word.text);
            }
        }
        None
    }

    fn unreadable(&self, word: &str) -> LayoutError {
        LayoutError::Unreadable {
            line: self.number,
            word: Excerpt::of(word),
        }
    }
}

/// `9X` and `1OH` have a card's shape; `12` and `Row` do not.
fn has_shape_of_card(word: &str) -> bool {
    let length = word.chars().count();
    let digits = word.chars().filter(char::is_ascii_digit).count();
    digits < length && (length < LONGEST_CARD || (length == LONGEST_CARD && digits > 0))
}

/// Reads a whole pack. The `optional` cards may be left out, all of them or none.
pub(super) fn read(text: &str, optional: CardSet) -> Result<Vec<Card>, LayoutError> {
    let lines: Vec<Line<'_>> = (1..)
        .zip(lines(text).map(words))
        .filter(|(_, words)| !words.is_empty())
        .map(|(number, words)| Line { number, words })
        .collect();
    let rows = lines.iter().filter(|line| line.is_row());
    let in_rows: CardSet = rows.flat_map(Line::cards).collect();
    let left_out = if in_rows.meets(optional) {
        CardSet::EMPTY
    } else {
        optional
    };

    let dealt = dealt_once(&lines, in_rows | left_out)?;
    let cards: Vec<Card> = dealt.iter().map(|&(_, card)| card).collect();
    let missing = CardSet::PACK - left_out - cards.iter().copied().collect();
    if missing.is_empty() {
        return Ok(cards);
    }
    for line in &lines {
        if let Some(word) = line.suspect() {
            return Err(line.unreadable(word));
        }
    }
    if let Some(&(line, _)) = dealt.last() {
        let cards = missing.cards().collect();
        return Err(LayoutError::Missing { line, cards });
    }
    let first = lines.first().ok_or(LayoutError::Empty)?;
    let word = first.words.iter().find(|word| word.card.is_none());
    Err(word.map_or(LayoutError::Empty, |word| first.unreadable(word.text)))
}

/// The cards that the lines deal, each with the number of its line, unless one comes twice.
fn dealt_once(lines: &[Line<'_>], taken: CardSet) -> Result<Vec<(usize, Card)>, LayoutError> {
    let mut dealt: Vec<(usize, Card)> = Vec::new();
    for line in lines {
        for card in line.dealt(taken) {
            if let Some(&(first, _)) = dealt.iter().find(|(_, earlier)| *earlier == card) {
                let line = line.number;
                return Err(LayoutError::Repeated { line, first, card });
            }
            dealt.push((line.number, card));
        }
    }
    Ok(dealt)
}
