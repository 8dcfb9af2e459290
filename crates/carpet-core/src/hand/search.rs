//! The search for moves in hand: best first, by the most cells that a position might still reach.
//!
//! Parts of the grid that cannot affect each other are played one after another, so that their
//! arrangements add up rather than multiply.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::Hand;
use super::prospect::Prospect;
use super::spread::Spread;
use crate::rules::square::{Cells, each};
use crate::rules::{Building, Card, CardSet, Move, Suit};

/// A search that has listed so many positions, in 24 MB, gives the best line that it has.
const MOST_VISITS: usize = 1 << 17;

/// How many cells can be emptied from `start`, up to `most`?
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) building: Building,
    pub(super) start: Spread,
    pub(super) shown: &'a [Card],
    pub(super) most: usize,
}

impl Question<'_> {
    /// A line that empties the most cells, unless that is under `least`.
    pub(super) fn any_line(self, least: usize) -> Hand {
        Tree::new(self, least, false).search()
    }

    /// A shortest line that empties the most cells.
    pub(super) fn shortest_line(self) -> Hand {
        let any = self.any_line(0);
        let most = any.count;
        if any.line.len() == most {
            return any;
        }
        let shortest = Tree::new(Question { most, ..self }, most, true).search();
        if shortest.count == most {
            shortest
        } else {
            any
        }
    }
}

/// A position that the search has reached.
struct Visit {
    spread: Spread,
    /// The cells to move from next.
    part: Cells,
    /// The visit before, and the move from there: none if a part of the grid was left for good.
    parent: usize,
    play: Option<Move>,
    moves: usize,
}

/// A visit that waits its turn. The greatest goes first, so the fields' order matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// No line through it empties more cells, or is shorter if it empties so many.
    most: u8,
    length: Reverse<u8>,
    emptied: u8,
    visit: Reverse<u32>,
}

struct Tree<'a> {
    question: Question<'a>,
    least: usize,
    wants_shortest: bool,
    visits: Vec<Visit>,
    known: HashTable<usize>,
    hasher: DefaultHashBuilder,
    leads: BinaryHeap<Lead>,
}

impl Tree<'_> {
    fn new(question: Question<'_>, least: usize, wants_shortest: bool) -> Tree<'_> {
        Tree {
            question,
            least,
            wants_shortest,
            visits: Vec::new(),
            known: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            leads: BinaryHeap::new(),
        }
    }

    fn search(mut self) -> Hand {
        let Question {
            building,
            start,
            shown,
            ..
        } = self.question;
        self.add(start, 0, None, 0);
        while let Some(lead) = self.leads.pop() {
            let visit = lead.visit.0 as usize;
            if lead.emptied == lead.most {
                return self.line_to(visit);
            }
            if self.visits.len() > MOST_VISITS {
                let best = self
                    .leads
                    .iter()
                    .max_by_key(|lead| (lead.emptied, lead.visit));
                return self.line_to(best.map_or(visit, |lead| lead.visit.0 as usize));
            }
            let Visit {
                spread,
                part,
                moves,
                ..
            } = self.visits[visit];
            spread.each_move(part, building, shown, |play, after| {
                self.add(after, visit, Some(play), moves + 1);
            });
            self.add(keeping(spread, !part), visit, None, moves);
        }
        Hand::default()
    }

    /// Lists a position, unless it is known already or cannot reach enough.
    fn add(&mut self, mut spread: Spread, parent: usize, play: Option<Move>, moves: usize) {
        if self.is_known(&spread, moves) {
            return;
        }
        let Question {
            building, shown, ..
        } = self.question;
        let to_come: CardSet = shown.iter().skip(spread.emptied).copied().collect();
        let prospect = Prospect::of(&spread, building, to_come);
        let most = match prospect.most_piles() {
            0 => spread.emptied,
            piles => (spread.emptied + piles + to_come.len()).min(self.question.most),
        };
        if most < self.least {
            return;
        }
        let mut length = 0;
        if self.wants_shortest {
            let cells = most - spread.emptied;
            let piles = cells.saturating_sub(to_come.len());
            length = moves + cells + prospect.fewest_free_moves(&spread, building, piles);
        }
        let mut part = Cells::MAX;
        if to_come.is_empty() {
            let mut parts = prospect.parts();
            part = parts.next().unwrap_or(0);
            spread = keeping(spread, parts.fold(part, |all, part| all | part));
            if self.is_known(&spread, moves) {
                return;
            }
        }
        self.least = self.least.max(spread.emptied);
        self.leads.push(Lead {
            most: most as u8,
            length: Reverse(length.try_into().unwrap_or(u8::MAX)),
            emptied: spread.emptied as u8,
            visit: Reverse(self.visits.len() as u32),
        });
        let hash_of = |visit: &usize| self.hasher.hash_one(self.visits[*visit].spread);
        let hash = self.hasher.hash_one(spread);
        let is_same = |visit: &usize| self.visits[*visit].spread == spread;
        self.known
            .entry(hash, is_same, hash_of)
            .insert(self.visits.len());
        self.visits.push(Visit {
            spread,
            part,
            parent,
            play,
            moves,
        });
    }

    fn is_known(&self, spread: &Spread, moves: usize) -> bool {
        let is_same = |visit: &usize| self.visits[*visit].spread == *spread;
        let known = self.known.find(self.hasher.hash_one(spread), is_same);
        known.is_some_and(|visit| !self.wants_shortest || self.visits[*visit].moves <= moves)
    }

    fn line_to(&self, last: usize) -> Hand {
        let parent = |visit: &usize| (*visit > 0).then(|| self.visits[*visit].parent);
        let way = std::iter::successors(Some(last), parent);
        let mut line: Vec<Move> = way.filter_map(|visit| self.visits[visit].play).collect();
        line.reverse();
        Hand {
            count: self.visits[last].spread.emptied,
            line,
        }
    }
}

/// Forgets all but `cells`, and the foundations that none of their cards fits, so that positions
/// which differ only there become one.
fn keeping(mut spread: Spread, cells: Cells) -> Spread {
    for cell in each(!cells) {
        spread.piles[cell] = CardSet::EMPTY;
    }
    let cards = spread
        .piles
        .iter()
        .fold(CardSet::EMPTY, |all, pile| all | *pile);
    let fitting = spread.home.needed() & cards;
    for suit in Suit::ALL.map(CardSet::suit) {
        if !suit.meets(fitting) {
            spread.home.0 |= suit;
        }
    }
    spread
}
