//! The command lines of both programs. The man pages and shell completions are made from these.
//!
//! Values are taken as text, so that the error for a wrong one is ours, and in the player's
//! language. For the same reason the help comes from [`described`], not from doc comments.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Args, Command, CommandFactory, Parser, Subcommand, ValueHint};

use crate::text::{Words, say};

#[derive(Args)]
pub struct Common {
    #[arg(long, value_name = "NAME", global = true)]
    pub rules: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with_all = ["daily", "deal_file"])]
    pub deal: Option<String>,
    #[arg(long, value_name = "DATE", conflicts_with = "deal_file")]
    pub daily: Option<Option<String>>,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub deal_file: Option<PathBuf>,
    #[arg(long, value_name = "DATE|ID")]
    #[arg(conflicts_with_all = ["rules", "deal", "daily", "deal_file", "preview", "merge"])]
    pub knot: Option<Option<String>>,
    #[arg(long, value_name = "N")]
    pub preview: Option<String>,
    #[arg(long, value_name = "CODE", global = true)]
    pub lang: Option<String>,
    #[arg(long, value_name = "DIR", global = true, value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true)]
    pub no_save: bool,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["deal", "daily", "deal_file", "no_save"])]
    pub merge: Option<PathBuf>,
}

#[derive(Parser)]
#[command(name = "carpet-tui", version, subcommand_precedence_over_arg = true)]
pub struct TerminalArguments {
    #[command(flatten)]
    pub common: Common,
    #[arg(long, conflicts_with = "json")]
    pub plain: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub ascii: bool,
    #[command(subcommand)]
    pub report: Option<Report>,
}

#[derive(Subcommand)]
pub enum Report {
    Solve {
        #[arg(value_name = "ID", required = true)]
        ids: Vec<String>,
        #[arg(long, value_name = "N")]
        threads: Option<String>,
    },
    Survey {
        #[arg(long, value_name = "FROM..TO")]
        deals: Option<String>,
        #[arg(long, value_name = "N")]
        threads: Option<String>,
        #[arg(long)]
        json: bool,
    },
    History {
        #[arg(value_name = "N")]
        number: Option<String>,
        #[arg(long)]
        json: bool,
    },
    Stats {
        #[arg(long, value_name = "NAME")]
        level: Option<String>,
        #[arg(long, conflicts_with = "level")]
        knots: bool,
        #[arg(long)]
        json: bool,
    },
}

#[derive(Parser)]
#[command(name = "carpet-gfx", version)]
pub struct WindowArguments {
    #[command(flatten)]
    pub common: Common,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub script: Option<PathBuf>,
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    #[arg(long, value_name = "OUT.png", value_hint = ValueHint::FilePath)]
    pub icon: Option<PathBuf>,
    #[arg(long, value_name = "OUT.png", value_hint = ValueHint::FilePath)]
    pub screenshot: Option<PathBuf>,
}

/// A program's command line, with its help in the player's language.
pub fn described<A: CommandFactory>(words: Words) -> Command {
    let help = Arg::new("help")
        .long("help")
        .short('h')
        .action(ArgAction::Help)
        .global(true);
    let version = Arg::new("version")
        .long("version")
        .short('V')
        .action(ArgAction::Version);
    describe(
        A::command()
            .disable_version_flag(true)
            .args([help, version]),
        words,
    )
}

fn describe(command: Command, words: Words) -> Command {
    let about = description(command.get_name(), words);
    let usage = say!(words, "cli-usage");
    command
        .about(about)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(say!(words, "cli-commands"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .mut_args(|arg| {
            let takes_values = arg.get_action().takes_values();
            let help = description(arg.get_id().as_str(), words);
            arg.help(help)
                .help_heading(say!(words, "cli-options"))
                .allow_negative_numbers(takes_values)
        })
        .mut_subcommands(|subcommand| describe(subcommand, words))
}

/// The help of a program, a subcommand or an argument: `cli-data-dir` for `data_dir`.
fn description(name: &str, words: Words) -> String {
    match name {
        "lang" => say!(words, "cli-lang", codes = words.language_codes()),
        _ => words.named("cli", name.replace('_', "-")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn check(command: &Command) {
        let helps = command
            .get_arguments()
            .map(|arg| arg.get_help())
            .chain([command.get_about()]);
        for help in helps {
            assert!(
                !help.unwrap().to_string().is_ascii(),
                "{help:?} in {command}"
            );
        }
        command.get_subcommands().for_each(check);
    }

    #[test]
    fn every_argument_has_its_help_in_russian() {
        let words = Words::new(Lang::from_code("ru").unwrap());
        for mut command in [
            described::<TerminalArguments>(words),
            described::<WindowArguments>(words),
        ] {
            check(&command);
            let help = command.render_help().to_string();
            assert!(
                help.contains("Параметры:") && !help.contains("Options"),
                "{help}"
            );
            command.debug_assert();
        }
    }
}
