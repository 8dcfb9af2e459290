//! What keys do.

use super::*;

#[test]
fn one_key_sends_a_card_home_in_any_layout_or_case() {
    for keys in ["z", "Z", "я", "Я", "ζ"] {
        assert_eq!(
            player("classic:1", "", keys).view().home.total(),
            1,
            "{keys}"
        );
    }
}

#[test]
fn the_keyboard_setting_moves_keys_and_caps_alike() {
    let mut player = player("classic:1", "set keyboard qwertz", "u");
    let frame = player.app.frame();
    assert_eq!(
        frame
            .board
            .spot(player.place_of("AS"))
            .unwrap()
            .key
            .as_deref(),
        Some("y")
    );
    assert_eq!(frame.panel.toolbar[1].key.as_deref(), Some("z"));
    player.press("yuz");
    assert_eq!(
        (
            player.view().played,
            player.view().game().unwrap().tally.undos
        ),
        (1, 1)
    );
}

#[test]
fn the_window_shows_caps_once_a_key_is_used() {
    let has_caps = |player: Player| {
        player
            .app
            .frame()
            .board
            .spots
            .iter()
            .any(|spot| spot.key.is_some())
    };
    assert!(!has_caps(player("classic:1", "", "")) && has_caps(player("classic:1", "", "z")));
    assert!(has_caps(on(Device::Terminal, "classic:1", "", "")));
    assert!(!has_caps(on(phone(), "classic:1", "", "z")));
}

#[test]
fn a_build_takes_two_keys_even_when_it_is_the_only_move() {
    let mut player = player(&starting_with("hard", "5H,6C,AS,9D"), "", "1");
    let board = player.app.frame().board;
    let marks = ["5H", "6C"].map(|card| board.spot(player.place_of(card)).unwrap().mark);
    assert_eq!(
        (player.view().played, marks),
        (0, [Some(Mark::Selected), Some(Mark::Target)])
    );
    assert_eq!(
        board.spot(player.place_of("5H")).unwrap().incoming,
        Some(board.next[0])
    );
    player.press("2");
    assert_eq!(player.view().grid[1].len(), 2);
}

#[test]
fn a_card_that_can_build_goes_home_at_its_second_press_and_says_so() {
    let mut player = player(&starting_with("hard", "AH,2C,9S,9D"), "", "1");
    assert!(player.said().contains("Press it again to send A♥ home."));
    player.press("1");
    assert_eq!(player.view().home.total(), 1);
}

#[test]
fn a_second_key_never_makes_a_stray_move() {
    let player = player(&starting_with("hard", "5H,6C,9D,AS"), "", "14");
    assert_eq!(player.view().played, 0);
    assert!(player.said().contains("send A♠ home"), "{}", player.said());
}

#[test]
fn a_refusal_teaches_and_q_says_how_to_quit() {
    let said = player("classic:1", "", "q").said();
    assert!(said.starts_with("8♥ needs 7♥ on the foundation first, and A♥ is next. To quit"));
    let said = player(&starting_with("hard", "9S,5H,6C,9D"), "", "21").said();
    assert!(said.starts_with("5♥ goes only onto the next rank up (6), not onto 9♠."));
}

#[test]
fn giving_up_asks_first_and_only_a_yes_in_the_players_language_does_it() {
    for (settings, yes, others) in [
        ("", "yYн", "nтдlb"),
        ("set keyboard qwertz", "y", "zn"),
        ("set language ru", "дДl", "нyb"),
    ] {
        for answer in yes.chars().chain(others.chars()) {
            let mut player = player("classic:1", &format!("AS;{settings}"), "n");
            assert_eq!(player.buttons().len(), 2);
            player.press(&answer.to_string());
            let has_given_up = player.view().deal.to_string() != "classic:1";
            assert_eq!(has_given_up, yes.contains(answer), "{settings} {answer}");
        }
    }
    assert_ne!(
        player("classic:1", "", "n").view().deal.to_string(),
        "classic:1"
    );
}

#[test]
fn arrows_and_enter_reach_the_stock_and_the_waste() {
    let mut player = player("classic:1", "", "");
    for key in [Key::Enter, Key::Left, Key::Enter, Key::Down] {
        player.key(key);
    }
    let waste = player
        .app
        .frame()
        .board
        .spot(Place::Waste)
        .cloned()
        .unwrap();
    assert_eq!((waste.has_cursor, waste.cards.len()), (true, 1));
}

#[test]
fn only_undo_redo_arrows_and_text_repeat() {
    let mut player = player("classic:1", "", "   ");
    for key in [' ', 'z', 'n', 'u', 'u', 'y'] {
        player.take(Input::Repeat(Key::Char(key)));
    }
    assert_eq!((player.view().played, player.view().undone), (2, 1));
    player.press("mi1");
    player.take(Input::Repeat(Key::Char('1')));
    assert!(player.page().contains("Field(\"11\")"));
}

#[test]
fn enter_held_on_the_winning_move_leaves_the_win_in_view() {
    let mut player = on(Device::Terminal, "carpet:1", "plod;finish;undo", "\n");
    player.take(Input::Reached(Target::Place(
        player.view().steps[0].from,
        None,
    )));
    player.press("\n");
    for pause in [660, 30, 30] {
        player.host.pass(Duration::from_millis(pause));
        player.press("\n");
        assert_eq!(player.view().status, Status::Won);
    }
    player.host.pass(PAUSE);
    player.press("\n");
    assert_eq!(player.view().played, 0);
}

#[test]
fn control_keys_undo_redo_and_deal_but_a_terminal_suspends() {
    let mut player = player("classic:1", "AS;draw", "");
    for (letter, played) in [('z', 1), ('я', 0), ('Z', 1), ('y', 2)] {
        player.key(Key::Control(letter));
        assert_eq!(player.view().played, played, "{letter}");
    }
    player.key(Key::Control('n'));
    assert!(player.said().starts_with("Give up"));
    let mut terminal = on(Device::Terminal, "classic:1", "AS", "");
    terminal.key(Key::Control('z'));
    assert_eq!(
        (terminal.view().played, terminal.app.effects().pop()),
        (1, Some(Effect::Suspend))
    );
}

#[test]
fn undo_after_a_restart_brings_the_game_back_whole() {
    let mut player = player("classic:1", "AS;draw;draw;undo", "ou");
    assert_eq!((player.view().played, player.view().undone), (2, 1));
    player.press("oou");
    assert_eq!(player.view().played, 2);
    player.press("o");
    let mut player = player.reloaded();
    player.press("u");
    assert_eq!(player.view().played, 2);
    player.press("oyuu");
    assert!(player.said().starts_with("There is no move to undo."));
}
