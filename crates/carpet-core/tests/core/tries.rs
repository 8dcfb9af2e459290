//! Knots at the table: tries, help, and what the history keeps of them.

use std::time::Duration;

use carpet_core::host::Host;
use carpet_core::knot::course;
use carpet_core::knot::{Grade, Knot};
use carpet_core::{
    Command, Day, Event, Guidance, KnotHelp, KnotProgress, Move, Refusal, RuleSet, Start, Status,
    Table, Waiting, WhichKnot,
};

use crate::machine::{Machine, play_any};
use crate::{deal, run};

pub const TODAY: Start = Start::Command(Command::Knot(WhichKnot::Today));
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn progress(table: &Table) -> KnotProgress {
    table.view().knot().unwrap().progress.clone()
}

fn knot(table: &Table) -> Knot {
    Knot::of(progress(table).id().unwrap()).unwrap()
}

fn play(table: &mut Table, line: &[Move]) -> Vec<Event> {
    let one = |play: &Move| table.execute(Command::Move(*play)).unwrap();
    line.iter().flat_map(one).collect()
}

pub fn solve(table: &mut Table) {
    let events = play(table, &knot(table).solution());
    assert_eq!(events.last(), Some(&Event::Won));
}

/// Makes a first move that loses the goal, and empties cells until none can be.
pub fn fail(table: &mut Table) {
    let knot = knot(table);
    let mut moves = table.view().steps.into_iter().map(|step| step.play);
    let wrong = moves.find(|play| knot.misstep(&[*play]).is_some());
    play(table, &[wrong.unwrap()]);
    while table.view().status == Status::Playing {
        let view = table.view();
        let mut lines = view
            .steps
            .iter()
            .filter_map(|step| view.hand_beginning_with(step.play));
        play(table, &lines.find(|hand| hand.count > 0).unwrap().line);
    }
    assert_eq!(table.view().status, Status::DeadEnd);
}

#[test]
fn the_first_move_after_an_undo_begins_a_try_and_a_reload_forgets_none() {
    let machine = Machine::default();
    let mut table = machine.open(TODAY);
    assert_eq!(progress(&table).tries, []);
    fail(&mut table);
    let (emptied, goal) = (table.view().knot().unwrap().emptied, progress(&table).goal);
    drop(table);
    run(&mut machine.open(TODAY), "undo;restart");
    let mut table = machine.resume();
    assert_eq!(
        (progress(&table).tries, table.view().knot().unwrap().emptied),
        (vec![emptied], 0)
    );
    solve(&mut table);
    assert_eq!(
        table.execute(Command::Move(Move::Draw)),
        Err(Refusal::AlreadyWon)
    );
    let history = machine.history();
    assert_eq!(history.knots[0].knot.tries, [emptied, goal]);
    assert!(history.records.is_empty() && machine.saves().is_empty());
}

#[test]
fn nothing_gives_a_face_down_card_away() {
    let mut table = Machine::default().open(TODAY);
    run(&mut table, "set preview 3;set outlook true;set hand true");
    let knot = knot(&table);
    let hidden = &knot.puzzle().position().stock()[1..];
    for step in knot.solution() {
        for card in hidden {
            let refusal = table.execute(Command::Move(Move::Home(*card))).unwrap_err();
            assert_eq!(refusal, carpet_core::Illegal::InStock(*card).into());
        }
        let events = play(&mut table, &[step]);
        let view = table.view();
        let Event::Moved(_, refill) = events[0] else {
            panic!("{events:?}")
        };
        let refills = [refill, view.fresh]
            .into_iter()
            .flatten()
            .map(|refill| refill.card);
        let mut shown = view
            .grid
            .concat()
            .into_iter()
            .chain(view.next)
            .chain(refills);
        assert!(shown.all(|card| !hidden.contains(&card)));
        assert!(view.hand.is_none() && !view.can_finish);
    }
    assert_eq!(table.view().face_down.len(), knot.puzzle().goal() - 1);
    assert_eq!(table.execute(Command::Analyse), Err(Refusal::NotInAKnot));
    assert!(!progress(&table).helped);
}

#[test]
fn each_kind_of_help_marks_the_knot_and_keeps_the_run() {
    for help in ["hint", "advice", "hand", "solution", "review", "rewind"] {
        let machine = Machine::default();
        run(&mut machine.open(TODAY), help);
        let mut table = machine.open(TODAY);
        solve(&mut table);
        assert_eq!(table.view().knot().unwrap().summary.unwrap().daily_run, 1);
        let (history, knot) = (machine.history(), progress(&table));
        let figures = history.knot_statistics(knot.grade.unwrap());
        assert_eq!(
            (knot.helped, figures.solved, figures.first_try),
            (true, 1, 0),
            "{help}"
        );
        let run_of = |rules| history.statistics(rules).daily_run;
        assert_eq!((run_of(knot.rules()), run_of(RuleSet::Carpet)), (1, 0));
    }
}

