//! Lessons, lines of moves, and the analysis that asks.

mod path;

use carpet_core::coach::{Preview, analyse};
use carpet_core::{Deal, Move};

use super::*;

fn arrows(player: &Player) -> Vec<(Voice, Option<usize>)> {
    let arrows = player.app.frame().board.arrows;
    arrows.iter().map(|it| (it.voice, it.number)).collect()
}

fn face_down(player: &Player) -> usize {
    let spots = player.app.frame().board.spots;
    spots.iter().filter(|spot| spot.is_face_down).count()
}

#[test]
fn one_lesson_is_in_view_at_a_time_until_its_rule_is_used() {
    let mut player = player("complex:1", "", "");
    let mut seen = String::new();
    for play in PILES.split(';').take(8) {
        assert!(player.app.frame().panel.notice.paragraphs.len() <= 1);
        seen += &player.said();
        player.drag(play);
    }
    for rule in ["ace to king", "next card"] {
        assert!(
            seen.contains(rule) && !player.said().contains(rule),
            "{rule}: {seen}"
        );
    }
    assert!(player.said().contains("carries along"));
    player.press("000");
    assert_eq!(
        (player.said(), arrows(&player)),
        (String::new(), Vec::new())
    );
    player.press("?0");
    assert_eq!(player.app.frame().panel.notice.paragraphs.len(), 1);
}

#[test]
fn a_lesson_starts_on_its_card_names_the_presses_and_points_at_no_marked_move() {
    for deal in ["hard", "complex", "classic"]
        .iter()
        .flat_map(|rules| (1..=12).map(move |number| format!("{rules}:{number}")))
    {
        let mut player = player(&deal, "", "");
        let mut moves: Vec<Move> = Vec::new();
        while let Some(arrow) = player.app.frame().board.arrows.first().copied() {
            let step = player.app.session.example().unwrap().step;
            assert_eq!((arrow.from, arrow.to), (step.from, Some(step.to)));
            let presses = match player.said() {
                said if said.contains("twice") => vec![step.from, step.from],
                said if said.contains(", then") => vec![step.from, step.to],
                said if said.starts_with("Press") => vec![step.from],
                _ => break,
            };
            for place in presses {
                assert_eq!(player.view().played, moves.len(), "{deal}");
                player.take(Input::Chosen(Target::Place(place, None)));
            }
            moves.push(step.play);
            assert_eq!(
                player.app.session.table().current_replay().unwrap().moves(),
                moves
            );
        }
        let start = deal.parse::<Deal>().unwrap().position();
        let analysis = analyse(&start, &moves, Preview::One);
        assert_eq!(analysis.mistakes() + analysis.slips(), 0, "{deal}");
    }
}

#[test]
fn advice_counts_the_moves_in_hand_and_plays_their_line_out() {
    let mut player = player("hard:9", "", "i");
    assert!(
        player.said().contains("Moves in hand: 6"),
        "{}",
        player.said()
    );
    player.choose("Show the line");
    assert_eq!(
        arrows(&player),
        [1, 2, 3].map(|number| (Voice::Coach, Some(number)))
    );
    while player.app.session.mode().next_move().is_some() {
        player.host.pass(PAUSE);
        player.app.advance();
    }
    assert!(
        player.said().contains("That empties 6 cells"),
        "{}",
        player.said()
    );
    assert!(face_down(&player) > 0);
    player.key(Key::Escape);
    assert_eq!((player.view().played, face_down(&player)), (0, 0));
}

#[test]
fn the_setting_keeps_the_count_in_view() {
    let figures = player("hard:9", "set hand true", "")
        .app
        .frame()
        .panel
        .figures;
    assert!(
        figures
            .iter()
            .any(|it| it.label == "In hand" && it.value == "6")
    );
}

/// The analysis of a game whose fourth move was a mistake.
fn at_a_mistake() -> Player {
    player("hard:2", samples::MISTAKE, "k")
}

