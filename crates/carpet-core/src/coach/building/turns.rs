//! The ways to empty a cell, found breadth first among the nearest arrangements of the cards.

use super::BuildingBoard;
use super::layout::{CELLS, Cells, Layout, NEIGHBOURS};
use crate::coach::board::Turn;
use crate::rules::{CardSet, Move};

/// The most arrangements that are looked at.
const MOST_ARRANGEMENTS: usize = 24;

/// A layout that moves can reach without emptying a cell.
#[derive(Clone, Copy)]
struct Arrangement {
    layout: Layout,
    /// The first move on the way here; none for the start.
    first: Option<Move>,
    /// The cells of the last two shuttles that were found to lead here. A turn that leaves one of
    /// them alone is not listed, because that shuttle can as well be made after it.
    arrivals: [Cells; 2],
}

struct Listing<'a> {
    board: &'a BuildingBoard,
    shown: CardSet,
    arrangements: Vec<Arrangement>,
    current: usize,
    turns: Vec<Turn<BuildingBoard>>,
}

pub(super) fn list(board: &BuildingBoard) -> Vec<Turn<BuildingBoard>> {
    let mut listing = Listing {
        board,
        shown: board.shown.iter().flatten().copied().collect(),
        arrangements: Vec::with_capacity(4),
        current: 0,
        turns: Vec::with_capacity(8),
    };
    listing.arrive(board.layout, None, Cells::MAX);
    while let Some(&arrangement) = listing.arrangements.get(listing.current) {
        listing.send_home(&arrangement);
        listing.build(&arrangement);
        listing.current += 1;
    }
    listing.turns
}

impl Listing<'_> {
    fn send_home(&mut self, from: &Arrangement) {
        let needed = from.layout.home.needed();
        for cell in 0..CELLS {
            let top = from.layout.piles[cell].only_top();
            if let Some(card) = (top & needed).top() {
                let mut layout = from.layout;
                layout.piles[cell] = layout.piles[cell] - top;
                layout.home.0 |= top;
                self.note(from, Move::Home(card), layout, cell, 1 << cell);
            }
        }
    }

    fn build(&mut self, from: &Arrangement) {
        let piles = &from.layout.piles;
        let needed = from.layout.home.needed();
        for (cell, &pile) in piles.iter().enumerate() {
            let movable = pile.movable(from.layout.building);
            for &target in NEIGHBOURS[cell] {
                let lifted = movable & piles[target].takes();
                let (Some(card), Some(onto)) = (lifted.top(), piles[target].top()) else {
                    continue;
                };
                let run = pile.run_from(lifted);
                let mut layout = from.layout;
                layout.piles[cell] = pile - run;
                layout.piles[target] |= run;
                let is_better_home =
                    run == lifted && needed.meets(run) && layout.is_spare(run, target, self.shown);
                if !is_better_home {
                    let touched = 1 << cell | 1 << target;
                    self.note(from, Move::Build(card, onto), layout, cell, touched);
                }
            }
        }
    }

    /// Notes a move out of `cell` that leads to `layout`: as a turn if it empties that cell.
    fn note(
        &mut self,
        from: &Arrangement,
        play: Move,
        layout: Layout,
        cell: usize,
        touched: Cells,
    ) {
        let first = from.first.unwrap_or(play);
        if !layout.piles[cell].is_empty() {
            let is_shuttle = layout.home == from.layout.home;
            self.arrive(
                layout,
                Some(first),
                if is_shuttle { touched } else { Cells::MAX },
            );
        } else if from.arrivals.iter().all(|arrival| arrival & touched != 0) {
            self.turns.push(Turn {
                first,
                last: play,
                after: self.board.after(layout, cell),
            });
        }
    }

    /// Adds an arrangement, after sending home every spare card that leaves no hole.
    fn arrive(&mut self, mut layout: Layout, mut first: Option<Move>, mut arrival: Cells) {
        while let Some(cell) = self.cell_with_spare_card(&layout) {
            let top = layout.piles[cell].only_top();
            layout.piles[cell] = layout.piles[cell] - top;
            layout.home.0 |= top;
            first = first.or(top.top().map(Move::Home));
            arrival = Cells::MAX;
        }
        let mut known = self.arrangements.iter();
        match known.position(|known| known.layout == layout) {
            Some(known) if known > self.current => self.arrangements[known].arrivals[1] = arrival,
            None if self.arrangements.len() < MOST_ARRANGEMENTS => {
                self.arrangements.push(Arrangement {
                    layout,
                    first,
                    arrivals: [arrival; 2],
                });
            }
            _ => {}
        }
    }

    fn cell_with_spare_card(&self, layout: &Layout) -> Option<usize> {
        let needed = layout.home.needed();
        (0..CELLS).find(|&cell| {
            let pile = layout.piles[cell];
            let top = pile.only_top();
            top.meets(needed) && top != pile && layout.is_spare(top, cell, self.shown)
        })
    }
}
