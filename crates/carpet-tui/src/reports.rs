//! The subcommands: `solve`, `survey` and `stats`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use carpet_core::input::Excerpt;
use carpet_core::solver::{self, Outlook};
use carpet_core::{Deal, DealNumber, Outcome, RuleSet, Statistics};
use carpet_ui::legacy::cli::{ArgMatches, Options, deal_of};
use carpet_ui::legacy::pages::{Bar, figures};
use carpet_ui::legacy::text::{Failure, Label, Words, locale_is_utf_8};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};

use crate::draw::bar_glyph;
use crate::lines::in_ascii;

const MAX_THREADS: usize = 1024;
/// How many deals are solved before their lines are printed.
const BATCH: usize = 512;

fn threads(matches: &ArgMatches) -> Result<Option<NonZeroUsize>, Failure> {
    let read = |text: &String| {
        let count = text
            .parse::<NonZeroUsize>()
            .ok()
            .filter(|count| count.get() <= MAX_THREADS);
        count.ok_or_else(|| Failure::Threads(Excerpt::of(text)))
    };
    matches.get_one::<String>("threads").map(read).transpose()
}

/// A bar on stderr, which shows only on a terminal.
fn progress(deals: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(deals).with_style(if locale_is_utf_8() {
        style
    } else {
        style.progress_chars("#-")
    })
}

pub fn solve(options: &Options, matches: &ArgMatches) -> Result<(), Failure> {
    let rules = options.rules()?.unwrap_or_default();
    let ids = matches.get_many::<String>("id").into_iter().flatten();
    let deals: Vec<Deal> = ids.map(|id| deal_of(id, rules)).collect::<Result<_, _>>()?;
    let (threads, bar) = (threads(matches)?, progress(deals.len() as u64));
    for batch in deals.chunks(BATCH) {
        let solutions = solver::solve_all(batch, threads, || bar.inc(1))?;
        let lines = batch.iter().zip(solutions).map(|(deal, solution)| {
            let verdict = if solution.outlook == Outlook::Lost {
                "unwinnable".to_owned()
            } else {
                solution.outlook.to_string()
            };
            let moves: String = solution
                .moves
                .iter()
                .map(|play| format!(" {play}"))
                .collect();
            format!("{deal} {verdict}{moves}\n")
        });
        bar.suspend(|| io::stdout().write_all(lines.collect::<String>().as_bytes()))?;
    }
    bar.finish_and_clear();
    Ok(())
}

fn range(text: &str) -> Option<RangeInclusive<DealNumber>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    Some(first.parse().ok()?..=last.trim_start_matches('=').parse().ok()?)
        .filter(|range| !range.is_empty())
}

pub fn survey(options: &Options, matches: &ArgMatches, as_json: bool) -> Result<(), Failure> {
    let rules = options.rules()?.unwrap_or_default();
    let text = matches
        .get_one::<String>("deals")
        .map_or("1..10000", String::as_str);
    let numbers = range(text).ok_or_else(|| Failure::Range(Excerpt::of(text)))?;
    let (first, last, threads) = (
        numbers.start().get(),
        numbers.end().get(),
        threads(matches)?,
    );
    let bar = progress(u64::from(last - first) + 1);
    let survey = solver::survey(rules, numbers, threads, || bar.inc(1))?;
    bar.finish_and_clear();
    let (low, high) = survey.interval();
    let line = if as_json {
        json!({
            "rules": rules.name(), "first": first, "last": last, "deals": survey.deals(), "winnable": survey.winnable,
            "unwinnable": survey.unwinnable, "unknown": survey.unknown, "low": low, "high": high,
        })
        .to_string()
    } else {
        options
            .words(&options.storage.settings())
            .survey(rules, &survey)
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn statistics_json(statistics: &Statistics) -> Value {
    let seconds = |time: Option<Duration>| time.map(|time| time.as_millis() as f64 / 1000.0);
    let recent = statistics.recent.iter().map(|record| {
        json!({"deal": record.deal.to_string(), "won": record.outcome == Outcome::Won, "seconds": seconds(Some(record.time))})
    });
    json!({
        "played": statistics.played, "won": statistics.won, "unaided": statistics.unaided, "streak": statistics.streak,
        "best_streak": statistics.best_streak, "best_seconds": seconds(statistics.best_time),
        "median_seconds": seconds(statistics.median_time), "daily_run": statistics.daily_run,
        "recent": recent.collect::<Vec<Value>>(),
    })
}

fn statistics_text(rules: RuleSet, statistics: &Statistics, words: Words) -> String {
    let mut rows = figures(statistics, words);
    if statistics.played == 0 {
        rows.truncate(1);
    } else {
        let chart = Bar::chart(&statistics.recent)
            .into_iter()
            .map(|bar| bar_glyph(bar, 0, 1, !locale_is_utf_8()));
        rows.push((words.label(Label::RecentInALine), chart.collect()));
    }
    let rows: String = rows
        .iter()
        .map(|(label, figure)| format!("  {label:<48}{figure}\n"))
        .collect();
    format!("{} ({rules})\n{rows}", words.rule_set(rules))
}

pub fn stats(options: &Options, as_json: bool) -> Result<(), Failure> {
    let only = options.rules()?;
    let words = options.words(&options.storage.settings());
    let (history, troubles) = options.storage.history();
    let bad_lines = (history.bad_lines > 0).then(|| words.bad_history_lines(history.bad_lines));
    for warning in troubles
        .iter()
        .map(|trouble| words.trouble(trouble))
        .chain(bad_lines)
    {
        writeln!(io::stderr(), "{warning}")?;
    }
    let all = RuleSet::ALL
        .iter()
        .filter(|rules| only.is_none_or(|only| only == **rules));
    let all = all.map(|rules| (*rules, history.statistics(*rules)));
    let text = if as_json {
        let by_name: Map<String, Value> = all
            .map(|(rules, figures)| (rules.to_string(), statistics_json(&figures)))
            .collect();
        format!("{}\n", Value::Object(by_name))
    } else {
        all.map(|(rules, figures)| statistics_text(rules, &figures, words))
            .collect::<Vec<String>>()
            .join("\n")
    };
    Ok(io::stdout().write_all(
        if locale_is_utf_8() {
            text
        } else {
            in_ascii(&text)
        }
        .as_bytes(),
    )?)
}
