//! Nothing is lost: not to a full disk, a lock, a synced folder, a second tab or a wrong clock.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use carpet_core::host::Host;
use carpet_core::{Command, Day, Event, Outcome, RuleSet, Start, Switch, Table, Trouble};

use crate::machine::{HISTORY, Machine, play_any, troubles, win_from_here};
use crate::off_table;
use crate::{deal, run};

fn moves_waiting(table: &mut Table) -> Vec<usize> {
    off_table(table).iter().map(|game| game.played).collect()
}

/// Fills the disk, puts a game aside, changes a setting, wins, and frees the disk.
fn play_on_a_full_disk(machine: &Machine) -> Table {
    let mut table = machine.deal("carpet:1");
    play_any(&mut table, 10);
    machine.set_full(true);
    let mut events = run(
        &mut table,
        "play classic:1;AS;draw;set outlook true;play carpet",
    );
    events.extend(win_from_here(&mut table));
    let full = Trouble::CannotSave("carpet/games".into(), io::ErrorKind::StorageFull);
    assert_eq!(troubles(events), [full]);
    assert_eq!(
        (
            table.store_mut().history().records.len(),
            moves_waiting(&mut table)
        ),
        (1, vec![2])
    );
    machine.set_full(false);
    table
}

fn has_all_of_that_play(machine: &Machine) {
    assert_eq!(machine.outcomes(), [Outcome::Won]);
    assert!(machine.storage().settings().is_on(Switch::Outlook));
    let texts: Vec<String> = machine
        .saves()
        .iter()
        .map(|save| machine.text(save))
        .collect();
    assert!(texts.iter().any(|text| text.contains("moves AS draw\n")));
    assert!(!texts.iter().any(|text| text.contains("deal carpet:1\n")));
}

#[test]
fn what_a_full_disk_refused_is_written_with_the_next_write() {
    for command in ["new", "set clock false", "undo;new"] {
        let machine = Machine::default();
        let mut table = play_on_a_full_disk(&machine);
        run(&mut table, command);
        has_all_of_that_play(&machine);
    }
}

#[test]
fn what_a_full_disk_refused_is_written_at_exit() {
    let machine = Machine::default();
    drop(play_on_a_full_disk(&machine));
    has_all_of_that_play(&machine);
    assert_eq!(machine.resume().view().deal, deal("classic:1"));
}

#[test]
fn a_failure_to_save_that_has_passed_hides_no_later_one() {
    let machine = Machine::default();
    let mut table = machine.deal("carpet:1");
    let told = [true, true, false, true].map(|is_full| {
        machine.set_full(is_full);
        troubles(play_any(&mut table, 1)).len()
    });
    assert_eq!(told, [1, 0, 0, 1]);
}

#[test]
fn a_win_that_is_undone_on_a_full_disk_keeps_both_the_win_and_the_game() {
    let machine = Machine::default();
    let mut table = machine.deal("carpet:1");
    machine.set_full(true);
    win_from_here(&mut table);
    run(&mut table, "undo");
    machine.set_full(false);
    drop(table);
    assert_eq!(
        (machine.outcomes(), machine.resume().view().played),
        (vec![Outcome::Won], 51)
    );
}

#[test]
fn a_result_waits_for_a_lock_and_only_a_lasting_one_is_a_trouble() {
    let machine = Machine::default();
    let mut table = machine.deal("carpet:1");
    let lock = machine.lock(Path::new("carpet/history.lock"), Duration::ZERO);
    assert_eq!(troubles(win_from_here(&mut table)), []);
    machine.pass(Duration::from_secs(5));
    let busy = Trouble::CannotSave("carpet".into(), io::ErrorKind::WouldBlock);
    assert_eq!(troubles(run(&mut table, "new")), [busy]);
    drop(table);
    assert_eq!(machine.outcomes(), []);
    drop(lock);
    machine.resume();
    assert_eq!(machine.outcomes(), [Outcome::Won]);
}

/// A table at move 1, whose save has just been replaced by one at move 30.
fn overtaken(machine: &Machine) -> (Table, PathBuf, String) {
    play_any(&mut machine.deal("carpet:1"), 1);
    let save = machine.only_save();
    let early = machine.text(&save);
    play_any(&mut machine.resume(), 29);
    let late = machine.text(&save);
    machine.put(&save, &early);
    let table = machine.resume();
    machine.put(&save, &late);
    (table, save, late)
}

#[test]
fn an_idle_program_leaves_a_save_that_changed_underneath() {
    let machine = Machine::default();
    let (mut table, _, _) = overtaken(&machine);
    machine.pass(Duration::from_secs(60));
    assert_eq!(troubles(run(&mut table, "pause;set clock false")), []);
    drop(table);
    assert_eq!(
        (machine.saves().len(), machine.resume().view().played),
        (1, 30)
    );
}

