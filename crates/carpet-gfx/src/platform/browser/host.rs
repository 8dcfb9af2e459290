//! The core's host in a browser. The page keeps the files, and writes them behind the game.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use carpet_core::host::{Host, Lock};
use carpet_core::{Day, Storage};

use super::page::{self, Durability};

const FOLDER: &str = "carpet";

pub fn storage() -> Storage {
    Storage::on(Tab, FOLDER)
}

struct Tab;

/// The lock of a game that is on this tab's table.
struct GameLock(page::LockId);

impl Drop for GameLock {
    fn drop(&mut self) {
        page::unlock(self.0);
    }
}

impl Host for Tab {
    fn now(&self) -> Duration {
        page::steady_time()
    }

    fn since_1970(&self) -> Duration {
        page::since_1970()
    }

    fn today(&self) -> Day {
        let date = page::today();
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        Day::new(year as _, month as _, day as _).unwrap_or_default()
    }

    fn until_midnight(&self) -> Duration {
        page::until_midnight()
    }

    fn seed(&self) -> u64 {
        page::seed()
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_range(path, 0..u64::MAX)
    }

    fn read_range(&self, path: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        page::read(&path.to_string_lossy(), range).ok_or(io::ErrorKind::NotFound.into())
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        page::size(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        page::write(&path.to_string_lossy(), text, Durability::OutlastsKill);
        Ok(())
    }

    fn write_durably(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        page::write(&path.to_string_lossy(), text, Durability::OutlastsPowerCut);
        Ok(())
    }

    fn append(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        self.size(path)?;
        page::append(&path.to_string_lossy(), text);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::remove(&path.to_string_lossy());
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        page::paths()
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
        let id = page::lock(&path.to_string_lossy()).ok_or(io::ErrorKind::WouldBlock)?;
        Ok(Box::new(GameLock(id)))
    }

    fn seize(&self, path: &Path) -> Option<Lock> {
        Some(Box::new(GameLock(page::seize(&path.to_string_lossy())?)))
    }

    fn was_seized(&self, path: &Path) -> bool {
        page::was_seized(&path.to_string_lossy())
    }
}
