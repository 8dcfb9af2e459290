//! The settings, and their names and values as text.

pub(super) mod file;

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, VariantArray};

use crate::coach::{Level, Preview, has_decisions};
use crate::rules::{ParseError, RuleSet};
use crate::solver::DealChoice;
use crate::text::{Excerpt, joined};

/// A setting that is on or off. It prints and parses as its name, such as `key-caps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    /// Play sounds.
    Sound,
    /// Keep the moves in hand in view. A game played so counts as helped by the coach.
    Hand,
}

/// The language that the player chose. It prints as `auto` or as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// That of the locale.
    #[default]
    Auto,
    /// Any one, whether or not a front end has words for it.
    Named(LanguageCode),
}

/// Two or three small letters that name a language. [`Language::from_code`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageCode([u8; 3]);

impl Language {
    /// The language that two or three letters name, in any case.
    pub fn from_code(code: &str) -> Option<Language> {
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        let mut letters = [b' '; 3];
        letters[..code.len()].copy_from_slice(code.to_ascii_lowercase().as_bytes());
        Some(Language::Named(LanguageCode(letters)))
    }

    /// The code, such as `en`. [`Language::Auto`] has none.
    pub fn code(&self) -> Option<&str> {
        match self {
            Language::Auto => None,
            Language::Named(code) => str::from_utf8(code.0.trim_ascii_end()).ok(),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code().unwrap_or("auto"))
    }
}

/// The ground that the terminal game is drawn for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Whichever the terminal says it has.
    #[default]
    Auto,
    /// A dark one.
    Dark,
    /// A light one.
    Light,
}

/// Where the letters lie on the player's keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Keyboard {
    /// English, and any that is typed on its keys, such as Russian and Greek.
    #[default]
    Qwerty,
    /// German.
    Qwertz,
    /// French.
    Azerty,
    /// Czech.
    Czech,
    /// Dvorak.
    Dvorak,
}

/// How large text is drawn in the window and the browser. It prints as its percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub struct TextSize(u8);

impl TextSize {
    /// The sizes to offer, from the usual one to the largest.
    pub const STEPS: &[TextSize] = &[
        TextSize(100),
        TextSize(125),
        TextSize(150),
        TextSize(175),
        TextSize(200),
    ];

    /// The size of 100 to 200 percent of the usual one.
    pub fn new(percent: u8) -> Option<TextSize> {
        (100..=200).contains(&percent).then_some(TextSize(percent))
    }

    /// The size in percent of the usual one.
    pub fn percent(self) -> u8 {
        self.0
    }
}

impl Default for TextSize {
    fn default() -> TextSize {
        TextSize(100)
    }
}

/// Something that a new player is taught.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    /// Sending a card home.
    Home,
    /// Building on a neighbour.
    Build,
    /// Moving a run.
    Run,
    /// Reading the stock cards that are shown.
    Preview,
    /// Holding a card back.
    HoldBack,
    /// In a knot, what empties a cell.
    Empty,
    /// In a knot, which cards are neighbours.
    Neighbours,
    /// In a knot, that suits do not matter.
    Suits,
    /// In a knot, that the cards after the next one come face down.
    FaceDown,
}

/// One setting with a value. It prints and parses as `clock false`.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Chooses how many stock cards are shown, in every game that has no move yet.
    Preview(Preview),
    /// Chooses the level of fair deals in every rule set.
    Level(Level),
    /// Chooses it in one rule set. It prints and parses as `level-hard tough`.
    LevelOf(RuleSet, Level),
    /// Chooses the keyboard.
    Keyboard(Keyboard),
    /// Remembers the lessons that the player needs no more.
    Learned(Vec<Lesson>),
    /// Chooses how large text is drawn.
    TextSize(TextSize),
    /// Remembers how many bytes the history had when the player was warned that a browser may clear it.
    StorageTold(u32),
}

/// Every setting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// How many stock cards a new game shows, where its rule set shows any.
    pub preview: Preview,
    /// The level of each rule set that has none of its own.
    pub level: Level,
    /// The keyboard.
    pub keyboard: Keyboard,
    /// The lessons that the player needs no more.
    pub learned: Vec<Lesson>,
    /// How large text is drawn.
    pub text_size: TextSize,
    /// How many bytes the history had when the player was warned that a browser may clear it.
    pub storage_told: u32,
    own_levels: [Option<Level>; RuleSet::ALL.len()],
    switches: [Option<bool>; Switch::VARIANTS.len()],
}

impl Settings {
    /// The level that a new deal of a rule set gets. There is none unless deals are to be fair, and
    /// a move can be wrong.
    pub fn level_of(&self, rules: RuleSet) -> Option<Level> {
        let is_graded = self.deals == DealChoice::Fair && has_decisions(rules);
        is_graded.then_some(self.own_levels[rules as usize].unwrap_or(self.level))
    }

