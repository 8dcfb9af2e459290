//! The two line modes. They never ask, never move unasked, and wait for the solver.

mod json;
mod plain;
mod reader;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use carpet_core::input::ParseError;
use carpet_core::{Command, Event, Setting, Table};
use carpet_ui::legacy::text::{Failure, Lang, Words, locale_is_utf_8, plain_mark};
use carpet_ui::signals::{self, Signal};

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

pub fn in_ascii(text: &str) -> String {
    text.chars().map(plain_mark).collect()
}

fn inputs() -> io::Result<Receiver<Input>> {
    let (lines, inputs) = mpsc::channel();
    let signals = lines.clone();
    signals::listen(move |signal| drop(signals.send(Input::Signal(signal))))?;
    thread::Builder::new().spawn(move || {
        // Each line waits until the last is answered, so endless input takes no memory and keeps no signal waiting.
        let end = reader::read(io::stdin().lock(), |line| {
            let (answered, answer) = mpsc::channel();
            lines.send(Input::Line(line, answered)).is_ok() && answer.recv().is_err()
        });
        let _ = lines.send(Input::End(end));
    })?;
    Ok(inputs)
}

pub fn play(mut table: Table, mut words: Words, mode: Mode) -> Result<(), Failure> {
    let is_ascii = mode == Mode::Plain && !locale_is_utf_8();
    let say = |text: &str| {
        writeln!(
            io::stdout(),
            "{}",
            if is_ascii {
                in_ascii(text)
            } else {
                text.to_owned()
            }
        )
    };
    let answer = if mode == Mode::Json {
        json::answer
    } else {
        plain::answer
    };
    let inputs = inputs()?;
    say(&answer(&Ok(table.wait()), &table.view(), words))?;
    if mode == Mode::Plain {
        say(words.line_greeting())?;
    }
    for input in inputs {
        let command = match input {
            Input::Line(Line::Text(text), _) if text.trim().is_empty() => {
                if mode == Mode::Plain {
                    say(&words.listing(&table.view()).join("\n"))?;
                }
                continue;
            }
            Input::Line(Line::Text(text), _) => text.parse::<Command>(),
            Input::Line(Line::TooLong, _) => Err(ParseError::TooLong),
            Input::Line(Line::Endless, _) => return Err(ParseError::TooLong.into()),
            Input::Signal(Signal::Suspend) => {
                table.while_paused(signals::suspend);
                continue;
            }
            Input::Signal(Signal::Quit) => break,
            Input::End(end) => return Ok(end?),
        };
        let outcome = command
            .map_err(|error| words.parse_error(&error))
            .and_then(|command| {
                let events = table
                    .execute(command)
                    .map_err(|refusal| words.refusal(refusal))?;
                Ok([events, table.wait()].concat())
            });
        for event in outcome.iter().flatten() {
            match event {
                Event::Quit => return Ok(()),
                Event::Set(Setting::Language(language)) => words.lang = Lang::chosen(*language),
                _ => {}
            }
        }
        say(&answer(&outcome, &table.view(), words))?;
    }
    Ok(())
}
