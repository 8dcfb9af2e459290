//! Moves in hand through whole games, and the pictures of the principles.

use carpet_core::coach::{Preview, analyse};
use carpet_core::hand::Hand;
use carpet_core::knot::Principle;
use carpet_core::{Deal, DealNumber, RuleSet};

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
