//! No game is hidden: each that waits can be found, and the right one is resumed.

use std::path::PathBuf;
use std::time::Duration;

use carpet_core::coach::Preview;
use carpet_core::{Command, Day, Event, Outcome, Refusal, RuleSet, Start, Status, Table};

use crate::machine::{Machine, play_any, win_from_here};
use crate::off_table;
use crate::{deal, run, win};

const DEAD_END_OF_HARD_90: &str =
    "6H>7S;2H>3D;AC;5D>6H;AS;4D>5D;QC>KC;AD;8H>9S;2C;8H>9H;7D>8H;JD>QS";

/// The deal on the table, and how many moves stand.
fn place(table: &Table) -> (String, usize) {
    (table.view().deal.to_string(), table.view().played)
}

/// A game of Hard waits at 11 moves, and a side game from an old one has had a move.
fn with_a_side_game(machine: &Machine) -> Table {
    let mut table = machine.deal("hard:3");
    win_from_here(&mut table);
    let old = table.current_replay().unwrap();
    run(&mut table, "play hard:2");
    for play in win("hard:2").split(';').take(11) {
        run(&mut table, play);
    }
    table.try_from(&old, 4).unwrap();
    play_any(&mut table, 1);
    assert_eq!(table.view().game().unwrap().kind.side(), Some(4));
    table
}

#[test]
fn a_side_game_never_takes_the_place_of_a_real_one() {
    for command in ["back", "play hard", "play complex;play hard"] {
        let mut table = with_a_side_game(&Machine::default());
        let waiting = table.unfinished();
        let (_, resumed) = Command::choosing(RuleSet::Hard, &waiting, table.settings());
        assert_eq!(resumed.unwrap().played, 11);
        run(&mut table, command);
        assert_eq!(place(&table), ("hard:2".into(), 11), "{command}");
        let has_side_game = table.unfinished().iter().any(|game| game.is_side_game());
        assert_eq!(has_side_game, command != "back", "{command}");
    }
    let machine = Machine::default();
    drop(with_a_side_game(&machine));
    assert_eq!(place(&machine.resume()), ("hard:2".into(), 11));
}

#[test]
fn a_side_game_is_dropped_when_it_is_left_at_a_dead_end() {
    let mut table = Machine::default().deal("hard:90");
    run(&mut table, DEAD_END_OF_HARD_90);
    table.try_from(&table.current_replay().unwrap(), 0).unwrap();
    run(&mut table, &format!("{DEAD_END_OF_HARD_90};play pure:1"));
    let waiting = table.unfinished().into_iter().filter(|game| game.begun);
    assert_eq!(
        Vec::from_iter(waiting.map(|game| (game.is_side_game(), game.dead_end))),
        [(false, true)]
    );
}

#[test]
fn every_begun_game_is_listed_and_resumed_by_its_id_a_copy_too() {
    let machine = Machine::default();
    play_any(&mut machine.deal("pure:1"), 1);
    let save = machine.only_save();
    let copy = save.to_str().unwrap().replace(".game", " (copy).game");
    machine.put(copy, &machine.text(save));
    play_any(&mut machine.resume(), 1);
    let mut table = with_a_side_game(&machine);
    let waiting = table.unfinished();
    let played: Vec<usize> = waiting.iter().map(|game| game.played).collect();
    assert_eq!(played, [5, 11, 2, 1]);
    for game in waiting.iter().rev() {
        run(&mut table, &format!("game {}", game.id));
        assert_eq!(place(&table), (game.deal.to_string(), game.played));
    }
    let unknown = table.execute("game 1".parse().unwrap());
    assert_eq!(unknown, Err(Refusal::NoSuchGame));
}

#[test]
fn a_dead_end_is_lost_with_the_next_new_game_whatever_lay_between() {
    let side_game_won = |table: &mut Table| {
        table.try_from(&table.current_replay().unwrap(), 0).unwrap();
        win_from_here(table);
    };
    let other_rules = |table: &mut Table| drop(run(table, "play pure;new"));
    let detours: [&dyn Fn(&mut Table); 3] = [&|_| (), &side_game_won, &other_rules];
    for detour in detours {
        let machine = Machine::default();
        let mut table = machine.deal("hard:90");
        run(&mut table, DEAD_END_OF_HARD_90);
        assert_eq!(table.view().status, Status::DeadEnd);
        detour(&mut table);
        assert_eq!(machine.outcomes(), [Outcome::Lost]);
        assert_eq!(
            table.view().stake_in(&Command::NewDeal(deal("hard:2"))),
            None
        );
        assert!(run(&mut table, "new hard:2").contains(&Event::GaveUp));
        assert_eq!(
            (machine.outcomes(), off_table(&mut table)),
            (vec![Outcome::Lost], vec![])
        );
    }
}

