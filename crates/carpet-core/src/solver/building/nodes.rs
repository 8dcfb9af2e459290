//! The boards that the thorough search has met, packed small.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

use super::board::Board;
use crate::rules::square::CELLS;
use crate::rules::{CardSet, Foundations, MAX_CELLS, Piles, Suit};
use crate::solver::budget::Exhausted;
use crate::solver::memory::{claimed, claimed_by_hashing};
use crate::solver::pace::Pacer;

/// A board in four words, the *planes*. Each has a bit for every card, which is one bit of the
/// number of that card's cell. Above those it has the count of turned cards, and the count of one
/// foundation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key([u64; 4]);

impl Key {
    const TURNED_SHIFT: usize = CardSet::PACK.len();
    const TURNED_BITS: usize = 6;
    const HOME_SHIFT: usize = Key::TURNED_SHIFT + Key::TURNED_BITS;

    /// Boards that differ only in the suits of `blind` cards get one key.
    pub(super) fn of(board: &Board, blind: CardSet) -> Key {
        let mut planes: [u64; 4] = Suit::ALL.map(|suit| {
            (board.home.count(suit) as u64) << Key::HOME_SHIFT
                | (board.turned as u64) << Key::TURNED_SHIFT
        });
        let in_grid = board
            .piles
            .iter()
            .fold(CardSet::EMPTY, |cards, pile| cards | *pile);
        let mut unused = in_grid & blind;
        for (cell, pile) in board.piles.iter().enumerate().take(CELLS) {
            let pile = pile.with_lowest_suits(blind, unused);
            unused = unused - pile;
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= if cell >> bit & 1 == 1 { pile.0 } else { 0 };
            }
        }
        Key(planes)
    }

    /// The board again. `stock_after` gives the stock after each count of turned cards.
    pub(super) fn board(self, stock_after: &[CardSet]) -> Board {
        let Key(planes) = self;
        let turned = (planes[0] >> Key::TURNED_SHIFT) as usize % (1 << Key::TURNED_BITS);
        let mut home = CardSet::EMPTY;
        for (suit, plane) in Suit::ALL.into_iter().zip(planes) {
            let count = (plane >> Key::HOME_SHIFT) as usize;
            home |= CardSet::suit(suit) & CardSet::lowest_ranks(count);
        }
        let in_grid = CardSet::PACK - home - stock_after[turned];
        let mut piles: Piles = [CardSet::EMPTY; MAX_CELLS];
        for (cell, pile) in piles.iter_mut().enumerate().take(CELLS) {
            *pile = in_grid;
            for (bit, plane) in planes.into_iter().enumerate() {
                *pile = *pile & CardSet(if cell >> bit & 1 == 1 { plane } else { !plane });
            }
        }
        Board {
            piles,
            home: Foundations(home),
            turned,
        }
    }

    fn hash(self, hasher: &DefaultHashBuilder) -> u64 {
        hasher.hash_one(<(u64, u64, u64, u64)>::from(self.0))
    }
}

/// A board's number among the [`Nodes`].
pub(super) type Node = u32;

/// A list of keys in blocks of a megabyte. One `Vec` would take too long to move when it grows, and
/// need its memory twice meanwhile.
#[derive(Default)]
struct Keys(Vec<Vec<Key>>);

impl Keys {
    const BLOCK: usize = 1 << 15;

    fn get(&self, node: Node) -> Key {
        self.0[node as usize / Keys::BLOCK][node as usize % Keys::BLOCK]
    }

    fn push(&mut self, key: Key) {
        match self.0.last_mut() {
            Some(block) if block.len() < Keys::BLOCK => block.push(key),
            _ => self.0.push(vec![key]),
        }
    }
}

#[derive(Default)]
pub(super) struct Nodes {
    keys: Keys,
    parents: Vec<Node>,
    /// Whether the steps out of each node's class have been made.
    expanded: Vec<bool>,
    /// Finds a node by its key.
    index: HashTable<Node>,
    hasher: DefaultHashBuilder,
}

impl Nodes {
    pub(super) fn len(&self) -> usize {
        self.parents.len()
    }

    pub(super) fn bytes(&self) -> usize {
        let len = self.len();
        len * size_of::<Key>()
            + claimed::<Node>(len)
            + claimed::<bool>(len)
            + claimed_by_hashing::<Node>(len)
    }

    pub(super) fn key(&self, node: Node) -> Key {
        self.keys.get(node)
    }

    /// Makes room in the index for `more` nodes, in slices. Left to grow by itself, a large index
    /// would take a good part of a second in one go.
    pub(super) async fn reserve(&mut self, more: usize, pace: &mut Pacer) -> Result<(), Exhausted> {
        /// The nodes that are indexed in about the time that it takes to make one.
        const BATCH: Node = 4;
        if self.len() + more <= self.index.capacity() {
            return Ok(());
        }
        let count = self.len();
        let hash = |node: &Node| self.keys.get(*node).hash(&self.hasher);
        self.index = HashTable::new();
        self.index
            .try_reserve(count + more, hash)
            .map_err(|_| Exhausted)?;
        for node in 0..count as Node {
            self.index.insert_unique(hash(&node), node, hash);
            if node.is_multiple_of(BATCH) {
                pace.count(1).await;
            }
        }
        Ok(())
    }

    /// The node of `key`, and whether it is new.
    pub(super) fn add(&mut self, key: Key, parent: Node) -> (Node, bool) {
        let node = self.len() as Node;
        let entry = self.index.entry(
            key.hash(&self.hasher),
            |known| self.keys.get(*known) == key,
            |known| self.keys.get(*known).hash(&self.hasher),
        );
        match entry {
            Entry::Occupied(known) => (*known.get(), false),
            Entry::Vacant(free) => {
                free.insert(node);
                self.keys.push(key);
                self.parents.push(parent);
                self.expanded.push(false);
                (node, true)
            }
        }
    }

    pub(super) fn is_expanded(&self, node: Node) -> bool {
        self.expanded[node as usize]
    }

    /// Marks a node as expanded, and says whether it was not yet.
    pub(super) fn claim(&mut self, node: Node) -> bool {
        !std::mem::replace(&mut self.expanded[node as usize], true)
    }

    /// The one of the first `roots` nodes that this one comes from, and the keys on the way after
    /// it.
    pub(super) fn way_to(&self, mut node: Node, roots: usize) -> (usize, Vec<Key>) {
        let mut keys: Vec<Key> = Vec::new();
        while node as usize >= roots {
            keys.push(self.key(node));
            node = self.parents[node as usize];
        }
        keys.reverse();
        (node as usize, keys)
    }
}
