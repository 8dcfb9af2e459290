//! Shuttling: builds that neither empty a cell nor send a card home.
//!
//! A shuttle can always be taken back, since it uncovers a card one rank higher. So the positions
//! that shuttling joins form a class, all as good as each other, and only a *step forward* leaves
//! it. Shuttling in one part of the grid multiplies with shuttling in another, so a class is held
//! as independent *regions* of cells, each with its own short list of states.

use std::ops::Range;

use hashbrown::HashTable;

use super::board::hash_pile;
use crate::rules::square::{CELLS, Cells, NEIGHBOURS, each};
use crate::rules::{Building, CardSet, MAX_CELLS, Move, Piles};
use crate::solver::budget::Exhausted;
use crate::solver::memory::claimed_by_hashing;
use crate::solver::pace::Pacer;

/// The most states that a class is ever asked to list under a cap: 50 MB.
pub(super) const MAX_STATES: usize = 1 << 18;

/// The most shuttles from one state, which is as far as a list of states can pass its limit.
const MAX_SHUTTLES: usize = 4 * CELLS;

/// Reading a state that is already listed takes about this share of the work of listing one.
const READS_PER_STATE: usize = 8;

/// A table of states that has grown beyond this is dropped, not cleared: that would take long.
const LARGEST_REUSED_TABLE: usize = 512;

/// A class has more states than were allowed.
pub(super) struct TooLarge;

/// A way out of a class: `run` leaves the cell `from` for another cell, or for home.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forward {
    pub(super) from: usize,
    pub(super) to: Option<usize>,
    pub(super) run: CardSet,
    /// The states in which the regions of the two cells must be first.
    states: [usize; 2],
}

#[derive(Default)]
struct RegionState {
    /// The piles, of which only those of the state's region differ from the start.
    piles: Piles,
    /// What the region adds to a hash of the whole grid, less what it added at the start.
    hash: u64,
    /// The state from which this one was first reached; 0 for the first state of a region.
    parent: u32,
    /// The cells of the first few shuttles that reach this state from an earlier one.
    arrivals: [Cells; 3],
    /// The cells that the state is about.
    region: Cells,
}

impl RegionState {
    /// Whether a step forward that touches only `cells` is new here. If a shuttle that leaves them
    /// alone leads here from an earlier state, the step was open there too, and the two results are
    /// that same shuttle apart.
    fn is_first_for(&self, cells: Cells) -> bool {
        self.arrivals
            .iter()
            .all(|&arrival| arrival == 0 || arrival & cells != 0)
    }
}

/// Everything that shuttling can reach from one position.
pub(super) struct Class {
    building: Building,
    /// Cards whose suits do not tell two states apart.
    blind: CardSet,
    /// State 0 is the start. It stands for every region of a single cell.
    states: Vec<RegionState>,
    /// The region of each cell, and the states of that region.
    region: [Cells; CELLS],
    states_of: [Range<usize>; CELLS],
    /// For each cell, over all its states: the cards that a build can pick up from it.
    offers: Piles,
    /// For each cell, over all its states: the cards that can be built on it.
    takes: Piles,
    /// The states of the region that is being listed.
    seen: HashTable<u32>,
}

impl Class {
    pub(super) fn new(building: Building, blind: CardSet) -> Class {
        Class {
            building,
            blind,
            states: Vec::with_capacity(32),
            region: [0; CELLS],
            states_of: std::array::from_fn(|_| 0..1),
            offers: [CardSet::EMPTY; MAX_CELLS],
            takes: [CardSet::EMPTY; MAX_CELLS],
            seen: HashTable::new(),
        }
    }

    /// How many states the last exploration listed: a measure of its work.
    pub(super) fn work(&self) -> usize {
        self.states.len()
    }

    pub(super) fn bytes(&self) -> usize {
        Class::bytes_for(self.states.capacity())
    }

    /// The bytes that a class with room for so many states may claim.
    pub(super) fn bytes_for(states: usize) -> usize {
        states * size_of::<RegionState>() + claimed_by_hashing::<u32>(states)
    }

    /// Forgets the class, and claims the memory for one of `most_states`.
    pub(super) fn reserve(&mut self, most_states: usize) -> Result<(), Exhausted> {
        self.states = Vec::new();
        self.states
            .try_reserve_exact(most_states + MAX_SHUTTLES)
            .map_err(|_| Exhausted)
    }

