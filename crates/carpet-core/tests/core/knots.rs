//! Knots: their ids, their grades and the course.
