//! Each reason for advice is checked against the rules alone.

use std::collections::HashSet;
use std::mem::discriminant;

use carpet_core::coach::{Preview, Reason, Sight, advise, has_decisions};
use carpet_core::solver::casual_wins;
use carpet_core::{Card, Deal, DealNumber, Move, Position};

use super::{
    after, all_games, careless_game, end_of, moves, piles, positions, turns_a_card,
    would_have_a_move,
};
use crate::deal;

fn advised(position: &Position, preview: Preview) -> Option<Move> {
    advise(&Sight::of(position, preview)).map(|advice| advice.play)
}

/// Whether following advice sends `card` home from the top of the waste before it turns a card.
fn is_dug_out(position: &Position, card: Card) -> bool {
    let play = advised(position, Preview::None).unwrap();
    if play == Move::Home(card) {
        position.waste().last() == Some(&card)
    } else {
        !turns_a_card(position, play) && is_dug_out(&after(position, play), card)
    }
}

fn is_spare(position: &Position, card: Card) -> bool {
    let grid = position.rules().grid();
    let mut cells = grid.cells();
    let cell = cells
        .find(|cell| position.pile(*cell).contains(&card))
        .unwrap();
    let mut near = grid.neighbours(cell).flat_map(|other| position.pile(other));
    position.pile(cell).len() > 1 && near.all(|other| other.rank().above() != Some(card.rank()))
}

/// Whether `reason` is true of the last of `moves`.
fn is_true(reason: Reason, deal: &Deal, moves: &[Move], preview: Preview) -> bool {
    let game = positions(&deal.position(), moves);
    let ([.., before, now], [.., play]) = (&game[..], moves) else {
        return false;
    };
    let is_legal = |play| now.moves().contains(&play);
    let was_legal = |play| before.moves().contains(&play);
    let comes = |card| turns_a_card(before, *play) && Sight::of(before, preview).next()[0] == card;
    let is_advised = |then| advised(now, preview) == Some(then);
    let is_opened = |goal| {
        !was_legal(goal) && is_legal(goal) && (turns_a_card(before, *play) || is_advised(goal))
    };
    let in_grid = |card| piles(now).concat().contains(&card);
    match reason {
        Reason::Decided => casual_wins(now, 1, 1) == 1 && game_is_safe(now),
        Reason::AnyOrder => !has_decisions(deal.rules()),
        Reason::OnlyMove => before.moves() == [*play],
        Reason::NextGoesHome { next } => comes(next) && is_legal(Move::Home(next)),
        Reason::NextBuilds { next, onto } => comes(next) && is_legal(Move::Build(next, onto)),
        Reason::NextTakes { next, card } => comes(next) && is_legal(Move::Build(card, next)),
        Reason::Frees { card } => is_opened(Move::Home(card)),
        Reason::Prepares { card, onto } => is_opened(Move::Build(card, onto)),
        Reason::Before { then } => is_advised(then),
        Reason::Fits { fitting, unseen } => {
            let stock = before.stock().iter();
            let fit = stock.filter(|card| would_have_a_move(deal, moves, **card));
            (fit.count(), before.stock().len()) == (fitting.into(), unseen.into())
        }
        Reason::NewCard => turns_a_card(before, *play),
        Reason::Spare => matches!(play, Move::Home(card) if is_spare(before, *card)),
        Reason::OneMoreHome => matches!(play, Move::Home(_)),
        Reason::HoldBack { card } => {
            *play == Move::Draw && is_legal(Move::Home(card)) && in_grid(card)
        }
        Reason::Lifts { card } => before.waste().last() == Some(&card) && in_grid(card),
        Reason::Digs { card } => is_dug_out(now, card),
        Reason::FromWaste => before.waste().last().map(|top| Move::Home(*top)) == Some(*play),
    }
}

/// Whether the game is won even by drawing the whole stock first, which is the worst that one can do.
fn game_is_safe(position: &Position) -> bool {
    let mut position = position.clone();
    while position.play(Move::Draw).is_ok() {}
    casual_wins(&position, 1, 1) == 1
}

#[test]
fn every_reason_is_true_and_the_advice_that_follows_bears_it_out() {
    let mut kinds = HashSet::new();
    for (rules, preview) in all_games() {
        for number in (1..=6).filter_map(DealNumber::new) {
            let deal = Deal::numbered(rules, number);
            let moves = careless_game(&deal.position(), preview);
            for (played, position) in positions(&deal.position(), &moves).iter().enumerate() {
                let Some(advice) = advise(&Sight::of(position, preview)) else {
                    continue;
                };
                let line = [&moves[..played], &[advice.play]].concat();
                assert!(
                    is_true(advice.reason, &deal, &line, preview),
                    "{deal} {played}: {advice:?}"
                );
                kinds.insert(discriminant(&advice.reason));
            }
        }
    }
    assert!(
        kinds.len() >= 15,
        "only {} kinds of reason came up",
        kinds.len()
    );
}

#[test]
fn a_count_of_fitting_cards_leaves_none_out_and_a_dig_is_not_promised_in_vain() {
    let reason = |id, played| {
        let position = end_of(&deal(id).position(), &moves(played));
        advise(&Sight::of(&position, Preview::None)).unwrap().reason
    };
    assert_eq!(
        reason("hard:2", "10S>JC 3H>4S"),
        Reason::Fits {
            fitting: 21,
            unseen: 34
        }
    );
    let lifts = reason("aces:25", "draw 2S draw draw draw 3S draw draw draw draw");
    assert!(matches!(lifts, Reason::Lifts { .. }), "{lifts:?}");
}
