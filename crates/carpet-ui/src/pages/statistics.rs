//! The statistics.

use std::time::Duration;

use carpet_core::coach::{Level, has_decisions};
use carpet_core::{Command, History, Outcome, Record, RuleSet, Statistics};

use super::content::{Content, choice, chooser, item, small_print, text, with_share};
use super::history::bad_lines;
use super::knots::knot_figures;
use crate::action::{Action, Screen};
use crate::frame::{Bar, Figure, Row};
use crate::text::{Words, clock, say};

/// The least count of mistakes that fills the height of their chart.
const FEWEST_SCALE: u32 = 4;
/// The least time that fills the height of the chart.
const SHORTEST_SCALE: Duration = Duration::from_secs(60);

fn time(time: Option<Duration>) -> String {
    time.map_or_else(|| "–".to_owned(), clock)
}

fn wins(statistics: &Statistics, words: Words) -> String {
    with_share(statistics.won, statistics.played, words)
}

/// Each figure with a label that says what it counts.
pub fn figures(statistics: &Statistics, words: Words) -> Vec<Figure> {
    let figures = [
        (say!(words, "stats-played"), statistics.played.to_string()),
        (say!(words, "stats-won"), wins(statistics, words)),
        (say!(words, "stats-unaided"), statistics.unaided.to_string()),
        (say!(words, "stats-streak"), statistics.streak.to_string()),
        (
            say!(words, "stats-best-streak"),
            statistics.best_streak.to_string(),
        ),
        (say!(words, "stats-best-time"), time(statistics.best_time)),
        (say!(words, "stats-median"), time(statistics.median_time)),
        (
            say!(words, "stats-daily-run"),
            say!(words, "count-days", count = statistics.daily_run),
        ),
    ];
    figures
        .into_iter()
        .map(|(label, value)| Figure { label, value })
        .collect()
}

/// A bar for the time of each win, and a cross for each loss.
pub fn time_bars(games: &[Record]) -> Vec<Bar> {
    let time = |record: &Record| (record.outcome == Outcome::Won).then_some(record.time);
    let longest = games
        .iter()
        .filter_map(time)
        .fold(SHORTEST_SCALE, Duration::max);
    let bar = |record: &Record| {
        time(record).map_or(Bar::Cross, |time| {
            Bar::Height(time.div_duration_f32(longest))
        })
    };
    games.iter().map(bar).collect()
}

pub fn page(
    history: &History,
    rules: Option<RuleSet>,
    level: Option<Level>,
    words: Words,
) -> Content {
    let open = |rules: Option<RuleSet>, level: Option<Level>| {
        Action::Open(Screen::Statistics(rules, level))
    };
    let all_games = say!(words, "stats-all-games");
    let name = rules.map_or(all_games, |rules| words.rule_set(rules));
    let games = choice(&with_none(RuleSet::ALL), rules, name, |rules| {
        open(rules, level)
    });
    let mut rows = vec![Row::Item(chooser(say!(words, "form-game"), games))];
    let has_levels = rules.is_none_or(has_decisions);
    if has_levels {
        let name = level.map_or_else(
            || say!(words, "stats-all-levels"),
            |level| words.level(level),
        );
        let levels = choice(&with_none(Level::ALL), level, name, |level| {
            open(rules, level)
        });
        rows.push(Row::Item(chooser(say!(words, "setting-level"), levels)));
    }
    rows.push(Row::Gap);
    match rules {
        Some(rules) => rows.extend(details(
            &history.statistics_at(rules, level.filter(|_| has_levels)),
            rules,
            words,
        )),
        None => rows.push(overview(history, level, words)),
    }
    rows.extend([Row::Gap, small_print(say!(words, "stats-left-out"))]);
    let knots = knot_figures(history, words);
    if rules.is_none() && level.is_none() && knots.len() > 1 {
        let note = small_print(say!(words, "knots-first-try-means"));
        rows.extend([Row::Gap, Row::Table(knots), note]);
    }
    rows.extend(bad_lines(history, words));
    rows.push(Row::Links(vec![
        item(
            Some('h'),
            say!(words, "menu-history"),
            Action::Open(Screen::History(0)),
        ),
        item(
            Some('r'),
            say!(words, "stats-reset"),
            Action::Open(Screen::Reset),
        ),
    ]));
    Content::new(say!(words, "menu-statistics"), rows)
}

/// The choices of a filter: none, and then each one.
fn with_none<T: Copy>(all: &[T]) -> Vec<Option<T>> {
    [None]
        .into_iter()
        .chain(all.iter().copied().map(Some))
        .collect()
}

fn overview(history: &History, level: Option<Level>, words: Words) -> Row {
    let mut lines = vec![vec![
        String::new(),
        say!(words, "overview-played"),
        say!(words, "overview-won"),
        say!(words, "overview-best"),
    ]];
    for &rules in RuleSet::ALL
        .iter()
        .filter(|rules| level.is_none() || has_decisions(**rules))
    {
        let statistics = history.statistics_at(rules, level);
        let (played, best) = (statistics.played.to_string(), time(statistics.best_time));
        lines.push(vec![
            words.short_name(rules),
            played,
            wins(&statistics, words),
            best,
        ]);
    }
    Row::Table(lines)
}

fn details(statistics: &Statistics, rules: RuleSet, words: Words) -> Vec<Row> {
    let mut rows: Vec<Row> = figures(statistics, words)
        .into_iter()
        .map(Row::Figure)
        .collect();
    if has_decisions(rules) && !statistics.mistakes.is_empty() {
        let most = statistics
            .mistakes
            .iter()
            .copied()
            .fold(FEWEST_SCALE, u32::max);
        let bars = statistics
            .mistakes
            .iter()
            .map(|count| Bar::Height(*count as f32 / most as f32));
        rows.extend([
            Row::Gap,
            Row::Heading(say!(words, "stats-mistakes")),
            text(words.mistake_trend(statistics.mistake_trend)),
            Row::Chart(bars.collect()),
            small_print(say!(words, "stats-mistakes-legend", most = most)),
        ]);
    }
    if !statistics.recent.is_empty() {
        rows.extend([
            Row::Gap,
            Row::Heading(say!(words, "stats-recent")),
            Row::Chart(time_bars(&statistics.recent)),
            small_print(say!(words, "stats-recent-legend")),
        ]);
    }
    rows
}

pub fn reset(words: Words) -> Content {
    let rows = vec![
        text(say!(words, "reset-question")),
        Row::Gap,
        Row::Item(item(None, say!(words, "reset-no"), Action::Back)),
        Row::Item(item(
            None,
            say!(words, "reset-yes"),
            Action::Command(Command::ResetStatistics),
        )),
    ];
    Content::new(say!(words, "stats-reset"), rows)
}
