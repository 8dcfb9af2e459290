//! The statistics and the history.

use std::time::Duration;

use carpet_core::{Command, History, Outcome, Record, RuleSet, Statistics};

use super::{Bar, Item, Row, Screen, Value};
use crate::legacy::app::Action;
use crate::legacy::text::{Words, clock};

/// The games on one page of the history.
const PAGE: usize = 50;

/// Each figure with a label that says what it counts.
pub fn figures(statistics: &Statistics, words: Words) -> Vec<(&'static str, String)> {
    let time = |time: Option<Duration>| time.map_or_else(|| "–".to_owned(), clock);
    let share = (statistics.won * 100 + statistics.played / 2).checked_div(statistics.played);
    let share = share
        .map(|share| format!(" ({share} %)"))
        .unwrap_or_default();
    vec![
        (
            words.pick("Played (won or given up)", "Сыграно (выиграно или брошено)"),
            statistics.played.to_string(),
        ),
        (
            words.pick("Won", "Выиграно"),
            format!("{}{share}", statistics.won),
        ),
        (
            words.pick("Won without hint or undo", "Выиграно без советов и отмен"),
            statistics.unaided.to_string(),
        ),
        (
            words.pick("Wins in a row, now", "Побед подряд сейчас"),
            statistics.streak.to_string(),
        ),
        (
            words.pick("Wins in a row, at best", "Побед подряд, рекорд"),
            statistics.best_streak.to_string(),
        ),
        (
            words.pick(
                "Best time (no hint, at most 3 refused moves)",
                "Лучшее время (без советов, до 3 промахов)",
            ),
            time(statistics.best_time),
        ),
        (
            words.pick("Median time of all wins", "Медианное время всех побед"),
            time(statistics.median_time),
        ),
        (
            words.pick("Daily deals won in a row", "Раскладов дня выиграно подряд"),
            words.days(statistics.daily_run),
        ),
    ]
}

impl Bar {
    /// A bar for each of the recent games. The full height is a minute at the least.
    pub fn chart(recent: &[Record]) -> Vec<Bar> {
        let time =
            |record: &Record| (record.outcome == Outcome::Won).then_some(record.time.as_secs_f32());
        let longest = recent.iter().filter_map(time).fold(60.0, f32::max);
        recent
            .iter()
            .map(|record| time(record).map_or(Bar::Lost, |time| Bar::Won(time / longest)))
            .collect()
    }
}

fn bad_lines(history: &History, words: Words) -> Option<Row> {
    (history.bad_lines > 0).then(|| Row::Error(words.bad_history_lines(history.bad_lines)))
}

pub(super) fn statistics(history: &History, rules: RuleSet, words: Words) -> Vec<Row> {
    let statistics = history.statistics(rules);
    let choose = |rules: RuleSet| Action::Open(Screen::Statistics(rules));
    let mut rows = vec![
        Row::Item(Item::choice(
            words.pick("Rule set", "Игра"),
            RuleSet::ALL,
            rules,
            words.rule_set(rules),
            choose,
        )),
        Row::Gap,
    ];
    rows.extend(
        figures(&statistics, words)
            .into_iter()
            .map(|(label, figure)| Row::Figure(label.to_owned(), figure)),
    );
    rows.push(Row::Gap);
    if !statistics.recent.is_empty() {
        let legend = words.pick(
            "A bar is a win, taller if it took longer; × is a loss.",
            "Столбик — победа, чем дольше, тем выше; × — поражение.",
        );
        let heading = words.pick("Recent games", "Последние партии");
        rows.extend([
            Row::Heading(heading.to_owned()),
            Row::Chart(Bar::chart(&statistics.recent)),
            Row::Note(legend.to_owned()),
        ]);
    }
    let left_out = words.pick(
        "Own layouts and lost deals that had no solution do not count.",
        "Свои расклады и расклады без решения не учитываются.",
    );
    rows.push(Row::Note(left_out.to_owned()));
    rows.extend(bad_lines(history, words));
    rows
}

pub(super) fn history(history: &History, skipped: usize, words: Words) -> Vec<Row> {
    if history.records.is_empty() {
        let empty = words.pick(
            "Games that you win or give up will be listed here.",
            "Здесь появятся выигранные и брошенные партии.",
        );
        return [Row::Text(empty.to_owned())]
            .into_iter()
            .chain(bad_lines(history, words))
            .collect();
    }
    let game = |record: &Record| {
        let label = format!("{}  {}", record.day, words.deal(&record.deal));
        let note = format!(
            "{} · {} · {}",
            words.outcome(record.outcome),
            words.moves(record.played),
            clock(record.time)
        );
        Row::Item(Item {
            value: Value::Note(note),
            ..Item::new(
                None,
                label,
                Action::Command(Command::NewDeal(record.deal.clone())),
            )
        })
    };
    let turn = |label: &str, skipped: usize| {
        Row::Item(Item::new(
            None,
            label,
            Action::Open(Screen::History(skipped)),
        ))
    };
    let mut rows = vec![Row::Note(
        words
            .pick(
                "Choose a game to deal it again.",
                "Выберите партию, чтобы сдать её заново.",
            )
            .to_owned(),
    )];
    rows.extend(bad_lines(history, words));
    rows.extend(
        skipped
            .checked_sub(PAGE)
            .map(|newer| turn(words.pick("‹ Later games", "‹ Более поздние"), newer)),
    );
    rows.extend(
        history
            .records
            .iter()
            .rev()
            .skip(skipped)
            .take(PAGE)
            .map(game),
    );
    rows.extend((skipped + PAGE < history.records.len()).then(|| {
        turn(
            words.pick("Earlier games ›", "Более ранние ›"),
            skipped + PAGE,
        )
    }));
    rows
}
