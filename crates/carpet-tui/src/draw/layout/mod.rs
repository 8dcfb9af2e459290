//! Where everything lies, from the terminal's size and the table's shape alone.
//!
//! The table's head holds the stock, the preview and the foundations. Under it lie the waste and
//! the grid. The panel stands beside the table, or below it.

mod places;
mod shape;

use std::ops::RangeInclusive;

use carpet_ui::frame::Board;
use ratatui::layout::{Margin, Rect, Size};

pub use shape::STRIP;

use super::border::Border;
use shape::Shape;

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
/// A page with fewer rows than this has pictures with cards one row high.
const TALL_PAGE: u16 = 20;
/// The most columns from one cell of a picture to the next.
const PICTURE_PITCH: u16 = 13;
const PANEL_WIDTH: RangeInclusive<u16> = 22..=44;
/// The cards move apart only when the panel has this much.
const AMPLE_PANEL_WIDTH: u16 = 30;
const PANEL_HEIGHT: RangeInclusive<u16> = 4..=12;
const TABLE_TO_PANEL: RangeInclusive<u16> = 2..=5;

pub struct Layout {
    pub shape: Shape,
    pub border: Border,
    pub table: Rect,
    pub panel: Rect,
}

impl Layout {
    /// The layout with the largest cards that fit.
    pub fn new(screen: Size, board: &Board) -> Option<Layout> {
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return None;
        }
        let border = Border::whole(screen);
        CARDS.into_iter().find_map(|card| {
            let shape = Shape::new(board, card);
            // Reading every pile matters more than the border does.
            Layout::beside(shape, border)
                .or_else(|| Layout::beside(shape.squeezed()?, border))
                .or_else(|| Layout::beside(shape.squeezed()?, Border::bottom_only(screen)))
                .or_else(|| Layout::below(shape, border))
        })
    }

    /// A small table on its own, with no panel, for a page that has this much room.
    pub fn picture(room: Size, board: &Board) -> Layout {
        let [.., low, lowest] = CARDS;
        let card = if room.height < TALL_PAGE { lowest } else { low };
        let shape = Shape {
            has_waste: false,
            head_card: 1,
            pitch: PICTURE_PITCH.min(room.width / board.rules.grid().columns() as u16),
            ..Shape::new(board, card)
        };
        Layout {
            shape,
            border: Border::bottom_only(room),
            table: shape.at(0, 0),
            panel: Rect::ZERO,
        }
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
        let table = shape.at(room.x + spare_columns / 2, room.y + spare_rows / 2);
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
        })
    }

    fn below(shape: Shape, border: Border) -> Option<Layout> {
        let room = border.inside();
        let shape = shape.spread_over(room.width);
        let spare_columns = room.width.checked_sub(shape.width())?;
        let gap = u16::from(!shape.has_last_gap());
        let rest = room.height.checked_sub(shape.height() + gap)?;
        // Cards of a good size need not grow at the cost of the panel.
        if rest < PANEL_HEIGHT.start() + 3 * u16::from(shape.card.height > 2) {
            return None;
        }
        let top = u16::from(shape.card.height > 2) + rest.saturating_sub(*PANEL_HEIGHT.end()) / 2;
        let table = shape.at(room.x + spare_columns / 2, room.y + top);
        let panel = Rect::new(room.x, table.bottom() + gap, room.width, rest - top);
        Some(Layout {
            shape,
            border,
            table,
            panel: panel.inner(Margin::new(u16::from(room.width > SMALLEST.width), 0)),
        })
    }

    /// Whether no pile needs the blank rows of the grid.
    pub fn has_free_gaps(&self) -> bool {
        !self.shape.has_last_gap()
    }

    pub fn is_panel_beside(&self) -> bool {
        self.panel.x >= self.table.right()
    }
}
