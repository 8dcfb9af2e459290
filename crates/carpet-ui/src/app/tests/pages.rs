//! The menu, and all that it leads to.

use carpet_core::knot::Knot;
use carpet_core::knot::{Principle, course};
use carpet_core::{Start, Table};

use super::*;
use crate::input::Preferences;

fn rows(player: &Player) -> Vec<Row> {
    player.app.frame().page.unwrap().rows
}

/// Solves the knot on the table.
fn untie(player: &mut Player) {
    let knot = Knot::of(player.view().knot().unwrap().progress.id().unwrap()).unwrap();
    for play in knot.solution() {
        player.app.execute(Command::Move(play)).unwrap();
    }
    player.app.wait();
}

fn copied(player: &mut Player) -> String {
    match player.app.effects().pop() {
        Some(Effect::Copy(result)) => result,
        other => panic!("{other:?} is no copy"),
    }
}

#[test]
fn the_menu_leads_to_another_rule_set_and_back_at_no_cost() {
    let mut player = player("classic:1", "AS", "m3");
    assert_eq!(player.view().rules(), RuleSet::Hard);
    player.press("me5");
    assert_eq!(
        (player.view().deal.to_string(), player.view().played),
        ("classic:1".to_owned(), 1)
    );
    assert!(player.history().records.is_empty());
}

#[test]
fn a_level_is_chosen_where_a_game_is() {
    let mut player = player("carpet:1", "new complex", "m");
    for key in [Key::Down; 4].into_iter().chain([Key::Right, Key::Enter]) {
        player.key(key);
    }
    assert_eq!(
        (player.view().rules(), player.view().game().unwrap().level),
        (RuleSet::Complex, Some(Level::Normal))
    );
    assert_eq!(player.app.frame().panel.subtitle, "Weaver");
}

#[test]
fn a_deal_is_typed_or_pasted_and_a_bad_one_is_explained() {
    let mut player = player("hard:1", "", "miрфквЖ7\n");
    assert_eq!(player.view().deal.to_string(), "hard:7");
    player.press("mi0\n");
    assert!(player.page().contains("is not a deal number"));
    player.key(Key::Backspace);
    player.take(Input::Paste("carpet-gfx --deal aces:9\n".to_owned()));
    player.press("\n");
    assert_eq!(player.view().deal.to_string(), "aces:9");
}

#[test]
fn a_friends_result_deals_the_same_cards_from_any_device() {
    let browser = Device::Browser {
        address: "https://example.org/carpet/".to_owned(),
        is_touch: false,
    };
    for device in [Device::Terminal, browser] {
        for commands in [
            "new hard:2",
            "daily hard 2026-12-20",
            "set preview 3;new hard:2",
            "set preview 0;daily hard 2026-12-20",
            "knot",
            "knot grade 2",
        ] {
            let mut sender = on(device.clone(), "carpet:1", commands, "p");
            let Some(Effect::Copy(result)) = sender.app.effects().pop() else {
                panic!("nothing is copied")
            };
            let mut friend = player("carpet:1", "", "mi");
            friend.take(Input::Paste(result));
            friend.press("\n");
            let [sent, got] = [sender.view(), friend.view()].map(|view| {
                (
                    &view.deal,
                    view.game().and_then(|game| game.kind.day()),
                    view.preview,
                    view.knot(),
                )
            });
            assert_eq!(sent, got);
        }
    }
}

#[test]
fn a_link_resumes_its_game_and_a_bad_one_stays_text() {
    let mut player = player("classic:1", "AS;play hard:2", "");
    player.app.open_link("classic:1");
    assert_eq!(
        (player.app.link().as_deref(), player.view().played),
        (Some("classic:1"), 1)
    );
    player.app.open_link("<b>\x1b[2J");
    assert!(player.said().starts_with("“<b>?[2J” is not a deal’s id"));
}

#[test]
fn a_link_stays_during_a_hint_and_goes_while_the_next_deal_is_picked() {
    let mut app = player("hard:2", "", "").app;
    app.take(Input::Key(Key::Char('h')));
    assert!(app.view().searching);
    assert_eq!(app.link().as_deref(), Some("hard:2"));
    app.take(Input::Key(Key::Char('n')));
    assert_eq!(app.link(), None);
}

