//! Cuts a search into slices.

use crate::search::pause;

/// The positions and shuttle states that make a slice: a few milliseconds.
const SLICE: usize = 8_000;

/// Counts the work of a search, and pauses it after each slice. It has no effect on the answer.
#[derive(Default)]
pub(super) struct Pacer {
    before_pause: u64,
    since_pause: usize,
}

impl Pacer {
    /// All the work so far.
    pub(super) fn total(&self) -> u64 {
        self.before_pause + self.since_pause as u64
    }

    /// Counts `work` positions or shuttle states, and pauses if they complete a slice.
    pub(super) async fn count(&mut self, work: usize) {
        self.since_pause += work;
        if self.since_pause >= SLICE {
            self.before_pause = self.total();
            self.since_pause = 0;
            pause().await;
        }
    }
}
