use carpet_core::coach::{Level, Preview, analyse, has_decisions, pick_deal};
use carpet_core::solver::casual_wins;
use carpet_core::{RuleSet, Status};

use super::{GAMES, coached_game, positions};
use crate::{deal, numbered};

#[test]
fn a_picked_deal_is_won_by_advice_and_is_as_hard_as_its_level_says() {
    const TRIES: usize = 100;
    for (rules, preview) in GAMES {
        for &level in Level::ALL {
            let mut casual = 0;
            for seed in 0..3 {
                let start = pick_deal(rules, level, preview, seed).position();
                let end = positions(&start, &coached_game(&start, preview))
                    .pop()
                    .unwrap();
                assert_eq!(end.status(), Status::Won, "{rules} {preview} {level}");
                casual += casual_wins(&start, TRIES, 99);
            }
            let normal = if rules == RuleSet::Hard { 10 } else { 20 };
            let percents = match level {
                Level::Easy => normal + 1..=100,
                Level::Normal => 0..=normal,
                _ => 0..=5,
            };
            assert!(
                percents.contains(&(casual / 3)),
                "{rules} {preview} {level}: {casual}"
            );
        }
    }
}

#[test]
fn with_one_card_shown_a_picked_deal_starts_fairly_and_a_tough_one_stays_open() {
    for (rules, late_move) in [(RuleSet::Complex, 15), (RuleSet::Hard, 28)] {
        for (level, least) in [
            (Level::Easy, 0.8),
            (Level::Normal, 0.5),
            (Level::Tough, 0.5),
        ] {
            for seed in 10..13 {
                let deal = pick_deal(rules, level, Preview::One, seed);
                let line = coached_game(&deal.position(), Preview::One);
                let moves = analyse(&deal.position(), &line, Preview::One).moves;
                assert!(moves[0].chance.fraction() >= least, "{deal}");
                let mut late = moves[late_move - 1..].iter();
                let is_open = late.any(|judged| judged.chance.percent() < 95);
                assert!(is_open || level != Level::Tough, "{deal}");
            }
        }
    }
}

#[test]
fn with_a_waste_every_way_of_never_holding_back_ends_alike() {
    for rules in [RuleSet::Classic, RuleSet::Aces] {
        let wins = (1..=100).map(|number| casual_wins(&numbered(rules, number), 10, 1));
        let mut wins: Vec<usize> = wins.collect();
        wins.sort_unstable();
        wins.dedup();
        assert_eq!(wins, [0, 10]);
    }
}

#[test]
fn the_casual_player_plays_alike_on_every_machine() {
    for (id, wins) in [("hard:1", 38), ("hard:2", 20), ("complex:7", 59)] {
        assert_eq!(casual_wins(&deal(id).position(), 200, 7), wins, "{id}");
    }
}

#[test]
fn the_seed_alone_decides_which_deal_is_picked() {
    let pick = |seed| pick_deal(RuleSet::Classic, Level::Tough, Preview::One, seed);
    assert_eq!(pick(1), pick(1));
    assert_ne!(pick(1), pick(2));
}

#[test]
fn a_rule_set_without_decisions_has_no_levels_and_still_gets_a_deal() {
    for rules in [RuleSet::Carpet, RuleSet::Pure] {
        let deal = pick_deal(rules, Level::Tough, Preview::One, 1);
        assert!(!has_decisions(deal.rules()));
    }
}

#[test]
fn levels_and_previews_parse_as_they_print() {
    assert_eq!(
        ["easy", " Normal", "tough"].map(|name| name.parse::<Level>().unwrap()),
        Level::ALL
    );
    assert_eq!(
        ["0", "1 ", "3"].map(|name| name.parse::<Preview>().unwrap()),
        Preview::ALL
    );
    assert_eq!(format!("{} {}", Level::Tough, Preview::Three), "tough 3");
    assert!("hard".parse::<Level>().is_err() && "2".parse::<Preview>().is_err());
}
