//! The ways to empty a cell, found breadth first among the nearest arrangements of the cards.

use super::BuildingBoard;
use super::layout::Layout;
use crate::coach::board::Turn;
use crate::rules::square::{Cells, NEIGHBOURS, each};
use crate::rules::{CardSet, Move};

/// How many arrangements are looked at, and how many if those give no turn at all.
const ARRANGEMENTS: usize = 12;
const MOST_ARRANGEMENTS: usize = 64;

/// A layout that moves can reach without emptying a cell.
#[derive(Clone, Copy)]
struct Arrangement {
    layout: Layout,
    /// Tells most layouts apart at once.
    digest: u64,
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
        shown: board.shown(),
        arrangements: Vec::with_capacity(4),
        current: 0,
        turns: Vec::with_capacity(8),
    };
    listing.arrive(board.layout, None, Cells::MAX);
    while let Some(&arrangement) = listing.arrangements.get(listing.current)
        && (listing.current < ARRANGEMENTS || listing.turns.is_empty())
    {
        listing.send_home(&arrangement);
        listing.build(&arrangement);
        listing.current += 1;
    }
    listing.turns
}

impl Listing<'_> {
    fn send_home(&mut self, from: &Arrangement) {
        for cell in each(from.layout.homeward()) {
            let mut layout = from.layout;
            if let Some(play) = layout.send_home(cell) {
                self.note(from, play, layout, cell, 1 << cell);
            }
        }
    }

    fn build(&mut self, from: &Arrangement) {
        let piles = &from.layout.piles;
        let needed = from.layout.home.needed();
        for cell in each(from.layout.builders()) {
            let pile = piles[cell];
            let movable = pile.movable(from.layout.building);
            for target in each(NEIGHBOURS[cell]) {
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
                after: self.board.after(layout, cell),
            });
        }
    }

    /// Adds an arrangement, after sending home every spare card that leaves no hole.
    fn arrive(&mut self, mut layout: Layout, mut first: Option<Move>, mut arrival: Cells) {
        while let Some(cell) = layout.cell_with_spare_card(self.shown) {
            first = first.or(layout.send_home(cell));
            arrival = Cells::MAX;
        }
        if self.arrangements.len() >= ARRANGEMENTS && !self.turns.is_empty() {
            return;
        }
        let mix = |digest: u64, pile: &CardSet| digest.rotate_left(7).wrapping_add(pile.0);
        let digest = layout.piles.iter().fold(0, mix);
        let mut known = self.arrangements.iter();
        match known.position(|known| known.digest == digest && known.layout == layout) {
            Some(known) if known > self.current => self.arrangements[known].arrivals[1] = arrival,
            None if self.arrangements.len() < MOST_ARRANGEMENTS => {
                self.arrangements.push(Arrangement {
                    layout,
                    digest,
                    first,
                    arrivals: [arrival; 2],
                });
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::coach::board::TurnBoard;
    use crate::coach::{Preview, Sight};
    use crate::rules::{Deal, DealNumber, RuleSet};

    use super::*;

    #[test]
    fn a_turn_begins_with_a_legal_move_and_one_of_a_single_move_ends_as_the_rules_say() {
        let mut compared = 0;
        for rules in [RuleSet::Hard, RuleSet::Complex] {
            for number in (1..=100).filter_map(DealNumber::new) {
                let mut position = Deal::numbered(rules, number).position();
                while !position.is_decided() {
                    let sight = Sight::of(&position, Preview::One);
                    let turns = BuildingBoard::of(&sight).turns();
                    for turn in &turns {
                        let step = position.check(turn.first).unwrap();
                        if sight.turns_a_card(step) {
                            let after = BuildingBoard::of(&sight.after(step).unwrap());
                            assert_eq!(turn.after.layout, after.layout);
                            compared += 1;
                        }
                    }
                    let Some(turn) = turns.first() else { break };
                    position.play(turn.first).unwrap();
                }
            }
        }
        assert!(compared > 1000);
    }
}
