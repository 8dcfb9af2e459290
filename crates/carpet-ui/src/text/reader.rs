//! What only a screen reader is told: the words for all that others see as a picture.

use carpet_core::{Card, Grid, Place, Suit};

use super::Words;
use crate::action::Tool;

/// Something that the screen shows by a shape, a colour or a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spoken {
    Grid,
    Foundations,
    Tools,
    Picture,
    Carpet,
    FaceDown,
    /// The number of cards in the stock.
    Count(usize),
    /// The card that a foundation needs next, if it lacks any.
    Wanted(Option<Card>),
    Target,
    Movable,
    Arrows,
    PlayedArrow,
    LessonArrow,
    Curve,
    /// The chance to win, from 0 to 1, after so many moves.
    Point(usize, f32),
    /// A chart's bar, of this share of the full height.
    Bar(f32),
    Cross,
    Tool(Tool),
}

impl Words {
    pub fn spoken(self, spoken: Spoken) -> String {
        let percent = |share: f32| (share * 100.0).round() as u32;
        match spoken {
            Spoken::Grid => say!(self, "reader-grid"),
            Spoken::Foundations => say!(self, "reader-foundations"),
            Spoken::Tools => say!(self, "reader-tools"),
            Spoken::Picture => say!(self, "reader-picture"),
            Spoken::Carpet => say!(self, "reader-carpet"),
            Spoken::FaceDown => say!(self, "reader-face-down"),
            Spoken::Count(count) => say!(self, "reader-cards", count),
            Spoken::Wanted(Some(card)) => say!(self, "reader-needs", card = self.spoken_card(card)),
            Spoken::Wanted(None) => say!(self, "reader-complete"),
            Spoken::Target => say!(self, "reader-target"),
            Spoken::Movable => say!(self, "reader-movable"),
            Spoken::Arrows => say!(self, "reader-arrows"),
            Spoken::PlayedArrow => say!(self, "reader-played"),
            Spoken::LessonArrow => say!(self, "reader-lesson"),
            Spoken::Curve => say!(self, "reader-curve"),
            Spoken::Point(played, chance) => say!(
                self,
                "reader-point",
                moves = self.moves(played),
                percent = percent(chance)
            ),
            Spoken::Bar(height) => say!(self, "reader-bar", percent = percent(height)),
            Spoken::Cross => say!(self, "reader-loss"),
            Spoken::Tool(tool) => self.tool(tool),
        }
    }

    /// "queen of hearts".
    pub fn spoken_card(self, card: Card) -> String {
        let (rank, suit) = (card.rank().number(), self.spoken_suit(card.suit()));
        say!(self, "reader-card", rank, suit)
    }

    fn spoken_suit(self, suit: Suit) -> String {
        match suit {
            Suit::Clubs => say!(self, "reader-clubs"),
            Suit::Diamonds => say!(self, "reader-diamonds"),
            Suit::Hearts => say!(self, "reader-hearts"),
            Suit::Spades => say!(self, "reader-spades"),
        }
    }

    /// A text with its cards in words. A screen reader says "J♣" as "jay black club suit".
    pub fn spelled_out(self, text: &str) -> String {
        let mut spelled = text.to_owned();
        for suit in (Suit::ALL.into_iter()).filter(|suit| text.contains(suit.sign())) {
            for card in (Card::pack().into_iter()).filter(|card| card.suit() == suit) {
                let written = self.card(card);
                if spelled.contains(&written) {
                    spelled = spelled.replace(&written, &self.spoken_card(card));
                }
            }
            spelled = spelled.replace(suit.sign(), &self.spoken_suit(suit));
        }
        spelled
    }

    /// A pile from its top down.
    pub fn spoken_pile(self, cards: &[Card]) -> String {
        if cards.is_empty() {
            return say!(self, "line-empty");
        }
        let from_top = cards.iter().rev().map(|card| self.spoken_card(*card));
        let names: Vec<String> = from_top.collect();
        names.join(&say!(self, "reader-lies-on"))
    }

    pub fn spoken_place(self, place: Place, grid: Grid) -> String {
        match place {
            Place::Stock => say!(self, "stock"),
            Place::Waste => say!(self, "waste"),
            Place::Foundation(suit) => {
                say!(self, "reader-foundation", suit = self.spoken_suit(suit))
            }
            Place::Cell(cell) => {
                let (column, row) = grid.locate(cell);
                say!(self, "reader-cell", row = row + 1, column = column + 1)
            }
        }
    }

    /// An arrow between two things that have been named.
    pub fn spoken_arrow(self, from: String, to: String) -> String {
        say!(self, "reader-arrow", from, to)
    }
}