    /// Finds the class of `piles`. Every cell starts as a region; two regions merge when a card can
    /// shuttle from some state of one to some state of the other.
    pub(super) async fn explore(
        &mut self,
        piles: &Piles,
        most_states: usize,
        pace: &mut Pacer,
    ) -> Result<(), TooLarge> {
        let mut stacked = self.start_from(piles);
        loop {
            let mut grown = self.merge_regions(stacked);
            if grown == 0 {
                return Ok(());
            }
            stacked |= grown;
            while grown != 0 {
                // The states of a region are listed breadth first, so parents give shortest ways.
                let region = self.region[grown.trailing_zeros() as usize];
                let first = self.start_region(region);
                let mut current = first;
                while current < self.states.len() {
                    if self.states.len() > most_states {
                        return Err(TooLarge);
                    }
                    self.list_shuttles(current);
                    current += 1;
                    pace.count(1).await;
                }
                for cell in each(region) {
                    self.states_of[cell] = first..current;
                }
                grown &= !region;
            }
        }
    }

    /// Makes every cell a region of its own, and gives those that hold more than one card.
    fn start_from(&mut self, piles: &Piles) -> Cells {
        self.states.clear();
        self.states.push(RegionState {
            piles: *piles,
            ..RegionState::default()
        });
        let mut stacked: Cells = 0;
        for (cell, pile) in piles.iter().enumerate().take(CELLS) {
            self.region[cell] = 1 << cell;
            self.states_of[cell] = 0..1;
            self.offers[cell] = pile.movable(self.building);
            self.takes[cell] = pile.takes();
            stacked |= Cells::from(*pile != pile.only_top()) << cell;
        }
        stacked
    }

    /// Merges the regions that a shuttle from one of `sources` can join, and gives their cells.
    fn merge_regions(&mut self, sources: Cells) -> Cells {
        let mut grown: Cells = 0;
        for from in each(sources) {
            let loose = self.offers[from] - self.states[0].piles[from].only_bottom();
            for to in each(NEIGHBOURS[from]) {
                if loose.meets(self.takes[to]) && self.region[from] != self.region[to] {
                    let merged = self.region[from] | self.region[to];
                    for cell in each(merged) {
                        self.region[cell] = merged;
                    }
                    grown |= merged;
                }
            }
        }
        grown
    }

    /// Adds the first state of a region, and gives its number.
    fn start_region(&mut self, region: Cells) -> usize {
        let first = self.states.len();
        self.states.push(RegionState {
            region,
            ..self.states[0]
        });
        if self.seen.capacity() > LARGEST_REUSED_TABLE {
            self.seen = HashTable::new();
        }
        self.seen.clear();
        self.seen.insert_unique(0, first as u32, |_| 0);
        first
    }

    /// Adds the states that are one shuttle from the state `current`.
    fn list_shuttles(&mut self, current: usize) {
        let RegionState { piles, region, .. } = self.states[current];
        for from in each(region) {
            let movable = piles[from].movable(self.building);
            self.offers[from] |= movable;
            self.takes[from] |= piles[from].takes();
            let loose = movable - piles[from].only_bottom();
            for to in each(NEIGHBOURS[from] & region) {
                let card = loose & piles[to].takes();
                if !card.is_empty() {
                    self.shuttle(current, from, to, piles[from].run_from(card));
                }
            }
        }
    }

    /// Moves `run` between two cells of the state `current`, and adds the result if it is new.
    fn shuttle(&mut self, current: usize, from: usize, to: usize, run: CardSet) {
        let RegionState {
            mut piles,
            mut hash,
            region,
            ..
        } = self.states[current];
        let blind = self.blind;
        let disguise = |pile: CardSet| pile.with_lowest_suits(blind, blind);
        for (cell, pile) in [(from, piles[from] - run), (to, piles[to] | run)] {
            hash = hash
                .wrapping_sub(hash_pile(cell, disguise(piles[cell])))
                .wrapping_add(hash_pile(cell, disguise(pile)));
            piles[cell] = pile;
        }
        let touched: Cells = 1 << from | 1 << to;
        let states = &mut self.states;
        let is_same = |state: &RegionState| {
            state.hash == hash
                && each(region).all(|cell| disguise(state.piles[cell]) == disguise(piles[cell]))
        };
        let known = self.seen.find(hash, |&at| is_same(&states[at as usize]));
        match known {
            Some(&known) if known as usize > current => {
                let arrivals = &mut states[known as usize].arrivals;
                if let Some(free) = arrivals.iter_mut().find(|arrival| **arrival == 0) {
                    *free = touched;
                }
            }
            Some(_) => {}
            None => {
                let hash_of = |known: &u32| states[*known as usize].hash;
                self.seen.insert_unique(hash, states.len() as u32, hash_of);
                states.push(RegionState {
                    piles,
                    hash,
                    parent: current as u32,
                    arrivals: [touched, 0, 0],
                    region,
                });
            }
        }
    }

    /// The states of each region that has more than one cell.
    fn regions(&self) -> impl Iterator<Item = Range<usize>> {
        let is_first_of_region = |cell: &usize| {
            self.states_of[*cell].start > 0 && self.region[*cell].trailing_zeros() == *cell as u32
        };
        (0..CELLS)
            .filter(is_first_of_region)
            .map(|cell| self.states_of[cell].clone())
    }

