//! history.txt: read whole or only at its end, and added to under a lock.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::{Files, Found, LONG_WAIT, read_bytes};
use super::format::Flaw;
use super::history::{self, Entry, FORMAT, History, Ledger};
use super::storage::Folders;
use super::trouble::Trouble;
use crate::day::Day;
use crate::game::GameId;
use crate::host::Host;
use crate::input::{decode, is_utf_16};

/// The most bytes in a history, which is some three million games: 1 GiB.
pub const MAX_HISTORY: u64 = 1 << 30;
/// Enough of a history's start to hold its header.
const HEAD_BYTES: u64 = 4096;
/// Enough of its end to hold some hundreds of games, and little enough to read at every start.
const TAIL_BYTES: u64 = 128 << 10;

/// What a merge of another history did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// How many games were new.
    pub added: usize,
    /// How many lines of the other history could not be read.
    pub bad_lines: usize,
}

/// Why another history was not merged.
pub(crate) enum MergeError {
    NotAHistory,
    Newer,
    CannotWrite(io::ErrorKind),
}

/// The file, and the entries that this program has made.
#[derive(Clone, Default)]
pub(super) struct HistoryFile {
    /// Kept in case a synced folder or another browser tab puts back a text without them.
    written: Vec<Entry>,
    unwritten: Vec<Entry>,
}

impl HistoryFile {
    /// Adds an entry, which the next [`HistoryFile::flush`] writes.
    pub(super) fn add(&mut self, entry: Entry) {
        self.unwritten.push(entry);
    }

    pub(super) fn is_unwritten(&self, id: GameId) -> bool {
        self.unwritten.iter().any(|entry| entry.id() == id)
    }

    /// Tries to write all that is unwritten.
    pub(super) fn flush(&mut self, files: &mut Files, wait: Duration) {
        if !self.unwritten.is_empty() && append(files, &self.unwritten, wait).is_ok() {
            self.written.append(&mut self.unwritten);
        }
    }

    /// Every game: those of the file, and this program's own.
    pub(super) fn read(&mut self, files: &mut Files) -> History {
        let path = files.readable().map(Folders::history);
        let found = path.map_or(Found::Absent, |path| {
            read_whole(files, &path, Ledger::parse)
        });
        let is_known = !matches!(found, Found::Untouchable);
        let mut ledger = found.whole().unwrap_or_default();
        let missing: Vec<Entry> = self
            .written
            .extract_if(.., |entry| ledger.add(entry.clone()) && is_known)
            .collect();
        self.unwritten.splice(..0, missing);
        for entry in &self.unwritten {
            ledger.add(entry.clone());
        }
        ledger.into_history(files.host().today())
    }

    /// Makes sure that the file still has what this program wrote, or that a flush will add it.
    pub(super) fn verify(&mut self, files: &mut Files) {
        if !self.written.is_empty() {
            self.read(files);
        }
    }

    /// The latest games, back to `day` at least. Of that day's own, a few hundred are enough.
    pub(super) fn read_since(&self, files: &Files, day: Day) -> History {
        let path = files.readable().map(Folders::history);
        let tail = path.and_then(|path| read_tail(files.host(), &path));
        match tail {
            Some(mut ledger) if ledger.first_day().is_some_and(|first| first <= day) => {
                for entry in self.written.iter().chain(&self.unwritten) {
                    ledger.add(entry.clone());
                }
                ledger.into_history(files.host().today())
            }
            _ => self.clone().read(&mut files.read_only()),
        }
    }

    /// Adds the games of another history that this one lacks, each among those of its day.
    pub(super) fn merge(&mut self, files: &mut Files, other: &[u8]) -> Result<Merged, MergeError> {
        let other = Ledger::parse(&decode(other)).map_err(|flaw| match flaw {
            Flaw::Damaged => MergeError::NotAHistory,
            Flaw::Newer => MergeError::Newer,
        })?;
        let other = other.into_history(files.host().today());
        let bad_lines = other.bad_lines;
        self.flush(files, LONG_WAIT);
        match merge_into_file(files, other) {
            Ok(added) => Ok(Merged { added, bad_lines }),
            Err(error) => Err(MergeError::CannotWrite(error.kind())),
        }
    }
}

