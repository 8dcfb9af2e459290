//! Moves in hand through whole games, and the pictures of the principles.

use carpet_core::coach::{Preview, analyse};
use carpet_core::hand::Hand;
use carpet_core::knot::Principle;
use carpet_core::{Command, Deal, DealNumber, Refusal, RuleSet};

use crate::{run, table};

#[test]
fn a_game_that_follows_its_moves_in_hand_always_has_a_line_that_empties_so_many_cells() {
    for number in (1..=3).filter_map(DealNumber::new) {
        let mut position = Deal::numbered(RuleSet::Complex, number).position();
        while let Some(hand) = Hand::of(&position, 1).filter(|hand| hand.count > 0) {
            let stock = position.stock().len();
            hand.line
                .iter()
                .for_each(|play| position.play(*play).unwrap());
            assert_eq!(stock - position.stock().len(), hand.count);
        }
    }
}

#[test]
fn a_long_count_comes_after_the_move_and_one_that_is_cut_short_calls_no_game_undecided() {
    let mut table = table("complex:21");
    let moves = "AS 3H>4D QH>KS 8C>9C 10H>JC 7H>8D 9C>10H 6S>7H 7C>8C JD>QS 7C>8H 5H>6S 7S>8C AC \
        6S>7C 8D>9S AD 2D 6C>7H 10C>JD 5D>6C 2H>3C 9H>10C 6S>7D 6D>7C QD>KC 2S 3S 4S";
    run(&mut table, "set hand true");
    for play in moves.split_whitespace() {
        table.submit(play.parse().unwrap()).unwrap();
    }
    assert_eq!(table.view().hand, None);
    table.wait();
    let hand = table.view().hand.unwrap();
    assert_eq!((hand.count, hand.is_exact), (9, false));
    assert_eq!(table.execute(Command::Finish), Err(Refusal::NotCounted));
}

#[test]
fn each_principle_is_pictured_by_legal_moves_that_the_coach_does_not_mark() {
    assert!(Principle::ALL.len() <= 5);
    for principle in Principle::ALL {
        let example = principle.example();
        let mut position = example.deal.position();
        example
            .before
            .iter()
            .for_each(|play| position.play(*play).unwrap());
        let judged = analyse(&position, &example.line, Preview::One).moves;
        assert!((1..=3).contains(&judged.len()) && judged.len() == example.line.len());
        assert!(
            judged.iter().all(|judgement| judgement.mark.is_none()),
            "{principle:?}"
        );
    }
}