    /// The piles with some regions in the given states, and the rest as at the start.
    fn piles_with(&self, states: impl IntoIterator<Item = usize>) -> Piles {
        let mut piles = self.states[0].piles;
        for state in states.into_iter().map(|state| &self.states[state]) {
            for cell in each(state.region) {
                piles[cell] = state.piles[cell];
            }
        }
        piles
    }

    /// One member of the class, the same from whichever member it was explored: the one with the
    /// least hash in each region. None if that is the start.
    pub(super) fn representative(&self) -> Option<Piles> {
        if self.states.len() == 1 {
            return None;
        }
        let start = &self.states[0].piles;
        let least = self.regions().filter_map(|states| {
            let hash_at_start = each(self.states[states.start].region)
                .map(|cell| hash_pile(cell, start[cell].with_lowest_suits(self.blind, self.blind)))
                .fold(0, u64::wrapping_add);
            states.min_by_key(|&state| self.states[state].hash.wrapping_add(hash_at_start))
        });
        let piles = self.piles_with(least);
        (piles != *start).then_some(piles)
    }

    /// The piles of every state that has been listed, even if the class proved too large.
    pub(super) fn listed(&self) -> impl Iterator<Item = &Piles> {
        self.states.iter().map(|state| &state.piles)
    }

    /// The piles just before a step forward.
    pub(super) fn before(&self, step: &Forward) -> Piles {
        self.piles_with(step.states)
    }

    /// Fills `steps` with enough steps forward to reach every class that one step can, given the
    /// `needed` cards. Regions that a step does not touch stay as they are: they can still shuttle
    /// after it.
    pub(super) async fn list_steps(
        &self,
        needed: CardSet,
        steps: &mut Vec<Forward>,
        pace: &mut Pacer,
    ) {
        steps.clear();
        for from in 0..CELLS {
            self.list_steps_from(from, needed, steps);
            pace.count(self.states_of[from].len() / READS_PER_STATE)
                .await;
        }
    }

    fn list_steps_from(&self, from: usize, needed: CardSet, steps: &mut Vec<Forward>) {
        if self.offers[from].meets(needed) {
            for state in self.first_states(from, 1 << from) {
                let run = self.states[state].piles[from].only_top() & needed;
                if !run.is_empty() {
                    steps.push(Forward {
                        from,
                        to: None,
                        run,
                        states: [state; 2],
                    });
                }
            }
        }
        let bottom = self.states[0].piles[from].only_bottom() & self.offers[from];
        for to in each(NEIGHBOURS[from]).filter(|&to| bottom.meets(self.takes[to])) {
            self.emptying_builds(from, to, bottom, steps);
        }
    }

    /// The states of a cell's region in which a step that touches only `touched` is new.
    fn first_states(&self, cell: usize, touched: Cells) -> impl Iterator<Item = usize> {
        self.states_of[cell]
            .clone()
            .filter(move |&state| self.states[state].is_first_for(touched))
    }

    /// Adds the builds that move the whole pile of `from`, whose lowest card is `bottom`, to `to`.
    fn emptying_builds(&self, from: usize, to: usize, bottom: CardSet, steps: &mut Vec<Forward>) {
        let touched: Cells = 1 << from | 1 << to;
        for source in self.first_states(from, touched) {
            let run = self.states[source].piles[from];
            if !run.movable(self.building).meets(bottom) {
                continue;
            }
            let mut build_in = |target: usize| {
                if self.states[target].piles[to].takes().meets(bottom) {
                    steps.push(Forward {
                        from,
                        to: Some(to),
                        run,
                        states: [source, target],
                    });
                }
            };
            if self.region[from] == self.region[to] {
                build_in(source);
            } else {
                self.first_states(to, touched).for_each(build_in);
            }
        }
    }

    /// The fewest shuttles that lead from the start to `goal`, if it is of this class.
    pub(super) fn way_to(&self, goal: &Piles) -> Option<Vec<Move>> {
        let mut way = Vec::new();
        let mut reached = Vec::new();
        for states in self.regions() {
            let is_goal = |state: &RegionState| {
                each(state.region).all(|cell| state.piles[cell] == goal[cell])
            };
            let mut state = states.clone().find(|&state| is_goal(&self.states[state]))?;
            reached.push(state);
            while state != states.start {
                let (after, parent) = (&self.states[state], self.states[state].parent as usize);
                let before = &self.states[parent].piles;
                let to = each(after.arrivals[0])
                    .find(|&cell| after.piles[cell].len() > before[cell].len())?;
                way.push(Move::Build(
                    (after.piles[to] - before[to]).only_bottom().top()?,
                    before[to].top()?,
                ));
                state = parent;
            }
        }
        way.reverse();
        (self.piles_with(reached) == *goal).then_some(way)
    }
}
