//! Cards as a list of names, where they cannot be fanned: the deep part of the waste, and piles in
//! a small terminal.

use carpet_core::{Card, Place};
use carpet_ui::input::Target;
use ratatui::layout::Rect;

use super::Table;
use super::fan::strip;
use crate::draw::canvas::Canvas;
use crate::draw::look::Look;
use crate::draw::measure::width;

/// Where things of these widths lie if they follow one another through `rows`, or nothing if they
/// do not all fit.
pub fn flow(widths: impl Iterator<Item = u16>, rows: &[Rect]) -> Option<Vec<Rect>> {
    let mut rows = rows.iter().copied();
    let mut rest = Rect::ZERO;
    let mut places = Vec::new();
    for width in widths {
        while rest.width < width {
            rest = rows.next()?;
        }
        places.push(Rect { width, ..rest });
        rest.x += width;
        rest.width -= width;
    }
    Some(places)
}

impl Table<'_> {
    /// The cards that fit in `rows`, the count of the others, and where all that lies. The deepest
    /// cards go first, then the count, and a wanted card only after that.
    fn fit(&self, cards: &[Card], rows: &[Rect]) -> (Vec<Card>, String, Vec<Rect>) {
        let Table { look, board, .. } = *self;
        let mut listed: Vec<Card> = cards.iter().rev().copied().collect();
        let mut count = String::new();
        if let Some(places) = flow(listed.iter().map(|card| strip(look.words, *card)), rows) {
            return (listed, count, places);
        }
        loop {
            let names = listed.iter().map(|card| width(&look.words.card(*card)) + 1);
            if let Some(places) = flow(names.chain([width(&count)]), rows) {
                return (listed, count, places);
            }
            if let Some(deepest) = listed.iter().rposition(|card| !board.is_wanted(*card)) {
                listed.remove(deepest);
                count = format!("+{}", cards.len() - listed.len());
            } else if count.is_empty() {
                listed.pop();
            } else {
                count.clear();
            }
        }
    }

    /// Lists covered cards through `rows`, from the uppermost down, and says whether all of them fit.
    pub fn list(&self, canvas: &mut Canvas, place: Place, cards: &[Card], rows: &[Rect]) -> bool {
        let Table { look, board, .. } = *self;
        let (listed, count, places) = self.fit(cards, rows);
        for (card, area) in listed.iter().zip(&places) {
            let style = if board.is_wanted(*card) {
                look.wanted(card.suit())
            } else {
                look.suit_on_ground(card.suit())
            };
            canvas.fill(*area, style);
            canvas.text(area.x, area.y, &look.words.card(*card), style);
            canvas
                .hotspots
                .add(*area, Target::Place(place, Some(*card)));
        }
        if let Some(area) = places.get(listed.len()) {
            canvas.text(area.x, area.y, &count, look.quiet());
        }
        listed.len() == cards.len()
    }
}

/// How many rows of a width it takes to list all these cards.
pub fn height(look: &Look, cards: &[Card], width: u16) -> u16 {
    let rows: Vec<Rect> = Rect::new(0, 0, width, cards.len() as u16).rows().collect();
    let strips = cards.iter().rev().map(|card| strip(look.words, *card));
    let last = flow(strips, &rows).and_then(|places| places.last().copied());
    last.map_or(0, |last| last.bottom())
}
