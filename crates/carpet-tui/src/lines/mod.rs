//! The two line modes. They never ask, never move unasked, and wait for the solver.

pub mod json;
mod reader;

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use carpet_core::input::{ParseError, is_text};
use carpet_core::{Command, Event, Setting, Table};
use carpet_ui::signals::{self, Signal};
use carpet_ui::text::{Failure, Lang, Words, locale_is_utf_8, plain_mark};

use reader::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Plain,
    Json,
}

enum Input {
    /// A line, and what the reader waits on until it is dropped.
    Line(
        Line,
        #[expect(dead_code, reason = "only its end matters")] Sender<()>,
    ),
    Signal(Signal),
    End(io::Result<()>),
}

/// Prints a line as it is. `println!` would panic at a closed pipe.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Prints a line of prose, with plain punctuation where the locale has no other.
pub fn say(text: &str) -> io::Result<()> {
    if locale_is_utf_8() {
        print(text.replace('\u{a0}', " "))
    } else {
        print(text.chars().map(plain_mark).collect::<String>())
    }
}

fn inputs() -> io::Result<Receiver<Input>> {
    let (lines, inputs) = mpsc::channel();
    let signals = lines.clone();
    signals::listen(move |signal| drop(signals.send(Input::Signal(signal))))?;
    thread::Builder::new().spawn(move || {
        // Each line waits until the last is answered, so endless input takes no memory and keeps no
        // signal waiting.
        let end = reader::read(io::stdin().lock(), |line| {
            let (answered, answer) = mpsc::channel();
            lines.send(Input::Line(line, answered)).is_ok() && answer.recv().is_err()
        });
        let _ = lines.send(Input::End(end));
    })?;
    Ok(inputs)
}

/// What a command came to: its events, or the sentence that refuses it.
type Outcome = Result<Vec<Event>, String>;

pub fn play(mut table: Table, mut words: Words, mode: Mode) -> Result<(), Failure> {
    let inputs = inputs()?;
    let opening = Ok(table.wait());
    let warning = words.unspoken(table.settings().language);
    answer(&opening, warning, &mut table, words, mode)?;
    if mode == Mode::Plain {
        say(&words.line_greeting())?;
    }
    for input in inputs {
        let outcome = match input {
            Input::Line(Line::Text(text), _) if text.trim().is_empty() => {
                if mode == Mode::Plain {
                    let view = table.view();
                    let mut lines = words.listing(&view);
                    lines.extend(words.prompt(&view));
                    say(&lines.join("\n"))?;
                }
                continue;
            }
            Input::Line(Line::Text(text), _) if !is_text(&text) => Err(words.line_not_utf_8()),
            Input::Line(Line::Text(text), _) => match text.parse() {
                Ok(Command::Quit) => break,
                Ok(command) => carry_out(command, &mut table, &mut words),
                Err(error) => Err(words.parse_error(&error)),
            },
            Input::Line(Line::TooLong, _) => Err(words.parse_error(&ParseError::TooLong)),
            Input::Line(Line::Endless, _) => return Err(ParseError::TooLong.into()),
            Input::Signal(Signal::Suspend) => {
                table.while_paused(signals::suspend);
                continue;
            }
            Input::Signal(Signal::Quit) => break,
            Input::End(end) => return Ok(end?),
        };
        answer(&outcome, None, &mut table, words, mode)?;
    }
    Ok(())
}

fn carry_out(command: Command, table: &mut Table, words: &mut Words) -> Outcome {
    if let Command::Set(Setting::Language(language)) = command {
        if let Some(sentence) = words.unspoken(language) {
            return Err(sentence);
        }
        words.lang = Lang::in_force(language, None);
    }
    let events = table
        .execute(command)
        .map_err(|refusal| words.refusal(refusal))?;
    Ok([events, table.wait()].concat())
}

fn answer(
    outcome: &Outcome,
    warning: Option<String>,
    table: &mut Table,
    words: Words,
    mode: Mode,
) -> io::Result<()> {
    match (mode, outcome) {
        (Mode::Json, _) => print(json::answer(outcome, warning, table, words)),
        (Mode::Plain, Ok(events)) => {
            let view = table.view();
            let mut lines = Vec::from_iter(warning);
            lines.extend(words.answer(events, &view));
            if (events.contains(&Event::Won) || events.contains(&Event::DeadEnd))
                && let Some(offer) = words.offer(table.path_step(), &view)
            {
                lines.extend([offer.sentence, offer.typed]);
            }
            say(&lines.join("\n"))
        }
        (Mode::Plain, Err(refusal)) => say(refusal),
    }
}