fn writable_path(files: &Files) -> io::Result<PathBuf> {
    let folders = files.writable().ok_or(io::ErrorKind::ReadOnlyFilesystem)?;
    Ok(folders.history())
}

fn read_whole<T>(
    files: &mut Files,
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Flaw>,
) -> Found<T> {
    match read_bytes(files.host(), path, MAX_HISTORY) {
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            files.tell(Trouble::TooLarge(path.to_owned(), MAX_HISTORY));
            Found::Untouchable
        }
        bytes => files.found(path, bytes.map(|bytes| parse(&decode(&bytes)))),
    }
}

/// The text of the file and what it says, for a change that writes it anew.
fn read_to_rewrite(files: &mut Files, path: &Path) -> io::Result<(String, Ledger)> {
    match read_whole(files, path, |text| {
        Ok((text.to_owned(), Ledger::parse(text)?))
    }) {
        Found::Whole(read) => Ok(read),
        Found::Absent => Ok(Default::default()),
        Found::Untouchable => Err(io::ErrorKind::InvalidData.into()),
    }
}

/// The games at the end of a long file. A short one has no end to speak of, and is read whole.
fn read_tail(host: &dyn Host, path: &Path) -> Option<Ledger> {
    let size = host.size(path).ok()?;
    // An even start keeps the pairs of UTF-16 together.
    let start = size.checked_sub(TAIL_BYTES)? / 2 * 2;
    let bytes = host.read_range(path, start..size).ok()?;
    let text = decode(&bytes);
    let (_cut_line, whole_lines) = text.split_once(['\n', '\r'])?;
    Ledger::parse(whole_lines).ok()
}

/// Tells of a history that is damaged or of a newer format. Unless it starts badly, only its start
/// is read.
pub(super) fn check(files: &mut Files) {
    let Ok(path) = writable_path(files) else {
        return;
    };
    let head = files.host().read_range(&path, 0..HEAD_BYTES);
    match head.map(|head| Ledger::parse(&decode(&head))) {
        Ok(Err(Flaw::Damaged)) => drop(read_whole(files, &path, Ledger::parse)),
        start => drop(files.found(&path, start)),
    }
}

fn append(files: &mut Files, entries: &[Entry], wait: Duration) -> io::Result<()> {
    let path = writable_path(files)?;
    let _lock = files.lock(&path, wait)?;
    let lines = history::text_of(entries);
    let result = if takes_lines(files.host(), &path) {
        append_lines(files.host(), &path, &lines)
    } else {
        let (old, _) = read_to_rewrite(files, &path)?;
        let text = history::with_entries(&old, Vec::new()) + &lines;
        files.host().write_durably(&path, &text)
    };
    files.written(&path, result)
}

/// Whether the file is in the format and the encoding of new lines.
fn takes_lines(host: &dyn Host, path: &Path) -> bool {
    host.read_range(path, 0..HEAD_BYTES).is_ok_and(|head| {
        !is_utf_16(&head) && history::version(&decode(&head)) == Ok(FORMAT.version)
    })
}

fn append_lines(host: &dyn Host, path: &Path, lines: &str) -> io::Result<()> {
    let size = host.size(path)?;
    if host.read_range(path, size.saturating_sub(1)..size)? == b"\n" {
        host.append(path, lines)
    } else {
        // A line that was cut off must not take the next one with it.
        host.append(path, &format!("\n{lines}"))
    }
}

/// Says how many games were new.
fn merge_into_file(files: &mut Files, other: History) -> io::Result<usize> {
    let path = writable_path(files)?;
    let _lock = files.lock(&path, LONG_WAIT)?;
    let (old, mut ledger) = read_to_rewrite(files, &path)?;
    let entries = other.records.into_iter().map(Entry::Game);
    let new: Vec<Entry> = entries.filter(|entry| ledger.add(entry.clone())).collect();
    let added = new.len();
    if added > 0 {
        let text = history::with_entries(&old, new);
        if text.len() as u64 > MAX_HISTORY {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        files.host().write_durably(&path, &text)?;
    }
    Ok(added)
}
