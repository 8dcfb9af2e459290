//! Start-up: the options that both programs take, and how a bad one is reported.

mod definitions;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use carpet_core::coach::Preview;
use carpet_core::input::{Excerpt, decode, read_text};
use carpet_core::knot::{Knot, has_knot};
use carpet_core::{
    Command, Deal, MAX_HISTORY, Refusal, RuleSet, Settings, Start, Storage, Store, Trouble,
    WhichKnot,
};
use clap::error::{ContextKind, ErrorKind};
use clap::{FromArgMatches, Parser};

pub use definitions::{Common, Report, TerminalArguments, WindowArguments, described};

use crate::link::deal_of;
use crate::text::{Failure, Lang, Words};

const BAD_INPUT: u8 = 2;

/// The flags that both programs take, read.
pub struct Options {
    flags: Common,
    /// The language that `--lang` asked for.
    lang: Option<Lang>,
    pub storage: Storage,
}

/// Parses the command line and runs a program. A failure becomes one sentence on stderr, and exit
/// status 2.
pub fn run<A: Parser>(program: impl FnOnce(&A, &Options) -> Result<(), Failure>) -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    memory::share_one_heap_if_limited();
    crate::signals::survive_file_limits();
    let words = Words::new(early_lang().unwrap_or_else(Lang::of_locale));
    let command = described::<A>(words);
    let name = command.get_name().to_owned();
    let fail = |words: Words, failure: Failure| ExitCode::from(report(&name, words, &failure));
    let parse = |matches| {
        Ok((
            A::from_arg_matches(&matches)?,
            Common::from_arg_matches(&matches)?,
        ))
    };
    let (arguments, flags) = match command.try_get_matches().and_then(parse) {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => return fail(words, failure_of(&error)),
        Err(help) => {
            let _ = help.print();
            return ExitCode::SUCCESS;
        }
    };
    let options = match Options::of(flags) {
        Ok(options) => options,
        Err(failure) => return fail(words, failure),
    };
    let result = match &options.flags.merge {
        Some(path) => options.merge(path),
        None => program(&arguments, &options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => fail(options.stored_words(), failure),
    }
}

/// Says why a program ends, and gives its exit status.
pub fn report(name: &str, words: Words, failure: &Failure) -> u8 {
    let _ = writeln!(io::stderr(), "{name}: {}", words.failure(failure));
    BAD_INPUT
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

impl Options {
    fn of(flags: Common) -> Result<Options, Failure> {
        let lang_of = |code| Lang::from_code(code).ok_or(Failure::Language(Excerpt::of(code)));
        let lang = flags.lang.as_deref().map(lang_of).transpose()?;
        let from_environment =
            std::env::var_os("CARPET_DATA_DIR").filter(|folder| !folder.is_empty());
        let folder = flags
            .data_dir
            .clone()
            .or(from_environment.map(PathBuf::from));
        let mut storage = folder.map_or_else(Storage::usual, Storage::folder);
        if flags.no_save {
            storage = storage.without_saving();
        }
        Ok(Options {
            flags,
            lang,
            storage,
        })
    }

    /// The flag wins over the setting, and that over the locale.
    pub fn words(&self, settings: &Settings) -> Words {
        Words::new(
            self.lang
                .unwrap_or_else(|| Lang::in_force(settings.language, None)),
        )
    }

    /// The words to use while no table is open.
    pub fn stored_words(&self) -> Words {
        self.words(&self.storage.settings())
    }

    pub fn rules(&self) -> Result<Option<RuleSet>, Failure> {
        Ok(self.flags.rules.as_deref().map(str::parse).transpose()?)
    }

    /// Adds the games of another history to the player's, and says how many were new.
    fn merge(&self, path: &Path) -> Result<(), Failure> {
        let words = self.stored_words();
        let unreadable = |kind: io::ErrorKind| Failure::Read(path.to_owned(), kind);
        let file = path.metadata().map_err(|error| unreadable(error.kind()))?;
        // A pipe or a device has no size to hold to the limit.
        if !file.is_file() {
            return Err(unreadable(io::ErrorKind::InvalidInput));
        }
        if file.len() > MAX_HISTORY {
            return Err(Failure::Trouble(Trouble::TooLarge(
                path.to_owned(),
                MAX_HISTORY,
            )));
        }
        let bytes = std::fs::read(path).map_err(|error| unreadable(error.kind()))?;
        match Store::open(self.storage.clone()).merge_history(&decode(&bytes)) {
            Ok(merged) => Ok(writeln!(io::stdout(), "{}", words.merged(merged))?),
            Err(error) => Err(Failure::InFile(
                path.to_owned(),
                None,
                words.merge_error(error),
            )),
        }
    }

    /// The game that the flags ask for, with the preview that they ask for.
    pub fn start(&self) -> Result<Start, Failure> {
        let game = self.game()?;
        let Some(text) = &self.flags.preview else {
            return Ok(game);
        };
        let preview: Preview = text
            .parse()
            .map_err(|_| Failure::Preview(Excerpt::of(text)))?;
        Ok(Start::Command(match game {
            Start::Deal(deal) => Command::ResumeDeal(deal, Some(preview)),
            Start::Command(Command::Daily(rules, day, _)) => {
                Command::Daily(rules, day, Some(preview))
            }
            _ => return Err(Failure::Missing(Excerpt::of("--deal <ID>"))),
        }))
    }

    /// As [`Options::start`], for a screen: after a win it opens on the rule set that was played.
    pub fn start_on_screen(&self) -> Result<Start, Failure> {
        Ok(match self.start()? {
            Start::Latest => Start::LastPlayed,
            start => start,
        })
    }

    /// A knot that cannot be opened is bad input, as a deal is.
    fn knot(&self, text: &str) -> Result<Start, Failure> {
        let refusal = match text.parse()? {
            WhichKnot::Of(day) if day > self.storage.latest_day() => Refusal::DayToCome(day),
            WhichKnot::Of(day) if !has_knot(day) => Refusal::NoKnotThatDay(day),
            WhichKnot::Id(id) if Knot::of(id).is_none() => Refusal::NoSuchKnot,
            knot => return Ok(Start::Command(Command::Knot(knot))),
        };
        Err(Failure::Refused(refusal))
    }

    fn game(&self) -> Result<Start, Failure> {
        if let Some(knot) = &self.flags.knot {
            return self.knot(knot.as_deref().unwrap_or_default());
        }
        let asked = self.rules()?;
        let rules = asked.unwrap_or_default();
        if let Some(id) = &self.flags.deal {
            let deal = deal_of(id, rules)?;
            if asked.is_some_and(|asked| asked != deal.rules()) {
                let [one, other] = [format!("--rules {rules}"), format!("--deal {deal}")];
                return Err(Failure::Conflict(Excerpt::of(&one), Excerpt::of(&other)));
            }
            return Ok(Start::Deal(deal));
        }
        if let Some(path) = &self.flags.deal_file {
            return match Deal::from_layout(rules, &read_file(path)?) {
                Ok(deal) => Ok(Start::Deal(deal)),
                Err(error) => Err(Failure::InFile(
                    path.clone(),
                    None,
                    self.stored_words().layout_error(&error),
                )),
            };
        }
        Ok(match &self.flags.daily {
            Some(day) => match day.as_deref().map(str::parse).transpose()? {
                Some(day) if day > self.storage.latest_day() => {
                    return Err(Failure::Refused(Refusal::DayToCome(day)));
                }
                day => Start::Command(Command::Daily(Some(rules), day, None)),
            },
            None => asked.map_or(Start::Latest, |rules| Start::Command(Command::Play(rules))),
        })
    }
}
