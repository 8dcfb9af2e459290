//! The folder of saved games, and the order in which they were last played.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::Duration;

use super::file::{EXTENSION, SaveFile};
use super::format::Save;
use crate::store::files::Files;

#[derive(Default)]
pub(crate) struct Saves {
    /// The highest [`Save::saved`] that has been seen. Each new save gets a higher one, so that
    /// the order holds when the wall clock is set back.
    latest: u64,
}

impl Saves {
    /// The time from 1970 until the latest save.
    pub(crate) fn latest(&self) -> Duration {
        Duration::from_micros(self.latest)
    }

    /// Every file in the folder. With nothing to be saved, nothing is resumed.
    pub(crate) fn paths(files: &Files) -> Vec<PathBuf> {
        let folders = files.writable();
        folders.map_or(Vec::new(), |folders| files.host().list(&folders.games()))
    }

    /// Learns of what other programs have saved, so that the next save follows that too.
    pub(crate) fn look_for_later(&mut self, files: &Files) {
        self.read_from(Saves::paths(files), &mut files.read_only());
    }

    /// Every save that can be read, the latest first.
    pub(crate) fn read(&mut self, files: &mut Files) -> Vec<(PathBuf, Save)> {
        self.read_from(Saves::paths(files), files)
    }

    fn read_from(&mut self, mut paths: Vec<PathBuf>, files: &mut Files) -> Vec<(PathBuf, Save)> {
        paths.retain(|path| path.extension().is_some_and(|found| found == EXTENSION));
        let mut saves = Vec::new();
        for path in paths {
            if let Ok(Some(save)) = files.read_small(&path, Save::parse) {
                self.latest = self.latest.max(save.saved);
                saves.push((path, save));
            }
        }
        saves.sort_by_key(|(_, save)| Reverse(save.saved));
        saves
    }

    /// Saves a game as the latest, and says whether that could be done.
    pub(super) fn write(&mut self, files: &mut Files, file: &mut SaveFile, mut save: Save) -> bool {
        let micros = files.host().since_1970().as_micros();
        let by_the_clock = micros.try_into().unwrap_or(u64::MAX);
        self.latest = self.latest.saturating_add(1).max(by_the_clock);
        save.saved = self.latest;
        file.write(files, &save)
    }
}
