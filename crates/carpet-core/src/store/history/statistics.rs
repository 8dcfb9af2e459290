//! What the history says of a rule set, and of the daily deals.

use std::collections::HashSet;
use std::iter::successors;
use std::time::Duration;

use super::{History, Outcome, Record, judging};
use crate::coach::{Level, Progress};
use crate::day::Day;
use crate::rules::RuleSet;

/// How many of the latest games are listed.
const RECENT_GAMES: usize = 20;
/// Yesterday, today, and the two days that may have begun further east.
const DAYS_THAT_END_A_RUN: usize = 4;

/// The figures of one rule set. Layouts, practice, deals that could never be won and games from
/// before a reset are in none of them but the daily run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// Games won or lost.
    pub played: usize,
    /// Games won.
    pub won: usize,
    /// Games won with no undo, whose deals never had help.
    pub unaided: usize,
    /// Wins since the last loss.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// The least time of the wins that are not [untimed](Record::untimed).
    pub best_time: Option<Duration>,
    /// The median time of all wins.
    pub median_time: Option<Duration>,
    /// Days in a row, up to today or yesterday, whose daily deal or knot was won on the day.
    pub daily_run: usize,
    /// The last twenty games, oldest first.
    pub recent: Vec<Record>,
    /// The mistakes in each of the last twenty games with no help and no undo, oldest first, as far
    /// as the coach has looked at them.
    pub mistakes: Vec<usize>,
    /// The player's skill, likewise.
    pub progress: Option<Progress>,
}

/// How a daily deal went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyResult {
    /// It was lost.
    Lost,
    /// It was won after its day.
    WonLate,
    /// It was won on its day.
    Won,
}

impl Record {
    fn counts_in(&self, rules: Option<RuleSet>, level: Option<Level>) -> bool {
        rules.is_none_or(|rules| self.deal.rules() == rules)
            && (level.is_none() || self.level == level)
            && self.is_counted()
    }
}

impl History {
    /// The figures of one rule set, as of the day on which the history was read.
    pub fn statistics(&self, rules: RuleSet) -> Statistics {
        self.statistics_at(rules, None)
    }

    /// The figures of one rule set, at one level or over all its games.
    pub fn statistics_at(&self, rules: RuleSet, level: Option<Level>) -> Statistics {
        let games = self.counted(rules, level);
        let wins = || games.iter().filter(|record| record.outcome == Outcome::Won);
        let streaks = || {
            games
                .split(|record| record.outcome != Outcome::Won)
                .map(<[&Record]>::len)
        };
        Statistics {
            played: games.len(),
            won: wins().count(),
            unaided: wins().filter(|record| record.is_unaided()).count(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            best_time: wins()
                .filter(|record| record.untimed().is_none())
                .map(|record| record.time)
                .min(),
            median_time: median(wins().map(|record| record.time).collect()),
            daily_run: self.run_of(Some(rules)),
            recent: games[games.len().saturating_sub(RECENT_GAMES)..]
                .iter()
                .map(|&record| record.clone())
                .collect(),
            mistakes: judging::mistakes(&games),
            progress: judging::progress(&games),
        }
    }

    /// Whether the statistics count any game, of one rule set and level or of any.
    pub fn has_played(&self, rules: Option<RuleSet>, level: Option<Level>) -> bool {
        self.records
            .iter()
            .any(|record| record.counts_in(rules, level))
    }

    /// The best result of a day's deal, in one rule set or in any. None if it was never finished.
    pub fn daily(&self, day: Day, rules: Option<RuleSet>) -> Option<DailyResult> {
        let of_the_day = self.dailies(rules).filter(|(played, _)| *played == day);
        of_the_day.map(|(_, result)| result).max()
    }

    /// Days in a row, up to today or yesterday, on which any daily deal or the knot was won.
    pub fn daily_run(&self) -> usize {
        self.run_of(None)
    }

    /// The games that the statistics count, of one level or of all, oldest first.
    pub(super) fn counted(&self, rules: RuleSet, level: Option<Level>) -> Vec<&Record> {
        let counts = |record: &&Record| record.counts_in(Some(rules), level);
        self.records.iter().filter(counts).collect()
    }

    fn dailies(&self, rules: Option<RuleSet>) -> impl Iterator<Item = (Day, DailyResult)> {
        self.records.iter().filter_map(move |record| {
            let day = record.daily?;
            let result = match record.outcome {
                Outcome::Won if record.late => DailyResult::WonLate,
                Outcome::Won => DailyResult::Won,
                Outcome::Lost | Outcome::Void => DailyResult::Lost,
            };
            let is_wanted = rules.is_none_or(|rules| record.deal.rules() == rules);
            is_wanted.then_some((day, result))
        })
    }

    fn run_of(&self, rules: Option<RuleSet>) -> usize {
        let knots = self.solved_knots().map(|record| &record.knot);
        let solved = knots
            .filter(|knot| !knot.late && rules.is_none_or(|rules| knot.rules() == rules))
            .filter_map(|knot| knot.day);
        let won: HashSet<Day> = self
            .dailies(rules)
            .filter(|(_, result)| *result == DailyResult::Won)
            .map(|(day, _)| day)
            .chain(solved)
            .collect();
        let run_to = |last: Day| {
            let days = successors(Some(last), |day| day.previous());
            days.take_while(|day| won.contains(day)).count()
        };
        let yesterday = self.read_on.previous();
        let last_days = successors(yesterday, |day| day.next()).take(DAYS_THAT_END_A_RUN);
        last_days.map(run_to).max().unwrap_or(0)
    }
}

fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort_unstable();
    let low = times.get(times.len().checked_sub(1)? / 2)?;
    Some((*low + times[times.len() / 2]) / 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::history::Gathered;

    #[test]
    fn each_figure_counts_what_it_says() {
        let text = "carpet history 1
             1 2026-12-20 hard:1 2026-12-20 won 50000 0 0 3 0 .
             2 2026-12-22 hard:2 2026-12-22 won 10000 1 0 0 0 .
             3 2026-12-23 hard:3 2026-12-23 won 20000 0 0 4 0 .
             4 2026-12-23 hard:4 - lost 1000 0 0 0 0 .
             5 2026-12-24 hard:5 2026-12-24 won 40000 0 2 0 0 .
             5 2026-12-24 hard:5 2026-12-24 won 5000 0 2 0 0 .
             6 2026-12-24 hard:6 - void 1000 0 0 0 0 .
             7 2026-12-24 aces:7 - lost 1000 0 0 0 0 .";
        let on = |day: &str| {
            let history = Gathered::parse(text)
                .unwrap()
                .into_history(day.parse().unwrap());
            history.statistics(RuleSet::Hard)
        };
        let hard = on("2026-12-25");
        assert_eq!((hard.played, hard.won, hard.unaided), (5, 4, 2));
        assert_eq!((hard.streak, hard.best_streak), (1, 3));
        assert_eq!(hard.best_time, Some(Duration::from_secs(40)));
        assert_eq!(hard.median_time, Some(Duration::from_secs(30)));
        let runs = ["2026-12-24", "2026-12-25", "2026-12-26"].map(|day| on(day).daily_run);
        assert_eq!(runs, [3, 3, 0]);
    }
}
