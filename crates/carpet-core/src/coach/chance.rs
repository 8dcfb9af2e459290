//! A chance to win, and a change in it. Both are whole millionths, so that their sums are exact.

use std::iter::Sum;
use std::ops::{Add, Sub};

const WHOLE: i32 = 1_000_000;
const POINT: i32 = WHOLE / 100;

/// A chance to win, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Chance(i32);

impl Chance {
    /// No chance at all.
    pub const ZERO: Chance = Chance(0);
    /// A certain win.
    pub const CERTAIN: Chance = Chance(WHOLE);

    /// The steps in which [`Chance::from_log_odds`] counts one doubling of the odds.
    pub(super) const DOUBLING: i32 = 1 << 10;

    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(WHOLE)
    }

    /// The nearest percentage, except that only no chance is 0 and only a certain win is 100.
    pub fn percent(self) -> u8 {
        match self {
            Chance::ZERO => 0,
            Chance::CERTAIN => 100,
            _ => ((self.0 + POINT / 2) / POINT).clamp(1, 99) as u8,
        }
    }

    pub(super) const fn of_points(points: i32) -> Chance {
        Chance(points * POINT)
    }

    pub(super) const fn of_thousandths(thousandths: i32) -> Chance {
        Chance(thousandths * (WHOLE / 1000))
    }

    /// About this chance, with its odds lower by one part in `parts`.
    pub(super) fn with_lower_odds(self, parts: i32) -> Chance {
        let slope = i64::from(self.0) * i64::from(WHOLE - self.0) / i64::from(WHOLE);
        Chance(self.0 - slope as i32 / parts)
    }

    /// The chance whose odds are about two to the power of `log_odds / DOUBLING`. As an estimate,
    /// it is never zero or certain.
    pub(super) fn from_log_odds(log_odds: i32) -> Chance {
        const MOST_DOUBLINGS: i32 = 19;
        let size = log_odds.abs().min(MOST_DOUBLINGS * Chance::DOUBLING);
        // Between two powers of two, the odds follow a straight line.
        let odds = (Chance::DOUBLING + size % Chance::DOUBLING) << (size / Chance::DOUBLING);
        let lesser = WHOLE * Chance::DOUBLING / (Chance::DOUBLING + odds);
        Chance(if log_odds < 0 { lesser } else { WHOLE - lesser })
    }

    /// The mean, which is zero or certain only if all the chances are. That of none is zero.
    pub(super) fn mean(chances: impl IntoIterator<Item = Chance>) -> Chance {
        let (mut sum, mut count) = (0_i64, 0_i64);
        for chance in chances {
            sum += i64::from(chance.0);
            count += 1;
        }
        if sum == 0 {
            Chance::ZERO
        } else {
            Chance((sum / count).max(1) as i32)
        }
    }

    /// The nearest chance that is neither zero nor certain.
    pub(super) fn into_estimate(self) -> Chance {
        Chance(self.0.clamp(1, WHOLE - 1))
    }

    /// One of so many equal parts of this chance.
    pub(super) fn part(self, parts: i32) -> Chance {
        Chance(self.0 / parts)
    }

    /// How many thousandths of `whole` this is. That must not be zero.
    pub(super) fn thousandths_of(self, whole: Chance) -> u32 {
        (self.0 * 1000 / whole.0) as u32
    }

    /// This chance less `other`, or zero if that is the greater.
    pub(super) fn less(self, other: Chance) -> Chance {
        Chance((self.0 - other.0).max(0))
    }
}

impl Sub for Chance {
    type Output = Swing;

    fn sub(self, other: Chance) -> Swing {
        Swing(i64::from(self.0 - other.0))
    }
}

/// A rise or fall in the chance to win, or a sum of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Swing(i64);

impl Swing {
    /// No change.
    pub const ZERO: Swing = Swing(0);

    /// As a share of a certain win.
    pub fn fraction(self) -> f64 {
        self.0 as f64 / f64::from(WHOLE)
    }
}

impl From<Chance> for Swing {
    fn from(chance: Chance) -> Swing {
        chance - Chance::ZERO
    }
}

impl Add for Swing {
    type Output = Swing;

    fn add(self, other: Swing) -> Swing {
        Swing(self.0 + other.0)
    }
}

impl Sum for Swing {
    fn sum<I: Iterator<Item = Swing>>(swings: I) -> Swing {
        swings.fold(Swing::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_rises_with_its_odds_and_never_shows_as_0_or_100() {
        let doublings = |count: i32| Chance::from_log_odds(count * Chance::DOUBLING);
        let percents = [-99, -2, 0, 1, 2, 99].map(|count| doublings(count).percent());
        assert_eq!(percents, [1, 20, 50, 67, 80, 99]);
        assert!((-30_000..30_000).map(Chance::from_log_odds).is_sorted());
    }

    #[test]
    fn a_mean_is_zero_or_certain_only_if_every_chance_is() {
        assert_eq!(Chance::mean([Chance(1), Chance::ZERO]), Chance(1));
        assert!(Chance::mean([Chance(WHOLE - 1), Chance::CERTAIN]) < Chance::CERTAIN);
        assert_eq!(Chance::mean([Chance::CERTAIN; 3]), Chance::CERTAIN);
        assert_eq!(Chance::mean([]), Chance::ZERO);
    }
}
