//! Histories of several devices give the same figures, however they are merged.

use std::io;
use std::time::Duration;

use carpet_core::host::Host;
use carpet_core::{Command, DailyResult, Day, MergeError, RuleSet, Start, Untimed};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::machine::{HISTORY, Machine, play_any, win_from_here};
use crate::run;

const HOUR: Duration = Duration::from_secs(60 * 60);

/// Finishes a game so many hours after the device's last: a deal of `carpet`, or for 0 today's.
fn finish(machine: &Machine, hours: u32, number: u32, is_won: bool) {
    machine.pass(HOUR * hours);
    let mut table = match number {
        0 => machine.open(Start::Command(Command::Daily(
            Some(RuleSet::Carpet),
            None,
            None,
        ))),
        _ => machine.deal(&format!("carpet:{number}")),
    };
    play_any(&mut table, 1);
    if is_won {
        win_from_here(&mut table);
    } else {
        run(&mut table, "new");
    }
}

fn streak(machine: &Machine) -> (usize, usize) {
    let figures = machine.history().statistics(RuleSet::Carpet);
    (figures.played, figures.streak)
}

/// What a device does: hours later, which deal, whether it wins, and what it does first.
fn plays() -> impl Strategy<Value = Vec<(u32, u32, bool, &'static str)>> {
    let first = prop::sample::select(&["pause", "pause", "play carpet:1;hint", "reset-statistics"]);
    prop::collection::vec((0..20_u32, 0..3_u32, any::<bool>(), first), 0..5)
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn three_histories_merged_in_any_order_give_the_same_games(all in [plays(), plays(), plays()]) {
        let devices = [1, 2, 3].map(Machine::other);
        for (device, plays) in devices.iter().zip(all) {
            for (hours, number, is_won, first) in plays {
                run(&mut device.resume(), first);
                finish(device, hours, number, is_won);
            }
        }
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let results = orders.map(|[first, second, third]| {
            let (between, all) = (Machine::default(), Machine::default());
            between.merge(&devices[first]);
            between.merge(&devices[second]);
            all.merge(&devices[third]);
            all.merge(&between);
            let history = all.history();
            (history.statistics(RuleSet::Carpet), history.records)
        });
        for result in &results {
            prop_assert_eq!(result, &results[0]);
        }
    }
}

#[test]
fn a_streak_follows_the_hours_on_both_devices() {
    let (a, b) = (Machine::other(1), Machine::other(2));
    finish(&a, 1, 1, false);
    finish(&b, 8, 2, true);
    finish(&b, 1, 3, true);
    a.merge(&b);
    b.merge(&a);
    assert_eq!([streak(&a), streak(&b)], [(3, 2); 2]);
}

#[test]
fn of_two_plays_of_a_daily_deal_the_first_to_end_counts() {
    let (a, b) = (Machine::other(1), Machine::other(2));
    finish(&a, 1, 0, false);
    finish(&b, 2, 0, true);
    let merged = a.merge(&b);
    assert_eq!((merged.added, merged.counted, merged.practice), (1, 0, 1));
    let merged = b.merge(&a);
    assert_eq!((merged.added, merged.counted, merged.known), (1, 1, 1));
    assert_eq!([streak(&a), streak(&b)], [(1, 0); 2]);
    let today = a.today();
    assert_eq!(a.history().daily(today, None), Some(DailyResult::Won));
}

#[test]
fn a_fresh_start_leaves_out_merged_games_that_ended_before_it_and_no_later_one() {
    let (here, there) = (Machine::other(1), Machine::other(2));
    here.set_day(Day::new(2031, 1, 1).unwrap());
    finish(&here, 0, 1, false);
    here.set_day(there.today());
    here.pass(HOUR * 2);
    run(&mut here.resume(), "reset-statistics");
    finish(&there, 1, 2, false);
    finish(&there, 2, 3, true);
    let merged = here.merge(&there);
    assert_eq!((merged.added, merged.counted, merged.archived), (2, 1, 1));
    there.merge(&here);
    assert_eq!([streak(&here), streak(&there)], [(1, 1), (2, 1)]);
}

#[test]
fn a_loss_dated_years_ahead_does_not_end_every_later_streak() {
    let machine = Machine::default();
    let today = machine.today();
    machine.set_day(Day::new(2031, 1, 1).unwrap());
    finish(&machine, 0, 1, false);
    machine.set_day(today);
    finish(&machine, 0, 2, true);
    assert_eq!(streak(&machine), (2, 1));
}

#[test]
fn games_of_older_formats_keep_their_order_and_go_in_by_their_days() {
    let machine = Machine::default();
    finish(&machine, 0, 9, true);
    let lines = [(1, 24), (2, 23), (3, 25), (4, 26)]
        .map(|(id, day)| format!("{id} 2026-12-{day} carpet:{id} - lost 1 0 0 0 0 .\n"));
    machine.put(HISTORY, &(machine.text(HISTORY) + &lines.concat()));
    let records = machine.history().records;
    let numbers = records
        .iter()
        .map(|record| record.deal.number().unwrap().get());
    assert_eq!(Vec::from_iter(numbers), [1, 2, 3, 9, 4]);
}

#[test]
fn a_history_that_was_pasted_with_other_spaces_loses_no_game() {
    for space in ["\t", "\u{a0}", " \u{202f}"] {
        let (own, other) = (Machine::default(), Machine::default());
        finish(&own, 0, 9, true);
        finish(&own, 1, 0, false);
        let pasted = own.text(HISTORY).replace(' ', space);
        let merged = other.store().merge_history(&pasted).unwrap();
        assert_eq!((merged.added, merged.bad_lines), (2, 0));
        assert_eq!(streak(&other), (2, 0));

        own.put(HISTORY, &pasted);
        let mut table = own.deal("carpet:9");
        win_from_here(&mut table);
        assert_eq!(
            table.view().game().unwrap().summary.unwrap().untimed,
            Some(Untimed::Known)
        );
    }
}

#[test]
fn an_own_history_of_a_newer_format_is_not_called_damaged() {
    let machine = Machine::default();
    machine.put(HISTORY, "carpet history 99\n");
    let merged = machine.store().merge_history("carpet history 1\n");
    assert_eq!(
        merged,
        Err(MergeError::CannotWrite(io::ErrorKind::Unsupported))
    );
}
