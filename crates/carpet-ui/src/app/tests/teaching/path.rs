//! A newcomer's path, from an empty folder or from a friend's link.

use super::super::*;

fn newcomer() -> Player {
    let host = Memory::default();
    host.set_day("2026-12-25".parse().unwrap());
    Player::opening(host)
}

fn run(player: &mut Player, commands: &str) {
    samples::run(&mut player.app, commands);
}

fn subtitle(player: &Player) -> String {
    player.app.frame().panel.subtitle
}

#[test]
fn enter_leads_from_carpet_through_three_knots_and_complex_to_the_days_knot() {
    let mut player = newcomer();
    player.press("000");
    assert_eq!(
        (player.said(), player.app.frame().panel.aside),
        (String::new(), None)
    );
    player.press("m");
    let Some(page) = player.app.frame().page else {
        panic!()
    };
    for row in page.rows {
        if let Row::Item(item) = row {
            assert!(!item.label.contains("Today") && !item.label.contains("Train"));
        }
    }
    player.press("c");
    run(&mut player, "plod;finish");
    let mut goes_on = |commands: &str| {
        player.host.pass(PAUSE);
        player.key(Key::Enter);
        let view = player.view().clone();
        run(&mut player, commands);
        view
    };
    for place in 0..3 {
        let view = goes_on("coach");
        assert_eq!(view.knot().unwrap().progress.course(), Some(place));
    }
    let view = goes_on("coach;finish");
    assert_eq!(
        (view.rules(), view.game().unwrap().level),
        (RuleSet::Complex, Some(Level::Easy))
    );
    let view = goes_on("");
    assert_eq!(view.knot().unwrap().progress.day, "2026-12-25".parse().ok());
}

#[test]
fn a_player_who_stays_with_carpet_is_offered_the_days_knot_in_the_end() {
    let mut player = newcomer();
    player.press("000");
    for wins in 1..=4 {
        run(&mut player, "plod;finish");
        assert_eq!(player.buttons()[0] == "Take the course", wins < 4);
        player.choose("New game");
        assert_eq!(player.app.frame().panel.aside.is_some(), wins == 4);
    }
}

#[test]
fn a_friends_knot_is_taught_on_its_cards_a_sentence_at_a_time_and_leads_to_the_course() {
    let mut player = newcomer();
    player.app.open_link("knot:2026-12-21");
    player.app.wait();
    let lessons = [
        "is emptied",
        "neighbours of",
        "Suits do not matter",
        "gets the next card",
    ];
    for lesson in lessons {
        let said = player.said();
        let told: Vec<&str> = lessons.into_iter().filter(|it| said.contains(it)).collect();
        assert_eq!(told, [lesson]);
        assert!(!player.app.frame().board.arrows.is_empty(), "{lesson}");
        player.choose("Got it");
    }
    run(&mut player, "plod;restart");
    assert!(player.said().contains("onto a neighbour one rank higher"));
    assert!(!player.view().knot().unwrap().progress.helped);
    run(&mut player, "coach");
    player.choose("Take the course");
    assert_eq!(player.view().knot().unwrap().progress.course(), Some(0));
}

#[test]
fn got_it_dismisses_only_what_it_stands_under() {
    let mut player = player("complex:1", "", "i0");
    assert_eq!(player.app.settings().learned, []);
    run(&mut player, "new complex:1");
    let mut seen: Vec<String> = Vec::new();
    while player.buttons() == ["Got it"] {
        assert!(!seen.contains(&player.said()));
        seen.push(player.said());
        player.press("0");
        assert_eq!(player.app.settings().learned.len(), seen.len());
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn no_lesson_puts_an_ace_onto_a_two() {
    let deal = starting_with("hard", "AS,2H,KD,KH");
    let mut player = player(&deal, "set learned home", "");
    assert!(player.view().step_of("AS>2H".parse().unwrap()).is_some());
    while player.buttons() == ["Got it"] {
        let play = player
            .app
            .session
            .example()
            .map(|example| example.step.play);
        assert_ne!(play, "AS>2H".parse().ok());
        player.press("0");
    }
}

#[test]
fn each_game_has_its_own_level_and_the_common_setting_sets_them_all() {
    let levels = |player: &Player| {
        [RuleSet::Complex, RuleSet::Hard]
            .map(|rules| player.app.settings().level_of(rules).unwrap())
    };
    let mut player = player("carpet:1", "set level normal;set level-hard tough", "").reloaded();
    assert_eq!(levels(&player), [Level::Normal, Level::Tough]);
    run(&mut player, "set level easy");
    assert_eq!(levels(&player.reloaded()), [Level::Easy; 2]);
}

#[test]
fn only_a_deal_that_was_asked_for_has_its_id_in_the_heading() {
    let mut player = newcomer();
    let id = player.view().deal.to_string();
    run(&mut player, "plod");
    let mut player = player.reloaded();
    assert_eq!(
        (subtitle(&player), player.view().deal.to_string()),
        (String::new(), id.clone())
    );
    player.press("m");
    assert!(player.page().contains(&id));
    player.press("c");
    run(&mut player, "finish");
    assert!(player.said().contains(&id));
    run(&mut player, "new hard:2");
    assert_eq!(subtitle(&player), "hard:2");
}

#[test]
fn a_card_with_one_place_is_not_said_to_have_a_choice() {
    let mut player = player(&starting_with("hard", "5S,6H,KD,KH"), "taught", "1");
    assert_eq!(player.said(), "Press 6♥ to put 5♠ on it.");
    player = super::player(&starting_with("hard", "6D,5S,6H,KH"), "taught", "2");
    assert!(player.said().starts_with("Choose its place"));
}

#[test]
fn a_copy_that_nobody_confirms_claims_nothing_and_shows_the_invitation() {
    let mut player = player("carpet:1", "plod;finish", "p");
    player.take(Input::CopiedPerhaps);
    let said = player.said();
    assert!(said.contains("--deal carpet:1") && !said.contains("Copied"));
}