#[test]
fn a_game_that_is_open_elsewhere_is_said_to_be_and_no_blank_copy_hides_it() {
    let machine = Machine::default();
    let link = Start::Command(Command::ResumeDeal(deal("complex:5"), None));
    let mut first = machine.open(link.clone());
    play_any(&mut first, 3);
    let mut second = machine.start(link.clone());
    assert_eq!(second.wait(), [Event::Dealt, Event::OpenElsewhere]);
    let real = second.unfinished().pop().unwrap();
    assert!(real.elsewhere && real.begun);
    let taken = second.execute(Command::ResumeGame(real.id));
    assert_eq!(taken, Err(Refusal::OpenElsewhere));
    drop(first);
    let is_blank = |path: &PathBuf| machine.text(path).contains("moves\n");
    let blank = machine.saves().into_iter().find(is_blank).unwrap();
    let as_the_latest = machine.text(&blank).replace("saved 17", "saved 19");
    run(&mut second, "resume complex:5");
    assert_eq!(second.view().played, 3);
    drop(second);
    for start in [
        link,
        Start::Latest,
        Start::Command(Command::Play(RuleSet::Complex)),
    ] {
        // A tab that is closed leaves its save behind.
        machine.put(&blank, &as_the_latest);
        assert_eq!(machine.open(start).view().played, 3);
    }
}

#[test]
fn the_way_back_from_a_restart_outlasts_a_reload_and_a_second_restart() {
    let machine = Machine::default();
    run(&mut machine.deal("classic:1"), "AS;draw;AC;undo;restart");
    let mut table = machine.resume();
    assert_eq!(table.execute(Command::Restart), Err(Refusal::NothingToUndo));
    assert_eq!(table.view().restarted_from, Some(2));
    run(&mut table, "goto 2");
    assert_eq!(table.view().restarted_from, None);
}

#[test]
fn after_a_win_the_screens_open_on_its_rule_set_until_another_is_played() {
    let machine = Machine::default();
    play_any(&mut machine.deal("pure:1"), 1);
    win_from_here(&mut machine.deal("aces:2"));
    let mut table = machine.open(Start::LastPlayed);
    assert_eq!(table.view().rules(), RuleSet::Aces);
    machine.pass(Duration::from_secs(1));
    run(&mut table, "play pure");
    drop(table);
    assert_eq!(
        place(&machine.open(Start::LastPlayed)),
        ("pure:1".into(), 1)
    );
}

#[test]
fn choosing_a_rule_set_replaces_an_untouched_deal_of_another_level() {
    let mut table = Machine::default().open(Start::Command(Command::Play(RuleSet::Classic)));
    for (before, expected) in [
        ("pause", "play classic"),
        ("set level normal", "new classic"),
        ("draw", "play classic"),
    ] {
        run(&mut table, before);
        let waiting = table.unfinished();
        let (command, resumed) = Command::choosing(RuleSet::Classic, &waiting, table.settings());
        assert_eq!(command.to_string(), expected);
        assert_eq!(resumed.is_some(), before == "draw");
    }
}

#[test]
fn a_link_brings_its_preview_and_leaves_the_setting() {
    let day = Day::new(2026, 12, 20).unwrap();
    for start in [
        Start::Command(Command::ResumeDeal(deal("hard:2"), Some(Preview::None))),
        Start::Command(Command::Daily(
            Some(RuleSet::Hard),
            Some(day),
            Some(Preview::None),
        )),
    ] {
        let machine = Machine::default();
        let mut table = machine.open(start);
        run(&mut table, "set clock false");
        assert_eq!(table.view().next, []);
        play_any(&mut table, 1);
        run(&mut table, "new hard:3");
        assert_eq!(table.view().preview, Preview::One);
        assert_eq!(machine.history().records[0].preview, Preview::None);
        run(&mut table, "resume hard:3 preview 3");
        assert_eq!(table.view().preview, Preview::Three);
        run(&mut table, "set preview 0");
        assert_eq!(table.view().preview, Preview::None);
    }
}
