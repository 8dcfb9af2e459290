//! The command lines of both programs. The man pages and shell completions are made from these.

use std::path::PathBuf;

use carpet_core::RuleSet;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use crate::legacy::text::Words;

/// Takes any text, so that the error for a wrong one is ours, but offers these to the shell.
#[derive(Clone)]
struct Suggesting(Vec<&'static str>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .help(help)
        .action(ArgAction::SetTrue)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .help(help)
        .allow_negative_numbers(true)
        .hide_possible_values(true)
}

fn path(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    let hint = if value == "DIR" {
        ValueHint::DirPath
    } else {
        ValueHint::FilePath
    };
    option(name, value, help)
        .value_parser(value_parser!(PathBuf))
        .value_hint(hint)
}

/// A command whose own help is in the player's language too.
fn command(words: Words, name: &'static str, about: &'static str) -> Command {
    let usage = words.pick("Usage", "Запуск");
    Command::new(name)
        .about(about)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(words.pick("Commands", "Команды"))
        .next_help_heading(words.pick("Options", "Параметры"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
}

fn program(words: Words, name: &'static str, about: &'static str) -> Command {
    let rules = words.pick(
        "The rule set: carpet, complex, hard, pure, classic or aces",
        "Игра: carpet, complex, hard, pure, classic или aces",
    );
    let deal = words.pick(
        "Deal this id, such as hard:42, or this number of --rules",
        "Сдать расклад вида hard:42 или номер для --rules",
    );
    let data = words.pick(
        "Keep games, history and settings here (or set CARPET_DATA_DIR)",
        "Хранить партии, историю и настройки здесь (или CARPET_DATA_DIR)",
    );
    command(words, name, about)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .args([
            option("rules", "NAME", rules)
                .value_parser(Suggesting(
                    RuleSet::ALL.iter().map(|rules| rules.name()).collect(),
                ))
                .global(true),
            option("deal", "ID", deal).conflicts_with_all(["daily", "deal-file"]),
            flag(
                "daily",
                words.pick("Play today’s deal", "Играть расклад дня"),
            )
            .conflicts_with("deal-file"),
            path(
                "deal-file",
                "FILE",
                words.pick(
                    "Deal the cards of a layout file",
                    "Сдать карты из файла с раскладом",
                ),
            ),
            option("lang", "en|ru", words.pick("The language", "Язык"))
                .value_parser(Suggesting(vec!["en", "ru"]))
                .global(true),
            path("data-dir", "DIR", data).global(true),
            flag(
                "no-save",
                words.pick(
                    "Resume nothing, write nothing",
                    "Ничего не продолжать и не записывать",
                ),
            )
            .global(true),
        ])
}

fn with_help(words: Words, command: Command) -> Command {
    command.args([
        flag(
            "help",
            words.pick("Print this help", "Показать эту справку"),
        )
        .short('h')
        .action(ArgAction::Help)
        .global(true),
        flag(
            "version",
            words.pick("Print the version", "Показать версию"),
        )
        .short('V')
        .action(ArgAction::Version),
    ])
}

pub fn terminal(words: Words) -> Command {
    let json = || {
        flag(
            "json",
            words.pick(
                "Answer in JSON, for programs",
                "Отвечать в JSON, для программ",
            ),
        )
    };
    let threads = || {
        option(
            "threads",
            "N",
            words.pick(
                "Use this many threads, not all cores",
                "Число потоков вместо всех ядер",
            ),
        )
    };
    let about = words.pick(
        "Carpet, a five-minute patience, in the terminal",
        "«Ковёр», пасьянс на пять минут, в терминале",
    );
    let ids = Arg::new("id")
        .value_name("ID")
        .num_args(1..)
        .required(true)
        .help(words.pick("Deals, such as hard:42", "Расклады вида hard:42"));
    let deals = option(
        "deals",
        "FROM..TO",
        words.pick(
            "The deal numbers, both ends included (1..10000)",
            "Номера раскладов, включая оба конца (1..10000)",
        ),
    );
    let plain = words.pick(
        "Play a line at a time, as with a screen reader",
        "Играть построчно, например с экранным диктором",
    );
    let terminal = program(words, "carpet-tui", about)
        .arg(flag("plain", plain).conflicts_with("json"))
        .arg(json())
        .arg(flag(
            "ascii",
            words.pick(
                "Letters for suits, and plain borders",
                "Буквы вместо мастей и простые рамки",
            ),
        ))
        .subcommands([
            command(
                words,
                "solve",
                words.pick(
                    "Print a winning line for each deal",
                    "Найти решение каждого расклада",
                ),
            )
            .args([ids, threads()]),
            command(
                words,
                "survey",
                words.pick(
                    "Count the deals that can be won",
                    "Сосчитать решаемые расклады",
                ),
            )
            .args([deals, threads(), json()]),
            command(
                words,
                "stats",
                words.pick("Print your statistics", "Показать вашу статистику"),
            )
            .arg(json()),
        ]);
    with_help(words, terminal)
}

pub fn window(words: Words) -> Command {
    let about = words.pick(
        "Carpet, a five-minute patience, in a window",
        "«Ковёр», пасьянс на пять минут, в окне",
    );
    let window = program(words, "carpet-gfx", about).args([
        path(
            "script",
            "FILE",
            words.pick(
                "Run these commands first, one a line",
                "Сначала выполнить команды из файла, по одной в строке",
            ),
        ),
        option(
            "size",
            "WxH",
            words.pick(
                "The window’s size, such as 1280x800",
                "Размер окна, например 1280x800",
            ),
        ),
        path(
            "icon",
            "OUT.png",
            words.pick(
                "Save the program’s icon, and exit",
                "Сохранить значок программы и выйти",
            ),
        ),
        path(
            "screenshot",
            "OUT.png",
            words.pick(
                "Save the settled frame, and exit",
                "Сохранить снимок окна и выйти",
            ),
        ),
    ]);
    with_help(words, window)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::legacy::text::Lang;

    #[test]
    fn the_russian_help_is_russian() {
        for mut command in [
            terminal(Words::new(Lang::Russian)),
            window(Words::new(Lang::Russian)),
        ] {
            let help = command.render_help().to_string();
            assert!(
                help.contains("Параметры:") && !help.contains("Options") && !help.contains("Print"),
                "{help}"
            );
            command.debug_assert();
        }
    }
}
