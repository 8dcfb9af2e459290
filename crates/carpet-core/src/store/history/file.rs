//! history.txt: read whole or only at its end, and added to under a lock.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::History;
use super::format::{self, Entry, FORMAT};
use super::gathered::{Gathered, check_room};
use crate::day::Day;
use crate::host::Host;
use crate::play::GameId;
use crate::store::files::{Files, Untouchable, read_bytes};
use crate::store::format::{Flaw, filled_lines};
use crate::store::storage::Folders;
use crate::store::trouble::Trouble;
use crate::text::{decode, recode};

/// The most bytes in a history, which is some three million games: 1 GiB.
pub const MAX_HISTORY: u64 = 1 << 30;
/// Enough of a history's start to hold its header.
const HEAD_BYTES: u64 = 4096;
/// Enough of its end to hold some hundreds of games, and little enough to read at every start.
const TAIL_BYTES: u64 = 128 << 10;

/// The file, and the entries that this program has made.
#[derive(Clone, Default)]
pub(crate) struct HistoryFile {
    /// Kept in case a synced folder or another browser tab puts back a text without them.
    written: Vec<Entry>,
    unwritten: Vec<Entry>,
}

impl HistoryFile {
    /// Adds an entry, which the next [`HistoryFile::flush`] writes.
    pub(crate) fn add(&mut self, entry: Entry) {
        self.unwritten.push(entry);
    }

    pub(crate) fn own_entries(&self) -> usize {
        self.written.len() + self.unwritten.len()
    }

    pub(crate) fn is_unwritten(&self, id: GameId) -> bool {
        self.unwritten.iter().any(|entry| entry.id() == id)
    }

    /// Tries to write all that is unwritten.
    pub(crate) fn flush(&mut self, files: &mut Files, wait: Duration) {
        if !self.unwritten.is_empty() && append(files, &self.unwritten, wait).is_ok() {
            self.written.append(&mut self.unwritten);
        }
    }

    /// Every game: those of the file, and this program's own.
    pub(super) fn read(&mut self, files: &mut Files) -> Gathered {
        let path = files.readable().map(Folders::history);
        let found = path.map_or(Ok(None), |path| read_whole(files, &path, parse));
        let is_known = found.is_ok();
        let mut gathered = found.ok().flatten().unwrap_or_default();
        let missing: Vec<Entry> = self
            .written
            .extract_if(.., |entry| gathered.add(entry.clone()) && is_known)
            .collect();
        self.unwritten.splice(..0, missing);
        for entry in &self.unwritten {
            gathered.add(entry.clone());
        }
        gathered
    }

    /// The same, with no file changed and no trouble told.
    pub(crate) fn peek(&self, files: &Files) -> History {
        let gathered = self.clone().read(&mut files.read_only());
        gathered.into_history(files.host().today())
    }

    /// Makes sure that the file still has what this program wrote, or that a flush will add it.
    pub(crate) fn verify(&mut self, files: &mut Files) {
        if !self.written.is_empty() {
            self.read(files);
        }
    }

    /// The latest games, back to `day` at least. Of that day's own, a few hundred are enough.
    pub(crate) fn read_latest(&self, files: &Files, day: Option<Day>) -> History {
        let path = files.readable().map(Folders::history);
        match path.and_then(|path| read_tail(files.host(), &path)) {
            Some(tail) if day.is_none_or(|day| tail.reaches_back_to(day)) => {
                self.with_own(tail).into_history(files.host().today())
            }
            _ => self.peek(files),
        }
    }

    /// The games and knots whose lines have a word with this ending, such as a deal's number, and
    /// some others. It takes a fraction of the time that reading them all would.
    pub(crate) fn read_about(&self, files: &Files, ending: impl Display) -> History {
        let gathered = self.gather_about(files, &ending.to_string());
        gathered.into_history(files.host().today())
    }

    /// Those games and knots as their lines have them, with nothing that other games tell of them.
    pub(super) fn gather_about(&self, files: &Files, ending: &str) -> Gathered {
        let path = files.readable().map(Folders::history);
        let bytes = path.and_then(|path| read_bytes(files.host(), &path, MAX_HISTORY).ok());
        let has_word = |line: &&str| {
            line.contains(ending) && line.split_whitespace().any(|word| word.ends_with(ending))
        };
        let mut gathered = Gathered::default();
        gathered.add_lines(filled_lines(&decode(&bytes.unwrap_or_default())).filter(has_word));
        self.with_own(gathered)
    }

