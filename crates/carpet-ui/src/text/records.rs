//! What is said of past games.

use std::cmp::Ordering;

use carpet_core::{DailyResult, Merged, Outcome, Record};

use super::{Words, clock};

impl Words {
    /// How a game ended, with its moves and time.
    pub(crate) fn result(self, record: &Record) -> String {
        let outcome = match record.outcome {
            Outcome::Won => say!(self, "outcome-won"),
            Outcome::Lost => say!(self, "outcome-lost"),
            Outcome::Void => say!(self, "outcome-void"),
            _ => format!("{:?}", record.outcome),
        };
        [outcome, self.moves(record.played), clock(record.time)].join(" · ")
    }

    /// A game in one line: its day, its deal and its result.
    pub fn record(self, record: &Record) -> String {
        let mut parts = vec![record.day.to_string(), self.deal(&record.deal)];
        parts.extend(record.daily.map(|day| say!(self, "tag-daily", day = day)));
        parts.extend(record.level.map(|level| self.level(level)));
        parts.extend(record.late.then(|| say!(self, "tag-late")));
        parts.extend(record.practice.then(|| say!(self, "tag-practice")));
        parts.push(self.result(record));
        parts.join(" · ")
    }

    pub(crate) fn daily_result(self, result: DailyResult) -> String {
        match result {
            DailyResult::Won => say!(self, "daily-won"),
            DailyResult::WonLate => say!(self, "daily-won-late"),
            DailyResult::Lost => say!(self, "outcome-lost"),
            _ => format!("{result:?}"),
        }
    }

    /// How the mistakes of the later games compare with those of the earlier.
    pub fn mistake_trend(self, trend: Option<Ordering>) -> String {
        match trend {
            Some(Ordering::Less) => say!(self, "trend-falling"),
            Some(Ordering::Equal) => say!(self, "trend-level"),
            Some(Ordering::Greater) => say!(self, "trend-rising"),
            None => say!(self, "trend-unknown"),
        }
    }

    pub(crate) fn merged(self, merged: Merged) -> String {
        let mut sentences = vec![say!(self, "history-merged", count = merged.added)];
        if merged.bad_lines > 0 {
            sentences.push(self.bad_history_lines(merged.bad_lines));
        }
        sentences.join(" ")
    }
}
