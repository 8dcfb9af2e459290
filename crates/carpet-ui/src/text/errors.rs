//! What is said of bad input and of trouble with files.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use carpet_core::hand::Idea;
use carpet_core::input::{Excerpt, ParseError};
use carpet_core::{Language, LayoutError, Refusal, RuleSet, Trouble};

use super::{Lang, Words};

/// Why a program cannot do what it was started for.
#[derive(Debug)]
pub enum Failure {
    Parse(ParseError),
    /// What was typed, and the argument that it is near to.
    UnknownArgument(Excerpt, Option<Excerpt>),
    NeedsValue(Excerpt),
    TakesNoValue(Excerpt),
    Missing(Excerpt),
    Conflict(Excerpt, Excerpt),
    NotText,
    Language(Excerpt),
    Range(Excerpt),
    Threads(Excerpt),
    Size(Excerpt),
    /// What was typed for a game of the history, and how many there are.
    Game(Excerpt, usize),
    /// A past game's moves cannot be read.
    NoMoves,
    Level(Excerpt),
    Preview(Excerpt),
    Refused(Refusal),
    Trouble(Trouble),
    /// A file that the player named cannot be read.
    Read(PathBuf, ErrorKind),
    Write(PathBuf, ErrorKind),
    /// A sentence about a file, or about one of its lines.
    InFile(PathBuf, Option<usize>, String),
    NoDisplay,
    NoGraphics(Excerpt),
    System(ErrorKind),
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Failure {
        Failure::Parse(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::System(error.kind())
    }
}

impl Words {
    pub fn failure(self, failure: &Failure) -> String {
        match failure {
            Failure::Parse(error) => self.parse_error(error),
            Failure::UnknownArgument(text, Some(near)) => {
                say!(self, "mistyped-argument", text, near)
            }
            Failure::UnknownArgument(text, None) => say!(self, "unknown-argument", text),
            Failure::NeedsValue(flag) => say!(self, "needs-value", flag),
            Failure::TakesNoValue(flag) => say!(self, "takes-no-value", flag),
            Failure::Missing(what) => say!(self, "missing-argument", what),
            Failure::Conflict(one, other) if one == other => say!(self, "given-twice", flag = *one),
            Failure::Conflict(one, other) => say!(self, "conflict", one, other),
            Failure::NotText => say!(self, "not-text"),
            Failure::Language(text) => {
                say!(self, "not-a-language", text, codes = self.language_codes())
            }
            Failure::Range(text) => say!(self, "not-a-range", text),
            Failure::Threads(text) => say!(self, "not-threads", text),
            Failure::Size(text) => say!(self, "not-a-size", text),
            Failure::Game(text, count) => say!(self, "not-a-game", text, count),
            Failure::NoMoves => say!(self, "history-gone"),
            Failure::Level(text) => say!(self, "not-a-level", text),
            Failure::Preview(text) => say!(self, "not-a-preview", text),
            Failure::Trouble(trouble) => self.trouble(trouble),
            Failure::Refused(refusal) => self.refusal(*refusal),
            Failure::Read(path, ErrorKind::FileTooLarge) => say!(self, "input-too-large", path),
            Failure::Read(path, ErrorKind::InvalidData) => say!(self, "input-not-utf-8", path),
            Failure::Read(path, cause) => say!(self, "cannot-read", path, cause),
            Failure::Write(path, cause) => say!(self, "cannot-write", path, cause),
            Failure::InFile(path, None, sentence) => say!(self, "in-file", path, sentence),
            Failure::InFile(path, Some(line), sentence) => {
                say!(self, "in-line", path, line, sentence)
            }
            Failure::NoDisplay => say!(self, "no-display"),
            Failure::NoGraphics(why) => say!(self, "no-graphics", why),
            Failure::System(cause) => say!(self, "system-refused", cause),
        }
    }

    /// Says so if a setting names a language that the game does not speak.
    pub fn unspoken(self, language: Language) -> Option<String> {
        let code = language
            .code()
            .filter(|code| Lang::from_code(code).is_none())?;
        Some(self.failure(&Failure::Language(Excerpt::of(code))))
    }

    pub(crate) fn language_codes(self) -> String {
        self.list(Lang::all().map(Lang::code))
    }

