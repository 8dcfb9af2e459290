//! The quick search for the rule sets with building. It plays the move that looks best until it is stuck, then takes up
//! the best move that it passed over. It leaves out no move, so it settles small lost deals too.

use std::collections::BinaryHeap;

use hashbrown::{HashTable, hash_table::Entry};

use super::building::{Board, CELLS, Progress};
use super::outlines::Outlines;
use super::taste::Taste;
use crate::rules::shuttle::{each, mix};
use crate::rules::{Building, Card, CardSet, Move, Position};

/// A move that has not been tried, in one word that sorts by promise, then by age.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting(i64);

impl Waiting {
    fn new(promise: i32, node: usize, from: usize, to: usize) -> Waiting {
        Waiting(i64::from(promise) << 32 | (node << 8 | from << 4 | to) as i64)
    }

    fn promise(self) -> i32 {
        (self.0 >> 32) as i32
    }

    fn node(self) -> usize {
        (self.0 >> 8 & 0xFF_FFFF) as usize
    }

    /// The move's two cells, which are the same for a card that goes home.
    fn cells(self) -> (usize, usize) {
        ((self.0 >> 4 & 15) as usize, (self.0 & 15) as usize)
    }
}

struct Node {
    board: Board,
    outlines: Outlines,
    hash: u64,
    /// How good the board is, by the moves that led to it.
    worth: i32,
    parent: u32,
    play: Move,
}

pub(super) struct Dive<'a> {
    stock: &'a [Card],
    building: Building,
    taste: Taste<'a>,
    nodes: Vec<Node>,
    seen: HashTable<u32>,
    waiting: BinaryHeap<Waiting>,
    /// The moves passed over since the search was last stuck. A dive that wins never sorts them.
    passed: Vec<Waiting>,
    next: Option<Waiting>,
    /// The node that has turned the most cards.
    deepest: usize,
}

impl<'a> Dive<'a> {
    pub(super) fn new(position: &'a Position, building: Building) -> Dive<'a> {
        let board = Board::of(position);
        let mut dive = Dive {
            stock: position.stock(),
            building,
            taste: Taste::new(position.stock(), building),
            nodes: Vec::with_capacity(256),
            seen: HashTable::with_capacity(400),
            waiting: BinaryHeap::with_capacity(512),
            passed: Vec::with_capacity(256),
            next: None,
            deepest: 0,
        };
        let outlines = Outlines::of(&board.piles, building);
        dive.nodes.push(Node {
            board,
            outlines,
            hash: 0,
            worth: 0,
            parent: 0,
            play: Move::Draw,
        });
        dive.seen.insert_unique(0, 0, |_| 0);
        dive.list_moves();
        dive
    }

    pub(super) fn held(&self) -> usize {
        self.nodes.len()
    }

    /// The most cards turned in any position so far.
    pub(super) fn depth(&self) -> usize {
        self.nodes[self.deepest].board.turned
    }

    /// Goes on until `held` positions have been met.
    pub(super) fn run(&mut self, held: usize) -> Progress {
        while self.nodes.len() < held {
            let Some(waiting) = self.next.take().or_else(|| {
                self.passed
                    .drain(..)
                    .for_each(|passed| self.waiting.push(passed));
                self.waiting.pop()
            }) else {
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

    /// Makes a move. If it leads somewhere new, says how many cards are turned there.
    fn make(&mut self, waiting: Waiting) -> Option<usize> {
        let parent = &self.nodes[waiting.node()];
        let (from, to) = waiting.cells();
        let (mut board, before) = (parent.board, &parent.board.piles);
        let lifted = if from == to {
            before[from].only_top()
        } else {
            before[from] & before[to].takes()
        };
        let card = lifted.top()?;
        let play = if from == to {
            Move::Home(card)
        } else {
            Move::Build(card, before[to].top()?)
        };
        board.shift(
            from,
            Some(to).filter(|to| *to != from),
            before[from].run_from(lifted),
            self.stock,
        );

        let change = |cell: usize| mix(cell, before[cell]) ^ mix(cell, board.piles[cell]);
        let hash = parent.hash ^ change(from) ^ if from == to { 0 } else { change(to) };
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

        let mut outlines = parent.outlines;
        for cell in [from, to] {
            outlines.put(cell, board.piles[cell], self.building);
        }
        let worth = parent.worth
            + self
                .taste
                .gain(waiting.promise() - parent.worth, from == to);
        self.nodes.push(Node {
            board,
            outlines,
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
        let Node {
            board,
            outlines,
            worth,
            ..
        } = &self.nodes[index];
        let (needed, first) = (board.home.needed(), self.passed.len());
        let mut offer = |from: usize, to: usize, run: CardSet| {
            self.passed.push(Waiting::new(
                worth + self.taste.score(board, outlines, from, to, run),
                index,
                from,
                to,
            ));
        };
        let ready = (0..CELLS).fold(0, |cells, cell| {
            cells | u32::from(board.piles[cell].only_top().meets(needed)) << cell
        });
        for from in each(ready) {
            offer(from, from, board.piles[from].only_top());
        }
        outlines.builds(|from, to| {
            offer(
                from,
                to,
                board.piles[from].run_from(board.piles[from] & board.piles[to].takes()),
            )
        });
        let best = (first..self.passed.len()).max_by_key(|place| self.passed[*place]);
        self.next = best
            .filter(|best| {
                self.taste
                    .is_worth_diving(self.passed[*best].promise() - worth)
            })
            .map(|best| self.passed.swap_remove(best));
    }

    pub(super) fn deepest_line(&self) -> Vec<Move> {
        let path = std::iter::successors(Some(self.deepest), |node| {
            Some(self.nodes[*node].parent as usize)
        });
        let mut moves: Vec<Move> = path
            .take_while(|node| *node != 0)
            .map(|node| self.nodes[node].play)
            .collect();
        moves.reverse();
        moves
    }
}
