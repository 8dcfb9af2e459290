//! The search for moves in hand: best first, by the most cells that a position might still reach.
//!
//! Parts of the grid that cannot affect each other are played one after another, so that their
//! arrangements add up rather than multiply. Tall runs can still lie in millions of ways, so a long
//! search goes on with only the shuttles that show something new. Its count then says that it is
//! not exact, unless nothing that was left out could have reached more.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::prospect::{Bounds, Prospect};
use super::spread::{Shift, Spread};
use super::{Hand, Idea};
use crate::rules::square::{CELLS, Cells};
use crate::rules::{Building, Card, CardSet, Move};
use crate::search::pause;

/// A search that has listed so many positions, in some 25 MB, gives the best line that it has.
pub(super) const MOST_WAYPOINTS: usize = 100_000;
/// As many as a player at a screen should wait for, merely to get a shorter line.
pub(super) const FEW_WAYPOINTS: usize = 20_000;
/// Up to so many, which take a few milliseconds, a search leaves nothing out.
const THOROUGH_WAYPOINTS: usize = 5_000;
/// A slice lists or looks at so many positions, in under a millisecond.
const SLICE: usize = 1_000;

/// How many cells can be emptied from `start`, up to `most`?
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) building: Building,
    pub(super) start: Spread,
    pub(super) shown: &'a [Card],
    pub(super) most: usize,
    /// An idea that no line may use.
    pub(super) forbidden: Option<Idea>,
}

impl Question<'_> {
    /// The same question, for a player who lacks an idea.
    pub(super) fn without(mut self, idea: Idea) -> Self {
        match idea {
            Idea::Next => self.shown = &[],
            Idea::Ride => self.building = Building::TopCard,
            Idea::Bring | Idea::HoldBack | Idea::Uncover | Idea::Shuttle => {
                self.forbidden = Some(idea);
            }
        }
        self
    }

    /// The moves from `cells` that a line may go on with.
    fn shifts(&self, point: &Waypoint, cells: Cells) -> Vec<Shift> {
        let mut shifts: Vec<Shift> = point.spread.shifts(cells, self.building).collect();
        let goes_home = |shift: &Shift| shift.to.is_none();
        let is_onto_moved = |to: usize| point.spread.piles[to].meets(point.moved);
        match self.forbidden {
            Some(Idea::Bring) => shifts.retain(|shift| !shift.to.is_some_and(is_onto_moved)),
            Some(Idea::HoldBack) if shifts.iter().any(goes_home) => shifts.retain(goes_home),
            Some(Idea::Uncover) => shifts.retain(|shift| shift.empties || !goes_home(shift)),
            Some(Idea::Shuttle) => shifts.retain(|shift| !shift.is_shuttle()),
            Some(Idea::HoldBack | Idea::Next | Idea::Ride) | None => {}
        }
        shifts
    }

    /// A line that empties the most cells, unless that is under `least`.
    pub(super) async fn any_line(self, least: usize) -> Hand {
        let tree = Tree::new(self, least, Want::Any);
        tree.search(MOST_WAYPOINTS).await
    }

    /// The same. If that search is cut short, another looks for more cells and leaves nothing out.
    pub(super) async fn surest_line(self, least: usize) -> Hand {
        let first = self.any_line(least).await;
        if first.is_exact {
            return first;
        }
        let mut tree = Tree::new(self, least.max(first.count + 1), Want::Any);
        tree.thorough_until = usize::MAX;
        let second = tree.search(MOST_WAYPOINTS).await;
        if second.count > first.count {
            return second;
        }
        Hand {
            is_exact: second.is_exact,
            ..first
        }
    }

    /// Makes a line as short as `cap` positions allow.
    pub(super) async fn shorten(self, mut hand: Hand, cap: usize) -> Hand {
        let most = hand.count;
        if hand.line.len() > most {
            let tree = Tree::new(Question { most, ..self }, most, Want::Shortest);
            let short = tree.search(cap).await;
            if short.count == most && short.line.len() <= hand.line.len() {
                hand.line = short.line;
            }
        }
        hand
    }
}

/// How much a line's length matters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Want {
    Any,
    /// The moves still to make count double, which finds a line far sooner.
    Short,
    /// A search settles for [`Want::Short`] after a quarter of its positions.
    Shortest,
}

/// A position that the search has reached.
#[derive(Clone, Copy)]
struct Waypoint {
    spread: Spread,
    bounds: Bounds,
    /// The cells to move from next; none while the bounds are still those of the point before.
    part: Option<Cells>,
    /// The cells of the shuttle that led here, or else all.
    stirred: Cells,
    /// The point before, and the move from there: none if a part of the grid was left for good.
    parent: u32,
    play: Option<Move>,
    moves: u16,
    /// The cards that have moved, if nothing may be built on them.
    moved: CardSet,
}

