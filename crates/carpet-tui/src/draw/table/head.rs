//! The head of the table: the stock, the cards that come next, and the foundations with the cards
//! that they want.

use carpet_ui::action::Direction;
use carpet_ui::frame::{Board, Spot};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::fan::strip;
use super::{card, marks};
use crate::draw::canvas::{Canvas, row_of};
use crate::draw::layout::STRIP;
use crate::draw::look::{Look, Paper};
use crate::draw::measure::{shortened, width};
use crate::draw::signs::arrowhead;

/// The style of a place with no card: faint, unless a mark or an arrow colours it.
pub fn slot_style(look: &Look, board: &Board, spot: &Spot) -> Style {
    marks::paper(board, spot, 0).map_or(look.raised(look.quiet()), |paper| look.mark(paper))
}

pub fn foundation(canvas: &mut Canvas, look: &Look, board: &Board, spot: &Spot, area: Rect) {
    let on_paper = if let Some(top) = spot.cards.last() {
        let paper = marks::paper(board, spot, spot.cards.len() - 1).unwrap_or(Paper::White);
        card::face(canvas, look, area, *top, paper);
        look.mark(paper)
    } else {
        let style = slot_style(look, board, spot);
        let sign = spot.wanted.map_or(' ', |ace| card::suit_sign(look, ace));
        card::slot(canvas, look, area, &sign.to_string(), style);
        style
    };
    marks::signs(canvas, look, board, spot, area, on_paper);
    if let Some(wanted) = spot.wanted {
        let chip = row_of(area, area.height);
        let name = look.words.card(wanted);
        let lead = match chip.width.saturating_sub(strip(look.words, wanted)) {
            0 => String::new(),
            _ => arrowhead(look, Direction::Right).to_string(),
        };
        let margin = chip
            .width
            .saturating_sub(width(&lead) + strip(look.words, wanted));
        // It is quiet, so that it is not taken for the card that lies there.
        canvas.text(chip.x + margin / 2, chip.y, &(lead + &name), look.quiet());
    }
}

pub fn stock(canvas: &mut Canvas, look: &Look, board: &Board, spot: &Spot, area: Rect) {
    if board.stock > 0 {
        card::back(canvas, look, area, Some(board.stock));
    } else {
        card::slot(canvas, look, area, "0", slot_style(look, board, spot));
    }
    marks::signs(canvas, look, board, spot, area, look.on_border().bold());
}

/// Writes a place's name and key into a row, as far as they fit. The key matters more.
pub fn caption(canvas: &mut Canvas, look: &Look, spot: &Spot, row: Rect) {
    let name = spot.caption.as_deref().unwrap_or_default();
    let Some(key) = &spot.key else {
        if width(name) < row.width {
            canvas.text(row.x, row.y, name, look.quiet());
        }
        return;
    };
    let mut x = row.x;
    if width(name) + 1 + width(key) <= row.width {
        x = canvas.text(x, row.y, name, look.quiet()) + 1;
    }
    canvas.text(x, row.y, &shortened(key, row.width), look.accent());
}

/// The cards that come next are in shadow, since they cannot be played yet.
pub fn preview(canvas: &mut Canvas, look: &Look, board: &Board, room: Rect, card_width: u16) {
    let Some((first, later)) = board.next.split_first() else {
        return;
    };
    let most_later = board.preview.max(board.next.len()) as u16 - 1;
    let mut area = Rect {
        width: room
            .width
            .saturating_sub(most_later * STRIP)
            .min(card_width),
        ..room
    };
    if look.has_shades() {
        card::face(canvas, look, area, *first, Paper::Next);
    } else {
        let style = look.bold(look.card(first.suit(), Paper::Next));
        card::slot(canvas, look, area, &look.words.card(*first), style);
    }
    for (card, place) in later.iter().zip(1..) {
        // Each later card is lower, as if further in the stock.
        let sunk = place.min(room.height - 1);
        area = Rect::new(area.right(), room.y + sunk, STRIP, room.height - sunk);
        card::covered(canvas, look, area, *card, Paper::Later);
    }
    let caption = format!("{}{}", arrowhead(look, Direction::Up), board.next_caption);
    canvas.text(
        room.x,
        room.bottom(),
        &shortened(&caption, room.width),
        look.text(),
    );
}
