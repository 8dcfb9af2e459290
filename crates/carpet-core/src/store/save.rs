//! The file of one unfinished game. docs/files.md describes it.

use std::collections::HashMap;
use std::fmt::Write;
use std::str::FromStr;
use std::time::{Duration, Instant, SystemTime};

use super::disk::{FORMAT, Flaw, check_header};
use crate::day::Day;
use crate::game::{Clock, Game, GameId, MAX_MOVES, Tally};
use crate::input::lines;
use crate::rules::{Deal, Move};

/// How far a saved game is on its way to the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Open,
    /// Won or given up, and perhaps not in the history yet.
    Ended,
    /// A win that is in the history, and was then undone.
    Recorded,
}

impl State {
    const ALL: [State; 3] = [State::Open, State::Ended, State::Recorded];

    fn name(self) -> &'static str {
        match self {
            State::Open => "open",
            State::Ended => "ended",
            State::Recorded => "recorded",
        }
    }
}

/// A save as it was read. Its moves are not checked until [`Save::replay`].
#[derive(Clone, Debug)]
pub(super) struct Save {
    id: GameId,
    pub(super) deal: Deal,
    pub(super) daily: Option<Day>,
    pub(super) state: State,
    /// Microseconds since 1970.
    pub(super) saved: u64,
    pub(super) time: Duration,
    winnable: Option<bool>,
    tally: Tally,
    pub(super) played: Vec<Move>,
    undone: Vec<Move>,
}

/// Each move after a space.
pub(super) fn spaced(moves: &[Move]) -> String {
    moves.iter().fold(String::new(), |mut text, play| {
        let _ = write!(text, " {play}");
        text
    })
}

/// A value, or `-` for none.
pub(super) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// Reads what [`or_dash`] wrote.
pub(super) fn unless_dash<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    (text != "-").then(|| text.parse()).transpose()
}

impl Save {
    pub(super) fn of(game: &Game, state: State) -> Save {
        Save {
            id: game.id,
            deal: game.deal.clone(),
            daily: game.daily,
            state,
            saved: SystemTime::UNIX_EPOCH
                .elapsed()
                .map_or(0, |since| since.as_micros() as u64),
            time: game.clock.time(Instant::now()),
            winnable: game.winnable,
            tally: game.tally,
            played: game.played().to_vec(),
            undone: game.undone().to_vec(),
        }
    }

    pub(super) fn text(&self) -> String {
        let Save {
            id,
            deal,
            saved,
            tally:
                Tally {
                    hints,
                    undos,
                    refused,
                },
            ..
        } = self;
        let (daily, winnable) = (or_dash(self.daily), or_dash(self.winnable));
        let (state, time) = (self.state.name(), self.time.as_millis());
        let (moves, redo) = (spaced(&self.played), spaced(&self.undone));
        format!(
            "carpet game {FORMAT}\nid {id}\ndeal {deal}\ndaily {daily}\nwinnable {winnable}\nstate {state}\n\
             saved {saved}\ntime {time}\nhints {hints}\nundos {undos}\nrefused {refused}\nmoves{moves}\nredo{redo}\nend\n"
        )
    }

    pub(super) fn parse(text: &str) -> Result<Save, Flaw> {
        let mut lines = lines(text)
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        check_header(lines.next().unwrap_or_default(), "game")?;
        let mut fields: HashMap<&str, &str> = HashMap::new();
        for line in lines {
            let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            if fields.insert(name, value.trim()).is_some() {
                return Err(Flaw::Damaged);
            }
        }
        Save::from_fields(&fields).ok_or(Flaw::Damaged)
    }

    fn from_fields(fields: &HashMap<&str, &str>) -> Option<Save> {
        let field = |name: &str| fields.get(name).copied();
        let count = |name: &str| field(name)?.parse::<u32>().ok();
        let moves = |name: &str| {
            field(name)?
                .split_whitespace()
                .map(|word| word.parse().ok())
                .collect::<Option<_>>()
        };
        // A line that is none of the thirteen would be lost at the next move.
        field("end").filter(|_| fields.len() == 13)?;
        Some(Save {
            id: field("id")?.parse().ok()?,
            deal: field("deal")?.parse().ok()?,
            daily: unless_dash(field("daily")?).ok()?,
            winnable: unless_dash(field("winnable")?).ok()?,
            state: State::ALL
                .into_iter()
                .find(|state| Some(state.name()) == field("state"))?,
            saved: field("saved")?.parse().ok()?,
            time: Duration::from_millis(field("time")?.parse().ok()?),
            tally: Tally {
                hints: count("hints")?,
                undos: count("undos")?,
                refused: count("refused")?,
            },
            played: moves("moves")?,
            undone: moves("redo")?,
        })
    }

    /// Plays the moves through the rules, the redo list too, so that an impossible position cannot be loaded.
    pub(super) fn replay(&self) -> Result<Game, Flaw> {
        if self.played.len() + self.undone.len() > MAX_MOVES {
            return Err(Flaw::Damaged);
        }
        let mut game = Game::new(self.id, self.deal.clone());
        for play in self.played.iter().chain(&self.undone) {
            game.play(*play).map_err(|_| Flaw::Damaged)?;
        }
        game.go_back_to(self.played.len());
        game.daily = self.daily;
        game.winnable = self.winnable;
        game.recorded = self.state == State::Recorded;
        game.clock = Clock::standing_at(self.time);
        game.tally = self.tally;
        Ok(game)
    }
}
