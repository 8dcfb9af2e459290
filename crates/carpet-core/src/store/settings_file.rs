//! settings.toml. It is read and changed a line at a time, so that a slip in one line costs no other, and what a
//! person wrote around the settings stays.

use toml_edit::{DocumentMut, Value};

use super::disk::{FORMAT, Flaw, check_version};
use super::{Setting, Settings};
use crate::input::{Excerpt, lines};

/// The lines that could not be read, each with its number.
pub(super) type Slips = Vec<(usize, Excerpt)>;

/// The name and value on a line, if it has one of each.
fn entry(line: &str) -> Option<(String, Value)> {
    let document: DocumentMut = line.parse().ok()?;
    let (name, item) = document.iter().next()?;
    Some((name.to_lowercase(), item.as_value()?.clone()))
}

fn setting(name: &str, value: &Value) -> Option<Setting> {
    let value = value
        .as_str()
        .map(str::to_owned)
        .or_else(|| value.as_bool().map(|on| on.to_string()))?;
    Setting::from_name_and_value(name, &value)
}

/// The text is damaged if it is empty, or has no line that even looks like a setting or a comment.
pub(super) fn parse(text: &str) -> Result<(Settings, Slips), Flaw> {
    let mut settings = Settings::default();
    let mut slips = Slips::new();
    let mut is_settings = false;
    for (number, line) in (1..)
        .zip(lines(text).map(str::trim))
        .filter(|(_, line)| !line.is_empty())
    {
        let entry = entry(line);
        is_settings |=
            entry.is_some() || line.starts_with('#') || (line.contains('=') && line.is_ascii());
        let is_understood = match entry {
            Some((name, value)) if name == "format" => {
                match value
                    .as_integer()
                    .and_then(|version| version.try_into().ok())
                    .map(check_version)
                {
                    Some(Err(Flaw::Newer)) => return Err(Flaw::Newer),
                    checked => checked == Some(Ok(())),
                }
            }
            Some((name, value)) => setting(&name, &value)
                .map(|setting| settings.apply(setting))
                .is_some(),
            None => line.starts_with('#'),
        };
        if !is_understood {
            slips.push((number, Excerpt::of(line)));
        }
    }
    if is_settings && !text.contains('\0') {
        Ok((settings, slips))
    } else {
        Err(Flaw::Damaged)
    }
}

/// The text of the file with one setting changed or added.
pub(super) fn with(text: Option<&str>, setting: &Setting) -> String {
    let (name, value) = setting.name_and_value();
    let value: Value = if let Setting::Switch(_, on) = setting {
        (*on).into()
    } else {
        value.into()
    };
    let blank = format!(
        "# Settings of Carpet, for the terminal and the window alike.\nformat = {FORMAT}\n"
    );
    let text = text.unwrap_or(&blank);
    let mut found = false;
    let mut changed: Vec<String> = Vec::new();
    for line in lines(text) {
        changed.push(match entry(line).filter(|(known, _)| known == name) {
            Some((_, old)) => {
                found = true;
                let comment = old
                    .decor()
                    .suffix()
                    .and_then(|suffix| suffix.as_str())
                    .unwrap_or("");
                format!("{name} = {value}{comment}")
            }
            None => line.to_owned(),
        });
    }
    changed.extend((!found).then(|| format!("{name} = {value}")));
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    changed.join(line_end) + line_end
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Language, Switch};

    const EDITED: &str =
        "# mine\r\nclock = false # calmer\r\noutlok = true\r\ndeals = fair\r\nlanguage = 'RU'\r\n";

    #[test]
    fn a_mistyped_line_is_named_and_the_others_hold() {
        let (settings, slips) = parse(EDITED).unwrap();
        assert!(!settings.is_on(Switch::Clock));
        assert_eq!(settings.language, Language::Russian);
        assert_eq!(
            slips,
            [
                (3, Excerpt::of("outlok = true")),
                (4, Excerpt::of("deals = fair"))
            ]
        );
    }

    #[test]
    fn a_change_keeps_all_else_that_a_person_wrote() {
        let changed = with(Some(EDITED), &Setting::Switch(Switch::Clock, true));
        assert_eq!(changed, EDITED.replace("false", "true"));
        assert_eq!(
            with(Some(EDITED), &Setting::Window(800, 600)),
            format!("{EDITED}window = \"800x600\"\r\n")
        );
    }
}
