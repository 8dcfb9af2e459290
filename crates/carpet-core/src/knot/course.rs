//! The knots of the course. They need meet no grade.

use super::KnotId;

/// The sentences of `course.ftl` follow this order. An id with no grade opens only while it is here,
/// so none may be taken out.
const COURSE: [&str; 20] = [
    "k007ekfx", // what it is to empty a cell
    "k002rzpx", // the next card moves
    "k008be1x", // the next card takes a neighbour
    "k019b6xx", // two cards want one target
    "k01y1a1x", // a chain in Complex
    "k00ey69x", // a card has two targets
    "k003dvrx", // the next card takes a neighbour and moves
    "k00rgehh", // a pile carries its top card
    "k01y19j0", // the same chain in Hard
    "k02hzh60", // a card moves before it is covered
    "k099j038", // a card stays out of home
    "k00a03m0", // a target is brought to the next card
    "k0043780", // open cells
    "k04c91b0", // unseen cards
    "k005akt8", // a free move home
    "k01m4n90", // a shuttle frees a card to move
    "k002gms8", // a shuttle uncovers a target
    "k00d30z0", // a shuttle carries a target
    "k004ata5", // a run shuttles
    "k000dxc0", // the opening of `hard:29`
];

/// The knots of the course, in their order.
pub fn course() -> Vec<KnotId> {
    COURSE.iter().filter_map(|id| id.parse().ok()).collect()
}

/// A knot's place in the course, from 0.
pub fn place_in_course(id: KnotId) -> Option<usize> {
    let name = id.to_string();
    COURSE.iter().position(|other| *other == name)
}
