//! What a game is played as, and all that follows from that.

use super::{KnotProgress, Tally};
use crate::day::Day;

/// What a game is played as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Ordinary,
    Daily(Daily),
    /// A win that was undone. The history has it already.
    Reopened(Option<Daily>),
    /// Play from a position of a finished game.
    Side {
        /// How many moves stood in that position.
        from: usize,
    },
    /// Its `emptied` and `helped` are kept by the game, which fills them in when it is asked.
    Knot(KnotProgress),
}

/// One play of a day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) day: Day,
    pub(crate) late: bool,
    /// Whether the deal had been finished before.
    pub(crate) practice: bool,
}

impl Kind {
    pub(crate) fn daily(&self) -> Option<Daily> {
        match *self {
            Kind::Daily(daily) => Some(daily),
            Kind::Reopened(daily) => daily,
            _ => None,
        }
    }

    pub(crate) fn day(&self) -> Option<Day> {
        self.daily().map(|daily| daily.day)
    }

    pub(crate) fn is_late(&self) -> bool {
        self.daily().is_some_and(|daily| daily.late) || self.knot().is_some_and(|knot| knot.late)
    }

    pub(crate) fn side(&self) -> Option<usize> {
        match *self {
            Kind::Side { from } => Some(from),
            _ => None,
        }
    }

    pub(crate) fn knot(&self) -> Option<&KnotProgress> {
        match self {
            Kind::Knot(knot) => Some(knot),
            _ => None,
        }
    }

    /// Whether it is the player's game of its rule set, which `play` resumes and `back` returns to.
    pub(crate) fn is_real(&self) -> bool {
        matches!(self, Kind::Ordinary | Kind::Daily(_) | Kind::Reopened(_))
    }

    /// Whether a win or a loss goes into the history's games.
    pub(crate) fn is_recorded(&self) -> bool {
        matches!(self, Kind::Ordinary | Kind::Daily(_))
    }

    /// Whether the player is told that it changes no statistic.
    pub(crate) fn is_practice(&self) -> bool {
        match self {
            Kind::Side { .. } => true,
            Kind::Knot(knot) => knot.repeat,
            _ => self.daily().is_some_and(|daily| daily.practice),
        }
    }

    /// Whether it comes back by its date or id, so that what was seen of it must come back too.
    pub(crate) fn comes_back(&self) -> bool {
        matches!(self, Kind::Daily(_) | Kind::Knot(_))
    }

    /// Whether the player has made a move, even one that was undone. A side game begins with the
    /// moves of its source.
    pub(crate) fn has_own_move(&self, played: usize, undone: usize, tally: Tally) -> bool {
        match self.side() {
            Some(from) => played != from || tally.undos > 0,
            None => played + undone > 0,
        }
    }

    /// What it goes on as when its win is undone.
    pub(crate) fn reopen(&mut self) {
        match self {
            Kind::Side { .. } => {}
            Kind::Knot(knot) => knot.repeat = true,
            _ => *self = Kind::Reopened(self.daily()),
        }
    }

    pub(crate) fn note_day(&mut self, today: Day, is_begun: bool) {
        match self {
            Kind::Daily(Daily { day, late, .. })
            | Kind::Knot(KnotProgress {
                day: Some(day),
                late,
                ..
            }) => {
                *late |= is_late(*day, today, is_begun);
            }
            _ => {}
        }
    }
}

/// What was begun on its day may run past midnight, but not past the next.
fn is_late(day: Day, today: Day, is_begun: bool) -> bool {
    let last_day = if is_begun { day.next() } else { Some(day) };
    last_day.is_some_and(|last_day| today > last_day)
}
