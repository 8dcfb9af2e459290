//! Cuts a search into slices.

use crate::search::pause;

/// The positions and shuttle states that make a slice: a few milliseconds.
const SLICE: u64 = 8_000;

/// Counts the work of a search, and pauses it after each slice. It has no effect on the answer.
#[derive(Default)]
pub(super) struct Pacer {
    /// All the work so far.
    pub(super) total: u64,
    last_pause: u64,
}

impl Pacer {
    /// Counts `work` positions or shuttle states, and pauses if they complete a slice.
    pub(super) async fn count(&mut self, work: usize) {
        self.total += work as u64;
        if self.total - self.last_pause >= SLICE {
            self.last_pause = self.total;
            pause().await;
        }
    }
}
