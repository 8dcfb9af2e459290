//! The history's text: a line for each game that ended, and for each knot that was tried.
//! docs/files.md describes it.

use std::fmt::{self, Write};
use std::time::Duration;

use super::{KnotRecord, Record};
use crate::day::Day;
use crate::play::GameId;
use crate::store::format::{Flaw, Format, Words, filled_lines, read_moment};
use crate::text::line_spans;

pub(crate) const FORMAT: Format = Format {
    kind: "history",
    version: 4,
};

/// What one line says.
#[derive(Clone, Debug)]
pub(crate) enum Entry {
    Game(Record),
    Knot(KnotRecord),
    /// The statistics start afresh here. A line of format 2 has no moment.
    Reset(GameId, Day, Option<Duration>),
    /// The player undid a move at this game's dead end, so that loss is taken back.
    Undone(GameId, Day, Duration),
}

impl Entry {
    pub(crate) fn parse(line: &str) -> Option<Entry> {
        let line = line.strip_suffix('.')?.trim_end();
        if let Some(rest) = line.strip_prefix("knot") {
            return KnotRecord::parse(rest).map(Entry::Knot);
        }
        if let Some(rest) = line.strip_prefix("reset") {
            let (id, day, moment) = read_mark(Words(rest))?;
            return Some(Entry::Reset(id, day, moment));
        }
        if let Some(rest) = line.strip_prefix("undone") {
            let (id, day, moment) = read_mark(Words(rest))?;
            return Some(Entry::Undone(id, day, moment?));
        }
        Record::parse(Words(line)).map(Entry::Game)
    }

    /// Whether two lines of one play tell of the same result, tries and help.
    pub(crate) fn tells_the_same(&self, other: &Entry) -> bool {
        let of_game = |game: &Record| (game.outcome, game.played, game.tally.hints, game.analysed);
        match (self, other) {
            (Entry::Game(one), Entry::Game(other)) => of_game(one) == of_game(other),
            (Entry::Knot(one), Entry::Knot(other)) => {
                one.knot.tries == other.knot.tries
                    && one.knot.helped == other.knot.helped
                    && one.is_undecided() == other.is_undecided()
            }
            _ => false,
        }
    }

    pub(crate) fn id(&self) -> GameId {
        match self {
            Entry::Game(record) => record.id,
            Entry::Knot(record) => record.id,
            Entry::Reset(id, ..) | Entry::Undone(id, ..) => *id,
        }
    }

    fn day(&self) -> Day {
        match self {
            Entry::Game(record) => record.day,
            Entry::Knot(record) => record.day,
            Entry::Reset(_, day, _) | Entry::Undone(_, day, _) => *day,
        }
    }

    fn moment(&self) -> Option<Duration> {
        match self {
            Entry::Game(record) => record.moment,
            Entry::Knot(record) => Some(record.moment),
            Entry::Reset(.., moment) => *moment,
            Entry::Undone(.., moment) => Some(*moment),
        }
    }

    fn is_before(&self, other: &Entry) -> bool {
        match self.moment().zip(other.moment()) {
            Some((moment, other)) => moment < other,
            None => self.day() < other.day(),
        }
    }
}

/// An id, a day and perhaps a moment.
fn read_mark(mut words: Words) -> Option<(GameId, Day, Option<Duration>)> {
    let (id, day) = (words.value()?, words.value()?);
    let moment = match words.0.trim() {
        "" => None,
        tag => Some(read_moment(tag.strip_prefix("at=")?)?),
    };
    Some((id, day, moment))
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
            Entry::Undone(id, day, moment) => {
                write!(f, "undone {id} {day} at={} .", moment.as_micros())
            }
        }
    }
}

/// A line for each entry.
pub(crate) fn text_of(entries: &[Entry]) -> String {
    let mut text = String::new();
    for entry in entries {
        let _ = writeln!(text, "{entry}");
    }
    text
}

/// A whole history of these entries.
pub(crate) fn text_with_header(entries: &[Entry]) -> String {
    FORMAT.header() + &text_of(entries)
}

/// Headers may stand anywhere, so that histories can be joined end to end.
pub(crate) fn is_header(line: &str) -> bool {
    let line = line.trim_start_matches('\u{feff}');
    line.starts_with("carpet") && FORMAT.read_header(line).is_ok()
}

/// The version that a text names in its first line.
pub(crate) fn version(text: &str) -> Result<u64, Flaw> {
    FORMAT.read_header(filled_lines(text).next().unwrap_or_default())
}

/// The file in the newest format, with more entries: above its last reset if they ended before
/// that, else below. Every line but the header stays as it is, bad bytes too, since each format reads
/// the lines of those before it.
pub(crate) fn with_entries(file: &[u8], added: Vec<Entry>) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = line_spans(file).map(|span| &file[span]).collect();
    lines.retain(|line| !is_header(text(line)));
    let last_reset = lines.iter().enumerate().rev().find_map(|(place, line)| {
        let line = Some(text(line)).filter(|line| line.starts_with("reset"))?;
        Some((place, Entry::parse(line)?))
    });
    let mut merged = FORMAT.header().into_bytes();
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

/// What a line says. One with bad bytes says nothing.
fn text(line: &[u8]) -> &str {
    str::from_utf8(line).unwrap_or_default().trim()
}

/// Writes the lines, and each entry before the first line of a later day.
fn write_by_day(file: &mut Vec<u8>, lines: &[&[u8]], mut added: Vec<Entry>) {
    added.sort_by_key(Entry::day);
    let mut added = &added[..];
    for line in lines {
        if !added.is_empty()
            && let Some(entry) = Entry::parse(text(line))
        {
            let (earlier, later) =
                added.split_at(added.partition_point(|new| new.day() < entry.day()));
            file.extend_from_slice(text_of(earlier).as_bytes());
            added = later;
        }
        file.extend_from_slice(line);
        file.push(b'\n');
    }
    file.extend_from_slice(text_of(added).as_bytes());
}
