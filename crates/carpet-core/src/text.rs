//! Text from outside: its limit, its encoding, its lines, and how it is quoted back.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;
#[cfg(feature = "native")]
use std::{
    fs::File,
    io::{self, Read},
};

/// The most bytes in a layout file, a script, a saved game, the settings, or one command: 1 MiB.
pub const MAX_INPUT: usize = 1 << 20;

/// Reads a text file that a player named.
///
/// # Errors
/// Those of the file system; [`io::ErrorKind::FileTooLarge`] as soon as there is more than
/// [`MAX_INPUT`]; and [`io::ErrorKind::InvalidData`] unless it [is text](is_text).
#[cfg(feature = "native")]
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MAX_INPUT as u64 + 1);
    if file.read_to_end(&mut bytes)? > MAX_INPUT {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let text = decode(&bytes);
    if is_text(&text) {
        Ok(text.into_owned())
    } else {
        Err(io::ErrorKind::InvalidData.into())
    }
}

/// Decodes UTF-8, or what a byte-order mark names. Bad bytes become `U+FFFD`.
#[cfg(feature = "native")]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Decodes UTF-8. A browser decodes a player's files itself, and stores only what the game wrote.
#[cfg(not(feature = "native"))]
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// Whether [`decode`] met neither a bad byte nor a zero, as it does in any other encoding.
pub fn is_text(decoded: &str) -> bool {
    !decoded.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

/// A stored file as UTF-8 to be written back, with its bad bytes as they were.
pub(crate) fn recode(bytes: &[u8]) -> Cow<'_, [u8]> {
    #[cfg(feature = "native")]
    match encoding_rs::Encoding::for_bom(bytes) {
        Some((named, mark)) if named == encoding_rs::UTF_8 => return bytes[mark..].into(),
        Some(_) => return decode(bytes).into_owned().into_bytes().into(),
        None => {}
    }
    bytes.into()
}

/// A piece of a file or an argument that is safe to show: short, and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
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

/// Some values as text, with a separator between them.
pub(crate) fn joined(values: &[impl ToString], separator: &str) -> String {
    let texts: Vec<String> = values.iter().map(ToString::to_string).collect();
    texts.join(separator)
}

/// The lines of a text, whichever line ends it has.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    line_spans(text.as_bytes()).map(|span| &text[span])
}

/// Where each line lies, without its end.
pub(crate) fn line_spans(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    // A file that was converted for Windows twice has the first of these.
    const ENDS: [&[u8]; 4] = [b"\r\r\n", b"\r\n", b"\r", b"\n"];
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, &text[next..]);
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let end = ENDS.iter().find(|end| rest[length..].starts_with(end));
        next += length + end.map_or(0, |end| end.len());
        (!rest.is_empty()).then_some(start..start + length)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_names_the_encoding_and_no_other_is_guessed() {
        let text = "Расклад\r\nТП 10Ч";
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let marked = format!("\u{feff}{text}");
        let saved = [
            marked.clone().into_bytes(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text);
            assert_eq!(recode(&bytes), text.as_bytes());
        }
        let unmarked = [
            wide(text, u16::to_le_bytes),
            wide(text, u16::to_be_bytes),
            encoding_rs::WINDOWS_1251.encode(text).0.into_owned(),
        ];
        for bytes in unmarked {
            assert!(!is_text(&decode(&bytes)));
            assert_eq!(recode(&bytes), bytes);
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
