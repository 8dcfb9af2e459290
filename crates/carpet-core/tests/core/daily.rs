//! The daily deal.

use std::path::Path;
use std::time::Duration;

use carpet_core::coach::Preview;
use carpet_core::host::Host;
use carpet_core::{Command, DailyResult, Day, Event, Refusal, RuleSet, Start, Untimed};

use crate::machine::{HISTORY, Machine, play_any, win_from_here};
use crate::off_table;
use crate::{deal, run};

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const CARPET: Start = Start::Command(Command::Daily(Some(RuleSet::Carpet), None, None));

fn december(day: u32) -> Day {
    Day::new(2026, 12, day).unwrap()
}

#[test]
fn a_days_deal_counts_once_and_is_then_practice() {
    let machine = Machine::default();
    let mut table = machine.open(CARPET);
    assert!(!table.view().game().unwrap().kind.is_practice());
    win_from_here(&mut table);
    run(&mut table, "daily");
    assert!(table.view().game().unwrap().kind.is_practice());
    win_from_here(&mut table);
    assert_eq!(
        table.view().game().unwrap().summary.unwrap().untimed,
        Some(Untimed::Practice)
    );
    let figures = table.store_mut().history().statistics(RuleSet::Carpet);
    assert_eq!(
        (figures.played, figures.streak, machine.outcomes().len()),
        (1, 1, 2)
    );
    run(&mut table, "daily classic");
    assert!(!table.view().game().unwrap().kind.is_practice());
}

#[test]
fn a_win_in_practice_keeps_the_run_but_not_the_streak() {
    let machine = Machine::default();
    let mut table = machine.open(CARPET);
    play_any(&mut table, 1);
    run(&mut table, "new;daily");
    assert_eq!(
        table.store_mut().history().daily(december(25), None),
        Some(DailyResult::Lost)
    );
    win_from_here(&mut table);
    let figures = table.store_mut().history().statistics(RuleSet::Carpet);
    assert_eq!((figures.played, figures.won, figures.daily_run), (1, 0, 1));
}

#[test]
fn two_programs_that_both_win_the_days_deal_count_it_once() {
    let machine = Machine::default();
    let (mut first, mut second) = (machine.open(CARPET), machine.open(CARPET));
    win_from_here(&mut first);
    win_from_here(&mut second);
    assert_eq!(
        second.view().game().unwrap().summary.unwrap().untimed,
        Some(Untimed::Practice)
    );
    assert_eq!(machine.history().statistics(RuleSet::Carpet).won, 1);
}

#[test]
fn the_repeats_that_release_1_recorded_still_count() {
    let machine = Machine::default();
    let won = |id| format!("{id} 2026-12-25 carpet:20261225 2026-12-25 won 9000 0 0 0 0 .\n");
    machine.put(HISTORY, &format!("carpet history 1\n{}{}", won(1), won(2)));
    win_from_here(&mut machine.open(CARPET));
    let history = machine.history();
    assert_eq!(
        (
            history.records.len(),
            history.statistics(RuleSet::Carpet).streak
        ),
        (3, 2)
    );
}

#[test]
fn a_missed_day_is_late_and_does_not_mend_the_run() {
    let machine = Machine::default();
    for day in [23, 25] {
        machine.set_day(december(day));
        win_from_here(&mut machine.open(CARPET));
    }
    let mut table = machine.resume();
    run(&mut table, "daily 2026-12-24");
    assert!(
        table.view().game().unwrap().kind.is_late() && table.view().deal == deal("carpet:20261224")
    );
    win_from_here(&mut table);
    let history = table.store_mut().history();
    assert_eq!(
        history.daily(december(24), None),
        Some(DailyResult::WonLate)
    );
    assert_eq!(history.daily(december(23), Some(RuleSet::Hard)), None);
    assert_eq!(
        (history.daily_run(), history.statistics(RuleSet::Carpet).won),
        (1, 3)
    );
}

#[test]
fn a_deal_begun_on_its_day_may_run_past_one_midnight_but_not_two() {
    for (days, result) in [(1, DailyResult::Won), (2, DailyResult::WonLate)] {
        let machine = Machine::default();
        play_any(&mut machine.open(CARPET), 1);
        machine.pass(DAY * days);
        win_from_here(&mut machine.resume());
        assert_eq!(machine.history().daily(december(25), None), Some(result));
    }
}

#[test]
fn the_run_takes_a_win_in_any_rule_set() {
    let machine = Machine::default();
    win_from_here(&mut machine.open(CARPET));
    machine.pass(DAY);
    let mut table = machine.open(Start::Command(Command::Daily(
        Some(RuleSet::Classic),
        None,
        None,
    )));
    win_from_here(&mut table);
    assert_eq!(table.view().game().unwrap().summary.unwrap().daily_run, 2);
    assert_eq!(
        table
            .store_mut()
            .history()
            .statistics(RuleSet::Classic)
            .daily_run,
        1
    );
}

