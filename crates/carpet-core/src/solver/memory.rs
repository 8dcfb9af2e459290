//! How much memory a search holds, and whether the system has more to give.

use std::hint::black_box;

pub(super) const MEGABYTE: usize = 1_000_000;

/// More than a search claims in one slice without asking, with some left for the rest of the
/// program.
const SPARE: usize = 40 * MEGABYTE;

/// The bytes to count for a table of `len` items that doubles as it grows. They include the smaller
/// tables before it, which a browser never takes back, and a doubling that is nearly due.
pub(super) const fn claimed<T>(len: usize) -> usize {
    2 * (len + len / 4).next_power_of_two() * size_of::<T>()
}

/// The same for a hash table, which has a control byte for each item.
pub(super) const fn claimed_by_hashing<T>(len: usize) -> usize {
    claimed::<T>(len) + claimed::<u8>(len)
}

/// Whether the system would grant the memory for another slice.
///
/// A refused allocation aborts the program, in whichever thread it happens. So it is not enough
/// for a search to survive its own: it has to stop while there is still memory for everything else.
pub(super) fn has_spare() -> bool {
    let mut trial: Vec<u8> = Vec::new();
    let granted = trial.try_reserve_exact(SPARE).is_ok();
    // The compiler would otherwise leave out an allocation that nothing uses.
    black_box(&mut trial);
    granted
}
