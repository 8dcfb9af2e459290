//! Text from outside: its limits, its encodings, and how it is quoted back.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1251};

use crate::rules::LayoutError;

/// The most bytes in a layout file, a script, a saved game, the settings, or one command: 1 MiB.
pub const MAX_INPUT: usize = 1 << 20;

/// A piece of a file or an argument that is safe to show: short, and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    /// Quotes the start of `text`.
    pub fn of(text: &str) -> Excerpt {
        Excerpt::cut(text, 40)
    }

    /// Quotes a path, whole unless it is absurdly long.
    pub fn of_path(path: &Path) -> Excerpt {
        Excerpt::cut(&path.to_string_lossy(), 240)
    }

    fn cut(text: &str, most: usize) -> Excerpt {
        // Besides the control characters proper, those that break a line or turn the direction of the text.
        let is_control = |c: char| {
            c.is_control()
                || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let mut chars = text.chars().map(|c| if is_control(c) { '?' } else { c });
        let mut shown: String = chars.by_ref().take(most).collect();
        if chars.next().is_some() {
            shown.push('…');
        }
        Excerpt(shown)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Why a text is not the card, deal or command that it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Not a card.
    #[error("not a card: {0}")]
    Card(Excerpt),
    /// Not the name of a rule set.
    #[error("not a rule set: {0}")]
    RuleSet(Excerpt),
    /// Not a deal's id.
    #[error("not a deal id: {0}")]
    Deal(Excerpt),
    /// Not a number from 1 to 4,294,967,295.
    #[error("not a deal number: {0}")]
    DealNumber(Excerpt),
    /// Not a whole pack.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// Not a command.
    #[error("not a command: {0}")]
    Command(Excerpt),
    /// Not a setting with one of its values.
    #[error("not a setting and its value: {0}")]
    Setting(Excerpt),
    /// Not a date.
    #[error("not a date: {0}")]
    Day(Excerpt),
    /// Longer than [`MAX_INPUT`].
    #[error("longer than {MAX_INPUT} bytes")]
    TooLong,
}

/// Reads a text file in any encoding that [`decode`] knows.
///
/// # Errors
/// Those of the file system, and [`io::ErrorKind::FileTooLarge`] as soon as there is more than [`MAX_INPUT`].
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(decode(&read_at_most(path, MAX_INPUT)?).into_owned())
}

pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        Err(io::ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}

/// Decodes text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1251.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match utf_16(bytes) {
        Some(encoding) => encoding.decode(bytes).0,
        None => match std::str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
            // A UTF-8 byte-order mark still wins here, and the bad bytes alone are replaced.
            Err(_) => WINDOWS_1251.decode(bytes).0,
        },
    }
}

/// UTF-16 shows in its byte-order mark, or in the high bytes of Latin (0) and Cyrillic (4) letters.
pub(crate) fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return Some(marked).filter(|marked| [UTF_16LE, UTF_16BE].contains(marked));
    }
    let pairs = bytes.chunks_exact(2).take(256);
    let has_high_bytes_at = |side: usize| {
        let high = pairs
            .clone()
            .filter(|pair| matches!(pair[side], 0 | 4) && pair[1 - side] != 0)
            .count();
        high >= 2 && high * 2 > pairs.len()
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find(|(_, side)| has_high_bytes_at(*side))
        .map(|(encoding, _)| encoding)
}

/// The lines of a text, whichever line ends it has.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) =
            text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
        let has_line = !text.is_empty();
        // A file that was converted for Windows twice has the first of these.
        text = ["\r\r\n", "\r\n", "\r", "\n"]
            .iter()
            .find_map(|end| rest.strip_prefix(end))
            .unwrap_or(rest);
        has_line.then_some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "Расклад\r\nТП 10Ч";
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let marked = format!("\u{feff}{text}");
        let saved = [
            marked.clone().into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(text, u16::to_le_bytes),
            wide(text, u16::to_be_bytes),
            WINDOWS_1251.encode(text).0.into_owned(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn any_line_end_ends_one_line() {
        assert_eq!(
            lines("a\r\nb\rc\n\nd\r\r\ne\n").collect::<Vec<_>>(),
            ["a", "b", "c", "", "d", "e"]
        );
    }

    #[test]
    fn an_excerpt_is_short_and_has_no_control_characters() {
        assert_eq!(
            Excerpt::of("a\x1b[2J\u{9b}\u{202e}\n").to_string(),
            "a?[2J???"
        );
        assert_eq!(
            Excerpt::of(&"я".repeat(100)).to_string(),
            "я".repeat(40) + "…"
        );
    }
}
