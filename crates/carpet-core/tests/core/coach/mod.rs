//! The coach by itself, with no table.

mod advice;
mod analysis;
mod attempts;
mod facts;
mod levels;
mod own_play;
mod reasons;
mod skill;
mod verdicts;

use carpet_core::coach::{Analysis, Preview, Sight, Swing, advise};
use carpet_core::{Card, Deal, Move, Position, RuleSet, Status};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

/// Every rule set that has decisions, with every preview that it can have.
const GAMES: [(RuleSet, Preview); 8] = [
    (RuleSet::Hard, Preview::None),
    (RuleSet::Hard, Preview::One),
    (RuleSet::Hard, Preview::Three),
    (RuleSet::Complex, Preview::None),
    (RuleSet::Complex, Preview::One),
    (RuleSet::Complex, Preview::Three),
    (RuleSet::Classic, Preview::None),
    (RuleSet::Aces, Preview::None),
];

fn all_games() -> impl Iterator<Item = (RuleSet, Preview)> {
    let without_decisions = [RuleSet::Carpet, RuleSet::Pure].map(|rules| (rules, Preview::One));
    GAMES.into_iter().chain(without_decisions)
}

fn moves(words: &str) -> Vec<Move> {
    let words = words.split_whitespace();
    words.map(|word| word.parse().unwrap()).collect()
}

fn end_of(start: &Position, moves: &[Move]) -> Position {
    positions(start, moves).pop().unwrap()
}

fn after(position: &Position, play: Move) -> Position {
    let mut position = position.clone();
    position.play(play).unwrap();
    position
}

/// The position before each move, and the last.
fn positions(start: &Position, moves: &[Move]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for (place, play) in moves.iter().enumerate() {
        positions.push(after(&positions[place], *play));
    }
    positions
}

/// The moves of a whole game by a player who follows advice, except where `strays` says so of a
/// move's number: there it plays at random.
fn game(start: &Position, preview: Preview, strays: impl Fn(usize) -> bool) -> Vec<Move> {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut position = start.clone();
    let mut moves = Vec::new();
    while position.status() == Status::Playing {
        let play = if strays(moves.len()) {
            *position.moves().choose(&mut rng).unwrap()
        } else {
            advise(&Sight::of(&position, preview)).unwrap().play
        };
        position.play(play).unwrap();
        moves.push(play);
        assert!(moves.len() < 2000, "the game does not end");
    }
    moves
}

fn coached_game(start: &Position, preview: Preview) -> Vec<Move> {
    game(start, preview, |_| false)
}

fn careless_game(start: &Position, preview: Preview) -> Vec<Move> {
    game(start, preview, |number| number % 4 == 3)
}

/// The moves of a whole game by a player who sends a card home whenever it can, and else makes a
/// move that turns a card, or follows advice if there is none.
fn hasty_game(start: &Position) -> Vec<Move> {
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while let Some(advice) = advise(&Sight::of(&position, Preview::One)) {
        let mut legal = position.moves().into_iter();
        let play = (legal.find(|play| !is_shuttle(&position, *play))).unwrap_or(advice.play);
        position.play(play).unwrap();
        moves.push(play);
    }
    moves
}

fn given_away(analysis: &Analysis) -> Swing {
    analysis.moves.iter().map(|one| one.cost.into()).sum()
}

/// Whether a move brings no card home and turns none.
fn is_shuttle(position: &Position, play: Move) -> bool {
    let after = after(position, play);
    after.home() == position.home() && after.stock() == position.stock()
}

fn piles(position: &Position) -> Vec<Vec<Card>> {
    let cells = position.rules().grid().cells();
    cells.map(|cell| position.pile(cell)).collect()
}

/// The deal with `card` changed for the one that comes before the last `left` of the stock.
fn swapped(deal: &Deal, left: usize, card: Card) -> Deal {
    let mut cards = deal.cards();
    let place = cards.iter().position(|other| *other == card).unwrap();
    let other = cards.len() - left - 1;
    cards.swap(place, other);
    let layout: Vec<String> = cards.iter().map(Card::to_string).collect();
    Deal::from_layout(deal.rules(), &layout.join(" ")).unwrap()
}

fn names(play: Move, card: Card) -> bool {
    match play {
        Move::Home(moved) => moved == card,
        Move::Build(moved, onto) => [moved, onto].contains(&card),
        _ => false,
    }
}

/// Whether `card` would have any move if it had been the last that `moves` turned.
fn would_have_a_move(deal: &Deal, moves: &[Move], card: Card) -> bool {
    let left = end_of(&deal.position(), moves).stock().len();
    let legal = end_of(&swapped(deal, left, card).position(), moves).moves();
    legal.into_iter().any(|play| names(play, card))
}

fn turns_a_card(position: &Position, play: Move) -> bool {
    after(position, play).stock().len() < position.stock().len()
}
