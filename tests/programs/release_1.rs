//! What releases 1 and 2 answered to `--json`, which every later release must answer too.
//!
//! Each file has a line for each command, with its answer after a tab; the first line has the
//! flags. Prose and the coach's choices may change, so an empty text stands for any text, and 0.5
//! for any fraction. The files are never made again.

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
        let player = Player::default();
        let lines: Vec<(&str, &str)> = game
            .lines()
            .map(|line| line.split_once('\t').unwrap())
            .collect();
        let flags = lines[0].0;
        let mut bot = Bot::start(&player, flags);
        for (number, (command, pinned)) in lines.into_iter().enumerate() {
            if number > 0 {
                bot.send(command);
            }
            let is_kept = keeps(&bot.view, &serde_json::from_str(pinned).unwrap());
            assert!(
                is_kept,
                "{flags}, line {number}, {command}:\n{}\n{pinned}",
                bot.view
            );
        }
    }
}
