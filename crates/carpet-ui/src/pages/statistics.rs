//! The statistics.

use std::time::Duration;

use carpet_core::coach::{Landmark, Level, Preview, Progress, Skill, has_skill};
use carpet_core::train::Training;
use carpet_core::{Command, History, Outcome, Record, RuleSet, Statistics};

use super::content::{Content, choice, chooser, link, row, small_print, text, with_share};
use super::history::bad_lines;
use super::knots::{knot_figures, training_rows};
use crate::action::{Action, Screen};
use crate::frame::{Bar, Figure, Graph, Row};
use crate::text::{Words, clock, say};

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
    let days = say!(words, "count-days", count = statistics.daily_run);
    vec![
        Figure::new(say!(words, "stats-played"), statistics.played),
        Figure::new(say!(words, "stats-won"), wins(statistics, words)),
        Figure::new(say!(words, "stats-unaided"), statistics.unaided),
        Figure::new(say!(words, "stats-streak"), statistics.streak),
        Figure::new(say!(words, "stats-best-streak"), statistics.best_streak),
        Figure::new(say!(words, "stats-best-time"), time(statistics.best_time)),
        Figure::new(say!(words, "stats-median"), time(statistics.median_time)),
        Figure::new(say!(words, "stats-daily-run"), days),
    ]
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
    let mut rows = filters(history, rules, level, words);
    let has_games = !rows.is_empty();
    let knots = knot_figures(history, words);
    let has_knots = knots.len() > 1;
    if has_games {
        rows.push(Row::Gap);
        rows.extend(match rules {
            Some(rules) => details(&history.statistics_at(rules, level), rules, level, words),
            None => overview(history, level, words),
        });
        rows.extend([Row::Gap, small_print(say!(words, "stats-left-out"))]);
    } else if !has_knots {
        rows.push(text(say!(words, "stats-empty")));
    }
    if rules.is_none() && level.is_none() && has_knots {
        rows.extend(has_games.then_some(Row::Gap));
        rows.extend(training_rows(&Training::of(history), words));
        rows.extend([
            Row::Table(knots),
            small_print(say!(words, "knots-first-try-means")),
        ]);
    }
    rows.extend(bad_lines(history, words));
    let mut links = vec![link('h', say!(words, "menu-history"), Screen::History(0))];
    if has_games || has_knots {
        links.push(link('r', say!(words, "stats-reset"), Screen::Reset));
    }
    rows.push(Row::Links(links));
    Content::new(say!(words, "menu-statistics"), rows)
}

/// The choices of a game and of a level, among those that have been played.
fn filters(
    history: &History,
    rules: Option<RuleSet>,
    level: Option<Level>,
    words: Words,
) -> Vec<Row> {
    let open = |rules: Option<RuleSet>, level: Option<Level>| {
        let level = level.filter(|level| history.has_played(rules, Some(*level)));
        Action::Open(Screen::Statistics(rules, level))
    };
    let mut games = with_none(RuleSet::ALL);
    games.retain(|rules| history.has_played(*rules, None));
    let mut levels = with_none(Level::ALL);
    levels.retain(|level| history.has_played(rules, *level));
    let mut rows = Vec::new();
    if !games.is_empty() {
        let name = rules.map_or(say!(words, "stats-all-games"), |rules| {
            words.rule_set(rules)
        });
        let games = choice(&games, rules, name, |rules| open(rules, level));
        rows.push(Row::Item(chooser(say!(words, "form-game"), games)));
    }
    // One level is no choice, besides "all".
    if levels.len() > 2 || level.is_some() {
        let name = level.map_or(say!(words, "stats-all-levels"), |level| words.level(level));
        let levels = choice(&levels, level, name, |level| open(rules, level));
        rows.push(Row::Item(chooser(say!(words, "setting-level"), levels)));
    }
    rows
}

/// The choices of a filter: none, and then each one.
fn with_none<T: Copy>(all: &[T]) -> Vec<Option<T>> {
    [None]
        .into_iter()
        .chain(all.iter().copied().map(Some))
        .collect()
}

/// A rule set's skill, and its curve among the landmarks.
fn skill(progress: &Progress, rules: RuleSet, words: Words) -> [Row; 4] {
    let height = |skill: Skill| f32::from(skill.number()) / 100.0;
    let landmarks = Landmark::all(rules).into_iter();
    let first = progress.curve.first().unwrap_or(&progress.skill).number();
    let last = progress.skill.number();
    [
        Row::Heading(say!(words, "skill-in", game = words.short_name(rules))),
        Row::Graph(Graph {
            points: progress.curve.iter().copied().map(height).collect(),
            landmarks: landmarks
                .map(|(landmark, skill)| (height(skill), words.landmark(landmark, skill)))
                .collect(),
            latest: last.to_string(),
            spoken: say!(words, "skill-curve", first, last),
        }),
        text(words.progress_in_skill(progress)),
        Row::Gap,
    ]
}

fn overview(history: &History, level: Option<Level>, words: Words) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut lines = vec![vec![
        String::new(),
        say!(words, "overview-played"),
        say!(words, "overview-won"),
        say!(words, "overview-best"),
    ]];
    for &rules in RuleSet::ALL {
        let statistics = history.statistics_at(rules, level);
        if let Some(progress) = &statistics.progress {
            rows.extend(skill(progress, rules, words));
        }
        if statistics.played > 0 {
            let (played, best) = (statistics.played.to_string(), time(statistics.best_time));
            let won = wins(&statistics, words);
            lines.push(vec![words.short_name(rules), played, won, best]);
        }
    }
    let has_skill = !rows.is_empty();
    rows.push(Row::Table(lines));
    if has_skill {
        rows.extend([Row::Gap, small_print(say!(words, "skill-means"))]);
    }
    rows
}

fn details(
    statistics: &Statistics,
    rules: RuleSet,
    level: Option<Level>,
    words: Words,
) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(progress) = &statistics.progress {
        rows.extend(skill(progress, rules, words));
        rows.insert(rows.len() - 1, small_print(say!(words, "skill-means")));
    } else if has_skill(rules, level, Preview::One) {
        rows.extend([text(say!(words, "skill-awaited")), Row::Gap]);
    }
    rows.extend(figures(statistics, words).into_iter().map(Row::Figure));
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
    let reset = Action::Command(Command::ResetStatistics);
    let rows = vec![
        text(say!(words, "reset-question")),
        Row::Gap,
        row(None, say!(words, "reset-no"), Action::Back),
        row(None, say!(words, "reset-yes"), reset),
    ];
    Content::new(say!(words, "stats-reset"), rows)
}
