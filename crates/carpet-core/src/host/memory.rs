//! A host in memory, where time passes and disks fill only when a test says so.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::{Host, Lock, lock};
use crate::day::Day;

/// The wall clock of a new [`Memory`]: noon on 25 December 2026.
const FIRST_NOON: Duration = Duration::from_secs(1_798_200_000);
const NOON: Duration = Duration::from_secs(12 * 60 * 60);

/// A host with no threads, whose clock stands until it is moved. Clones share everything, as
/// programs on one machine do. It starts at noon on 25 December 2026, and gives the same seeds at
/// every run.
#[derive(Clone, Debug)]
pub struct Memory(Arc<Mutex<World>>);

#[derive(Debug, Default)]
struct World {
    now: Duration,
    since_1970: Duration,
    seeds_given: u64,
    files: BTreeMap<PathBuf, Vec<u8>>,
    locks: BTreeSet<PathBuf>,
    is_full: bool,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory(Arc::new(Mutex::new(World {
            since_1970: FIRST_NOON,
            ..World::default()
        })))
    }
}

impl Memory {
    /// Lets time pass, past midnight too.
    pub fn pass(&self, time: Duration) {
        let mut world = self.world();
        world.now += time;
        world.since_1970 += time;
    }

    /// Sets the wall clock, forward or back, to noon of a day. No time passes.
    pub fn set_day(&self, day: Day) {
        self.world().since_1970 = day.since_1970() + NOON;
    }

    /// While it is full, every write fails.
    pub fn set_full(&self, is_full: bool) {
        self.world().is_full = is_full;
    }

    fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.0)
    }
}

impl Host for Memory {
    fn now(&self) -> Duration {
        self.world().now
    }

    fn since_1970(&self) -> Duration {
        self.world().since_1970
    }

    fn today(&self) -> Day {
        Day::in_utc(self.since_1970())
    }

    fn seed(&self) -> u64 {
        /// Odd, so that no two multiples are the same, and large, so that they look unrelated.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut world = self.world();
        world.seeds_given += 1;
        world.seeds_given.wrapping_mul(STRIDE)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.world().files.get(path).cloned();
        bytes.ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        let mut world = self.world();
        if world.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        world.files.insert(path.to_owned(), text.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let removed = self.world().files.remove(path);
        removed.map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let world = self.world();
        let paths = world.files.keys();
        paths
            .filter(|path| path.parent() == Some(folder))
            .cloned()
            .collect()
    }

    fn lock(&self, path: &Path, _wait: Duration) -> io::Result<Lock> {
        if !self.world().locks.insert(path.to_owned()) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(HeldLock {
            memory: self.clone(),
            path: path.to_owned(),
        }))
    }
}

struct HeldLock {
    memory: Memory,
    path: PathBuf,
}

impl Drop for HeldLock {
    fn drop(&mut self) {
        self.memory.world().locks.remove(&self.path);
    }
}
