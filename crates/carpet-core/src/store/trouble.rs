//! What can go wrong with the stored files. None of it stops play.

use std::io;
use std::path::PathBuf;

use crate::text::Excerpt;

/// Something about the stored files that the player should be told, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// There is no home folder, so nothing is saved.
    NoHome,
    /// A file in this folder could not be written.
    CannotSave(PathBuf, io::ErrorKind),
    /// This file could not be read, and was left as it is.
    Unreadable(PathBuf, io::ErrorKind),
    /// A file was damaged, and now has this name.
    SetAside(PathBuf),
    /// This file is of a newer format, and was left as it is.
    Newer(PathBuf),
    /// This line of the settings was not understood. The other lines hold.
    BadSetting(usize, Excerpt),
    /// This file has more than so many bytes, and was left as it is.
    TooLarge(PathBuf, u64),
    /// Something else changed this save during play, so the game is now saved beside it.
    Conflict(PathBuf),
}
