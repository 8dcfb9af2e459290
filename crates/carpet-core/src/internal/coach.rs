//! The coach's word on a single move.
