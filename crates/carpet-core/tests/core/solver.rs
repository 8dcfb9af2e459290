//! The solver, held to the plain search and to its own promises.

use std::num::NonZeroUsize;

use carpet_core::solver::{Outlook, outlook, solve, survey};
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
fn following_the_first_move_of_each_solution_wins() {
    for &rules in RuleSet::ALL {
        for number in 1..=4 {
            let mut position = numbered(rules, number);
            let is_winnable = outlook(&position) == Outlook::Winnable;
            for _ in 0..1000 {
                let line = solve(&position).moves;
                let Some(&first) = line.first() else { break };
                assert!(wins(&position, line), "{rules}:{number}");
                position.play(first).unwrap();
            }
            let is_won = position.status() == Status::Won;
            assert_eq!(is_won, is_winnable, "{rules}:{number}");
        }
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
    assert_eq!((on(1), on(1).deals()), (on(64), 200));
}
