//! What only a screen reader is told.
