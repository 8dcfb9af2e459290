//! What is said of bad input and of trouble with files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use carpet_core::input::{Excerpt, ParseError};
use carpet_core::{LayoutError, RuleSet, Trouble};

use super::Words;

/// Why a program cannot do what it was started for.
#[derive(Debug)]
pub enum Failure {
    Parse(ParseError),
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

impl Words {
    pub fn failure(self, failure: &Failure) -> String {
        match failure {
            Failure::Parse(error) => self.parse_error(error),
            Failure::UnknownArgument(text, Some(near)) => say!(
                self,
                "There is no argument “{text}”; did you mean {near}?",
                "Аргумента «{text}» нет; может быть, {near}?"
            ),
            Failure::UnknownArgument(text, None) => say!(
                self,
                "There is no argument “{text}”; --help lists them.",
                "Аргумента «{text}» нет; список покажет --help."
            ),
            Failure::NeedsValue(flag) => {
                say!(self, "{flag} needs a value.", "Для {flag} нужно значение.")
            }
            Failure::TakesNoValue(flag) => say!(
                self,
                "{flag} takes no value.",
                "У {flag} не бывает значения."
            ),
            Failure::Missing(what) => say!(self, "{what} is missing.", "Не хватает {what}."),
            Failure::Conflict(one, other) if one == other => {
                say!(
                    self,
                    "{one} is given twice.",
                    "Аргумент {one} указан дважды."
                )
            }
            Failure::Conflict(one, other) => {
                say!(
                    self,
                    "{one} cannot be used with {other}.",
                    "{one} нельзя указать вместе с {other}."
                )
            }
            Failure::NotText => say!(
                self,
                "An argument is not valid UTF-8.",
                "Один из аргументов — не текст в UTF-8."
            ),
            Failure::Language(text) => {
                say!(
                    self,
                    "“{text}” is not a language here: use en or ru.",
                    "Языка «{text}» нет: укажите en или ru."
                )
            }
            Failure::Range(text) => say!(
                self,
                "“{text}” is not a range of deals such as 1..10000, with both ends from 1 to 4294967295.",
                "«{text}» — не диапазон раскладов вида 1..10000 с концами от 1 до 4294967295."
            ),
            Failure::Threads(text) => say!(
                self,
                "“{text}” is not a number of threads from 1 to 1024.",
                "«{text}» — не число потоков от 1 до 1024."
            ),
            Failure::Size(text) => say!(
                self,
                "“{text}” is not a size such as 1280x800, with sides from 1 to 8192.",
                "«{text}» — не размер вида 1280x800 со сторонами от 1 до 8192."
            ),
            Failure::Read(path, kind) => {
                let (path, cause) = (Excerpt::of_path(path), self.cause(*kind));
                say!(
                    self,
                    "Cannot read {path}: {cause}.",
                    "Не удаётся прочитать {path}: {cause}."
                )
            }
            Failure::Write(path, kind) => {
                let (path, cause) = (Excerpt::of_path(path), self.cause(*kind));
                say!(
                    self,
                    "Cannot write {path}: {cause}.",
                    "Не удаётся записать {path}: {cause}."
                )
            }
            Failure::InFile(path, line, what) => {
                let line = line
                    .map(|line| say!(self, ", line {line}", ", строка {line}"))
                    .unwrap_or_default();
                format!("{}{line}: {what}", Excerpt::of_path(path))
            }
            Failure::NoDisplay => say!(
                self,
                "There is no display to open a window on; carpet-tui plays in the terminal.",
                "Нет дисплея, чтобы открыть окно; в терминале играет carpet-tui."
            ),
            Failure::NoGraphics(why) => say!(
                self,
                "The window cannot be drawn ({why}); carpet-tui plays in the terminal.",
                "Не удаётся нарисовать окно ({why}); в терминале играет carpet-tui."
            ),
            Failure::System(kind) => {
                let cause = self.cause(*kind);
                say!(
                    self,
                    "The system refused: {cause}.",
                    "Система отказала: {cause}."
                )
            }
        }
    }

    pub fn parse_error(self, error: &ParseError) -> String {
        match error {
            ParseError::Card(text) => say!(
                self,
                "“{text}” is not a card, such as AS or 10H.",
                "«{text}» — не карта; карты пишут так: AS, 10H, ТП, 10Ч."
            ),
            ParseError::RuleSet(text) => {
                let names = RuleSet::ALL
                    .iter()
                    .map(|rules| rules.name())
                    .collect::<Vec<&str>>()
                    .join(", ");
                say!(
                    self,
                    "“{text}” is not a rule set; they are {names}.",
                    "Игры «{text}» нет; есть {names}."
                )
            }
            ParseError::Deal(text) => say!(
                self,
                "“{text}” is not a deal’s id, such as hard:42.",
                "«{text}» — не номер расклада вида hard:42."
            ),
            ParseError::DealNumber(text) => say!(
                self,
                "“{text}” is not a deal number from 1 to 4294967295.",
                "«{text}» — не номер расклада от 1 до 4294967295."
            ),
            ParseError::Layout(error) => self.layout_error(error),
            ParseError::Command(text) => say!(
                self,
                "“{text}” is neither a command nor a card; help lists the commands.",
                "«{text}» — не команда и не карта; список команд покажет help."
            ),
            ParseError::Setting(text) => say!(
                self,
                "“{text}” is not a setting with its value, such as clock false.",
                "«{text}» — не настройка со значением вида clock false."
            ),
            ParseError::Day(text) => {
                say!(
                    self,
                    "“{text}” is not a date, such as 2026-12-25.",
                    "«{text}» — не дата вида 2026-12-25."
                )
            }
            ParseError::TooLong => {
                say!(
                    self,
                    "The line is longer than the limit of 1 MiB.",
                    "Строка длиннее предела в 1 МиБ."
                )
            }
            _ => error.to_string(),
        }
    }

