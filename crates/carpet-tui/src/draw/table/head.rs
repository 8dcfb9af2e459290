//! The head of the table: the stock, the cards that come next, and the foundations with the cards
//! that they want.

use carpet_ui::action::Direction;
use carpet_ui::frame::Spot;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::fan::strip;
use super::{Table, card, marks};
use crate::draw::canvas::{Canvas, row_of};
use crate::draw::layout::STRIP;
use crate::draw::look::{Look, Paper};
use crate::draw::measure::{shortened, width};
use crate::draw::signs::arrowhead;

impl Table<'_> {
    /// The style of a place with no card: faint, unless a mark or an arrow colours it.
    pub fn slot_style(&self, spot: &Spot) -> Style {
        let Table { look, board, .. } = *self;
        marks::paper(board, spot, 0).map_or(look.raised(look.quiet()), |paper| look.mark(paper))
    }

    pub fn foundation(&self, canvas: &mut Canvas, spot: &Spot, area: Rect) {
        let Table { look, board, .. } = *self;
        let on_paper = if let Some(top) = spot.cards.last() {
            let paper = marks::paper(board, spot, spot.cards.len() - 1).unwrap_or(Paper::White);
            card::face(canvas, look, area, *top, paper);
            look.mark(paper)
        } else {
            let style = self.slot_style(spot);
            let sign = spot.wanted.map_or(' ', |ace| card::suit_sign(look, ace));
            card::slot(canvas, look, area, &sign.to_string(), style);
            style
        };
        self.signs(canvas, spot, area, on_paper);
        if let Some(wanted) = spot.wanted {
            let chip = row_of(area, area.height);
            let name = look.words.card(wanted);
            let spare = chip.width.saturating_sub(strip(look.words, wanted));
            let lead = match spare {
                0 => String::new(),
                _ => arrowhead(look, Direction::Right).to_string(),
            };
            let margin = spare.saturating_sub(width(&lead));
            // It is quiet, so that it is not taken for the card that lies there.
            canvas.text(chip.x + margin / 2, chip.y, &(lead + &name), look.quiet());
        }
    }

    pub fn stock(&self, canvas: &mut Canvas, spot: &Spot, area: Rect) {
        let Table { look, board, .. } = *self;
        if board.stock > 0 {
            card::back(canvas, look, area, Some(board.stock));
        } else {
            card::slot(canvas, look, area, "0", self.slot_style(spot));
        }
        self.signs(canvas, spot, area, look.on_border().bold());
        // With no preview, the caption can have its room too.
        let preview = self.layout.preview();
        let end = if board.preview == 0 {
            preview.right()
        } else {
            preview.x
        };
        let row = Rect::new(area.x, area.bottom(), end - area.x, 1);
        caption(canvas, look, spot, row);
    }

    /// The cards that come next are in shadow, since they cannot be played yet.
    pub fn preview(&self, canvas: &mut Canvas, room: Rect) {
        let Table { look, board, .. } = *self;
        let Some((first, later)) = board.next.split_first() else {
            return;
        };
        let most_later = board.preview.max(board.next.len()) as u16 - 1;
        let left = room.width.saturating_sub(most_later * STRIP);
        let mut area = room;
        area.width = left.min(self.layout.shape.card.width);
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
}

/// Writes a place's name and key into a row, as far as they fit. The key matters more.
pub fn caption(canvas: &mut Canvas, look: &Look, spot: &Spot, row: Rect) {
    let name = spot.caption.as_deref().unwrap_or_default();
    let key = spot.key.as_deref().unwrap_or_default();
    let mut x = row.x;
    if width(name) + 1 + width(key) <= row.width {
        x = canvas.text(x, row.y, name, look.quiet()) + 1;
    }
    canvas.text(x, row.y, &shortened(key, row.width), look.accent());
}
