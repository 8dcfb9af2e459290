//! The Carpet family of patiences: the rules, an exact solver, saved games, and one command interface to them all.
//! It knows no key, screen or language.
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
//! A program that studies the game needs no table: a [`Deal`] gives a [`Position`], and the [`solver`] takes one.

pub mod coach;
mod day;
mod game;
pub mod host;
pub mod input;
mod rules;
mod search;
pub mod solver;
mod store;
mod table;
mod text;

pub use day::Day;
pub use game::{GameId, MAX_MOVES, Tally};
pub use rules::{
    Building, Card, Cell, Deal, DealNumber, Foundations, Grid, Illegal, LayoutError, Move, Place,
    Position, Rank, Refill, RuleSet, Status, Step, Suit,
};
#[cfg(fuzzing)]
pub use store::fuzz;
pub use store::{
    DailyResult, History, Keyboard, Language, LanguageCode, Lesson, MAX_HISTORY, Merged, Outcome,
    Record, Setting, Settings, Statistics, Storage, Switch, Theme, Trouble, Unfinished, Untimed,
};
pub use table::{Command, Event, Refusal, Replay, Start, Summary, Table, View};
