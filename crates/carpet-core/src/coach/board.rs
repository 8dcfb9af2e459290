//! A game as the coach thinks of it: a choice among turns, then a new card, and so on.

use super::Sight;
use super::network::Inputs;
use crate::rules::{Card, CardSet, Move, Position};

/// A run of moves that ends by taking the stock's top card, or by winning.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn<B> {
    pub(super) first: Move,
    /// The board after the turn, before a new card is revealed.
    pub(super) after: B,
}

/// What is seen of one kind of game, in a form that is quick to search.
pub(super) trait TurnBoard: Copy {
    /// How many rows a network needs for the inputs that [`TurnBoard::describe`] gives.
    #[cfg(any(test, feature = "training"))]
    const ROWS: usize;

    fn of(sight: &Sight) -> Self;

    /// The turns that are worth a thought, the shortest first.
    fn turns(&self) -> Vec<Turn<Self>>;

    /// A move with which every turn begins, if one is plain to see.
    fn obvious_move(&self) -> Option<Move>;

    fn unseen(&self) -> CardSet;

    /// Brings an unseen card into view after a turn.
    fn reveal(&mut self, card: Card);

    /// Whether the card that the next turn will take is in view already.
    fn shows_next(&self) -> bool;

    /// Whether no play can lose the game.
    fn is_safe(&self) -> bool;

    /// Describes the board after a turn to the network. None if no card could save the game.
    fn describe(&self) -> Option<Inputs>;

    /// The turn that a thoughtful player would take without looking ahead.
    fn rule_of_thumb(&self) -> Option<Turn<Self>>;
}

/// Plays from `start`, whose sight is `sight`, until the game is safe or `choose` has no turn.
/// Says whether it was won.
pub(super) fn play_out<B: TurnBoard>(
    start: &Position,
    sight: &Sight,
    mut choose: impl FnMut(&B) -> Option<Turn<B>>,
) -> bool {
    let mut board = B::of(sight);
    let mut unseen = start.stock()[sight.next().len()..].iter();
    while !board.is_safe() {
        let Some(turn) = choose(&board) else {
            return false;
        };
        board = turn.after;
        if let Some(card) = unseen.next() {
            board.reveal(*card);
        }
    }
    true
}
