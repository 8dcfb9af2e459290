//! Training: the course, the player's grade, variety, and what comes back.

use carpet_core::coach::{Preview, analyse};
use carpet_core::hand::Idea;
use carpet_core::host::{Host, Memory};
use carpet_core::knot::{Origin, Source, Symmetry, course};
use carpet_core::{
    Command, Day, Event, KnotHelp, KnotProgress, Refusal, Replay, Standing, Start, Status, Table,
};

use crate::run;

fn open(memory: &Memory) -> Table {
    Table::open(memory.storage(), Start::Latest)
}

fn knot(table: &Table) -> KnotProgress {
    table.view().knot().unwrap().progress.clone()
}

fn grade(table: &Table) -> f64 {
    table.training().rating().number()
}

fn solution(table: &Table) -> Vec<String> {
    let moves = knot(table).puzzle().unwrap().solution();
    moves.iter().map(ToString::to_string).collect()
}

fn solve(table: &mut Table) {
    run(table, &solution(table).join(";"));
    assert_eq!(table.view().status, Status::Won);
}

/// Solves so many knots, from the one on the table, and gives them.
fn solve_some(table: &mut Table, count: usize) -> Vec<KnotProgress> {
    let one = |_| {
        let served = knot(table);
        solve(table);
        run(table, "train");
        served
    };
    (0..count).map(one).collect()
}

fn pass_days(memory: &Memory, table: &Table, days: usize) {
    let mut later = std::iter::successors(Some(table.today()), |day: &Day| day.next());
    memory.set_day(later.nth(days).unwrap());
}

#[test]
fn the_course_comes_first_and_says_when_it_has_ended() {
    let mut table = open(&Memory::default());
    run(&mut table, "train;skip");
    let served = solve_some(&mut table, course().len() - 2);
    let ids: Vec<_> = served.iter().map(|knot| knot.id().unwrap()).collect();
    assert_eq!(ids, course()[1..course().len() - 1]);
    solve(&mut table);
    let standing = table.view().knot().unwrap().standing;
    assert_eq!(standing, Some(Standing::CourseEnded));
    run(&mut table, "train");
    assert_eq!((knot(&table).source, grade(&table)), (Source::Fresh, 1.0));
}

#[test]
fn a_skipped_course_stays_skipped_until_the_player_returns_to_it() {
    let memory = Memory::default();
    let mut table = open(&memory);
    run(&mut table, "train;train fresh");
    drop(table);
    let mut table = open(&memory);
    run(&mut table, "train");
    assert_eq!(solve_some(&mut table, 2)[1].source, Source::Fresh);
    run(&mut table, "train course");
    assert_eq!(solve_some(&mut table, 2)[1].course(), Some(1));
}

#[test]
fn train_resumes_a_try_under_way_and_leaves_a_failed_knot() {
    let memory = Memory::default();
    let mut table = open(&memory);
    run(&mut table, "train fresh");
    solve_some(&mut table, 3);
    let (served, before) = (knot(&table).origin, grade(&table));
    run(&mut table, "train");
    let first = solution(&table).remove(0);
    run(&mut table, &format!("{first};train;play hard:2"));
    drop(table);
    let mut table = open(&memory);
    assert_eq!(grade(&table), before);
    run(&mut table, "train");
    assert_eq!((&knot(&table).origin, table.view().played), (&served, 1));

    run(&mut table, "restart;back;train");
    assert!(knot(&table).origin != served && grade(&table) < before);
    assert_eq!(table.unfinished().iter().filter(|it| it.begun).count(), 0);
}

#[test]
fn only_an_unaided_first_try_raises_the_grade() {
    let mut table = open(&Memory::default());
    run(&mut table, "train fresh");
    solve_some(&mut table, 8);
    for way in ["clue", "hint", "undo", "skip"] {
        let before = grade(&table);
        if way == "undo" {
            let first = solution(&table).remove(0);
            run(&mut table, &first);
        }
        run(&mut table, way);
        if way != "skip" {
            solve_some(&mut table, 1);
        }
        assert!(grade(&table) < before, "{way}");
    }
    let before = grade(&table);
    run(&mut table, "knot grade 1");
    solve(&mut table);
    assert_eq!(grade(&table), before);
}

#[test]
fn a_player_who_never_fails_passes_7_within_25_knots_and_no_two_in_a_row_are_alike() {
    let mut table = open(&Memory::default());
    run(&mut table, "train fresh");
    let served = solve_some(&mut table, 23);
    assert!(grade(&table) > 7.0 && table.training().curve().is_sorted_by(|a, b| a < b));
    for pair in served.windows(2) {
        assert_ne!(pair[0].ideas.main(), pair[1].ideas.main());
    }
    for hardest in &served[21..] {
        assert!(hardest.puzzle().unwrap().solution().len() >= 11);
    }
}

#[test]
fn a_failed_knot_returns_turned_after_longer_gaps_until_it_is_solved_at_the_first_try() {
    let memory = Memory::default();
    let mut table = open(&memory);
    run(&mut table, "train fresh");
    let mut failed = knot(&table);
    run(&mut table, "skip");
    let comes = |table: &mut Table, failed: &KnotProgress| {
        (0..5).any(|_| {
            knot(table).origin == failed.origin || {
                solve_some(table, 1);
                false
            }
        })
    };
    for gap in [1, 3] {
        pass_days(&memory, &table, gap - 1);
        assert!(!comes(&mut table, &failed));
        pass_days(&memory, &table, 1);
        assert!(comes(&mut table, &failed));
        let (again, before) = (knot(&table), grade(&table));
        assert_eq!((again.source, again.goal), (Source::Again, failed.goal));
        assert!(![Symmetry::default(), failed.symmetry].contains(&again.symmetry));
        if gap == 1 {
            run(&mut table, "skip");
        } else {
            solve_some(&mut table, 1);
        }
        assert_eq!(grade(&table), before);
        failed = again;
    }
    pass_days(&memory, &table, 100);
    assert!(!comes(&mut table, &failed));
}

