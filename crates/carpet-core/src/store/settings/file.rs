//! settings.toml. It is read and changed a line at a time, so that a mistake in one line costs no
//! other, and what a person wrote around the settings stays.

use std::io;
use std::time::Duration;

use toml_edit::{DocumentMut, Value};

use super::{Setting, Settings};
use crate::store::files::{BRIEF_WAIT, Files, Untouchable, read_bytes};
use crate::store::format::{Flaw, Format};
use crate::store::storage::Folders;
use crate::store::{Storage, Store, Trouble};
use crate::text::{Excerpt, MAX_INPUT, line_spans, lines, recode};

const FORMAT: Format = Format {
    kind: "settings",
    version: 1,
};
/// The most mistyped lines that are named at one start.
const MAX_NAMED: usize = 5;

/// The lines that could not be read, each with its number.
type BadLines = Vec<(usize, Excerpt)>;

fn read(files: &mut Files) -> Settings {
    let path = files.readable().map(Folders::settings);
    let found = path.and_then(|path| files.read_small(&path, parse).ok()?);
    let (settings, bad_lines) = found.unwrap_or_default();
    for (number, line) in bad_lines.into_iter().take(MAX_NAMED) {
        files.tell(Trouble::BadSetting(number, line));
    }
    settings
}

impl Storage {
    /// Reads the settings, with no table.
    pub fn settings(&self) -> Settings {
        read(&mut Files::new(self.clone().without_saving()))
    }
}

impl Store {
    pub(crate) fn settings(&mut self) -> Settings {
        read(&mut self.files)
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        let (name, _) = setting.name_and_value();
        self.new_settings
            .retain(|old| old.name_and_value().0 != name);
        self.new_settings.push(setting);
        self.catch_up(BRIEF_WAIT);
    }

    /// Tries to write all that is unwritten.
    pub(crate) fn flush_settings(&mut self, wait: Duration) {
        if !self.new_settings.is_empty() && self.write_settings(wait).is_ok() {
            self.new_settings.clear();
        }
    }

    /// Changes the file as it is now, so that another program's changes stay.
    fn write_settings(&mut self, wait: Duration) -> io::Result<()> {
        let files = &mut self.files;
        let Some(path) = files.writable().map(Folders::settings) else {
            return Ok(());
        };
        let _lock = files.lock(&path, wait)?;
        let mut text = match files.read_small(&path, parse) {
            Ok(Some(_)) => recode(&read_bytes(files.host(), &path, MAX_INPUT as u64)?).into_owned(),
            Ok(None) => Vec::new(),
            Err(Untouchable) => return Err(io::ErrorKind::InvalidData.into()),
        };
        for setting in &self.new_settings {
            text = with(&text, setting);
        }
        let result = files.host().write(&path, &text);
        files.written(&path, result)
    }
}

/// The name and value on a line, if it has one of each.
fn entry(line: &str) -> Option<(String, Value)> {
    let document: DocumentMut = line.parse().ok()?;
    let (name, item) = document.iter().next()?;
    Some((name.to_lowercase(), item.as_value()?.clone()))
}

fn setting(name: &str, value: &Value) -> Option<Setting> {
    let value = match value {
        Value::String(text) => text.value().clone(),
        Value::Boolean(on) => on.value().to_string(),
        Value::Integer(number) => number.value().to_string(),
        _ => return None,
    };
    Setting::from_name_and_value(name, &value)
}

fn read_version(value: &Value) -> Result<u64, Flaw> {
    let number = value.as_integer().and_then(|number| number.try_into().ok());
    FORMAT.check(number.ok_or(Flaw::Damaged)?)
}

/// The settings, and the lines that are none. The only flaw is a newer format.
pub(crate) fn parse(text: &str) -> Result<(Settings, BadLines), Flaw> {
    let mut read: Vec<Setting> = Vec::new();
    let mut bad_lines = BadLines::new();
    for (number, line) in (1..).zip(lines(text).map(str::trim)) {
        let is_understood = match entry(line) {
            Some((name, value)) if name == "format" => match read_version(&value) {
                Err(Flaw::Newer) => return Err(Flaw::Newer),
                version => version.is_ok(),
            },
            Some((name, value)) => match setting(&name, &value) {
                Some(setting) => {
                    read.push(setting);
                    true
                }
                None => false,
            },
            None => line.is_empty() || line.starts_with('#'),
        };
        if !is_understood {
            bad_lines.push((number, Excerpt::of(line)));
        }
    }
    // A rule set's own level holds over the common one, whichever line comes first.
    read.sort_by_key(|setting| matches!(setting, Setting::LevelOf(..)));
    let mut settings = Settings::default();
    for setting in read {
        settings.apply(setting);
    }
    Ok((settings, bad_lines))
}