    pub fn parse_error(self, error: &ParseError) -> String {
        match error {
            ParseError::Card(text) => say!(self, "not-a-card", text),
            ParseError::RuleSet(text) => say!(
                self,
                "not-a-rule-set",
                text,
                names = self.list(RuleSet::ALL)
            ),
            ParseError::Deal(text) => say!(self, "not-a-deal", text),
            ParseError::DealNumber(text) => say!(self, "not-a-deal-number", text),
            ParseError::Layout(error) => self.layout_error(error),
            ParseError::Command(text) => say!(self, "not-a-command", text),
            ParseError::Setting(text) => say!(self, "not-a-setting", text),
            ParseError::Day(text) => say!(self, "not-a-date", text),
            ParseError::Knot(text) => say!(self, "not-a-knot-id", text),
            ParseError::Idea(text) => say!(self, "not-an-idea", text, ideas = self.list(Idea::ALL)),
            ParseError::Grade(text) => say!(self, "not-a-grade", text),
            ParseError::TooLong => say!(self, "line-too-long"),
        }
    }

    pub(crate) fn layout_error(self, error: &LayoutError) -> String {
        match error {
            LayoutError::Empty => say!(self, "layout-empty"),
            LayoutError::Unreadable { line, word, .. } => {
                say!(self, "layout-unreadable", word, line)
            }
            LayoutError::Repeated { line, first, card } => {
                say!(
                    self,
                    "layout-repeated",
                    card = card.to_string(),
                    line,
                    first
                )
            }
            LayoutError::Missing { line, cards, .. } => {
                say!(self, "layout-missing", line, cards = self.list(cards))
            }
        }
    }

    pub fn trouble(self, trouble: &Trouble) -> String {
        let name = |path: &Path| Excerpt::of_path(path.file_name().map_or(path, Path::new));
        match trouble {
            Trouble::NoHome => say!(self, "no-home"),
            Trouble::CannotSave(folder, cause) => say!(self, "cannot-save", cause, folder),
            Trouble::Unreadable(path, cause) => say!(self, "cannot-read", path = name(path), cause),
            Trouble::SetAside(path) => say!(self, "set-aside", name = name(path)),
            Trouble::Newer(path) => say!(self, "newer-file", name = name(path)),
            Trouble::BadSetting(line, text) => say!(self, "bad-setting", line, text),
            Trouble::TooLarge(path, limit) => say!(
                self,
                "file-too-large",
                name = name(path),
                limit = limit >> 20
            ),
            Trouble::Conflict(path) => say!(self, "save-changed", name = name(path)),
        }
    }

    pub fn bad_history_lines(self, count: usize) -> String {
        say!(self, "bad-history-lines", count)
    }

    #[allow(
        clippy::wildcard_enum_match_arm,
        reason = "the system has many more, and names them itself"
    )]
    pub(super) fn cause(self, kind: ErrorKind) -> String {
        match kind {
            ErrorKind::NotFound => say!(self, "cause-not-found"),
            ErrorKind::PermissionDenied => say!(self, "cause-denied"),
            ErrorKind::ReadOnlyFilesystem => say!(self, "cause-read-only"),
            ErrorKind::StorageFull if cfg!(target_family = "wasm") => {
                say!(self, "cause-storage-full")
            }
            ErrorKind::StorageFull => say!(self, "cause-full"),
            ErrorKind::QuotaExceeded => say!(self, "cause-quota"),
            ErrorKind::FileTooLarge => say!(self, "cause-too-large"),
            ErrorKind::IsADirectory => say!(self, "cause-folder"),
            ErrorKind::NotADirectory => say!(self, "cause-not-folder"),
            ErrorKind::AlreadyExists => say!(self, "cause-exists"),
            ErrorKind::InvalidInput => say!(self, "cause-not-ordinary"),
            ErrorKind::InvalidData => say!(self, "cause-damaged"),
            ErrorKind::Unsupported => say!(self, "cause-newer"),
            ErrorKind::OutOfMemory => say!(self, "cause-memory"),
            ErrorKind::WouldBlock => say!(self, "cause-busy"),
            _ => say!(self, "cause-other", kind = kind.to_string()),
        }
    }
}
