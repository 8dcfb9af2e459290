//! What earlier releases answered in JSON, which every later release must answer too.
//!
//! Each file has a line for each command, with its answer after a tab; the first line has the
//! flags. A line that starts with `$` runs a report, and has the list of the lines that it prints.
//! Prose, today's date and the choices of the coach and the solver may change, so an empty text
//! stands for any text, and 0.5 for any fraction. The files are never recorded again.

use std::path::Path;
use std::process::Command;

use carpet_tests::{Bot, Player};
use serde_json::Value;

/// Whether `answer` has all that `pinned` has. It may have more fields.
fn keeps(answer: &Value, pinned: &Value) -> bool {
    match (answer, pinned) {
        (Value::Object(answer), Value::Object(pinned)) => pinned
            .iter()
            .all(|(name, value)| answer.get(name).is_some_and(|own| keeps(own, value))),
        (Value::Array(answer), Value::Array(pinned)) => {
            answer.len() == pinned.len()
                && answer
                    .iter()
                    .zip(pinned)
                    .all(|(own, value)| keeps(own, value))
        }
        (Value::String(prose), Value::String(pinned)) if pinned.is_empty() => !prose.is_empty(),
        (_, Value::Number(pinned)) if pinned.is_f64() => answer.is_f64(),
        _ => answer == pinned,
    }
}

fn replay(player: &Player, transcript: &str) {
    let lines = transcript
        .lines()
        .map(|line| line.split_once('\t').unwrap());
    let mut bot: Option<Bot> = None;
    for (number, (command, pinned)) in (1..).zip(lines) {
        let answer = if let Some(report) = command.strip_prefix("$ ") {
            bot = None;
            let printed = player.output(report, "");
            let parse = |line| serde_json::from_str::<Value>(line).unwrap();
            printed.lines().map(parse).collect()
        } else if let Some(bot) = &mut bot {
            bot.send(command).clone()
        } else {
            bot.insert(Bot::start(player, command)).view.clone()
        };
        let is_kept = keeps(&answer, &serde_json::from_str(pinned).unwrap());
        assert!(is_kept, "line {number}, {command}:\n{answer}\n{pinned}");
    }
}

#[test]
fn commands_get_the_answers_of_releases_1_and_2() {
    let games = [
        include_str!("release-1/carpet.tsv"),
        include_str!("release-1/complex.tsv"),
        include_str!("release-1/hard.tsv"),
        include_str!("release-1/pure.tsv"),
        include_str!("release-1/classic.tsv"),
        include_str!("release-1/aces.tsv"),
        include_str!("release-2.tsv"),
    ];
    for game in games {
        replay(&Player::default(), game);
    }
}

#[test]
fn knots_and_reports_get_the_answers_of_release_3() {
    replay(&Player::default(), include_str!("release-3/knots.tsv"));
    replay(&Player::default(), include_str!("release-3/records.tsv"));
}

#[test]
fn the_files_of_release_3_give_the_answers_that_they_gave_then() {
    let player = Player::default();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = root.join("../crates/carpet-core/tests/fixtures/format-3/.");
    let mut copy = Command::new("cp");
    copy.arg("-R").arg(files).arg(player.path(""));
    assert!(copy.status().unwrap().success());
    replay(&player, include_str!("release-3/saves.tsv"));
}
