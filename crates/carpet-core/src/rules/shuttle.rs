//! Shuttling: builds that neither empty a cell nor send a card home.
//!
//! A shuttle can always be taken back, since it uncovers a card one rank higher. So the positions that shuttling joins
//! form a class, all as good as each other, and only a *step forward* leaves it. Shuttling in one part of the grid
//! multiplies with shuttling in another, so a class is held as independent *regions* of cells, each with its own
//! short list of states.

use std::ops::Range;

use hashbrown::HashTable;

use super::{Building, CardSet, Grid, MAX_CELLS, Move, Piles, Position};

/// The most states that a class is ever asked to list under a cap: 50 MB.
pub(crate) const MAX_STATES: usize = 1 << 18;

/// A class has more states than were allowed.
pub(crate) struct TooLarge;

/// Cells, a bit each.
type Cells = u32;

/// A way out of a class: `run` leaves the cell `from` for another cell, or for home.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forward {
    pub(crate) from: usize,
    pub(crate) to: Option<usize>,
    pub(crate) run: CardSet,
    /// The states in which the regions of the two cells must be first.
    states: [usize; 2],
}

struct State {
    /// The piles, of which only those of the state's region differ from the start.
    piles: Piles,
    /// What the region adds to a hash of the whole grid, less what it added at the start.
    hash: u64,
    /// The state from which this one was first reached.
    parent: u32,
    /// The cells of the first few shuttles that reach this state from an earlier one.
    arrivals: [Cells; 3],
    region: Cells,
}

impl State {
    /// Whether a step forward that touches only `cells` is new here. If a shuttle that leaves them alone leads here
    /// from an earlier state, the step was open there too, and the two results are that same shuttle apart.
    fn is_first_for(&self, cells: Cells) -> bool {
        self.arrivals
            .iter()
            .all(|&arrival| arrival == 0 || arrival & cells != 0)
    }
}

/// Everything that shuttling can reach from one position.
pub(crate) struct Class {
    building: Building,
    /// Cards whose suits do not tell two states apart.
    blind: CardSet,
    cells: usize,
    neighbours: [Cells; MAX_CELLS],
    /// State 0 is the start. It stands for every region of a single cell.
    states: Vec<State>,
    region: [Cells; MAX_CELLS],
    states_of: [Range<usize>; MAX_CELLS],
    /// For each cell, over all its states: the cards that a build can pick up, and those that it can take.
    offers: Piles,
    takes: Piles,
    seen: HashTable<u32>,
}

pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// A hash of one pile in one cell.
pub(crate) fn mix(cell: usize, pile: CardSet) -> u64 {
    let product = u128::from(pile.0 | (cell as u64) << 56) * 0x9E37_79B9_7F4A_7C15;
    (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9 + 2 * cell as u64)
}

/// The neighbours of each cell.
fn neighbours(grid: Grid) -> [Cells; MAX_CELLS] {
    let mut neighbours: [Cells; MAX_CELLS] = [0; MAX_CELLS];
    for cell in grid.cells() {
        neighbours[cell.index()] = grid
            .neighbours(cell)
            .fold(0, |cells, other| cells | 1 << other.index());
    }
    neighbours
}

impl Class {
    pub(crate) fn new(grid: Grid, building: Building, blind: CardSet) -> Class {
        Class {
            building,
            blind,
            cells: grid.cells().len(),
            neighbours: neighbours(grid),
            states: Vec::with_capacity(32),
            region: [0; MAX_CELLS],
            states_of: std::array::from_fn(|_| 0..1),
            offers: [CardSet::EMPTY; MAX_CELLS],
            takes: [CardSet::EMPTY; MAX_CELLS],
            seen: HashTable::new(),
        }
    }

    /// How many states the last exploration listed: a measure of its work.
    pub(crate) fn work(&self) -> usize {
        self.states.len()
    }

    /// Finds the class of `piles`. Every cell starts as a region; two regions merge when a card can shuttle from some
    /// state of one to some state of the other.
    pub(crate) fn explore(&mut self, piles: &Piles, most_states: usize) -> Result<(), TooLarge> {
        self.states.clear();
        self.states.push(State {
            piles: *piles,
            hash: 0,
            parent: 0,
            arrivals: [0; 3],
            region: 0,
        });
        let mut stacked: Cells = 0;
        for (cell, pile) in piles.iter().enumerate().take(self.cells) {
            self.region[cell] = 1 << cell;
            self.states_of[cell] = 0..1;
            self.offers[cell] = pile.movable(self.building);
            self.takes[cell] = pile.takes();
            stacked |= Cells::from(*pile != pile.only_top()) << cell;
        }
        loop {
            let mut grown: Cells = 0;
            for from in each(stacked) {
                let loose = self.offers[from] - piles[from].only_bottom();
                for to in each(self.neighbours[from]) {
                    if loose.meets(self.takes[to]) && self.region[from] != self.region[to] {
                        let merged = self.region[from] | self.region[to];
                        each(merged).for_each(|cell| self.region[cell] = merged);
                        grown |= merged;
                    }
                }
            }
            if grown == 0 {
                return Ok(());
            }
            stacked |= grown;
            while grown != 0 {
                let region = self.region[grown.trailing_zeros() as usize];
                self.list_states(region, most_states)?;
                grown &= !region;
            }
        }
    }

