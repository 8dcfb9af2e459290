//! The host and the folders of a table.

use std::path::PathBuf;
use std::sync::Arc;

use crate::day::Day;
#[cfg(feature = "native")]
use crate::host::Native;
use crate::host::{Host, Memory, latest_day};

/// Where games, history and settings are kept, and on which [`Host`].
#[derive(Clone)]
pub struct Storage {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) folders: Option<Folders>,
    pub(crate) saves: bool,
}

#[derive(Clone)]
pub(crate) struct Folders {
    data: PathBuf,
    settings: PathBuf,
}

impl Storage {
    /// The platform's usual folders.
    #[cfg(feature = "native")]
    pub fn usual() -> Storage {
        let usual = directories::ProjectDirs::from("", "", "carpet");
        Storage {
            host: Arc::new(Native),
            folders: usual.map(|usual| Folders {
                data: usual.data_dir().to_owned(),
                settings: usual.config_dir().to_owned(),
            }),
            saves: true,
        }
    }

    /// One folder for everything. It is made when it is first needed.
    #[cfg(feature = "native")]
    pub fn folder(path: impl Into<PathBuf>) -> Storage {
        Storage::on(Native, path)
    }

    /// No files at all.
    #[cfg(feature = "native")]
    pub fn none() -> Storage {
        Storage {
            host: Arc::new(Native),
            folders: None,
            saves: false,
        }
    }

    /// One folder for everything, on any host.
    pub fn on(host: impl Host, folder: impl Into<PathBuf>) -> Storage {
        let folder: PathBuf = folder.into();
        Storage {
            host: Arc::new(host),
            folders: Some(Folders {
                settings: folder.clone(),
                data: folder,
            }),
            saves: true,
        }
    }

    /// The same folders, but no game is resumed and nothing is written. Settings and history are
    /// still read.
    pub fn without_saving(self) -> Storage {
        Storage {
            saves: false,
            ..self
        }
    }

    /// The last day whose daily deal can be played: one that has begun anywhere on earth.
    pub fn latest_day(&self) -> Day {
        latest_day(&*self.host)
    }
}

impl Memory {
    /// A storage in this memory. Its files have paths such as `carpet/history.txt`.
    pub fn storage(&self) -> Storage {
        Storage::on(self.clone(), "carpet")
    }
}

impl Folders {
    pub(crate) fn settings(&self) -> PathBuf {
        self.settings.join("settings.toml")
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.data.join("history.txt")
    }

    pub(crate) fn mistakes(&self) -> PathBuf {
        self.data.join("mistakes.txt")
    }

    pub(crate) fn games(&self) -> PathBuf {
        self.data.join("games")
    }
}
