use carpet_core::coach::{Choices, Preview, Progress, Skill};
use carpet_core::{Move, Position};

use super::{GAMES, careless_game, coached_game, game};
use crate::{deal, numbered};

fn number(choices: Choices) -> Option<u8> {
    choices.skill().map(Skill::number)
}

/// A game of ten real choices with this skill.
fn game_of(skill: u32) -> Choices {
    Choices {
        count: 10,
        given_away: 50 * (100 - skill),
        at_random: 5000,
    }
}

#[test]
fn the_coach_has_100_a_careless_player_less_and_a_random_one_next_to_nothing() {
    for (rules, preview) in [GAMES[1], GAMES[3], GAMES[6]] {
        let skill = |player: &dyn Fn(&Position) -> Vec<Move>| {
            let starts = (1..=8).map(|number| numbered(rules, number));
            let games = starts.map(|start| Choices::of(&start, &player(&start), preview));
            number(games.sum()).unwrap()
        };
        let coach = skill(&|start| coached_game(start, preview));
        let careless = skill(&|start| careless_game(start, preview));
        let random = skill(&|start| game(start, preview, |_| true));
        assert!(
            coach == 100 && (50..95).contains(&careless) && random < 25,
            "{rules}: {coach} {careless} {random}"
        );
    }
}

#[test]
fn a_game_with_too_few_real_choices_has_no_skill() {
    let start = deal("hard:2").position();
    let line = coached_game(&start, Preview::One);
    let mut counts = Vec::new();
    for played in 0..12 {
        let choices = Choices::of(&start, &line[..played], Preview::One);
        assert_eq!(number(choices), (choices.count >= 3).then_some(100));
        counts.push(choices.count);
    }
    assert!(counts.contains(&2) && counts.contains(&3), "{counts:?}");

    let start = deal("carpet:1").position();
    let line = careless_game(&start, Preview::One);
    assert_eq!(Choices::of(&start, &line, Preview::One), Choices::default());
}

#[test]
fn skill_is_never_below_zero_and_games_add_by_their_sums() {
    let worst = Choices {
        count: 3,
        given_away: 3000,
        at_random: 1000,
    };
    assert_eq!(number(worst), Some(0));
    assert_eq!(number([worst, game_of(100)].into_iter().sum()), Some(50));
}

#[test]
fn progress_is_over_the_latest_ten_games_that_have_a_skill_from_the_first_on() {
    assert_eq!(Progress::of([Choices::default()]), None);
    let first = Progress::of([game_of(40), Choices::default()]).unwrap();
    assert_eq!((first.skill.number(), first.games), (40, 1));

    let later = Progress::of([[game_of(40); 10], [game_of(80); 10]].concat()).unwrap();
    assert_eq!((later.skill.number(), later.games), (80, 10));
    let curve: Vec<u8> = later.curve.into_iter().map(Skill::number).collect();
    assert_eq!(curve[8..], [40, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80]);
}

#[test]
fn a_change_is_told_only_well_beyond_its_noise() {
    let changed_from = |earlier: &[u32], latest: [u32; 2]| {
        let games = earlier.iter().chain(latest.iter().cycle().take(10));
        let progress = Progress::of(games.copied().map(game_of)).unwrap();
        progress.changed_from.map(Skill::number)
    };
    assert_eq!(changed_from(&[45, 55].repeat(5), [65, 75]), Some(50));
    assert_eq!(changed_from(&[85, 95].repeat(5), [65, 75]), Some(90));
    // The same rise in erratic games, after too few games, and a rise that is sure but tiny.
    assert_eq!(changed_from(&[20, 80].repeat(5), [40, 100]), None);
    assert_eq!(changed_from(&[45, 55].repeat(2), [65, 75]), None);
    assert_eq!(changed_from(&[70; 10], [72, 72]), None);
}

#[test]
fn one_fine_game_does_not_earn_the_next_level() {
    let earns = |skills: &[u32]| {
        let progress = Progress::of(skills.iter().copied().map(game_of));
        progress.unwrap().earns_next_level()
    };
    assert!(!earns(&[100]) && !earns(&[40, 40, 100]) && earns(&[60, 80, 80]));
}