    /// Lists the states of one region, breadth first, so that parents give shortest ways.
    fn list_states(&mut self, region: Cells, most_states: usize) -> Result<(), TooLarge> {
        let first = self.states.len();
        self.states.push(State {
            region,
            ..self.states[0]
        });
        if self.seen.capacity() > 512 {
            self.seen = HashTable::new();
        }
        self.seen.clear();
        self.seen.insert_unique(0, first as u32, |_| 0);
        let mut current = first;
        while current < self.states.len() {
            if self.states.len() > most_states {
                return Err(TooLarge);
            }
            let piles = self.states[current].piles;
            for from in each(region) {
                let movable = piles[from].movable(self.building);
                self.offers[from] |= movable;
                self.takes[from] |= piles[from].takes();
                let loose = movable - piles[from].only_bottom();
                for to in each(self.neighbours[from] & region) {
                    let card = loose & piles[to].takes();
                    if !card.is_empty() {
                        self.shuttle(current, from, to, piles[from].run_from(card));
                    }
                }
            }
            current += 1;
        }
        each(region).for_each(|cell| self.states_of[cell] = first..current);
        Ok(())
    }

    fn shuttle(&mut self, current: usize, from: usize, to: usize, run: CardSet) {
        let State {
            mut piles,
            mut hash,
            region,
            ..
        } = self.states[current];
        let blind = self.blind;
        let look = |pile: CardSet| pile.with_lowest_suits(blind, blind);
        for (cell, pile) in [(from, piles[from] - run), (to, piles[to] | run)] {
            hash = hash
                .wrapping_sub(mix(cell, look(piles[cell])))
                .wrapping_add(mix(cell, look(pile)));
            piles[cell] = pile;
        }
        let touched: Cells = 1 << from | 1 << to;
        let states = &mut self.states;
        let is_same = |state: &State| {
            state.hash == hash
                && each(region).all(|cell| look(state.piles[cell]) == look(piles[cell]))
        };
        match self
            .seen
            .find(hash, |&known| is_same(&states[known as usize]))
        {
            Some(&known) if known as usize > current => {
                if let Some(free) = states[known as usize]
                    .arrivals
                    .iter_mut()
                    .find(|arrival| **arrival == 0)
                {
                    *free = touched;
                }
            }
            Some(_) => {}
            None => {
                self.seen
                    .insert_unique(hash, states.len() as u32, |&known| {
                        states[known as usize].hash
                    });
                states.push(State {
                    piles,
                    hash,
                    parent: current as u32,
                    arrivals: [touched, 0, 0],
                    region,
                });
            }
        }
    }

    /// The states of each region that has more than one.
    fn regions(&self) -> impl Iterator<Item = Range<usize>> {
        let leads = |cell: &usize| {
            self.states_of[*cell].start > 0 && self.region[*cell].trailing_zeros() == *cell as u32
        };
        (0..self.cells)
            .filter(leads)
            .map(|cell| self.states_of[cell].clone())
    }

    fn piles_with(&self, states: impl IntoIterator<Item = usize>) -> Piles {
        let mut piles = self.states[0].piles;
        for state in states.into_iter().map(|state| &self.states[state]) {
            each(state.region).for_each(|cell| piles[cell] = state.piles[cell]);
        }
        piles
    }

    /// One member of the class, the same from whichever member it was explored; none if that is the start.
    pub(crate) fn representative(&self) -> Option<Piles> {
        if self.states.len() == 1 {
            return None;
        }
        let least = self.regions().filter_map(|states| {
            let start: u64 = each(self.states[states.start].region).fold(0, |sum: u64, cell| {
                sum.wrapping_add(mix(
                    cell,
                    self.states[0].piles[cell].with_lowest_suits(self.blind, self.blind),
                ))
            });
            states.min_by_key(|&state| self.states[state].hash.wrapping_add(start))
        });
        Some(self.piles_with(least)).filter(|piles| *piles != self.states[0].piles)
    }

    /// The piles just before a step forward.
    pub(crate) fn before(&self, step: &Forward) -> Piles {
        self.piles_with(step.states)
    }

    /// Adds to `steps` enough steps forward to reach every class that one step can, given the `needed` cards.
    /// Regions that a step does not touch stay as they are: they can still shuttle after it.
    pub(crate) fn steps_forward(&self, needed: CardSet, steps: &mut Vec<Forward>) {
        for (from, pile) in self.states[0].piles.iter().enumerate().take(self.cells) {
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
            let bottom = pile.only_bottom() & self.offers[from];
            for to in each(self.neighbours[from]).filter(|&to| bottom.meets(self.takes[to])) {
                self.emptying_builds(from, to, bottom, steps);
            }
        }
    }

    fn first_states(&self, cell: usize, touched: Cells) -> impl Iterator<Item = usize> {
        self.states_of[cell]
            .clone()
            .filter(move |&state| self.states[state].is_first_for(touched))
    }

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
    pub(crate) fn way_to(&self, goal: &Piles) -> Option<Vec<Move>> {
        let mut way = Vec::new();
        let mut reached = Vec::new();
        for states in self.regions() {
            let is_goal =
                |state: &State| each(state.region).all(|cell| state.piles[cell] == goal[cell]);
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

/// Whether shuttling can open a step forward. A class too large to list is taken to be alive.
pub(super) fn can_lead_forward(position: &Position) -> bool {
    let Some(building) = position.rules().building() else {
        return false;
    };
    let mut class = Class::new(position.rules().grid(), building, CardSet::EMPTY);
    // A large class nearly always has a way out among its first states, so those are looked at before the rest.
    let mut most_states = 64;
    while class.explore(position.piles(), most_states).is_err() {
        if most_states >= MAX_STATES
            || class
                .states
                .iter()
                .any(|state| position.with_piles(state.piles).has_step_forward())
        {
            return true;
        }
        most_states *= 4;
    }
    let mut steps = Vec::new();
    class.steps_forward(position.home().needed(), &mut steps);
    !steps.is_empty()
}
