//! Saved games, history and settings. A fault here never stops play: it becomes a [`Trouble`], and what could not be
//! written is kept in memory.

mod disk;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod games;
mod history;
mod save;
mod settings;
mod settings_file;
mod statistics;
mod trouble;

use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

pub(crate) use games::Held;
pub use games::Unfinished;
pub use history::{History, Outcome, Record};
pub use settings::{Language, Setting, Settings, Switch, Theme};
pub use statistics::Statistics;
pub use trouble::Trouble;

use crate::game::Game;
use crate::input::{MAX_INPUT, decode};
use disk::{Flaw, Flush, Lock};

/// The most mistyped settings that are named at one start.
const MAX_SLIPS: usize = 5;

/// Where games, history and settings are kept.
#[derive(Clone, Debug)]
pub struct Storage {
    folders: Option<Folders>,
    saves: bool,
}

#[derive(Clone, Debug)]
struct Folders {
    data: PathBuf,
    settings: PathBuf,
}

impl Storage {
    /// The platform's usual folders.
    pub fn usual() -> Storage {
        let folders = ProjectDirs::from("", "", "carpet").map(|usual| Folders {
            data: usual.data_dir().to_owned(),
            settings: usual.config_dir().to_owned(),
        });
        Storage {
            folders,
            saves: true,
        }
    }

    /// One folder for everything. It is made when it is first needed.
    pub fn folder(path: impl Into<PathBuf>) -> Storage {
        let data: PathBuf = path.into();
        Storage {
            folders: Some(Folders {
                settings: data.clone(),
                data,
            }),
            saves: true,
        }
    }

    /// No files at all.
    pub fn none() -> Storage {
        Storage {
            folders: None,
            saves: false,
        }
    }

    /// The same folders, but no game is resumed and nothing is written. Settings and history are still read.
    pub fn without_saving(self) -> Storage {
        Storage {
            saves: false,
            ..self
        }
    }

    /// Reads the settings, with no table.
    pub fn settings(&self) -> Settings {
        Store::new(self.clone().without_saving()).settings()
    }

    /// Reads the history, with no table, and says what was wrong with the files.
    pub fn history(&self) -> (History, Vec<Trouble>) {
        let mut store = Store::new(self.clone());
        store.tidy_up();
        (store.history(), store.news())
    }
}

pub(crate) struct Store {
    storage: Storage,
    /// Games that were left while they could not be saved.
    shelf: Vec<Held>,
    /// Games that ended while the history could not be written.
    unwritten: Vec<Record>,
    troubles: Vec<Trouble>,
    /// How many of the troubles have been handed on.
    told: usize,
}

impl Store {
    pub(crate) fn new(storage: Storage) -> Store {
        let troubles = if storage.saves && storage.folders.is_none() {
            vec![Trouble::NoHome]
        } else {
            Vec::new()
        };
        Store {
            storage,
            shelf: Vec::new(),
            unwritten: Vec::new(),
            troubles,
            told: 0,
        }
    }

    /// The troubles since the last call.
    pub(crate) fn news(&mut self) -> Vec<Trouble> {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        self.troubles[told..].to_vec()
    }

    fn tell(&mut self, trouble: Trouble) {
        let is_same = |old: &Trouble| {
            matches!(
                (old, &trouble),
                (Trouble::CannotSave(..), Trouble::CannotSave(..))
            ) || *old == trouble
        };
        if !self.troubles.iter().any(is_same) {
            self.troubles.push(trouble);
        }
    }

    fn writable(&self) -> Option<&Folders> {
        self.storage.folders.as_ref().filter(|_| self.storage.saves)
    }

    /// The value of a write to `path`, or a trouble.
    fn written<T>(&mut self, path: &Path, result: io::Result<T>) -> Option<T> {
        let folder = path.parent().unwrap_or(path);
        result
            .map_err(|error| self.tell(Trouble::CannotSave(folder.to_owned(), error.kind())))
            .ok()
    }

