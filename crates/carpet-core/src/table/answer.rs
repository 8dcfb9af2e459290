//! What comes back from the searches.

use std::sync::Arc;

use super::replay::Replay;
use crate::coach::{Advice, Analysis, Preview};
use crate::day::Day;
use crate::game::{Game, GameId};
use crate::knot::Knot;
use crate::rules::Deal;
use crate::solver::{Hindsight, Outlook, Solution};

/// What a search found.
pub(super) enum Answer {
    Picked(Box<Game>),
    Daily(Day, Option<Deal>, Option<Preview>),
    Knot(Box<Knot>, Option<Day>),
    Hint(Solution),
    Review(Hindsight),
    Rewind(Hindsight),
    Advice(Option<Advice>),
    Analysis(Replay, Arc<Analysis>),
    Outlook(Outlook),
    Verdict(Outlook, Arrival),
    SideVerdict(Outlook),
    LateVerdict(Outlook, GameId),
    Judged(Replay, Arc<Analysis>),
    LateJudged(Replay, Arc<Analysis>),
}

/// How a game came onto the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Resumed,
    Picked,
    /// Asked for by its id, so the player is told if it cannot be won.
    Named,
}
