//! Files that the player asks for: a carpet's picture, or the history.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use directories::UserDirs;

use crate::platform::Folder;

/// The player's folder of this kind, or else the home folder.
pub fn path_of(folder: Folder) -> PathBuf {
    let Some(folders) = UserDirs::new() else {
        return PathBuf::from(".");
    };
    let special = match folder {
        Folder::Pictures => folders.picture_dir(),
        Folder::Downloads => folders.download_dir(),
    };
    special.unwrap_or(folders.home_dir()).to_owned()
}

/// Writes a new file. If `carpet.png` is taken it becomes `carpet (2).png`, and so on.
pub fn save(folder: &Path, name: &str, bytes: &[u8]) -> (PathBuf, io::Result<()>) {
    let mut path = folder.join(name);
    if let Err(error) = fs::create_dir_all(folder) {
        return (path, Err(error));
    }
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut copy = 1_u64;
    loop {
        match write_new(&path, bytes) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            result => return (path, result),
        }
        path = folder.join(format!("{stem} ({copy}){extension}"));
    }
}

/// Leaves either the whole file or none.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_never_written_over_another() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("Pictures");
        let saved = [b"1", b"2", b"3"].map(|bytes| save(&folder, "hard-2.png", bytes).0);
        let names = ["hard-2.png", "hard-2 (2).png", "hard-2 (3).png"];
        assert_eq!(saved, names.map(|name| folder.join(name)));
        assert_eq!(
            saved.map(|path| fs::read(path).unwrap()),
            [b"1", b"2", b"3"]
        );
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_an_error_with_the_path() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let (path, result) = save(file.path(), "history.txt", b"");
        assert_eq!(path, file.path().join("history.txt"));
        assert!(result.is_err());
    }
}
