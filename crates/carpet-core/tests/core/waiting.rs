//! No command waits for a search, and the clock counts only play.

use std::time::Duration;

use carpet_core::solver::Hindsight;
use carpet_core::{
    Command, Event, MAX_MOVES, Move, Outcome, Position, Refusal, RuleSet, Start, Status, Table,
};

use crate::machine::{Machine, idle, play_any, run_into_a_dead_end, troubles};
use crate::{deal, run};

const MINUTE: Duration = Duration::from_secs(60);

/// With no threads, a search that `execute` did not wait for has not even begun.
fn give_up_before_the_verdict(machine: &Machine, id: &str) -> Table {
    let mut table = machine.start(Start::Deal(deal(id)));
    play_any(&mut table, 1);
    let next = Command::NewDeal(deal("hard:2"));
    assert!(table.execute(next).unwrap().contains(&Event::GaveUp));
    assert_eq!(machine.outcomes(), [Outcome::Lost]);
    table
}

#[test]
fn a_game_given_up_is_recorded_at_once_and_its_verdict_follows() {
    for (id, outcome) in [("hard:42", Outcome::Void), ("hard:3", Outcome::Lost)] {
        let machine = Machine::default();
        let mut table = give_up_before_the_verdict(&machine, id);
        assert!(!idle(&mut table).contains(&Event::Unwinnable));
        drop(table);
        assert_eq!(
            (machine.outcomes(), machine.saves()),
            (vec![outcome], vec![])
        );
    }
}

#[test]
fn a_verdict_that_the_program_did_not_live_to_see_is_found_at_the_next_start() {
    let machine = Machine::default();
    drop(give_up_before_the_verdict(&machine, "hard:42"));
    assert_eq!(machine.store().history().records.len(), 1);
    assert_eq!(machine.resume().view().rules(), RuleSet::Carpet);
    assert_eq!(
        (machine.outcomes(), machine.saves()),
        (vec![Outcome::Void], vec![])
    );
}

#[test]
fn a_move_stops_the_search_for_a_hint() {
    let machine = Machine::default();
    let mut table = machine.deal("hard:2");
    table.execute(Command::Hint).unwrap();
    assert!(table.has_work() && table.view().searching);
    play_any(&mut table, 1);
    assert!(!table.has_work() && !table.view().searching);
    assert_eq!(
        (idle(&mut table), table.view().game().unwrap().tally.hints),
        (vec![], 0)
    );
}

#[test]
fn a_long_search_holds_up_no_answer_that_the_player_asked_for() {
    // The verdict on this deal takes hundreds of slices.
    let mut table = Machine::default().start(Start::Deal(deal("hard:1640")));
    table.advance();
    table.execute(Command::Advice).unwrap();
    while table.view().game().unwrap().advice.is_none() {
        table.advance();
    }
    assert!(table.has_work());
}

#[test]
fn while_a_deal_is_picked_the_old_game_is_given_up_and_takes_no_move() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    run(&mut table, "AS");
    assert_eq!(table.submit(Command::New(None)), Ok(vec![Event::GaveUp]));
    assert_eq!(machine.outcomes(), [Outcome::Lost]);
    assert!(table.view().searching && table.view().game().unwrap().stake.is_none());
    for command in ["draw", "KH", "undo", "hint"] {
        assert_eq!(
            table.submit(command.parse().unwrap()),
            Err(Refusal::Dealing)
        );
    }
    assert_eq!(table.submit(Command::New(None)), Ok(vec![]));
    assert_eq!(idle(&mut table), [Event::Dealt]);
    assert!(!table.view().searching);
    run(&mut table, "draw");
    assert_eq!((table.view().played, machine.outcomes().len()), (1, 1));
}

