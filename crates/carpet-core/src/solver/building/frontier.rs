//! The order in which the thorough search looks at its nodes. It can make a search slow, never
//! wrong.

use std::collections::BinaryHeap;

use super::nodes::Node;

/// Waiting positions, by how many cards they have turned.
///
/// Plain best-first search can spend long below one early mistake. So this one dives: it takes the
/// best position of each level in turn, and when it runs out of levels, starts again from the
/// shallowest.
pub(super) struct Frontier {
    /// The nodes of each level, with their promise.
    levels: Vec<BinaryHeap<(i32, Node)>>,
    /// A bit for each level that is not empty.
    filled: u64,
    /// The level to take from next.
    next: u32,
}

impl Frontier {
    pub(super) fn new(levels: usize) -> Frontier {
        Frontier {
            levels: vec![BinaryHeap::new(); levels],
            filled: 0,
            next: 0,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let room: usize = self.levels.iter().map(BinaryHeap::capacity).sum();
        // Each level doubles as it grows, and the smaller heaps before it count too.
        2 * room * size_of::<(i32, Node)>()
    }

    pub(super) fn push(&mut self, level: usize, promise: i32, node: Node) {
        self.levels[level].push((promise, node));
        self.filled |= 1 << level;
    }

    pub(super) fn pop(&mut self) -> Option<Node> {
        let ahead = self.filled >> self.next << self.next;
        let level = if ahead == 0 { self.filled } else { ahead }.trailing_zeros();
        let waiting = self.levels.get_mut(level as usize)?;
        let (_, node) = waiting.pop()?;
        if waiting.is_empty() {
            self.filled ^= 1 << level;
        }
        self.next = level + 1;
        Some(node)
    }
}
