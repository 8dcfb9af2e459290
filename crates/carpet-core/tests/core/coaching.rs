//! The coach at the table: the preview, levels, advice, analyses and practice.

use carpet_core::coach::{self, Level, Preview, Sight};
use carpet_core::{Card, Command, Event, Outcome, Refusal, RuleSet, Start, Status, Table, Untimed};

use crate::machine::{Machine, idle, play_any, run_into_a_dead_end, win_from_here};
use crate::off_table;
use crate::{deal, run};

fn follow_advice(table: &mut Table) {
    while let [Event::Advice(Some(advice))] = run(table, "advice")[..] {
        assert_eq!(table.view().game().unwrap().advice, Some(advice));
        table.execute(Command::Move(advice.play)).unwrap();
        assert_eq!(table.view().game().unwrap().advice, None);
    }
}

#[test]
fn the_preview_shows_the_top_of_the_stock_where_the_rules_allow_it() {
    let machine = Machine::default();
    let stock = deal("hard:2").position().stock().to_vec();
    let mut table = machine.deal("hard:2");
    assert_eq!(table.view().next, stock[..1]);
    run(&mut table, "set preview 3");
    assert_eq!(table.view().next, stock[..3]);
    run(&mut table, "10S>JC");
    assert_eq!(table.view().next, stock[1..4]);
    for id in ["carpet:1", "pure:1", "classic:1", "aces:1"] {
        assert_eq!(machine.deal(id).view().next, []);
    }
}

#[test]
fn the_first_move_fixes_the_preview_for_good() {
    let machine = Machine::default();
    run(
        &mut machine.deal("hard:2"),
        "10S>JC;set preview 3;undo;set preview 0",
    );
    let mut table = machine.resume();
    assert_eq!(
        (table.view().deal, table.view().next.len()),
        (deal("hard:2"), 1)
    );
    run(&mut table, "daily");
    assert_eq!(table.view().preview, Preview::None);
}

#[test]
fn the_history_has_the_most_cards_that_were_ever_shown() {
    let machine = Machine::default();
    let mut table = machine.deal("hard:2");
    run(&mut table, "set preview 3;set preview 0;10S>JC;new hard:3");
    let record = &table.store_mut().history().records[0];
    assert_eq!(
        (record.preview, record.shown()),
        (Preview::Three, Preview::None)
    );
    assert_eq!(
        carpet_core::Replay::of_record(record)
            .unwrap()
            .view(0)
            .preview,
        Preview::None
    );
}

#[test]
fn the_coach_promises_no_win_of_an_own_layout() {
    let cards: Vec<String> = deal("pure:1").cards().iter().map(Card::to_string).collect();
    let chances = ["pure:1".to_owned(), format!("carpet:{}", cards.join(","))].map(|id| {
        let mut table = Machine::default().deal(&id);
        run(&mut table, "advice");
        let advice = table.view().game().unwrap().advice.unwrap();
        table.execute(Command::Move(advice.play)).unwrap();
        let Some(Event::Analysed(analysis)) = run(&mut table, "analyse").pop() else {
            panic!("no analysis")
        };
        [advice.chance, analysis.moves[0].chance]
    });
    assert!(chances[0][0].fraction() < 0.05);
    assert_eq!(chances[0], chances[1]);
}

#[test]
fn a_picked_deal_keeps_its_level_and_advice_wins_it() {
    let machine = Machine::default();
    let mut table = machine.resume();
    assert_eq!(table.view().game().unwrap().level, None);
    run(
        &mut table,
        "set level normal;set preview 3;new complex;advice",
    );
    let play = table.view().game().unwrap().advice.unwrap().play;
    table.execute(Command::Move(play)).unwrap();
    drop(table);
    let mut table = machine.resume();
    assert_eq!(table.view().game().unwrap().level, Some(Level::Normal));
    follow_advice(&mut table);
    let history = table.store_mut().history();
    let won_at = |level| history.statistics_at(RuleSet::Complex, level).won;
    assert_eq!(
        [None, Some(Level::Easy), Some(Level::Normal)].map(won_at),
        [1, 0, 1]
    );
}

#[test]
fn a_level_holds_only_with_the_preview_that_it_was_picked_for() {
    let mut table = Machine::default().open(Start::Command(Command::Play(RuleSet::Complex)));
    assert_eq!(table.view().game().unwrap().level, Some(Level::Easy));
    run(&mut table, "advice;set preview 0");
    assert_eq!(
        (
            table.view().game().unwrap().level,
            table.view().game().unwrap().advice
        ),
        (None, None)
    );
    run(&mut table, "set preview 1");
    assert_eq!(table.view().game().unwrap().level, Some(Level::Easy));
    run(&mut table, "set deals any;new");
    assert_eq!(table.view().game().unwrap().level, None);
}

#[test]
fn advice_is_the_coachs_for_the_cards_shown_and_counts_as_a_hint() {
    let mut table = Machine::default().deal("hard:2");
    run(&mut table, "set preview 3");
    let advice = coach::advise(&Sight::of(&deal("hard:2").position(), Preview::Three));
    assert_eq!(run(&mut table, "advice"), [Event::Advice(advice)]);
    assert_eq!(table.view().game().unwrap().tally.hints, 1);
}

#[test]
fn an_analysis_counts_as_a_hint_only_while_it_can_help() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    run(&mut table, "draw;analyse;undo");
    assert_eq!(table.view().game().unwrap().tally.hints, 1);
    run_into_a_dead_end(&mut table);
    assert_eq!(run(&mut table, "advice"), [Event::Advice(None)]);
    run(&mut table, "analyse");
    assert_eq!(table.view().game().unwrap().tally.hints, 1);
    drop(table);
    let mut table = machine.resume();
    run(&mut table, "undo;undo;new classic:2");
    let record = &table.store_mut().history().records[0];
    assert_eq!(record.tally.hints, 2);

    let replay = carpet_core::Replay::of_record(record).unwrap();
    table.analyse(&replay);
    let mut expected = coach::analyse(&record.deal.position(), replay.moves(), Preview::None);
    expected.is_helped = true;
    assert_eq!(table.wait(), [Event::Analysed(expected.into())]);
    assert_eq!(table.view().game().unwrap().tally.hints, 0);
}

