//! The record is true: of knots that were only tried, of dead ends, of help, and under a wrong clock.

use std::time::Duration;

use carpet_core::coach::Level;
use carpet_core::host::Host;
use carpet_core::knot::{Origin, Puzzle, Symmetry};
use carpet_core::{
    Command, Day, KnotStatistics, Move, Outcome, Played, Replay, RuleSet, Stake, Start, Switch,
    Table, Untimed,
};

use crate::machine::{HISTORY, Machine, play_any, run_into_a_dead_end, win_from_here};
use crate::tries::{TODAY, fail, progress, solve};
use crate::{deal, run, win};

const MINUTE: Duration = Duration::from_secs(60);

fn figures(machine: &Machine, table: &Table) -> [usize; 4] {
    let KnotStatistics {
        tried,
        solved,
        helped,
        first_try,
    } = machine
        .history()
        .knot_statistics(progress(table).grade.unwrap());
    [tried, solved, helped, first_try]
}

fn forget_saves(machine: &Machine) {
    for save in machine.saves() {
        machine.remove(&save).unwrap();
    }
}

#[test]
fn a_knot_is_on_record_from_its_first_failure_and_once_however_it_goes_on() {
    let machine = Machine::default();
    let mut table = machine.open(TODAY);
    fail(&mut table);
    assert_eq!(figures(&machine, &table), [1, 0, 0, 0]);
    assert!(machine.history().daily_knot(table.today()).is_none());
    run(&mut table, "solution;restart");
    drop(table);
    let lines = machine.text(HISTORY);
    drop(machine.open(TODAY));
    assert_eq!(machine.text(HISTORY), lines);

    let other = Machine::other(1);
    other.merge(&machine);
    for device in [&machine, &other] {
        let mut table = device.open(TODAY);
        assert!(progress(&table).helped && progress(&table).tries.len() == 1);
        solve(&mut table);
        assert_eq!(figures(device, &table), [1, 1, 1, 0]);
        assert_eq!(device.history().knots.len(), 1);
    }
}

#[test]
fn a_knot_that_was_left_in_the_middle_of_a_try_is_on_record_and_one_only_looked_at_is_not() {
    let machine = Machine::default();
    drop(machine.open(TODAY));
    assert_eq!(machine.history().knots, []);
    play_any(&mut machine.open(TODAY), 1);
    win_from_here(&mut machine.deal("carpet:1"));
    let history = machine.history();
    let listed: Vec<Played> = history.latest_first().collect();
    assert!(matches!(listed[..], [Played::Game(_), Played::Knot(knot)] if !knot.is_solved));
}

#[test]
fn a_solved_knot_brings_its_result_when_it_is_opened_again() {
    let machine = Machine::default();
    let mut table = machine.open(TODAY);
    machine.pass(MINUTE);
    solve(&mut table);
    let id = progress(&table).id().unwrap();
    for command in ["knot".to_owned(), format!("play pure;knot {id}")] {
        run(&mut table, &command);
        let solving = table.view().knot().unwrap().solving.clone().unwrap();
        assert!(solving.is_first_try() && solving.time == MINUTE);
    }
}

#[test]
fn a_knot_that_is_opened_before_midnight_is_begun_on_its_day() {
    let machine = Machine::default();
    machine.pass(MINUTE * (12 * 60 - 1));
    let mut table = machine.open(TODAY);
    machine.pass(MINUTE * 2);
    table.refresh();
    solve(&mut table);
    assert!(!progress(&table).late && machine.history().daily_run() == 1);
}

#[test]
fn a_synced_copy_of_a_solved_knots_save_is_removed() {
    let machine = Machine::default();
    let mut table = machine.open(TODAY);
    let (save, text) = (machine.only_save(), machine.text(machine.only_save()));
    solve(&mut table);
    drop(table);
    machine.put(save.with_extension("copy.game"), &text);
    assert!(machine.resume().view().game().is_some() && machine.saves().is_empty());
}

#[test]
fn a_turned_knot_is_solved_by_the_same_moves() {
    let origin = Origin::Id("kttcesv0".parse().unwrap());
    let turned = |number| Puzzle::of(&origin, Symmetry::new(number).unwrap()).unwrap();
    let puzzles: Vec<Puzzle> = (0..Symmetry::COUNT).map(turned).collect();
    for (place, puzzle) in puzzles.iter().enumerate() {
        assert!(!puzzles[..place].contains(puzzle) && puzzle.goal() == 6);
        let mut position = puzzle.position().clone();
        for play in puzzles[0].solution() {
            position.play(play).unwrap();
        }
    }
}

