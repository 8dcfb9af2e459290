//! Past games and knots: their records, their figures, and `history.txt`.

mod asking;
mod earlier;
mod file;
mod findings;
mod format;
mod game_record;
mod gathered;
mod judging;
mod knot_record;
mod merging;
mod month;
mod statistics;

pub(crate) use earlier::{Earlier, Other};
pub use file::MAX_HISTORY;
pub(crate) use file::{HistoryFile, check};
pub(crate) use findings::Findings;
pub(crate) use format::Entry;
pub use game_record::{Outcome, Record, Untimed};
pub use knot_record::{KnotRecord, KnotStatistics};
pub(crate) use knot_record::{read_progress, write_progress};
pub use merging::{MergeError, Merged};
pub use month::{Month, Part};
pub use statistics::{DailyResult, Statistics};
#[cfg(any(fuzzing, test))]
pub(crate) use {format::text_with_header, gathered::Gathered};

use crate::day::Day;

/// Every past game and knot.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The games, oldest first, each once. Those from before a reset of the statistics are here
    /// too, and so is one that still lies at its dead end.
    pub records: Vec<Record>,
    /// The knots that were tried, oldest first. Each play of one is here once.
    pub knots: Vec<KnotRecord>,
    /// How many lines of the file could not be read.
    pub bad_lines: usize,
    /// The day on which it was read.
    read_on: Day,
}

/// A game or a knot of the history.
#[derive(Clone, Copy, Debug)]
pub enum Played<'a> {
    /// A game.
    Game(&'a Record),
    /// A knot.
    Knot(&'a KnotRecord),
}

impl History {
    /// The games and the knots in one list, the latest first.
    pub fn latest_first(&self) -> impl Iterator<Item = Played<'_>> {
        let mut games = self.records.iter().rev().peekable();
        let mut knots = self.knots.iter().rev().peekable();
        std::iter::from_fn(move || {
            let last_game = games.peek().map(|game| (game.day, game.moment));
            match knots.next_if(|knot| Some((knot.day, Some(knot.moment))) > last_game) {
                Some(knot) => Some(Played::Knot(knot)),
                None => games.next().map(Played::Game),
            }
        })
    }
}
