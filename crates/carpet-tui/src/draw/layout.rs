//! Where everything lies, from the terminal's size and the table's shape alone.
//!
//! The table's head holds the stock, the preview and the foundations. Under it lie the waste and
//! the grid. The panel stands beside the table, or below it.

use std::ops::RangeInclusive;

use carpet_core::{Grid, Place, Suit};
use carpet_ui::frame::Board;
use ratatui::layout::{Margin, Rect, Size};

use super::border::Border;

const SMALLEST: Size = Size::new(40, 16);
/// The sizes of a card, the largest first.
const CARDS: [Size; 8] = [
    Size::new(13, 9),
    Size::new(11, 7),
    Size::new(9, 6),
    Size::new(9, 5),
    Size::new(7, 4),
    Size::new(5, 3),
    Size::new(5, 2),
    Size::new(5, 1),
];
/// The least room in which the names of thirteen cards fit.
const WHOLE_PILE: Size = Size::new(12, 4);
/// The least width for a pile in a small terminal.
const NARROW_PILE: u16 = 9;
/// The most columns that a covered card needs to show its name.
pub const STRIP: u16 = 4;
const PANEL_WIDTH: RangeInclusive<u16> = 22..=44;
/// The cards move apart only when the panel has this much.
const AMPLE_PANEL_WIDTH: u16 = 30;
const PANEL_HEIGHT: RangeInclusive<u16> = 4..=12;
const TABLE_TO_PANEL: RangeInclusive<u16> = 2..=5;
const FOUNDATIONS: u16 = Suit::ALL.len() as u16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PanelSide {
    Beside,
    Below,
}

/// The table's measures with cards of one size.
#[derive(Clone, Copy)]
struct Shape {
    grid: Grid,
    has_piles: bool,
    has_waste: bool,
    preview: u16,
    card: Size,
    /// The height of the cards in the head.
    head_card: u16,
    /// The columns from one cell to the next. The first of them is for the key.
    pitch: u16,
}

impl Shape {
    fn is_tiny(self) -> bool {
        self.card.height == 1
    }

    /// Whether a long pile can be read whole.
    fn is_roomy(self) -> bool {
        self.card.height >= WHOLE_PILE.height
    }

    fn pitches(self) -> RangeInclusive<u16> {
        let card = self.card.width;
        match (self.has_piles, self.is_roomy()) {
            (true, true) => 1 + (card + STRIP).max(WHOLE_PILE.width)..=card + 4 * STRIP,
            (true, false) => 1 + NARROW_PILE..=card + 4 * STRIP,
            (false, _) => card + 2..=card + 3 + u16::from(self.is_roomy()),
        }
    }

    fn waste_width(self) -> u16 {
        match self.has_waste {
            false => 0,
            true if self.card.height < 3 => self.card.width,
            true => 1 + (self.card.width + 2 * (STRIP - 1)).max(WHOLE_PILE.width),
        }
    }

    fn width(self) -> u16 {
        self.waste_width() + self.grid.columns() as u16 * self.pitch
    }

    /// Its cards, the row of wanted cards and captions, and a blank row if that can be spared.
    fn head_height(self) -> u16 {
        self.head_card + 1 + u16::from(!self.is_tiny())
    }

    /// A blank row parts the rows of cards. Tiny piles use it, so they have one after the last row
    /// too.
    fn grid_height(self) -> u16 {
        self.grid.rows() as u16 * (self.card.height + 1) - u16::from(!self.is_tiny())
    }

    fn height(self) -> u16 {
        self.head_height() + self.grid_height()
    }

    /// The same with the cells as far apart as a table of `width` allows, and as looks good.
    fn spread_over(self, width: u16) -> Shape {
        let pitches = self.pitches();
        let pitch = width.saturating_sub(self.waste_width()) / self.grid.columns() as u16;
        Shape {
            pitch: pitch.clamp(*pitches.start(), *pitches.end()),
            ..self
        }
    }
}

pub struct Layout {
    shape: Shape,
    pub border: Border,
    pub table: Rect,
    pub panel: Rect,
    side: PanelSide,
}

