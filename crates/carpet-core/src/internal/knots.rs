//! The course of knots, and the principles that it teaches.
