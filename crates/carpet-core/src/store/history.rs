//! The history's text: a line for each game won or given up, and for each knot solved.
//! docs/files.md describes it.

use std::fmt::{self, Write};
use std::time::Duration;

use super::format::{Flaw, Format, Words, filled_lines, read_moment};
use super::knots::KnotRecord;
use super::record::Record;
use crate::day::Day;
use crate::game::GameId;
use crate::text::lines;

pub(super) const FORMAT: Format = Format {
    kind: "history",
    version: 3,
};

/// Every past game.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The games, oldest first, each once. Those from before a reset of the statistics are here
    /// too.
    pub records: Vec<Record>,
    /// How many lines of the file could not be read.
    pub bad_lines: usize,
    /// The solved knots, oldest first.
    pub knots: Vec<KnotRecord>,
    /// The day on which it was read.
    pub(super) read_on: Option<Day>,
}

/// What one line says.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    Game(Record),
    Knot(KnotRecord),
    /// The statistics start afresh here. A line of format 2 has no moment.
    Reset(GameId, Day, Option<Duration>),
}

impl Entry {
    pub(super) fn parse(line: &str) -> Option<Entry> {
        let line = line.strip_suffix('.')?.trim_end();
        if let Some(rest) = line.strip_prefix("knot") {
            return KnotRecord::parse(rest).map(Entry::Knot);
        }
        let Some(rest) = line.strip_prefix("reset") else {
            return Record::parse(Words(line)).map(Entry::Game);
        };
        let mut words = Words(rest);
        let (id, day) = (words.value()?, words.value()?);
        let moment = match words.0.trim() {
            "" => None,
            tag => Some(read_moment(tag.strip_prefix("at=")?)?),
        };
        Some(Entry::Reset(id, day, moment))
    }

    pub(super) fn id(&self) -> GameId {
        match self {
            Entry::Game(record) => record.id,
            Entry::Knot(record) => record.id,
            Entry::Reset(id, ..) => *id,
        }
    }

    fn day(&self) -> Day {
        match self {
            Entry::Game(record) => record.day,
            Entry::Knot(record) => record.day,
            Entry::Reset(_, day, _) => *day,
        }
    }

    fn moment(&self) -> Option<Duration> {
        match self {
            Entry::Game(record) => record.moment,
            Entry::Knot(record) => Some(record.moment),
            Entry::Reset(.., moment) => *moment,
        }
    }

    fn is_before(&self, other: &Entry) -> bool {
        match self.moment().zip(other.moment()) {
            Some((moment, other)) => moment < other,
            None => self.day() < other.day(),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entry::Game(record) => record.write(f),
            Entry::Knot(record) => record.write(f),
            Entry::Reset(id, day, None) => write!(f, "reset {id} {day} ."),
            Entry::Reset(id, day, Some(moment)) => {
                write!(f, "reset {id} {day} at={} .", moment.as_micros())
            }
        }
    }
}

/// A line for each entry.
pub(super) fn text_of(entries: &[Entry]) -> String {
    let mut text = String::new();
    for entry in entries {
        let _ = writeln!(text, "{entry}");
    }
    text
}

/// Headers may stand anywhere, so that histories can be joined end to end.
pub(super) fn is_header(line: &str) -> bool {
    let line = line.trim_start_matches('\u{feff}');
    line.starts_with("carpet") && FORMAT.read_header(line).is_ok()
}

/// The version that a text names in its first line.
pub(super) fn version(text: &str) -> Result<u64, Flaw> {
    FORMAT.read_header(filled_lines(text).next().unwrap_or_default())
}

/// The text in the newest format, with more entries: above its last reset if they ended before
/// that, else below. Every line but the header stays as it is, since each format reads the lines
/// of those before it.
pub(super) fn with_entries(text: &str, added: Vec<Entry>) -> String {
    let lines: Vec<&str> = lines(text).filter(|line| !is_header(line.trim())).collect();
    let last_reset = lines.iter().enumerate().rev().find_map(|(place, line)| {
        let line = Some(line.trim()).filter(|line| line.starts_with("reset"))?;
        Some((place, Entry::parse(line)?))
    });
    let mut merged = FORMAT.header();
    if let Some((place, reset)) = last_reset {
        let (before, after) = added.into_iter().partition(|new| new.is_before(&reset));
        write_by_day(&mut merged, &lines[..place], before);
        write_by_day(&mut merged, &lines[place..=place], Vec::new());
        write_by_day(&mut merged, &lines[place + 1..], after);
    } else {
        write_by_day(&mut merged, &lines, added);
    }
    merged
}

/// Writes the lines, and each entry before the first line of a later day.
fn write_by_day(text: &mut String, lines: &[&str], mut added: Vec<Entry>) {
    added.sort_by_key(Entry::day);
    let mut added = &added[..];
    for line in lines {
        if !added.is_empty()
            && let Some(entry) = Entry::parse(line.trim())
        {
            let (earlier, later) =
                added.split_at(added.partition_point(|new| new.day() < entry.day()));
            *text += &text_of(earlier);
            added = later;
        }
        *text += line;
        *text += "\n";
    }
    *text += &text_of(added);
}
