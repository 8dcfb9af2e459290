//! A finished game against those before it.

use std::time::Duration;

use crate::coach::Verdict;
use crate::day::Day;
use crate::game::{Game, Kind};
use crate::store::{History, Record, Untimed};

/// How the finished game on the table went, against the player's other games of its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The best time before this game.
    pub best: Option<Duration>,
    /// The median time before this game.
    pub median: Option<Duration>,
    /// Whether this game set the best time.
    pub is_best: bool,
    /// If it was won, why its time cannot be a best time.
    pub untimed: Option<Untimed>,
    /// Days in a row on which any daily deal or the knot was won, with this game.
    pub daily_run: usize,
    /// What the coach says of it, after [`Event::Judged`](crate::Event::Judged) or
    /// [`Table::wait`](crate::Table::wait).
    pub verdict: Option<Verdict>,
    /// How many mistakes the coach found, from then on too.
    pub mistakes: Option<u32>,
}

impl Summary {
    /// All but the coach's word.
    pub(super) fn of(game: &Game, mut history: History, today: Day) -> Summary {
        let daily_run = history.daily_run();
        if game.kind.knot().is_some() {
            // A knot is not compared with games.
            history.records.clear();
        }
        let is_own = |record: &Record| record.id() == game.id;
        let own = match history.records.iter().position(is_own) {
            Some(place) => history.records.remove(place),
            None => Record::of(game, today),
        };
        let before = history.statistics(game.deal.rules());
        let is_game_won = game.is_won() && game.kind.knot().is_none();
        let untimed = match game.kind {
            _ if !is_game_won => None,
            Kind::Reopened(_) => Some(Untimed::Replayed),
            _ => own.untimed(),
        };
        let is_timed = is_game_won && untimed.is_none();
        Summary {
            best: before.best_time,
            median: before.median_time,
            is_best: is_timed && before.best_time.is_none_or(|best| own.time < best),
            untimed,
            daily_run,
            verdict: None,
            mistakes: None,
        }
    }
}
