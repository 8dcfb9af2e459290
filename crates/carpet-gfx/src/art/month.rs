//! Paints a month's carpet on its warp. Where a day is bare, the pattern that the weaver follows
//! shows dimly behind the threads.

use carpet_core::{Month, Part};
use carpet_ui::weave::{Rgb, Weave, blend, border_width, faded, parts_in};
use tiny_skia::Pixmap;

use super::Size;
use super::carpet::{Loom, shaded, tie};

/// The dark behind the loom.
const WALL: Rgb = [14, 11, 14];
/// How strongly the pattern shows behind the warp, and a thread before it.
const BEHIND: f32 = 0.17;
const THREAD: f32 = 0.42;
/// The same for a thread in the open, above and below the carpet.
const LOOSE_THREAD: f32 = 0.8;
/// The knots from one thread to the next.
const THREAD_PITCH: usize = 3;
/// The length of a stitch round a late part, in knots.
const STITCH: i32 = 2;
/// In a border of fewer knots, a carpet is too small for stitches.
const STITCHED_FROM: u32 = 4;
/// A carpet's greatest width for its height, in hundredths. It is about as on its loom.
const WIDEST: u32 = 130;

/// How a month lies in its picture. All but `knot` is counted in knots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Warp {
    /// The side of a knot, in pixels.
    pub knot: u32,
    /// The calendar, across and down.
    pub field: (u32, u32),
    pub border: u32,
    /// How far the threads reach above and below the carpet.
    pub ends: u32,
}

impl Warp {
    /// The largest that fits in so many pixels.
    pub fn within((width, height): Size) -> Warp {
        let knot = Loom::within((width, height)).knot;
        let (columns, rows) = (width.min(height * WIDEST / 100) / knot, height / knot);
        let border = border_width(columns as usize, rows as usize) as u32;
        let ends = border / 2;
        // An odd number of knots has a true middle.
        let inside = |knots: u32, edge: u32| knots.saturating_sub(2 * edge + 1) | 1;
        Warp {
            knot,
            field: (inside(columns, border), inside(rows, border + ends)),
            border,
            ends,
        }
    }

    /// The carpet with its border.
    fn knots(self) -> (u32, u32) {
        let borders = 2 * self.border;
        (self.field.0 + borders, self.field.1 + borders)
    }

    pub fn size(self) -> Size {
        let (columns, rows) = self.knots();
        (columns * self.knot, (rows + 2 * self.ends) * self.knot)
    }
}

pub fn weave(pixmap: &mut Pixmap, month: Month, warp: Warp) {
    let (weave, (columns, rows)) = (Weave::of_month(month), warp.knots());
    let knots = weave.bordered(columns as usize, rows as usize, warp.border as usize);
    let (dyes, border, ends) = (weave.dyes(), warp.border as i32, warp.ends as i32);
    let parts = parts_in(month, (warp.field.0 as i32, warp.field.1 as i32));
    // None above and below the carpet.
    let part_at = |x: i32, y: i32| {
        let is_carpet = (0..rows as i32).contains(&(y - ends));
        is_carpet.then(|| parts(x - border, y - ends - border))
    };
    let is_seam = |x: i32, y: i32| {
        let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        warp.border >= STITCHED_FROM
            && (around.iter()).any(|(x, y)| part_at(*x, *y) != Some(Part::Late))
    };
    tie(pixmap, warp.knot, |x, y| {
        let part = part_at(x, y)?;
        let wool = dyes.of(knots.wool(x as usize, (y - ends) as usize));
        Some(match part {
            Part::Bare => blend(WALL, wool, BEHIND),
            Part::Late if is_seam(x, y) => [dyes.ivory, dyes.dark][((x + y) / STITCH % 2) as usize],
            Part::Late => shaded(faded(wool), x, y),
            Part::Woven => shaded(wool, x, y),
        })
    });

    // A thread is half as thick as a knot.
    let (knot, width) = (warp.knot as usize, pixmap.width() as usize);
    let (pixels, _) = pixmap.data_mut().as_chunks_mut::<4>();
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        let knots = row.chunks_exact_mut(knot).enumerate();
        for (x, pixels) in knots.skip(1).step_by(THREAD_PITCH) {
            let strength = match part_at(x as i32, (y / knot) as i32) {
                None => LOOSE_THREAD,
                Some(Part::Bare) => THREAD,
                Some(Part::Late | Part::Woven) => continue,
            };
            let [red, green, blue] = blend(WALL, shaded(dyes.ivory, x as i32, 0), strength);
            pixels[knot / 4..][..knot.div_ceil(2)].fill([red, green, blue, u8::MAX]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_fits_the_pixels_that_it_is_given() {
        let sides = [2, 9, 30, 57, 95, 155, 199, 200, 310, 777, 2160];
        for room in sides.iter().flat_map(|x| sides.map(|y| (*x, y))) {
            let (width, height) = Warp::within(room).size();
            assert!(width <= room.0 && height <= room.1, "{room:?}");
        }
    }
}