#[test]
fn no_analysis_opens_while_the_next_deal_is_picked() {
    let mut app = player("hard:2", "", "").app;
    app.take(Input::Key(Key::Char('n')));
    assert_eq!(app.execute(Command::Analyse), Err(Refusal::Dealing));
    assert_eq!(app.open_pages(), 0);
}

#[test]
fn the_gallery_leads_to_a_past_games_picture_analysis_and_deal() {
    let mut player = player(
        "carpet:1",
        "plod;finish;new carpet:2;plod;finish;new hard:2",
        "mg",
    );
    player.key(Key::Right);
    player.press("\ns");
    assert!(
        matches!(player.app.effects().pop(), Some(Effect::SavePicture(_, name)) if name == "carpet-carpet-1.png")
    );
    player.press("w");
    player.host.pass(PAUSE);
    assert!(player.app.advance());
    assert_eq!(
        (
            player.app.frame().panel.figures[0].value.as_str(),
            player.app.open_pages()
        ),
        ("2/52", 4)
    );
    player.key(Key::Escape);
    player.press("n");
    assert_eq!(
        (player.view().deal.to_string(), player.app.open_pages()),
        ("carpet:1".to_owned(), 0)
    );
}

#[test]
fn todays_deal_waits_until_it_is_won_and_is_then_practice() {
    let mut player = player("carpet:1", "taught;new hard:3;plod;new carpet:1", "");
    assert!(player.app.frame().panel.aside.is_some());
    player = super::player(
        "carpet:1",
        "daily;plod;finish;daily carpet 2026-12-20;plod;finish;new",
        "md",
    );
    assert_eq!(player.app.frame().panel.aside, None);
    player.press("1");
    assert!(player.app.frame().panel.subtitle.ends_with("practice"));
}

#[test]
fn the_statistics_start_afresh_only_after_a_yes() {
    let mut player = player("carpet:1", "plod;finish", "msr\n");
    assert!(player.page().contains("1 (100%)"));
    player.press("r\t\n");
    assert!(!player.page().contains("1 (100%)") && player.page().contains("start afresh"));
    player.press("qg");
    assert!(player.page().contains("1 carpet"));
}

#[test]
fn keys_scroll_a_page_for_reading_after_the_pointer_has_crossed_it() {
    let extent = Extent {
        whole: 900.0,
        visible: 300.0,
        line: 20.0,
        ..Extent::default()
    };
    for (keys, key, offset) in [("?", Key::Down, 20.0), ("ms", Key::PageDown, 280.0)] {
        let mut player = player("classic:1", "", keys);
        player.take(Input::Measured(extent.clone()));
        player.take(Input::Moved(pointer(
            0.0,
            Some(Target::Action(Action::ShowLessons)),
        )));
        player.key(key);
        let scroll = player.app.frame().page.unwrap().scroll;
        assert_eq!(scroll.offset(&extent), offset, "{keys}");
    }
}

#[test]
fn every_begun_game_is_reached_from_the_menu_which_lists_them_only_at_need() {
    let mut player = player("hard:2", "10S>JC;play classic:1;AS", "m");
    assert!(!player.page().contains("Unfinished games"));
    player = super::player("hard:2", "10S>JC;play hard:9;AH;play classic:1;AS", "m");
    assert!(player.page().contains("Unfinished games"));
    player.press("u");
    player.key(Key::End);
    player.key(Key::Enter);
    assert_eq!(
        (player.view().deal.to_string(), player.view().played),
        ("hard:2".to_owned(), 1)
    );
}

#[test]
fn a_game_that_another_program_holds_is_said_to_be_there() {
    let mut player = player("carpet:1", "", "");
    let mut other = Table::open(
        player.host.storage(),
        Start::Deal("hard:2".parse().unwrap()),
    );
    other.execute("10S>JC".parse().unwrap()).unwrap();
    player.press("m");
    assert!(player.page().contains("Your game is open in another tab"));
    player.press("u");
    assert!(player.page().contains("hard:2 · open in another tab"));
}

