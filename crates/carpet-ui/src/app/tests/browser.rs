//! What only happens in a browser.

use super::*;
use crate::device::{BrowserNews, Clearing};

#[test]
fn the_warning_on_storage_waits_for_a_free_notice_and_comes_again_when_more_is_at_stake() {
    let mut player = on(phone(), "carpet:1", "plod;finish", "");
    let is_warned = |player: &mut Player, when: Clearing, bytes: u32| {
        player.take(Input::Browser(BrowserNews::MayClear(when, bytes)));
        player.said().contains("This browser")
    };
    assert!(
        !is_warned(&mut player, Clearing::AfterAWeek, 300),
        "over a result"
    );
    player.app.open_link("complex:1");
    assert!(
        !is_warned(&mut player, Clearing::AfterAWeek, 300),
        "over a lesson"
    );

    player
        .app
        .remember("learned home build run preview".parse().unwrap());
    player
        .app
        .remember("introduced carpet complex".parse().unwrap());
    player.app.open_link("complex:2");
    assert!(!is_warned(&mut player, Clearing::WhenShortOfSpace, 300));
    for (bytes, answer) in [(300, "Not now"), (1500, "Save the history")] {
        assert!(is_warned(&mut player, Clearing::AfterAWeek, bytes));
        player.choose(answer);
        assert!(!is_warned(&mut player, Clearing::AfterAWeek, 4 * bytes));
    }
}

#[test]
fn a_link_opens_whatever_punctuation_follows_it() {
    for (link, opened) in [
        ("hard:2)", "hard:2"),
        ("hard:2/3).", "hard:2/3"),
        ("knot:2026-01-05»,", "knot:2026-01-05"),
    ] {
        let mut player = on(phone(), "carpet:1", "", "");
        player.app.open_link(link);
        player.app.wait();
        assert_eq!(player.app.link().as_deref(), Some(opened));
    }
}

#[test]
fn a_full_browser_is_told_of_with_no_path() {
    let mut player = on(phone(), "carpet:1", "", "");
    let full = BrowserNews::Unsaved(std::io::ErrorKind::StorageFull);
    player.take(Input::Browser(full));
    let said = player.said();
    assert!(said.starts_with("Cannot save: the browser’s storage is full. The game plays on."));
}
