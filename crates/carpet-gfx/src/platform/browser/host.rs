//! The core's host in a browser. Each file is an item of `localStorage`, under its path.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use carpet_core::host::{Host, Lock};
use carpet_core::{Day, Storage};

use super::page;

const FOLDER: &str = "carpet";

pub fn storage() -> Storage {
    Storage::on(Tab, FOLDER)
}

struct Tab;

/// The lock of a game that is on this tab's table.
struct GameLock(String);

impl Drop for GameLock {
    fn drop(&mut self) {
        page::unlock(&self.0);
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
        page::read(&path.to_string_lossy()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, text: &[u8]) -> io::Result<()> {
        page::write(&path.to_string_lossy(), &String::from_utf8_lossy(text))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::remove(&path.to_string_lossy())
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
        // them. A line of history that another tab writes over is put back at `HistoryChanged`.
        if path.parent() == Some(Path::new(FOLDER)) {
            return Ok(Box::new(()));
        }
        let path = path.to_string_lossy().into_owned();
        if page::lock(&path) {
            Ok(Box::new(GameLock(path)))
        } else {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
}
