//! The rule sets with building take two searches, which alternate. The dive, over positions, finds
//! most wins at once. The thorough search, over shuttle classes, is slower to start, but gets to
//! the end of a large lost deal. Each is exact, so either may answer.

mod alternation;
mod board;
mod class;
mod dead_end;
mod dive;
mod frontier;
mod nodes;
mod ranks;
mod scoring;
mod shorten;
mod thorough;
#[cfg(any(test, feature = "tuning"))]
pub mod tuning;
mod weights;

pub(super) use alternation::search;
pub(super) use dead_end::can_shuttle_forward;
pub(crate) use dead_end::way_forward;
pub(super) use shorten::shorten;
