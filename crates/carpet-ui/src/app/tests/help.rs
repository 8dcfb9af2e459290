//! Lessons, advice, the analysis, and the end of a game.

use super::*;

#[test]
fn the_coach_and_the_hint_are_told_apart() {
    for (key, voice, words) in [
        ("i", Voice::Coach, "with no peek"),
        ("h", Voice::Hint, "with a peek"),
    ] {
        let player = player("hard:2", "", key);
        let voices: Vec<Voice> = player
            .app
            .frame()
            .board
            .arrows
            .iter()
            .map(|arrow| arrow.voice)
            .collect();
        assert!(
            voices == [voice] && player.said().contains(words),
            "{}",
            player.said()
        );
    }
}

#[test]
fn each_rule_stays_in_view_until_it_is_used() {
    let moves: Vec<&str> = PILES.split(';').collect();
    let mut player = player("complex:1", "", "");
    let open = |player: &Player| {
        ["ace to king", "one rank higher", "carries along"].map(|rule| player.said().contains(rule))
    };
    assert_eq!(open(&player), [true, true, false]);
    for play in &moves[..3] {
        actions::act(
            &mut player.app.session,
            Action::Command(play.parse().unwrap()),
        );
    }
    assert_eq!(open(&player), [false, false, true]);
    player.press("0");
    assert_eq!(
        (player.said(), player.app.frame().board.arrows),
        (String::new(), Vec::new())
    );
    player.press("?0");
    assert_eq!(open(&player), [true, true, false]);
}

#[test]
fn a_lesson_is_pointed_out_on_the_cards() {
    let player = player("classic:1", "", "");
    let arrow = player.app.frame().board.arrows[0];
    assert_eq!(
        (arrow.voice, arrow.from),
        (Voice::Lesson, player.place_of("AC"))
    );
}

#[test]
fn an_analysis_opens_at_a_fault_and_play_goes_on_from_there() {
    let mut player = player("classic:1", &["draw"; 32].join(";"), "k");
    let frame = player.app.frame();
    let curve = frame.panel.curve.unwrap();
    let voices: Vec<Voice> = frame.board.arrows.iter().map(|arrow| arrow.voice).collect();
    assert_eq!(
        (curve.points.len(), voices),
        (33, vec![Voice::Played, Voice::Coach])
    );
    assert!(
        player.said().contains("You played Draw") && player.said().contains("The better move is")
    );
    player.key(Key::Right);
    player.press("\n");
    assert_eq!(
        (player.view().played, player.app.frame().panel.curve),
        (curve.current + 1, None)
    );
}

#[test]
fn a_decided_game_finishes_itself_only_when_asked_to_and_an_undo_stays_undone() {
    for (setting, status) in [(false, Status::Playing), (true, Status::Won)] {
        let mut player = player(
            "carpet:1",
            &format!("plod;undo;set auto-finish {setting}"),
            "",
        );
        let last = Action::Press(player.view().steps[0].from);
        actions::act(&mut player.app.session, last);
        assert_eq!(player.view().status, status);
        player.press("u");
        assert_eq!(player.view().status, Status::Playing);
    }
}

#[test]
fn a_win_says_how_it_went_and_offers_the_next_step() {
    let mut player = player("carpet:1", "plod;finish", "");
    assert!(player.said().contains("Your first timed win"));
    player.press("j");
    assert_eq!(
        (player.view().rules(), player.view().level),
        (RuleSet::Complex, Some(Level::Easy))
    );

    player = super::player("carpet:1", "new complex;coach;finish", "");
    assert!(
        player.said().contains("No best time: you had a hint")
            && player.said().contains("Flawless")
    );
    let buttons = player.app.frame().panel.notice.buttons;
    assert_eq!(
        (buttons[1].tool, buttons[1].label.as_str()),
        (Some(Tool::Harder), "Next level: normal")
    );
    player.press("j");
    assert_eq!(player.view().level, Some(Level::Normal));
}

#[test]
fn one_key_turns_the_sound_off() {
    let mut player = player("classic:1", "", "z");
    assert_eq!(
        player.app.effects().pop(),
        Some(Effect::Sound(Cue::Home(carpet_core::Rank::ACE)))
    );
    player.press("9 q");
    assert!(
        !player
            .app
            .effects()
            .iter()
            .any(|effect| matches!(effect, Effect::Sound(_)))
    );
}

#[test]
fn a_game_that_is_resumed_at_its_dead_end_makes_no_sound() {
    let mut player = player("hard:3", "plod;play classic", "");
    assert!(player.app.effects().contains(&Effect::Sound(Cue::DeadEnd)));
    player.press("m3");
    assert_eq!(
        (player.view().status, player.app.effects()),
        (Status::DeadEnd, vec![Effect::Dealt])
    );
}

#[test]
fn a_full_browser_is_told_of_once_and_with_no_path() {
    let mut player = on(phone(), "classic:1", "", "0");
    player.host.set_full(true);
    player.press("z ");
    assert_eq!(
        player.said(),
        "Cannot save: the browser’s storage is full. The game plays on."
    );
}
