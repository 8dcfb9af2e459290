use carpet_core::coach::{Analysis, Chance, Preview, Swing, Verdict, analyse};
use carpet_core::{Move, RuleSet};

use super::{GAMES, careless_game, coached_game, end_of, game};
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
            assert_eq!(analysis.given_away(), Swing::ZERO);
            let kind = analysis.verdict.kind();
            assert!(!["mistake", "frittered"].contains(&kind));
            if is_lost(&analysis) {
                let worst = analysis.moves[analysis.turning_point().unwrap()];
                assert!(worst.revealed.is_some() && worst.luck < Swing::ZERO);
                unlucky += usize::from(analysis.verdict == Verdict::Unlucky);
            }
            praised += usize::from(kind == "played-well");
            games += 1;
        }
    }
    assert!(unlucky > 0 && 3 * praised > 2 * games, "{praised}");
}

#[test]
fn a_loss_is_put_down_to_a_marked_move_only_if_the_game_never_stood_even_after_it() {
    let (mut blamed, mut excused) = (0, 0);
    for (rules, preview) in [GAMES[1], GAMES[3], GAMES[6]] {
        for start in (1..=25).map(|number| numbered(rules, number)) {
            let analysis = analyse(&start, &careless_game(&start, preview), preview);
            let named = analysis.verdict.move_number();
            match analysis.verdict {
                Verdict::Costly { worst } => {
                    assert_eq!(named, Some(worst + 1));
                    assert!(analysis.moves[worst].mark.is_some() && is_lost(&analysis));
                    let later = &analysis.moves[worst + 1..];
                    assert!(later.iter().all(|judged| judged.chance.fraction() < 0.5));
                    blamed += 1;
                }
                Verdict::BadLuck { worst } => {
                    assert_eq!(analysis.turning_point(), Some(worst));
                    assert!(analysis.moves[worst].luck.points() <= -12);
                    excused += analysis.mistakes();
                }
                Verdict::Recovered { worst } => {
                    let most = analysis.moves[worst].cost;
                    assert!(analysis.moves.iter().all(|judged| judged.cost <= most));
                    assert!(!is_lost(&analysis));
                }
                verdict if verdict.kind() == "played-well" => assert_eq!(analysis.mistakes(), 0),
                _ => assert_eq!(named, None),
            }
        }
    }
    assert!(blamed > 5 && excused > 0, "{blamed} {excused}");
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
    assert_eq!(analysis.turning_point(), None);
}

#[test]
fn drawing_the_whole_stock_at_once_is_not_put_down_to_bad_luck() {
    let (start, draws) = (deal("classic:1").position(), [Move::Draw; 32]);
    let rest = coached_game(&end_of(&start, &draws), Preview::None);
    let analysis = analyse(&start, &[&draws, &rest[..]].concat(), Preview::None);
    assert_eq!(analysis.verdict.kind(), "mistake");
}
