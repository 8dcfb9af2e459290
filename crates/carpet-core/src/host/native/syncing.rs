//! Lets files outlast a power cut, with nobody waiting for the disk.
//!
//! A change is made at once, so that a killed program loses nothing, and a thread syncs it
//! afterwards. A power cut in between can leave the new text torn. So until the sync is done, what
//! was there before stays under another name:
//!
//! - `NAME.carpet-kept` is the last synced text of a file that was replaced.
//! - `NAME.carpet-removed` is a file that was removed while another, which may stand in for it,
//!   was not yet synced. So a finished game keeps its save until the history is on the disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::thread;

use crate::host::{lock, suffixed};

const KEPT: &str = ".carpet-kept";
const REMOVED: &str = ".carpet-removed";
/// Disks are written in whole sectors.
const SECTOR: usize = 512;

pub(super) struct Syncer {
    state: Mutex<State>,
    /// Held while a batch is synced.
    at_work: Mutex<()>,
}

struct State {
    unsynced: BTreeSet<PathBuf>,
    has_thread: bool,
}

impl Syncer {
    pub(super) const fn new() -> Syncer {
        let state = State {
            unsynced: BTreeSet::new(),
            has_thread: false,
        };
        Syncer {
            state: Mutex::new(state),
            at_work: Mutex::new(()),
        }
    }

    /// Renames `draft` over `path`.
    pub(super) fn replace(&'static self, draft: &Path, path: &Path) -> io::Result<()> {
        let state = lock(&self.state);
        if let Err(error) = fs::hard_link(path, suffixed(path, KEPT)) {
            use io::ErrorKind::{AlreadyExists, NotFound};
            // Without links, as on FAT, the only safe way is to wait.
            if !matches!(error.kind(), AlreadyExists | NotFound) {
                sync(draft);
            }
        }
        fs::rename(draft, path)?;
        self.queue(state, path);
        Ok(())
    }

    pub(super) fn remove(&'static self, path: &Path) -> io::Result<()> {
        let state = lock(&self.state);
        if state.has_thread && fs::metadata(path)?.len() > 0 {
            fs::rename(path, suffixed(path, REMOVED))?;
            self.queue(state, path);
            return Ok(());
        }
        remove_spares(path);
        fs::remove_file(path)
    }

    /// Syncs a file that has been changed in place.
    pub(super) fn sync_soon(&'static self, path: &Path) {
        self.queue(lock(&self.state), path);
    }

    /// Puts back the files whose removal an earlier program did not see through.
    pub(super) fn restore_in(&self, folder: &Path) {
        let Ok(_idle) = self.at_work.try_lock() else {
            return;
        };
        let state = lock(&self.state);
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if let Some(name) = name.to_str().and_then(|name| name.strip_suffix(REMOVED)) {
                let path = folder.join(name);
                if !state.unsynced.contains(&path) && !path.exists() {
                    let _ = fs::rename(entry.path(), path);
                }
            }
        }
    }

    /// Waits until all changes so far are on the disk.
    pub(super) fn settle(&self) {
        let _at_work = lock(&self.at_work);
        let batch = mem::take(&mut lock(&self.state).unsynced);
        let folders: BTreeSet<&Path> = batch.iter().filter_map(|path| path.parent()).collect();
        for path in batch.iter().map(PathBuf::as_path).chain(folders) {
            sync(path);
        }
        let state = lock(&self.state);
        for path in batch.difference(&state.unsynced) {
            remove_spares(path);
        }
    }

    fn queue(&'static self, mut state: MutexGuard<'_, State>, path: &Path) {
        state.unsynced.insert(path.to_owned());
        let needs_thread = !mem::replace(&mut state.has_thread, true);
        drop(state);
        if needs_thread && thread::Builder::new().spawn(|| self.work()).is_err() {
            self.work();
        }
    }

    fn work(&self) {
        loop {
            self.settle();
            let mut state = lock(&self.state);
            if state.unsynced.is_empty() {
                state.has_thread = false;
                return;
            }
        }
    }
}

/// Reads a file, or its last synced text if a power cut has torn it.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = fs::read(path)?;
    // What never reached the disk is missing by whole sectors, or reads as zeros.
    let is_cut_off = bytes.len().is_multiple_of(SECTOR) && !bytes.ends_with(b"\n");
    if is_cut_off || bytes.ends_with(&[0, 0]) {
        let kept = fs::canonicalize(path).and_then(|path| fs::read(suffixed(&path, KEPT)));
        return Ok(kept.unwrap_or(bytes));
    }
    Ok(bytes)
}

/// Not every system can sync, least of all a folder, and then nothing more can be done.
fn sync(path: &Path) {
    let file = File::options().read(true).write(cfg!(windows)).open(path);
    let _ = file.and_then(|file| file.sync_data());
}

fn remove_spares(path: &Path) {
    for suffix in [KEPT, REMOVED] {
        let _ = fs::remove_file(suffixed(path, suffix));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A syncer whose thread never gets to work.
    fn lagging() -> &'static Syncer {
        let syncer = Box::leak(Box::new(Syncer::new()));
        lock(&syncer.state).has_thread = true;
        syncer
    }

    fn write(syncer: &'static Syncer, path: &Path, text: &str) {
        let draft = suffixed(path, ".draft");
        fs::write(&draft, text).unwrap();
        syncer.replace(&draft, path).unwrap();
    }

    fn count_files(folder: &Path) -> usize {
        fs::read_dir(folder).unwrap().count()
    }

    #[test]
    fn a_kill_loses_nothing_and_a_power_cut_only_what_was_not_synced() {
        let long = "move\n".repeat(300);
        for torn in [&[][..], &[0; 1500], &long.as_bytes()[..1024]] {
            let (folder, syncer) = (tempfile::tempdir().unwrap(), lagging());
            let path = folder.path().join("a.game");
            write(syncer, &path, "first\n");
            write(syncer, &path, "synced\n");
            syncer.settle();
            assert_eq!(count_files(folder.path()), 1);

            write(syncer, &path, "later\n");
            write(syncer, &path, &long);
            assert_eq!(read(&path).unwrap(), long.as_bytes());
            fs::write(&path, torn).unwrap();
            assert_eq!(read(&path).unwrap(), b"synced\n");
        }
    }

    #[test]
    fn a_removed_file_comes_back_only_if_its_program_ended_before_the_sync() {
        for is_synced in [false, true] {
            let (folder, syncer) = (tempfile::tempdir().unwrap(), lagging());
            let path = folder.path().join("a.game");
            write(syncer, &path, "won\n");
            syncer.remove(&path).unwrap();
            syncer.restore_in(folder.path());
            assert!(!path.exists());
            if is_synced {
                syncer.settle();
            }
            lagging().restore_in(folder.path());
            assert_eq!(read(&path).ok(), (!is_synced).then(|| b"won\n".to_vec()));
            assert_eq!(count_files(folder.path()), usize::from(!is_synced));
        }
    }
}
