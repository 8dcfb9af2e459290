//! What comes back from the searches.

use std::sync::Arc;

use super::next::Arrival;
use super::replay::Replay;
use crate::coach::{Advice, Analysis};
use crate::day::Day;
use crate::game::{Game, GameId};
use crate::rules::Deal;
use crate::solver::{Hindsight, Outlook, Solution};

/// What a search found.
pub(super) enum Answer {
    Picked(Box<Game>),
    Daily(Day, Option<Deal>),
    Hint(Solution),
    Review(Hindsight),
    Rewind(Hindsight),
    Advice(Option<Advice>),
    Analysis(Replay, Arc<Analysis>),
    Outlook(Outlook),
    Verdict(Outlook, Arrival),
    LateVerdict(Outlook, GameId),
    Judged(Replay, Arc<Analysis>),
    LateJudged(Replay, Arc<Analysis>),
}
