//! The history's text: a line for each game won or given up. docs/files.md describes it.

use std::fmt::{self, Write};

use hashbrown::{HashMap, HashSet};

use super::format::{Flaw, Format, filled_lines};
use super::record::{Outcome, Record};
use crate::day::Day;
use crate::game::GameId;
use crate::input::lines;

pub(super) const FORMAT: Format = Format {
    kind: "history",
    version: 2,
};

/// About the length of a win's line.
const USUAL_LINE_BYTES: usize = 300;

/// Every past game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct History {
    /// The games, oldest first, each once. Those from before a reset of the statistics are here
    /// too.
    pub records: Vec<Record>,
    /// How many lines of the file could not be read.
    pub bad_lines: usize,
    /// The day on which it was read.
    pub(super) read_on: Option<Day>,
}

impl History {
    /// Whether a record would tell it anything new.
    pub(super) fn lacks(&self, record: &Record) -> bool {
        let known = self.records.iter().find(|known| known.id == record.id);
        known.is_none_or(|known| record.outcome.overrules(known.outcome))
    }

    /// A text that another history can merge. It has the games, and no resets.
    pub(crate) fn export(self) -> String {
        FORMAT.header() + &text_of(&Vec::from_iter(self.records.into_iter().map(Entry::Game)))
    }
}

/// What one line says.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    Game(Record),
    /// The statistics start afresh here.
    Reset(GameId, Day),
}

impl Entry {
    fn parse(line: &str) -> Option<Entry> {
        let Some(rest) = line.strip_prefix("reset") else {
            return Record::parse(line).map(Entry::Game);
        };
        match rest.split_whitespace().collect::<Vec<_>>()[..] {
            [id, day, "."] => Some(Entry::Reset(id.parse().ok()?, day.parse().ok()?)),
            _ => None,
        }
    }

    pub(super) fn id(&self) -> GameId {
        match self {
            Entry::Game(record) => record.id,
            Entry::Reset(id, _) => *id,
        }
    }

    fn day(&self) -> Day {
        match self {
            Entry::Game(record) => record.day,
            Entry::Reset(_, day) => *day,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entry::Game(record) => record.write(f),
            Entry::Reset(id, day) => write!(f, "reset {id} {day} ."),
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
fn is_header(line: &str) -> bool {
    let line = line.trim_start_matches('\u{feff}');
    line.starts_with("carpet") && FORMAT.read_header(line).is_ok()
}

/// The version that a text names in its first line.
pub(super) fn version(text: &str) -> Result<u64, Flaw> {
    FORMAT.read_header(filled_lines(text).next().unwrap_or_default())
}

/// The text in the newest format, with more entries, each before the first line of a later day.
/// Every line but the header stays as it is: one of format 1 is one of format 2 as well.
pub(super) fn with_entries(text: &str, mut added: Vec<Entry>) -> String {
    added.sort_by_key(Entry::day);
    let mut added = &added[..];
    let mut merged = FORMAT.header();
    for line in lines(text).filter(|line| !is_header(line.trim())) {
        if !added.is_empty()
            && let Some(entry) = Entry::parse(line.trim())
        {
            let (earlier, later) =
                added.split_at(added.partition_point(|new| new.day() < entry.day()));
            merged += &text_of(earlier);
            added = later;
        }
        merged += line;
        merged += "\n";
    }
    merged + &text_of(added)
}

/// Gathers entries into a history, in which each game stands once.
#[derive(Default)]
pub(super) struct Ledger {
    /// A record that a win has overruled leaves a gap.
    records: Vec<Option<Record>>,
    places: HashMap<GameId, usize>,
    resets: HashSet<GameId>,
    /// How many records stand before the last reset.
    archived: usize,
    bad_lines: usize,
}

impl Ledger {
    /// A bad line costs only itself, even the first. The text is damaged only if nothing in it can
    /// be read.
    pub(super) fn parse(text: &str) -> Result<Ledger, Flaw> {
        let version = version(text);
        if version == Err(Flaw::Newer) {
            return Err(Flaw::Newer);
        }
        let games = text.len() / USUAL_LINE_BYTES;
        let mut ledger = Ledger {
            records: Vec::with_capacity(games),
            places: HashMap::with_capacity(games),
            ..Ledger::default()
        };
        for line in filled_lines(text).filter(|line| !is_header(line)) {
            match Entry::parse(line) {
                Some(entry) => drop(ledger.add(entry)),
                None => ledger.bad_lines += 1,
            }
        }
        if ledger.records.is_empty() {
            version?;
        }
        Ok(ledger)
    }

    /// Takes an entry in, and says whether it told anything new.
    pub(super) fn add(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Game(record) => self.add_record(record),
            Entry::Reset(id, _) => {
                let is_new = self.resets.insert(id);
                if is_new {
                    self.archived = self.records.len();
                }
                is_new
            }
        }
    }

    fn add_record(&mut self, record: Record) -> bool {
        if let Some(&place) = self.places.get(&record.id)
            && let Some(known) = &mut self.records[place]
        {
            if !record.outcome.overrules(known.outcome) {
                return false;
            }
            if record.outcome == Outcome::Void {
                known.outcome = Outcome::Void;
                return true;
            }
            self.records[place] = None;
        }
        self.places.insert(record.id, self.records.len());
        self.records.push(Some(record));
        true
    }

    /// The day of the first game.
    pub(super) fn first_day(&self) -> Option<Day> {
        Some(self.records.iter().flatten().next()?.day)
    }

    pub(super) fn into_history(mut self, today: Day) -> History {
        for record in self.records[..self.archived].iter_mut().flatten() {
            record.archived = true;
        }
        let mut records = Vec::with_capacity(self.places.len());
        records.extend(self.records.into_iter().flatten());
        mark_repeated_dailies(&mut records);
        History {
            records,
            bad_lines: self.bad_lines,
            read_on: Some(today),
        }
    }
}

/// A daily deal counts once, even if two programs each thought that theirs was the first. Lines of
/// format 1 count as they always did.
fn mark_repeated_dailies(records: &mut [Record]) {
    let mut counted = HashSet::new();
    for record in records {
        if let Some(day) = record.daily
            && !record.practice
        {
            let is_repeat = !counted.insert((record.deal.rules(), day));
            record.practice = is_repeat && record.shown.is_some();
        }
    }
}
