//! The file of one game. It is never overwritten or removed once something else has changed it, as
//! a synced folder may at any time.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::format::{Phase, Save};
use crate::host::{Host, Lock};
use crate::play::{GameId, Subject};
use crate::store::files::{BRIEF_WAIT, Files, exists, is_absent, is_busy, lock_path, read_text};
use crate::store::trouble::Trouble;
use crate::text::MAX_INPUT;

pub(crate) const EXTENSION: &str = "game";

pub(crate) struct SaveFile {
    pub(super) path: PathBuf,
    lock: Option<Lock>,
    /// The text that this program last read or wrote.
    known: Option<String>,
}

/// What is done about a save that another program has open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    IfFree,
    /// It is taken over, where the host can do that.
    TakeOver,
}

enum OnDisk {
    Absent,
    Known,
    Changed,
}

impl SaveFile {
    /// The place for a game that has no file yet.
    pub(crate) fn new(folder: &Path, id: GameId) -> SaveFile {
        SaveFile {
            path: folder.join(format!("{id}.{EXTENSION}")),
            lock: None,
            known: None,
        }
    }

    /// Opens a save, unless another program has it. It is read under the lock, as it may just have
    /// changed. A save that cannot be locked at all, as in a read-only folder, still opens.
    pub(super) fn claim(
        files: &mut Files,
        path: PathBuf,
        claim: Claim,
    ) -> Option<(SaveFile, Save, Subject)> {
        let lock = match files.host().lock(&lock_path(&path), Duration::ZERO) {
            Err(error) if is_busy(&error) && claim == Claim::IfFree => return None,
            Err(error) if is_busy(&error) => Some(files.host().seize(&lock_path(&path))?),
            lock => lock.ok(),
        };
        let read = files.read_small(&path, |text| {
            let save = Save::parse(text)?;
            Ok((text.to_owned(), save.replay()?, save))
        });
        let (text, subject, save) = read.ok().flatten()?;
        let known = Some(text);
        Some((SaveFile { path, lock, known }, save, subject))
    }

    /// Gives the lock up, until the next write.
    pub(crate) fn unlock(&mut self) {
        self.lock = None;
    }

    /// Whether another tab has taken the game over.
    pub(crate) fn was_seized(&self, host: &dyn Host) -> bool {
        self.lock.is_some() && host.was_seized(&lock_path(&self.path))
    }

    /// Whether no program has this save open.
    pub(crate) fn is_free(host: &dyn Host, path: &Path) -> bool {
        let lock = host.lock(&lock_path(path), Duration::ZERO);
        !lock.is_err_and(|error| is_busy(&error))
    }

    /// Writes the save, and says whether all that the player did is now on the disk.
    pub(crate) fn write(&mut self, files: &mut Files, save: &Save) -> bool {
        let result = self.try_write(files, save);
        files.written(&self.path, result).is_ok()
    }

    fn try_write(&mut self, files: &mut Files, save: &Save) -> io::Result<()> {
        if self.was_seized(files.host()) {
            return Ok(());
        }
        match self.on_disk(files.host())? {
            OnDisk::Known => {}
            // The folder may have been removed during play, and the lock's file with it.
            OnDisk::Absent => self.lock = None,
            OnDisk::Changed => {
                let known = self.known_save();
                if known.is_some_and(|known| known.has_same_play(save)) {
                    return Ok(());
                }
                files.tell(Trouble::Conflict(self.path.clone()));
                let folder = self.path.parent().unwrap_or(&self.path);
                *self = SaveFile::new(folder, GameId(files.host().seed()));
            }
        }
        if self.lock.is_none() {
            self.lock = Some(files.host().lock(&lock_path(&self.path), BRIEF_WAIT)?);
        }
        let text = save.to_string();
        files.host().write(&self.path, text.as_bytes())?;
        self.known = Some(text);
        Ok(())
    }

    /// Whether the save is marked as ended.
    pub(crate) fn has_ended(&self) -> bool {
        self.known_save()
            .is_some_and(|known| known.phase == Phase::Ended)
    }

    fn known_save(&self) -> Option<Save> {
        Save::parse(self.known.as_deref()?).ok()
    }

    fn on_disk(&self, host: &dyn Host) -> io::Result<OnDisk> {
        match read_text(host, &self.path, MAX_INPUT as u64) {
            Ok(text) if self.known.as_ref() == Some(&text) => Ok(OnDisk::Known),
            Ok(_) => Ok(OnDisk::Changed),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(OnDisk::Changed),
            Err(error) if is_absent(&error) => Ok(OnDisk::Absent),
            Err(error) => Err(error),
        }
    }

    /// Removes the save, and then the file of its lock.
    pub(crate) fn remove(mut self, host: &dyn Host) {
        if self.lock.is_none() && self.known.is_some() {
            self.lock = host.lock(&lock_path(&self.path), Duration::ZERO).ok();
        }
        if self.lock.is_none() || self.was_seized(host) {
            return;
        }
        if let Ok(OnDisk::Known) = self.on_disk(host) {
            let _ = host.remove(&self.path);
        }
        if !exists(host, &self.path) {
            let _ = host.remove(&lock_path(&self.path));
        }
    }
}

/// What tells a save from every other: the id in its name, or for a synced folder's copy a hash of
/// the whole name.
pub(crate) fn handle(path: &Path) -> GameId {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let hash = || GameId(BuildHasherDefault::<DefaultHasher>::new().hash_one(&name));
    name.parse().unwrap_or_else(|_| hash())
}

/// Removes a lock or a draft that a killed program left with no save.
pub(crate) fn remove_if_litter(host: &dyn Host, path: &Path) {
    const ENDINGS: [&str; 3] = [".lock", ".tmp", ".game.carpet-draft"];
    let name = path.file_name().and_then(|name| name.to_str());
    let stem = name.and_then(|name| ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)));
    let Some(stem) = stem.filter(|stem| is_ours(stem)) else {
        return;
    };
    let save = path.with_file_name(format!("{stem}.{EXTENSION}"));
    if !exists(host, &save)
        && let Ok(_lock) = host.lock(&lock_path(&save), Duration::ZERO)
        && !exists(host, &save)
    {
        let _ = host.remove(path);
        let _ = host.remove(&lock_path(&save));
    }
}

/// Whether a name starts with a game's id, as those of a synced folder's copies do too.
fn is_ours(name: &str) -> bool {
    const ID_DIGITS: usize = 16;
    name.get(..ID_DIGITS)
        .is_some_and(|id| id.parse::<GameId>().is_ok())
}