#[test]
fn a_finished_game_is_judged_unasked_and_that_is_no_hint() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    assert_eq!(table.view().game().unwrap().summary, None);
    run_into_a_dead_end(&mut table);
    assert_eq!(
        table.view().game().unwrap().summary.unwrap().conclusion,
        None
    );
    assert_eq!(table.wait(), []);
    assert!(!table.has_work());
    assert_eq!(table.advance(), [Event::Judged]);
    let start = deal("classic:1").position();
    let expected = coach::analyse(
        &start,
        table.current_replay().unwrap().moves(),
        Preview::None,
    );
    let mistakes = expected.mistakes();
    let summary = table.view().game().unwrap().summary.unwrap();
    let conclusion = summary.conclusion.unwrap();
    assert_eq!(
        (conclusion.verdict, conclusion.mistake),
        (expected.verdict, expected.main_mistake())
    );
    run(&mut table, "new classic:2");
    let history = machine.history();
    assert_eq!(history.records[0].tally.hints, 0);
    assert_eq!(history.statistics(RuleSet::Classic).mistakes, [mistakes]);
}

#[test]
fn reading_the_history_has_the_coach_count_the_mistakes_of_games_with_no_undo() {
    let machine = Machine::default();
    run(
        &mut machine.deal("classic:1"),
        "draw;new classic:1;draw;undo;new classic:1;AS;new",
    );
    let mut table = machine.resume();
    let history = table.store_mut().history();
    assert_eq!(history.statistics(RuleSet::Classic).mistakes, []);
    table.judge(&history);
    assert_eq!(idle(&mut table), vec![Event::Judged; 3]);
    let mut later = machine.resume();
    let history = later.store_mut().history();
    assert_eq!(history.statistics(RuleSet::Classic).mistakes.len(), 2);
    later.judge(&history);
    assert!(!later.has_work());
}

#[test]
fn the_mistakes_are_counted_with_no_table_too() {
    let machine = Machine::default();
    run(&mut machine.deal("classic:1"), "draw;new classic:2");
    let judged = machine.store().judged_history(None);
    for history in [judged, machine.history()] {
        assert_eq!(history.statistics(RuleSet::Classic).mistakes.len(), 1);
    }
}

#[test]
fn a_replay_shows_each_position_as_the_table_did() {
    let mut table = Machine::default().deal("hard:2");
    let first = table.view();
    play_any(&mut table, 3);
    let third = table.view();
    run(&mut table, "new hard:3");
    let record = &table.store_mut().history().records[0];
    let replay = carpet_core::Replay::of_record(record).unwrap();
    for (view, played) in [(first, 0), (third, 3)] {
        let shown = replay.view(played);
        assert_eq!(
            (shown.grid, shown.next, shown.steps),
            (view.grid, view.next, view.steps)
        );
    }
    assert!(replay.is_finished() && replay.view(99).played == 3);
}

#[test]
fn trying_from_a_position_of_the_game_in_play_undoes_to_it() {
    let mut table = Machine::default().deal("classic:1");
    run(&mut table, "AS;draw;AC");
    let replay = table.current_replay().unwrap();
    assert_eq!(table.try_from(&replay, 4), Err(Refusal::NothingToRedo));
    table.try_from(&replay, 1).unwrap();
    let view = table.view();
    assert_eq!(
        (
            view.played,
            view.undone,
            view.game().unwrap().tally.undos,
            view.game().unwrap().kind.is_practice()
        ),
        (1, 2, 1, false)
    );
}

#[test]
fn practice_from_a_won_game_changes_no_statistic_and_outlasts_a_restart() {
    let machine = Machine::default();
    let mut table = machine.open(Start::Command(Command::Daily(
        Some(RuleSet::Carpet),
        None,
        None,
    )));
    win_from_here(&mut table);
    let before = machine.history().records;
    table
        .try_from(&table.current_replay().unwrap(), 40)
        .unwrap();
    drop(table);
    let mut table = machine.resume();
    let view = table.view();
    assert!(
        view.game().unwrap().kind.is_practice()
            && view.game().unwrap().kind.day().is_none()
            && view.stake_in(&Command::New(None)).is_none()
    );
    assert_eq!(view.played, 40);
    win_from_here(&mut table);
    assert_eq!(
        table.view().game().unwrap().summary.unwrap().untimed,
        Some(Untimed::Practice)
    );
    run(&mut table, "undo;new");
    assert_eq!(
        (machine.history().records, off_table(&mut table)),
        (before, vec![])
    );
}

#[test]
fn practice_from_a_dead_end_keeps_that_game() {
    let machine = Machine::default();
    let mut table = machine.deal("classic:1");
    run_into_a_dead_end(&mut table);
    let replay = table.current_replay().unwrap();
    table.try_from(&replay, 0).unwrap();
    table.try_from(&replay, 1).unwrap();
    run(&mut table, "play pure;play classic");
    assert_eq!(
        (table.view().status, off_table(&mut table)),
        (Status::DeadEnd, vec![])
    );
    assert_eq!(machine.outcomes(), [Outcome::Lost]);
    run(&mut table, "restart;new");
    let record = &machine.history().records[0];
    assert_eq!((record.outcome, record.tally.hints), (Outcome::Lost, 1));
}
