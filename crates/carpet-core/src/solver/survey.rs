//! Many deals at once, on all cores.

use std::io;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::budget::Caps;
use super::memory::MEGABYTE;
use super::solution::{Outlook, Solution, outlook_within, solution_within};
use crate::rules::{Deal, DealNumber, RuleSet};
use crate::search::finish;

/// The memory that the threads share out evenly. With one large search beside them, all stay within
/// 256 MB.
const SHARED: usize = 96 * MEGABYTE;

/// The right to run a large search.
static PERMIT: Mutex<()> = Mutex::new(());

/// How many deals of a range can be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// Deals that can be won.
    pub winnable: u64,
    /// Deals that cannot.
    pub unwinnable: u64,
    /// Deals on which the search reached its cap.
    pub unknown: u64,
}

impl Survey {
    /// How many deals were searched.
    pub fn deals(&self) -> u64 {
        self.winnable + self.unwinnable + self.unknown
    }

    /// The 95 % Wilson interval for the share that can be won. Unknown deals widen it: they count
    /// as lost for the low end, and as winnable for the high one.
    pub fn interval(&self) -> (f64, f64) {
        /// The standard deviations that hold 95 % of a normal distribution.
        const Z: f64 = 1.959_963_984_540_054;
        let deals = self.deals().max(1) as f64;
        let end = |wins: u64, side: f64| {
            let wins = wins as f64;
            let spread = Z * (wins * (deals - wins) / deals + Z * Z / 4.0).sqrt();
            ((wins + Z * Z / 2.0 + side * spread) / (deals + Z * Z)).clamp(0.0, 1.0)
        };
        let low = match self.winnable {
            0 => 0.0,
            wins => end(wins, -1.0),
        };
        let high = match self.unwinnable {
            0 => 1.0,
            _ => end(self.winnable + self.unknown, 1.0),
        };
        (low, high)
    }

    fn of(outlook: Outlook) -> Survey {
        let count = |wanted: Outlook| u64::from(outlook == wanted);
        Survey {
            winnable: count(Outlook::Winnable),
            unwinnable: count(Outlook::Lost),
            unknown: count(Outlook::Unknown),
        }
    }

    fn plus(self, other: Survey) -> Survey {
        Survey {
            winnable: self.winnable + other.winnable,
            unwinnable: self.unwinnable + other.unwinnable,
            unknown: self.unknown + other.unknown,
        }
    }
}

fn pool(threads: Option<NonZeroUsize>) -> io::Result<ThreadPool> {
    ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, NonZeroUsize::get))
        .build()
        .map_err(io::Error::other)
}

/// Searches within this thread's share of memory, and if that is too little, again with the permit.
fn share_memory<T>(search: impl Fn(Caps) -> T, outlook: impl Fn(&T) -> Outlook) -> T {
    let answer = search(Caps {
        bytes: SHARED / rayon::current_num_threads(),
        ..Caps::STANDARD
    });
    if outlook(&answer) != Outlook::Unknown {
        return answer;
    }
    let _permit = PERMIT.lock();
    search(Caps::STANDARD)
}

/// Searches every deal of a range, on `threads` threads or on all cores, and calls `progress` after
/// each. The result does not depend on the number of threads.
///
/// # Errors
/// When the threads cannot be started.
pub fn survey(
    rules: RuleSet,
    numbers: RangeInclusive<DealNumber>,
    threads: Option<NonZeroUsize>,
    progress: impl Fn() + Sync,
) -> io::Result<Survey> {
    let deals = (numbers.start().get()..=numbers.end().get())
        .into_par_iter()
        .filter_map(DealNumber::new);
    let counts = deals.map(|number| {
        let start = Deal::numbered(rules, number).position();
        let search = |caps| finish(outlook_within(&start, caps));
        Survey::of(share_memory(search, |outlook| *outlook))
    });
    let counts = counts.inspect(|_| progress());
    Ok(pool(threads)?.install(|| counts.reduce(Survey::default, Survey::plus)))
}

/// Solves each deal, on `threads` threads or on all cores, and calls `progress` after each.
///
/// # Errors
/// When the threads cannot be started.
pub fn solve_all(
    deals: &[Deal],
    threads: Option<NonZeroUsize>,
    progress: impl Fn() + Sync,
) -> io::Result<Vec<Solution>> {
    let solutions = deals.par_iter().map(|deal| {
        let search = |caps| finish(solution_within(&deal.position(), caps));
        share_memory(search, |solution| solution.outlook)
    });
    Ok(pool(threads)?.install(|| solutions.inspect(|_| progress()).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = Survey {
            winnable: 81,
            unwinnable: 182,
            unknown: 0,
        }
        .interval();
        assert!(
            (low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4,
            "{low} {high}"
        );
    }
}
