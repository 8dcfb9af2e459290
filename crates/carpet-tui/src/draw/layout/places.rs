//! Where each place lies within the table.

use carpet_core::{Place, Suit};
use ratatui::layout::{Rect, Size};

use super::Layout;
use super::shape::{STRIP, Shape};

const FOUNDATIONS: u16 = Suit::ALL.len() as u16;

impl Layout {
    /// The blank row between the head and the grid.
    pub fn banner(&self) -> Option<Rect> {
        let above = self.field().y - 1;
        (!self.shape.is_tiny()).then(|| Rect::new(self.table.x + 1, above, self.table.width - 1, 1))
    }

    /// All that lies under the head.
    pub fn field(&self) -> Rect {
        Rect {
            y: self.table.y + self.shape.head_height(),
            height: self.shape.grid_height(),
            ..self.table
        }
    }

    /// The room for the cards in a column and row of the grid.
    fn cell(&self, column: usize, row: usize) -> Rect {
        let Shape { card, pitch, .. } = self.shape;
        Rect::new(
            self.table.x + self.shape.waste_width() + column as u16 * pitch + 1,
            self.field().y + row as u16 * (card.height + 1),
            pitch - 1,
            card.height,
        )
    }

    /// The column at which a single card starts, in a column of the grid.
    fn card_x(&self, column: usize) -> u16 {
        let room = self.cell(column, 0);
        room.x + (room.width - self.shape.card.width).div_ceil(2)
    }

    /// The size of the cards in the head. They grow narrow to make room for the preview.
    fn head_card(&self) -> Size {
        // A blank column stands before the stock, the preview and each foundation.
        let shared = self.table.width - 2 - self.shape.preview * STRIP - FOUNDATIONS;
        let width = (shared / (FOUNDATIONS + 1)).min(self.shape.card.width);
        Size::new(width, self.shape.head_card)
    }

    fn in_head(&self, x: u16) -> Rect {
        let card = self.head_card();
        Rect::new(x, self.table.y, card.width, card.height)
    }

    fn stock(&self) -> Rect {
        if self.shape.has_waste {
            self.in_head(self.waste().x)
        } else if self.shape.has_piles {
            self.in_head(self.table.x + 1)
        } else {
            self.in_head(self.card_x(0))
        }
    }

    fn waste(&self) -> Rect {
        let margin = u16::from(self.shape.waste_width() > self.shape.card.width);
        Rect::new(
            self.table.x + margin,
            self.field().y,
            self.shape.waste_width().saturating_sub(margin),
            self.shape.card.height,
        )
    }

    /// Foundations stand over the last four columns of the grid, or closer together to leave room
    /// for the preview.
    fn foundation(&self, suit: Suit) -> Rect {
        let last_column = self.shape.grid.columns() - 1;
        let from_last = FOUNDATIONS - 1 - suit.index() as u16;
        if !self.shape.has_piles {
            return self.in_head(self.card_x(last_column - usize::from(from_last)));
        }
        let card = self.head_card().width;
        // If it can be, the next card lies whole, and a strip apart from the foundations.
        let free_from = self.stock().right() + 1 + card + self.shape.preview * STRIP;
        let packed_last = free_from + (FOUNDATIONS - 1) * (card + 1);
        let last = self
            .card_x(last_column)
            .max(packed_last)
            .min(self.table.right() - card);
        let pitch = (last.saturating_sub(free_from) / (FOUNDATIONS - 1))
            .saturating_sub(1)
            .clamp(card + 1, card + 3);
        self.in_head(last - from_last * pitch)
    }

    /// The room for a place's cards.
    pub fn place(&self, place: Place) -> Rect {
        match place {
            Place::Cell(cell) => {
                let (column, row) = self.shape.grid.locate(cell);
                self.cell(column, row)
            }
            Place::Foundation(suit) => self.foundation(suit),
            Place::Waste => self.waste(),
            Place::Stock => self.stock(),
        }
    }

    /// The room between the stock and the foundations.
    pub fn preview(&self) -> Rect {
        let stock = self.stock();
        let x = stock.right() + 1;
        let end = self.foundation(Suit::ALL[0]).x - 1;
        Rect::new(x, stock.y, end.saturating_sub(x), stock.height)
    }
}
