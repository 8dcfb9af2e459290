//! Clicks, double clicks and drags.

use super::*;

#[test]
fn a_double_click_is_one_action() {
    let mut player = player("classic:1", "", "");
    let ace = player.over("AS");
    player.double_click("AS");
    assert_eq!(
        (
            player.view().played,
            player.view().game().unwrap().tally.refused
        ),
        (1, 0)
    );
    player.host.pass(PAUSE);
    player.click(&ace);
    assert_eq!(player.view().game().unwrap().tally.refused, 1);
}

#[test]
fn a_double_click_or_a_right_click_makes_the_obvious_move() {
    let gestures: [fn(&mut Player, &str); 2] = [Player::double_click, |player, card| {
        player.take(Input::RightClick(player.over(card)))
    }];
    for gesture in gestures {
        for (row, card, home, played) in [
            ("AH,2C,9S,9D", "AH", 1, 1),
            ("5H,6C,9S,9D", "5H", 0, 1),
            ("6D,5H,6C,9D", "5H", 0, 0),
        ] {
            let mut player = player(&starting_with("hard", row), "", "");
            gesture(&mut player, card);
            assert_eq!(
                (
                    player.view().home.total(),
                    player.view().played,
                    player.view().game().unwrap().tally.refused
                ),
                (home, played, 0),
                "{row}"
            );
        }
    }
}

#[test]
fn quick_clicks_on_the_stock_all_count() {
    let mut player = player("classic:1", "", "");
    for _ in 0..5 {
        player.click(&pointer(0.0, Some(Target::Place(Place::Stock, None))));
    }
    assert_eq!(player.view().waste.len(), 5);
}

#[test]
fn a_double_click_that_closes_a_page_plays_no_card_under_it() {
    let mut player = player("classic:1", "", "m");
    let ace = player.over("AS");
    player.click(&pointer(ace.at.x, Some(Target::Action(Action::Back))));
    player.click(&ace);
    assert_eq!((player.app.frame().page, player.view().played), (None, 0));
}

#[test]
fn what_a_drag_lifts_is_what_moves() {
    for (grabbed, onto, lifted) in [("QS", "KC", 9), ("JH", "QD", 8), ("4S", "QD", 8)] {
        let mut player = player("complex:1", PILES, "");
        let target = player.over(onto);
        player.lift(grabbed);
        assert_eq!(
            player.app.frame().board.drag.unwrap().cards.len(),
            lifted,
            "{grabbed}"
        );
        player.take(Input::Up(target, Vec::new()));
        assert_eq!(player.view().pile(player.place_of(onto)).len(), lifted + 1);
    }
}

#[test]
fn an_ace_dropped_across_two_other_foundations_goes_home() {
    let mut player = player("classic:1", "", "");
    player.lift("AS");
    let covered = [Suit::Clubs, Suit::Diamonds].map(|suit| (Place::Foundation(suit), 0.2));
    player.take(Input::Up(pointer(-900.0, None), covered.to_vec()));
    assert_eq!(player.view().home.count(Suit::Spades), 1);
}

#[test]
fn a_card_that_is_let_go_outside_or_taken_back_stays_where_it_was() {
    let mut player = player("classic:1", "", "");
    for end in [
        Input::Up(pointer(-900.0, None), Vec::new()),
        Input::Up(player.over("AS"), Vec::new()),
        Input::PointerLost,
    ] {
        player.lift("AS");
        player.take(end);
        assert_eq!(
            (player.view().played, player.app.frame().board.drag),
            (0, None)
        );
    }
}

#[test]
fn a_finger_scrolls_a_page_and_chooses_nothing() {
    let mut player = player("classic:1", "", "m");
    let extent = Extent {
        whole: 900.0,
        visible: 300.0,
        line: 20.0,
        ..Extent::default()
    };
    let at = |y: f32| Pointer {
        at: Point { x: 0.0, y },
        ..pointer(0.0, Some(Target::Action(Action::Back)))
    };
    for input in [
        Input::Measured(extent.clone()),
        Input::Down(at(200.0)),
        Input::Moved(at(50.0)),
        Input::Up(at(50.0), Vec::new()),
    ] {
        player.take(input);
    }
    assert_eq!(
        player.app.frame().page.unwrap().scroll.offset(&extent),
        150.0
    );
}

