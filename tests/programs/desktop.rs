//! The window among the rest of an X11 desktop: keyboards, the clipboard, and a window manager.

use carpet_tests::{Desktop, Player, SCREEN, Window, eventually};

const SMALL_GAME: &str = "--deal classic:1 --size 640x600";

fn comes_to(player: &Player, moves: &str) -> bool {
    eventually(|| player.saved("moves").as_deref() == Some(moves))
}

fn quit(mut window: Window) {
    window.act("key ctrl+q");
    assert!(window.exit_status().success());
}

#[test]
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
fn a_dead_key_does_not_swallow_the_next() {
    let (desktop, player) = (Desktop::default(), Player::default());
    desktop.run("setxkbmap", ["us", "-variant", "intl"]);
    let window = desktop.open(&player, SMALL_GAME);
    // The key codes of the dead acute accent, and of z.
    window.act("key 48 52");
    assert!(comes_to(&player, "AS"));
}
