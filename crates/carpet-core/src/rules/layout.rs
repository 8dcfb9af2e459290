//! Layout files: the cards of a real table, as people and spreadsheets save them.

use super::{Card, CardSet};
use crate::input::{Excerpt, lines};

/// Why a text is not a whole pack. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The text holds no card at all.
    #[error("no cards")]
    Empty,
    /// A word is not a card.
    #[error("line {line}: {word} is not a card")]
    #[non_exhaustive]
    Unreadable {
        /// Where the word stands.
        line: usize,
        /// The word.
        word: Excerpt,
    },
    /// A card stands twice.
    #[error("line {line}: {card} is already on line {first}")]
    #[non_exhaustive]
    Repeated {
        /// Where it stands again.
        line: usize,
        /// Where it stood first.
        first: usize,
        /// The card.
        card: Card,
    },
    /// The cards end before the pack does.
    #[error("line {line}: the cards end without {cards:?}")]
    #[non_exhaustive]
    Missing {
        /// The line of the last card.
        line: usize,
        /// The cards that never came.
        cards: Vec<Card>,
    },
}

/// The words of one line, without its comment, separators and quotes.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let before_comment = line.split('#').next().unwrap_or(line);
    let separates =
        |c: char| c.is_whitespace() || ",;|\"'«»“”„‘’\u{feff}\u{200b}\u{1a}".contains(c);
    before_comment
        .split(separates)
        .filter(|word| !word.is_empty())
}

/// Reads a whole pack. The `optional` cards may be left out, all of them or none.
pub(super) fn read(text: &str, optional: CardSet) -> Result<Vec<Card>, LayoutError> {
    let numbered: Vec<(usize, &str)> = (1..)
        .zip(lines(text))
        .filter(|(_, line)| words(line).next().is_some())
        .collect();
    let titles = numbered
        .iter()
        .take_while(|(_, line)| is_title(line))
        .count();
    match pack(&numbered[titles..], optional) {
        // What looked like a title may be the mistyped first card: that explains a gap better than "missing" does.
        Err(LayoutError::Missing { .. })
            if titles > 0 && looks_mistyped(numbered[titles - 1].1) =>
        {
            pack(&numbered[titles - 1..], optional)
        }
        Err(LayoutError::Empty) => pack(&numbered, optional),
        result => result,
    }
}

fn is_title(line: &str) -> bool {
    let cards = words(line)
        .filter(|word| word.parse::<Card>().is_ok())
        .count();
    cards * 2 <= words(line).count()
}

fn looks_mistyped(line: &str) -> bool {
    words(line).all(|word| word.chars().count() <= 3)
}

fn pack(numbered: &[(usize, &str)], optional: CardSet) -> Result<Vec<Card>, LayoutError> {
    let mut cards: Vec<(usize, Card)> = Vec::new();
    for &(line, text) in numbered {
        for word in words(text) {
            let card: Card = word.parse().map_err(|_| LayoutError::Unreadable {
                line,
                word: Excerpt::of(word),
            })?;
            if let Some(&(first, _)) = cards.iter().find(|(_, earlier)| *earlier == card) {
                return Err(LayoutError::Repeated { line, first, card });
            }
            cards.push((line, card));
        }
    }
    let &(line, _) = cards.last().ok_or(LayoutError::Empty)?;
    let present: CardSet = cards.iter().map(|&(_, card)| card).collect();
    let excused = if present.meets(optional) {
        CardSet::EMPTY
    } else {
        optional
    };
    let missing = CardSet::PACK - present - excused;
    if !missing.is_empty() {
        return Err(LayoutError::Missing {
            line,
            cards: missing.cards().collect(),
        });
    }
    Ok(cards.into_iter().map(|(_, card)| card).collect())
}
