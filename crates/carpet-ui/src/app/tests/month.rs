//! The month's carpet: on a day's page, at a day's result, and in the gallery.

use carpet_core::{Day, Part};

use super::*;
use crate::frame::{Calendar, Prize};

fn rows(player: &Player) -> Vec<Row> {
    player.app.frame().page.unwrap().rows
}

fn calendar(player: &Player) -> Calendar {
    let found = rows(player).into_iter().find_map(|row| match row {
        Row::Calendar(calendar) => Some(calendar),
        _ => None,
    });
    found.unwrap()
}

fn woven(calendar: &Calendar) -> Vec<(u32, Part)> {
    let month = calendar.month;
    let parts = month.days().map(|day| (day.day(), month.part(day)));
    parts.filter(|(_, part)| *part != Part::Bare).collect()
}

fn labels(player: &Player) -> Vec<String> {
    let items = rows(player).into_iter().filter_map(|row| match row {
        Row::Item(item) => Some(item.label),
        _ => None,
    });
    items.collect()
}

fn figure(player: &Player, label: &str) -> Option<String> {
    let mut figures = player.app.frame().panel.figures.into_iter();
    Some(figures.find(|figure| figure.label == label)?.value)
}

#[test]
fn a_knot_or_a_deal_weaves_its_day_and_a_missed_day_is_late() {
    let played = "daily;plod;finish;daily carpet 2026-12-20;plod;finish;knot 2026-12-21;coach;\
        daily hard 2026-12-22;plod;knot 2026-12-23;plod;new carpet:1;plod;finish";
    let player = player("carpet:1", played, "md");
    let calendar = calendar(&player);
    assert_eq!(
        woven(&calendar),
        [(20, Part::Late), (21, Part::Late), (25, Part::Woven)]
    );
    assert_eq!(calendar.days[26].action, None);
    let spoken = [18, 19, 24].map(|day| calendar.days[day].spoken.as_str());
    assert_eq!(
        spoken,
        [
            "19 December, not woven",
            "20 December, woven late",
            "25 December, today, woven on its day"
        ]
    );
}

#[test]
fn a_part_that_was_woven_on_its_day_does_not_fade_by_a_late_win() {
    let mut player = player("carpet:1", "knot;coach", "");
    player.host.set_day("2026-12-28".parse().unwrap());
    samples::run(&mut player.app, "daily carpet 2026-12-25;plod;finish");
    player.press("md");
    assert_eq!(woven(&calendar(&player)), [(25, Part::Woven)]);
}

#[test]
fn a_missed_day_is_chosen_on_the_loom_and_then_played() {
    let mut player = player("carpet:1", "", "md");
    let missed = calendar(&player).days[23].action.clone().unwrap();
    player.take(Input::Chosen(Target::Action(missed)));
    player.press("1");
    let kind = player.view().game().unwrap().kind;
    assert_eq!(kind.day(), "2026-12-24".parse().ok());
    assert!(kind.is_late());
}

#[test]
fn a_day_offers_the_deal_of_the_players_game_and_the_others_a_step_further() {
    for (deal, commands, offered) in [
        ("hard:2", "", "Deal: Hard"),
        ("complex:1", "coach;finish;knot", "Deal: Complex"),
        ("pure:585", "plod;finish", "Deal: Carpet"),
    ] {
        let player = player(deal, commands, "md");
        assert_eq!(labels(&player), ["Knot, grade 5", offered, "Month"]);
    }
    let others = labels(&player("hard:2", "", "mde"));
    assert_eq!(others, ["Carpet", "Complex", "Classic", "Aces Out"]);
}

#[test]
fn only_a_game_shows_a_carpet_and_only_a_days_knot_shows_the_month() {
    let board = |commands: &str| player("carpet:1", commands, "").app.frame().board;
    assert!(board("plod;finish").shows_carpet());
    assert_eq!(board("knot").prize, Prize::Position);
    let other = board("knot grade 1;coach");
    assert_eq!((other.status, other.prize), (Status::Won, Prize::Position));
    let Prize::Part(calendar) = board("knot 2026-11-30;coach").prize else {
        panic!("no month");
    };
    assert_eq!(woven(&calendar), [(30, Part::Late)]);
    assert_eq!(calendar.chosen.to_string(), "2026-11-30");
}

#[test]
fn todays_result_tells_the_streak_and_counts_down_to_the_next_knot() {
    let mut player = player("carpet:1", "knot;coach", "");
    assert!(player.said().contains("carpet of December: 1 of 31."));
    assert_eq!(figure(&player, "Streak").unwrap(), "1");
    let before = figure(&player, "Next knot").unwrap();
    let rest = player.app.rest().unwrap();
    assert!(rest <= Duration::from_secs(60));
    player.host.pass(rest);
    assert!(player.app.advance());
    assert_ne!(figure(&player, "Next knot").unwrap(), before);

    samples::run(&mut player.app, "knot 2026-12-21;coach");
    assert_eq!(figure(&player, "Next knot"), None);
}

#[test]
fn months_hang_in_the_gallery_as_they_are_and_can_be_saved() {
    let february = (1..=28).filter_map(|day| Day::new(2026, 2, day));
    let wins = february.map(|day| format!("daily carpet {day};plod;finish;"));
    let mut player = player("carpet:1", &wins.collect::<String>(), "");
    assert!(player.said().contains("February is finished"));
    samples::run(&mut player.app, "knot;coach");
    player.press("mg");
    let tiles = rows(&player).into_iter().find_map(|row| match row {
        Row::Tiles(tiles) => Some(tiles),
        _ => None,
    });
    let mut months = tiles.unwrap();
    months.retain(|tile| tile.weave.month().is_some());
    let names = Vec::from_iter(months.iter().map(|tile| (&*tile.label, &*tile.detail)));
    assert_eq!(
        names,
        [
            ("December 2026", "1 of 31 woven"),
            ("February 2026", "Finished")
        ]
    );
    player.take(Input::Chosen(Target::Action(months[1].action.clone())));
    player.press("s");
    let saved = Effect::SavePicture(months[1].weave, "carpet-2026-02.png".to_owned());
    assert_eq!(player.app.effects().pop(), Some(saved));
}

#[test]
fn the_months_turn_back_to_before_the_knots_and_forward_to_today() {
    let mut player = player("carpet:1", "", "md\t\t");
    for _ in 0..12 {
        player.key(Key::Left);
    }
    assert!(player.page().contains("December 2025") && player.page().contains("Knots came later"));
    for _ in 0..13 {
        player.key(Key::Right);
    }
    assert_eq!(calendar(&player).chosen.to_string(), "2026-12-25");
}

#[test]
fn the_line_mode_tells_the_month_the_streak_and_the_next_knot() {
    let mut player = player("carpet:1", "knot;coach", "");
    player.host.set_day("2026-12-26".parse().unwrap());
    samples::run(&mut player.app, "knot;coach");
    let lines = (player.app.words()).answer(&[carpet_core::Event::Won], player.view());
    for words in ["2 days in a row", "December: 2 of 31.", "at midnight"] {
        assert!(lines[0].contains(words), "{lines:?}");
    }
}
