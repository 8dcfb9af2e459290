//! `solve` and `survey`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use carpet_core::input::Excerpt;
use carpet_core::solver::{self, Outlook, Solution};
use carpet_core::{Deal, DealNumber};
use carpet_ui::cli::Options;
use carpet_ui::link::deal_of;
use carpet_ui::text::{Failure, locale_is_utf_8};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::lines::print;

const MAX_THREADS: usize = 1024;
const USUAL_RANGE: &str = "1..10000";
/// How many deals are solved before their lines are printed.
const BATCH: usize = 512;

fn thread_count(text: &str) -> Result<NonZeroUsize, Failure> {
    match text.parse::<NonZeroUsize>() {
        Ok(count) if count.get() <= MAX_THREADS => Ok(count),
        _ => Err(Failure::Threads(Excerpt::of(text))),
    }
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

fn solution_line((deal, solution): (&Deal, &Solution)) -> String {
    let mut line = match solution.outlook {
        Outlook::Lost => format!("{deal} unwinnable"),
        outlook => format!("{deal} {outlook}"),
    };
    line.extend(solution.moves.iter().map(|play| format!(" {play}")));
    line + "\n"
}

pub fn solve(options: &Options, ids: &[String], threads: Option<&str>) -> Result<(), Failure> {
    let rules = options.rules()?.unwrap_or_default();
    let deals: Vec<Deal> = ids
        .iter()
        .map(|id| deal_of(id, rules))
        .collect::<Result<_, _>>()?;
    let threads = threads.map(thread_count).transpose()?;
    let bar = progress(deals.len() as u64);
    for batch in deals.chunks(BATCH) {
        let solutions = solver::solve_all(batch, threads, || bar.inc(1))?;
        let lines: String = batch.iter().zip(&solutions).map(solution_line).collect();
        bar.suspend(|| io::stdout().write_all(lines.as_bytes()))?;
    }
    bar.finish_and_clear();
    Ok(())
}

fn range(text: &str) -> Option<RangeInclusive<DealNumber>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = first.parse().ok()?..=last.trim_start_matches('=').parse().ok()?;
    (!range.is_empty()).then_some(range)
}

pub fn survey(
    options: &Options,
    deals: Option<&str>,
    threads: Option<&str>,
    as_json: bool,
) -> Result<(), Failure> {
    let rules = options.rules()?.unwrap_or_default();
    let text = deals.unwrap_or(USUAL_RANGE);
    let numbers = range(text).ok_or_else(|| Failure::Range(Excerpt::of(text)))?;
    let (first, last) = (numbers.start().get(), numbers.end().get());
    let threads = threads.map(thread_count).transpose()?;
    let bar = progress(u64::from(last - first) + 1);
    let survey = solver::survey(rules, numbers, threads, || bar.inc(1))?;
    bar.finish_and_clear();
    if !as_json {
        return Ok(print(options.stored_words().survey(rules, &survey))?);
    }
    let (low, high) = survey.interval();
    let figures = json!({
        "rules": rules.name(),
        "first": first,
        "last": last,
        "deals": survey.deals(),
        "winnable": survey.winnable,
        "unwinnable": survey.unwinnable,
        "unknown": survey.unknown,
        "low": low,
        "high": high,
    });
    Ok(print(figures)?)
}
