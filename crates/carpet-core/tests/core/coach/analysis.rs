use carpet_core::coach::{Analysis, Chance, Mark, Preview, Sight, Swing, Verdict, analyse, judge};
use carpet_core::{MAX_MOVES, Position, RuleSet};

use super::{
    GAMES, after, all_games, careless_game, coached_game, given_away, is_shuttle, moves, positions,
};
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

/// The coach's chance is honest only if the cards, over many games, bring it nothing.
#[test]
fn over_many_games_the_coachs_mean_luck_is_near_zero() {
    const DEALS: u32 = 100;
    for (rules, preview) in [GAMES[1], GAMES[2], GAMES[6]] {
        let mut luck = Swing::ZERO;
        for start in (1..=DEALS).map(|number| numbered(rules, number)) {
            let analysis = analyse(&start, &coached_game(&start, preview), preview);
            let by_cards = analysis.moves.iter().filter(|one| one.revealed.is_some());
            luck = luck + by_cards.map(|judged| judged.luck).sum();
        }
        // One game's luck strays by about 0.4, so this is two standard errors.
        let mean = luck.fraction() / f64::from(DEALS);
        assert!(mean.abs() < 0.08, "{rules}: {mean}");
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
fn marks_follow_from_the_costs_and_one_move_is_judged_as_in_an_analysis() {
    let mut mistakes = 0;
    for (positions, preview, analysis) in careless_games() {
        for (judged, position) in analysis.moves.iter().zip(&positions) {
            let mark = match judged.cost.fraction() {
                0.1.. => Some(Mark::Mistake),
                0.04.. => Some(Mark::Slip),
                _ => None,
            };
            assert_eq!(judged.mark, mark);
            assert!(mark.is_none() || judged.best != judged.played);
            let alone = judge(&Sight::of(position, preview), judged.played).unwrap();
            assert_eq!(
                (alone.cost.min(judged.chance), alone.mark, &alone.reasons),
                (judged.cost, judged.mark, &judged.reasons)
            );
        }
        mistakes += analysis.mistakes();
    }
    assert!(mistakes > 5);
}

#[test]
fn no_move_costs_anything_where_cards_only_go_home() {
    let start = numbered(RuleSet::Carpet, 1);
    let analysis = analyse(&start, &careless_game(&start, Preview::One), Preview::One);
    assert_eq!(
        (analysis.verdict, given_away(&analysis)),
        (Verdict::NoChoices, Swing::ZERO)
    );
}

#[test]
fn an_analysis_stops_at_an_illegal_move_and_needs_no_move_at_all() {
    let start = deal("classic:1").position();
    let analysis = analyse(&start, &moves("draw KS draw"), Preview::None);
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
        (analysis.moves.len(), given_away(&analysis)),
        (MAX_MOVES, Swing::ZERO)
    );
}
