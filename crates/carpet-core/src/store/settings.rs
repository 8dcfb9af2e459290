//! The settings, and their names and values as text.

use std::fmt;
use std::str::FromStr;

use crate::input::{Excerpt, ParseError};
use crate::rules::RuleSet;
use crate::solver::DealChoice;

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Switch {
    /// Show whether the game can still be won.
    Outlook,
    /// Mark the cards that can move.
    MarkMovable,
    /// Play a decided game out without being asked.
    AutoFinish,
    /// Give each suit its own colour.
    FourColours,
    /// Use stronger colours on a plain ground.
    HighContrast,
    /// Show the clock.
    Clock,
    /// Show each cell's key.
    KeyCaps,
    /// Leave out the animations.
    ReducedMotion,
}

/// The language that the player chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// That of the locale.
    #[default]
    Auto,
    /// English.
    English,
    /// Russian.
    Russian,
}

/// The ground that the terminal game is drawn for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Whichever the terminal says it has.
    #[default]
    Auto,
    /// A dark one.
    Dark,
    /// A light one.
    Light,
}

/// One setting with a value. It prints and parses as `clock false`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// Turns a switch on or off.
    Switch(Switch, bool),
    /// Chooses the language.
    Language(Language),
    /// Chooses which deals a new game may get.
    Deals(DealChoice),
    /// Chooses the terminal's theme.
    Theme(Theme),
    /// Remembers the window's width and height.
    Window(u16, u16),
    /// Remembers the rule sets that need no introduction any more.
    Introduced(Vec<RuleSet>),
}

/// Every setting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The language.
    pub language: Language,
    /// Which deals a new game may get.
    pub deals: DealChoice,
    /// The terminal's theme.
    pub theme: Theme,
    /// The window's last width and height.
    pub window: Option<(u16, u16)>,
    /// The rule sets that need no introduction any more.
    pub introduced: Vec<RuleSet>,
    /// A bit for each switch that is on.
    switches: u32,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: Language::default(),
            deals: DealChoice::default(),
            theme: Theme::default(),
            window: None,
            introduced: Vec::new(),
            switches: 1 << Switch::Clock as u32 | 1 << Switch::KeyCaps as u32,
        }
    }
}

impl Settings {
    /// Whether a switch is on.
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches >> switch as u32 & 1 == 1
    }

    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(switch, on) => {
                self.switches =
                    self.switches & !(1 << switch as u32) | u32::from(on) << switch as u32;
            }
            Setting::Language(language) => self.language = language,
            Setting::Deals(deals) => self.deals = deals,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Window(width, height) => self.window = Some((width, height)),
            Setting::Introduced(rules) => self.introduced = rules,
        }
    }
}

type Names<T> = &'static [(T, &'static str)];

const SWITCHES: Names<Switch> = &[
    (Switch::Outlook, "outlook"),
    (Switch::MarkMovable, "mark-movable"),
    (Switch::AutoFinish, "auto-finish"),
    (Switch::FourColours, "four-colours"),
    (Switch::HighContrast, "high-contrast"),
    (Switch::Clock, "clock"),
    (Switch::KeyCaps, "key-caps"),
    (Switch::ReducedMotion, "reduced-motion"),
];
const STATES: Names<bool> = &[
    (true, "true"),
    (false, "false"),
    (true, "on"),
    (false, "off"),
];
const LANGUAGES: Names<Language> = &[
    (Language::Auto, "auto"),
    (Language::English, "en"),
    (Language::Russian, "ru"),
];
const DEALS: Names<DealChoice> = &[
    (DealChoice::Fair, "fair"),
    (DealChoice::Winnable, "winnable"),
    (DealChoice::Any, "any"),
];
const THEMES: Names<Theme> = &[
    (Theme::Auto, "auto"),
    (Theme::Dark, "dark"),
    (Theme::Light, "light"),
];

fn name_of<T: PartialEq>(names: Names<T>, value: &T) -> &'static str {
    names
        .iter()
        .find(|(known, _)| known == value)
        .map_or("", |(_, name)| name)
}

fn named<T: Copy>(names: Names<T>, name: &str) -> Option<T> {
    names
        .iter()
        .find(|(_, known)| *known == name)
        .map(|(value, _)| *value)
}

impl Setting {
    pub(super) fn name_and_value(&self) -> (&'static str, String) {
        match self {
            Setting::Switch(switch, on) => {
                (name_of(SWITCHES, switch), name_of(STATES, on).to_owned())
            }
            Setting::Language(language) => ("language", name_of(LANGUAGES, language).to_owned()),
            Setting::Deals(deals) => ("deals", name_of(DEALS, deals).to_owned()),
            Setting::Theme(theme) => ("theme", name_of(THEMES, theme).to_owned()),
            Setting::Window(width, height) => ("window", format!("{width}x{height}")),
            Setting::Introduced(all) => (
                "introduced",
                all.iter()
                    .map(|rules| rules.name())
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        }
    }

    pub(super) fn from_name_and_value(name: &str, value: &str) -> Option<Setting> {
        let value = value.trim().to_lowercase();
        match name.to_lowercase().as_str() {
            "language" => named(LANGUAGES, &value).map(Setting::Language),
            "deals" => named(DEALS, &value).map(Setting::Deals),
            "theme" => named(THEMES, &value).map(Setting::Theme),
            "window" => {
                let (width, height) = value.split_once('x')?;
                Some(Setting::Window(width.parse().ok()?, height.parse().ok()?))
            }
            "introduced" => {
                let mut all: Vec<RuleSet> = value
                    .split_whitespace()
                    .map(|name| name.parse().ok())
                    .collect::<Option<_>>()?;
                all.sort_unstable();
                all.dedup();
                Some(Setting::Introduced(all))
            }
            other => Some(Setting::Switch(
                named(SWITCHES, other)?,
                named(STATES, &value)?,
            )),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, value) = self.name_and_value();
        write!(f, "{name} {value}")
    }
}

impl FromStr for Setting {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Setting, ParseError> {
        let text = text.trim();
        let (name, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Setting::from_name_and_value(name, value)
            .ok_or_else(|| ParseError::Setting(Excerpt::of(text)))
    }
}
