//! Cuts a line of a layout into words, and finds the cards among them.

use super::Card;

/// What stands between words, besides white space.
const SEPARATORS: &str = ",;|/\\\"'«»“”„‘’`()[]{}<>-–—_*+=│•\u{200b}";

/// What ends a word and tells something of it: `Stock:` is a label, and `2.` no rank.
const STOPS: [char; 2] = [':', '.'];

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) card: Option<Card>,
    /// Whether a colon follows.
    pub(super) is_label: bool,
}

/// The words of one line, without its comment. A rank and a suit that stand apart make one.
pub(super) fn words(line: &str) -> Vec<Word<'_>> {
    let before_comment = line.split('#').next().unwrap_or(line);
    let mut pieces = before_comment
        .split(|c: char| c.is_whitespace() || SEPARATORS.contains(c))
        .flat_map(|piece| piece.split_inclusive(STOPS))
        .peekable();
    let mut words: Vec<Word<'_>> = Vec::new();
    while let Some(piece) = pieces.next() {
        let text = piece.trim_end_matches(STOPS);
        let mut card = Card::read(text);
        if card.is_none()
            && let Some(next) = pieces.peek()
            && let Some(joined) = Card::read(&[piece, next.trim_end_matches(STOPS)].concat())
        {
            card = Some(joined);
            pieces.next();
        }
        if card.is_some() || text.contains(char::is_alphanumeric) {
            words.push(Word {
                text,
                card,
                is_label: false,
            });
        }
        if piece.ends_with(':')
            && let Some(last) = words.last_mut()
        {
            last.is_label = true;
        }
    }
    words
}
