//! The Carpet family of patiences: the rules, an exact solver, a coach, saved games, and one
//! command interface to them all. It has no keys, screens or sentences for a player.
//!
//! A front end sends [`Command`]s to a [`Table`], draws its [`View`] and animates its [`Event`]s:
//!
//! ```
//! use carpet_core::{Command, Event, Start, Status, Storage, Table};
//!
//! let mut table = Table::open(Storage::none(), Start::Deal("classic:1".parse()?));
//! table.execute("AS".parse()?)?;
//! assert_eq!(table.view().home.total(), 1);
//! assert!(table.execute("9S".parse()?).is_err());
//!
//! // Hints alone win any game that can be won.
//! while table.view().status == Status::Playing {
//!     table.execute(Command::Hint)?;
//!     table.wait();
//!     let hint = table.view().hint.ok_or("lost")?;
//!     let events = table.execute(Command::Move(hint.play))?;
//!     assert!(matches!(events[0], Event::Moved(..)));
//! }
//! assert_eq!(table.view().status, Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A front end that must stay alive uses [`Table::submit`] for its commands, and in place of
//! [`Table::wait`] calls [`Table::advance`]: when [`Table::on_wake`] says so, after
//! [`Table::until_tick`], and for as long as [`Table::has_work`].
//!
//! The history and its statistics are asked of the [`Store`], with a table or without one.
//!
//! A program that studies the game needs no table: a [`Deal`] gives a [`Position`], which the
//! [`solver`] sees whole and the [`coach`] as a player would.
//!
//! # Hosts
//!
//! The clock, the date, seeds, files and threads come from a [`host::Host`]. The default feature
//! `native` gives the operating system's; without it the crate builds for
//! `wasm32-unknown-unknown`. [`host::Memory`] has a clock that a test can move:
//!
//! ```
//! use std::time::Duration;
//!
//! use carpet_core::host::Memory;
//! use carpet_core::{Start, Table};
//!
//! let memory = Memory::default();
//! let mut table = Table::open(memory.storage(), Start::Deal("classic:1".parse()?));
//! table.execute("AS".parse()?)?;
//! memory.pass(Duration::from_secs(90));
//! drop(table);
//!
//! let resumed = Table::open(memory.storage(), Start::Latest).view();
//! assert_eq!((resumed.played, resumed.time.as_secs()), (1, 90));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod coach;
mod day;
pub mod hand;
pub mod host;
mod interface;
pub mod knot;
mod play;
mod rules;
mod search;
pub mod solver;
mod store;
mod table;
mod text;
pub mod train;

/// Text from outside: its limits, its encodings, and how it is quoted back.
pub mod input {
    pub use crate::rules::ParseError;
    pub use crate::text::*;
}

pub use day::Day;
pub use interface::{
    Command, Event, GameSummary, GameView, Guidance, KnotHelp, KnotSummary, KnotView, Playing,
    Refusal, Replay, Stake, Standing, Start, View, WhichKnot,
};
pub use play::{Daily, GameId, Kind, KnotProgress, MAX_MOVES, Tally};
pub use rules::{
    Building, Card, Cell, Deal, DealNumber, Foundations, Grid, Illegal, LayoutError, Misstep, Move,
    Place, Position, Rank, Refill, RuleSet, Status, Step, Suit,
};
#[cfg(fuzzing)]
pub use store::fuzz;
pub use store::{
    DailyResult, History, Keyboard, KnotRecord, KnotStatistics, Language, LanguageCode, Lesson,
    MAX_HISTORY, MergeError, Merged, Month, Outcome, Part, Played, Record, Setting, Settings,
    Statistics, Storage, Store, Switch, TextSize, Theme, Trouble, Unfinished, Untimed, Waiting,
};
pub use table::{PathStep, Table};