    /// What a read of `path` found. A damaged file is set aside, and is then as good as absent.
    fn found<T>(&mut self, path: &Path, result: io::Result<Result<T, Flaw>>) -> Found<T> {
        let trouble = match result {
            Ok(Ok(value)) => return Found::Whole(value),
            Err(error) if disk::is_absent(&error) => return Found::Absent,
            Err(error) => Trouble::Unreadable(path.to_owned(), error.kind()),
            Ok(Err(Flaw::Newer)) => Trouble::Newer(path.to_owned()),
            Ok(Err(Flaw::Damaged)) => match self.storage.saves.then(|| disk::set_aside(path)) {
                Some(Ok(name)) => {
                    self.tell(Trouble::SetAside(name));
                    return Found::Absent;
                }
                Some(Err(error)) if disk::is_absent(&error) => return Found::Absent,
                Some(Err(_)) | None => {
                    Trouble::Unreadable(path.to_owned(), io::ErrorKind::InvalidData)
                }
            },
        };
        self.tell(trouble);
        Found::Untouchable
    }

    /// Reads one of the small files. One past the limit is damaged.
    fn read<T>(&mut self, path: &Path, parse: impl FnOnce(&str) -> Result<T, Flaw>) -> Found<T> {
        let result = match disk::read(path, MAX_INPUT) {
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(Err(Flaw::Damaged)),
            bytes => bytes.map(|bytes| parse(&decode(&bytes))),
        };
        self.found(path, result)
    }

    pub(crate) fn settings(&mut self) -> Settings {
        let Some(path) = self.storage.folders.as_ref().map(Folders::settings) else {
            return Settings::default();
        };
        let (settings, slips) = self
            .read(&path, settings_file::parse)
            .whole()
            .unwrap_or_default();
        slips
            .into_iter()
            .take(MAX_SLIPS)
            .for_each(|(line, text)| self.tell(Trouble::BadSetting(line, text)));
        settings
    }

    /// Changes one line of the file as it is now, so that another program's changes stay.
    pub(crate) fn set(&mut self, setting: &Setting) {
        let Some(path) = self.writable().map(Folders::settings) else {
            return;
        };
        let Some(_lock) = self.written(&path, Lock::wait_for(&path)) else {
            return;
        };
        let text = match self.read(&path, |text| {
            settings_file::parse(text).map(|_| text.to_owned())
        }) {
            Found::Untouchable => return,
            found => settings_file::with(found.whole().as_deref(), setting),
        };
        self.written(&path, disk::replace(&path, &text, Flush::Later));
    }

    fn history_on_disk(&mut self) -> History {
        let Some(path) = self.storage.folders.as_ref().map(Folders::history) else {
            return History::default();
        };
        self.found(&path, History::read(&path))
            .whole()
            .unwrap_or_default()
    }

    pub(crate) fn history(&mut self) -> History {
        let mut history = self.history_on_disk();
        self.unwritten.retain(|unwritten| {
            history
                .records
                .iter()
                .all(|record| record.id != unwritten.id)
        });
        history.records.extend(self.unwritten.iter().cloned());
        history
    }

    /// Appends an ended game to the history, and says whether it is on the disk.
    fn record(&mut self, game: &Game) -> bool {
        let record = Record::of(game);
        let written = self.writable().map(Folders::history).and_then(|path| {
            let _lock = self.written(&path, Lock::wait_for(&path))?;
            if let Found::Untouchable = self.found(&path, history::check(&path)) {
                return None;
            }
            self.written(&path, history::append(&path, &record.line(game.played())))
        });
        if written.is_none() && self.unwritten.iter().all(|known| known.id != record.id) {
            self.unwritten.push(record);
        }
        written.is_some()
    }
}

/// What is at a path.
enum Found<T> {
    Whole(T),
    Absent,
    /// Something that must be neither used nor replaced.
    Untouchable,
}

impl<T> Found<T> {
    fn whole(self) -> Option<T> {
        if let Found::Whole(value) = self {
            Some(value)
        } else {
            None
        }
    }
}

impl Folders {
    fn settings(&self) -> PathBuf {
        self.settings.join("settings.toml")
    }

    fn history(&self) -> PathBuf {
        self.data.join("history.txt")
    }

    fn games(&self) -> PathBuf {
        self.data.join("games")
    }
}
