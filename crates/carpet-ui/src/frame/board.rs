//! The cards on the table.

use carpet_core::{Card, Place, RuleSet, Status};

use super::{Calendar, Line};
use crate::weave::Weave;

/// A point or a distance in the front end's own unit: pixels, or cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// For the shape of the table: its grid, and whether it has piles or a waste.
    pub rules: RuleSet,
    pub weave: Weave,
    pub status: Status,
    pub prize: Prize,
    /// The foundations, the stock, the waste if there is one, and the cells row by row.
    pub spots: Vec<Spot>,
    /// How many cards the stock holds, those of `next` included.
    pub stock: usize,
    /// The stock's cards that are shown, the first to come first. They cannot be played yet.
    pub next: Vec<Card>,
    /// How many cards this game shows at most, so that their room does not change as the stock runs
    /// out.
    pub preview: usize,
    /// The word for the first card of `next`.
    pub next_caption: String,
    /// A few words across the table itself, at a dead end. They must hide no card.
    pub banner: Option<Line>,
    /// Moves that are pointed out.
    pub arrows: Vec<Arrow>,
    pub drag: Option<Drag>,
}

/// What the table shows when it is won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prize {
    /// A game's carpet, in place of its cards. The pattern shows more and more as they go home.
    Carpet,
    /// A knot's final position.
    Position,
    /// That, and the month to which a day's knot has just added its part.
    Part(Calendar),
}

/// A place with its cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    /// From bottom to top. The stock has none here.
    pub cards: Vec<Card>,
    /// Whether a card lies here face down, as in a knot. `cards` is then empty.
    pub is_face_down: bool,
    /// The name under the stock or the waste.
    pub caption: Option<String>,
    pub key: Option<String>,
    /// The card that a foundation needs next.
    pub wanted: Option<Card>,
    pub mark: Option<Mark>,
    /// The card of `Board::next` that lands here if the move being chosen empties this cell.
    pub incoming: Option<Card>,
    pub has_cursor: bool,
    /// Whether its card has just filled a hole.
    pub is_fresh: bool,
    /// Whether the player points at it, by the pointer, the cursor or the last key. Where a small
    /// screen cannot show every pile whole, it shows this one.
    pub is_pointed: bool,
}

/// Why a place stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected,
    /// The selected or dragged cards can go here.
    Target,
    Movable,
}

/// A move that is pointed out on the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub voice: Voice,
    pub from: Place,
    /// The lowest card that moves.
    pub card: Option<Card>,
    /// None when the card is only pointed at.
    pub to: Option<Place>,
    /// Its place in a line of moves, from 1. The lowest number on a board is the move to come.
    pub number: Option<usize>,
}

/// Who points a move out. Each has a shape and a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The solver, which peeks.
    Hint,
    /// The coach: its advice, or the better move in an analysis.
    Coach,
    /// The move that was played, in an analysis.
    Played,
    Lesson,
}

/// Cards that follow the pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    pub from: Place,
    /// The grabbed card, and those that lie on it.
    pub cards: Vec<Card>,
    /// How far they have come.
    pub offset: Point,
}

impl Board {
    pub fn shows_carpet(&self) -> bool {
        self.status == Status::Won && self.prize == Prize::Carpet
    }

    pub fn spot(&self, place: Place) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.place == place)
    }

    /// The cards in a place, from bottom to top.
    pub fn cards(&self, place: Place) -> &[Card] {
        self.spot(place).map_or(&[], |spot| &spot.cards)
    }

    /// Whether another move of an arrow's line comes first.
    pub fn is_later(&self, arrow: &Arrow) -> bool {
        arrow.number > self.arrows.iter().filter_map(|arrow| arrow.number).min()
    }

    /// Whether a foundation needs this card next.
    pub fn is_wanted(&self, card: Card) -> bool {
        self.spots.iter().any(|spot| spot.wanted == Some(card))
    }
}
