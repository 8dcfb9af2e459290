//! A knot at the table.

use super::*;
use crate::text::say;

fn figures(player: &Player) -> Vec<String> {
    let figures = player.app.frame().panel.figures;
    figures.into_iter().take(2).map(|it| it.value).collect()
}

#[test]
fn a_failed_try_is_followed_by_another_and_the_table_shows_how_far_each_has_come() {
    let mut player = player("hard:2", "new hard:3;plod;new hard:2;10S>JC;knot;plod", "");
    let carpet_core::KnotView {
        progress: knot,
        emptied,
        ..
    } = player.view().knot().unwrap().clone();
    assert!(emptied < knot.goal && player.said().starts_with("Stuck at"));
    assert_eq!(
        figures(&player),
        [format!("{}/{}", emptied, knot.goal), "1".into()]
    );
    let spots = player.app.frame().board.spots;
    assert!(spots.iter().any(|spot| spot.is_face_down));

    player.choose("Try again");
    assert!(
        player
            .said()
            .starts_with(&format!("Empty {} cells", knot.goal))
    );
    let solution = knot.puzzle().unwrap().solution();
    let (last, others) = solution.split_last().unwrap();
    for play in others {
        player.drag(&play.to_string());
    }
    assert_eq!(
        figures(&player),
        [format!("{}/{}", knot.goal - 1, knot.goal), "2".into()]
    );
    player.drag(&last.to_string());
    assert!(player.said().contains("at try 2") && !player.said().contains("With help"));

    player.choose("Back to your game");
    assert_eq!(
        (player.view().deal.to_string(), player.view().played),
        ("hard:2".into(), 1)
    );
}

#[test]
fn asking_where_it_went_wrong_or_for_the_solution_is_help() {
    for (button, answer) in [
        ("What went wrong?", "It went wrong here"),
        ("Solution", "Move 1"),
    ] {
        let mut player = player("hard:2", "knot;plod", "");
        player.choose(button);
        assert!(player.said().contains(answer), "{}", player.said());
        assert!(player.view().knot().unwrap().progress.helped);
    }
}

#[test]
fn the_first_win_offers_the_course_whose_knots_follow_each_other() {
    let mut player = player("carpet:1", "plod;finish", "");
    player.choose("Take the course");
    for place in 0..2 {
        assert_eq!(player.view().knot().unwrap().progress.course(), Some(place));
        let before = say!(player.app.words(), "course-before", knot = place + 1);
        assert!(player.said().contains(&before));
        samples::run(&mut player.app, "coach");
        let after = say!(player.app.words(), "course-after", knot = place + 1);
        assert!(player.said().contains(&after));
        player.choose("Next knot");
    }
}

#[test]
fn the_coach_names_the_idea_and_points_at_the_card_before_it_shows_the_move() {
    let mut player = player("hard:2", "taught;knot idea ride", "i");
    let arrows = |player: &Player| {
        let arrows = player.app.frame().board.arrows;
        Vec::from_iter(arrows.iter().map(|arrow| arrow.to.is_some()))
    };
    assert!(player.said().contains("Ride along") && arrows(&player).is_empty());
    player.press("i");
    assert_eq!(arrows(&player), [false]);
    player.press("i");
    assert_eq!(arrows(&player), [true]);
}

#[test]
fn a_fresh_knot_tells_its_idea_and_the_grade_and_is_skipped_only_after_a_question() {
    let mut player = player("hard:2", "taught;train fresh", "");
    let knot = |player: &Player| player.view().knot().unwrap().progress.clone();
    let first = knot(&player);
    for play in first.puzzle().unwrap().solution() {
        player.drag(&play.to_string());
    }
    let idea = player.app.words().idea_is(first.ideas.main().unwrap());
    assert!(player.said().contains(&idea) && player.said().contains("rises to 1.3"));

    player.press("n");
    let second = knot(&player);
    player.press("n");
    assert!(player.said().starts_with("Skip this knot?") && knot(&player) == second);
    player.press("\n");
    assert_ne!(knot(&player).origin, second.origin);
    player.press("ms");
    assert!(
        player
            .page()
            .contains("is 1.0. After your first it was 1.3")
    );
}
