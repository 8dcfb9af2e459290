//! What a game is played as, and all that follows from that.

use super::Tally;
use crate::day::Day;

/// What a game is played as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A deal that was picked, or asked for by its id.
    Ordinary,
    /// A day's deal.
    Daily(Daily),
    /// A win that was undone. The history has it already.
    Reopened(Option<Daily>),
    /// Play from a position of a finished game.
    Side {
        /// How many moves lead to that position.
        from: usize,
    },
}

/// One play of a day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The day whose deal it is.
    pub day: Day,
    /// Whether it is played after that day.
    pub late: bool,
    /// Whether the deal had been finished before.
    pub practice: bool,
}

impl Kind {
    pub(crate) fn daily(self) -> Option<Daily> {
        match self {
            Kind::Daily(daily) => Some(daily),
            Kind::Reopened(daily) => daily,
            Kind::Ordinary | Kind::Side { .. } => None,
        }
    }

    /// The day whose deal it is.
    pub fn day(self) -> Option<Day> {
        self.daily().map(|daily| daily.day)
    }

    /// Whether it is a day's deal that is played after its day.
    pub fn is_late(self) -> bool {
        self.daily().is_some_and(|daily| daily.late)
    }

    /// In a side game, how many moves lead to the position that it began from.
    pub fn side(self) -> Option<usize> {
        match self {
            Kind::Side { from } => Some(from),
            _ => None,
        }
    }

    /// Whether it changes no statistic, being a side game or a day's deal that is played again.
    pub fn is_practice(self) -> bool {
        self.side().is_some() || self.daily().is_some_and(|daily| daily.practice)
    }

    /// Whether it is the player's game of its rule set, which `play` resumes and `back` returns to.
    pub(crate) fn is_real(self) -> bool {
        self.side().is_none()
    }

    /// Whether a win or a loss goes into the history.
    pub(crate) fn is_recorded(self) -> bool {
        matches!(self, Kind::Ordinary | Kind::Daily(_))
    }

    /// Whether the player has made a move, even one that was undone. A side game begins with the
    /// moves of its source.
    pub(crate) fn has_own_move(self, played: usize, undone: usize, tally: Tally) -> bool {
        match self.side() {
            Some(from) => played != from || tally.undos > 0,
            None => played + undone > 0,
        }
    }

    pub(super) fn note_day(&mut self, today: Day, is_begun: bool) {
        if let Kind::Daily(Daily { day, late, .. }) = self {
            *late |= if is_begun {
                is_overdue(*day, today)
            } else {
                today > *day
            };
        }
    }
}

/// What was begun on its day may run past midnight, but not past the next.
pub(super) fn is_overdue(day: Day, today: Day) -> bool {
    day.next().is_some_and(|last_day| today > last_day)
}
