//! Where everything lies, from the terminal's size alone.

use carpet_core::{Grid, Place};
use ratatui::layout::{Margin, Rect, Size};

pub const SMALLEST: Size = Size::new(40, 16);
/// The cards with their edges, the largest first. The last is the compact form.
const CARDS: [Size; 5] = [
    Size::new(13, 9),
    Size::new(11, 7),
    Size::new(9, 5),
    Size::new(6, 4),
    Size::new(4, 2),
];
const PANEL_WIDTH: std::ops::RangeInclusive<u16> = 23..=40;
const PANEL_HEIGHT: u16 = 4;

#[derive(Clone, Copy)]
pub struct Layout {
    grid: Grid,
    pub card: Size,
    /// The columns from one card to the next.
    pitch: u16,
    /// The foundations, the stock and the grid.
    table: Rect,
    pub panel: Rect,
    pub is_panel_beside: bool,
}

/// The room inside the border. The compact form has a border only above and below.
pub fn inside(screen: Rect) -> Rect {
    screen.inner(Margin::new(if screen.width >= 56 { 2 } else { 0 }, 1))
}

impl Layout {
    pub fn new(screen: Rect, grid: Grid) -> Option<Layout> {
        if screen.width < SMALLEST.width || screen.height < SMALLEST.height {
            return None;
        }
        CARDS
            .into_iter()
            .find_map(|card| Layout::with(card, inside(screen), grid))
    }

    fn with(card: Size, room: Rect, grid: Grid) -> Option<Layout> {
        let (columns, rows) = (grid.columns() as u16 + 1, grid.rows() as u16 + 1);
        let height = rows * card.height + u16::from(card.height > 2);
        let spare_height = room.height.checked_sub(height)?;
        // Two columns beside each card hold its key and its marks. A third gives air, where there is room.
        let widths =
            [3, 2].map(|gutter| (card.width + gutter, (card.width + gutter) * columns + 2));
        let beside = widths.into_iter().find_map(|(pitch, width)| {
            let least = PANEL_WIDTH.start() + 4 * (pitch - card.width - 2);
            let panel = room
                .width
                .checked_sub(width + 3)
                .filter(|panel| *panel >= least)?
                .min(*PANEL_WIDTH.end());
            let margin = (room.width - width - panel) / 3;
            let table = Rect::new(room.x + margin, room.y + spare_height / 2, width, height);
            let x = table.right() + (room.width - width - panel - 2 * margin).min(6);
            let top = table.y + u16::from(card.height > 2);
            Some(Layout {
                grid,
                card,
                pitch,
                table,
                panel: Rect::new(x, top, panel, table.bottom() - top),
                is_panel_beside: true,
            })
        });
        beside.or_else(|| {
            let (pitch, width) = widths
                .into_iter()
                .find(|(_, width)| *width <= room.width && spare_height >= PANEL_HEIGHT)?;
            let table = Rect::new(
                room.x + (room.width - width) / 2,
                room.y + spare_height.saturating_sub(8) / 2,
                width,
                height,
            );
            let panel = Rect::new(
                room.x,
                table.bottom(),
                room.width,
                room.bottom() - table.bottom(),
            );
            let panel = panel.inner(Margin::new(u16::from(room.width > SMALLEST.width), 0));
            Some(Layout {
                grid,
                card,
                pitch,
                table,
                panel,
                is_panel_beside: false,
            })
        })
    }

    pub fn is_compact(&self) -> bool {
        self.card.height == 2
    }

    /// The card in a column and row of the grid, or left of it for no column.
    fn at(&self, column: Option<u16>, row: u16) -> Rect {
        let x = self.table.x + self.pitch - self.card.width - 1
            + column.map_or(0, |column| (column + 1) * self.pitch + 1);
        let y = self.table.bottom() - (self.grid.rows() as u16 - row) * self.card.height;
        Rect::new(x, y, self.card.width, self.card.height)
    }

    pub fn place(&self, place: Place) -> Rect {
        match place {
            Place::Cell(cell) => {
                let (column, row) = self.grid.locate(cell);
                self.at(Some(column as u16), row as u16)
            }
            Place::Foundation(suit) => {
                let above = self.at(Some(suit.index() as u16), 0);
                Rect {
                    x: above.x + (self.grid.columns() as u16).saturating_sub(4) * self.pitch / 2,
                    y: self.table.y,
                    ..above
                }
            }
            Place::Waste => self.at(None, 2),
            _ => self.at(None, 0),
        }
    }

    /// The ground under the whole grid.
    pub fn field(&self) -> Rect {
        let first = self.at(Some(0), 0);
        let last = self.at(
            Some(self.grid.columns() as u16 - 1),
            self.grid.rows() as u16 - 1,
        );
        first.union(last)
    }
}
