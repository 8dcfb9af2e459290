//! A month's carpet. Its field is a calendar, of which each day weaves its own part.

use carpet_core::{Month, Part};

use super::dyes::{Rgb, blend};

pub const WEEK: usize = 7;

/// The wool of a late part, where it is darkest and where it is lightest.
const UNDYED: (Rgb, Rgb) = ([84, 64, 48], [216, 196, 160]);
/// How much of its dye a late part lacks.
const FADING: f32 = 0.68;

/// What gives the part at any point of a month's field of this size. The places before the first
/// day are the first day's, and those after the last are the last's. The border, which lies outside
/// the field, is always woven.
pub fn parts_in(month: Month, (width, height): (i32, i32)) -> impl Fn(i32, i32) -> Part {
    let parts: Vec<Part> = month.days().map(|day| month.part(day)).collect();
    let (week, weeks) = (WEEK as i32, month.weeks() as i32);
    let blanks = month.first().weekday() as i32;
    move |x, y| {
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            return Part::Woven;
        }
        let place = y * weeks / height * week + x * week / width;
        parts[((place - blanks).max(0) as usize).min(parts.len() - 1)]
    }
}

/// Counts the months, and skips a number at each new year. So a month does not come back to the
/// composition that it had a year ago.
pub(super) fn number(month: Month) -> u64 {
    u64::from(month.first().year().unsigned_abs()) * 13 + u64::from(month.first().month())
}

/// A wool as a late part has it: nearly undyed.
pub fn faded(wool: Rgb) -> Rgb {
    let [red, green, blue] = wool.map(f32::from);
    let lightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0;
    blend(wool, blend(UNDYED.0, UNDYED.1, lightness), FADING)
}