    fn with_own(&self, mut gathered: Gathered) -> Gathered {
        for entry in self.written.iter().chain(&self.unwritten) {
            gathered.add(entry.clone());
        }
        gathered
    }
}

fn parse(file: &[u8]) -> Result<Gathered, Flaw> {
    Gathered::parse(&decode(file))
}

pub(crate) fn writable_path(files: &Files) -> io::Result<PathBuf> {
    let folders = files.writable().ok_or(io::ErrorKind::ReadOnlyFilesystem)?;
    Ok(folders.history())
}

/// What the file says, if there is one. The error is why it can be neither used nor replaced.
fn read_whole<T>(
    files: &mut Files,
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<T, Flaw>,
) -> io::Result<Option<T>> {
    let read = read_bytes(files.host(), path, MAX_HISTORY).and_then(|bytes| {
        check_room(&[&bytes], 1)?;
        Ok(parse(&bytes))
    });
    let cause = match &read {
        Err(error) => error.kind(),
        Ok(Err(Flaw::Newer)) => io::ErrorKind::Unsupported,
        Ok(_) => io::ErrorKind::InvalidData,
    };
    if cause == io::ErrorKind::FileTooLarge {
        files.tell(Trouble::TooLarge(path.to_owned(), MAX_HISTORY));
        return Err(cause.into());
    }
    files.found(path, read).map_err(|Untouchable| cause.into())
}

/// The file as UTF-8 and what it says, for a change that writes it anew.
pub(super) fn read_to_rewrite(files: &mut Files, path: &Path) -> io::Result<(Vec<u8>, Gathered)> {
    let read = |file: &[u8]| Ok((recode(file).into_owned(), parse(file)?));
    Ok(read_whole(files, path, read)?.unwrap_or_default())
}

/// The games and knots at the end of the file. None if the file is short enough to be read whole,
/// or if its end cannot be read alone.
fn read_tail(host: &dyn Host, path: &Path) -> Option<Gathered> {
    let size = host.size(path).ok()?;
    let bytes = host
        .read_range(path, size.checked_sub(TAIL_BYTES)?..size)
        .ok()?;
    let first_end = bytes.iter().position(|byte| b"\n\r".contains(byte))?;
    parse(&bytes[first_end..]).ok()
}

/// Tells of a history that is damaged or of a newer format. Unless it starts badly, only its start
/// is read.
pub(crate) fn check(files: &mut Files) {
    let Ok(path) = writable_path(files) else {
        return;
    };
    let head = files.host().read_range(&path, 0..HEAD_BYTES);
    match head.map(|head| parse(&head)) {
        Ok(Err(Flaw::Damaged)) => drop(read_whole(files, &path, parse)),
        start => drop(files.found(&path, start)),
    }
}

fn append(files: &mut Files, entries: &[Entry], wait: Duration) -> io::Result<()> {
    let path = writable_path(files)?;
    let _lock = files.lock(&path, wait)?;
    let lines = format::text_of(entries);
    let result = if takes_lines(files.host(), &path) {
        append_lines(files.host(), &path, &lines)
    } else {
        let (old, _) = read_to_rewrite(files, &path)?;
        let mut file = format::with_entries(&old, Vec::new());
        file.extend_from_slice(lines.as_bytes());
        files.host().write_durably(&path, &file)
    };
    files.written(&path, result)
}

/// Whether the file is in the format and the encoding of new lines.
fn takes_lines(host: &dyn Host, path: &Path) -> bool {
    host.read_range(path, 0..HEAD_BYTES).is_ok_and(|head| {
        head.ends_with(&recode(&head)) && format::version(&decode(&head)) == Ok(FORMAT.version)
    })
}

fn append_lines(host: &dyn Host, path: &Path, lines: &str) -> io::Result<()> {
    let size = host.size(path)?;
    if host.read_range(path, size.saturating_sub(1)..size)? == b"\n" {
        host.append(path, lines.as_bytes())
    } else {
        // A line that was cut off must not take the next one with it.
        host.append(path, format!("\n{lines}").as_bytes())
    }
}