#[test]
fn a_side_game_is_labelled_and_hides_no_real_game() {
    let mut player = player("hard:2", "10S>JC;new hard:9;AH", "mh\nk");
    player.take(Input::Chosen(Target::Action(Action::TryFromHere)));
    player
        .app
        .execute(Command::Move(player.view().steps[0].play))
        .unwrap();
    player.press("m");
    assert!(player.page().contains("Continue the side game"));
    player.press("3");
    assert_eq!(player.view().deal.to_string(), "hard:9");
    player.press("mu");
    assert!(player.page().contains("hard:2 · side game"));
}

#[test]
fn a_daily_deals_page_copies_its_result_and_plays_it_again_as_that_daily_deal() {
    let mut player = player("carpet:1", "daily carpet 2026-12-20;plod;finish", "p");
    let result = copied(&mut player);
    player.press("nmh");
    assert!(player.page().contains("daily 2026-12-20 · late"));
    player.press("\np");
    assert_eq!(copied(&mut player), result);
    player.press("n");
    assert_eq!(
        (
            player.view().game().unwrap().kind.day(),
            player.view().game().unwrap().kind.is_practice()
        ),
        ("2026-12-20".parse().ok(), true)
    );
}

#[test]
fn the_gallery_shows_a_carpet_once_however_often_it_was_won() {
    let player = player("carpet:1", "plod;finish;new carpet:1;plod;finish", "mg");
    assert!(player.page().contains("1 carpet"));
}

#[test]
fn todays_knot_leads_the_day_and_is_marked_copied_and_counted() {
    let mut player = player("carpet:1", "", "md\n");
    assert_eq!(player.app.link().as_deref(), Some("knot:2026-12-25"));
    untie(&mut player);
    player.app.open_link("knot:2026-12-21");
    player.app.wait();
    untie(&mut player);
    player.press("mdp");
    assert!(player.page().contains("solved; the next at midnight"));
    assert!(player.page().contains("2 of 31 woven"));
    assert!(copied(&mut player).starts_with("Carpet knot 2026-12-25, grade 5, 0:00\n🟩"));
    player.press("qs");
    assert!(
        player
            .page()
            .contains(r#"["Grade 1", "1", "0", "1 (100%)"], ["Grade 5", "1", "0", "1 (100%)"]"#)
    );
}

#[test]
fn the_course_goes_on_where_it_was_left_and_any_grade_or_id_opens() {
    let mut player = player("carpet:1", "", "mk\n");
    let knot = |player: &Player| player.view().knot().unwrap().progress.clone();
    assert_eq!(knot(&player).course(), Some(0));
    untie(&mut player);
    player.press("mk\n");
    assert_eq!(knot(&player).course(), Some(1));
    player.press("mkg3");
    assert_eq!(knot(&player).grade.unwrap().number(), 3);
    player.press(&format!("mi{}\n", course()[2]));
    assert_eq!(knot(&player).course(), Some(2));
}

#[test]
fn help_with_building_pictures_each_principle_and_does_not_urge_aces() {
    for (deal, pictures) in [("hard:2", Principle::ALL.len()), ("classic:1", 0)] {
        let player = player(deal, "", "m?");
        let is_picture =
            |row: &&Row| matches!(row, Row::Picture(board) if !board.arrows.is_empty());
        assert_eq!(rows(&player).iter().filter(is_picture).count(), pictures);
        assert_eq!(player.page().contains("aces and twos"), pictures == 0);
    }
}

#[test]
fn the_look_follows_the_system_until_the_player_chooses() {
    let mut player = player("carpet:1", "", "mo");
    player.take(Input::Preferences(Preferences {
        reduced_motion: true,
        high_contrast: true,
    }));
    assert!(player.page().contains("Switch(ReducedMotion, false)"));
    player
        .app
        .execute("set reduced-motion off".parse().unwrap())
        .unwrap();
    let style = player.app.frame().style;
    assert_eq!((style.reduced_motion, style.high_contrast), (false, true));
}
