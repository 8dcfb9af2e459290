//! The menu, and all that it leads to.

use super::*;

#[test]
fn the_menu_leads_to_another_rule_set_and_back_at_no_cost() {
    let mut player = player("classic:1", "AS", "m3");
    assert_eq!(player.view().rules(), RuleSet::Hard);
    player.press("me5");
    assert_eq!(
        (player.view().deal.to_string(), player.view().played),
        ("classic:1".to_owned(), 1)
    );
    assert!(player.app.session.table.history().records.is_empty());
}

#[test]
fn a_level_is_chosen_where_a_game_is() {
    let mut player = player("carpet:1", "new complex", "m");
    for key in [Key::Down, Key::Down, Key::Down, Key::Right, Key::Enter] {
        player.key(key);
    }
    assert_eq!(
        (player.view().rules(), player.view().level),
        (RuleSet::Complex, Some(Level::Normal))
    );
    assert!(player.app.frame().panel.subtitle.ends_with("· normal"));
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
        for commands in ["new hard:2", "daily hard 2026-12-20"] {
            let mut sender = on(device.clone(), "carpet:1", commands, "p");
            let Some(Effect::Copy(result)) = sender.app.effects().pop() else {
                panic!("nothing is copied")
            };
            let mut friend = player("carpet:1", "", "mi");
            friend.take(Input::Paste(result));
            friend.press("\n");
            assert_eq!(
                (&friend.view().deal, friend.view().daily),
                (&sender.view().deal, sender.view().daily)
            );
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
fn todays_deal_waits_until_it_is_won_and_a_missed_day_is_late() {
    let mut player = player("carpet:1", "", "");
    assert!(player.app.frame().panel.aside.is_some());
    player = super::player(
        "carpet:1",
        "daily;plod;finish;daily carpet 2026-12-20;plod;finish;new",
        "md",
    );
    let frame = player.app.frame();
    let Some(Row::Calendar(calendar)) = frame.page.unwrap().rows.pop() else {
        panic!("no calendar")
    };
    let marked: Vec<_> = calendar
        .days
        .iter()
        .filter_map(|day| Some((day.number, day.mark?)))
        .collect();
    assert_eq!(format!("{marked:?}"), "[(20, WonLate), (25, Won)]");
    assert_eq!(
        (
            frame.panel.aside,
            calendar.blanks,
            calendar.days[25].action.clone()
        ),
        (None, 1, None)
    );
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
fn a_missed_day_is_chosen_in_the_calendar_and_then_played() {
    let mut player = player("carpet:1", "", "md");
    for key in [Key::End, Key::Left, Key::Enter, Key::Enter] {
        player.key(key);
    }
    assert_eq!(player.view().daily, "2026-12-24".parse().ok());
    assert!(player.view().late);
}