#[test]
fn turning_back_to_the_game_on_the_table_stops_the_picking_of_another() {
    let mut table = Machine::default().deal("carpet:1");
    run(&mut table, "AS");
    assert_eq!(table.submit(Command::Play(RuleSet::Hard)), Ok(vec![]));
    let back = table.submit(Command::Play(RuleSet::Carpet));
    assert_eq!((back, table.has_work()), (Ok(vec![Event::Resumed]), false));
    run(&mut table, "AH");
}

#[test]
fn a_deal_that_needs_no_grading_comes_at_once() {
    let mut table = Machine::default().deal("carpet:1");
    assert_eq!(table.submit(Command::New(None)), Ok(vec![Event::Dealt]));
}

#[test]
fn the_clock_runs_from_the_first_move_and_ticks_each_second() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    machine.pass(MINUTE);
    assert_eq!((table.until_tick(), table.advance()), (None, vec![]));
    run(&mut table, "AS");
    machine.pass(Duration::from_millis(700));
    assert_eq!(table.until_tick(), Some(Duration::from_millis(300)));
    assert_eq!(table.advance(), []);
    machine.pass(Duration::from_millis(300));
    assert_eq!(table.advance(), [Event::Tick]);
}

#[test]
fn the_clock_stands_at_a_dead_end_until_a_move_is_undone() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    run_into_a_dead_end(&mut table);
    machine.pass(MINUTE);
    assert_eq!(
        (table.view().time, table.until_tick()),
        (Duration::ZERO, None)
    );
    run(&mut table, "restart");
    machine.pass(MINUTE);
    assert_eq!(table.view().time, MINUTE);
}

#[test]
fn a_rewind_that_arrives_during_a_pause_does_not_end_it() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    run(&mut table, &["draw"; 31].join(";"));
    table.execute(Command::Rewind).unwrap();
    table.execute(Command::Pause).unwrap();
    let events = idle(&mut table);
    assert!(matches!(
        events.last(),
        Some(Event::Rewound(Hindsight::LostBy(_)))
    ));
    machine.pass(MINUTE);
    assert_eq!(table.view().time, Duration::ZERO);
    run(&mut table, "redo");
    machine.pass(MINUTE);
    assert_eq!(table.view().time, MINUTE);
}

/// The moves to a position of `hard:2` in which a card can go to and fro, and those two moves.
fn to_and_fro() -> (Vec<Move>, [Move; 2]) {
    let after = |position: &Position, play| {
        let mut next = position.clone();
        next.play(play).unwrap();
        next
    };
    let mut position = deal("hard:2").position();
    let line = carpet_core::solver::solve(&position).moves;
    for played in 0..line.len() {
        for there in position.moves() {
            let next = after(&position, there);
            let is_back = |back: &Move| after(&next, *back) == position;
            if let Some(back) = next.moves().into_iter().find(is_back) {
                return (line[..played].to_vec(), [there, back]);
            }
        }
        position = after(&position, line[played]);
    }
    panic!("no card goes to and fro");
}

#[test]
fn a_game_takes_the_most_moves_and_no_more_and_is_resumed_with_them() {
    let machine = Machine::default();
    play_any(&mut machine.deal("hard:2"), 1);
    let (start, shuttle) = to_and_fro();
    let mut moves = start.into_iter().chain(shuttle.into_iter().cycle());
    let listed: String = (moves.by_ref().take(MAX_MOVES - 1))
        .map(|play| format!(" {play}"))
        .collect();
    let save = machine.only_save();
    let text = machine.text(&save);
    let old = text.lines().find(|line| line.starts_with("moves")).unwrap();
    machine.put(&save, &text.replace(old, &format!("moves{listed}")));

    let mut table = machine.resume();
    table.execute(Command::Move(moves.next().unwrap())).unwrap();
    let one_more = table.execute(Command::Move(moves.next().unwrap()));
    assert_eq!(one_more, Err(Refusal::TooManyMoves));
    drop(table);
    let mut table = machine.start(Start::Latest);
    assert_eq!(troubles(table.wait()), []);
    assert_eq!(
        (table.view().played, table.view().status),
        (MAX_MOVES, Status::Playing)
    );
}
