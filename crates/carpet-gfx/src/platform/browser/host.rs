//! The core's host in a browser. The page keeps the files, and writes them behind the game.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use carpet_core::host::{Host, Lock};
use carpet_core::{Day, Storage};

use super::page::{self, Durability, Lent, lend};

const FOLDER: &str = "carpet";

pub fn storage() -> Storage {
    Storage::on(Tab, FOLDER)
}

struct Tab;

/// The lock of a game that is on this tab's table.
struct GameLock(page::LockId);

impl Drop for GameLock {
    fn drop(&mut self) {
        page::carpet_unlock(self.0);
    }
}

fn name(path: &Path) -> Lent<'_> {
    lend(path.as_os_str().as_encoded_bytes())
}

impl Host for Tab {
    fn now(&self) -> Duration {
        page::duration(page::carpet_steady_ms())
    }

    fn since_1970(&self) -> Duration {
        page::duration(page::carpet_ms_since_1970())
    }

    fn today(&self) -> Day {
        let date = page::carpet_today();
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        Day::new(year as _, month as _, day as _).unwrap_or_default()
    }

    fn until_midnight(&self) -> Duration {
        page::duration(page::carpet_ms_until_midnight())
    }

    fn seed(&self) -> u64 {
        page::carpet_seed()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_range(path, 0..u64::MAX)
    }

    fn read_range(&self, path: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        let offer = page::carpet_read(&name(path), range.start as f64, range.end as f64);
        page::take(offer).ok_or(io::ErrorKind::NotFound.into())
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        // An offer that is not taken copies nothing.
        let offer = page::carpet_read(&name(path), 0.0, f64::INFINITY);
        u64::try_from(offer).map_err(|_| io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        page::carpet_write(&name(path), &lend(text), Durability::OutlastsKill);
        Ok(())
    }

    fn write_durably(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        page::carpet_write(&name(path), &lend(text), Durability::OutlastsPowerCut);
        Ok(())
    }

    fn append(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        self.size(path)?;
        page::carpet_append(&name(path), &lend(text));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::carpet_remove(&name(path));
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        page::take_text(page::carpet_paths())
            .lines()
            .map(PathBuf::from)
            .filter(|path| path.parent() == Some(folder))
            .collect()
    }

    fn lock(&self, path: &Path, _wait: Duration) -> io::Result<Lock> {
        // The locks outside the games' folder are held within one call, and a page cannot wait for
        // them. The page sees to it that tabs which write the history at once lose nothing.
        if path.parent() == Some(Path::new(FOLDER)) {
            return Ok(Box::new(()));
        }
        let id = page::carpet_lock(&name(path), false);
        Ok(Box::new(GameLock(id.ok_or(io::ErrorKind::WouldBlock)?)))
    }

    fn seize(&self, path: &Path) -> Option<Lock> {
        let id = page::carpet_lock(&name(path), true)?;
        Some(Box::new(GameLock(id)))
    }

    fn was_seized(&self, path: &Path) -> bool {
        page::carpet_was_seized(&name(path))
    }
}
