//! The page on which a deal's id is typed.

use carpet_core::RuleSet;

use super::content::{Content, choice, chooser, row, text};
use crate::action::{Action, DealForm, Screen};
use crate::device::Device;
use crate::frame::{Button, Row, Tone};
use crate::input::Key;
use crate::input::keyboard::latin;
use crate::text::{Words, say};

/// Room for the id of a layout.
const MAX_TYPED: usize = 400;

pub fn page(form: &DealForm, words: Words, device: &Device) -> Content {
    let open = |form: DealForm| Action::Open(Screen::Deal(form));
    let rules = choice(
        RuleSet::ALL,
        form.rules,
        words.rule_set(form.rules),
        |rules| {
            open(DealForm {
                rules,
                ..form.clone()
            })
        },
    );
    let mut rows = vec![
        Row::Item(chooser(say!(words, "form-game"), rules)),
        Row::Gap,
        text(say!(words, "form-prompt")),
        Row::Field(form.typed.clone()),
    ];
    // A phone has its own keyboard; a mouse alone needs these.
    if !device.is_touch() {
        let digits = "1234567890".chars().map(|digit| (digit, Key::Char(digit)));
        let keypad = digits
            .chain([('←', Key::Backspace)])
            .filter_map(|(label, key)| {
                Some(Button::new(
                    None,
                    label.to_string(),
                    open(form.with_key(key)?),
                ))
            });
        rows.push(Row::Buttons(keypad.collect()));
    }
    rows.extend([
        Row::Gap,
        row(None, say!(words, "form-deal"), Action::DealTyped),
    ]);
    if let Some(error) = &form.error {
        rows.push(Row::Text(Tone::Bad.line(error.clone())));
    }
    Content::new(say!(words, "menu-deal"), rows).focused_on(&Action::DealTyped)
}

impl DealForm {
    pub(crate) fn new(rules: RuleSet) -> DealForm {
        DealForm {
            rules,
            typed: String::new(),
            error: None,
        }
    }

    fn with_text(&self, text: impl Iterator<Item = char>) -> DealForm {
        let typed = text
            .filter(|letter| !letter.is_control())
            .take(MAX_TYPED)
            .collect();
        DealForm {
            typed,
            ..DealForm::new(self.rules)
        }
    }

    /// The form after a key, if it is one that edits the text.
    pub(crate) fn with_key(&self, key: Key) -> Option<DealForm> {
        let mut typed = self.typed.clone();
        match key {
            // The colon's key types this in the Russian layout.
            Key::Char('Ж') => typed.push(':'),
            Key::Char(letter) => typed.push(latin(letter)),
            Key::Backspace => drop(typed.pop()),
            _ => return None,
        }
        Some(self.with_text(typed.chars()))
    }

    /// A friend's result ends with the line that names its deal, so only the last line is taken.
    pub(crate) fn with_pasted(&self, text: &str) -> DealForm {
        let text = text.trim();
        let last_line = text.rsplit(['\n', '\r']).next().unwrap_or(text);
        let is_result = last_line.contains("--") || last_line.contains('#');
        let pasted = if is_result { last_line } else { text };
        let spaced = pasted
            .chars()
            .map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        self.with_text(self.typed.chars().chain(spaced))
    }
}
