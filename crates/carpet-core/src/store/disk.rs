//! The few things that the store asks of a file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::input::read_at_most;

/// What a file turned out to be, when it is not one of ours in this format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Damaged,
    Newer,
}

/// The version of all three formats.
pub(super) const FORMAT: u64 = 1;

/// Checks a first line such as `carpet game 1`.
pub(super) fn check_header(line: &str, kind: &str) -> Result<(), Flaw> {
    let words: Vec<&str> = line.split_whitespace().take(3).collect();
    match words[..] {
        ["carpet", named, version] if named == kind => {
            check_version(version.parse().map_err(|_| Flaw::Damaged)?)
        }
        _ => Err(Flaw::Damaged),
    }
}

pub(super) fn check_version(version: u64) -> Result<(), Flaw> {
    match version {
        0 => Err(Flaw::Damaged),
        1..=FORMAT => Ok(()),
        _ => Err(Flaw::Newer),
    }
}

/// Refuses a pipe or a device, which could keep the program waiting for ever.
pub(super) fn check_regular(path: &Path) -> io::Result<()> {
    if fs::metadata(path)?.is_file() {
        Ok(())
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

pub(super) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    check_regular(path)?;
    read_at_most(path, limit)
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// Whether a write waits for the disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flush {
    Now,
    Later,
}

/// Replaces a file whole or not at all. The caller holds its lock, so one name for the draft is enough, and a killed
/// program leaves no litter that grows.
pub(super) fn replace(path: &Path, text: &str, flush: Flush) -> io::Result<()> {
    // A link, as into a folder of dotfiles, stays a link.
    let path = if path.is_symlink() {
        fs::canonicalize(path)?
    } else {
        path.to_owned()
    };
    let draft = path.with_extension("tmp");
    let _ = fs::remove_file(&draft);
    let written = File::create_new(&draft).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        if flush == Flush::Now {
            file.sync_data()
        } else {
            Ok(())
        }
    });
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Gives a damaged file a name that nothing reads or writes.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let named = |count: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{count}"));
        PathBuf::from(name)
    };
    let free = (1..)
        .map(named)
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}

/// The right to change a file. It is held on a file beside it, and ends with the process, however that ends.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    pub(super) fn path(guarded: &Path) -> PathBuf {
        guarded.with_extension("lock")
    }

    /// Takes the lock, or fails with [`io::ErrorKind::WouldBlock`] if another program has it.
    pub(super) fn take(guarded: &Path) -> io::Result<Lock> {
        let path = Lock::path(guarded);
        let file = match check_regular(&path) {
            Ok(()) => File::open(&path)?,
            Err(error) if is_absent(&error) => {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                File::options().append(true).create(true).open(&path)?
            }
            Err(error) => return Err(error),
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            // A file system without locks is still better than no saves.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Lock { _file: file }),
        }
    }

    /// Waits for the lock, but not for ever: its holder may be suspended.
    pub(super) fn wait_for(guarded: &Path) -> io::Result<Lock> {
        for _ in 0..1000 {
            match Lock::take(guarded) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(3))
                }
                result => return result,
            }
        }
        Err(io::ErrorKind::WouldBlock.into())
    }
}