#[test]
fn a_dead_end_is_a_loss_at_once_and_until_it_is_undone_on_every_device() {
    let (machine, other) = (Machine::default(), Machine::other(1));
    let outcomes = || {
        other.merge(&machine);
        assert_eq!(other.outcomes(), machine.outcomes());
        machine.outcomes()
    };
    run_into_a_dead_end(&mut machine.deal("classic:1"));
    assert!(outcomes() == [Outcome::Lost] && machine.history().records[0].is_dead_end());
    let mut table = machine.resume();
    assert_eq!(machine.text(HISTORY).lines().count(), 2);
    run(&mut table, "undo");
    assert_eq!(outcomes(), []);
    machine.set_day(Day::new(2026, 12, 1).unwrap());
    run(&mut table, "redo");
    assert_eq!(outcomes(), [Outcome::Lost]);
    run(&mut table, "restart");
    win_from_here(&mut table);
    assert_eq!(outcomes(), [Outcome::Won]);
}

#[test]
fn a_game_that_is_given_up_after_its_dead_end_was_undone_is_not_called_a_dead_end() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    run_into_a_dead_end(&mut table);
    run(&mut table, "goto 3;new");
    let [record] = &machine.history().records[..] else {
        panic!()
    };
    assert!(record.outcome == Outcome::Lost && !record.is_dead_end() && record.played == 3);
}

#[test]
fn help_stays_with_the_cards_in_another_rule_set_here_and_on_another_device() {
    let (machine, other) = (Machine::default(), Machine::other(1));
    run(
        &mut machine.deal("hard:2"),
        &format!("hint;{}", win("hard:2")),
    );
    other.pass(MINUTE);
    for device in [&machine, &other] {
        run(&mut device.deal("complex:2"), &win("hard:2"));
        device.merge(&machine);
        let history = device.history();
        let figures = history.statistics(RuleSet::Complex);
        let expected = (if std::ptr::eq(device, &other) { 2 } else { 1 }, 0, None);
        assert_eq!((figures.won, figures.unaided, figures.best_time), expected);
        assert_eq!(history.records.last().unwrap().own_choices(), None);
    }
}

#[test]
fn games_of_format_3_keep_their_figures_across_rule_sets() {
    let machine = Machine::default();
    machine.put(
        HISTORY,
        "carpet history 3
         1 2026-12-20 hard:2 - won 1000 1 0 0 0 preview=1 solver=1 at=1 .
         2 2026-12-20 complex:2 - won 1000 0 0 0 0 preview=1 at=2 .",
    );
    let history = machine.history();
    assert_eq!(history.statistics(RuleSet::Complex).unaided, 1);
    assert!(!history.records[1].has_own_choices());
}

#[test]
fn the_analysis_of_a_lost_game_is_help_when_its_cards_are_dealt_again() {
    let at_the_dead_end = |table: &mut Table| drop(run(table, "analyse;new"));
    let from_the_history = |table: &mut Table| {
        let replay = table.current_replay().unwrap();
        run(table, "new");
        table.analyse(&replay);
        table.wait();
    };
    let analyses: [&dyn Fn(&mut Table); 2] = [&at_the_dead_end, &from_the_history];
    for analyse in analyses {
        let machine = Machine::default();
        let mut table = machine.deal("classic:1");
        run_into_a_dead_end(&mut table);
        analyse(&mut table);
        drop(table);
        win_from_here(&mut machine.deal("classic:1"));
        let helped = machine
            .history()
            .records
            .into_iter()
            .map(|record| record.tally.is_helped());
        assert_eq!(Vec::from_iter(helped), [false, true]);
    }
}

#[test]
fn a_side_game_has_had_help_and_is_not_dropped_unasked_once_it_has_a_move() {
    let mut table = Machine::default().deal("classic:1");
    run_into_a_dead_end(&mut table);
    table.try_from(&table.current_replay().unwrap(), 0).unwrap();
    assert!(table.view().game().unwrap().tally.is_helped());
    assert_eq!(table.view().stake_in(&Command::Back), None);
    play_any(&mut table, 1);
    for command in [Command::Back, Command::New(None)] {
        assert_eq!(table.view().stake_in(&command), Some(Stake::SideGame));
    }
}

