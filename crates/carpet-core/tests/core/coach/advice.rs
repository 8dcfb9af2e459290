use carpet_core::coach::{Chance, Preview, Sight, advise};
use carpet_core::{Deal, DealNumber, Move, RuleSet};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{GAMES, after, all_games, careless_game, coached_game, game, is_shuttle, positions};
use crate::{deal, numbered};

#[test]
fn following_advice_from_any_position_ends_the_game() {
    for (rules, preview) in all_games() {
        for number in 1..=8 {
            let random_moves = 7 * (number as usize - 1);
            let start = numbered(rules, number);
            let moves = game(&start, preview, |played| played < random_moves);
            let end = positions(&start, &moves).pop().unwrap();
            assert_eq!(advise(&Sight::of(&end, preview)), None);
        }
    }
}

#[test]
fn from_any_arrangement_advice_shuttles_to_a_step_forward_without_going_round() {
    let mut rng = SmallRng::seed_from_u64(2);
    let mut shuttles = 0;
    for (rules, preview) in [GAMES[1], GAMES[3], GAMES[4]] {
        for number in 1..=12 {
            let start = numbered(rules, number);
            let game = positions(&start, &game(&start, preview, |played| played < 40));
            for mut position in game.into_iter().step_by(3) {
                for _ in 0..6 {
                    let mut moves = position.moves();
                    moves.retain(|play| is_shuttle(&position, *play));
                    if let Some(play) = moves.choose(&mut rng) {
                        position.play(*play).unwrap();
                    }
                }
                let mut visited = Vec::new();
                while let Some(advice) = advise(&Sight::of(&position, preview))
                    && is_shuttle(&position, advice.play)
                {
                    visited.push(position.clone());
                    position.play(advice.play).unwrap();
                    assert!(!visited.contains(&position), "{rules}:{number}");
                }
                shuttles += visited.len();
            }
        }
    }
    assert!(shuttles > 100, "{shuttles}");
}

#[test]
fn the_order_of_the_unseen_cards_changes_nothing() {
    let mut rng = SmallRng::seed_from_u64(3);
    for (rules, preview) in all_games() {
        let deal = Deal::numbered(rules, DealNumber::new(5).unwrap());
        let moves = careless_game(&deal.position(), preview);
        for (played, position) in positions(&deal.position(), &moves)
            .iter()
            .enumerate()
            .step_by(3)
        {
            let sight = Sight::of(position, preview);
            let mut cards = deal.cards();
            let seen = cards.len() - position.stock().len() + sight.next().len();
            cards[seen..].shuffle(&mut rng);
            let layout: Vec<String> = cards.iter().map(ToString::to_string).collect();
            let other = Deal::from_layout(rules, &layout.join(" "))
                .unwrap()
                .position();
            let other = Sight::of(&positions(&other, &moves[..played])[played], preview);
            assert_eq!(other, sight);
            assert_eq!(advise(&other), advise(&sight));
        }
    }
}

#[test]
fn only_the_rule_sets_with_building_show_cards() {
    for &rules in RuleSet::ALL {
        let start = numbered(rules, 1);
        let shown = if rules.building().is_some() { 3 } else { 0 };
        assert_eq!(
            Sight::of(&start, Preview::Three).next(),
            &start.stock()[..shown]
        );
    }
}

#[test]
fn a_game_that_is_as_good_as_won_is_finished_without_a_needless_shuttle() {
    let mut moves = 0;
    for number in 1..=20 {
        let start = numbered(RuleSet::Complex, number);
        for position in positions(&start, &coached_game(&start, Preview::One)) {
            let Some(advice) = advise(&Sight::of(&position, Preview::One)) else {
                continue;
            };
            if position.stock().len() <= 3 && advice.chance.fraction() > 0.9999 {
                let has_a_way_forward = |play: &Move| !is_shuttle(&position, *play);
                let is_needless = is_shuttle(&position, advice.play)
                    && position.moves().iter().any(has_a_way_forward);
                assert!(!is_needless, "complex:{number}: {}", advice.play);
                moves += 1;
            }
        }
    }
    assert!(moves > 100, "{moves}");
}

#[test]
fn carpet_always_comes_out_and_pure_hardly_ever() {
    let chance = |id| {
        advise(&Sight::of(&deal(id).position(), Preview::One))
            .unwrap()
            .chance
    };
    assert_eq!(chance("carpet:1"), Chance::CERTAIN);
    assert!(chance("pure:1") < chance("classic:1"));
    assert!(chance("pure:1").fraction() < 0.05);
}

#[test]
fn with_an_empty_waste_the_coach_draws_and_keeps_the_ace_back() {
    let start = deal("classic:1").position();
    after(&start, "AS".parse().unwrap());
    assert_eq!(
        advise(&Sight::of(&start, Preview::One)).unwrap().play,
        Move::Draw
    );
}