#[test]
fn a_program_that_plays_on_saves_beside_a_save_that_changed_underneath() {
    let machine = Machine::default();
    let (mut table, save, late) = overtaken(&machine);
    assert_eq!(
        troubles(play_any(&mut table, 2)),
        [Trouble::Conflict(save.clone())]
    );
    drop(table);
    assert_eq!(machine.text(&save), late);
    assert_eq!(moves_waiting(&mut machine.deal("pure:1")), [3, 30]);
}

#[test]
fn giving_up_does_not_remove_a_save_that_changed_underneath() {
    let machine = Machine::default();
    let (mut table, save, late) = overtaken(&machine);
    run(&mut table, "new");
    drop(table);
    assert_eq!(
        (machine.text(machine.only_save()), machine.only_save()),
        (late, save)
    );
}

fn with_a_conflicted_copy() -> Machine {
    let machine = Machine::default();
    play_any(&mut machine.deal("carpet:1"), 5);
    let save = machine.only_save();
    let copy = save
        .to_str()
        .unwrap()
        .replace(".game", " (conflicted copy).game");
    machine.put(copy, &machine.text(save));
    machine
}

#[test]
fn a_copy_that_is_won_counts_although_the_other_was_given_up() {
    let machine = with_a_conflicted_copy();
    run(&mut machine.resume(), "new");
    let mut table = machine.resume();
    assert_eq!(table.view().played, 5);
    win_from_here(&mut table);
    assert_eq!(machine.outcomes(), [Outcome::Won]);
}

#[test]
fn two_copies_that_are_both_given_up_are_one_loss() {
    let machine = with_a_conflicted_copy();
    run(&mut machine.resume(), "new");
    run(&mut machine.resume(), "new");
    assert_eq!(
        (machine.outcomes(), machine.saves()),
        (vec![Outcome::Lost], vec![])
    );
}

#[test]
fn a_stale_save_of_a_won_game_is_dropped_however_long_ago_it_was_won() {
    for later_games in [0, 5000] {
        let machine = with_a_conflicted_copy();
        win_from_here(&mut machine.resume());
        let later = |id| format!("{id:x} 2027-02-01 pure:1 - lost 1000 0 0 0 0 .\n");
        let later: String = (1..=later_games).map(later).collect();
        machine
            .append(Path::new(HISTORY), later.as_bytes())
            .unwrap();
        assert_eq!(machine.resume().view().played, 0);
        assert_eq!(machine.saves(), [] as [PathBuf; 0]);
    }
}

#[test]
fn the_game_left_last_is_resumed_after_the_clock_is_set_back() {
    for day in [Day::new(2026, 12, 24), Day::new(1969, 7, 20)] {
        let machine = Machine::default();
        let mut open_meanwhile = machine.deal("pure:1");
        play_any(&mut open_meanwhile, 1);
        machine.pass(Duration::from_secs(60));
        play_any(&mut machine.deal("carpet:1"), 1);
        machine.set_day(day.unwrap());
        play_any(&mut machine.deal("carpet:2"), 1);
        assert_eq!(machine.resume().view().deal, deal("carpet:2"));
        drop(open_meanwhile);
        assert_eq!(machine.resume().view().deal, deal("pure:1"));
    }
}

#[test]
fn two_tabs_play_two_games_and_record_each_once() {
    let machine = Machine::default();
    play_any(&mut machine.deal("carpet:1"), 5);
    let (mut first, mut second) = (machine.resume(), machine.resume());
    assert_eq!((first.view().played, second.view().played), (5, 0));
    win_from_here(&mut first);
    win_from_here(&mut second);
    assert_eq!(machine.outcomes(), [Outcome::Won; 2]);
}

#[test]
fn a_result_that_another_tab_wrote_over_is_written_again_at_the_next_reading_or_at_exit() {
    for exits in [false, true] {
        let machine = Machine::default();
        let (mut first, mut second) = (machine.deal("carpet:1"), machine.deal("carpet:2"));
        win_from_here(&mut first);
        // The second tab's copy of the storage has not heard of that win yet.
        machine.remove(Path::new(HISTORY)).unwrap();
        win_from_here(&mut second);
        if exits {
            drop(first);
        } else {
            first.store_mut().history();
        }
        assert_eq!(second.store_mut().history().records.len(), 2);
        assert_eq!(machine.text(HISTORY).lines().count(), 3);
    }
}

#[test]
fn with_nothing_saved_nothing_is_written() {
    let machine = Machine::default();
    let start = Start::Command(Command::Daily(Some(RuleSet::Classic), None, None));
    let mut table = Table::open(machine.storage().without_saving(), start);
    win_from_here(&mut table);
    let mut events = run(&mut table, "analyse;set clock false;reset-statistics");
    events.retain(|event| matches!(event, Event::Trouble(_)));
    assert_eq!(
        (events, table.store_mut().history().records.len()),
        (vec![], 1)
    );
    drop(table);
    assert!(machine.list(Path::new("carpet")).is_empty() && machine.saves().is_empty());
}
