//! Each reason is checked against the rules alone.

use std::collections::{HashSet, VecDeque};
use std::mem::discriminant;

use carpet_core::coach::{Preview, Reason, Sight, advise, has_decisions};
use carpet_core::solver::casual_wins;
use carpet_core::{Card, Deal, DealNumber, Move, Position};

use super::{after, all_games, careless_game, is_shuttle, piles, positions};

/// Whether `is_goal` holds somewhere that the `allowed` moves can reach.
fn can_reach(
    start: &Position,
    allowed: impl Fn(&Position, Move) -> bool,
    is_goal: impl Fn(&Position) -> bool,
) -> bool {
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        if is_goal(&position) {
            return true;
        }
        for play in position.moves() {
            let next = after(&position, play);
            if !allowed(&position, play) || !seen.insert(next.clone()) {
                continue;
            }
            // Shuttles are many, so they wait.
            if is_shuttle(&position, play) {
                queue.push_back(next);
            } else {
                queue.push_front(next);
            }
        }
    }
    false
}

fn turns_a_card(position: &Position, play: Move) -> bool {
    after(position, play).stock().len() < position.stock().len()
}

/// Whether `goal` can be played before any new card is turned.
fn can_prepare(start: &Position, goal: Move) -> bool {
    let allowed = |position: &Position, play| !turns_a_card(position, play);
    can_reach(start, allowed, |position| position.moves().contains(&goal))
}

/// Whether `card` can go home with no draw, and with no help from a card that is still in the stock.
fn can_send_home(start: &Position, card: Card) -> bool {
    let allowed =
        |_: &Position, play| matches!(play, Move::Home(card) if !start.stock().contains(&card));
    can_reach(start, allowed, |position| position.home().holds(card))
}

/// Whether a move that names `card` would empty a cell.
fn gives_a_move(position: &Position, card: Card) -> bool {
    let is_bottom = |card| {
        piles(position)
            .iter()
            .any(|pile| pile.first() == Some(&card))
    };
    position.moves().into_iter().any(|play| match play {
        Move::Home(moved) => moved == card,
        Move::Build(moved, onto) => is_bottom(moved) && [moved, onto].contains(&card),
        _ => false,
    })
}

/// The position after `moves` if `card` had been the last that they turned.
fn had_it_been(deal: &Deal, moves: &[Move], card: Card) -> Position {
    let real = positions(&deal.position(), moves).pop().unwrap();
    let mut cards = deal.cards();
    let (place, turned) = (
        cards.iter().position(|other| *other == card),
        cards.len() - real.stock().len(),
    );
    cards.swap(place.unwrap(), turned - 1);
    let layout: Vec<String> = cards.iter().map(Card::to_string).collect();
    let other = Deal::from_layout(deal.rules(), &layout.join(" ")).unwrap();
    positions(&other.position(), moves).pop().unwrap()
}

fn can_empty_cells(start: &Position, cells: usize) -> bool {
    let allowed = |_: &Position, play| match play {
        Move::Home(card) => !start.stock().contains(&card),
        Move::Build(card, onto) => !start.stock().contains(&card) && !start.stock().contains(&onto),
        _ => false,
    };
    let left = start.stock().len().saturating_sub(cells);
    can_reach(start, allowed, |position| position.stock().len() == left)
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
    let is_opened = |goal| !was_legal(goal) && can_prepare(now, goal);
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
        Reason::Before { then } => can_prepare(now, then),
        Reason::Fits { fitting, unseen } => {
            let stock = before.stock().iter();
            let fit = stock.filter(|card| gives_a_move(&had_it_been(deal, moves, **card), **card));
            (fit.count(), before.stock().len()) == (fitting.into(), unseen.into())
        }
        Reason::Leaves { cells } => cells > 0 && can_empty_cells(now, cells.into()),
        Reason::NewCard => turns_a_card(before, *play),
        Reason::Spare => matches!(play, Move::Home(card) if is_spare(before, *card)),
        Reason::OneMoreHome => matches!(play, Move::Home(_)),
        Reason::HoldBack { card } => {
            *play == Move::Draw && is_legal(Move::Home(card)) && in_grid(card)
        }
        Reason::Lifts { card } => before.waste().last() == Some(&card) && in_grid(card),
        Reason::Digs { card } => now.waste().contains(&card) && can_send_home(now, card),
        Reason::FromWaste => before.waste().last().map(|top| Move::Home(*top)) == Some(*play),
        _ => false,
    }
}

/// Whether the game is won even by drawing the whole stock first, which is the worst that one can do.
fn game_is_safe(position: &Position) -> bool {
    let mut position = position.clone();
    while position.play(Move::Draw).is_ok() {}
    casual_wins(&position, 1, 1) == 1
}

#[test]
fn every_reason_that_is_given_is_true() {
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