/// The file with one setting changed or added. All other lines stay as they are, bad bytes too.
pub(crate) fn with(text: &[u8], setting: &Setting) -> Vec<u8> {
    let (name, value) = setting.name_and_value();
    let value: Value = match setting {
        Setting::Switch(_, on) => (*on).into(),
        Setting::StorageTold(bytes) => i64::from(*bytes).into(),
        Setting::TextSize(size) => i64::from(size.percent()).into(),
        Setting::Preview(preview) => (preview.cards() as i64).into(),
        _ => value.into(),
    };
    let blank = format!(
        "# Settings of Carpet, for the terminal and the window alike.\nformat = {}\n",
        FORMAT.version
    );
    let text = if text.trim_ascii().is_empty() {
        blank.as_bytes()
    } else {
        text
    };
    let line_end = if text.contains(&b'\r') { "\r\n" } else { "\n" };
    let mut is_changed = false;
    let mut changed: Vec<u8> = Vec::new();
    for line in line_spans(text).map(|span| &text[span]) {
        match entry(String::from_utf8_lossy(line).trim()) {
            Some((known, old)) if known == name => {
                let comment = old.decor().suffix().and_then(|suffix| suffix.as_str());
                changed.extend(format!("{name} = {value}{}", comment.unwrap_or("")).bytes());
                is_changed = true;
            }
            // The common level takes the place of each rule set's own.
            Some((known, _)) if name == "level" && known.starts_with("level-") => continue,
            _ => changed.extend(line),
        }
        changed.extend(line_end.bytes());
    }
    if !is_changed {
        changed.extend(format!("{name} = {value}{line_end}").bytes());
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::settings::{Language, Switch};

    fn with(text: &str, setting: &Setting) -> String {
        String::from_utf8(super::with(text.as_bytes(), setting)).unwrap()
    }

    const EDITED: &str =
        "# mine\r\nclock = false # calmer\r\noutlok = true\r\ndeals = fair\r\nlanguage = 'RU'\r\n";

    #[test]
    fn a_mistyped_line_is_named_and_the_others_hold() {
        let (settings, bad_lines) = parse(EDITED).unwrap();
        assert!(!settings.is_on(Switch::Clock));
        assert_eq!(settings.language, Language::from_code("ru").unwrap());
        assert_eq!(
            bad_lines,
            [
                (3, Excerpt::of("outlok = true")),
                (4, Excerpt::of("deals = fair"))
            ]
        );
    }

    #[test]
    fn a_switch_is_chosen_once_it_is_set_either_way() {
        let (settings, _) = parse("high-contrast = false\nhand = true").unwrap();
        let switches = [Switch::HighContrast, Switch::Hand, Switch::ReducedMotion];
        assert_eq!(
            switches.map(|switch| settings.chosen(switch)),
            [Some(false), Some(true), None]
        );
    }

    #[test]
    fn a_text_size_is_kept_from_100_to_200_percent() {
        for (typed, kept) in [
            ("100", Some(100)),
            ("200%", Some(200)),
            ("99", None),
            ("201", None),
        ] {
            let setting: Option<Setting> = format!("text-size {typed}").parse().ok();
            let read = setting.map(|setting| parse(&with("", &setting)).unwrap().0);
            assert_eq!(read.map(|settings| settings.text_size.percent()), kept);
        }
    }

    #[test]
    fn a_change_keeps_all_else_that_a_person_wrote() {
        let changed = with(EDITED, &Setting::Switch(Switch::Clock, true));
        assert_eq!(changed, EDITED.replace("false", "true"));
        assert_eq!(
            with(EDITED, &Setting::Window(800, 600)),
            format!("{EDITED}window = \"800x600\"\r\n")
        );
    }
}