#[test]
fn a_failed_try_is_shown_its_misstep_and_hints_then_solve_the_knot() {
    let mut table = Machine::default().open(TODAY);
    fail(&mut table);
    let lost = Guidance {
        step: None,
        is_in_reach: false,
    };
    assert_eq!(
        run(&mut table, "hint"),
        [Event::KnotHelp(KnotHelp::Hint(lost))]
    );
    let Some(Event::KnotHelp(KnotHelp::Rewind(Some(review)))) = run(&mut table, "rewind").pop()
    else {
        panic!("no misstep")
    };
    assert_eq!((review.number, table.view().played), (1, 0));
    play(&mut table, &[review.better]);
    while let [
        Event::KnotHelp(KnotHelp::Hint(Guidance {
            step: Some(step), ..
        })),
    ] = run(&mut table, "hint")[..]
    {
        play(&mut table, &[step.play]);
    }
    assert_eq!(table.view().status, Status::Won);
}

#[test]
fn only_the_first_solving_counts_on_any_device() {
    let (here, there) = (Machine::other(1), Machine::other(2));
    let mut table = here.open(TODAY);
    solve(&mut table);
    let first = progress(&table);
    run(
        &mut table,
        &format!("undo;redo;knot {}", first.id().unwrap()),
    );
    assert!(progress(&table).repeat && progress(&table).day == first.day);
    solve(&mut table);
    there.pass(Duration::from_secs(60));
    let mut table = there.open(TODAY);
    run(&mut table, "hint");
    solve(&mut table);
    assert_eq!((there.merge(&here).knots, there.merge(&here).knots), (3, 0));
    let figures = there.history().knot_statistics(first.grade.unwrap());
    assert_eq!((figures.solved, figures.first_try), (1, 1));
    run(&mut table, "reset-statistics");
    let history = there.history();
    assert_eq!(history.knot_statistics(first.grade.unwrap()).solved, 0);
    assert!(history.solving_of(first.id().unwrap()).is_some() && !table.store().day_waits());
}

#[test]
fn a_knot_that_was_missed_or_left_for_two_days_is_late() {
    let machine = Machine::default();
    let day = machine.today();
    machine.open(TODAY);
    machine.pass(DAY * 2);
    for day in [day, day.previous().unwrap()] {
        solve(&mut machine.open(Start::Command(Command::Knot(WhichKnot::Of(day)))));
        assert!(machine.history().daily_knot(day).unwrap().knot.late);
    }
    assert_eq!(machine.history().daily_run(), 0);
}

#[test]
fn a_knot_that_cannot_be_had_is_refused_and_the_table_stays() {
    let machine = Machine::default();
    run(&mut machine.deal("classic:1"), "AS");
    let [early, late] = ["2025-12-31", "2026-12-27"].map(|day| day.parse::<Day>().unwrap());
    for (day, refusal) in [
        (early, Refusal::NoKnotThatDay(early)),
        (late, Refusal::DayToCome(late)),
    ] {
        let mut table = machine.start(Start::Command(Command::Knot(WhichKnot::Of(day))));
        assert!(table.wait().contains(&Event::Refused(refusal)));
        assert_eq!(
            table.execute(Command::Knot(WhichKnot::Of(day))),
            Err(refusal)
        );
        assert_eq!(table.execute(Command::Solution), Err(Refusal::NotAKnot));
        assert_eq!(table.view().played, 1);
    }
}

#[test]
fn a_knot_and_the_game_before_it_are_both_kept() {
    let machine = Machine::default();
    let mut table = machine.deal("hard:2");
    let grade = Grade::new(5).unwrap();
    assert_eq!(
        table.submit(Command::Knot(WhichKnot::Grade(grade))),
        Ok(vec![])
    );
    assert_eq!(table.wait(), [Event::Dealt]);
    play_any(&mut table, 1);
    let begun = progress(&table);
    run(&mut table, &format!("knot {}", course()[0]));
    assert_eq!(
        (begun.grade, progress(&table).course()),
        (Some(grade), Some(0))
    );
    run(&mut table, "back");
    assert_eq!(table.view().deal, deal("hard:2"));
    run(&mut table, &format!("knot {};new", begun.id().unwrap()));
    let knots: Vec<_> = table
        .unfinished()
        .into_iter()
        .map(|game| game.waiting)
        .filter(|waiting| matches!(waiting, Waiting::Knot(_)))
        .collect();
    assert_eq!(
        (knots, machine.outcomes()),
        (vec![Waiting::Knot(begun)], vec![])
    );
}
