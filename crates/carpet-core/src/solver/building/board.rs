//! The 4 × 4 grid of the rule sets with building, as the searches hold it.

use crate::rules::{Card, CardSet, Foundations, Move, Piles, Position};

/// The cells in a row, and in a column.
pub(super) const SIDE: usize = 4;
pub(super) const CELLS: usize = SIDE * SIDE;

/// A set of cells, a bit each, row by row.
pub(super) type Cells = u16;

const LEFT_COLUMN: Cells = 0b0001_0001_0001_0001;
const RIGHT_COLUMN: Cells = 0b1000_1000_1000_1000;
/// The four cells that have four neighbours.
pub(super) const CENTRE: Cells = 0b0000_0110_0110_0000;

/// From a cell's number to that of its neighbour above, left, right and below.
pub(super) const DIRECTIONS: [isize; 4] = [-(SIDE as isize), -1, 1, SIDE as isize];

/// For each of the [`DIRECTIONS`], the cells whose neighbour on that side is among `cells`.
pub(super) const fn beside(cells: Cells) -> [Cells; 4] {
    [
        cells << SIDE,
        (cells & !RIGHT_COLUMN) << 1,
        (cells & !LEFT_COLUMN) >> 1,
        cells >> SIDE,
    ]
}

/// The cells next to any of `cells`.
pub(super) const fn around(cells: Cells) -> Cells {
    let [above, left, right, below] = beside(cells);
    above | left | right | below
}

/// The neighbours of each cell.
pub(super) static NEIGHBOURS: [Cells; CELLS] = {
    let mut neighbours = [0; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        neighbours[cell] = around(1 << cell);
        cell += 1;
    }
    neighbours
};

/// The numbers of some cells, from the lowest.
pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// A hash of one pile in one cell. It chooses the representative of a class, so another hash would
/// give other hints.
pub(super) fn hash_pile(cell: usize, pile: CardSet) -> u64 {
    const CELL_SHIFT: u32 = 56;
    const FIRST_FACTOR: u128 = 0x9E37_79B9_7F4A_7C15;
    const SECOND_FACTOR: u64 = 0xBF58_476D_1CE4_E5B9;
    let product = u128::from(pile.0 | (cell as u64) << CELL_SHIFT) * FIRST_FACTOR;
    let folded = product as u64 ^ (product >> u64::BITS) as u64;
    folded.wrapping_mul(SECOND_FACTOR + 2 * cell as u64)
}

/// A position, less what never changes during a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) piles: Piles,
    pub(super) home: Foundations,
    /// How many cards the search has turned.
    pub(super) turned: usize,
}

impl Board {
    pub(super) fn of(position: &Position) -> Board {
        Board {
            piles: *position.piles(),
            home: position.home(),
            turned: 0,
        }
    }

    /// Moves `run` to another cell or home, and fills a hole. A search ends before the stock does.
    pub(super) fn shift(&mut self, from: usize, to: Option<usize>, run: CardSet, stock: &[Card]) {
        self.piles[from] = self.piles[from] - run;
        match to {
            Some(to) => self.piles[to] |= run,
            None => self.home.0 |= run,
        }
        if self.piles[from].is_empty() {
            self.piles[from] = CardSet::of(stock[self.turned]);
            self.turned += 1;
        }
    }
}

/// Where a search over boards stands after a round.
pub(super) enum Progress {
    Won(Vec<Move>),
    Lost,
    Paused,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn every_grid_with_building_has_the_cells_and_neighbours_that_the_searches_assume() {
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