#[test]
fn a_clock_that_is_set_back_takes_nothing_away() {
    for day in [25, 20] {
        let machine = Machine::default();
        machine.pass(MINUTE * 5);
        let knot = || machine.open(Start::Command("knot 2026-12-18".parse().unwrap()));
        solve(&mut knot());
        win_from_here(&mut machine.deal("carpet:1"));
        machine.set_day(Day::new(2026, 12, day).unwrap());
        let mut table = knot();
        solve(&mut table);
        run(
            &mut machine.deal("carpet:1"),
            &format!("hint;{}", win("carpet:1")),
        );
        assert_eq!(figures(&machine, &table), [1, 1, 0, 1]);
        let figures = machine.history().statistics(RuleSet::Carpet);
        assert!(figures.best_time.is_some() && figures.unaided == 1);
    }
}

#[test]
fn a_game_that_is_played_again_keeps_its_level_and_preview() {
    let machine = Machine::default();
    let mut table = machine.resume();
    run(&mut table, "set level normal;new complex");
    play_any(&mut table, 1);
    run(&mut table, "set preview 0;new");
    let record = machine.history().records.remove(0);
    table.play_again(&Replay::of_record(&record).unwrap());
    let view = table.view();
    assert_eq!((&view.deal, view.preview), (&record.deal, record.preview));
    assert_eq!(view.game().unwrap().level, Some(Level::Normal));
    win_from_here(&mut table);
    assert_eq!(
        table.view().game().unwrap().summary.unwrap().untimed,
        Some(Untimed::Known)
    );
}

#[test]
fn own_choices_end_at_the_first_help_or_undo_of_a_move_that_turned_a_card() {
    for (commands, own) in [
        ("10S>JC;9D>10S", "10S>JC 9D>10S"),
        ("10S>JC;advice;9D>10S", "10S>JC"),
        ("10S>JC;9D>10S;restart;3H>4S", "10S>JC 9D>10S"),
        ("hint;10S>JC", ""),
        ("3H>4S;play hard:2;10S>JC", ""),
    ] {
        let machine = Machine::default();
        run(&mut machine.deal("hard:2"), commands);
        run(&mut machine.resume(), "new");
        let moves = machine.history().records[0]
            .own_choices()
            .unwrap_or_default();
        assert_eq!(
            Vec::from_iter(moves.iter().map(Move::to_string)).join(" "),
            own,
            "{commands}"
        );
    }
}

#[test]
fn many_dead_ends_of_an_earlier_release_are_given_up_together() {
    let machine = Machine::default();
    run_into_a_dead_end(&mut machine.deal("classic:1"));
    let text = machine
        .text(machine.only_save())
        .replace("listed true", "listed false");
    let id = machine.history().records[0].id().to_string();
    forget_saves(&machine);
    machine.remove(HISTORY.as_ref()).unwrap();
    for copy in (1..=50).map(|copy| format!("{copy:016x}")) {
        machine.put(
            format!("carpet/games/{copy}.game"),
            &text.replace(&id, &copy),
        );
    }
    let mut table = machine.deal("pure:1");
    run(&mut table, "new classic:2");
    assert_eq!(
        (machine.outcomes(), machine.saves().len()),
        (vec![Outcome::Lost; 50], 1)
    );
    assert_eq!(table.view().deal, deal("classic:2"));
}

#[test]
fn bad_bytes_cost_only_their_line_which_stays_as_it_was() {
    const BAD: &[u8] = b"\xcf\xf0\xe8\xec\xe5\xf7\xe0\xed\xe8\xe5\n";
    let machine = Machine::default();
    let history = include_bytes!("../fixtures/format-1/history.txt");
    let files = [
        (HISTORY, &history[..]),
        ("carpet/settings.toml", b"hand = true\n"),
    ];
    for (path, text) in files {
        machine.write(path.as_ref(), &[text, BAD].concat()).unwrap();
    }
    run(&mut machine.deal("classic:1"), "set clock false;AS;new");
    let (history, settings) = (machine.history(), machine.storage().settings());
    assert_eq!((history.records.len(), history.bad_lines), (5, 1));
    assert!(settings.is_on(Switch::Hand) && !settings.is_on(Switch::Clock));
    for (path, _) in files {
        let bytes = machine.read(path.as_ref()).unwrap();
        assert!(bytes.windows(BAD.len()).any(|line| line == BAD), "{path}");
    }
}
