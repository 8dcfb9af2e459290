//! Knots: puzzles that reasoning alone unties.
