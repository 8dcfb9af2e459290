//! Paints a carpet's knots as wool, with a fringe at each end.

use carpet_ui::weave::{Rgb, Weave, border_width};
use tiny_skia::Pixmap;

/// The widths of the border and of the fringe of a carpet that fills a table, in knots.
const BORDER: i32 = 13;
const FRINGE: i32 = 5;

/// About so many knots lie along the shorter side of a large carpet.
const KNOTS_ACROSS: u32 = 250;
/// From this many pixels on the shorter side, a knot is two pixels at the least.
const COARSE_FROM: u32 = 200;
/// The rows that are knotted from one lot of dyed wool.
const ROWS_PER_LOT: i32 = 9;

/// How a carpet lies in its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loom {
    /// The side of a knot, in pixels.
    pub knot: u32,
    /// The knots from the middle to the side, and to the top.
    pub half: (i32, i32),
}

impl Loom {
    /// The largest carpet that fits, with its fringes, in so many pixels.
    pub fn within((width, height): (u32, u32)) -> Loom {
        let side = width.min(height);
        let least = if side < COARSE_FROM { 1 } else { 2 };
        let knot = ((side + KNOTS_ACROSS / 2) / KNOTS_ACROSS).max(least);
        let half = |pixels: u32| ((pixels / knot).saturating_sub(1) / 2) as i32;
        let mut loom = Loom {
            knot,
            half: (half(width), half(height)),
        };
        loom.half.0 -= loom.fringe();
        loom
    }

    fn knots(self) -> (usize, usize) {
        let count = |half: i32| 2 * half.max(0) as usize + 1;
        (count(self.half.0), count(self.half.1))
    }

    /// The width of the border, in knots.
    pub fn border(self) -> i32 {
        let (columns, rows) = self.knots();
        border_width(columns, rows) as i32
    }

    /// The length of a fringe, in knots.
    pub fn fringe(self) -> i32 {
        match self.border() {
            BORDER.. => FRINGE,
            border => border / 2,
        }
    }

    /// The picture's size in pixels, with the fringes left and right.
    pub fn size(self) -> (u32, u32) {
        let (columns, rows) = self.knots();
        let fringed = columns as u32 + 2 * self.fringe() as u32;
        (fringed * self.knot, rows as u32 * self.knot)
    }
}

/// A number from -1 to 1 that looks random.
fn grain(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as f32 / 127.5 - 1.0
}

/// The light on each pixel of a knot, in 256ths: a knot is a little cushion, lit from above.
fn relief(knot: usize) -> Vec<Vec<u32>> {
    let height =
        |place: usize| (std::f32::consts::PI * (place as f32 + 0.75) / (knot as f32 + 0.25)).sin();
    let light = |x: usize, y: usize| (256.0 * (0.78 + 0.14 * height(y) + 0.08 * height(x))) as u32;
    (0..knot)
        .map(|y| (0..knot).map(|x| light(x, y)).collect())
        .collect()
}

fn lit(wool: Rgb, light: f32) -> Rgb {
    wool.map(|part| (f32::from(part) * light) as u8)
}

/// The shade of one knot. Wool from another lot gives a band of another shade.
pub fn shaded(wool: Rgb, x: i32, y: i32) -> Rgb {
    let lot = 0.02 * grain(7, y / ROWS_PER_LOT) + 0.012 * grain(3, y);
    lit(wool, 1.0 + lot + 0.045 * grain(x, y))
}

/// A knot of a fringe that is `length` knots long, left or right of a carpet of this size.
fn fringe_at(x: i32, y: i32, (columns, rows): (i32, i32), length: i32, wool: Rgb) -> Option<Rgb> {
    let beyond = (-x).max(x + 1 - columns);
    let length = length as f32 - 0.8 + grain(x.signum(), y);
    let is_thread = y % 2 == 1 && y < rows - 1 && beyond as f32 <= length;
    (beyond <= 1 || is_thread).then(|| lit(wool, 0.8 + 0.08 * grain(1, y)))
}

pub fn weave(pixmap: &mut Pixmap, weave: Weave, loom: Loom) {
    let (columns, rows) = loom.knots();
    let (knots, dyes) = (weave.knots(columns, rows), weave.dyes());
    let (size, fringe) = ((columns as i32, rows as i32), loom.fringe());
    tie(pixmap, loom.knot, |x, y| match x - fringe {
        x if (0..size.0).contains(&x) => {
            Some(shaded(dyes.of(knots.wool(x as usize, y as usize)), x, y))
        }
        x => fringe_at(x, y, size, fringe, dyes.ivory),
    });
}

/// One side of a carpet's border, with both its corners. All but `knot` is counted in knots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strip {
    pub knot: u32,
    pub length: u32,
    pub width: u32,
    /// An upright strip has a fringe on both sides, of which a page covers the inner one.
    pub is_upright: bool,
}

impl Strip {
    pub fn size(self) -> (u32, u32) {
        let (columns, rows) = if self.is_upright {
            (self.width + 2 * FRINGE as u32, self.length)
        } else {
            (self.length, self.width)
        };
        (columns * self.knot, rows * self.knot)
    }
}

pub fn strip(pixmap: &mut Pixmap, weave: Weave, strip: Strip) {
    let knots = weave.border(strip.length as usize, strip.width as usize);
    let (dyes, size) = (weave.dyes(), (strip.width as i32, strip.length as i32));
    let wool = |along: i32, across: i32| dyes.of(knots.wool(along as usize, across as usize));
    tie(pixmap, strip.knot, |x, y| match x - FRINGE {
        _ if !strip.is_upright => Some(shaded(wool(x, y), x, y)),
        x if (0..size.0).contains(&x) => Some(shaded(wool(y, x), x, y)),
        x => fringe_at(x, y, size, FRINGE, dyes.ivory),
    });
}

/// Fills a picture with knots of so many pixels, wherever `wool_at` has a wool for one.
pub fn tie(pixmap: &mut Pixmap, knot: u32, wool_at: impl Fn(i32, i32) -> Option<Rgb>) {
    let (columns, knot) = ((pixmap.width() / knot) as i32, knot as usize);
    let relief = relief(knot);
    let row_bytes = pixmap.width() as usize * 4;
    for (y, band) in (0..).zip(pixmap.data_mut().chunks_exact_mut(row_bytes * knot)) {
        let wools: Vec<Option<Rgb>> = (0..columns).map(|x| wool_at(x, y)).collect();
        for (row, lights) in band.chunks_exact_mut(row_bytes).zip(&relief) {
            let (pixels, _) = row.as_chunks_mut::<4>();
            for (pixels, wool) in pixels.chunks_exact_mut(knot).zip(&wools) {
                let Some([red, green, blue]) = *wool else {
                    continue;
                };
                for (pixel, light) in pixels.iter_mut().zip(lights) {
                    let lit = |part: u8| ((u32::from(part) * light) >> 8) as u8;
                    *pixel = [lit(red), lit(green), lit(blue), 255];
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loom_fits_the_pixels_that_it_is_given_and_nearly_fills_them() {
        let sides = [1, 2, 9, 30, 57, 95, 155, 199, 200, 310, 777, 2160];
        for size in sides.iter().flat_map(|x| sides.map(|y| (*x, y))) {
            let loom = Loom::within(size);
            let (width, height) = loom.size();
            assert!(width <= size.0 && height <= size.1, "{size:?}");
            assert!(width + 6 * loom.knot > size.0, "{size:?}");
            assert!(height + 2 * loom.knot >= size.1, "{size:?}");
        }
    }
}
