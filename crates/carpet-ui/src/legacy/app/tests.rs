use carpet_core::{Place, RuleSet, Status, Switch};

use super::*;
use crate::legacy::samples::{self, press};

fn app(deal: &str, commands: &str, keys: &str) -> App {
    samples::app(
        deal,
        commands,
        keys,
        Words::new(Lang::English),
        Face::Terminal,
    )
}

fn said(app: &App) -> String {
    let notice = app.notice();
    notice
        .title
        .into_iter()
        .chain(notice.paragraphs)
        .map(|(_, text)| text)
        .collect::<Vec<_>>()
        .join(" ")
}

fn key(app: &mut App, key: Key) {
    app.act(Action::Key(key));
}

/// A `hard` deal whose first row is `row`, with the rest of the pack in order, from the kings down.
fn hard_with(row: &str) -> String {
    let mut rest = Card::pack().map(|card| card.to_string()).to_vec();
    rest.retain(|card| !row.split(',').any(|given| given == card));
    rest.reverse();
    format!("hard:{row},{}", rest.join(","))
}

#[test]
fn one_key_sends_a_card_home_in_any_layout_or_case() {
    for keys in ["z", "Z", "я", "Я"] {
        assert_eq!(app("classic:1", "", keys).view().home.total(), 1, "{keys}");
    }
}

#[test]
fn a_build_takes_two_keys_even_when_it_is_the_only_move() {
    let mut app = app(&hard_with("5H,6C,AS,9D"), "", "1");
    assert_eq!(
        (app.view().played, app.mark(app.selected().unwrap(), None)),
        (0, Some(Mark::Selected))
    );
    press(&mut app, "2");
    assert_eq!(app.view().grid[1].len(), 2);
}

#[test]
fn a_card_that_can_build_goes_home_at_its_second_press() {
    let mut app = app(&hard_with("AH,2C,9S,9D"), "", "1");
    assert_eq!(app.view().played, 0);
    press(&mut app, "1");
    assert_eq!(app.view().home.total(), 1);
}

#[test]
fn a_second_key_never_makes_a_stray_move() {
    let app = app(&hard_with("5H,6C,9D,AS"), "", "14");
    assert_eq!(app.view().played, 0);
    assert!(said(&app).contains("A♠ home"), "{}", said(&app));
}

#[test]
fn a_refusal_teaches_and_q_says_how_to_quit() {
    assert!(
        said(&app("classic:1", "", "q"))
            .starts_with("8♥ needs 7♥ on the foundation first, and A♥ is next. To quit")
    );
    assert!(
        said(&app(&hard_with("9S,5H,6C,9D"), "", "21"))
            .starts_with("5♥ goes only onto the next rank up (6), not onto 9♠.")
    );
}

#[test]
fn giving_up_asks_first_and_only_a_yes_does_it() {
    for (answer, gives_up) in [
        ("y", true),
        ("д", true),
        ("n", false),
        ("н", false),
        ("b", false),
    ] {
        let mut app = app("classic:1", "AS", "n");
        assert!(said(&app).starts_with("Give up this game?"));
        press(&mut app, answer);
        assert_eq!(app.view().played == 0, gives_up, "{answer}");
        assert!(!said(&app).contains("Give up"));
    }
    assert_ne!(
        app("classic:1", "", "n").view().deal.to_string(),
        "classic:1"
    );
}

#[test]
fn the_menu_leads_to_another_rule_set_and_back_at_no_cost() {
    let mut app = app("classic:1", "AS", "m3");
    assert_eq!(app.view().rules(), RuleSet::Hard);
    press(&mut app, "m5");
    assert_eq!(
        (app.view().deal.to_string(), app.view().played),
        ("classic:1".to_owned(), 1)
    );
    assert!(app.table.history().records.is_empty());
}

#[test]
fn the_clock_runs_from_the_first_move_and_stands_in_a_menu() {
    let runs = |commands, keys| {
        app("classic:1", commands, keys)
            .next_tick(Instant::now())
            .is_some()
    };
    assert_eq!(
        [
            runs("", ""),
            runs("AS", ""),
            runs("AS", "m"),
            runs("AS", "mom"),
            runs("AS", "mm")
        ],
        [false, true, false, false, true]
    );
    assert!(!runs("AS;set clock false", ""));
}

#[test]
fn a_deal_is_typed_or_pasted_and_a_bad_one_is_explained() {
    let mut app = app("hard:1", "", "miрфквЖ7");
    key(&mut app, Key::Enter);
    assert_eq!(app.view().deal.to_string(), "hard:7");

    press(&mut app, "mi0");
    key(&mut app, Key::Enter);
    assert!(format!("{:?}", app.page().unwrap().rows).contains("is not a deal number"));
    key(&mut app, Key::Backspace);
    app.paste("carpet-gfx --deal aces:9\n");
    key(&mut app, Key::Enter);
    assert_eq!(app.view().deal.to_string(), "aces:9");
}

#[test]
fn a_past_game_is_dealt_again_from_the_history() {
    let mut app = app("carpet:1", "AS;new carpet:2", "mh");
    key(&mut app, Key::Enter);
    assert_eq!(app.view().deal.to_string(), "carpet:1");
}

#[test]
fn arrows_and_enter_reach_the_stock_and_the_waste() {
    let mut app = app("classic:1", "", "");
    [Key::Enter, Key::Left, Key::Enter, Key::Down]
        .into_iter()
        .for_each(|one| key(&mut app, one));
    assert_eq!(
        (app.cursor(), app.view().waste.len()),
        (Some(Place::Waste), 1)
    );
}

#[test]
fn a_decided_game_finishes_itself_only_when_asked_to_and_an_undo_stays_undone() {
    for (setting, status) in [(false, Status::Playing), (true, Status::Won)] {
        let mut app = app(
            "carpet:1",
            &format!("plod;undo;set auto-finish {setting}"),
            "",
        );
        assert_eq!(app.is_on(Switch::AutoFinish), setting);
        app.act(Action::Press(app.view().steps[0].from));
        assert_eq!(app.view().status, status);
        press(&mut app, "u");
        assert_eq!(app.view().status, Status::Playing);
    }
}

#[test]
fn a_win_offers_a_line_to_copy_and_a_harder_game() {
    let mut app = app("carpet:1", "plod;finish", "p");
    assert!(said(&app).contains("Your best time!"));
    assert!(
        app.effects()
            .contains(&Effect::Copy("carpet-tui --deal carpet:1".to_owned()))
    );
    press(&mut app, "j");
    assert_eq!(app.view().rules(), RuleSet::Complex);
}

#[test]
fn each_rule_set_is_introduced_once() {
    let mut app = app("classic:1", "", "");
    assert!(said(&app).contains("ace to king") && said(&app).contains("waste"));
    press(&mut app, "   ");
    assert_eq!(said(&app), "");
    press(&mut app, "m3");
    assert!(!said(&app).contains("ace to king") && said(&app).contains("neighbour"));
}