impl Layout {
    /// The layout with the largest cards that fit.
    pub fn new(screen: Size, board: &Board) -> Option<Layout> {
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return None;
        }
        CARDS.into_iter().find_map(|card| {
            let shape = Shape {
                grid: board.rules.grid(),
                has_piles: board.rules.building().is_some(),
                has_waste: board.rules.has_waste(),
                preview: board.preview as u16,
                card,
                head_card: card.height,
                pitch: 0,
            };
            let whole = Border::whole(screen);
            let squeezed = || {
                // Reading every pile matters more than the border, and than the size of the
                // foundations.
                let is_worth_it = shape.has_piles && card.height == WHOLE_PILE.height;
                let low = Shape {
                    head_card: 2,
                    ..shape
                };
                Layout::beside(low, whole)
                    .or_else(|| Layout::beside(low, Border::bottom_only(screen)))
                    .filter(|_| is_worth_it)
            };
            Layout::beside(shape, whole)
                .or_else(squeezed)
                .or_else(|| Layout::below(shape, whole))
        })
    }

    fn beside(shape: Shape, border: Border) -> Option<Layout> {
        // No card touches the border, unless it is very small.
        let margin = u16::from(border.has_top && shape.card.height > 2);
        let room = border.inside().inner(Margin::new(1, margin));
        let spare_rows = room.height.checked_sub(shape.height())?;
        let least_gap = *TABLE_TO_PANEL.start();
        let shape = shape.spread_over(room.width.saturating_sub(AMPLE_PANEL_WIDTH + least_gap));
        let rest = room.width.checked_sub(shape.width() + least_gap)?;
        if rest < *PANEL_WIDTH.start() {
            return None;
        }
        let gap =
            (least_gap + rest.saturating_sub(AMPLE_PANEL_WIDTH) / 4).min(*TABLE_TO_PANEL.end());
        let panel_width = (rest + least_gap - gap).min(*PANEL_WIDTH.end());
        let spare_columns = rest + least_gap - gap - panel_width;
        let table = Rect::new(
            room.x + spare_columns / 2,
            room.y + spare_rows / 2,
            shape.width(),
            shape.height(),
        );
        let panel = Rect {
            x: table.right() + gap,
            width: panel_width,
            // Beside a low table the panel still needs its rows.
            ..if shape.is_roomy() { table } else { room }
        };
        Some(Layout {
            shape,
            border,
            table,
            panel,
            side: PanelSide::Beside,
        })
    }

    fn below(shape: Shape, border: Border) -> Option<Layout> {
        let room = border.inside();
        let shape = shape.spread_over(room.width);
        let spare_columns = room.width.checked_sub(shape.width())?;
        let gap = u16::from(!shape.is_tiny());
        let rest = room.height.checked_sub(shape.height() + gap)?;
        // Cards of a good size need not grow at the cost of the panel.
        if rest < PANEL_HEIGHT.start() + 3 * u16::from(shape.card.height > 2) {
            return None;
        }
        let top = u16::from(shape.card.height > 2) + rest.saturating_sub(*PANEL_HEIGHT.end()) / 2;
        let table = Rect::new(
            room.x + spare_columns / 2,
            room.y + top,
            shape.width(),
            shape.height(),
        );
        let panel = Rect::new(room.x, table.bottom() + gap, room.width, rest - top);
        Some(Layout {
            shape,
            border,
            table,
            panel: panel.inner(Margin::new(u16::from(room.width > SMALLEST.width), 0)),
            side: PanelSide::Below,
        })
    }

    pub fn card(&self) -> Size {
        self.shape.card
    }

    pub fn is_panel_beside(&self) -> bool {
        self.side == PanelSide::Beside
    }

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
        let shared = self.table.width - 2 - self.shape.preview * STRIP - FOUNDATIONS;
        let width = (shared / (FOUNDATIONS + 1)).min(self.shape.card.width);
        Size::new(width, self.shape.head_card)
    }

    fn in_head(&self, x: u16) -> Rect {
        let card = self.head_card();
        Rect::new(x, self.table.y, card.width, card.height)
    }

    fn stock(&self) -> Rect {
        match self.shape {
            Shape {
                has_waste: true, ..
            } => self.in_head(self.waste().x),
            Shape {
                has_piles: true, ..
            } => self.in_head(self.table.x + 1),
            _ => self.in_head(self.card_x(0)),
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
        let free_from = self.stock().right() + 2 + self.shape.preview * STRIP;
        let packed_last = free_from + (FOUNDATIONS - 1) * (card + 1);
        let last = self
            .card_x(last_column)
            .max(packed_last)
            .min(self.table.right() - card);
        let pitch = ((last - free_from) / (FOUNDATIONS - 1))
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
            _ => self.stock(),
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
