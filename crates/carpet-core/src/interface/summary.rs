//! How a finished game or knot went, against those before it.

use std::time::Duration;

use crate::coach::Conclusion;
use crate::day::Day;
use crate::play::{Game, Kind};
use crate::store::{History, Month, Record, Untimed};

/// How the finished game on the table went, against the player's other games of its rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameSummary {
    /// After a win, the best time before this game.
    pub best: Option<Duration>,
    /// After a win, the median time before this game.
    pub median: Option<Duration>,
    /// Whether this game set the best time.
    pub is_best: bool,
    /// If it was won, why its time cannot be a best time.
    pub untimed: Option<Untimed>,
    /// After a win, the days in a row on which any daily deal or the knot was won.
    pub daily_run: usize,
    /// If it was a day's and was won, the month of which it has woven a part.
    pub month: Option<Month>,
    /// What the coach says of it, after [`Event::Judged`](crate::Event::Judged) or
    /// [`Table::wait`](crate::Table::wait).
    pub conclusion: Option<Conclusion>,
    /// After a win, whether the player's games have earned a harder level, or a harder game.
    pub earns_harder: bool,
}

/// How the solved knot on the table went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnotSummary {
    /// After a day's knot, the days in a row on which any daily deal or the knot was won.
    pub daily_run: usize,
    /// If it was a day's and was won, the month of which it has woven a part.
    pub month: Option<Month>,
}

impl GameSummary {
    /// What the history says of a win.
    pub(crate) fn of_win(game: &Game, mut history: History, today: Day) -> GameSummary {
        let daily_run = history.daily_run();
        let month = game.kind.day().map(|day| history.month(day));
        let is_own = |record: &Record| record.id() == game.play.id;
        let own = match history.records.iter().position(is_own) {
            Some(place) => history.records.remove(place),
            None => Record::of(game, today),
        };
        let before = history.statistics(game.deal.rules());
        let untimed = match game.kind {
            Kind::Reopened(_) => Some(Untimed::Replayed),
            _ => own.untimed(),
        };
        GameSummary {
            best: before.best_time,
            median: before.median_time,
            is_best: untimed.is_none() && before.best_time.is_none_or(|best| own.time < best),
            untimed,
            daily_run,
            month,
            conclusion: None,
            earns_harder: history.earns_harder(&own),
        }
    }
}
