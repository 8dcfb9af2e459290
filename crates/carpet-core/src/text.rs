//! Text from outside, once it is decoded: its limit, its lines, and how it is quoted back.

use std::fmt;
use std::path::Path;

/// The most bytes in a layout file, a script, a saved game, the settings, or one command: 1 MiB.
pub const MAX_INPUT: usize = 1 << 20;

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
