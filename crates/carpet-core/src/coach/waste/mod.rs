//! The coach's board for the rule sets with a waste.
//!
//! A grid card that could go home is a hole in waiting: sending it home lifts the waste's top card
//! into the grid. Which card is spent makes no difference. So this board counts such cards as home
//! already, and a turn is only a number of cards to take off the waste before the next draw.

mod features;

use super::Sight;
use super::board::{Turn, TurnBoard};
use super::network::Inputs;
use crate::rules::{Card, CardSet, Foundations, MAX_CELLS, Move, Rank, Suit};

/// The most cards that a waste can hold.
const MOST_WASTE: usize = 52 - MAX_CELLS;

/// The waste, and what could be done with the grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct WasteBoard {
    /// The cards in the grid or home.
    reached: CardSet,
    /// The foundations once every card that is held back has gone home.
    home: Foundations,
    /// The foundations as they are, and so which move takes a card off the waste.
    home_now: Foundations,
    /// From the bottom up; `depth` of them count.
    waste: [Card; MOST_WASTE],
    depth: usize,
    unseen: CardSet,
}

impl WasteBoard {
    fn waste(&self) -> &[Card] {
        &self.waste[..self.depth]
    }

    /// How many cards can be lifted into the grid. Below zero after digging too deep.
    fn holes(&self) -> isize {
        MAX_CELLS as isize - (self.reached - self.home.0).len() as isize
    }

    fn top_fits(&self) -> bool {
        let top = self.waste().last();
        top.is_some_and(|top| self.home.needed().contains(*top))
    }

    fn can_take(&self) -> bool {
        self.top_fits() || (self.depth > 0 && self.holes() > 0)
    }

    /// Moves the waste's top card home or into the grid.
    fn take(&mut self) {
        self.depth -= 1;
        self.reached |= CardSet::of(self.waste[self.depth]);
        self.home = self.home.after_taking(self.reached);
    }

    /// The move that takes the waste's top card: itself if it fits, or else a card that was held
    /// back, of its suit if there is one.
    fn taking_move(&self) -> Option<Move> {
        let top = *self.waste().last()?;
        let open = self.home_now.needed() & (self.reached | CardSet::of(top));
        let card = (open & CardSet::suit(top.suit())).top().or(open.top())?;
        Some(Move::Home(card))
    }

    /// The turn that only draws.
    fn draw(&self) -> Turn<WasteBoard> {
        Turn {
            first: Move::Draw,
            after: *self,
        }
    }

    /// Makes a turn from this board take one more card off the waste.
    fn dig(&self, turn: &mut Turn<WasteBoard>) {
        if turn.after.depth == self.depth {
            turn.first = self.taking_move().unwrap_or(Move::Draw);
        }
        turn.after.take();
    }

    fn can_end_turn(&self) -> bool {
        !self.unseen.is_empty() || self.depth == 0
    }

    /// How many ranks `card` is beyond the one that its foundation needs.
    fn beyond(&self, card: Card) -> usize {
        (CardSet::before(card) - self.home.0).len()
    }
}

impl TurnBoard for WasteBoard {
    #[cfg(any(test, feature = "training"))]
    const ROWS: usize = features::ROWS;

    fn of(sight: &Sight) -> WasteBoard {
        let cards = sight.position().waste();
        let unseen = sight.unseen();
        let reached = CardSet::PACK - unseen - cards.iter().copied().collect();
        let home_now = sight.position().home();
        let filler = Card::new(Rank::ACE, Suit::Clubs);
        WasteBoard {
            reached,
            home: home_now.after_taking(reached),
            home_now,
            waste: std::array::from_fn(|place| cards.get(place).copied().unwrap_or(filler)),
            depth: cards.len(),
            unseen,
        }
    }

    fn turns(&self) -> Vec<Turn<WasteBoard>> {
        let mut turns = Vec::new();
        let mut turn = self.draw();
        loop {
            // A card that fits is never left on the waste: at home it is in nobody's way.
            if !turn.after.top_fits() && turn.after.can_end_turn() {
                turns.push(turn);
            }
            if !turn.after.can_take() {
                return turns;
            }
            self.dig(&mut turn);
        }
    }

    fn obvious_move(&self) -> Option<Move> {
        self.top_fits().then(|| self.taking_move())?
    }

    fn unseen(&self) -> CardSet {
        self.unseen
    }

    fn reveal(&mut self, card: Card) {
        self.unseen = self.unseen - CardSet::of(card);
        self.waste[self.depth] = card;
        self.depth += 1;
    }

    fn shows_next(&self) -> bool {
        false
    }

    /// There is a hole for every card that is not yet in the grid.
    fn is_safe(&self) -> bool {
        self.holes() >= (self.unseen.len() + self.depth) as isize
    }

    fn describe(&self) -> Option<Inputs> {
        // With no hole, only a card that goes straight home can leave the waste.
        let is_stuck = self.holes() == 0 && !self.home.needed().meets(self.unseen);
        (!is_stuck).then(|| features::describe(self))
    }

    /// Lifts a card that is at most three ranks beyond what its foundation needs, or that covers
    /// one at most one rank beyond, or any card once the stock is empty.
    fn rule_of_thumb(&self) -> Option<Turn<WasteBoard>> {
        let goes_on = |board: &WasteBoard| {
            let mut distances = board.waste().iter().rev().map(|card| board.beyond(*card));
            let is_near = distances.next().is_some_and(|top| top <= 3);
            let covers_near = distances.next().is_some_and(|covered| covered <= 1);
            is_near || covers_near || board.unseen.is_empty()
        };
        let mut turn = self.draw();
        while turn.after.can_take() && goes_on(&turn.after) {
            self.dig(&mut turn);
        }
        turn.after.can_end_turn().then_some(turn)
    }
}
