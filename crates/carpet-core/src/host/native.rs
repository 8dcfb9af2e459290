//! The operating system as a host.

mod syncing;

use std::fs::{self, File, Metadata, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local, Timelike};

use super::{Host, Lock, suffixed};
use crate::day::{DAY, Day};
use syncing::Syncer;

/// Added to a file's name while its next text is written. No other program's file ends so.
const DRAFT_SUFFIX: &str = ".carpet-draft";
const RETRY: Duration = Duration::from_millis(2);
/// How long a file that another program has open is waited for.
const HOLD_WAIT: Duration = Duration::from_secs(1);

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

static SYNCER: Syncer = Syncer::new();

pub(crate) struct Native;

/// A program that ends leaves nothing unsynced.
impl Drop for Native {
    fn drop(&mut self) {
        SYNCER.settle();
    }
}

impl Host for Native {
    fn now(&self) -> Duration {
        START.elapsed()
    }

    fn since_1970(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn today(&self) -> Day {
        local_day(SystemTime::now())
    }

    fn until_midnight(&self) -> Duration {
        let now = DateTime::<Local>::from(SystemTime::now());
        let rest = DAY - Duration::from_secs(now.num_seconds_from_midnight().into());
        // Summer time may begin or end before then.
        let shift = (now + rest).offset().local_minus_utc() - now.offset().local_minus_utc();
        let seconds = rest.as_secs().saturating_add_signed(-i64::from(shift));
        Duration::from_secs(seconds.max(1))
    }

    /// The standard library seeds its hashers from the system, and has no way to fail at it.
    fn seed(&self) -> u64 {
        RandomState::new().hash_one(std::process::id())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        regular_file(path)?;
        patiently(path, || syncing::read(path))
    }

    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        replace(path, |draft| draft.write_all(text))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(path, || SYNCER.remove(path))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        SYNCER.restore_in(folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    }

    fn lock(&self, path: &Path, wait: Duration) -> io::Result<Lock> {
        let is_held = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
        Ok(Box::new(retry_while(wait, || try_lock(path), is_held)?))
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(regular_file(path)?.len())
    }

    fn read_range(&self, path: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        regular_file(path)?;
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(range.start))?;
        let mut bytes = Vec::new();
        file.take(range.end.saturating_sub(range.start))
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write_durably(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        replace(path, |draft| {
            draft.write_all(text)?;
            // A history that is written anew is large, and is not always read whole, so a torn one
            // could go unnoticed. That is rare enough to wait for.
            if path.exists() {
                draft.sync_data()?;
            }
            Ok(())
        })
    }

    fn append(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        let old_size = self.size(path)?;
        let mut file = patiently(path, || File::options().append(true).open(path))?;
        if let Err(error) = file.write_all(text) {
            // Windows cannot shorten a file that is open for appending.
            File::options().write(true).open(path)?.set_len(old_size)?;
            return Err(error);
        }
        SYNCER.sync_soon(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(from, || fs::rename(from, to))
    }

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) -> bool {
        thread::Builder::new().spawn(work).is_ok()
    }
}

/// `Local::now` would panic before 1970.
fn local_day(time: SystemTime) -> Day {
    Day(DateTime::<Local>::from(time).date_naive())
}

/// Refuses a pipe or a device, which could keep the program waiting for ever.
fn regular_file(path: &Path) -> io::Result<Metadata> {
    let metadata = fs::metadata(path)?;
    if metadata.is_file() {
        Ok(metadata)
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

/// Fills a draft and renames it over the file. The caller holds the file's lock, so one name for
/// the draft is enough, and killed programs leave no litter that grows.
fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    // A link, as into a folder of dotfiles, stays a link.
    let path = if path.is_symlink() {
        fs::canonicalize(path)?
    } else {
        path.to_owned()
    };
    let draft = suffixed(&path, DRAFT_SUFFIX);
    let _ = fs::remove_file(&draft);
    let filled = File::create_new(&draft).and_then(|mut file| {
        inherit_access(&file, &path);
        fill(&mut file)
    });
    let replaced = filled.and_then(|()| patiently(&path, || SYNCER.replace(&draft, &path)));
    if replaced.is_err() {
        let _ = fs::remove_file(&draft);
    }
    replaced
}

/// On Windows a virus scanner opens each new file for a moment, and nobody can replace it then.
fn patiently<T>(path: &Path, action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const SHARING_VIOLATION: i32 = 32;
    let is_read_only = || fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    retry_while(HOLD_WAIT, action, |error| {
        let is_denied = error.kind() == io::ErrorKind::PermissionDenied && !is_read_only();
        cfg!(windows) && (is_denied || error.raw_os_error() == Some(SHARING_VIOLATION))
    })
}

/// Tries again after an error that may pass, for as long as `wait` at most.
fn retry_while<T>(
    wait: Duration,
    mut action: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<T> {
    let deadline = Instant::now() + wait;
    loop {
        match action() {
            Err(error) if may_pass(&error) && Instant::now() < deadline => thread::sleep(RETRY),
            result => return result,
        }
    }
}

/// Gives a draft the owner and mode of the file that it replaces, where the system allows that.
fn inherit_access(draft: &File, replaced: &Path) {
    if let Ok(old) = fs::metadata(replaced) {
        #[cfg(unix)]
        let _ = fchown(draft, Some(old.uid()), Some(old.gid()));
        let _ = draft.set_permissions(old.permissions());
    }
}

/// The locked file, or [`io::ErrorKind::WouldBlock`] if someone else has it.
fn try_lock(path: &Path) -> io::Result<File> {
    let file = open_lock_file(path)?;
    match file.try_lock() {
        // A file system without locks is still better than no saves.
        Err(TryLockError::Error(_)) => Ok(file),
        // The last holder may have removed the file, and a lock on that would shut nobody out.
        Ok(()) if is_still_at(&file, path) => Ok(file),
        Ok(()) | Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
    }
}

/// NFS locks only a file that is open for writing, and Windows none that is only for appending.
fn open_lock_file(path: &Path) -> io::Result<File> {
    match regular_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
        }
        Err(error) => return Err(error),
        Ok(_) => {}
    }
    File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    match (file.metadata(), fs::metadata(path)) {
        (Ok(open), Ok(named)) => open.ino() == named.ino(),
        _ => false,
    }
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_before_1970_has_a_date() {
        let half_a_year = Duration::from_secs(180 * 24 * 60 * 60);
        assert_eq!(local_day(SystemTime::UNIX_EPOCH - half_a_year).year(), 1969);
    }

    #[test]
    fn only_an_error_that_may_pass_is_waited_out() {
        use io::ErrorKind::{PermissionDenied, StorageFull};
        for (first, expected) in [(PermissionDenied, Ok(())), (StorageFull, Err(StorageFull))] {
            let mut error = Some(first);
            let action = || error.take().map_or(Ok(()), |kind| Err(kind.into()));
            let result = retry_while(HOLD_WAIT, action, |error| error.kind() == PermissionDenied);
            assert_eq!(result.map_err(|error| error.kind()), expected);
        }
    }

    #[test]
    fn a_lock_file_is_open_for_reading_and_writing_whether_new_or_old() {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..2 {
            let mut file = open_lock_file(&folder.path().join("games/a.lock")).unwrap();
            file.write_all(b"x").unwrap();
            file.rewind().unwrap();
            assert_eq!(io::read_to_string(file).unwrap(), "x");
        }
    }
}