impl Waypoint {
    /// A hash of all that matters to the lines from here.
    fn fingerprint(&self) -> u64 {
        let cards = self.spread.fingerprint(self.bounds.home);
        if self.moved.is_empty() {
            return cards;
        }
        let mut unmoved = self.spread;
        unmoved.piles = unmoved.piles.map(|pile| pile - self.moved);
        cards ^ unmoved.fingerprint(self.bounds.home).rotate_left(1)
    }
}

/// A point that waits its turn. The greatest goes first, so the fields' order matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// No line through it empties more cells, or is shorter if it empties so many.
    most: u8,
    length: Reverse<u16>,
    emptied: u8,
    /// Shuttles wait until the other moves have been tried.
    is_forward: bool,
    point: Reverse<u32>,
}

struct Tree<'a> {
    question: Question<'a>,
    least: usize,
    want: Want,
    /// Up to so many points, no shuttle is left out.
    thorough_until: usize,
    /// The most cells that a line which was left out might empty.
    left_out: usize,
    points: Vec<Waypoint>,
    /// The fewest moves to each position, by its fingerprint.
    known: HashMap<u64, u16>,
    /// The cards that have been on top of each cell, by [`Spread::footing`].
    tops: HashMap<u64, [CardSet; CELLS]>,
    leads: BinaryHeap<Lead>,
}

