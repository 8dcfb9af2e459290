//! Start-up: the options that both programs take, and how a bad one is reported.

pub mod definitions;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use carpet_core::input::{Excerpt, read_text};
use carpet_core::{Deal, RuleSet, Settings, Start, Storage};
pub use clap::ArgMatches;
use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use crate::legacy::text::{Failure, Lang, Words};

/// The command line, parsed.
pub struct Options {
    pub matches: ArgMatches,
    /// The language that `--lang` asked for.
    pub lang: Option<Lang>,
    pub storage: Storage,
}

/// Parses the command line and runs a program. A failure becomes one sentence on stderr, and exit status 2.
pub fn run(
    define: fn(Words) -> Command,
    program: impl FnOnce(&Options) -> Result<(), Failure>,
) -> ExitCode {
    crate::signals::survive_file_limits();
    let mut words = Words::new(early_lang().unwrap_or_else(Lang::of_locale));
    let command = define(words);
    let name = command.get_name().to_owned();
    let result = match command.try_get_matches() {
        Ok(matches) => Options::of(matches).and_then(|options| {
            program(&options).inspect_err(|_| words = options.words(&options.storage.settings()))
        }),
        Err(asked) if !asked.use_stderr() => {
            let _ = asked.print();
            Ok(())
        }
        Err(error) => Err(failure_of(&error)),
    };
    result.map_or_else(
        |failure| ExitCode::from(report(&name, words, &failure)),
        |()| ExitCode::SUCCESS,
    )
}

/// Says why a program ends, and gives its exit status.
pub fn report(name: &str, words: Words, failure: &Failure) -> u8 {
    let _ = writeln!(io::stderr(), "{name}: {}", words.failure(failure));
    2
}

/// `--lang`, found before parsing, so that help and errors are in that language.
fn early_lang() -> Option<Lang> {
    let arguments: Vec<String> = std::env::args_os()
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let mut words = arguments
        .iter()
        .flat_map(|argument| argument.splitn(2, '='));
    words.find(|word| *word == "--lang")?;
    Lang::from_code(words.next()?)
}

fn failure_of(error: &clap::Error) -> Failure {
    let context = |kind: ContextKind| error.get(kind).map(|value| Excerpt::of(&value.to_string()));
    let culprit = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or(Excerpt::of(""));
    match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::TooFewValues => Failure::NeedsValue(culprit),
        ErrorKind::TooManyValues => Failure::TakesNoValue(culprit),
        ErrorKind::MissingRequiredArgument => Failure::Missing(culprit),
        ErrorKind::ArgumentConflict => Failure::Conflict(
            culprit.clone(),
            context(ContextKind::PriorArg).unwrap_or(culprit),
        ),
        ErrorKind::InvalidUtf8 => Failure::NotText,
        _ => Failure::UnknownArgument(
            culprit,
            context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand)),
        ),
    }
}

/// Reads a file that the player named.
pub fn read_file(path: &Path) -> Result<String, Failure> {
    read_text(path).map_err(|error| Failure::Read(path.to_owned(), error.kind()))
}

/// A deal by its id, or by a bare number of these rules.
pub fn deal_of(text: &str, rules: RuleSet) -> Result<Deal, Failure> {
    let is_bare = text
        .trim()
        .starts_with(|first: char| first.is_ascii_digit() || first == '-')
        && !text.contains(':');
    Ok(if is_bare {
        Deal::numbered(rules, text.parse()?)
    } else {
        text.parse()?
    })
}

impl Options {
    fn of(matches: ArgMatches) -> Result<Options, Failure> {
        let code = matches.get_one::<String>("lang");
        let lang = code
            .map(|code| Lang::from_code(code).ok_or_else(|| Failure::Language(Excerpt::of(code))))
            .transpose()?;
        let from_environment = std::env::var_os("CARPET_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let folder = matches
            .get_one::<PathBuf>("data-dir")
            .cloned()
            .or(from_environment);
        let storage = folder.map_or_else(Storage::usual, Storage::folder);
        let storage = if matches.get_flag("no-save") {
            storage.without_saving()
        } else {
            storage
        };
        Ok(Options {
            matches,
            lang,
            storage,
        })
    }

    /// The flag wins over the setting, and that over the locale.
    pub fn words(&self, settings: &Settings) -> Words {
        Words::new(self.lang.unwrap_or_else(|| Lang::chosen(settings.language)))
    }

    pub fn rules(&self) -> Result<Option<RuleSet>, Failure> {
        Ok(self
            .matches
            .get_one::<String>("rules")
            .map(|name| name.parse())
            .transpose()?)
    }

    /// The game that the flags ask for.
    pub fn start(&self) -> Result<Start, Failure> {
        let asked = self.rules()?;
        let rules = asked.unwrap_or_default();
        if let Some(id) = self.matches.get_one::<String>("deal") {
            let deal = deal_of(id, rules)?;
            if asked.is_some_and(|asked| asked != deal.rules()) {
                return Err(Failure::Conflict(
                    Excerpt::of(&format!("--rules {rules}")),
                    Excerpt::of(&format!("--deal {deal}")),
                ));
            }
            return Ok(Start::Deal(deal));
        }
        if let Some(path) = self.matches.get_one::<PathBuf>("deal-file") {
            return Deal::from_layout(rules, &read_file(path)?)
                .map(Start::Deal)
                .map_err(|error| {
                    Failure::InFile(
                        path.clone(),
                        None,
                        self.words(&self.storage.settings()).layout_error(&error),
                    )
                });
        }
        Ok(if self.matches.get_flag("daily") {
            Start::Daily(rules)
        } else {
            asked.map_or(Start::Latest, Start::Rules)
        })
    }
}
