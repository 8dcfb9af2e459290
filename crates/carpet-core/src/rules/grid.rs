//! The grid, its cells and the other places on the table.

use super::Suit;

/// The cells of the largest grid.
pub(crate) const MAX_CELLS: usize = 20;

/// A cell of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell's number, counted from 0 row by row.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The shape of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: u8,
    rows: u8,
}

impl Grid {
    pub(super) const fn new(columns: u8, rows: u8) -> Grid {
        assert!((columns * rows) as usize <= MAX_CELLS);
        Grid { columns, rows }
    }

    /// How many cells make a row.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many cells make a column.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.columns * self.rows).map(Cell)
    }

    /// The cell in this column and row, both counted from 0.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.columns() && row < self.rows())
            .then(|| Cell((row * self.columns() + column) as u8))
    }

    /// The column and row of `cell`.
    pub const fn locate(self, cell: Cell) -> (usize, usize) {
        (
            (cell.0 % self.columns) as usize,
            (cell.0 / self.columns) as usize,
        )
    }

    /// The cells directly above, left of, right of and below `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (column, row) = self.locate(cell);
        [
            (column, row.wrapping_sub(1)),
            (column.wrapping_sub(1), row),
            (column + 1, row),
            (column, row + 1),
        ]
        .into_iter()
        .filter_map(move |(column, row)| self.cell(column, row))
    }
}

/// Somewhere a card can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// The face-down stock.
    Stock,
    /// The waste, in the rule sets that have one.
    Waste,
    /// A cell of the grid.
    Cell(Cell),
    /// A suit's foundation.
    Foundation(Suit),
}
