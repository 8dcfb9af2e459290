//! Taking another history's games in.

use std::io;

use hashbrown::HashSet;

use super::file::{MAX_HISTORY, read_to_rewrite, writable_path};
use super::format::{self, Entry};
use super::gathered::{Gathered, check_room};
use crate::play::GameId;
use crate::store::Store;
use crate::store::files::{Files, LONG_WAIT, read_bytes};
use crate::store::format::Flaw;
use crate::text::decode;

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
    /// How many plays of knots were new.
    pub knots: usize,
}

/// Why another history was not merged. [`io::ErrorKind::Unsupported`] means that this device's own
/// history is of a newer format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
pub enum MergeError {
    /// The text is not a history.
    NotAHistory,
    /// It is of a newer format.
    Newer,
    /// The result could not be made or written: {0}
    CannotWrite(io::ErrorKind),
}

/// The most times that a merge holds each game at once: as it was read, and as it is written.
const COPIES: usize = 3;

impl Store {
    /// Adds the games and knots of another history that this one lacks. It may be an export or the
    /// file itself, of any release.
    ///
    /// # Errors
    /// When the text is no history or a newer one, or the result cannot be written. Nothing changes
    /// then.
    pub fn merge_history(&mut self, other: &str) -> Result<Merged, MergeError> {
        let files = &mut self.files;
        self.history.flush(files, LONG_WAIT);
        let cannot_write = |error: io::Error| MergeError::CannotWrite(error.kind());
        let own =
            writable_path(files).and_then(|path| read_bytes(files.host(), &path, MAX_HISTORY));
        check_room(&[&own.unwrap_or_default(), other.as_bytes()], COPIES).map_err(cannot_write)?;
        let other = Gathered::parse(other).map_err(|flaw| match flaw {
            Flaw::Damaged => MergeError::NotAHistory,
            Flaw::Newer => MergeError::Newer,
        })?;
        merge_into_file(files, other).map_err(cannot_write)
    }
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
    let ids: HashSet<GameId> = new
        .iter()
        .filter(|new| matches!(new, Entry::Game(_)))
        .map(Entry::id)
        .collect();
    drop(own);
    let text = format::with_entries(&old, new);
    drop(old);
    if text.len() as u64 > MAX_HISTORY {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    files.host().write_durably(&path, &text)?;
    let gathered = Gathered::parse(&decode(&text)).unwrap_or_default();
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
