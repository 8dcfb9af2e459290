//! The knots of the course. They need meet no grade.

use std::sync::LazyLock;

use super::KnotId;
use crate::hand::Idea;

/// What a part of the course is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Emptying cells, and counting them.
    Basics,
    /// One idea.
    Idea(Idea),
    /// Counting as in a game.
    Together,
}

/// The sentences of `course.ftl` follow this order. An id with no grade opens only while it is here,
/// so none may be taken out.
const COURSE: [(Topic, &str); 20] = [
    (Topic::Basics, "k007ekfx"),               // what it is to empty a cell
    (Topic::Basics, "k019b6xx"),               // two cards want one target
    (Topic::Idea(Idea::Next), "k002rzpx"),     // the next card moves
    (Topic::Idea(Idea::Next), "k008be1x"),     // the next card takes a neighbour
    (Topic::Idea(Idea::Ride), "k01y1a1x"),     // a chain in Complex
    (Topic::Idea(Idea::Ride), "k003dvrx"),     // the next card takes a neighbour and moves
    (Topic::Idea(Idea::Ride), "k00rgehh"),     // a pile carries its top card
    (Topic::Idea(Idea::Ride), "k01y19j0"),     // the same chain in Hard, where nothing rides
    (Topic::Idea(Idea::Bring), "k00ey69x"),    // a card has two targets
    (Topic::Idea(Idea::Bring), "k02hzh60"),    // a card moves before it is covered
    (Topic::Idea(Idea::Bring), "k00a03m0"),    // a target is brought to the next card
    (Topic::Idea(Idea::HoldBack), "k099j038"), // a card stays out of home
    (Topic::Idea(Idea::Uncover), "k005akt8"),  // a free move home
    (Topic::Idea(Idea::Shuttle), "k01m4n90"),  // a shuttle frees a card to move
    (Topic::Idea(Idea::Shuttle), "k002gms8"),  // a shuttle uncovers a target
    (Topic::Idea(Idea::Shuttle), "k00d30z0"),  // a shuttle carries a target
    (Topic::Idea(Idea::Shuttle), "k004ata5"),  // a run shuttles
    (Topic::Together, "k0043780"),             // open cells
    (Topic::Together, "k04c91b0"),             // unseen cards
    (Topic::Together, "k000dxc0"),             // the opening of `hard:29`
];

static IDS: LazyLock<Vec<KnotId>> =
    LazyLock::new(|| COURSE.iter().flat_map(|(_, id)| id.parse()).collect());

/// The knots of the course, in their order.
pub fn course() -> Vec<KnotId> {
    IDS.clone()
}

/// A knot's place in the course, from 0.
pub fn place_in_course(id: KnotId) -> Option<usize> {
    IDS.iter().position(|other| *other == id)
}

impl Topic {
    /// The topic of a knot of the course.
    pub fn of(id: KnotId) -> Option<Topic> {
        Some(COURSE[place_in_course(id)?].0)
    }
}