#[test]
fn the_analysis_asks_for_a_better_move_and_answers_each_try() {
    let mut player = at_a_mistake();
    let gives_it_away = |player: &Player| player.said().contains("3♥ onto 4♠");
    assert!(player.said().contains("Find a better move") && !gives_it_away(&player));
    assert_eq!(arrows(&player), [(Voice::Played, None)]);
    for wrong in ["AS", "3H"] {
        player.drag(wrong);
        assert!(!gives_it_away(&player) && player.buttons()[0] == "Show me");
    }
    assert!(player.said().contains("3♥ needs 2♥"), "{}", player.said());
    player.drag("3H>4S");
    assert!(gives_it_away(&player) && player.buttons()[0] == "Watch both lines");
    assert_eq!(
        (
            player.view().played,
            player.view().game().unwrap().tally.refused
        ),
        (4, 0)
    );
}

#[test]
fn both_lines_of_a_mistake_can_be_stepped_through() {
    let mut player = at_a_mistake();
    player.press("i");
    for cells in ["3 cells", "4 cells"] {
        player.press("j");
        player.key(Key::End);
        assert!(player.said().contains(cells), "{}", player.said());
        player.key(Key::Left);
        assert_eq!(arrows(&player).len(), 1);
    }
    player.key(Key::Escape);
    player.press("\n");
    assert!(
        player.said().contains("Try 3♥ onto 4♠"),
        "{}",
        player.said()
    );
    assert_eq!((player.view().played, player.app.open_pages()), (3, 0));
}

#[test]
fn your_line_is_played_and_then_the_coachs() {
    let mut player = at_a_mistake();
    player.press("ij");
    let mut titles = Vec::new();
    for _ in 0..20 {
        titles.extend(
            player
                .app
                .frame()
                .panel
                .notice
                .title
                .map(|title| title.text),
        );
        player.host.pass(Duration::from_secs(1));
        player.app.advance();
    }
    titles.dedup();
    assert_eq!(titles, ["Your line", "The coach’s line"]);
    assert_eq!(player.app.frame().panel.figures[0].value, "end");
}

#[test]
fn a_try_that_begins_with_a_free_move_is_judged_whole_and_can_be_undone() {
    let moves = "AD;10C>JH;7D>8S;7D>8D;7S>8S;6H>7D;AC;2C;AS;5S>6H";
    let mut player = player("hard:27", moves, "k");
    let start = player.app.frame().board;
    for way_back in ["u", "7D>8D"] {
        player.drag("7D>8S");
        assert!(
            player.said().contains("So far: 7♦ onto 8♠"),
            "{}",
            player.said()
        );
        assert_eq!(player.buttons(), ["Show me", "Undo"]);
        match way_back {
            "u" => player.press("u"),
            play => player.drag(play),
        }
        assert!(!player.said().contains("Right") && player.said().contains("Find a better"));
        assert_eq!(player.app.frame().board.arrows, start.arrows);
    }
    player.drag("6H>7D");
    assert!(player.said().contains("Right: 6♥ onto 7♦"));
    player.key(Key::End);
    assert!(player.buttons().is_empty());
}

#[test]
fn a_game_of_advice_is_not_flawless_and_a_game_that_can_be_finished_is_certain() {
    for deal in ["complex:1", "aces:1"] {
        let mut player = player(deal, "coach", "i");
        assert!(player.view().can_finish && !player.said().contains('%'));
        player.press("k");
        player.key(Key::End);
        assert_eq!(player.app.frame().panel.figures[1].value, "100%");
        player.key(Key::Escape);
        samples::run(&mut player.app, "finish");
        assert!(player.said().contains("Won with help"), "{}", player.said());
    }
}

#[test]
fn an_unlucky_loss_opens_with_its_card_in_view() {
    let games = (1..40).map(|deal| player(&format!("hard:{deal}"), "coach", ""));
    let mut losses = games.filter(|player| player.view().status == Status::DeadEnd);
    let mut player = losses.next().unwrap();
    player.press("k");
    let board = player.app.frame().board;
    let card = player.app.words().card(board.next[0]);
    assert!(
        player.said().contains(&format!("Bad luck: {card}")),
        "{}",
        player.said()
    );
    assert!(
        board
            .arrows
            .iter()
            .any(|arrow| arrow.card == Some(board.next[0]))
    );
}
