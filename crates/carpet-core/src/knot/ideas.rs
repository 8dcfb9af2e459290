//! The ideas that a knot needs, and which of them tells the most about it.

use super::{Grade, Knot, KnotId, Puzzle, Topic};
use crate::hand::{Idea, Ideas};

/// From this grade up most knots need a shuttle, so that says less about one.
const SHUTTLES_ABOUND: u8 = 6;
const RAREST_FIRST_AMONG_SHUTTLES: [Idea; 6] = [
    Idea::Uncover,
    Idea::HoldBack,
    Idea::Ride,
    Idea::Shuttle,
    Idea::Bring,
    Idea::Next,
];

impl Puzzle {
    /// The ideas without which the goal is out of reach. A knot of the course is named for the one
    /// that it teaches.
    pub(crate) fn ideas(&self, id: Option<KnotId>, grade: Option<Grade>) -> Ideas {
        let mut order = match grade.map(Grade::number) {
            Some(SHUTTLES_ABOUND..) => RAREST_FIRST_AMONG_SHUTTLES,
            _ => Idea::RAREST_FIRST,
        };
        let topic = id.and_then(Topic::of);
        order.sort_by_key(|idea| topic != Some(Topic::Idea(*idea)));
        Ideas::among(order, &self.start(), self.goal())
    }
}

impl Knot {
    /// The ideas without which the goal is out of reach.
    pub fn ideas(&self) -> Ideas {
        self.puzzle.ideas(Some(self.id), self.grade)
    }
}
