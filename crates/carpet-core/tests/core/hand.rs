//! Moves in hand.
