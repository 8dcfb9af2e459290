//! The history: a line for each game won or given up. docs/files.md describes it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use hashbrown::HashSet;

use super::disk::{self, FORMAT, Flaw, Flush, check_header};
use super::save::{or_dash, spaced, unless_dash};
use crate::day::Day;
use crate::game::{Game, GameId, Tally};
use crate::input::{decode, lines, utf_16};
use crate::rules::{Deal, Move};

/// The most bytes of history that are read: some three million games.
const MAX_HISTORY: usize = 1 << 30;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It was won.
    Won,
    /// It was given up.
    Lost,
    /// It was given up, but the deal could never be won, so it is no loss.
    Void,
}

impl Outcome {
    const ALL: [Outcome; 3] = [Outcome::Won, Outcome::Lost, Outcome::Void];

    fn name(self) -> &'static str {
        match self {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Void => "void",
        }
    }
}

/// One past game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub(crate) id: GameId,
    /// The day on which it ended.
    pub day: Day,
    /// Its deal.
    pub deal: Deal,
    /// The day whose daily deal it was.
    pub daily: Option<Day>,
    /// How it ended.
    pub outcome: Outcome,
    /// The time played.
    pub time: Duration,
    /// The help that the player had.
    pub tally: Tally,
    /// How many moves stood at the end.
    pub played: usize,
}

impl Record {
    pub(super) fn of(game: &Game) -> Record {
        let outcome = match game.winnable {
            _ if game.is_won() => Outcome::Won,
            Some(false) => Outcome::Void,
            Some(true) | None => Outcome::Lost,
        };
        Record {
            id: game.id,
            day: Day::today(),
            deal: game.deal.clone(),
            daily: game.daily,
            outcome,
            time: Duration::from_millis(game.clock.time(Instant::now()).as_millis() as u64),
            tally: game.tally,
            played: game.played().len(),
        }
    }

    /// Whether this game may set a best time: a win of a numbered deal with no hint and at most three refused moves,
    /// so that sweeping the keys never beats looking.
    pub fn is_timed(&self) -> bool {
        self.outcome == Outcome::Won
            && self.deal.number().is_some()
            && self.tally.hints == 0
            && self.tally.refused <= 3
    }

    pub(super) fn line(&self, moves: &[Move]) -> String {
        let Record {
            id,
            day,
            deal,
            played,
            tally:
                Tally {
                    hints,
                    undos,
                    refused,
                },
            ..
        } = self;
        let (daily, outcome, time) = (
            or_dash(self.daily),
            self.outcome.name(),
            self.time.as_millis(),
        );
        format!(
            "{id} {day} {deal} {daily} {outcome} {time} {hints} {undos} {refused} {played}{} .\n",
            spaced(moves)
        )
    }

    fn parse(line: &str) -> Option<Record> {
        let mut words = line.strip_suffix('.')?.split_ascii_whitespace();
        let record = Record {
            id: words.next()?.parse().ok()?,
            day: words.next()?.parse().ok()?,
            deal: words.next()?.parse().ok()?,
            daily: unless_dash(words.next()?).ok()?,
            outcome: words.next().and_then(|word| {
                Outcome::ALL
                    .into_iter()
                    .find(|outcome| outcome.name() == word)
            })?,
            time: Duration::from_millis(words.next()?.parse().ok()?),
            tally: Tally {
                hints: words.next()?.parse().ok()?,
                undos: words.next()?.parse().ok()?,
                refused: words.next()?.parse().ok()?,
            },
            played: words.next()?.parse().ok()?,
        };
        Some(record)
    }
}

/// Every past game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct History {
    /// The games, oldest first, each once.
    pub records: Vec<Record>,
    /// How many lines of the file could not be read.
    pub bad_lines: usize,
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text)
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

impl History {
    /// A bad line costs only itself, even the first. The text is damaged only if nothing in it can be read.
    pub(super) fn parse(text: &str) -> Result<History, Flaw> {
        let mut lines = filled_lines(text).peekable();
        let header = check_header(lines.peek().unwrap_or(&""), "history");
        if header == Err(Flaw::Newer) {
            return Err(Flaw::Newer);
        }
        let mut history = History::default();
        let mut seen: HashSet<GameId> = HashSet::with_capacity(text.len() / 400);
        for line in lines.filter(|line| !line.starts_with("carpet history")) {
            match Record::parse(line) {
                Some(record) if seen.insert(record.id) => history.records.push(record),
                Some(_) => {}
                None => history.bad_lines += 1,
            }
        }
        if history.records.is_empty() {
            header.map(|()| history)
        } else {
            Ok(history)
        }
    }

    pub(super) fn read(path: &Path) -> io::Result<Result<History, Flaw>> {
        Ok(History::parse(&decode(&disk::read(path, MAX_HISTORY)?)))
    }
}

fn head(path: &Path) -> io::Result<Vec<u8>> {
    disk::check_regular(path)?;
    let mut head = Vec::new();
    File::open(path)?.take(4096).read_to_end(&mut head)?;
    Ok(head)
}

/// Finds whether the file is a history of this format. Unless it starts badly, only its start is read.
pub(super) fn check(path: &Path) -> io::Result<Result<(), Flaw>> {
    match History::parse(&decode(&head(path)?)) {
        Err(Flaw::Damaged) => Ok(History::read(path)?.map(drop)),
        start => Ok(start.map(drop)),
    }
}

/// Adds a line, and waits for the disk. The caller holds the lock, and has checked the file.
pub(super) fn append(path: &Path, line: &str) -> io::Result<()> {
    match head(path) {
        Err(error) if disk::is_absent(&error) => {
            return disk::replace(
                path,
                &format!("carpet history {FORMAT}\n{line}"),
                Flush::Now,
            );
        }
        Ok(head) if utf_16(&head).is_some() => {
            disk::replace(path, &decode(&disk::read(path, MAX_HISTORY)?), Flush::Now)?;
        }
        other => drop(other?),
    }
    let mut file = File::options().read(true).append(true).open(path)?;
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    // A line that was cut off must not take the next one with it.
    let line_end = if last == *b"\n" { "" } else { "\n" };
    file.write_all(format!("{line_end}{line}").as_bytes())?;
    file.sync_data()
}
