//! The principles of good play, and what the course of knots says of them.
