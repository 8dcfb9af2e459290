//! What the stored formats have in common.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::time::Duration;

use crate::rules::Move;
use crate::text::lines;

/// Why a file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Damaged,
    Newer,
}

/// A kind of file, and the newest format of it, which is the one that is written.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(crate) kind: &'static str,
    pub(crate) version: u64,
}

impl Format {
    /// A first line, such as `carpet game 2`, with its end.
    pub(crate) fn header(self) -> String {
        format!("carpet {} {}\n", self.kind, self.version)
    }

    /// The version that a first line names.
    pub(crate) fn read_header(self, line: &str) -> Result<u64, Flaw> {
        let words: Vec<&str> = line.split_whitespace().take(3).collect();
        match words[..] {
            ["carpet", kind, version] if kind == self.kind => {
                self.check(version.parse().map_err(|_| Flaw::Damaged)?)
            }
            _ => Err(Flaw::Damaged),
        }
    }

    pub(crate) fn check(self, version: u64) -> Result<u64, Flaw> {
        match version {
            0 => Err(Flaw::Damaged),
            _ if version > self.version => Err(Flaw::Newer),
            _ => Ok(version),
        }
    }
}

/// The lines that are neither empty nor comments, trimmed.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text)
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Each move after a space.
pub(crate) fn spaced(moves: &[Move]) -> String {
    let mut text = String::new();
    for play in moves {
        let _ = write!(text, " {play}");
    }
    text
}

pub(crate) fn read_moves(text: &str) -> Option<Vec<Move>> {
    let words = text.split_whitespace();
    words.map(|word| word.parse().ok()).collect()
}

/// A value, or `-` for none.
pub(crate) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// Reads what [`or_dash`] wrote.
pub(crate) fn unless_dash<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    (text != "-").then(|| text.parse()).transpose()
}

/// Reads a count of microseconds since 1970.
pub(crate) fn read_moment(text: &str) -> Option<Duration> {
    text.parse().ok().map(Duration::from_micros)
}

/// Writes the name of each flag that is set, after a space.
pub(crate) fn write_flags(f: &mut fmt::Formatter<'_>, flags: &[(bool, &str)]) -> fmt::Result {
    let mut set = flags.iter().filter(|(is_set, _)| *is_set);
    set.try_for_each(|(_, name)| write!(f, " {name}"))
}

/// The part of a line that has not been read yet.
pub(crate) struct Words<'a>(pub(super) &'a str);

impl<'a> Words<'a> {
    /// The next word, or an empty one at the end.
    pub(crate) fn take(&mut self) -> &'a str {
        let text = self.0.trim_start();
        let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        self.0 = rest;
        word
    }

    pub(crate) fn value<T: FromStr>(&mut self) -> Option<T> {
        self.take().parse().ok()
    }
}
