//! What comes back from the searches, and what a question leaves for the table to do.

use std::sync::Arc;

use super::known::Count;
use crate::coach::{Advice, Analysis, Preview};
use crate::day::Day;
use crate::interface::{Event, Replay};
use crate::play::{Game, GameId, Tries};
use crate::rules::{Deal, Move};
use crate::solver::{Hindsight, Outlook, Solution};
use crate::train::{Found, Plan};

/// What a search found.
pub(super) enum Answer {
    Picked(Box<Game>),
    Daily(Day, Option<Deal>, Option<Preview>),
    Knot(Box<Tries>),
    NextKnot(Plan, Box<Found>),
    Game(GameAnswer),
    Analysis(Replay, Arc<Analysis>),
    /// Whether the deal of a game that has been given up could be won.
    LateOutlook(Outlook, GameId),
    Judged(Replay, Arc<Analysis>),
    LateJudged(Replay, Arc<Analysis>),
}

/// What the solver or the coach found about the game on the table.
pub(super) enum GameAnswer {
    Hint(Solution),
    Review(Hindsight),
    Rewind(Hindsight),
    Advice(Option<Advice>),
    Count(Count),
    Outlook(Outlook),
    /// Whether it could be won before its first move; a side game, from where it starts.
    DealOutlook(Outlook, Arrival),
}

/// How a game or a knot came onto the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Resumed,
    Picked,
    /// Asked for by its id, so the player is told if it cannot be won.
    Named,
}

/// What is left for the table to do about a question.
pub(super) enum Reply {
    /// Nothing, until a search has the answer.
    Later,
    Tell(Event),
    /// Go back to the position after so many moves, and then tell.
    Rewind(usize, Event),
    Play(Vec<Move>),
    Analyse,
}
