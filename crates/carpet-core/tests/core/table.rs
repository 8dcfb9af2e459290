//! The command interface.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use carpet_core::solver::{Hindsight, Outlook, outlook};
use carpet_core::{Command, Event, Outcome, Refusal, RuleSet, Start, Status, Storage, Table};

use crate::{deal, run, table, win};

fn outcomes(table: &mut Table) -> Vec<Outcome> {
    table
        .history()
        .records
        .iter()
        .map(|record| record.outcome)
        .collect()
}

#[test]
fn a_move_ends_the_redo_list_and_restart_keeps_it() {
    let mut table = table("classic:1");
    run(&mut table, "AS;draw;AC;restart;redo");
    assert_eq!((table.view().played, table.view().undone), (1, 2));
    run(&mut table, "AC");
    assert_eq!(table.execute(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn finish_waits_for_an_empty_stock_and_plays_ordinary_moves() {
    let mut table = table("carpet:1");
    assert_eq!(table.execute(Command::Finish), Err(Refusal::NotDecided));
    while !table.view().can_finish {
        table
            .execute(Command::Move(table.view().steps[0].play))
            .unwrap();
    }
    assert_eq!(run(&mut table, "finish").last(), Some(&Event::Won));
    run(&mut table, "undo");
    assert_eq!(
        (table.view().played, table.view().status),
        (51, Status::Playing)
    );
}

#[test]
fn hints_alone_win_even_after_a_detour() {
    for id in [
        "carpet:2",
        "complex:2",
        "hard:2",
        "hard:3",
        "classic:2",
        "aces:2",
    ] {
        let mut table = table(id);
        run(&mut table, "hint");
        let stray = table.view().steps.last().unwrap().play;
        run(&mut table, &format!("{stray};rewind"));
        for _ in 0..300 {
            run(&mut table, "hint");
            table
                .view()
                .hint
                .into_iter()
                .for_each(|hint| drop(table.execute(Command::Move(hint.play)).unwrap()));
        }
        assert_eq!(table.view().status, Status::Won, "{id}");
    }
}

#[test]
fn review_names_the_losing_move_and_rewind_goes_back_before_it() {
    let mut table = table("classic:1");
    run(&mut table, &["draw"; 32].join(";"));
    assert_eq!(run(&mut table, "hint"), [Event::Hint(Outlook::Lost, None)]);
    let [Event::Reviewed(Hindsight::LostBy(review))] = run(&mut table, "review")[..] else {
        panic!("no review")
    };
    let after = |last| {
        let mut position = deal("classic:1").position();
        std::iter::repeat_n(review.played, review.number - 1)
            .chain([last])
            .for_each(|play| position.play(play).unwrap());
        outlook(&position)
    };
    assert_eq!(
        (after(review.played), after(review.better)),
        (Outlook::Lost, Outlook::Winnable)
    );
    run(&mut table, "rewind");
    assert_eq!(table.view().played, review.number - 1);
    assert_eq!(
        run(&mut table, "rewind"),
        [Event::Rewound(Hindsight::StillWinnable)]
    );
}

#[test]
fn the_outlook_shows_only_when_it_is_asked_for() {
    let mut table = table("classic:1");
    run(&mut table, "hint");
    assert_eq!(table.view().outlook, None);
    run(&mut table, "set outlook true");
    assert_eq!(table.view().outlook, Some(Outlook::Winnable));
    run(&mut table, &["draw"; 32].join(";"));
    assert_eq!(table.view().outlook, Some(Outlook::Lost));
}

#[test]
fn a_search_runs_beside_play_wakes_the_front_end_and_is_cancelled_by_a_move() {
    // This deal takes seconds to settle.
    let mut table = Table::open(Storage::none(), Start::Deal(deal("hard:1640")));
    table.execute(Command::Hint).unwrap();
    assert!(table.view().searching);
    table
        .execute(Command::Move(table.view().steps[0].play))
        .unwrap();
    assert!(!table.view().searching);

    run(&mut table, "play classic:1");
    let (wake, woken) = mpsc::channel();
    table.on_wake(move || wake.send(()).unwrap_or(()));
    table.execute(Command::Hint).unwrap();
    while !table
        .poll(Instant::now())
        .iter()
        .any(|event| matches!(event, Event::Hint(Outlook::Winnable, Some(_))))
    {
        woken.recv_timeout(Duration::from_secs(60)).unwrap();
    }
}

#[test]
fn a_hopeless_deal_is_dealt_with_a_word_and_is_no_loss() {
    let mut table = table("hard:1");
    assert!(run(&mut table, "new hard:42").contains(&Event::Unwinnable));
    let play = table.view().steps[0].play;
    assert_eq!(
        run(&mut table, &format!("{play};review")).last(),
        Some(&Event::Reviewed(Hindsight::NeverWinnable))
    );
    run(&mut table, "new");
    assert_eq!(
        (
            outcomes(&mut table),
            table.history().statistics(RuleSet::Hard).played
        ),
        (vec![Outcome::Void], 0)
    );
}

#[test]
fn only_new_in_the_same_rule_set_gives_a_begun_game_up() {
    let mut table = table("classic:1");
    run(
        &mut table,
        "new;new classic:1;AS;undo;new hard;daily aces;play carpet:1;play classic",
    );
    assert_eq!(
        (table.view().deal, outcomes(&mut table)),
        (deal("classic:1"), vec![])
    );
    assert!(run(&mut table, "new").contains(&Event::GaveUp));
    assert_eq!(outcomes(&mut table), [Outcome::Lost]);
}

#[test]
fn a_win_counts_once_and_undoing_it_is_no_loss() {
    let mut table = table("carpet:1");
    run(
        &mut table,
        &format!(
            "{};undo;redo;restart;{};undo;new",
            win("carpet:1"),
            win("carpet:1")
        ),
    );
    assert_eq!(outcomes(&mut table), [Outcome::Won]);
}

#[test]
fn the_daily_deal_is_resumed_and_its_win_starts_a_run() {
    let mut table = table("hard:1");
    run(&mut table, "daily carpet");
    let line = win(&table.view().deal.to_string());
    let (first, rest) = line.split_once(';').unwrap();
    run(
        &mut table,
        &format!("{first};play hard;daily carpet;{rest}"),
    );
    assert_eq!(table.history().statistics(RuleSet::Carpet).daily_run, 1);
}

#[test]
fn a_best_time_needs_no_hint_and_at_most_three_refusals() {
    for (before, refusals, is_timed) in
        [("pause", 3, true), ("pause", 4, false), ("hint", 0, false)]
    {
        let mut table = table("carpet:1");
        run(&mut table, before);
        (0..refusals).for_each(|_| assert!(table.execute("KH".parse().unwrap()).is_err()));
        run(&mut table, &win("carpet:1"));
        assert_eq!(
            table
                .history()
                .statistics(RuleSet::Carpet)
                .best_time
                .is_some(),
            is_timed
        );
    }
}
