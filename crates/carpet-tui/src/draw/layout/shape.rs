//! The table's measures with cards of one size.

use std::ops::RangeInclusive;

use carpet_core::Grid;
use carpet_ui::frame::Board;
use ratatui::layout::{Rect, Size};

/// The least room in which the names of thirteen cards fit.
const WHOLE_PILE: Size = Size::new(12, 4);
/// The least width for a pile in a small terminal.
const NARROW_PILE: u16 = 9;
/// The most columns that a covered card needs to show its name.
pub const STRIP: u16 = 4;

#[derive(Clone, Copy)]
pub struct Shape {
    pub grid: Grid,
    pub has_piles: bool,
    pub has_waste: bool,
    pub preview: u16,
    pub card: Size,
    /// The height of the cards in the head.
    pub head_card: u16,
    /// The columns from one cell to the next. The first of them is for the key.
    pub pitch: u16,
}

impl Shape {
    pub fn new(board: &Board, card: Size) -> Shape {
        Shape {
            grid: board.rules.grid(),
            has_piles: board.rules.building().is_some(),
            has_waste: board.rules.has_waste(),
            preview: board.preview as u16,
            card,
            head_card: card.height,
            pitch: 0,
        }
    }

    /// The same with low cards in the head, if that is what it takes to show every pile whole.
    pub fn squeezed(self) -> Option<Shape> {
        let is_worth_it = self.has_piles && self.card.height == WHOLE_PILE.height;
        is_worth_it.then_some(Shape {
            head_card: 2,
            ..self
        })
    }

    pub fn is_tiny(self) -> bool {
        self.card.height == 1
    }

    /// Whether a long pile can be read whole.
    pub fn is_roomy(self) -> bool {
        self.card.height >= WHOLE_PILE.height
    }

    /// How close together and how far apart the cells may be.
    fn pitches(self) -> RangeInclusive<u16> {
        let card = self.card.width;
        match (self.has_piles, self.is_roomy()) {
            // Cells stay close together, so that neighbours read as such.
            (true, true) => 1 + (card + STRIP).max(WHOLE_PILE.width)..=card + 2 * STRIP - 1,
            (true, false) => 1 + NARROW_PILE..=1 + WHOLE_PILE.width,
            (false, _) => card + 2..=card + 3 + u16::from(self.is_roomy()),
        }
    }

    /// The waste has room for three fanned cards and a cursor, unless the cards are small.
    pub fn waste_width(self) -> u16 {
        match self.has_waste {
            false => 0,
            true if self.card.height < 3 => self.card.width,
            true => 1 + (self.card.width + 2 * (STRIP - 1)).max(WHOLE_PILE.width),
        }
    }

    pub fn width(self) -> u16 {
        self.waste_width() + self.grid.columns() as u16 * self.pitch
    }

    /// Its cards, the row of wanted cards and captions, and a blank row if that can be spared.
    pub fn head_height(self) -> u16 {
        self.head_card + 1 + u16::from(!self.is_tiny())
    }

    /// Whether a blank row follows the last row of cards, as it does the others. A small pile lists
    /// its cards in it.
    pub fn has_last_gap(self) -> bool {
        self.is_tiny() || self.has_piles && !self.is_roomy()
    }

    pub fn grid_height(self) -> u16 {
        self.grid.rows() as u16 * (self.card.height + 1) - u16::from(!self.has_last_gap())
    }

    pub fn height(self) -> u16 {
        self.head_height() + self.grid_height()
    }

    /// The whole table, with its corner here.
    pub fn at(self, x: u16, y: u16) -> Rect {
        Rect::new(x, y, self.width(), self.height())
    }

    /// The same with the cells as far apart as a table of `width` allows, and as looks good.
    pub fn spread_over(self, width: u16) -> Shape {
        let pitches = self.pitches();
        let pitch = width.saturating_sub(self.waste_width()) / self.grid.columns() as u16;
        Shape {
            pitch: pitch.clamp(*pitches.start(), *pitches.end()),
            ..self
        }
    }
}
