//! All that the game needs of the world: a clock, the date, seeds, files and perhaps threads.
//!
//! [`Storage::usual`](crate::Storage::usual) and its like run on the operating system. [`Memory`]
//! is for tests. Any other place, such as a browser, implements [`Host`] and is given to
//! [`Storage::on`](crate::Storage::on).

mod memory;
#[cfg(feature = "native")]
mod native;
#[cfg(target_family = "wasm")]
pub mod parts;

use std::io;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use memory::Memory;
#[cfg(feature = "native")]
pub(crate) use native::Native;

use crate::day::{DAY, Day};

/// A lock that is held until this value is dropped.
pub type Lock = Box<dyn Send + Sync>;

/// The place where a game runs.
///
/// Files may be as plain as a map from paths to texts: folders are never made or removed, and the
/// provided methods build on the required ones. A file that is not there is
/// [`io::ErrorKind::NotFound`].
pub trait Host: Send + Sync + RefUnwindSafe + 'static {
    /// The time since some fixed moment, by a clock that never goes back.
    fn now(&self) -> Duration;

    /// The time since 1970 by the wall clock, which may jump. Zero if it shows an earlier year.
    fn since_1970(&self) -> Duration;

    /// The local date.
    fn today(&self) -> Day;

    /// A number that no other call gives, in this program or another. It names games and picks
    /// deals.
    fn seed(&self) -> u64;

    /// Reads a whole file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Makes or replaces a file, whole or not at all.
    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The files that lie directly in a folder.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Takes the lock named `path`, which must end with its holder, however that ends.
    ///
    /// While anyone holds it, this program too, the error is [`io::ErrorKind::WouldBlock`]. A host
    /// that can wait tries for as long as `wait` first. The holder may remove `path`.
    fn lock(&self, path: &Path, wait: Duration) -> io::Result<Lock>;

    /// Takes the lock of a game from whoever holds it, as one tab of a browser does from another.
    /// A host that cannot gives none.
    fn seize(&self, _path: &Path) -> Option<Lock> {
        None
    }

    /// Whether another has seized a lock since this program last took it.
    fn was_seized(&self, _path: &Path) -> bool {
        false
    }

    /// How long until the local date changes. Unless a host knows better, that is when it does at
    /// Greenwich.
    fn until_midnight(&self) -> Duration {
        DAY - Duration::from_secs(self.since_1970().as_secs() % DAY.as_secs())
    }

    /// The size of a file in bytes.
    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.read(path)?.len() as u64)
    }

    /// Reads those bytes of `range` that the file has.
    fn read_range(&self, path: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = self.read(path)?;
        let end = range.end.min(bytes.len() as u64);
        bytes.truncate(end as usize);
        Ok(bytes.split_off(range.start.min(end) as usize))
    }

    /// As [`Host::write`], but the text outlasts a power cut.
    fn write_durably(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        self.write(path, text)
    }

    /// Adds to the end of a file, durably, and wholly or not at all.
    fn append(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        self.write_durably(path, &[&self.read(path)?, text].concat())
    }

    /// Gives a file another name.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from)?)?;
        self.remove(from)
    }

    /// Runs some work on a thread of its own, and says whether it could. With no thread, searches
    /// advance in [`Table::advance`](crate::Table::advance).
    fn spawn(&self, _work: Box<dyn FnOnce() + Send>) -> bool {
        false
    }
}

/// The last day that has begun anywhere on earth.
pub(crate) fn latest_day(host: &dyn Host) -> Day {
    /// How far the first place to see a day is ahead of Greenwich.
    const MOST_AHEAD: Duration = Duration::from_secs(14 * 60 * 60);
    let furthest_ahead = host.since_1970().saturating_add(MOST_AHEAD);
    host.today().max(Day::in_utc(furthest_ahead))
}

/// A path with more at the end of its name.
pub(crate) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Locks a mutex, even if a thread has panicked with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
