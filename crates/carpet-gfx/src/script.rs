//! `--script`: commands from a file, played before the first frame.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use carpet_core::Command;
use carpet_core::input::{ParseError, lines};
use carpet_ui::app::App;
use carpet_ui::cli::read_file;
use carpet_ui::input::{Input, Key};
use carpet_ui::text::{Failure, Words};

enum Instruction {
    Command(Command),
    /// `keys ms` presses those keys, which reaches the pages that no command opens.
    Keys(String),
}

pub struct Script {
    path: PathBuf,
    lines: Vec<(usize, Instruction)>,
}

fn parse(text: &str) -> Result<Instruction, ParseError> {
    match text.split_once(char::is_whitespace) {
        Some((word, keys)) if word.eq_ignore_ascii_case("keys") => {
            Ok(Instruction::Keys(keys.trim().to_owned()))
        }
        _ => text.parse().map(Instruction::Command),
    }
}

impl Script {
    /// Reads the whole file, so that a slip in it is found before any move is made.
    pub fn read(path: &Path, words: Words) -> Result<Script, Failure> {
        let text = read_file(path)?;
        let mut parsed = Vec::new();
        for (number, line) in (1..).zip(lines(&text)) {
            let line = line.split('#').next().unwrap_or(line).trim();
            let slip =
                |error| Failure::InFile(path.into(), Some(number), words.parse_error(&error));
            if !line.is_empty() {
                parsed.push((number, parse(line).map_err(slip)?));
            }
        }
        Ok(Script {
            path: path.to_owned(),
            lines: parsed,
        })
    }

    /// Plays the script, and says whether it ended with `quit`. A refusal shows as in play, and is
    /// told on stderr too.
    pub fn run(self, app: &mut App) -> bool {
        for (number, line) in self.lines {
            match line {
                Instruction::Command(Command::Quit) => return true,
                Instruction::Command(command) => {
                    if let Err(refusal) = app.execute(command) {
                        let words = app.words();
                        let why = words.refusal(refusal);
                        let failure = Failure::InFile(self.path.clone(), Some(number), why);
                        let _ = writeln!(io::stderr(), "{}", words.failure(&failure));
                    }
                }
                Instruction::Keys(keys) => {
                    for key in keys.chars() {
                        app.take(Input::Key(Key::Char(key)));
                    }
                }
            }
            app.wait();
        }
        false
    }
}
