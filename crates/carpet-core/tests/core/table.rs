//! The command interface.

use std::sync::mpsc;
use std::time::Duration;

use carpet_core::solver::{Hindsight, Outlook, outlook};
use carpet_core::{Command, Event, Outcome, Refusal, RuleSet, Status, Table};

use crate::off_table;
use crate::{deal, run, table, win};

fn outcomes(table: &mut Table) -> Vec<Outcome> {
    table
        .store_mut()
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
fn finish_waits_until_the_game_is_safe_and_plays_ordinary_moves() {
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
            if let Some(hint) = table.view().hint {
                table.execute(Command::Move(hint.play)).unwrap();
            }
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
    assert_eq!(table.view().game().unwrap().outlook, None);
    run(&mut table, "set outlook true");
    assert_eq!(
        table.view().game().unwrap().outlook,
        Some(Outlook::Winnable)
    );
    run(&mut table, &["draw"; 32].join(";"));
    assert_eq!(table.view().game().unwrap().outlook, Some(Outlook::Lost));
}

#[test]
fn a_search_runs_beside_play_and_wakes_the_front_end() {
    let mut table = table("classic:1");
    let (wake, woken) = mpsc::channel();
    table.on_wake(move || wake.send(()).unwrap_or(()));
    table.execute(Command::Hint).unwrap();
    while !table
        .advance()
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
            table.store_mut().history().statistics(RuleSet::Hard).played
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
    assert_eq!(
        table
            .store_mut()
            .history()
            .statistics(RuleSet::Carpet)
            .daily_run,
        1
    );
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
                .store_mut()
                .history()
                .statistics(RuleSet::Carpet)
                .best_time
                .is_some(),
            is_timed
        );
    }
}

#[test]
fn goto_undoes_or_redoes_until_so_many_moves_stand() {
    let mut table = table("classic:1");
    run(&mut table, "AS;draw;AC");
    let whole = table.view().grid;
    assert_eq!(run(&mut table, "goto 3"), []);
    run(&mut table, "goto 0");
    assert_eq!(table.execute(Command::GoTo(4)), Err(Refusal::NothingToRedo));
    assert_eq!(run(&mut table, "goto 3").len(), 3);
    assert_eq!(
        (table.view().grid, table.view().game().unwrap().tally.undos),
        (whole, 1)
    );
}

#[test]
fn resume_turns_to_the_game_of_that_very_deal_or_deals_it() {
    let mut table = table("classic:1");
    run(&mut table, "AS;resume classic:2;draw;draw;resume classic:1");
    assert_eq!(
        (table.view().deal, table.view().played),
        (deal("classic:1"), 1)
    );
    assert_eq!(run(&mut table, "resume classic:1"), [Event::Resumed]);
    assert_eq!(
        (off_table(&mut table).len(), outcomes(&mut table)),
        (1, vec![])
    );
}

#[test]
fn the_view_knows_which_commands_give_the_game_up() {
    for before in ["pause", "AS", "AS;undo"] {
        for text in [
            "new",
            "new pure",
            "new carpet:2",
            "new pure:2",
            "play carpet:2",
            "daily",
        ] {
            let mut table = table("carpet:1");
            run(&mut table, before);
            let expected = table.view().stake_in(&text.parse().unwrap()).is_some();
            let gave_up = run(&mut table, text).contains(&Event::GaveUp);
            assert_eq!(gave_up, expected, "{before}, then {text}");
        }
    }
}

#[test]
fn the_view_knows_which_moves_leave_a_hole() {
    let mut table = table("hard:2");
    let mut seen = Vec::new();
    for text in win("hard:2").split(';') {
        let view = table.view();
        let step = view.step_of(text.parse().unwrap()).unwrap();
        let is_refilled = matches!(run(&mut table, text)[0], Event::Moved(_, Some(_)));
        if view.stock > 0 {
            assert_eq!(view.empties(step), is_refilled, "{text}");
            seen.push(is_refilled);
        }
    }
    assert!(seen.contains(&true) && seen.contains(&false));
}

#[test]
fn every_command_prints_as_it_is_typed() {
    let commands = "goto 12;resume;resume hard:2;daily;daily hard;daily 2026-12-20;\
        daily hard 2026-12-20;advice;analyse;share;reset-statistics;set preview 3;set level tough;\
        set keyboard czech;set sound false;set learned home hold-back;set language fil;\
        hand;back;game 5eed00000000a11c;resume hard:2 preview 3;daily hard 2026-12-20 preview 0;\
        knot;knot 2026-12-20;knot grade 5;solution;daily preview 1;\
        train;train fresh;train course;skip;clue;knot idea ride";
    for text in commands.split(';') {
        let command: Command = text.to_uppercase().parse().unwrap();
        assert_eq!(command.to_string(), text);
    }
    let refused = "goto;goto -1;daily hard 20-12-2026;daily 20261220;set preview 2;\
        set language english;set language яз;set learned all;game x;daily preview 2;\
        resume hard:2 preview 2;knot grade 8;knot grade;knot 2026-13-01;knot k";
    for text in refused.split(';') {
        assert!(text.parse::<Command>().is_err(), "{text}");
    }
}
