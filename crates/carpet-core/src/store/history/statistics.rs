//! What the history says of a rule set, and of the daily deals.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::iter::successors;
use std::time::Duration;

use super::{History, Outcome, Record};
use crate::coach::Level;
use crate::day::Day;
use crate::rules::RuleSet;

/// How many of the latest games are listed, and have their mistakes counted.
const RECENT_GAMES: usize = 20;
/// The fewest games that show a trend in mistakes.
const FEWEST_FOR_A_TREND: usize = 6;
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
    /// The mistakes in each of the last twenty games with no undo, oldest first, as far as the
    /// coach has looked at them.
    pub mistakes: Vec<u32>,
    /// The later half of those against the earlier: `Less` if mistakes are falling. It takes six
    /// games.
    pub mistake_trend: Option<Ordering>,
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
        let mistakes: Vec<u32> = latest_without_undo(&games)
            .filter_map(|record| record.mistakes)
            .collect();
        Statistics {
            played: games.len(),
            won: wins().count(),
            unaided: wins()
                .filter(|record| !record.tally.is_helped() && record.tally.undos == 0)
                .count(),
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
            mistake_trend: trend(&mistakes),
            mistakes,
        }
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

    /// The games whose mistakes the statistics would show, if the coach had looked at them.
    pub(crate) fn lacking_mistakes(&self, rules: RuleSet) -> Vec<&Record> {
        let levels = Level::ALL.iter().copied().map(Some);
        let mut lacking: Vec<&Record> = Vec::new();
        for level in [None].into_iter().chain(levels) {
            for record in latest_without_undo(&self.counted(rules, level)) {
                if record.mistakes.is_none() && !lacking.contains(&record) {
                    lacking.push(record);
                }
            }
        }
        lacking
    }

    fn counted(&self, rules: RuleSet, level: Option<Level>) -> Vec<&Record> {
        let counts = |record: &&Record| {
            record.deal.rules() == rules
                && (level.is_none() || record.level == level)
                && record.is_counted()
        };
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

/// Oldest first.
fn latest_without_undo<'a>(games: &[&'a Record]) -> impl Iterator<Item = &'a Record> + use<'a> {
    let newest_first = games.iter().rev().copied();
    let latest: Vec<&Record> = newest_first
        .filter(|record| record.tally.undos == 0)
        .take(RECENT_GAMES)
        .collect();
    latest.into_iter().rev()
}

fn trend(mistakes: &[u32]) -> Option<Ordering> {
    if mistakes.len() < FEWEST_FOR_A_TREND {
        return None;
    }
    let half = mistakes.len() / 2;
    let total = |games: &[u32]| games.iter().copied().map(u64::from).sum::<u64>();
    Some(total(&mistakes[mistakes.len() - half..]).cmp(&total(&mistakes[..half])))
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

    #[test]
    fn a_trend_compares_the_later_half_with_the_earlier() {
        assert_eq!(trend(&[9, 9, 0, 0, 0]), None);
        assert_eq!(trend(&[3, 2, 2, 9, 1, 2, 0]), Some(Ordering::Less));
        assert_eq!(trend(&[1, 1, 1, 0, 0, 3]), Some(Ordering::Equal));
        assert_eq!(trend(&[0, 0, 0, 0, 1, 0]), Some(Ordering::Greater));
    }
}
