//! Cards as a list of names, where they cannot be fanned: the deep part of the waste, and piles in
//! a small terminal.

use carpet_core::Card;
use carpet_ui::frame::Board;
use carpet_ui::input::Target;
use ratatui::layout::Rect;

use super::fan::strip;
use crate::draw::canvas::Canvas;
use crate::draw::look::Look;
use crate::draw::measure::width;

/// Where things of these widths lie if they follow one another through `rows`, or nothing if they
/// do not all fit.
fn flow(widths: impl Iterator<Item = u16>, rows: &[Rect]) -> Option<Vec<Rect>> {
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

/// Lists covered cards through `rows`, from the uppermost down, and says whether all of them fit.
///
/// If they do not, the deepest ones that no foundation wants are left out, and counted if there is
/// room for that.
pub fn draw(
    canvas: &mut Canvas,
    look: &Look,
    board: &Board,
    cards: &[Card],
    rows: &[Rect],
) -> bool {
    let mut listed: Vec<Card> = cards.iter().rev().copied().collect();
    let ample = |card: &Card| strip(look.words, *card);
    let tight = |card: &Card| width(&look.words.card(*card)) + 1;
    let mut count = String::new();
    let mut places = flow(listed.iter().map(ample), rows);
    while places.is_none() {
        let counted = Some(width(&count)).filter(|width| *width > 0);
        places = flow(listed.iter().map(tight).chain(counted), rows);
        if places.is_some() {
            break;
        }
        match listed.iter().rposition(|card| !board.is_wanted(*card)) {
            Some(deepest) => {
                listed.remove(deepest);
                count = format!("+{}", cards.len() - listed.len());
            }
            None if count.is_empty() => drop(listed.pop()),
            None => count.clear(),
        }
    }
    let places = places.unwrap_or_default();
    for (card, area) in listed.iter().zip(&places) {
        let style = match (board.is_wanted(*card), look.has_colour()) {
            (true, true) => look.wanted(card.suit()),
            (true, false) => look.wanted(card.suit()).underlined(),
            (false, _) => look.suit_on_ground(card.suit()),
        };
        canvas.fill(*area, style);
        canvas.text(area.x, area.y, &look.words.card(*card), style);
        if let Some(spot) = board.spots.iter().find(|spot| spot.cards.contains(card)) {
            canvas
                .hotspots
                .add(*area, Target::Place(spot.place, Some(*card)));
        }
    }
    if let Some(area) = places.get(listed.len()) {
        canvas.text(area.x, area.y, &count, look.quiet());
    }
    listed.len() == cards.len()
}

/// How many rows of a width it takes to list all these cards.
pub fn height(look: &Look, cards: &[Card], width: u16) -> u16 {
    let rows: Vec<Rect> = Rect::new(0, 0, width, cards.len() as u16).rows().collect();
    let strips = cards.iter().rev().map(|card| strip(look.words, *card));
    let last = flow(strips, &rows).and_then(|places| places.last().copied());
    last.map_or(0, |last| last.bottom())
}
