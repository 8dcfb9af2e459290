//! Deals, games and verdicts that were made by another implementation of the rules; and knots
//! as they were first released.

use carpet_core::Status;
use carpet_core::knot::Knot;
use carpet_core::solver::{Outlook, solve_all};

use crate::deal;

fn rows(file: &'static str) -> Vec<Vec<&'static str>> {
    let rows: Vec<Vec<&str>> = file
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(rows.len() > 20);
    rows
}

#[test]
fn a_number_names_the_same_cards_as_ever() {
    for row in rows(include_str!("../vectors/deals.tsv")) {
        let cards: Vec<String> = deal(row[0])
            .cards()
            .iter()
            .map(ToString::to_string)
            .collect();
        assert_eq!(cards.join(" "), row[1], "{}", row[0]);
    }
}

#[test]
fn games_replay_to_the_end_that_they_state() {
    for row in rows(include_str!("../vectors/games.tsv")) {
        let mut position = deal(row[0]).position();
        for play in row[2].split_whitespace() {
            assert_eq!(
                position.status(),
                Status::Playing,
                "{} before {play}",
                row[0]
            );
            position.play(play.parse().unwrap()).unwrap();
        }
        assert_eq!(position.status().to_string(), row[1], "{}", row[0]);
    }
}

#[test]
fn verdicts_match_and_every_solution_wins() {
    let rows = rows(include_str!("../vectors/verdicts.tsv"));
    let deals: Vec<_> = rows.iter().map(|row| deal(row[0])).collect();
    for ((row, deal), solution) in rows
        .iter()
        .zip(&deals)
        .zip(solve_all(&deals, None, || ()).unwrap())
    {
        assert_eq!(
            solution.outlook,
            if row[1] == "winnable" {
                Outlook::Winnable
            } else {
                Outlook::Lost
            },
            "{deal}"
        );
        let mut position = deal.position();
        solution
            .moves
            .iter()
            .for_each(|play| position.play(*play).unwrap());
        assert_eq!(
            position.status() == Status::Won,
            row[1] == "winnable",
            "{deal}"
        );
    }
}

#[test]
fn a_date_and_an_id_name_the_same_knot_as_ever() {
    for row in rows(include_str!("../vectors/knots.tsv")) {
        let knot = Knot::of(row[1].parse().unwrap()).unwrap();
        if let Ok(day) = row[0].parse() {
            assert_eq!(Knot::of_day(day), knot);
        }
        let grade = knot.grade().map_or("-".into(), |grade| grade.to_string());
        let facts = format!("{grade} {}", knot.puzzle().goal());
        assert_eq!(facts, row[2..4].join(" "), "{}", row[1]);
        let mut position = crate::deal(row[4]).position();
        for play in row[5..].iter().flat_map(|moves| moves.split_whitespace()) {
            position.play(play.parse().unwrap()).unwrap();
        }
        assert_eq!(*knot.puzzle().position(), position, "{}", row[1]);
    }
}
