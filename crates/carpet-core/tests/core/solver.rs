//! The solver, held to the plain search and to its own promises.

use std::num::NonZeroUsize;

use carpet_core::solver::{DealChoice, Outlook, casual_wins, outlook, pick_deal, solve, survey};
use carpet_core::{DealNumber, Move, Position, RuleSet, Status};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::{deal, numbered, plain};

#[test]
fn it_agrees_with_the_plain_search_in_the_middle_of_a_game() {
    let mut rng = SmallRng::seed_from_u64(1);
    for &rules in RuleSet::ALL {
        let mut verdicts = Vec::new();
        for number in 1..=200 {
            // Part of a winning line, and then some random moves, give both verdicts at every
            // depth.
            let mut position = numbered(rules, number);
            let line = solve(&position).moves;
            for &play in line.iter().take(rng.random_range(0..40)) {
                position.play(play).unwrap();
            }
            for _ in 0..rng.random_range(0..12) {
                if let Some(&play) = position.moves().choose(&mut rng) {
                    position.play(play).unwrap();
                }
            }
            let expected = plain::search(&position, 8_000);
            if expected != Outlook::Unknown {
                assert_eq!(
                    (outlook(&position), solve(&position).outlook),
                    (expected, expected),
                    "{rules}:{number}"
                );
                verdicts.push(expected);
            }
        }
        assert!(verdicts.len() > 140, "{rules}");
        assert_eq!(verdicts.contains(&Outlook::Lost), rules != RuleSet::Carpet);
    }
}

fn wins(start: &Position, line: impl IntoIterator<Item = Move>) -> bool {
    let mut position = start.clone();
    line.into_iter().all(|play| position.play(play).is_ok()) && position.status() == Status::Won
}

#[test]
fn no_build_of_a_solution_could_be_left_out() {
    for start in [RuleSet::Complex, RuleSet::Hard]
        .into_iter()
        .flat_map(|rules| (1..100).map(move |number| numbered(rules, number)))
    {
        let line = solve(&start).moves;
        for skipped in (0..line.len()).filter(|place| matches!(line[*place], Move::Build(..))) {
            assert!(!wins(
                &start,
                [&line[..skipped], &line[skipped + 1..]].concat()
            ));
        }
    }
}

#[test]
fn deals_with_a_narrow_way_are_won_and_large_lost_ones_are_settled() {
    for id in ["hard:1834", "hard:3977", "hard:3879", "complex:6695"] {
        assert!(
            wins(&deal(id).position(), solve(&deal(id).position()).moves),
            "{id}"
        );
    }
    for id in ["hard:1262", "hard:2041", "complex:438"] {
        assert_eq!(outlook(&deal(id).position()), Outlook::Lost, "{id}");
    }
}

#[test]
fn the_lines_are_those_of_release_1() {
    for line in include_str!("../fixtures/solutions.txt").lines().skip(1) {
        let words: Vec<&str> = line.split(' ').collect();
        let moves: Vec<Move> = words[2..]
            .iter()
            .map(|word| word.parse().unwrap())
            .collect();
        assert_eq!(
            solve(&deal(words[0]).position()).moves,
            moves,
            "{}",
            words[0]
        );
    }
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        survey(
            RuleSet::Hard,
            DealNumber::new(1).unwrap()..=DealNumber::new(200).unwrap(),
            NonZeroUsize::new(threads),
            || (),
        )
        .unwrap()
    };
    assert_eq!((on(1), on(1).deals()), (on(5), 200));
}

#[test]
fn new_deals_can_be_won_unless_any_will_do() {
    let lost = |rules, choice| {
        (0..40)
            .filter(|seed| {
                outlook(&pick_deal(rules, choice, *seed).position()) != Outlook::Winnable
            })
            .count()
    };
    for rules in RuleSet::ALL
        .iter()
        .copied()
        .filter(|rules| *rules != RuleSet::Pure)
    {
        assert_eq!(
            (
                lost(rules, DealChoice::Fair),
                lost(rules, DealChoice::Winnable)
            ),
            (0, 0),
            "{rules}"
        );
    }
    assert!(lost(RuleSet::Hard, DealChoice::Any) > 0 && lost(RuleSet::Pure, DealChoice::Fair) > 0);
}

#[test]
fn the_casual_player_wins_about_half_of_fair_complex_deals_and_a_quarter_of_hard() {
    for (rules, expected) in [(RuleSet::Complex, 45..60), (RuleSet::Hard, 20..33)] {
        let wins: usize = (0..200)
            .map(|seed| {
                casual_wins(
                    &pick_deal(rules, DealChoice::Fair, seed).position(),
                    10,
                    !seed,
                )
            })
            .sum();
        assert!(expected.contains(&(wins / 20)), "{rules}: {wins} of 2000");
    }
}
