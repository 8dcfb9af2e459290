use carpet_core::coach::{Analysis, Chance, Fortune, Mark, Preview, Swing, Verdict, analyse};
use carpet_core::{Move, RuleSet, Status};

use super::{
    GAMES, careless_game, coached_game, end_of, game, given_away, hasty_game, moves, positions,
};
use crate::{deal, numbered};

fn is_lost(analysis: &Analysis) -> bool {
    analysis.last_chance == Chance::ZERO
}

#[test]
fn the_coach_is_never_blamed_and_its_losses_open_on_a_bad_card() {
    let (mut praised, mut unlucky, mut games) = (0, 0, 0);
    for (rules, preview) in GAMES {
        for start in (1..=3).map(|number| numbered(rules, number)) {
            let analysis = analyse(&start, &coached_game(&start, preview), preview);
            assert_eq!(given_away(&analysis), Swing::ZERO);
            let kind = analysis.verdict.kind();
            assert!(!["mistake", "frittered"].contains(&kind));
            if is_lost(&analysis) {
                assert_eq!(analysis.parting, None);
                let worst = &analysis.moves[analysis.opening().unwrap() - 1];
                assert!(worst.revealed.is_some() && worst.luck < Swing::ZERO);
                unlucky += usize::from(analysis.verdict == Verdict::Unlucky);
            }
            praised += usize::from(kind == "played-well");
            games += 1;
        }
    }
    assert!(unlucky > 0 && 3 * praised > 2 * games, "{praised}");
}

/// Checks the laws of a fair verdict on a lost game.
fn assert_is_fair(analysis: &Analysis) {
    let (verdict, judged) = (analysis.verdict, &analysis.moves);
    let mistakes = judged.iter().filter(|one| one.mark == Some(Mark::Mistake));
    let unlucky = (judged.iter()).filter(|one| one.fortune() == Some(Fortune::Bad));
    let by_mistakes: f64 = mistakes.map(|one| one.cost.fraction()).sum();
    let by_luck: f64 = unlucky.map(|one| -one.luck.fraction()).sum();
    let blames_the_cards = matches!(
        verdict,
        Verdict::Unlucky | Verdict::BadLuck { .. } | Verdict::LongOdds
    );
    assert!(!blames_the_cards || by_mistakes <= by_luck, "{analysis:#?}");

    let stood_even = judged.iter().any(|one| one.chance.percent() >= 50);
    assert!(!stood_even || verdict != Verdict::LongOdds);

    assert_eq!(analysis.main_mistake().is_some(), analysis.mistakes() > 0);
    if let Some(mistake) = analysis.main_mistake() {
        assert_eq!(judged[mistake].mark, Some(Mark::Mistake));
        assert_eq!(analysis.opening(), Some(mistake));
        assert_ne!(verdict.kind(), "played-well");
    }
    match verdict {
        Verdict::Costly { worst } => {
            let (fault, later) = (&judged[worst], &judged[worst + 1..]);
            let half_way_back = fault.chance.fraction() - fault.cost.fraction() / 2.0;
            assert!(fault.mark.is_some());
            assert!((later.iter()).all(|one| one.chance.fraction() < half_way_back + 1e-5));
        }
        Verdict::BadLuck { worst } => {
            assert!(judged[worst].revealed.is_some() && judged[worst].luck < Swing::ZERO);
        }
        _ => {}
    }
}

#[test]
fn the_verdict_on_a_careless_game_is_fair() {
    let (mut blamed, mut excused, mut recovered) = (0, 0, 0);
    for (rules, preview) in [GAMES[1], GAMES[3], GAMES[4], GAMES[6], GAMES[7]] {
        for start in (1..=15).map(|number| numbered(rules, number)) {
            for line in [careless_game(&start, preview), hasty_game(&start)] {
                let analysis = analyse(&start, &line, preview);
                if is_lost(&analysis) {
                    assert_is_fair(&analysis);
                }
                match analysis.verdict {
                    Verdict::Costly { .. } => blamed += 1,
                    Verdict::BadLuck { .. } => excused += analysis.mistakes(),
                    Verdict::Recovered { worst } => {
                        let most = analysis.moves[worst].cost;
                        assert!(analysis.moves.iter().all(|judged| judged.cost <= most));
                        assert!(!is_lost(&analysis));
                        recovered += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(blamed > 20 && excused > 0 && recovered > 0);
}

#[test]
fn careless_play_is_not_excused_as_bad_luck() {
    let hard =
        "AH 2H 3D>4C 5H>6H AC QS>KH 5H>6C 2S>3D 5H>6H 5H>6C 6H>7H QH>KS 3H JH>QH 5D>6D 10H>JH";
    for (id, line) in [
        ("hard:7049", moves(hard)),
        ("classic:14", hasty_game(&deal("classic:14").position())),
    ] {
        let analysis = analyse(&deal(id).position(), &line, Preview::One);
        assert_is_fair(&analysis);
        assert!(
            is_lost(&analysis) && analysis.verdict.kind() == "mistake",
            "{id}"
        );
    }
}

#[test]
fn a_mistake_is_told_of_even_where_the_luck_was_truly_bad() {
    let line = moves("9S>10H JS>QD 10H>JS");
    let analysis = analyse(&deal("complex:7150").position(), &line, Preview::One);
    assert_eq!(analysis.verdict.kind(), "bad-luck");
    assert_eq!(analysis.main_mistake(), Some(0));
}

#[test]
fn a_lost_game_parts_from_the_coachs_line_only_if_that_wins() {
    let mut partings = 0;
    for (rules, preview) in [GAMES[1], GAMES[6]] {
        for start in (1..=12).map(|number| numbered(rules, number)) {
            let line = hasty_game(&start);
            let analysis = analyse(&start, &line, preview);
            let coached = positions(&start, &coached_game(&start, preview));
            let coach_wins = coached.last().unwrap().status() == Status::Won;
            assert_eq!(analysis.parting.is_some(), coach_wins && is_lost(&analysis));
            if let Some(place) = analysis.parting {
                let own = positions(&start, &line);
                assert!(coached.contains(&own[place]));
                assert!(own[place + 1..].iter().all(|one| !coached.contains(one)));
                assert_ne!(analysis.moves[place].best, line[place]);
                partings += 1;
            }
        }
    }
    assert!(partings > 3, "{partings}");
}

#[test]
fn fewer_than_one_in_five_losses_by_random_moves_are_praised() {
    let analyses = (1..=60).map(|number| {
        let start = numbered(RuleSet::Hard, number);
        let moves = game(&start, Preview::None, |_| true);
        analyse(&start, &moves, Preview::None)
    });
    let verdicts: Vec<Verdict> = analyses.filter(is_lost).map(|lost| lost.verdict).collect();
    let praised = verdicts.iter().filter(|one| one.kind() == "played-well");
    assert!(5 * praised.count() < verdicts.len(), "{verdicts:?}");
}

#[test]
fn a_deal_with_no_move_earns_no_praise() {
    let analysis = analyse(&deal("complex:359").position(), &[], Preview::One);
    assert_eq!(analysis.verdict, Verdict::LongOdds);
    assert_eq!(analysis.opening(), None);
}

#[test]
fn drawing_the_whole_stock_at_once_is_not_put_down_to_bad_luck() {
    let (start, draws) = (deal("classic:1").position(), [Move::Draw; 32]);
    let rest = coached_game(&end_of(&start, &draws), Preview::None);
    let analysis = analyse(&start, &[&draws, &rest[..]].concat(), Preview::None);
    assert_eq!(analysis.verdict.kind(), "mistake");
}
