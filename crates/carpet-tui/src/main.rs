//! Carpet in the terminal: the full-screen game, the line modes, and the reports.

mod draw;
mod lines;
mod reports;
mod screen;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use carpet_core::Table;
use carpet_ui::cli::{self, Options, TerminalArguments};
use carpet_ui::text::{Failure, Notation, Words, locale_is_utf_8};

fn main() -> ExitCode {
    cli::run(|arguments, options| match run(arguments, options) {
        // Whoever was reading has seen enough.
        Err(Failure::System(io::ErrorKind::BrokenPipe)) => Ok(()),
        result => result,
    })
}

fn run(arguments: &TerminalArguments, options: &Options) -> Result<(), Failure> {
    if let Some(report) = &arguments.report {
        return reports::print(report, options, arguments.json);
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    let is_by_lines = arguments.json || arguments.plain || !has_screen;
    let start = if is_by_lines {
        options.start()?
    } else {
        options.start_on_screen()?
    };
    let table = Table::open(options.storage.clone(), start);
    let words = options.words(table.settings());
    let letters = Words {
        notation: Notation::Letters,
        ..words
    };
    if arguments.json {
        lines::play(table, words, lines::Mode::Json)
    } else if is_by_lines {
        lines::play(table, letters, lines::Mode::Plain)
    } else if arguments.ascii || !locale_is_utf_8() {
        Ok(screen::play(table, letters)?)
    } else {
        Ok(screen::play(table, words)?)
    }
}
