//! The languages, and which of them the player gets.

use std::sync::OnceLock;

use carpet_core::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A language's code, and the files of its folder as one text.
#[cfg(not(target_family = "wasm"))]
macro_rules! language {
    ($code:literal) => {
        language!($code: "names", "table", "coach", "course", "pages", "month", "lines", "web")
    };
    ($code:literal: $($file:literal),+) => {
        ($code, concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl"))),+))
    };
}

/// A browser fetches that text when the language is first spoken.
#[cfg(target_family = "wasm")]
macro_rules! language {
    ($code:literal) => {
        ($code, "")
    };
}

/// Each language's code and messages. English is the first.
pub(super) const LANGUAGES: &[(&str, &str)] = &[language!("en"), language!("ru")];

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lang(usize);

impl Lang {
    pub const ENGLISH: Lang = Lang(0);

    pub fn all() -> impl Iterator<Item = Lang> {
        (0..LANGUAGES.len()).map(Lang)
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// The language of a code or a locale's name, such as `ru` or `ru_RU.UTF-8`.
    pub fn from_code(code: &str) -> Option<Lang> {
        let language = code.split(['-', '_', '.']).next()?;
        Lang::all().find(|lang| lang.code().eq_ignore_ascii_case(language))
    }

    /// The first of the locale's languages that the game speaks. Only English does without UTF-8.
    pub fn of_locale() -> Lang {
        if !locale_is_utf_8() {
            return Lang::ENGLISH;
        }
        sys_locale::get_locales()
            .take_while(|locale| !is_c_locale(locale))
            .find_map(|locale| Lang::from_code(&locale))
            .unwrap_or(Lang::ENGLISH)
    }

    /// The language that the setting names, if the game speaks it.
    pub fn of_setting(language: Language) -> Option<Lang> {
        Lang::from_code(language.code()?)
    }

    /// The language in force: the setting's, else the system's. `system` is for a host whose
    /// language is not the locale's.
    pub fn in_force(setting: Language, system: Option<Lang>) -> Lang {
        Lang::of_setting(setting)
            .or(system)
            .unwrap_or_else(Lang::of_locale)
    }

    /// A message with its arguments filled in. The tests see to it that none is missing.
    pub(crate) fn format(self, id: &str, arguments: &FluentArgs) -> String {
        self.sentence(id, arguments)
            .unwrap_or_else(|| id.to_owned())
    }

    /// None if the message is missing, or an argument that it speaks of.
    pub(super) fn sentence(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| sentence.into_owned())
    }

    /// A language's file is parsed when it is first spoken.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, source) = LANGUAGES[self.0];
            let source = source.to_owned();
            #[cfg(target_family = "wasm")]
            let source = source
                + &String::from_utf8_lossy(&carpet_core::host::parts::fetch(&format!(
                    "{code}.ftl"
                )));
            let messages =
                FluentResource::try_new(source).unwrap_or_else(|(sound_part, _)| sound_part);
            let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
            // Terminals would show the marks that isolate an argument.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(messages);
            bundle
        })
    }
}

fn is_c_locale(name: &str) -> bool {
    name == "C" || name == "POSIX"
}

/// Whether the locale can show more than ASCII. One that names no encoding is taken to, as is none
/// at all, which is the case on Windows.
pub fn locale_is_utf_8() -> bool {
    let name = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .filter_map(|variable| std::env::var(variable).ok())
        .find(|name| !name.is_empty())
        .unwrap_or_default();
    match name.split_once('.') {
        Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => !is_c_locale(&name),
    }
}
