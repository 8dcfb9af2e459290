//! What a search may spend. It counts work, never time, so that every run gives the same answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The search was cancelled, or reached a cap.
pub(crate) struct Exhausted;

#[derive(Clone, Debug)]
pub(crate) struct Budget {
    /// Positions and shuttle states that may still be looked at.
    work: usize,
    /// Positions that may be held at once.
    held: usize,
    cancelled: Option<Arc<AtomicBool>>,
}

impl Budget {
    /// The caps on every answer to a player: some seconds of work, and under 256 MB.
    pub(crate) fn standard() -> Budget {
        Budget {
            work: 100_000_000,
            held: 3_600_000,
            cancelled: None,
        }
    }

    /// A few milliseconds, for a question that can do without its answer.
    pub(crate) fn brief() -> Budget {
        Budget {
            work: 100_000,
            ..Budget::standard()
        }
    }

    /// Well under a millisecond, for a search that would cost less than its thread.
    pub(crate) fn glance() -> Budget {
        Budget {
            work: 500,
            ..Budget::standard()
        }
    }

    /// No cap, for the daily deal, whose number must not depend on one.
    pub(crate) fn unlimited() -> Budget {
        Budget {
            work: usize::MAX,
            held: usize::MAX,
            cancelled: None,
        }
    }

    /// The same caps, for a search that ends as soon as `flag` is set.
    pub(crate) fn until(self, flag: Arc<AtomicBool>) -> Budget {
        Budget {
            cancelled: Some(flag),
            ..self
        }
    }

    pub(super) fn has_cap(&self) -> bool {
        self.held != usize::MAX
    }

    pub(super) fn spend(&mut self, work: usize, held: usize) -> Result<(), Exhausted> {
        self.work = self.work.checked_sub(work).ok_or(Exhausted)?;
        let cancelled = self
            .cancelled
            .as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed));
        if cancelled || held > self.held {
            Err(Exhausted)
        } else {
            Ok(())
        }
    }
}
