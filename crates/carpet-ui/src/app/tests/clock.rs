//! When the clock runs.

use super::*;

#[test]
fn it_runs_from_the_first_move_and_stands_while_the_player_is_away() {
    let cases = [
        ("", "", false),
        ("AS", "", true),
        ("AS", "m", false),
        ("AS", "mom", false),
        ("AS", "mm", true),
        ("AS", "k", false),
    ];
    for (commands, keys, runs) in cases {
        assert_eq!(
            player("classic:1", commands, keys).clock_runs(),
            runs,
            "{commands} {keys}"
        );
    }
    let rest = player("classic:1", "AS;set clock false", "").app.rest();
    assert!(rest > Some(60 * PAUSE), "{rest:?}");
}

#[test]
fn it_stands_without_the_focus_and_at_a_dead_end() {
    let mut player = player("classic:1", "AS", "");
    for has_focus in [false, true] {
        player.take(Input::Focus(has_focus));
        assert_eq!(player.clock_runs(), has_focus);
    }
    assert!(!super::player("hard:3", "plod", "").clock_runs());
}

#[test]
fn an_answer_that_comes_behind_the_menu_does_not_start_it() {
    let mut player = player("classic:1", &["draw"; 32].join(";"), "");
    player.app.take(Input::Key(Key::Char('l')));
    player.press("m");
    assert!(player.view().played < 32 && !player.clock_runs());
}
