//! The knots of the course. They need meet no grade.

use super::KnotId;

/// A knot that has been here stays here, since its id is good for no other reason.
const COURSE: [&str; 3] = ["k0003z80", "k0007ek0", "k000dxc0"];

/// The knots of the course, in their order.
pub fn course() -> Vec<KnotId> {
    COURSE.iter().filter_map(|id| id.parse().ok()).collect()
}

/// A knot's place in the course, from 0.
pub fn place_in_course(id: KnotId) -> Option<usize> {
    course().iter().position(|other| *other == id)
}
