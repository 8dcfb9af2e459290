//! The player's own grade. It climbs by a step with each first try that succeeds and falls by two
//! with each that does not, so it settles where two in three succeed.

use crate::knot::Grade;
use crate::rules::SplitMix;

const TENTHS: u8 = 10;
const LOWEST: u8 = TENTHS;
const HIGHEST: u8 = 99;
/// The step, in tenths, of a grade that is still being found or is plainly wrong.
const STRIDE: u8 = 3;
/// A new player strides for so many knots.
const PLACING: usize = 15;
/// The step is then two tenths for so many, and after them one.
const SETTLING: usize = 15;
/// So many successes in a row, or so many failures, show that the grade is wrong. They are about
/// equally likely where it is right, so they do not shift where it settles.
const LONG_STREAKS: (usize, usize) = (6, 3);

/// The player's grade, from 1.0 to 9.9. It prints as `4.3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{}.{}", _0 / TENTHS, _0 % TENTHS)]
pub struct Rating(u8);

impl Default for Rating {
    fn default() -> Rating {
        Rating(LOWEST)
    }
}

impl Rating {
    /// The grade as a number.
    pub fn number(self) -> f64 {
        f64::from(self.0) / f64::from(TENTHS)
    }

    /// The grade of a fresh knot. At 4.3, three in ten have grade 5, and the others grade 4.
    pub(super) fn draw_grade(self, numbers: &mut SplitMix) -> Grade {
        let number = (self.0 + numbers.below(TENTHS.into()) as u8) / TENTHS;
        Grade::new(number).unwrap_or(Grade::HIGHEST)
    }

    /// How many grades above the highest of knots it has begun: 1 from 7.1 to 8.0, and so on.
    pub(super) fn beyond_knots(self) -> usize {
        let tenths = self.0.saturating_sub(Grade::HIGHEST.number() * TENTHS);
        tenths.div_ceil(TENTHS).into()
    }
}

/// A grade, with what decides the size of its next step.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Climb {
    pub(super) rating: Rating,
    pub(super) before: Rating,
    knots: usize,
    /// How the last knot went, and how many in a row went so.
    streak: (bool, usize),
}

impl Climb {
    pub(super) fn step(&mut self, is_success: bool) {
        if self.streak.0 != is_success {
            self.streak = (is_success, 0);
        }
        self.streak.1 += 1;
        self.knots += 1;
        self.before = self.rating;
        let tenths = self.rating.0;
        self.rating.0 = if is_success {
            (tenths + self.pace(LONG_STREAKS.0)).min(HIGHEST)
        } else {
            (tenths - 2 * self.pace(LONG_STREAKS.1)).max(LOWEST)
        };
    }

    fn pace(&self, long_streak: usize) -> u8 {
        if self.rating.beyond_knots() > 0 {
            1
        } else if self.knots <= PLACING || self.streak.1 >= long_streak {
            STRIDE
        } else if self.knots <= PLACING + SETTLING {
            2
        } else {
            1
        }
    }
}
