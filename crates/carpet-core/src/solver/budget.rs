//! What a search may spend.

use super::memory::{MEGABYTE, has_spare};
use super::pace::Pacer;

/// The bytes that a search may claim without asking whether the system has more.
const SMALL: usize = 4 * MEGABYTE;

/// The search reached a cap, or was refused memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exhausted;

/// The point at which a search gives up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Caps {
    /// Positions and shuttle states that may be looked at.
    pub(super) work: u64,
    /// Positions that may be held at once.
    pub(super) held: usize,
    /// Bytes that may be claimed, the growth of tables included.
    pub(super) bytes: usize,
}

impl Caps {
    /// Some seconds of work, and under 256 MB.
    const DESKTOP: Caps = Caps {
        work: 100_000_000,
        held: 3_600_000,
        bytes: usize::MAX,
    };

    /// Under 64 MB, with room for a round's growth and for small searches beside this one.
    pub(super) const BROWSER: Caps = Caps {
        bytes: 56 * MEGABYTE,
        ..Caps::DESKTOP
    };

    /// For every answer to a player.
    pub(super) const STANDARD: Caps = if cfg!(target_family = "wasm") {
        Caps::BROWSER
    } else {
        Caps::DESKTOP
    };

    /// Some milliseconds, for a question that can do without its answer.
    pub(super) const BRIEF: Caps = Caps {
        work: 100_000,
        ..Caps::STANDARD
    };

    /// Well under a millisecond, for a search that a key press can wait for.
    pub(super) const GLANCE: Caps = Caps {
        work: 500,
        ..Caps::STANDARD
    };

    /// For the daily deal, whose number must not depend on a cap.
    pub(super) const NONE: Caps = Caps {
        work: u64::MAX,
        held: usize::MAX,
        bytes: usize::MAX,
    };
}

/// One search's account of its work and memory.
pub(super) struct Budget {
    caps: Caps,
    spent: u64,
    pub(super) pace: Pacer,
    /// The bytes that the search last claimed.
    pub(super) claimed: usize,
}

impl Budget {
    pub(super) fn new(caps: Caps) -> Budget {
        Budget {
            caps,
            spent: 0,
            pace: Pacer::default(),
            claimed: 0,
        }
    }

    pub(super) fn has_caps(&self) -> bool {
        self.caps != Caps::NONE
    }

    /// Reports that the search has claimed so many `bytes` in all, or is about to.
    pub(super) fn claim(&mut self, bytes: usize) -> Result<(), Exhausted> {
        // In a browser, the trial would take its memory for good.
        let must_ask = bytes > self.claimed.max(SMALL) && !cfg!(target_family = "wasm");
        if bytes > self.caps.bytes || (must_ask && !has_spare()) {
            return Err(Exhausted);
        }
        self.claimed = bytes;
        Ok(())
    }

    /// Charges for `work` done, after which the search holds `held` positions.
    pub(super) fn spend(&mut self, work: usize, held: usize) -> Result<(), Exhausted> {
        self.spent += work as u64;
        if self.spent > self.caps.work || held > self.caps.held {
            return Err(Exhausted);
        }
        Ok(())
    }
}
