//! Advice, hints, and the end of a game.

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
    samples::run(&mut player.app, &"new;plod;finish;".repeat(3));
    player.press("j");
    assert_eq!(
        (player.view().rules(), player.view().game().unwrap().level),
        (RuleSet::Complex, Some(Level::Easy))
    );

    player = super::player("carpet:1", "new complex;coach;finish", "");
    assert!(
        player.said().contains("No best time: you had help")
            && player.said().contains("The coach helped in")
            && !player.said().contains("peeked")
    );
    assert!(!player.buttons().concat().contains("Next level"));

    // An easy deal with a waste is won by sending each card home as soon as it can go.
    player = super::player("carpet:1", "", "");
    for _ in 0..4 {
        samples::run(&mut player.app, "new classic");
        while let Some(step) = player.view().steps.first().copied() {
            samples::run(&mut player.app, &step.play.to_string());
        }
    }
    let buttons = player.app.frame().panel.notice.buttons;
    assert_eq!(
        (buttons[1].tool, buttons[1].label.as_str()),
        (Some(Tool::Harder), "Next level: Weaver")
    );
    player.press("j");
    assert_eq!(player.view().game().unwrap().level, Some(Level::Normal));
    let of_complex = player.app.settings().level_of(RuleSet::Complex);
    assert_eq!(of_complex, Some(Level::Easy));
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
fn what_peeks_lies_behind_the_coach_and_says_so() {
    for (deal, commands, offer) in [
        ("hard:2", "", "Peek: hint"),
        ("hard:3", "plod", "Peek: rewind"),
    ] {
        let mut player = player(deal, commands, "");
        assert_eq!(player.app.frame().panel.toolbar.len(), 6);
        assert!(!player.buttons().concat().contains("Peek"));
        player.choose("Coach");
        player.choose(offer);
        assert_eq!(player.view().game().unwrap().tally.solver, 1);
    }
}

#[test]
fn a_dead_end_says_why_its_builds_lead_nowhere() {
    let stuck = |deal: usize| player(&format!("hard:{deal}"), "plod", "");
    for player in (1..12)
        .map(stuck)
        .filter(|it| it.view().status == Status::DeadEnd)
    {
        let has_builds = !player.view().steps.is_empty();
        assert_eq!(player.said().contains("only pass cards"), has_builds);
    }
}

#[test]
fn space_draws_while_it_can_though_the_game_could_be_finished() {
    let mut games = (1..40).map(|deal| player(&format!("aces:{deal}"), "coach", ""));
    let mut player = games
        .find(|player| player.view().can_finish && player.view().stock > 0)
        .unwrap();
    let stock = player.view().stock;
    player.press(" ");
    assert_eq!(player.view().stock, stock - 1);
    player.press("uj");
    assert_eq!(player.view().status, Status::Won);
}

#[test]
fn a_screen_reader_is_told_what_a_move_changed() {
    let mut player = on(phone(), "carpet:1", "", "");
    let step = player.view().steps[0];
    player.app.effects();
    player.take(Input::Chosen(Target::Place(step.from, None)));
    let effects = player.app.effects();
    let is_it = |effect: &Effect| matches!(effect, Effect::Tell(told) if told.contains("from the stock fills row"));
    assert!(effects.iter().any(is_it), "{effects:?}");
}