    pub(crate) fn layout_error(self, error: &LayoutError) -> String {
        match error {
            LayoutError::Empty => say!(self, "The layout has no cards.", "В раскладе нет карт."),
            LayoutError::Unreadable { line, word, .. } => {
                say!(
                    self,
                    "“{word}” on line {line} is not a card.",
                    "«{word}» в строке {line} — не карта."
                )
            }
            LayoutError::Repeated {
                line, first, card, ..
            } => {
                say!(
                    self,
                    "{card} on line {line} is repeated from line {first}.",
                    "Карта {card} в строке {line} уже была в строке {first}."
                )
            }
            LayoutError::Missing { line, cards, .. } => {
                let cards = cards
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<String>>()
                    .join(", ");
                say!(
                    self,
                    "The layout ends on line {line} with cards missing: {cards}.",
                    "Расклад кончается в строке {line}, но в нём не хватает: {cards}."
                )
            }
            _ => error.to_string(),
        }
    }

    pub fn trouble(self, trouble: &Trouble) -> String {
        let name = |path: &Path| Excerpt::of_path(path.file_name().map_or(path, Path::new));
        match trouble {
            Trouble::NoHome => say!(
                self,
                "Cannot save: there is no home folder. The game plays on.",
                "Не удаётся сохранить: нет домашней папки. Играть это не мешает."
            ),
            Trouble::CannotSave(folder, kind) => {
                let (folder, cause) = (Excerpt::of_path(folder), self.cause(*kind));
                say!(
                    self,
                    "Cannot save: {cause} ({folder}). The game plays on.",
                    "Не удаётся сохранить: {cause} ({folder}). Играть это не мешает."
                )
            }
            Trouble::Unreadable(path, kind) => self.failure(&Failure::Read(
                path.file_name().map_or(path.clone(), PathBuf::from),
                *kind,
            )),
            Trouble::SetAside(path) => {
                let name = name(path);
                say!(
                    self,
                    "A damaged file was set aside as {name}.",
                    "Повреждённый файл отложен под именем {name}."
                )
            }
            Trouble::Newer(path) => {
                let name = name(path);
                say!(
                    self,
                    "{name} is from a newer Carpet, and is left untouched.",
                    "Файл {name} записан более новой версией и оставлен как есть."
                )
            }
            Trouble::BadSetting(line, text) => say!(
                self,
                "Line {line} of settings.toml, “{text}”, is not understood. The other settings hold.",
                "Строка {line} в settings.toml, «{text}», непонятна. Остальные настройки действуют."
            ),
            _ => format!("{trouble:?}"),
        }
    }

    pub fn bad_history_lines(self, count: usize) -> String {
        say!(
            self,
            "Lines of the history that could not be read: {count}.",
            "Строк истории, которые не удалось прочитать: {count}."
        )
    }

    fn cause(self, kind: ErrorKind) -> String {
        let known = [
            (
                ErrorKind::NotFound,
                self.pick(
                    "there is no such file or folder",
                    "нет такого файла или папки",
                ),
            ),
            (
                ErrorKind::PermissionDenied,
                self.pick("access is denied", "нет доступа"),
            ),
            (
                ErrorKind::ReadOnlyFilesystem,
                self.pick("the disk is read-only", "диск только для чтения"),
            ),
            (
                ErrorKind::StorageFull,
                self.pick("the disk is full", "на диске нет места"),
            ),
            (
                ErrorKind::QuotaExceeded,
                self.pick("the disk quota is used up", "исчерпана дисковая квота"),
            ),
            (
                ErrorKind::FileTooLarge,
                self.pick(
                    "the file is too large (the limit for input is 1 MiB)",
                    "файл слишком велик (предел для ввода — 1 МиБ)",
                ),
            ),
            (
                ErrorKind::IsADirectory,
                self.pick("it is a folder", "это папка"),
            ),
            (
                ErrorKind::NotADirectory,
                self.pick(
                    "a file stands where a folder should",
                    "на месте папки лежит файл",
                ),
            ),
            (
                ErrorKind::AlreadyExists,
                self.pick("a file is in the way", "мешает другой файл"),
            ),
            (
                ErrorKind::InvalidInput,
                self.pick("it is not an ordinary file", "это не обычный файл"),
            ),
            (
                ErrorKind::InvalidData,
                self.pick("it is damaged", "файл повреждён"),
            ),
            (
                ErrorKind::WouldBlock,
                self.pick("another program is in the way", "мешает другая программа"),
            ),
        ];
        let cause = known
            .into_iter()
            .find(|(known, _)| *known == kind)
            .map(|(_, cause)| cause.to_owned());
        cause.unwrap_or_else(|| say!(self, "{kind}", "системная ошибка ({kind})"))
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Failure {
        Failure::System(error.kind())
    }
}
