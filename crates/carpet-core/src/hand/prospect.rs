//! What could happen on a grid if no move ever spoiled another: the bounds that prune the search.

use super::spread::Spread;
use crate::rules::square::{CELLS, Cells, NEIGHBOURS, around, cells_where, each};
use crate::rules::{Building, CardSet, Suit};

/// All that some line might do from a position, or from any that follows it. What is not here
/// cannot happen.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    /// The cards that might be built on another cell, that might be built on, and that might go
    /// home.
    pub(super) built: CardSet,
    targets: CardSet,
    pub(super) home: CardSet,
    /// The cells that might be emptied.
    pub(super) emptiable: Cells,
}

impl Bounds {
    pub(super) const NONE: Bounds = Bounds {
        built: CardSet::PACK,
        targets: CardSet::PACK,
        home: CardSet::PACK,
        emptiable: Cells::MAX,
    };

    /// No line empties more cells than this. A bottom card leaves only if there is room for it: an
    /// uncovered card one rank higher, or a card of its own rank that goes home. Shuttles move that
    /// room about, but make none.
    pub(super) fn most_cells(&self, spread: &Spread, to_come: CardSet) -> usize {
        if self.emptiable == 0 {
            return 0;
        }
        let tops = spread
            .piles
            .iter()
            .fold(to_come, |tops, pile| tops | pile.only_top());
        let bottom = |cell: usize| spread.piles[cell].only_bottom();
        let mut bottoms = each(self.emptiable)
            .map(bottom)
            .fold(to_come & (self.built | self.home), |all, card| all | card);
        let (uncovered, homeward) = (tops & self.targets, self.home - spread.home.0);
        let mut cells = 0;
        while let Some(rank) = bottoms.top().map(CardSet::rank_of) {
            let room = (uncovered & rank.one_higher()) | (homeward & rank);
            cells += (bottoms & rank).len().min(room.len());
            bottoms = bottoms - rank;
        }
        cells
    }

    /// No line empties so many of the present piles with fewer moves that empty none.
    pub(super) fn fewest_free_moves(
        &self,
        spread: &Spread,
        building: Building,
        piles: usize,
    ) -> usize {
        let mut costs = [0; CELLS];
        for (cost, cell) in costs.iter_mut().zip(each(self.emptiable)) {
            let pile = spread.piles[cell];
            // The cards under the deepest one that a build might lift must leave one by one.
            let deepest = (pile & self.built).only_bottom();
            *cost = match building {
                Building::Runs if !deepest.is_empty() => (pile - pile.run_from(deepest)).len(),
                Building::Runs | Building::TopCard => pile.len().saturating_sub(1),
            };
        }
        let costs = &mut costs[..self.emptiable.count_ones() as usize];
        costs.sort_unstable();
        costs.iter().take(piles).sum()
    }
}

/// The bounds of a position, and the ways that its cards might take.
pub(super) struct Prospect {
    pub(super) bounds: Bounds,
    /// The cards that might lie in each cell.
    visitors: [CardSet; CELLS],
    /// For each cell, those that it might pass a card to or take one from.
    partners: [Cells; CELLS],
}

impl Prospect {
    /// Lets every card be everywhere that it could get to, all at once, until nothing is new.
    pub(super) fn of(spread: &Spread, building: Building, to_come: CardSet) -> Prospect {
        let mut prospect = Prospect {
            visitors: spread.piles,
            bounds: Bounds::default(),
            partners: [0; CELLS],
        };
        let mut on_top = CardSet::EMPTY;
        let mut face_up: Cells = 0;
        for (cell, pile) in spread.piles.iter().enumerate() {
            on_top |= pile.only_top();
            face_up |= Cells::from(!pile.is_empty()) << cell;
        }
        let mut changed = face_up;
        while changed != 0 {
            prospect.bounds.home = spread.home.after_taking(on_top).0 - spread.home.0;
            changed = prospect.build_around(changed, face_up, on_top, building);
            let was_on_top = on_top;
            let gone = prospect.bounds.built | prospect.bounds.home;
            for cell in each(face_up) {
                let pile = spread.piles[cell];
                on_top |= (pile & gone).one_higher() & pile;
                if gone.meets(pile.only_bottom()) && prospect.bounds.emptiable >> cell & 1 == 0 {
                    prospect.bounds.emptiable |= 1 << cell;
                    prospect.visitors[cell] |= to_come;
                    on_top |= to_come;
                    changed |= Cells::from(!to_come.is_empty()) << cell;
                }
            }
            if on_top != was_on_top {
                changed |= prospect.visited_by(on_top - was_on_top);
            }
        }
        prospect
    }

    /// Makes every build from or onto `cells`, and gives the cells that have new visitors.
    fn build_around(
        &mut self,
        cells: Cells,
        face_up: Cells,
        on_top: CardSet,
        building: Building,
    ) -> Cells {
        let mut changed: Cells = 0;
        for to in each((cells | around(cells)) & face_up) {
            let tops = self.visitors[to] & on_top;
            let takes = tops.one_lower();
            for from in each(NEIGHBOURS[to]) {
                let offers = match building {
                    Building::TopCard => self.visitors[from] & on_top,
                    Building::Runs => self.visitors[from],
                };
                let fitting = offers & takes;
                if fitting.is_empty() {
                    continue;
                }
                let moved = match building {
                    Building::TopCard => fitting,
                    Building::Runs => offers.run_from(fitting.only_bottom()),
                };
                changed |= Cells::from(!(moved - self.visitors[to]).is_empty()) << to;
                self.visitors[to] |= moved;
                self.bounds.built |= fitting;
                self.bounds.targets |= tops & fitting.one_higher();
                self.partners[from] |= 1 << to;
                self.partners[to] |= 1 << from;
            }
        }
        changed
    }

    fn visited_by(&self, cards: CardSet) -> Cells {
        cells_where(|cell| self.visitors[cell].meets(cards))
    }

    /// The parts of the grid that have a cell to empty. No move in one changes what another can do,
    /// provided that no shown card is still to come.
    pub(super) fn parts(&self) -> impl Iterator<Item = Cells> {
        let of_suit = Suit::ALL.map(|suit| self.visited_by(self.bounds.home & CardSet::suit(suit)));
        let mut left = self.bounds.emptiable;
        std::iter::from_fn(move || {
            let mut part: Cells = 1 << each(left).next()?;
            let mut new = part;
            while new != 0 {
                let sharing_a_suit = of_suit.into_iter().filter(|cells| cells & new != 0);
                let partners = each(new).map(|cell| self.partners[cell]);
                new = partners
                    .chain(sharing_a_suit)
                    .fold(0, |all, cells| all | cells)
                    & !part;
                part |= new;
            }
            left &= !part;
            Some(part)
        })
    }
}
