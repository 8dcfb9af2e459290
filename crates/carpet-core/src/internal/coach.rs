//! The coach's word on a single move.

pub use crate::coach::fact::{Both, Comparison, Fact};
pub use crate::coach::judgement::{Attempt, judge};
