//! Tries at a better turn than a marked move.

use carpet_core::coach::{Attempt, Both, Judgement, Mark, Preview, Sight, analyse, judge};
use carpet_core::{Move, Position, RuleSet};

use super::{after, end_of, hasty_game, is_shuttle, moves, positions, turns_a_card};
use crate::{deal, numbered};

fn attempt(position: &Position, fault: &Judgement, turn: &[Move]) -> Option<Attempt> {
    Attempt::of(&Sight::of(position, Preview::One), fault, turn)
}

#[test]
fn a_try_is_judged_as_the_move_would_be_marked() {
    let position = end_of(&deal("hard:2").position(), &moves("10S>JC 9D>10S QS>KS"));
    let fault = judge(&Sight::of(&position, Preview::One), "AS".parse().unwrap()).unwrap();
    let short = Attempt::Wrong(Some(Both { played: 3, best: 5 }));
    assert_eq!(
        ["3H>4S", "AS", "KS", "3H>4S AS", ""].map(|turn| attempt(&position, &fault, &moves(turn))),
        [Some(Attempt::Best), Some(short), None, None, None]
    );
}

#[test]
fn a_shuttle_there_and_back_is_no_answer() {
    let start = deal("hard:27").position();
    let line = moves("AD 10C>JH 7D>8S 7D>8D 7S>8S 6H>7D AC 2C AS 5S>6H");
    let analysis = analyse(&start, &line, Preview::One);
    let (fault, position) = (&analysis.moves[4], end_of(&start, &line[..4]));
    assert_eq!(fault.mark, Some(Mark::Mistake));
    for turn in ["7D>8S", "7D>8S 7D>8D"] {
        let tried = attempt(&position, fault, &moves(turn));
        assert_eq!(tried, Some(Attempt::Unfinished));
    }
    let tried = attempt(&position, fault, &moves("7D>8S 7D>8D 6H>7D"));
    assert_eq!(tried, Some(Attempt::Best));
}

#[test]
fn the_coachs_whole_turn_is_right_and_the_marked_move_never_is() {
    let (mut long_turns, mut round_trips) = (0, 0);
    for rules in [RuleSet::Hard, RuleSet::Complex, RuleSet::Classic] {
        for start in (1..=12).map(|number| numbered(rules, number)) {
            let line = hasty_game(&start);
            let analysis = analyse(&start, &line, Preview::One);
            for (fault, position) in analysis.moves.iter().zip(positions(&start, &line)) {
                if fault.mark != Some(Mark::Mistake) {
                    continue;
                }
                let is_wrong = |turn: &[Move]| {
                    matches!(attempt(&position, fault, turn), Some(Attempt::Wrong(_)))
                };
                assert!(is_wrong(&[fault.played]), "{fault:?}");
                assert_eq!(fault.better[0], fault.best);
                let (last, before) = fault.better.split_last().unwrap();
                assert!(rules.has_waste() || turns_a_card(&end_of(&position, before), *last));
                for length in 1..=before.len() {
                    let begun = attempt(&position, fault, &before[..length]);
                    assert_eq!(begun, Some(Attempt::Unfinished));
                    long_turns += 1;
                }
                let whole = attempt(&position, fault, &fault.better);
                assert_eq!(whole, Some(Attempt::Best));

                for there in position.moves() {
                    let away = after(&position, there);
                    let mut replies = away.moves().into_iter();
                    if is_shuttle(&position, there)
                        && let Some(back) = replies.find(|back| after(&away, *back) == position)
                    {
                        assert!(is_wrong(&[there, back, fault.played]));
                        round_trips += 1;
                    }
                }
            }
        }
    }
    assert!(
        long_turns > 3 && round_trips > 3,
        "{long_turns} {round_trips}"
    );
}
