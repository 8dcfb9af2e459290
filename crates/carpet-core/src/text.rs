//! Text from outside: its limit, its encodings, its lines, and how it is quoted back.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
#[cfg(feature = "native")]
use std::{
    fs::File,
    io::{self, Read},
};

use yore::code_pages::CP1251;

/// The most bytes in a layout file, a script, a saved game, the settings, or one command: 1 MiB.
pub const MAX_INPUT: usize = 1 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';
const MARK_IN_UTF_8: &[u8] = "\u{feff}".as_bytes();

/// Makes a unit of UTF-16 of its two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

/// The high byte, in UTF-16, of Latin letters and of Cyrillic ones.
const HIGH_BYTES: [u8; 2] = [0x00, 0x04];

/// How many characters at the start of a text are looked at for those bytes.
const SAMPLE: usize = 256;

/// Reads a text file in any encoding that [`decode`] knows.
///
/// # Errors
/// Those of the file system, and [`io::ErrorKind::FileTooLarge`] as soon as there is more than
/// [`MAX_INPUT`].
#[cfg(feature = "native")]
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(decode(&read_at_most(path, MAX_INPUT)?).into_owned())
}

#[cfg(feature = "native")]
fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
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

/// Decodes text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or else
/// Windows-1251.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(order) = utf_16(bytes) {
        let (pairs, odd_byte) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(order).collect();
        let mut text = String::from_utf16_lossy(&units);
        if !odd_byte.is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        return text.trim_start_matches(BYTE_ORDER_MARK).to_owned().into();
    }
    match (str::from_utf8(bytes), bytes.strip_prefix(MARK_IN_UTF_8)) {
        (Ok(text), _) => text.trim_start_matches(BYTE_ORDER_MARK).into(),
        // A UTF-8 byte-order mark still wins here, and the bad bytes alone are replaced.
        (Err(_), Some(marked)) => String::from_utf8_lossy(marked),
        (Err(_), None) => CP1251.decode(bytes),
    }
}

/// Whether [`decode`] takes a text that starts with these bytes for UTF-16. Such a text cannot be
/// cut into lines before it is decoded.
pub fn is_utf_16(start: &[u8]) -> bool {
    utf_16(start).is_some()
}

/// UTF-16 shows in its byte-order mark, or in the [`HIGH_BYTES`] of most of its characters.
fn utf_16(bytes: &[u8]) -> Option<ByteOrder> {
    match bytes {
        [0xff, 0xfe, ..] => return Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => return Some(u16::from_be_bytes),
        _ if bytes.starts_with(MARK_IN_UTF_8) => return None,
        _ => {}
    }
    let pairs = bytes.chunks_exact(2).take(SAMPLE);
    let has_high_bytes_at = |side: usize| {
        let high = pairs
            .clone()
            .filter(|pair| HIGH_BYTES.contains(&pair[side]) && pair[1 - side] != 0)
            .count();
        high >= 2 && high * 2 > pairs.len()
    };
    if has_high_bytes_at(1) {
        Some(u16::from_le_bytes)
    } else if has_high_bytes_at(0) {
        Some(u16::from_be_bytes)
    } else {
        None
    }
}

/// A piece of a file or an argument that is safe to show: short, and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const LONGEST_TEXT: usize = 40;
    const LONGEST_PATH: usize = 240;

    /// Quotes the start of `text`.
    pub fn of(text: &str) -> Excerpt {
        Excerpt::cut(text, Excerpt::LONGEST_TEXT)
    }

    /// Quotes a path, whole unless it is absurdly long.
    pub fn of_path(path: &Path) -> Excerpt {
        Excerpt::cut(&path.to_string_lossy(), Excerpt::LONGEST_PATH)
    }

    fn cut(text: &str, most: usize) -> Excerpt {
        // Besides the control characters proper, those that break a line or turn the direction of
        // the text.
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
            encoding_rs::WINDOWS_1251.encode(text).0.into_owned(),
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