impl Tree<'_> {
    fn new(question: Question<'_>, least: usize, want: Want) -> Tree<'_> {
        Tree {
            question,
            least,
            want,
            thorough_until: THOROUGH_WAYPOINTS,
            left_out: 0,
            points: Vec::new(),
            known: HashMap::new(),
            tops: HashMap::new(),
            leads: BinaryHeap::new(),
        }
    }

    async fn search(mut self, cap: usize) -> Hand {
        self.add(Waypoint {
            spread: self.question.start,
            bounds: Bounds::NONE,
            part: None,
            stirred: Cells::MAX,
            parent: 0,
            play: None,
            moves: 0,
            moved: CardSet::EMPTY,
        });
        let (mut looked_at, mut next_pause) = (0, SLICE);
        while let Some(lead) = self.leads.pop() {
            looked_at += 1;
            if looked_at + self.points.len() > next_pause {
                next_pause += SLICE;
                pause().await;
            }
            let index = lead.point.0 as usize;
            if lead.emptied == lead.most {
                return self.line_to(index);
            }
            if self.points.len() > cap {
                self.left_out = self.left_out.max(lead.most.into());
                let furthest = (0..self.points.len())
                    .rev()
                    .max_by_key(|at| self.points[*at].spread.emptied);
                return self.line_to(furthest.unwrap_or(index));
            }
            match self.points[index].part {
                Some(part) => self.expand(index, part, lead.most.into()),
                None => self.narrow(index),
            }
            if self.want == Want::Shortest && self.points.len() > cap / 4 {
                self.settle_for_short();
            }
        }
        Hand {
            count: 0,
            is_exact: self.left_out == 0,
            line: Vec::new(),
        }
    }

    /// Puts the waiting points in the order of [`Want::Short`].
    fn settle_for_short(&mut self) {
        self.want = Want::Short;
        let waiting = self.leads.iter().map(|lead| lead.point.0 as usize);
        self.leads = waiting
            .filter_map(|index| self.lead(&self.points[index], index))
            .collect();
    }

    /// Gives a point bounds of its own, and forgets the cells that no longer matter.
    fn narrow(&mut self, index: usize) {
        let mut point = self.points[index];
        let to_come = self.to_come(&point.spread);
        let prospect = Prospect::of(&point.spread, self.question.building, to_come);
        let listed_as = point.fingerprint();
        point.bounds = prospect.bounds;
        point.part = Some(Cells::MAX);
        if to_come.is_empty() {
            let mut parts = prospect.parts();
            let first = parts.next().unwrap_or(0);
            point.part = Some(first);
            point.spread = point
                .spread
                .keeping(parts.fold(first, |all, part| all | part));
        }
        if point.fingerprint() == listed_as || self.is_new(&point) {
            self.points[index] = point;
            self.leads.extend(self.lead(&point, index));
        }
    }

    /// Lists the positions one move on from a point that might reach so many cells at `most`.
    fn expand(&mut self, index: usize, part: Cells, most: usize) {
        let point = self.points[index];
        let Question {
            shown, forbidden, ..
        } = self.question;
        let is_filled_face_down = self.to_come(&point.spread).is_empty();
        let next = Waypoint {
            part: None,
            stirred: Cells::MAX,
            parent: index as u32,
            play: None,
            ..point
        };
        let after = |shift: Shift| {
            let mut next = next;
            next.spread = point.spread.after(shift, shown);
            next.play = point.spread.name(shift);
            next.moves = point.moves.saturating_add(1);
            if forbidden == Some(Idea::Bring) {
                next.moved |= shift.run;
            }
            if shift.is_shuttle() {
                next.part = point.part;
                // Where cards must go home, two moves cannot always change places.
                if forbidden != Some(Idea::HoldBack) {
                    next.stirred = shift.cells();
                }
            } else if shift.empties && is_filled_face_down {
                next.bounds.emptiable &= !(1 << shift.from);
            }
            next
        };

        // A card that nothing can be built on loses nothing by going home at once, unless it takes
        // a shown card's place. That may waste a move, though, if it empties no cell.
        let is_safe = |shift: &Shift| {
            let is_free = if shift.empties {
                is_filled_face_down
            } else {
                self.want == Want::Any
            };
            shift.to.is_none() && is_free && !shift.run.one_lower().meets(point.bounds.built)
        };
        let mut shifts = self.question.shifts(&point, part);
        if let Some(shift) = shifts.iter().copied().find(is_safe) {
            return self.add(after(shift));
        }
        if self.points.len() > self.thorough_until {
            let all = shifts.len();
            self.drop_stale_shuttles(&point.spread, &mut shifts);
            if shifts.len() < all {
                self.left_out = self.left_out.max(most);
            }
        }
        // A move that the last shuttle did not open was tried before it, and the shuttle can follow.
        for shift in shifts {
            if shift.is_shuttle() || shift.cells() & point.stirred != 0 {
                self.add(after(shift));
            }
        }
        if point.stirred == Cells::MAX {
            let mut rest = next;
            rest.spread = point.spread.keeping(!part);
            rest.bounds.emptiable &= !part;
            self.add(rest);
        }
    }

    /// Keeps a shuttle only if it puts on top of a cell a card that has not been there in any
    /// arrangement of the same piles. Top cards are what open the other moves, so this seldom
    /// loses a line.
    fn drop_stale_shuttles(&mut self, spread: &Spread, shifts: &mut Vec<Shift>) {
        let tops = self.tops.entry(spread.footing()).or_default();
        let mut note = |spread: &Spread| {
            let before = *tops;
            for (seen, pile) in tops.iter_mut().zip(spread.piles) {
                *seen |= pile.only_top();
            }
            *tops != before
        };
        note(spread);
        shifts.retain(|shift| !shift.is_shuttle() || note(&spread.after(*shift, &[])));
    }

    fn add(&mut self, point: Waypoint) {
        if let Some(lead) = self.lead(&point, self.points.len())
            && self.is_new(&point)
        {
            self.least = self.least.max(point.spread.emptied);
            self.leads.push(lead);
            self.points.push(point);
        }
    }

    /// A point's place in the queue; none if it cannot reach enough.
    fn lead(&self, point: &Waypoint, index: usize) -> Option<Lead> {
        let Waypoint { spread, bounds, .. } = point;
        let to_come = self.to_come(spread);
        let most = (spread.emptied + bounds.most_cells(spread, to_come)).min(self.question.most);
        if most < self.least {
            return None;
        }
        let moves_left = || {
            let cells = most - spread.emptied;
            let piles = cells.saturating_sub(to_come.len());
            (cells + bounds.fewest_free_moves(spread, self.question.building, piles)) as u16
        };
        let length = match self.want {
            Want::Any => 0,
            Want::Short => point.moves.saturating_add(2 * moves_left()),
            Want::Shortest => point.moves.saturating_add(moves_left()),
        };
        Some(Lead {
            most: most as u8,
            length: Reverse(length),
            emptied: spread.emptied as u8,
            is_forward: point.stirred == Cells::MAX,
            point: Reverse(index as u32),
        })
    }

    /// Notes a position, and says whether this is the first way to it, or a shorter one that counts.
    fn is_new(&mut self, point: &Waypoint) -> bool {
        let moves = if self.want == Want::Any {
            0
        } else {
            point.moves
        };
        let fewest = self.known.entry(point.fingerprint()).or_insert(u16::MAX);
        moves < std::mem::replace(fewest, moves.min(*fewest))
    }

    fn to_come(&self, spread: &Spread) -> CardSet {
        let shown = self.question.shown.iter().copied();
        shown.skip(spread.emptied).collect()
    }

    fn line_to(&self, last: usize) -> Hand {
        let parent = |index: &usize| (*index > 0).then(|| self.points[*index].parent as usize);
        let way = std::iter::successors(Some(last), parent);
        let mut line: Vec<Move> = way.filter_map(|index| self.points[index].play).collect();
        line.reverse();
        let count = self.points[last].spread.emptied;
        Hand {
            count,
            is_exact: self.left_out <= count,
            line,
        }
    }
}
