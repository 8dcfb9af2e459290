//! Moves in hand: how many cells can be emptied with only the cards in view.
