//! The host's files as the store uses them: what goes wrong becomes a [`Trouble`].

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::Flaw;
use super::storage::{Folders, Storage};
use super::trouble::Trouble;
use crate::host::{Host, Lock, suffixed};
use crate::text::{MAX_INPUT, decode};

/// How long a player's command waits for a lock. Its holder may be suspended.
pub(crate) const BRIEF_WAIT: Duration = Duration::from_millis(50);
/// How long the last chance to write waits for one.
pub(crate) const LONG_WAIT: Duration = Duration::from_secs(2);
/// The most damaged files that are kept under one name.
const MAX_SET_ASIDE: u32 = 10_000;

/// Something at a path that must be neither used nor replaced.
pub(crate) struct Untouchable;

/// What is at a path; none if nothing is.
type Found<T> = Result<Option<T>, Untouchable>;

pub(crate) struct Files {
    storage: Storage,
    troubles: Vec<Trouble>,
    /// How many of the troubles have been handed on.
    told: usize,
    /// The kinds of file whose last write failed.
    failing: BTreeSet<PathBuf>,
    /// When each file that another program has locked was first found so.
    busy_since: BTreeMap<PathBuf, Duration>,
}

impl Files {
    pub(crate) fn new(storage: Storage) -> Files {
        let is_homeless = storage.saves && storage.folders.is_none();
        Files {
            storage,
            troubles: Vec::from_iter(is_homeless.then_some(Trouble::NoHome)),
            told: 0,
            failing: BTreeSet::new(),
            busy_since: BTreeMap::new(),
        }
    }

    /// The same files, for a look that changes nothing and tells nobody.
    pub(crate) fn read_only(&self) -> Files {
        Files::new(self.storage.clone().without_saving())
    }

    pub(crate) fn host(&self) -> &dyn Host {
        &*self.storage.host
    }

    pub(crate) fn readable(&self) -> Option<&Folders> {
        self.storage.folders.as_ref()
    }

    pub(crate) fn writable(&self) -> Option<&Folders> {
        if self.storage.saves {
            self.readable()
        } else {
            None
        }
    }

    /// The troubles since the last call.
    pub(crate) fn new_troubles(&mut self) -> Vec<Trouble> {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        self.troubles[told..].to_vec()
    }

    /// Notes a trouble, unless it is known.
    pub(crate) fn tell(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    /// Passes on the result of a write to `path`, and tells of a failure. All failures are one
    /// trouble, until every kind of file has been written again.
    pub(crate) fn written<T>(&mut self, path: &Path, result: io::Result<T>) -> io::Result<T> {
        let kind = path.with_file_name(path.extension().unwrap_or_default());
        match &result {
            Ok(_) => drop(self.failing.remove(&kind)),
            Err(error) => {
                if self.failing.is_empty() {
                    let folder = path.parent().unwrap_or(path).to_owned();
                    self.troubles
                        .push(Trouble::CannotSave(folder, error.kind()));
                }
                self.failing.insert(kind);
            }
        }
        result
    }

    /// Takes the right to change a file. That another program has it is no trouble, unless that
    /// lasts.
    pub(crate) fn lock(&mut self, guarded: &Path, wait: Duration) -> io::Result<Lock> {
        let result = self.host().lock(&lock_path(guarded), wait);
        if result.as_ref().is_err_and(is_busy) {
            let now = self.host().now();
            let since = *self.busy_since.entry(guarded.to_owned()).or_insert(now);
            if now.saturating_sub(since) < LONG_WAIT {
                return result;
            }
        } else {
            self.busy_since.remove(guarded);
        }
        result.or_else(|error| self.written(guarded, Err(error)))
    }

    /// What a read of `path` found. A damaged file is set aside, and is then as good as absent.
    pub(crate) fn found<T>(&mut self, path: &Path, read: io::Result<Result<T, Flaw>>) -> Found<T> {
        let trouble = match read {
            Ok(Ok(value)) => return Ok(Some(value)),
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => Trouble::Unreadable(path.to_owned(), error.kind()),
            Ok(Err(Flaw::Newer)) => Trouble::Newer(path.to_owned()),
            Ok(Err(Flaw::Damaged)) => match self.set_aside(path) {
                Ok(name) => {
                    self.tell(Trouble::SetAside(name));
                    return Ok(None);
                }
                Err(error) if is_absent(&error) => return Ok(None),
                Err(_) => Trouble::Unreadable(path.to_owned(), io::ErrorKind::InvalidData),
            },
        };
        self.tell(trouble);
        Err(Untouchable)
    }

    /// Reads a save or the settings. One past the limit is damaged.
    pub(crate) fn read_small<T>(
        &mut self,
        path: &Path,
        parse: impl FnOnce(&str) -> Result<T, Flaw>,
    ) -> Found<T> {
        let read = match read_text(self.host(), path, MAX_INPUT as u64) {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(Err(Flaw::Damaged)),
            text => text.map(|text| parse(&text)),
        };
        self.found(path, read)
    }

    /// Gives a damaged file a name that nothing reads or writes.
    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        self.writable().ok_or(io::ErrorKind::PermissionDenied)?;
        let free = (1..=MAX_SET_ASIDE)
            .map(|count| suffixed(path, &format!(".damaged-{count}")))
            .find(|name| !exists(self.host(), name))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        self.host().rename(path, &free)?;
        Ok(free)
    }
}

pub(crate) fn lock_path(guarded: &Path) -> PathBuf {
    guarded.with_extension("lock")
}

pub(crate) fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// Whether a lock is held by someone else.
pub(crate) fn is_busy(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::WouldBlock
}

pub(crate) fn exists(host: &dyn Host, path: &Path) -> bool {
    !host.size(path).is_err_and(|error| is_absent(&error))
}

pub(crate) fn read_bytes(host: &dyn Host, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if host.size(path)? > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    host.read(path)
}

pub(crate) fn read_text(host: &dyn Host, path: &Path, limit: u64) -> io::Result<String> {
    Ok(decode(&read_bytes(host, path, limit)?).into_owned())
}
