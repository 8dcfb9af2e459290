//! Taking another history's games in.

use std::io;

use hashbrown::HashSet;

use super::files::{Files, LONG_WAIT};
use super::format::Flaw;
use super::gathered::Gathered;
use super::history::{self, Entry};
use super::history_file::{MAX_HISTORY, read_to_rewrite, writable_path};
use crate::game::GameId;

/// What a merge of another history did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// How many games were new. Each is in one of the four counts that follow `bad_lines`.
    pub added: usize,
    /// How many lines of the other history could not be read.
    pub bad_lines: usize,
    /// New games that are in the statistics.
    pub counted: usize,
    /// New games that are not, because their daily deal had been played before.
    pub practice: usize,
    /// New games that are not, because the statistics were started afresh after them.
    pub archived: usize,
    /// New games that are not, being layouts or deals that could never be won.
    pub unrated: usize,
    /// How many games were here already.
    pub known: usize,
    /// How many solved knots were new.
    pub knots: usize,
}

/// Why another history was not merged.
pub(crate) enum MergeError {
    NotAHistory,
    Newer,
    CannotWrite(io::ErrorKind),
}

/// Adds to the file what it lacks of another history.
pub(super) fn merge(files: &mut Files, other: &str) -> Result<Merged, MergeError> {
    let other = Gathered::parse(other).map_err(|flaw| match flaw {
        Flaw::Damaged => MergeError::NotAHistory,
        Flaw::Newer => MergeError::Newer,
    })?;
    merge_into_file(files, other).map_err(|error| MergeError::CannotWrite(error.kind()))
}

fn merge_into_file(files: &mut Files, other: Gathered) -> io::Result<Merged> {
    let path = writable_path(files)?;
    let _lock = files.lock(&path, LONG_WAIT)?;
    let (old, mut own) = read_to_rewrite(files, &path)?;
    let mut merged = Merged {
        bad_lines: other.bad_lines,
        ..Merged::default()
    };
    let mut new = Vec::new();
    for entry in other.into_entries() {
        if own.add(entry.clone()) {
            merged.knots += usize::from(matches!(entry, Entry::Knot(_)));
            new.push(entry);
        } else if matches!(entry, Entry::Game(_)) {
            merged.known += 1;
        }
    }
    if new.is_empty() {
        return Ok(merged);
    }
    let ids: HashSet<GameId> = new.iter().map(Entry::id).collect();
    let text = history::with_entries(&old, new);
    drop((old, own));
    if text.len() as u64 > MAX_HISTORY {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    files.host().write_durably(&path, text.as_bytes())?;
    let gathered = Gathered::parse(&text).unwrap_or_default();
    let history = gathered.into_history(files.host().today());
    for record in history.records.iter().filter(|new| ids.contains(&new.id)) {
        merged.added += 1;
        if record.is_counted() {
            merged.counted += 1;
        } else if record.archived {
            merged.archived += 1;
        } else if record.practice {
            merged.practice += 1;
        } else {
            merged.unrated += 1;
        }
    }
    Ok(merged)
}
