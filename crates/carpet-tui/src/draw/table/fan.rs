//! How the cards of a pile are spread in its room, so that each one's name shows.

use carpet_core::Card;
use carpet_ui::text::Words;
use ratatui::layout::{Rect, Size};

use super::list::flow;
use crate::draw::measure::{widest, width};

/// The columns that the top card has beyond its name at the least, for its signs.
const SIGNS: u16 = 2;

/// The columns that a card's name needs in any terminal, with a blank to part it from the next.
pub fn strip(words: Words, card: Card) -> u16 {
    let name = words.card(card);
    widest(&name).max(width(&name) + 1)
}

/// Where each card of a cell's pile lies, from the bottom one up, if they fit in `room` columns and
/// a card's height. A name stands in its card's top left corner.
pub fn in_cell(words: Words, cards: &[Card], room: u16, card: Size) -> Option<Vec<Rect>> {
    let fan = Fan::new(words, cards, room, card)?;
    fan.in_stairs().or_else(|| fan.in_rows())
}

/// The same for the waste and for dragged cards, which lie side by side if they can.
pub fn spread(words: Words, cards: &[Card], room: u16, card: Size) -> Option<Vec<Rect>> {
    let side_by_side = Fan::new(words, cards, room, card)?.side_by_side();
    side_by_side.or_else(|| in_cell(words, cards, room, card))
}

struct Fan {
    /// The width of each covered card's name.
    covered: Vec<u16>,
    least_top: u16,
    card: Size,
    room: u16,
}

impl Fan {
    fn new(words: Words, cards: &[Card], room: u16, card: Size) -> Option<Fan> {
        let mut covered: Vec<u16> = cards.iter().map(|card| strip(words, *card)).collect();
        let least_top = (covered.pop()? + SIGNS).min(card.width);
        Some(Fan {
            covered,
            least_top,
            card,
            room,
        })
    }

    /// A card from a corner down to the room's floor, cut off at its side.
    fn card_at(&self, x: u16, y: u16) -> Rect {
        Rect::new(
            x,
            y,
            self.card.width.min(self.room - x),
            self.card.height - y,
        )
    }

    /// Each card shows its left edge, as in a hand.
    fn side_by_side(&self) -> Option<Vec<Rect>> {
        let least_top = self.least_top.max(self.card.width.saturating_sub(SIGNS));
        let widths = self.covered.iter().copied().chain([least_top]);
        let places = flow(widths, &[Rect::new(0, 0, self.room, 1)])?;
        Some(places.iter().map(|at| self.card_at(at.x, 0)).collect())
    }

    /// The covered cards show their top edges, in flights of stairs, and the top card lies whole on
    /// their right.
    fn in_stairs(&self) -> Option<Vec<Rect>> {
        let flights = self.covered.len().div_ceil(self.card.height.into());
        let steps = self.covered.len().div_ceil(flights.max(1)).max(1);
        // The stairs slant as far as the room allows: by a column for every step, for every second,
        // or not at all.
        [1, 2, u16::MAX].into_iter().find_map(|steps_a_column| {
            let mut corners = Vec::new();
            let mut x = 0;
            for flight in self.covered.chunks(steps) {
                let left = x;
                for (strip, y) in flight.iter().zip(0..) {
                    let indent = left + y / steps_a_column;
                    corners.push((indent, y));
                    x = x.max(indent + strip);
                }
            }
            corners.push((x, 0));
            let card_at = |(x, y)| self.card_at(x, y);
            (x + self.least_top <= self.room).then(|| corners.into_iter().map(card_at).collect())
        })
    }

    /// The names follow one another like words, and the top card comes last.
    fn in_rows(&self) -> Option<Vec<Rect>> {
        let widths = self.covered.iter().copied().chain([self.least_top]);
        let rows: Vec<Rect> = Rect::new(0, 0, self.room, self.card.height)
            .rows()
            .collect();
        let mut areas = flow(widths, &rows)?;
        let top = areas.pop()?;
        areas.push(self.card_at(top.x, top.y));
        Some(areas)
    }
}
