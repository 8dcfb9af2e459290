use carpet_core::coach::{Analysis, Chance, Fortune, Mark, Preview, Swing, Verdict, analyse};
use carpet_core::{MAX_MOVES, Move, Position, RuleSet, Status};

use super::{GAMES, after, all_games, careless_game, coached_game, is_shuttle, positions};
use crate::{deal, numbered};

/// Some careless games of every kind, each as its positions and its analysis.
fn careless_games() -> impl Iterator<Item = (Vec<Position>, Preview, Analysis)> {
    all_games().flat_map(|(rules, preview)| {
        (1..=3).map(move |number| {
            let start = numbered(rules, number);
            let moves = careless_game(&start, preview);
            (
                positions(&start, &moves),
                preview,
                analyse(&start, &moves, preview),
            )
        })
    })
}

#[test]
fn the_first_chance_plus_luck_less_costs_is_the_result_exactly() {
    for (positions, _, analysis) in careless_games() {
        let won = positions.last().unwrap().status() == Status::Won;
        let result = if won { Chance::CERTAIN } else { Chance::ZERO };
        assert_eq!(analysis.last_chance, result);
        assert_eq!(analysis.moves.len(), positions.len() - 1);
        let next_chances = analysis.moves.iter().skip(1).map(|judged| judged.chance);
        for (judged, next) in analysis.moves.iter().zip(next_chances.chain([result])) {
            assert_eq!(Swing::from(next), judged.chance - judged.cost + judged.luck);
        }
    }
}

#[test]
fn luck_comes_only_with_a_card_that_is_newly_seen_and_a_shuttle_costs_nothing() {
    let mut shuttles = 0;
    for (positions, preview, analysis) in careless_games() {
        for (place, judged) in analysis.moves.iter().enumerate() {
            let (before, after) = (&positions[place], &positions[place + 1]);
            let shown = preview.under(before.rules()).cards();
            let turned = before.stock() != after.stock();
            assert_eq!(
                judged.revealed.as_ref(),
                before.stock().get(shown).filter(|_| turned)
            );
            if judged.revealed.is_none() && place + 1 < analysis.moves.len() {
                assert_eq!(judged.luck, Swing::ZERO);
            }
            if is_shuttle(before, judged.played) {
                assert_eq!((judged.cost, judged.mark), (Chance::ZERO, None));
                shuttles += 1;
            }
        }
    }
    assert!(shuttles > 10);
}

#[test]
fn marks_and_verdicts_follow_from_the_costs() {
    let mut mistakes = 0;
    for (positions, _, analysis) in careless_games() {
        for judged in &analysis.moves {
            let mark = match judged.cost.fraction() {
                0.1.. => Some(Mark::Mistake),
                0.04.. => Some(Mark::Slip),
                _ => None,
            };
            assert_eq!(judged.mark, mark);
            assert!(mark.is_none() || judged.best != judged.played);
        }
        let won = positions.last().unwrap().status() == Status::Won;
        if let Verdict::Costly { worst } | Verdict::Recovered { worst } = analysis.verdict {
            let most = analysis.moves[worst].cost;
            assert!(analysis.moves.iter().all(|judged| judged.cost <= most));
            assert_eq!(won, matches!(analysis.verdict, Verdict::Recovered { .. }));
            mistakes += analysis.mistakes();
        } else {
            assert_eq!(analysis.mistakes(), 0);
        }
    }
    assert!(mistakes > 5);
}

#[test]
fn the_coachs_own_games_give_nothing_away_and_are_lost_only_to_bad_luck() {
    let (mut lost, mut bad_cards) = (0, 0);
    for (rules, preview) in GAMES {
        for start in (1..=3).map(|number| numbered(rules, number)) {
            let analysis = analyse(&start, &coached_game(&start, preview), preview);
            assert_eq!(analysis.given_away(), Swing::ZERO);
            assert!(
                analysis
                    .moves
                    .iter()
                    .all(|judged| judged.best == judged.played)
            );
            if analysis.last_chance == Chance::ZERO {
                assert_eq!(analysis.verdict, Verdict::Unlucky);
                let moves = analysis.moves.iter();
                bad_cards += moves
                    .filter(|judged| judged.fortune() == Some(Fortune::Bad))
                    .count();
                lost += 1;
            } else {
                assert_eq!(analysis.verdict, Verdict::Flawless);
            }
        }
    }
    assert!(lost > 0 && bad_cards > 0);
}

#[test]
fn drawing_the_whole_stock_at_once_is_not_put_down_to_bad_luck() {
    let start = deal("classic:1").position();
    let moves = super::game(
        &positions(&start, &[Move::Draw; 32])[32],
        Preview::None,
        |_| false,
    );
    let analysis = analyse(
        &start,
        &[&[Move::Draw; 32], &moves[..]].concat(),
        Preview::None,
    );
    assert!(
        matches!(analysis.verdict, Verdict::Costly { .. }),
        "{:?}",
        analysis.verdict
    );
}

#[test]
fn no_move_costs_anything_where_cards_only_go_home() {
    let start = numbered(RuleSet::Carpet, 1);
    let analysis = analyse(&start, &careless_game(&start, Preview::One), Preview::One);
    assert_eq!(
        (analysis.verdict, analysis.given_away()),
        (Verdict::NoChoices, Swing::ZERO)
    );
}

#[test]
fn an_analysis_stops_at_an_illegal_move_and_needs_no_move_at_all() {
    let start = deal("classic:1").position();
    let moves = ["draw", "KS", "draw"].map(|play| play.parse().unwrap());
    let analysis = analyse(&start, &moves, Preview::None);
    assert_eq!(
        (analysis.moves.len(), analysis.verdict),
        (1, Verdict::Unfinished)
    );
    assert_eq!(
        analyse(&start, &[], Preview::None).last_chance,
        analysis.moves[0].chance
    );
}

#[test]
fn the_longest_game_is_analysed_whole() {
    let start = numbered(RuleSet::Complex, 1);
    let mut moves = coached_game(&start, Preview::One);
    let game = positions(&start, &moves);
    let shuttle_at = |played: usize| {
        let mut plays = game[played].moves().into_iter();
        Some((played, plays.find(|play| is_shuttle(&game[played], *play))?))
    };
    let (played, shuttle) = (0..moves.len()).find_map(shuttle_at).unwrap();
    let there = &after(&game[played], shuttle);
    let mut replies = there.moves().into_iter();
    let back = replies
        .find(|play| after(there, *play) == game[played])
        .unwrap();
    let to_and_fro = [shuttle, back];
    moves.splice(
        played..,
        to_and_fro.into_iter().cycle().take(MAX_MOVES - played),
    );
    let analysis = analyse(&start, &moves, Preview::One);
    assert_eq!(
        (analysis.moves.len(), analysis.given_away()),
        (MAX_MOVES, Swing::ZERO)
    );
}