#[test]
fn a_second_tap_never_lands_on_what_the_first_one_opened() {
    let button = |x: f32, action: Action| pointer(x, Some(Target::Action(action)));
    let cases = [
        (
            "carpet:1",
            "plod",
            Action::Command(Command::Finish),
            Action::Tool(Tool::New),
        ),
        (
            "hard:3",
            "plod",
            Action::Tool(Tool::Analyse),
            Action::TryFromHere,
        ),
        ("hard:3", "", Action::Tool(Tool::Menu), Action::Back),
    ];
    for (deal, commands, first, second) in cases {
        let mut player = player(deal, commands, "");
        player.click(&button(0.0, first));
        let opened = player.app.frame();
        player.click(&button(12.0, second.clone()));
        assert_eq!(player.app.frame(), opened);
        player.host.pass(PAUSE);
        player.click(&button(12.0, second));
        assert_ne!(player.app.frame(), opened);
    }
}

fn button(action: Action) -> Pointer {
    pointer(0.0, Some(Target::Action(action)))
}

/// Taps at a time of the event's own, in milliseconds. Handling it takes a whole pause.
fn tap_at(player: &mut Player, millis: u64, at: &Pointer) {
    player.take(Input::At(Duration::from_millis(millis)));
    player.click(at);
    player.host.pass(PAUSE);
}

#[test]
fn a_burst_of_taps_on_finish_leaves_the_win_in_view_however_slowly_it_is_handled() {
    let mut player = player("carpet:1", "plod", "");
    tap_at(&mut player, 0, &button(Action::Command(Command::Finish)));
    let new = button(Action::Tool(Tool::New));
    for millis in [200, 450, 700] {
        tap_at(&mut player, millis, &new);
        assert_eq!(player.view().status, Status::Won, "{millis}");
    }
    tap_at(&mut player, 1100, &new);
    assert_eq!(player.view().played, 0);
}

#[test]
fn on_every_screen_nothing_that_a_tap_brings_up_takes_a_tap_but_a_key_counts() {
    let actions = |app: &App| -> Vec<Action> {
        let frame = app.frame();
        let buttons = frame.panel.notice.buttons.into_iter();
        match frame.page {
            Some(page) => vec![page.back.action],
            None => buttons.map(|button| button.action).collect(),
        }
    };
    let tap = |app: &mut App, millis: u64, action: Action| {
        app.take(Input::At(Duration::from_millis(millis)));
        app.take(Input::Down(button(action.clone())));
        app.take(Input::Up(button(action), Vec::new()));
        app.wait();
    };
    let mut tapped = 0;
    for (name, mut app) in samples::all(Words::new(Lang::ENGLISH), Device::Window) {
        let before = actions(&app);
        let Some(first) = before.last() else { continue };
        tap(&mut app, 0, first.clone());
        let brought_up = app.frame();
        for action in actions(&app) {
            if matches!(action, Action::Tool(_)) && before.contains(&action) {
                continue;
            }
            tap(&mut app, 499, action);
            assert_eq!(app.frame(), brought_up, "{name}");
            tapped += 1;
        }
        app.take(Input::Key(Key::Escape));
        assert_ne!(app.frame(), brought_up, "{name}");
    }
    assert!(tapped > 20);
}

#[test]
fn the_card_that_comes_takes_no_third_tap_and_no_second_right_click() {
    let mut player = player(&starting_with("hard", "AH,2C,9S,9D"), "", "");
    let ace = player.over("AH");
    for millis in [0, 200, 400, 600] {
        tap_at(&mut player, millis, &ace);
    }
    player.take(Input::RightClick(ace));
    let view = player.view();
    assert_eq!((view.played, player.said().contains("cannot")), (1, false));
    let spots = player.app.frame().board.spots;
    assert!(spots.iter().all(|spot| spot.mark.is_none()));
}

#[test]
fn quick_taps_on_undo_all_count() {
    let mut player = player("classic:1", "draw;draw;draw;draw", "");
    for millis in [0, 100, 200] {
        tap_at(&mut player, millis, &button(Action::Tool(Tool::Undo)));
    }
    assert_eq!(player.view().played, 1);
}

