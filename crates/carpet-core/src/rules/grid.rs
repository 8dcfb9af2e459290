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

/// The 4 × 4 grid of the rule sets with building, in the form that searches need.
pub(crate) mod square {
    /// The cells in a row, and in a column.
    pub(crate) const SIDE: usize = 4;
    pub(crate) const CELLS: usize = SIDE * SIDE;

    /// A set of cells, a bit each, row by row.
    pub(crate) type Cells = u16;

    const LEFT_COLUMN: Cells = 0b0001_0001_0001_0001;
    const RIGHT_COLUMN: Cells = 0b1000_1000_1000_1000;
    /// The four cells that have four neighbours.
    pub(crate) const CENTRE: Cells = 0b0000_0110_0110_0000;

    /// From a cell's number to that of its neighbour above, left, right and below.
    pub(crate) const DIRECTIONS: [isize; 4] = [-(SIDE as isize), -1, 1, SIDE as isize];

    /// For each of the [`DIRECTIONS`], the cells whose neighbour on that side is among `cells`.
    pub(crate) const fn beside(cells: Cells) -> [Cells; 4] {
        [
            cells << SIDE,
            (cells & !RIGHT_COLUMN) << 1,
            (cells & !LEFT_COLUMN) >> 1,
            cells >> SIDE,
        ]
    }

    /// The cells next to any of `cells`.
    pub(crate) const fn around(cells: Cells) -> Cells {
        let [above, left, right, below] = beside(cells);
        above | left | right | below
    }

    /// The neighbours of each cell.
    pub(crate) static NEIGHBOURS: [Cells; CELLS] = {
        let mut neighbours = [0; CELLS];
        let mut cell = 0;
        while cell < CELLS {
            neighbours[cell] = around(1 << cell);
            cell += 1;
        }
        neighbours
    };

    /// The cells whose numbers pass a test.
    #[inline]
    pub(crate) fn cells_where(holds: impl Fn(usize) -> bool) -> Cells {
        (0..CELLS).fold(0, |cells, cell| cells | Cells::from(holds(cell)) << cell)
    }

    /// The numbers of some cells, from the lowest.
    pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
            cells &= cells - 1;
            Some(cell)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::square::{NEIGHBOURS, SIDE, each};
    use crate::rules::RuleSet;

    #[test]
    fn every_grid_with_building_is_the_square() {
        for rules in RuleSet::ALL
            .iter()
            .filter(|rules| rules.building().is_some())
        {
            let grid = rules.grid();
            assert_eq!((grid.columns(), grid.rows()), (SIDE, SIDE));
            for cell in grid.cells() {
                let neighbours = grid.neighbours(cell).map(|other| other.index());
                assert!(neighbours.eq(each(NEIGHBOURS[cell.index()])));
            }
        }
    }
}
