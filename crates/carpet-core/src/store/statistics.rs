//! What the history says of one rule set.

use std::collections::HashSet;
use std::time::Duration;

use super::{History, Outcome, Record};
use crate::day::Day;
use crate::rules::RuleSet;

/// The figures of one rule set. Layouts and deals that could never be won are in none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Games won or given up.
    pub played: usize,
    /// Games won.
    pub won: usize,
    /// Games won with no hint and no undo.
    pub unaided: usize,
    /// Wins since the last loss.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// The least time of the wins that [`Record::is_timed`] allows.
    pub best_time: Option<Duration>,
    /// The median time of all wins.
    pub median_time: Option<Duration>,
    /// Days in a row, up to today or yesterday, whose daily deal was won.
    pub daily_run: usize,
    /// The last twenty games, oldest first.
    pub recent: Vec<Record>,
}

impl History {
    /// The figures of one rule set, as of today.
    pub fn statistics(&self, rules: RuleSet) -> Statistics {
        self.statistics_on(rules, Day::today())
    }

    fn statistics_on(&self, rules: RuleSet, today: Day) -> Statistics {
        let counts = |record: &&Record| {
            record.deal.rules() == rules
                && record.deal.number().is_some()
                && record.outcome != Outcome::Void
        };
        let games: Vec<&Record> = self.records.iter().filter(counts).collect();
        let wins = || games.iter().filter(|record| record.outcome == Outcome::Won);
        let streaks = || {
            games
                .split(|record| record.outcome != Outcome::Won)
                .map(<[&Record]>::len)
        };
        let days: HashSet<Day> = wins().filter_map(|record| record.daily).collect();
        let last_day = if days.contains(&today) {
            Some(today)
        } else {
            today.previous()
        };
        Statistics {
            played: games.len(),
            won: wins().count(),
            unaided: wins()
                .filter(|record| record.tally.hints == 0 && record.tally.undos == 0)
                .count(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            best_time: wins()
                .filter(|record| record.is_timed())
                .map(|record| record.time)
                .min(),
            median_time: median(wins().map(|record| record.time).collect()),
            daily_run: std::iter::successors(last_day, |day| day.previous())
                .take_while(|day| days.contains(day))
                .count(),
            recent: games[games.len().saturating_sub(20)..]
                .iter()
                .map(|record| (*record).clone())
                .collect(),
        }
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

    #[test]
    fn each_figure_counts_what_it_says() {
        let history = History::parse(
            "carpet history 1
             1 2026-12-20 hard:1 2026-12-20 won 50000 0 0 3 0 .
             2 2026-12-22 hard:2 2026-12-22 won 10000 1 0 0 0 .
             3 2026-12-23 hard:3 2026-12-23 won 20000 0 0 4 0 .
             4 2026-12-23 hard:4 - lost 1000 0 0 0 0 .
             5 2026-12-24 hard:5 2026-12-24 won 40000 0 2 0 0 .
             5 2026-12-24 hard:5 2026-12-24 won 5000 0 2 0 0 .
             6 2026-12-24 hard:6 - void 1000 0 0 0 0 .
             7 2026-12-24 aces:7 - lost 1000 0 0 0 0 .",
        )
        .unwrap();
        let on = |day: &str| history.statistics_on(RuleSet::Hard, day.parse().unwrap());
        let hard = on("2026-12-25");
        assert_eq!(
            (
                hard.played,
                hard.won,
                hard.unaided,
                hard.streak,
                hard.best_streak
            ),
            (5, 4, 2, 1, 3)
        );
        assert_eq!(hard.best_time, Some(Duration::from_secs(40)));
        assert_eq!(hard.median_time, Some(Duration::from_secs(30)));
        assert_eq!(
            (
                on("2026-12-24").daily_run,
                hard.daily_run,
                on("2026-12-26").daily_run
            ),
            (3, 3, 0)
        );
    }
}
