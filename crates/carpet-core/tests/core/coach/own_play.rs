//! Skill at a table: only a player's own first choices count.

use carpet_core::coach::{Choices, Level, Preview, Skill, analyse};
use carpet_core::{Command, Move, RuleSet, Status, Table};

use super::{coached_game, hasty_game, positions, turns_a_card};
use crate::machine::Machine;
use crate::{deal, run};

const DEAL: &str = "hard:2";

fn play(table: &mut Table, moves: &[Move]) {
    for play in moves {
        table.execute(Command::Move(*play)).unwrap();
    }
    table.wait();
}

fn skill_of(moves: &[Move]) -> Option<Skill> {
    Choices::of(&deal(DEAL).position(), moves, Preview::One).skill()
}

fn result(table: &Table) -> Option<Skill> {
    let summary = table.view().game().unwrap().summary.unwrap();
    summary.conclusion.unwrap().skill
}

/// Follows advice to the end of the game.
fn ask_the_coach(table: &mut Table) {
    while table.view().status == Status::Playing {
        run(table, "advice");
        let advice = table.view().game().unwrap().advice.unwrap();
        play(table, &[advice.play]);
    }
}

#[test]
fn the_result_the_history_and_the_statistics_give_one_skill_with_or_without_the_cache() {
    let (machine, line) = (Machine::default(), hasty_game(&deal(DEAL).position()));
    let mut table = machine.deal(DEAL);
    play(&mut table, &line);
    let skill = result(&table);
    assert!(skill.is_some() && skill == skill_of(&line));
    run(&mut table, "new hard:4");

    let elsewhere = Machine::default();
    let export = machine.store().export_history();
    elsewhere.store().merge_history(&export).unwrap();
    assert_eq!(elsewhere.history().records[0].skill(), None);
    let analysis = analyse(&deal(DEAL).position(), &line, Preview::One);
    let missed = (0..line.len()).filter(|place| analysis.moves[*place].wastes_a_cell());
    let missed: Vec<usize> = missed.collect();
    assert!(!missed.is_empty());
    for history in [machine.history(), elsewhere.store().judged_history(None)] {
        let progress = history.statistics(RuleSet::Hard).progress.unwrap();
        assert_eq!(
            [history.records[0].skill(), Some(progress.skill)],
            [skill; 2]
        );
        assert_eq!(history.records[0].missed(), missed);
    }
}

#[test]
fn a_game_with_three_cards_shown_has_no_skill() {
    let (machine, line) = (Machine::default(), hasty_game(&deal(DEAL).position()));
    let mut table = machine.deal(DEAL);
    run(&mut table, "set preview 3");
    play(&mut table, &line);
    assert_eq!(result(&table), None);
    let history = machine.store().judged_history(None);
    assert_eq!(history.records[0].skill(), None);
    assert_eq!(history.statistics(RuleSet::Hard).progress, None);
}

#[test]
fn neither_help_nor_undo_nor_a_second_game_raises_skill() {
    let start = deal(DEAL).position();
    let line = hasty_game(&start);
    let before = positions(&start, &line);
    let is_enough = |played: &usize| {
        skill_of(&line[..*played]).is_some_and(|skill| skill.number() < 100)
            && turns_a_card(&before[played - 1], line[played - 1])
    };
    let own = &line[..(1..line.len()).find(is_enough).unwrap()];

    let machine = Machine::default();
    let mut table = machine.deal(DEAL);
    play(&mut table, own);
    ask_the_coach(&mut table);
    assert_eq!(result(&table), skill_of(own));
    run(&mut table, "new complex:2");
    play(
        &mut table,
        &coached_game(&deal("complex:2").position(), Preview::One),
    );
    assert_eq!(result(&table), None);
    assert_eq!(machine.history().statistics(RuleSet::Hard).mistakes, []);

    let machine = Machine::default();
    let mut table = machine.deal(DEAL);
    play(&mut table, own);
    run(&mut table, "restart");
    play(&mut table, &coached_game(&start, Preview::One));
    assert_eq!(result(&table), skill_of(own));
}

#[test]
fn the_next_level_is_earned_by_skill_or_else_by_wins_in_a_row() {
    for (rules, earned_at) in [(RuleSet::Hard, 4), (RuleSet::Classic, 3)] {
        let machine = Machine::default();
        let mut table = machine.deal("carpet:1");
        let mut skills = 0;
        for game in 1..=4 {
            run(&mut table, &format!("new {rules}"));
            let view = table.view();
            assert_eq!(view.game().unwrap().level, Some(Level::Easy));
            play(
                &mut table,
                &coached_game(&view.deal.position(), Preview::One),
            );
            let summary = table.view().game().unwrap().summary.unwrap();
            assert_eq!(summary.earns_harder, game >= earned_at, "{rules} {game}");
            skills += usize::from(result(&table).is_some());
        }
        assert_eq!(skills, if rules.has_waste() { 0 } else { 4 });
    }
}