    /// Whether a switch is on.
    pub fn is_on(&self, switch: Switch) -> bool {
        let is_usually_on = matches!(switch, Switch::Clock | Switch::KeyCaps | Switch::Sound);
        self.chosen(switch).unwrap_or(is_usually_on)
    }

    /// How the player has set a switch, if they ever have.
    pub fn chosen(&self, switch: Switch) -> Option<bool> {
        self.switches[switch as usize]
    }

    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(switch, on) => self.switches[switch as usize] = Some(on),
            Setting::Language(language) => self.language = language,
            Setting::Deals(deals) => self.deals = deals,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Window(width, height) => self.window = Some((width, height)),
            Setting::Introduced(rules) => self.introduced = rules,
            Setting::Preview(preview) => self.preview = preview,
            Setting::Level(level) => {
                self.level = level;
                self.own_levels.fill(None);
            }
            Setting::LevelOf(rules, level) => self.own_levels[rules as usize] = Some(level),
            Setting::Keyboard(keyboard) => self.keyboard = keyboard,
            Setting::Learned(lessons) => self.learned = lessons,
            Setting::TextSize(size) => self.text_size = size,
            Setting::StorageTold(told) => self.storage_told = told,
        }
    }
}

impl Setting {
    pub(crate) fn name_and_value(&self) -> (String, String) {
        let (name, value) = match self {
            Setting::Switch(switch, on) => return (switch.to_string(), on.to_string()),
            Setting::Language(language) => ("language", language.to_string()),
            Setting::Deals(deals) => ("deals", deals.to_string()),
            Setting::Theme(theme) => ("theme", theme.to_string()),
            Setting::Window(width, height) => ("window", format!("{width}x{height}")),
            Setting::Introduced(rules) => ("introduced", joined(rules, " ")),
            Setting::Preview(preview) => ("preview", preview.to_string()),
            Setting::Level(level) => ("level", level.to_string()),
            Setting::LevelOf(rules, level) => return (format!("level-{rules}"), level.to_string()),
            Setting::Keyboard(keyboard) => ("keyboard", keyboard.to_string()),
            Setting::Learned(lessons) => ("learned", joined(lessons, " ")),
            Setting::TextSize(size) => ("text-size", size.to_string()),
            Setting::StorageTold(told) => ("storage-told", told.to_string()),
        };
        (name.to_owned(), value)
    }

    pub(crate) fn from_name_and_value(name: &str, value: &str) -> Option<Setting> {
        let value = value.trim().to_lowercase();
        Some(match name.to_lowercase().as_str() {
            "language" if value == "auto" => Setting::Language(Language::Auto),
            "language" => Setting::Language(Language::from_code(&value)?),
            "deals" => Setting::Deals(value.parse().ok()?),
            "theme" => Setting::Theme(value.parse().ok()?),
            "window" => {
                let (width, height) = value.split_once('x')?;
                Setting::Window(width.parse().ok()?, height.parse().ok()?)
            }
            "introduced" => Setting::Introduced(read_list(&value)?),
            "preview" => Setting::Preview(value.parse().ok()?),
            "level" => Setting::Level(value.parse().ok()?),
            "keyboard" => Setting::Keyboard(value.parse().ok()?),
            "learned" => Setting::Learned(read_list(&value)?),
            "text-size" => {
                Setting::TextSize(TextSize::new(value.trim_end_matches('%').parse().ok()?)?)
            }
            // Releases before 0.2.0 wrote only whether the player was warned.
            "storage-told" => Setting::StorageTold(
                read_on_or_off(&value)
                    .map(u32::from)
                    .or(value.parse().ok())?,
            ),
            other => match other.strip_prefix("level-") {
                Some(rules) => {
                    let rules = rules.parse().ok().filter(|rules| has_decisions(*rules))?;
                    Setting::LevelOf(rules, value.parse().ok()?)
                }
                None => Setting::Switch(other.parse().ok()?, read_on_or_off(&value)?),
            },
        })
    }
}

/// The values in order, each once.
fn read_list<T: FromStr + Ord>(text: &str) -> Option<Vec<T>> {
    let names = text.split_whitespace();
    let mut values: Vec<T> = names.map(|name| name.parse().ok()).collect::<Option<_>>()?;
    values.sort_unstable();
    values.dedup();
    Some(values)
}

fn read_on_or_off(text: &str) -> Option<bool> {
    match text {
        "true" | "on" => Some(true),
        "false" | "off" => Some(false),
        _ => None,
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