#[test]
fn a_run_goes_to_its_place_when_it_is_dragged_by_a_top_card_that_has_a_move_of_its_own() {
    let mut player = player(&starting_with("complex", "AH,2C,3D,9D"), "AH>2C", "");
    let target = player.over("3D");
    player.lift("AH");
    player.take(Input::Up(target, Vec::new()));
    assert_eq!(player.view().pile(player.place_of("3D")).len(), 3);
}

#[test]
fn one_undo_takes_a_whole_finish_back_and_one_redo_plays_it_again() {
    let mut player = player("carpet:1", "plod", "");
    let decided = player.view().played;
    player.press(" u");
    assert_eq!(player.view().played, decided);
    player.press("y");
    assert_eq!(player.view().status, Status::Won);
    player.press("uu");
    assert_eq!(player.view().played, decided - 1);
}

#[test]
fn a_game_finishes_by_itself_even_if_its_count_comes_after_the_move() {
    let mut player = player("complex:1300", "set auto-finish true", "");
    let mut was_won_at_once = false;
    while player.view().status == Status::Playing {
        samples::run(&mut player.app, "advice");
        let play = player.view().game().unwrap().advice.unwrap().play;
        let action = Action::Command(Command::Move(play));
        player.app.take(Input::Chosen(Target::Action(action)));
        was_won_at_once = player.view().status == Status::Won;
        while player.view().status == Status::Playing && player.app.rest() == Some(Duration::ZERO) {
            player.app.advance();
        }
    }
    assert_eq!(
        (player.view().status, was_won_at_once),
        (Status::Won, false)
    );
}

#[test]
fn a_second_press_in_a_knot_is_not_refused_for_the_card_that_came() {
    let mut met = 0;
    for day in 20..=25 {
        let mut player = player("hard:2", &format!("knot 2026-12-{day}"), "");
        let view = player.view().clone();
        let Some(step) = view.steps.iter().find(|step| view.empties(**step)) else {
            continue;
        };
        player.app.execute(Command::Move(step.play)).unwrap();
        if player.view().steps_from(step.from).next().is_none() {
            player.take(Input::Chosen(Target::Place(step.from, None)));
            assert!(player.said().contains("has just come"), "{}", player.said());
            met += 1;
        }
    }
    assert!(met > 0);
}

#[test]
fn a_finger_that_slips_presses_a_button_only_if_it_stays_on_it() {
    let undo = |x: f32| pointer(x, Some(Target::Action(Action::Tool(Tool::Undo))));
    for (between, played) in [(undo(20.0), 0), (pointer(90.0, None), 1)] {
        let mut player = player("classic:1", "AS", "");
        player.take(Input::Down(undo(0.0)));
        player.take(Input::Moved(between));
        player.take(Input::Up(undo(30.0), Vec::new()));
        assert_eq!(player.view().played, played);
    }
}

#[test]
fn a_tap_on_a_card_that_cannot_be_played_explains_it_and_is_no_refused_move() {
    let stock = Target::Place(Place::Stock, None);
    let covered = Target::Place(Place::Waste, "KD".parse().ok());
    for (deal, commands, target, explanation) in [
        ("hard:16", "", &stock, "6♥ comes next"),
        ("carpet:1", "", &stock, "the stock fills each emptied cell"),
        (
            "classic:1",
            "AS;draw;draw",
            &covered,
            "K♦ lies under one card",
        ),
    ] {
        let mut player = player(deal, commands, "");
        player.click(&pointer(0.0, Some(target.clone())));
        assert!(player.said().contains(explanation), "{}", player.said());
        assert_eq!(player.view().game().unwrap().tally.refused, 0);
    }
}

#[test]
fn a_greyed_button_does_nothing() {
    let mut player = player("carpet:1", "plod;finish", "");
    let before = player.app.frame();
    player.choose("Coach");
    player.choose("Redo");
    assert_eq!(player.app.frame(), before);
}

#[test]
fn a_result_is_said_to_be_copied_only_once_it_is() {
    for (is_copied, said) in [(true, "Copied"), (false, "The result could not be copied")] {
        let mut player = player("carpet:1", "plod;finish", "p");
        assert!(!player.said().to_lowercase().contains("copied"));
        player.take(Input::Copied(is_copied));
        assert!(player.said().contains(said), "{}", player.said());
    }
}
