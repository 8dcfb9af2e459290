//! Results against the history; starting afresh; exporting and merging.

use std::io;
use std::time::Duration;

use carpet_core::{
    Command, Day, Event, GameSummary, MergeError, Outcome, RuleSet, Start, Table, Untimed,
};

use crate::machine::{HISTORY, Machine, play_any, win_from_here};
use crate::run;

const RELEASE_1: &str = include_str!("../fixtures/format-1/history.txt");

fn win_in(machine: &Machine, table: &mut Table, seconds: u64) -> GameSummary {
    play_any(table, 1);
    machine.pass(Duration::from_secs(seconds));
    win_from_here(table);
    table.view().game().unwrap().summary.unwrap()
}

fn win_on(machine: &Machine, day: u32, id: &str) {
    machine.set_day(Day::new(2026, 12, day).unwrap());
    win_from_here(&mut machine.deal(id));
}

fn deals(machine: &Machine) -> Vec<String> {
    let records = machine.history().records;
    records
        .iter()
        .map(|record| record.deal.to_string())
        .collect()
}

fn merge(into: &Machine, text: &str) -> Result<usize, MergeError> {
    Ok(into.store().merge_history(text)?.added)
}

#[test]
fn a_win_is_compared_with_the_games_before_it() {
    let machine = Machine::default();
    let results = [60, 100, 50].map(|seconds| {
        let mut table = machine.deal(&format!("carpet:{seconds}"));
        let summary = win_in(&machine, &mut table, seconds);
        let seconds = |time: Option<Duration>| time.map(|time| time.as_secs());
        (
            seconds(summary.best),
            seconds(summary.median),
            summary.is_best,
        )
    });
    let expected = [
        (None, None, true),
        (Some(60), Some(60), false),
        (Some(60), Some(80), true),
    ];
    assert_eq!(results, expected);
}

#[test]
fn a_time_that_cannot_be_a_best_says_why() {
    let machine = Machine::default();
    let reason = |table: &mut Table| {
        let summary = win_in(&machine, table, 1);
        assert!(!summary.is_best);
        summary.untimed
    };
    let mut table = machine.deal("carpet:1");
    run(&mut table, "hint");
    assert_eq!(reason(&mut table), Some(Untimed::Hints));
    run(&mut table, "restart");
    assert_eq!(reason(&mut table), Some(Untimed::Replayed));
    run(&mut table, "new carpet:1");
    for _ in 0..4 {
        table.execute("KH".parse().unwrap()).unwrap_err();
    }
    assert_eq!(reason(&mut table), Some(Untimed::Refusals));
    let cards: Vec<String> = table
        .view()
        .deal
        .cards()
        .iter()
        .map(ToString::to_string)
        .collect();
    run(&mut table, &format!("new carpet:{}", cards.join(",")));
    assert_eq!(reason(&mut table), Some(Untimed::Layout));
}

#[test]
fn a_reset_starts_the_figures_afresh_and_keeps_every_game_and_the_daily_run() {
    let machine = Machine::default();
    let mut table = machine.open(Start::Command(Command::Daily(
        Some(RuleSet::Carpet),
        None,
        None,
    )));
    win_in(&machine, &mut table, 10);
    let old = machine.text(HISTORY);
    assert_eq!(
        run(&mut table, "reset-statistics"),
        [Event::StatisticsReset]
    );
    assert!(machine.text(HISTORY).starts_with(&old));
    assert!(win_in(&machine, &mut machine.deal("carpet:1"), 99).is_best);
    let history = machine.history();
    let archived: Vec<bool> = history
        .records
        .iter()
        .map(|record| record.archived)
        .collect();
    let figures = history.statistics(RuleSet::Carpet);
    assert_eq!(
        (archived, figures.played, figures.daily_run),
        (vec![true, false], 1, 1)
    );
}

#[test]
fn merging_there_and_back_counts_each_game_once_in_the_order_of_days() {
    let (desktop, browser) = (Machine::default(), Machine::default());
    let line = |id: u32, day: u32| format!("{id} 2026-12-{day} pure:{id} - lost 1 0 0 0 0 .\n");
    desktop.put(
        HISTORY,
        &format!("carpet history 1\n# mine\n{}{}", line(1, 20), line(3, 23)),
    );
    browser.put(
        HISTORY,
        &format!("carpet history 2\n{}{}", line(2, 21), line(4, 24)),
    );
    assert_eq!(merge(&desktop, &browser.store().export_history()), Ok(2));
    assert_eq!(merge(&browser, &desktop.store().export_history()), Ok(2));
    assert_eq!(merge(&desktop, &browser.text(HISTORY)), Ok(0));
    for machine in [&desktop, &browser] {
        assert_eq!(deals(machine), ["pure:1", "pure:2", "pure:3", "pure:4"]);
    }
    assert!(
        desktop
            .text(HISTORY)
            .starts_with("carpet history 4\n# mine\n")
    );
}

#[test]
fn a_merge_undoes_no_reset_on_either_side() {
    let (here, there) = (Machine::default(), Machine::default());
    win_on(&there, 26, "carpet:1");
    run(&mut there.resume(), "reset-statistics");
    win_on(&there, 27, "carpet:2");
    here.put(HISTORY, RELEASE_1);
    assert_eq!(merge(&here, &there.text(HISTORY)), Ok(2));
    assert_eq!(here.history().statistics(RuleSet::Carpet).won, 2);
    assert_eq!(merge(&there, RELEASE_1), Ok(4));
    assert_eq!(there.history().statistics(RuleSet::Carpet).won, 1);
}

#[test]
fn a_merge_brings_a_verdict_that_came_late() {
    let machine = Machine::default();
    machine.put(HISTORY, &RELEASE_1.replace("void", "lost"));
    merge(&machine, RELEASE_1).unwrap();
    assert_eq!(
        machine.outcomes(),
        [Outcome::Won, Outcome::Lost, Outcome::Void, Outcome::Lost]
    );
}

#[test]
fn a_merge_that_cannot_be_done_says_why_and_changes_nothing() {
    let machine = Machine::default();
    win_on(&machine, 20, "carpet:1");
    let before = machine.text(HISTORY);
    for text in ["", "<html>", "format = 1"] {
        assert_eq!(merge(&machine, text), Err(MergeError::NotAHistory));
    }
    assert_eq!(
        merge(&machine, "carpet history 5\n"),
        Err(MergeError::Newer)
    );
    machine.set_full(true);
    let full = MergeError::CannotWrite(io::ErrorKind::StorageFull);
    assert_eq!(
        (merge(&machine, RELEASE_1), machine.text(HISTORY)),
        (Err(full), before)
    );
}

#[test]
fn a_merge_counts_the_lines_that_it_could_not_read() {
    let damaged = RELEASE_1.replace(" void ", " viod ");
    let merged = Machine::default().store().merge_history(&damaged).unwrap();
    assert_eq!((merged.added, merged.bad_lines), (3, 1));
}

#[test]
fn the_games_of_release_1_are_replayed_unless_their_moves_are_damaged() {
    let machine = Machine::default();
    let replayable = |text: &str| {
        machine.put(HISTORY, text);
        let records = machine.history().records;
        Vec::from_iter(
            records
                .iter()
                .map(|record| carpet_core::Replay::of_record(record).is_some()),
        )
    };
    assert_eq!(replayable(RELEASE_1), [true; 4]);
    for damage in [" KH .", " KS KS .", " KH K5 ."] {
        assert_eq!(
            replayable(&RELEASE_1.replace(" KH KS .", damage)),
            [false, true, true, true]
        );
    }
}