/// Plays a deal with the first move that empties a cell, to its dead end or for so many moves.
fn play_carelessly(table: &mut Table, deal: &str, moves: usize) {
    run(table, &format!("new {deal}"));
    for _ in 0..moves {
        let view = table.view();
        if let Some(step) = view.steps.iter().find(|step| view.empties(**step)) {
            run(table, &step.play.to_string());
        }
    }
}

#[test]
fn a_mistake_in_a_game_comes_back_on_a_later_day_as_a_knot_that_its_move_fails() {
    let memory = Memory::default();
    let mut table = open(&memory);
    // They are given up, so the coach has not judged them.
    for deal in ["hard:9", "hard:29", "hard:2"] {
        play_carelessly(&mut table, deal, 4);
    }
    run(&mut table, "train fresh");
    let today = solve_some(&mut table, 4);
    assert!(today.iter().all(|knot| knot.source == Source::Fresh));
    pass_days(&memory, &table, 1);
    solve_some(&mut table, 1);

    let (mistake, before) = (knot(&table), grade(&table));
    assert_eq!((mistake.source, mistake.id()), (Source::Mistake, None));
    assert_ne!(mistake.symmetry, Symmetry::default());
    assert_eq!(table.execute(Command::Share), Err(Refusal::NotShared));
    let Origin::Mistake { deal, moves, .. } = &mistake.origin else {
        panic!("{mistake:?}");
    };
    let history = table.store_mut().history();
    let game = history
        .records
        .iter()
        .find(|game| game.deal == *deal)
        .unwrap();
    let played = Replay::of_record(game).unwrap().moves()[moves.len()];
    assert!(mistake.puzzle().unwrap().misstep(&[played]).is_some());

    drop(table);
    let mut table = open(&memory);
    run(&mut table, "train");
    assert_eq!(knot(&table), mistake);
    solve(&mut table);
    assert_eq!(grade(&table), before);
    pass_days(&memory, &table, 100);
    run(&mut table, "train");
    let later = solve_some(&mut table, 6);
    assert!(later.iter().all(|knot| knot.origin != mistake.origin));
}

#[test]
fn the_analysis_names_the_idea_that_the_better_line_needs() {
    let position = crate::deal("hard:29").position();
    let analysis = analyse(&position, &["3S>4D".parse().unwrap()], Preview::One);
    assert_eq!(analysis.moves[0].idea, Some(Idea::Bring));
}

#[test]
fn however_many_knots_were_failed_one_in_three_returns() {
    let memory = Memory::default();
    let mut table = open(&memory);
    run(&mut table, &format!("train fresh{}", ";skip".repeat(40)));
    pass_days(&memory, &table, 1);
    let served = solve_some(&mut table, 13);
    let returns: Vec<bool> = served.iter().map(|knot| knot.source.is_return()).collect();
    assert_eq!(returns[1..], [true, false, false].repeat(4));
}

#[test]
fn two_devices_agree_once_their_histories_are_merged() {
    let memories = [Memory::default(), Memory::default()];
    // Else both would draw the same ids.
    for _ in 0..1000 {
        memories[1].seed();
    }
    let mut tables = memories.each_ref().map(open);
    run(&mut tables[0], "train fresh;skip;skip");
    solve_some(&mut tables[0], 3);
    run(&mut tables[1], "train fresh");
    solve_some(&mut tables[1], 4);
    let exports = tables
        .each_mut()
        .map(|table| table.store_mut().export_history());
    tables[0].store_mut().merge_history(&exports[1]).unwrap();
    tables[1].store_mut().merge_history(&exports[0]).unwrap();
    assert_eq!(tables[0].training().curve(), tables[1].training().curve());
    assert!(tables[0].training().curve().len() > 5);
}

#[test]
fn the_next_knot_is_found_while_this_one_is_played() {
    let mut table = open(&Memory::default());
    run(&mut table, "train fresh");
    for command in ["train", "skip"] {
        while table.has_work() {
            table.advance();
        }
        if command == "train" {
            solve(&mut table);
        }
        let events = table.submit(command.parse().unwrap()).unwrap();
        assert!(events.contains(&Event::Dealt), "{command}");
    }
}

#[test]
fn a_clue_names_the_idea_and_then_the_card_and_then_the_move() {
    let mut table = open(&Memory::default());
    run(&mut table, "knot idea hold-back");
    let first = solution(&table).remove(0);
    let [idea, card, play] = [(); 3].map(|()| run(&mut table, "clue").remove(0));
    assert_eq!(idea, Event::KnotHelp(KnotHelp::Idea(Idea::HoldBack)));
    let moved = first.split('>').next().unwrap().parse().unwrap();
    assert_eq!(card, Event::KnotHelp(KnotHelp::Card(moved)));
    assert!(matches!(play, Event::KnotHelp(KnotHelp::Advice(_))));
    assert_eq!(table.view().advised().unwrap().play.to_string(), first);
}

#[test]
fn only_a_knot_can_be_skipped() {
    let mut table = open(&Memory::default());
    assert_eq!(table.execute(Command::Skip), Err(Refusal::NotAKnot));
}
