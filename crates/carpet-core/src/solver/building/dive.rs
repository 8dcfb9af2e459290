//! The quick search for the rule sets with building. It plays the move that looks best until it is
//! stuck, then takes up the best move that it passed over. It leaves out no move, so it settles
//! small lost deals too.

use std::collections::BinaryHeap;

use hashbrown::{HashTable, hash_table::Entry};

use super::board::{Board, Progress, hash_pile};
use super::ranks::RankMap;
use super::scoring::Scorer;
use super::weights::Weights;
use crate::rules::square::{CELLS, cells_where, each};
use crate::rules::{Building, Card, CardSet, Move, Position};
use crate::solver::memory::{claimed, claimed_by_hashing};

/// A move that has not been tried, in one word that sorts by promise, then by age. From the top it
/// holds the promise, the node that the move leaves, and its two cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting(i64);

impl Waiting {
    const CELL_BITS: u32 = CELLS.ilog2();
    const NODE_SHIFT: u32 = 2 * Waiting::CELL_BITS;

    fn new(promise: i32, node: usize, from: usize, to: usize) -> Waiting {
        let low = node << Waiting::NODE_SHIFT | from << Waiting::CELL_BITS | to;
        Waiting(i64::from(promise) << u32::BITS | low as i64)
    }

    fn promise(self) -> i32 {
        (self.0 >> u32::BITS) as i32
    }

    fn node(self) -> usize {
        (self.0 as u32 >> Waiting::NODE_SHIFT) as usize
    }

    /// The move's two cells, which are the same for a card that goes home.
    fn cells(self) -> (usize, usize) {
        let low = self.0 as usize;
        ((low >> Waiting::CELL_BITS) % CELLS, low % CELLS)
    }
}

struct Reached {
    board: Board,
    ranks: RankMap,
    hash: u64,
    /// How good the board is, by the moves that led to it.
    worth: i32,
    parent: u32,
    /// The move that led here from the parent. The first node's means nothing.
    play: Move,
}

pub(super) struct Dive<'a> {
    stock: &'a [Card],
    building: Building,
    scorer: Scorer<'a>,
    nodes: Vec<Reached>,
    seen: HashTable<u32>,
    waiting: BinaryHeap<Waiting>,
    /// The moves passed over since the search was last stuck. A dive that wins never sorts them.
    passed: Vec<Waiting>,
    /// The move with which the current dive goes on.
    next: Option<Waiting>,
    /// The node that has turned the most cards.
    deepest: usize,
}

impl<'a> Dive<'a> {
    pub(super) fn new(
        position: &'a Position,
        building: Building,
        weights: &'a Weights,
    ) -> Dive<'a> {
        let board = Board::of(position);
        let mut dive = Dive {
            stock: position.stock(),
            building,
            scorer: Scorer::new(position.stock(), building, weights),
            nodes: Vec::with_capacity(256),
            seen: HashTable::with_capacity(400),
            waiting: BinaryHeap::with_capacity(512),
            passed: Vec::with_capacity(256),
            next: None,
            deepest: 0,
        };
        let ranks = RankMap::of(&board.piles, building);
        dive.nodes.push(Reached {
            board,
            ranks,
            hash: 0,
            worth: 0,
            parent: 0,
            play: Move::Draw,
        });
        dive.seen.insert_unique(0, 0, |_| 0);
        dive.list_moves();
        dive
    }

    /// How many positions have been met.
    pub(super) fn held(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        claimed::<Reached>(self.nodes.len())
            + claimed::<Waiting>(self.waiting.len())
            + claimed_by_hashing::<u32>(self.seen.len())
    }

    /// The most cards turned in any position so far.
    pub(super) fn depth(&self) -> usize {
        self.nodes[self.deepest].board.turned
    }

    /// Goes on until `held` positions have been met.
    pub(super) fn run(&mut self, held: usize) -> Progress {
        while self.nodes.len() < held {
            let Some(waiting) = self.next.take().or_else(|| self.best_passed_over()) else {
                return Progress::Lost;
            };
            if let Some(turned) = self.make(waiting) {
                if turned > self.depth() {
                    self.deepest = self.nodes.len() - 1;
                }
                if turned == self.stock.len() {
                    return Progress::Won(self.deepest_line());
                }
                self.list_moves();
            }
        }
        Progress::Paused
    }

    fn best_passed_over(&mut self) -> Option<Waiting> {
        for passed in self.passed.drain(..) {
            self.waiting.push(passed);
        }
        self.waiting.pop()
    }

    /// Makes a move. If it leads somewhere new, says how many cards are turned there.
    fn make(&mut self, waiting: Waiting) -> Option<usize> {
        let parent = &self.nodes[waiting.node()];
        let (from, to) = waiting.cells();
        let (mut board, before) = (parent.board, &parent.board.piles);
        let goes_home = from == to;
        let (lifted, target) = if goes_home {
            (before[from].only_top(), None)
        } else {
            (before[from] & before[to].takes(), Some(to))
        };
        let play = match target {
            Some(to) => Move::Build(lifted.top()?, before[to].top()?),
            None => Move::Home(lifted.top()?),
        };
        board.shift(from, target, before[from].run_from(lifted), self.stock);

        let change = |cell| hash_pile(cell, before[cell]) ^ hash_pile(cell, board.piles[cell]);
        let hash = parent.hash ^ change(from) ^ target.map_or(0, change);
        let nodes = &self.nodes;
        let is_same = |known: &u32| {
            nodes[*known as usize].hash == hash && nodes[*known as usize].board == board
        };
        let Entry::Vacant(free) = self
            .seen
            .entry(hash, is_same, |known| nodes[*known as usize].hash)
        else {
            return None;
        };
        free.insert(nodes.len() as u32);

        let mut ranks = parent.ranks;
        for cell in [from, to] {
            ranks.put(cell, board.piles[cell], self.building);
        }
        let score = waiting.promise() - parent.worth;
        let worth = parent.worth + self.scorer.gain(score, goes_home);
        self.nodes.push(Reached {
            board,
            ranks,
            hash,
            worth,
            parent: waiting.node() as u32,
            play,
        });
        Some(board.turned)
    }

    /// Lists the moves of the newest node, and keeps the best of them to be made next.
    fn list_moves(&mut self) {
        let index = self.nodes.len() - 1;
        let Reached {
            board,
            ranks,
            worth,
            ..
        } = &self.nodes[index];
        let (needed, first) = (board.home.needed(), self.passed.len());
        let mut offer = |from: usize, to: usize, run: CardSet| {
            let promise = worth + self.scorer.score(board, ranks, from, to, run);
            self.passed.push(Waiting::new(promise, index, from, to));
        };
        let ready = cells_where(|cell| board.piles[cell].only_top().meets(needed));
        for from in each(ready) {
            offer(from, from, board.piles[from].only_top());
        }
        ranks.builds(|from, to| {
            let pile = board.piles[from];
            offer(from, to, pile.run_from(pile & board.piles[to].takes()));
        });
        let best = (first..self.passed.len()).max_by_key(|place| self.passed[*place]);
        let score = |best: &usize| self.passed[*best].promise() - worth;
        let best = best.filter(|best| self.scorer.is_worth_diving(score(best)));
        self.next = best.map(|best| self.passed.swap_remove(best));
    }

    /// The moves that have turned the most cards.
    pub(super) fn deepest_line(&self) -> Vec<Move> {
        let (mut moves, mut node) = (Vec::new(), self.deepest);
        while node != 0 {
            moves.push(self.nodes[node].play);
            node = self.nodes[node].parent as usize;
        }
        moves.reverse();
        moves
    }
}
