//! Carpet in the terminal: the full-screen game, the line modes, and the solver's and the statistics' reports.

mod draw;
mod lines;
mod reports;
mod screen;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use carpet_core::Table;
use carpet_ui::legacy::cli::{self, Options};
use carpet_ui::legacy::text::{Failure, Notation, Words, locale_is_utf_8};

fn main() -> ExitCode {
    cli::run(cli::definitions::terminal, |options| match run(options) {
        // Whoever was reading has seen enough.
        Err(Failure::System(io::ErrorKind::BrokenPipe)) => Ok(()),
        result => result,
    })
}

fn run(options: &Options) -> Result<(), Failure> {
    let flag = |name: &str| options.matches.get_flag(name);
    match options.matches.subcommand() {
        Some(("solve", matches)) => return reports::solve(options, matches),
        Some(("survey", matches)) => {
            return reports::survey(options, matches, flag("json") || matches.get_flag("json"));
        }
        Some((_, matches)) => {
            return reports::stats(options, flag("json") || matches.get_flag("json"));
        }
        None => {}
    }
    let table = Table::open(options.storage.clone(), options.start()?);
    let words = options.words(table.settings());
    let letters = Words {
        notation: Notation::Letters,
        ..words
    };
    let chosen = if flag("ascii") || !locale_is_utf_8() {
        letters
    } else {
        words
    };
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if flag("json") {
        lines::play(table, words, lines::Mode::Json)
    } else if flag("plain") || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
    {
        lines::play(table, letters, lines::Mode::Plain)
    } else {
        Ok(screen::play(table, chosen)?)
    }
}
