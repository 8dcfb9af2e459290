//! The boards that the thorough search has met, packed small.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable, hash_table::Entry};

use super::building::{Board, CELLS};
use crate::rules::{CardSet, Foundations, MAX_CELLS, Piles, Suit};

/// A board in four words. Each holds one bit of every card's cell number, and in its spare bits one foundation's count
/// and the count of turned cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key([u64; 4]);

impl Key {
    /// Boards that differ only in the suits of `blind` cards get one key.
    pub(super) fn of(board: &Board, blind: CardSet) -> Key {
        let mut planes: [u64; 4] = Suit::ALL
            .map(|suit| (board.home.count(suit) << 6 | board.turned) as u64)
            .map(|spare| spare << 52);
        let mut unused = board
            .piles
            .iter()
            .fold(CardSet::EMPTY, |cards, pile| cards | *pile)
            & blind;
        for (cell, pile) in board.piles.iter().enumerate().take(CELLS) {
            let pile = pile.with_lowest_suits(blind, unused);
            unused = unused - pile;
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= if cell >> bit & 1 == 1 { pile.0 } else { 0 };
            }
        }
        Key(planes)
    }

    pub(super) fn board(self, stock_after: &[CardSet]) -> Board {
        let Key(planes) = self;
        let turned = (planes[0] >> 52 & 63) as usize;
        let at_home = |suit: &Suit| {
            CardSet::suit(*suit) & CardSet((1 << (4 * (planes[suit.index()] >> 58))) - 1)
        };
        let home = Suit::ALL
            .iter()
            .map(at_home)
            .fold(CardSet::EMPTY, |cards, suit| cards | suit);
        let mut piles: Piles = [CardSet::EMPTY; MAX_CELLS];
        for (cell, pile) in piles.iter_mut().enumerate().take(CELLS) {
            let plane = |bit: usize| {
                CardSet(if cell >> bit & 1 == 1 {
                    planes[bit]
                } else {
                    !planes[bit]
                })
            };
            *pile = (0..4).map(plane).fold(
                CardSet::PACK - home - stock_after[turned],
                |cards, plane| cards & plane,
            );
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

#[derive(Default)]
pub(super) struct Nodes {
    keys: Vec<Key>,
    parents: Vec<Node>,
    /// Whether the steps out of each node's class have been made.
    expanded: Vec<bool>,
    index: HashTable<Node>,
    hasher: DefaultHashBuilder,
}

impl Nodes {
    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    pub(super) fn key(&self, node: Node) -> Key {
        self.keys[node as usize]
    }

    /// The node of `key`, and whether it is new.
    pub(super) fn add(&mut self, key: Key, parent: Node) -> (Node, bool) {
        let Nodes {
            keys,
            index,
            hasher,
            ..
        } = self;
        match index.entry(
            key.hash(hasher),
            |node| keys[*node as usize] == key,
            |node| keys[*node as usize].hash(hasher),
        ) {
            Entry::Occupied(known) => (*known.get(), false),
            Entry::Vacant(free) => {
                let node = *free.insert(keys.len() as Node).get();
                keys.push(key);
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

    /// The one of the first `roots` nodes that this one comes from, and the keys on the way after it.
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
