//! Help: its kinds, how it is counted, how it stays with the cards, and the moves in hand.

use carpet_core::coach::{Preview, Sight};
use carpet_core::{Command, Event, Refusal, RuleSet, Start, Status, Table, Untimed};

use crate::machine::{Machine, play_any, run_into_a_dead_end, win_from_here};
use crate::{deal, run, win};

#[test]
fn each_helper_counts_once_in_a_position_and_a_setting_once_in_a_game() {
    for (commands, coach, solver) in [
        ("analyse", 0, 0),
        ("advice;hand;advice", 1, 0),
        ("hint;review;rewind;hint", 0, 1),
        ("hint;advice;10S>JC;hint;analyse", 2, 2),
        ("hint;10S>JC;hint;undo;hint;10S>JC;hint", 0, 2),
        ("10S>JC;hint;undo;3H>4S;hint", 0, 2),
        ("set outlook true;set hand true", 0, 0),
        ("set outlook true;10S>JC;3H>4S", 0, 1),
        ("10S>JC;set hand true;3H>4S;set hand false", 1, 0),
    ] {
        let mut table = Machine::default().deal("hard:2");
        run(&mut table, commands);
        let tally = table.view().game().unwrap().tally;
        let expected = (coach, solver, coach + solver);
        assert_eq!(
            (tally.coach, tally.solver, tally.hints),
            expected,
            "{commands}"
        );
    }
}

#[test]
fn the_kinds_of_help_outlast_a_reload_and_reach_the_history_and_a_side_game() {
    let machine = Machine::default();
    run(&mut machine.deal("hard:2"), "advice;10S>JC;hint;advice");
    let mut table = machine.resume();
    run(&mut table, "hint;new hard:3");
    let record = &table.store_mut().history().records[0];
    table
        .try_from(&carpet_core::Replay::of_record(record).unwrap(), 0)
        .unwrap();
    for tally in [
        carpet_core::Replay::of_record(record).unwrap().tally(),
        table.view().game().unwrap().tally,
    ] {
        assert_eq!((tally.coach, tally.solver, tally.hints), (2, 1, 3));
    }
}

#[test]
fn a_deal_that_was_played_out_or_helped_sets_no_best_time_by_any_route() {
    let won = win("classic:1");
    let side_game_with_a_hint = |table: &mut Table| {
        run_into_a_dead_end(table);
        table.try_from(&table.current_replay().unwrap(), 0).unwrap();
        run(table, "hint;back");
    };
    type Play<'a> = &'a dyn Fn(&mut Table);
    let pasts: [(Play, bool); 7] = [
        (&|table| drop(run(table, &won)), false),
        (&|table| drop(run(table, "AS;new classic:2")), false),
        (&run_into_a_dead_end, false),
        (&|table| drop(run(table, &format!("hint;{won}"))), true),
        (&|table| drop(run(table, "hint")), true),
        (&|table| drop(run(table, "AS;advice")), true),
        (&side_game_with_a_hint, true),
    ];
    for (past, was_helped) in pasts {
        let machine = Machine::default();
        let mut table = machine.deal("classic:1");
        past(&mut table);
        run(&mut table, "reset-statistics");
        drop(table);
        let mut table = machine.deal("classic:1");
        win_from_here(&mut table);
        assert_eq!(
            table.view().game().unwrap().summary.unwrap().untimed,
            Some(Untimed::Known)
        );
        assert_eq!(table.view().game().unwrap().tally.is_helped(), was_helped);
        let figures = machine.history().statistics(RuleSet::Classic);
        let expected = (1, usize::from(!was_helped), None);
        assert_eq!((figures.won, figures.unaided, figures.best_time), expected);
    }
}

#[test]
fn help_with_a_daily_deal_stays_with_its_id_on_another_device_too() {
    let (phone, desktop) = (Machine::default(), Machine::other(1));
    let mut table = phone.open(Start::Command(Command::Daily(
        Some(RuleSet::Carpet),
        None,
        None,
    )));
    run(&mut table, "hint");
    win_from_here(&mut table);
    desktop.pass(std::time::Duration::from_secs(60));
    win_from_here(&mut desktop.deal("carpet:20261225"));
    desktop.merge(&phone);
    let figures = desktop.history().statistics(RuleSet::Carpet);
    assert_eq!(
        (figures.won, figures.unaided, figures.best_time),
        (2, 0, None)
    );
}

#[test]
fn the_moves_in_hand_are_in_view_when_asked_for_until_the_cards_change() {
    let mut table = Machine::default().deal("hard:9");
    let count = |table: &Table| table.view().hand.map(|hand| hand.count);
    assert_eq!(count(&table), None);
    assert_eq!(run(&mut table, "hand"), [Event::Hand(table.view().hand)]);
    assert_eq!(count(&table), Some(6));
    for (commands, is_in_view) in [
        ("4C>5D", false),
        ("advice", true),
        ("undo", false),
        ("set hand true;redo", true),
        ("play classic:1;AS", false),
    ] {
        run(&mut table, commands);
        assert_eq!(count(&table).is_some(), is_in_view, "{commands}");
    }
    assert_eq!(run(&mut table, "hand"), [Event::Hand(None)]);
    assert_eq!(table.view().game().unwrap().tally.hints, 0);
}

#[test]
fn finish_works_just_when_the_moves_in_hand_equal_the_stock() {
    let mut table = Machine::default().deal("complex:5");
    run(&mut table, "set hand true");
    for play in win("complex:5").split(';') {
        let view = table.view();
        assert_eq!(view.can_finish, view.hand.unwrap().count == view.stock);
        if view.can_finish {
            assert!(view.stock > 0);
            break;
        }
        assert_eq!(table.execute(Command::Finish), Err(Refusal::NotDecided));
        run(&mut table, play);
    }
    run(&mut table, "finish");
    assert_eq!(table.view().status, Status::Won);
}

#[test]
fn a_line_on_the_cards_shows_no_unseen_card() {
    let mut table = Machine::default().deal("hard:9");
    run(&mut table, "hand");
    let view = table.view();
    let line = view.hand.clone().unwrap().line;
    let views = view.along(&line);
    assert_eq!(
        (views.len(), views[line.len()].face_down.len()),
        (line.len() + 1, 5)
    );
    let start = deal("hard:9").position();
    for along in &views {
        let mut cards = along.grid.iter().flatten().chain(&along.next);
        assert!(cards.all(|card| !start.stock()[1..].contains(card)));
    }
    assert_eq!(view.sight(), Sight::of(&start, Preview::One));
    assert_eq!(
        carpet_core::View::of_moves(&view.deal, &line[..1], Preview::One).grid,
        views[1].grid
    );
}

#[test]
fn a_side_game_says_once_that_its_stock_cannot_be_beaten() {
    let mut table = Machine::default().deal("classic:1");
    run_into_a_dead_end(&mut table);
    let replay = table.current_replay().unwrap();
    for (from, times) in [(0, 0), (31, 1)] {
        let mut events = table.try_from(&replay, from).unwrap();
        events.extend(play_any(&mut table, 1));
        events.extend(run(&mut table, "undo;redo"));
        events.retain(|event| *event == Event::Unbeatable);
        assert_eq!(events.len(), times);
    }
}
