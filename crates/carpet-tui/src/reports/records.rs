//! `stats` and `history`.

use std::io::{self, Write};
use std::time::Duration;

use carpet_core::coach::{Level, Skill};
use carpet_core::input::Excerpt;
use carpet_core::knot::Grade;
use carpet_core::train::Training;
use carpet_core::{History, Outcome, Played, Record, Replay, RuleSet, Statistics, Store, Tally};
use carpet_ui::cli::Options;
use carpet_ui::device::Device;
use carpet_ui::frame::Figure;
use carpet_ui::pages::{figures, knot_figures, time_bars, weave_of};
use carpet_ui::text::{Failure, Words, locale_is_utf_8};
use serde_json::{Map, Value, json};

use crate::draw::bar_glyph;
use crate::lines::{json, print, say};

/// The columns that a figure's label takes.
const LABEL_WIDTH: usize = 48;
/// The columns that each part of a line of the knots' table takes.
const COLUMN_WIDTH: usize = 14;

/// Reads the history, and tells on stderr what was wrong with it.
fn checked(
    options: &Options,
    read: impl FnOnce(&mut Store) -> History,
    words: Words,
) -> io::Result<History> {
    let mut store = Store::open(options.storage.clone());
    let history = read(&mut store);
    for trouble in store.new_troubles() {
        writeln!(io::stderr(), "{}", words.trouble(&trouble))?;
    }
    if history.bad_lines > 0 {
        writeln!(
            io::stderr(),
            "{}",
            words.bad_history_lines(history.bad_lines)
        )?;
    }
    Ok(history)
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn game_json(record: &Record) -> Value {
    json!({"deal": record.deal.to_string(), "won": record.outcome == Outcome::Won, "seconds": seconds(record.time)})
}

fn statistics_json(statistics: &Statistics) -> Value {
    json!({
        "played": statistics.played,
        "won": statistics.won,
        "unaided": statistics.unaided,
        "streak": statistics.streak,
        "best_streak": statistics.best_streak,
        "best_seconds": statistics.best_time.map(seconds),
        "median_seconds": statistics.median_time.map(seconds),
        "daily_run": statistics.daily_run,
        "recent": statistics.recent.iter().map(game_json).collect::<Value>(),
        "mistakes": statistics.mistakes,
        "skill": statistics.progress.as_ref().map(|progress| progress.skill.number()),
    })
}

fn statistics_text(rules: RuleSet, statistics: &Statistics, words: Words) -> String {
    let mut figures = figures(statistics, words);
    let bars = time_bars(&statistics.recent).into_iter();
    figures.push(Figure {
        label: words.recent_games(),
        value: bars
            .map(|bar| bar_glyph(bar, 0, 1, !locale_is_utf_8()))
            .collect(),
    });
    if statistics.played == 0 {
        figures.truncate(1);
    }
    let mut lines = vec![format!("{} ({rules})", words.rule_set(rules))];
    if let Some(progress) = &statistics.progress {
        lines.push(format!("  {}", words.skill_line(progress)));
    }
    lines.extend(
        figures
            .iter()
            .map(|Figure { label, value }| format!("  {label:<LABEL_WIDTH$}{value}")),
    );
    lines.join("\n")
}

pub fn stats(options: &Options, level: Option<&str>, as_json: bool) -> Result<(), Failure> {
    let only = options.rules()?;
    let level_of = |name: &str| name.parse().map_err(|_| Failure::Level(Excerpt::of(name)));
    let level: Option<Level> = level.map(level_of).transpose()?;
    let words = options.stored_words();
    let history = checked(options, |store| store.judged_history(level), words)?;
    let wanted = RuleSet::ALL
        .iter()
        .filter(|rules| only.is_none_or(|only| only == **rules));
    let all = wanted.map(|rules| (*rules, history.statistics_at(*rules, level)));
    if as_json {
        let by_name: Map<String, Value> = all
            .map(|(rules, figures)| (rules.to_string(), statistics_json(&figures)))
            .collect();
        return Ok(print(Value::Object(by_name))?);
    }
    let has_games = history.has_played(only, level);
    let mut texts: Vec<String> = all
        .filter(|(_, figures)| figures.played > 0 || !has_games)
        .map(|(rules, figures)| statistics_text(rules, &figures, words))
        .collect();
    if only.is_none() && level.is_none() && !history.knots.is_empty() {
        texts.push(knots_text(&history, words));
    }
    Ok(say(&texts.join("\n\n"))?)
}

fn knots_text(history: &History, words: Words) -> String {
    let line = |columns: &Vec<String>| {
        let padded = columns
            .iter()
            .map(|column| format!("{column:<COLUMN_WIDTH$}"));
        padded.collect::<String>().trim_end().to_owned()
    };
    let mut lines: Vec<String> = knot_figures(history, words).iter().map(line).collect();
    lines.extend(words.training(&Training::of(history)));
    lines.join("\n")
}

/// `stats --knots`. The keys of `stats --json` are promised to be rule sets, so knots stand apart.
pub fn knots(options: &Options, as_json: bool) -> Result<(), Failure> {
    let words = options.stored_words();
    let history = checked(options, Store::history, words)?;
    if !as_json {
        return Ok(say(&knots_text(&history, words))?);
    }
    let of_grade = |grade: Grade| {
        let knots = history.knot_statistics(grade);
        json!({"grade": grade.number(), "solved": knots.solved, "first_try": knots.first_try, "helped": knots.helped, "tried": knots.tried})
    };
    Ok(print(json!(Grade::ALL.map(of_grade)))?)
}

fn record_json(number: usize, record: &Record) -> Value {
    let mut game = game_json(record);
    game["dead_end"] = record.is_dead_end().into();
    game["skill"] = record.skill().map(Skill::number).into();
    game["number"] = number.into();
    game["day"] = record.day.to_string().into();
    game["daily"] = json::name(record.daily);
    game["level"] = json::name(record.level);
    game["practice"] = record.practice.into();
    game["late"] = record.late.into();
    game["preview"] = record.shown().cards().into();
    let Tally { coach, solver, .. } = record.tally;
    game["help"] = json!({"any": record.tally.is_helped(), "coach": coach, "solver": solver});
    game
}

/// Lists the past games and knots, or shows the game of a number. JSON lists games alone.
pub fn history(options: &Options, number: Option<&str>, as_json: bool) -> Result<(), Failure> {
    let only = options.rules()?;
    let words = options.stored_words();
    let read = |store: &mut Store| match number {
        None if as_json => store.history_with_skills(),
        _ => store.history(),
    };
    let history = checked(options, read, words)?;
    if let Some(text) = number {
        let mut games = (1_usize..).zip(&history.records);
        let game = games.find(|(number, _)| text.parse() == Ok(*number));
        let (number, record) =
            game.ok_or_else(|| Failure::Game(Excerpt::of(text), history.records.len()))?;
        return one_game(options, number, record, words, as_json);
    }
    let is_wanted = |rules: RuleSet| only.is_none_or(|only| only == rules);
    let mut number = 0;
    for played in Vec::from_iter(history.latest_first()).into_iter().rev() {
        number += usize::from(matches!(played, Played::Game(_)));
        match played {
            Played::Game(record) if !is_wanted(record.deal.rules()) => {}
            Played::Game(record) if as_json => print(record_json(number, record))?,
            Played::Game(record) => say(&format!("{number}. {}", words.record(record)))?,
            Played::Knot(record) if as_json || !is_wanted(record.knot.rules()) => {}
            Played::Knot(record) => say(&words.knot_record(record))?,
        }
    }
    Ok(())
}

fn one_game(
    options: &Options,
    number: usize,
    record: &Record,
    words: Words,
    as_json: bool,
) -> Result<(), Failure> {
    let replay = Replay::of_record(record).ok_or(Failure::NoMoves)?;
    Store::open(options.storage.clone()).note_analysis(record.id());
    let analysis = replay.analysis();
    if as_json {
        let record = &record.clone().judged_by(&analysis);
        let mut game = record_json(number, record);
        game["share"] = words.share_record(record, &Device::Terminal).into();
        json::add_analysis(&mut game, &analysis, words);
        return Ok(print(game)?);
    }
    let mut lines = vec![words.record(record)];
    if record.outcome == Outcome::Won {
        lines.push(weave_of(record).emblem());
    }
    lines.extend(words.analysis(&analysis, record.tally.undos));
    Ok(say(&lines.join("\n"))?)
}