#[test]
fn a_day_to_come_is_refused() {
    let machine = Machine::default();
    let refusal = Refusal::DayToCome(december(27));
    let mut table = machine.start(Start::Command(Command::Daily(
        Some(RuleSet::Pure),
        Some(december(27)),
        None,
    )));
    assert!(table.wait().contains(&Event::Refused(refusal)));
    assert_eq!(
        (
            table.view().rules(),
            table.view().game().unwrap().kind.day()
        ),
        (RuleSet::Carpet, None)
    );
    assert_eq!(
        table.execute(Command::Daily(None, Some(december(27)), None)),
        Err(refusal)
    );
}

#[test]
fn a_day_opens_when_it_begins_at_utc_plus_14_and_is_not_late() {
    let machine = Machine::default();
    machine.set_day(december(24));
    machine.pass(HOUR * 22 - Duration::from_secs(1));
    let mut table = machine.resume();
    let tomorrow = Command::Daily(None, Some(december(26)), None);
    assert_eq!(
        table.execute(tomorrow),
        Err(Refusal::DayToCome(december(26)))
    );
    machine.pass(Duration::from_secs(1));
    run(&mut table, "daily 2026-12-26");
    win_from_here(&mut table);
    assert_eq!(
        table.store_mut().history().daily(december(26), None),
        Some(DailyResult::Won)
    );
    assert!(table.store().day_waits());
}

#[test]
fn flying_west_shortens_no_run() {
    let machine = Machine::default();
    for day in [24, 25, 26] {
        machine.set_day(december(day));
        win_from_here(&mut machine.open(CARPET));
    }
    machine.set_day(december(25));
    assert_eq!(machine.history().daily_run(), 3);
}

#[test]
fn a_deal_that_was_only_looked_at_is_late_the_next_day() {
    for rules in [RuleSet::Carpet, RuleSet::Hard] {
        for stays_open in [false, true] {
            let machine = Machine::default();
            let table = stays_open.then_some(machine.open(Start::Command(Command::Daily(
                Some(rules),
                None,
                None,
            ))));
            machine.pass(DAY);
            let reopen = || {
                machine.open(Start::Command(Command::Daily(
                    Some(rules),
                    Some(december(25)),
                    None,
                )))
            };
            win_from_here(&mut table.unwrap_or_else(reopen));
            let result = machine.history().daily(december(25), None);
            assert_eq!(result, Some(DailyResult::WonLate));
        }
    }
}

#[test]
fn a_table_notices_midnight_and_a_win_in_another_tab() {
    let machine = Machine::default();
    let mut table = machine.resume();
    assert!(table.store().day_waits() && !table.refresh());
    win_from_here(&mut machine.open(CARPET));
    assert!(table.refresh() && !table.store().day_waits() && !table.refresh());
    assert_eq!(table.until_midnight(), HOUR * 12);
    machine.pass(HOUR * 12);
    assert!(table.refresh() && table.store().day_waits());
}

#[test]
fn help_before_the_first_move_is_remembered_however_the_deal_is_left() {
    for commands in ["hint", "advice;new", "review;play pure"] {
        let machine = Machine::default();
        run(&mut machine.open(CARPET), commands);
        let mut other = machine.resume();
        assert_eq!(
            (
                other.view().game().unwrap().kind.day(),
                off_table(&mut other)
            ),
            (None, vec![])
        );
        drop(other);
        win_from_here(&mut machine.open(CARPET));
        let figures = machine.history().statistics(RuleSet::Carpet);
        assert_eq!(
            (figures.won, figures.unaided, figures.best_time),
            (1, 0, None)
        );
    }
}

#[test]
fn a_look_at_three_cards_is_remembered_for_a_week() {
    for (days, recorded) in [(0, Preview::Three), (8, Preview::None)] {
        let machine = Machine::default();
        let start = Start::Command(Command::Daily(
            Some(RuleSet::Hard),
            Some(december(20)),
            None,
        ));
        run(
            &mut machine.open(start.clone()),
            "set preview 3;set preview 0",
        );
        machine.pass(DAY * days);
        win_from_here(&mut machine.open(start));
        assert_eq!(machine.history().records[0].preview, recorded);
    }
}

#[test]
fn todays_deal_waits_until_one_is_finished_and_again_after_midnight() {
    let machine = Machine::default();
    let mut table = machine.resume();
    assert!(table.store().day_waits());
    run(&mut table, "daily");
    win_from_here(&mut table);
    run(&mut table, "new");
    assert!(!table.store().day_waits() && !machine.resume().store().day_waits());
    machine.pass(DAY);
    assert!(table.store().day_waits());
}

#[test]
fn a_missed_day_is_practice_even_if_it_was_played_thousands_of_games_ago() {
    let machine = Machine::default();
    win_from_here(&mut machine.open(CARPET));
    machine.pass(DAY);
    let later = |id| format!("{id:x} 2026-12-26 pure:1 - lost 1000 0 0 0 0 .\n");
    let later: String = (1..5000).map(later).collect();
    machine
        .append(Path::new(HISTORY), later.as_bytes())
        .unwrap();
    let table = machine.open(Start::Command(Command::Daily(
        Some(RuleSet::Carpet),
        Some(december(25)),
        None,
    )));
    assert!(table.view().game().unwrap().kind.is_practice() && table.store().day_waits());
}
