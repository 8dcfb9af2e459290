//! The window among the rest of an X11 desktop: keyboards, the clipboard, and a window manager.

use std::time::{Duration, Instant};
use std::{fs, thread};

use carpet_tests::{Desktop, Places, Player, SCREEN, Window, eventually};
use tiny_skia::Pixmap;

const SMALL_GAME: &str = "--deal classic:1 --size 640x600";

fn comes_to(player: &Player, moves: &str) -> bool {
    eventually(|| player.saved("moves").as_deref() == Some(moves))
}

fn quit(mut window: Window) {
    window.act("key ctrl+q");
    assert!(window.exit_status().success());
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn the_clipboard_says_what_it_holds_as_qt_and_gtk_ask() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let window = desktop.open(&player, SMALL_GAME);
    window.burst("p");
    assert!(eventually(|| desktop
        .clipboard("TARGETS")
        .contains("UTF8_STRING")));
    assert!(desktop.clipboard("UTF8_STRING").contains("classic:1"));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn full_screen_by_the_window_manager_is_left_by_one_key_and_is_not_remembered() {
    let (desktop, player) = (Desktop::managed(), Player::default());
    let window = desktop.open(&player, SMALL_GAME);
    window.act("windowsize ID 700 650");
    assert!(window.reaches_size("700x650"));
    window.fill_the_screen();
    assert!(window.reaches_size(SCREEN));
    window.act("key F11");
    assert!(window.reaches_size("700x650"));
    // Once this move is made, the game has seen that size.
    window.burst("z");
    assert!(comes_to(&player, "AS"));
    window.fill_the_screen();
    assert!(window.reaches_size(SCREEN));
    quit(window);
    assert!(desktop.open(&player, "").reaches_size("700x650"));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn the_size_is_remembered_at_any_dpi() {
    let (desktop, player) = (Desktop::default(), Player::default());
    for (dpi, width, height) in [(84, 1000, 700), (144, 900, 800), (480, 1100, 900)] {
        desktop.set_dpi(dpi);
        let window = desktop.open(&player, "");
        window.act(&format!("windowsize --sync ID {width} {height}"));
        quit(window);
        let reopened = desktop.open(&player, "");
        assert!(reopened.reaches_size(&format!("{width}x{height}")), "{dpi}");
        quit(reopened);
    }
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_dead_key_does_not_swallow_the_next() {
    let (desktop, player) = (Desktop::default(), Player::default());
    desktop.run("setxkbmap", ["us", "-variant", "intl"]);
    let window = desktop.open(&player, SMALL_GAME);
    // The key codes of the dead acute accent, and of z.
    window.act("key 48 52");
    assert!(comes_to(&player, "AS"));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_held_key_draws_one_card_but_undoes_many_moves() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let window = desktop.open(&player, SMALL_GAME);
    window.act("keydown space sleep 1.2 keyup space keydown z sleep 1.2 keyup z key 5");
    assert!(comes_to(&player, "draw AS AC"));
    window.act("keydown u");
    assert!(eventually(
        || player.saved("redo").as_deref() == Some("draw AS AC")
    ));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_held_enter_does_not_deal_past_the_win() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let mut moves = player.solution("classic:1");
    moves.pop();
    let script = player.write("script.txt", moves.join("\n"));
    let window = desktop.open(&player, &format!("{SMALL_GAME} --script {script}"));
    // The last card lies in the bottom row, second from the left.
    window.act("key Up Down Down Down Right");
    window.act("keydown Return sleep 1.5 keyup Return key p");
    assert!(eventually(|| player.history().len() == 1));
    assert!(eventually(|| !desktop.clipboard("UTF8_STRING").is_empty()));
    assert!(desktop.clipboard("UTF8_STRING").contains("classic:1"));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn ctrl_shift_z_redoes_whatever_caps_lock_says() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let window = desktop.open(&player, SMALL_GAME);
    // Z is pressed by its key code, so that xdotool leaves Shift alone.
    window.act("key 52 5 space ctrl+52 Caps_Lock ctrl+52 ctrl+52 ctrl+shift+52 Caps_Lock");
    window.act("key ctrl+shift+52");
    assert!(eventually(|| {
        player.saved("undos").as_deref() == Some("3")
            && player.saved("moves").as_deref() == Some("AS AC")
    }));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn the_same_keys_play_the_same_cards_in_every_layout() {
    let desktop = Desktop::default();
    for (layout, keyboard) in [
        ("de", "qwertz"),
        ("fr", "azerty"),
        ("cz", "czech"),
        ("gr", "qwerty"),
        ("us(dvorak)", "dvorak"),
    ] {
        let player = Player::default();
        player.output("", &format!("set keyboard {keyboard}"));
        desktop.run("setxkbmap", [layout]);
        let window = desktop.open(&player, SMALL_GAME);
        // The key codes of the bottom left cell, the top right one, and Space.
        window.act("key 52 14 65");
        assert!(comes_to(&player, "AS AC draw"), "{layout}");
    }
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_drag_may_cross_the_windows_edge_and_end_outside() {
    let (desktop, player) = (Desktop::default(), Player::default());
    let arguments = "--deal complex:1 --size 800x600";
    let places = Places::of(&player, arguments);
    let (jack, queen) = (places.cell(3, 1), places.cell(2, 1));
    // The pauses let frames pass, at each of which macroquad lets go of the pointer.
    let outside = "sleep 0.3 mousemove 1200 900 sleep 0.3";
    let window = desktop.open(&player, arguments);

    window.act(&format!(
        "{jack} mousedown 1 {outside} {queen} sleep 0.3 mouseup 1"
    ));
    assert!(comes_to(&player, "JH>QS"));

    // Let go of outside, the ten goes back. If it stuck to the pointer, the release of a press
    // that began elsewhere would drop it on the jack.
    window.act(&format!("{jack} mousedown 1 {outside} mouseup 1 sleep 0.3"));
    window.act(&format!(
        "mousedown 1 sleep 0.3 {queen} sleep 0.3 mouseup 1 key v"
    ));
    assert!(comes_to(&player, "JH>QS AS"));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn the_clock_stands_while_the_window_is_minimised() {
    const AWAY: Duration = Duration::from_secs(2);
    // The second is Openbox's "show the desktop", after which no event says that the focus is lost.
    for minimise in ["windowminimize ID", "key super+d"] {
        let (desktop, player) = (Desktop::managed(), Player::default());
        let played = || Duration::from_millis(player.saved("time").unwrap().parse().unwrap());
        let window = desktop.open(&player, SMALL_GAME);
        let start = Instant::now();
        window.act("mousemove --window ID 320 300 key z");
        assert!(comes_to(&player, "AS"));
        window.act(minimise);
        assert!(eventually(|| !window.is_shown()));
        thread::sleep(AWAY * 2);
        window.act("windowactivate --sync ID sleep 0.1 key 5");
        assert!(comes_to(&player, "AS AC"));
        // A busy machine may take a while to tell the game, so only half of the pause is counted.
        let on_return = played();
        assert!(on_return <= start.elapsed() - AWAY, "{minimise}");
        window.act("sleep 0.1 key space");
        assert!(comes_to(&player, "AS AC draw"));
        assert!(played() > on_return, "{minimise}");
    }
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_link_is_pasted_into_the_form() {
    let (mut desktop, player) = (Desktop::default(), Player::default());
    player.output("--deal hard:2", "10S>JC\n9D>10S\nundo");
    desktop.copy("https://example.org/carpet/#hard:2");
    let window = desktop.open(&player, SMALL_GAME);
    window.act("key m i ctrl+v");
    // Until the text has come, Enter has nothing to deal, and Ctrl+Y nothing to redo.
    assert!(eventually(|| {
        window.act("key Return ctrl+y");
        player.saved("moves").as_deref() == Some("10S>JC 9D>10S")
    }));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_clipboard_that_hangs_does_not_stop_the_game() {
    let (desktop, player) = (Desktop::default(), Player::default());
    desktop.hang_the_clipboard();
    let window = desktop.open(&player, SMALL_GAME);
    window.act("key m i ctrl+v");
    assert!(eventually(|| desktop.was_asked_for_the_clipboard()));
    window.act("key Escape Escape z");
    assert!(comes_to(&player, "AS"));
}

#[test]
#[ignore = "needs a display: run scripts/test"]
fn a_carpet_is_saved_among_the_players_pictures_and_never_over_another() {
    let (desktop, player) = (Desktop::default(), Player::default());
    player.output("--deal carpet:1", &player.solution("carpet:1").join("\n"));
    player.write(
        "home/.config/user-dirs.dirs",
        "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n",
    );
    let earlier = player.write("home/Bilder/carpet-carpet-1.png", "mine");
    let window = desktop.open(&player, SMALL_GAME);
    window.act("key m g Return s");
    let saved = player.path("home/Bilder/carpet-carpet-1 (2).png");
    assert!(eventually(|| Pixmap::load_png(&saved).is_ok()));
    assert_eq!(fs::read_to_string(earlier).unwrap(), "mine");
}
