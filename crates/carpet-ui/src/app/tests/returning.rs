//! No game is hidden: side games, dead ends, other tabs, links and midnight.

use super::*;

const DEAD_END: &str = "6H>7S;2H>3D;AC;5D>6H;AS;4D>5D;QC>KC;AD;8H>9S;2C;8H>9H;7D>8H;JD>QS";

#[test]
fn a_side_game_is_labelled_and_leads_back_to_the_real_one() {
    let mut player = player(
        "hard:90",
        &format!("{DEAD_END};new hard:2;10S>JC"),
        "mh\n\n",
    );
    player.choose("Try from here");
    assert!(player.app.frame().panel.subtitle.contains("side game"));
    player.choose("Back to your game");
    assert_eq!(
        (player.view().deal.to_string(), player.view().played),
        ("hard:2".into(), 1)
    );
}

#[test]
fn a_dead_end_is_lost_with_no_question_whatever_screens_lay_between() {
    for keys in ["n", "k\nn"] {
        let player = player("hard:90", DEAD_END, keys);
        let records = player.history().records;
        assert_eq!((records.len(), player.view().played), (1, 0), "{keys}");
    }
}

#[test]
fn a_second_tab_is_told_that_the_game_is_open_in_the_first() {
    let first = player("complex:1", "JH>QS", "");
    let mut second = Player::opening(first.host.clone());
    second.app.open_link("complex:1");
    assert!(
        second.said().contains("open in another tab"),
        "{}",
        second.said()
    );
    let host = first.host.clone();
    drop((first, second));
    assert_eq!(Player::opening(host).view().played, 1);
}

#[test]
fn after_a_win_the_screens_open_on_its_rule_set() {
    let player = player("complex:1", "coach;finish", "").reloaded();
    assert_eq!(player.view().rules(), RuleSet::Complex);
}

#[test]
fn a_link_stays_in_the_address_until_its_deal_is_on_the_table() {
    let mut player = on(phone(), "carpet:1", "", "");
    player.app.open_link("hard:2026-12-20");
    assert_eq!(player.view().rules(), RuleSet::Carpet);
    assert_eq!(player.app.link().as_deref(), Some("hard:2026-12-20"));
}

#[test]
fn an_open_page_follows_midnight_and_a_win_in_another_tab() {
    let mut player = player("carpet:1", "", "md");
    player.host.set_day("2026-12-26".parse().unwrap());
    assert!(player.app.advance());
    assert!(format!("{:?}", player.app.session.mode().pages().unwrap().screen()).contains("26"));
    let before = player.page();
    let (words, host) = (player.app.words(), &player.host);
    samples::app_on(host, "carpet:2", "daily;plod;finish", "", words, phone());
    player.take(Input::Focus(true));
    assert_ne!(player.page(), before);
}
