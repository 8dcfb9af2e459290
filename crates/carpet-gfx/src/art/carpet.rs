//! The carpet, knot by knot. Its ornaments are grown from the deal's number, and mirrored as a weaver mirrors them.

use carpet_ui::weave::{Dyes, Rgb, Weave, blend};
use tiny_skia::Pixmap;

/// The widths of the border and of the fringe, in knots.
pub const BORDER: i32 = 13;
pub const FRINGE: i32 = 5;

/// How a carpet lies in its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loom {
    /// The side of a knot, in pixels.
    pub knot: u32,
    /// The knots from the middle to the side, and to the top.
    pub half: (i32, i32),
}

impl Loom {
    /// The picture's size in pixels, with the fringes left and right.
    pub fn size(self) -> (u32, u32) {
        (
            (2 * (self.half.0 + FRINGE) + 1) as u32 * self.knot,
            (2 * self.half.1 + 1) as u32 * self.knot,
        )
    }
}

/// The outlines that a rosette can have, as distances from its middle.
fn shape(kind: usize, x: i32, y: i32) -> i32 {
    let (long, short) = (x.max(y), x.min(y));
    match kind {
        0 => x + y,
        1 => long.max((x + y) * 3 / 4),
        2 => (long * 4 / 3).min(x + y),
        _ => long + short * 3 / 2 - short.min(long / 2),
    }
}

/// The distance from the nearest multiple of `period`, and which multiple that is.
fn fold(along: i32, period: i32) -> (i32, i32) {
    let nearest = (along + period / 2).div_euclid(period);
    ((along - nearest * period).abs(), nearest)
}

struct Design {
    weave: Weave,
    dyes: Dyes,
    half: (i32, i32),
}

impl Design {
    /// A rosette with eightfold symmetry. Its rings and the petals between them are the deal's own.
    fn rosette(&self, name: u32, (x, y): (i32, i32), radius: i32, ground: Rgb) -> Option<Rgb> {
        let Dyes {
            field,
            border,
            dark,
            gold,
            ivory,
            accent,
        } = self.dyes;
        let choose = |question: i32, choices: usize| {
            self.weave.choose(name * 1000 + question as u32, choices)
        };
        let depth = radius - shape(choose(0, 4), x, y);
        if depth < 0 {
            return None;
        }
        let other = if ground == field { border } else { field };
        let fills = [other, accent];
        let fill = |ring: i32| fills[(choose(1, 2) + ring as usize) % 2];
        let outline = [gold, ivory][choose(2, 2)];
        let is_petal = || choose(10 + x.max(y) * 64 + x.min(y), 5) < 2;
        // A large rosette is rings of nine knots: an outline, a row of teeth, and a ground with seeds.
        let (ring, within) = (depth / 9, depth % 9);
        Some(match depth {
            0 => outline,
            _ if x + y <= radius.min(14) / 5 => ivory,
            _ if radius <= 6 => fill(i32::from(depth > radius / 2)),
            _ if radius > 14 && depth < radius - 6 => match within {
                0 => outline,
                1 => dark,
                2 | 3 if (x.max(y) - x.min(y) + within) % 4 < 4 - within => gold,
                6 if x.min(y) % 4 == 0 => ivory,
                _ => fill(ring),
            },
            1 => dark,
            _ if depth == (radius / 2 + 1).max(radius - 6) => gold,
            _ if depth > radius / 2 && is_petal() => [ivory, dark][choose(3, 2)],
            _ => fill(i32::from(depth > radius / 2)),
        })
    }

    /// A knot of the border, `depth` from the edge and `along` from the middle of a side that ends at `end`.
    fn border(&self, depth: i32, along: i32, end: i32) -> Rgb {
        let Dyes {
            border,
            dark,
            gold,
            ivory,
            accent,
            ..
        } = self.dyes;
        // The ornaments are spaced so that one falls in each corner.
        let last = end - BORDER / 2;
        let count = (last / 11).max(1);
        let nearest = (along * count + last / 2) / last.max(1);
        let from_middle = (
            (along - nearest * last / count).abs(),
            (depth - BORDER / 2).abs(),
        );
        match depth {
            0 | 12 => dark,
            1 | 11 if along % 4 == 0 => dark,
            1 => gold,
            11 => ivory,
            2 | 10 => border,
            _ => self
                .rosette(1 + ((count - nearest) % 2) as u32, from_middle, 3, border)
                .unwrap_or(match from_middle {
                    (5.., 0) => ivory,
                    (5.., 3) => accent,
                    _ => border,
                }),
        }
    }

    /// A knot of the great lozenge, or of a corner piece, which `reaches` so far from where `x` and `y` are measured.
    fn lozenge(&self, reaches: i32, stretch: i32, (x, y): (i32, i32), ground: Rgb) -> Option<Rgb> {
        let Dyes {
            dark,
            gold,
            ivory,
            accent,
            ..
        } = self.dyes;
        let (across, down) = (fold(x, 8), fold(y, 8));
        let is_seed = (across.1 + down.1) % 2 == 0;
        let depth = reaches - x * 100 / stretch - y;
        // Outside the straight outline runs a stair, as a loom makes it.
        let step = 3 + self.weave.choose(4, 3) as i32;
        let is_on_stair = x * 100 / stretch + y / step * step <= reaches;
        Some(match depth {
            ..0 if is_on_stair => ivory,
            ..0 => return None,
            0..=1 | 11 => dark,
            2..=10 if fold(x * 100 / stretch - y, 12).0.max((depth - 6).abs()) <= 2 => ivory,
            2..=10 => accent,
            12 => gold,
            _ if depth > 15 && is_seed && across.0 + down.0 == 2 => gold,
            _ if depth > 15 && across.0 + down.0 == 0 => ivory,
            _ => ground,
        })
    }

    fn field(&self, x: i32, y: i32) -> Rgb {
        let Dyes {
            field,
            border,
            dark,
            gold,
            ..
        } = self.dyes;
        let (width, height) = (self.half.0 - BORDER, self.half.1 - BORDER);
        // The design runs along the longer side.
        let (x, y, width, height) = if width >= height {
            (x, y, width, height)
        } else {
            (y, x, height, width)
        };
        let reach = height * 4 / 5;
        let stretch = (width * 72 / reach.max(1)).clamp(100, 150);
        let pendant = (reach * stretch / 100 + reach / 9, reach / 7);
        let great = (self.rosette(3, (x, y), reach / 4, field))
            .or_else(|| self.rosette(4, (x, y), reach / 2, border))
            .or_else(|| {
                self.rosette(
                    8,
                    (
                        (width - x - height / 7).abs(),
                        (height - y - height / 7).abs(),
                    ),
                    height / 11,
                    border,
                )
            })
            .or_else(|| self.rosette(5, ((x - pendant.0).abs(), y), pendant.1, field))
            .or_else(|| self.lozenge(reach, stretch, (x, y), border))
            .or_else(|| self.lozenge(height * 3 / 5, 100, (width - x, height - y), border));
        great.unwrap_or_else(|| {
            let period = 22 + 4 * self.weave.choose(5, 3) as i32;
            let (across, down) = (fold(x, period), fold(y, period));
            let (middle_x, middle_y) = (across.1 * period, down.1 * period);
            let is_clear = middle_x * 100 / stretch + middle_y > reach + 12
                && width - middle_x + height - middle_y > height * 3 / 5 + 12
                && middle_x + 8 < width
                && middle_y + 8 < height
                && (middle_x - pendant.0).abs() + middle_y > pendant.1 * 3 / 2 + 10;
            let small = is_clear.then(|| {
                self.rosette(
                    6 + ((across.1 + down.1) % 2) as u32,
                    (across.0, down.0),
                    7,
                    field,
                )
            });
            small
                .flatten()
                .unwrap_or(match (period / 2 - across.0, period / 2 - down.0) {
                    (0, 0) => gold,
                    _ if across.0 + down.0 == period / 2 + 4 || across.0 + down.0 == period - 2 => {
                        blend(field, dark, 0.45)
                    }
                    _ => field,
                })
        })
    }

    fn knot(&self, x: i32, y: i32) -> Rgb {
        let (from_side, from_top) = (self.half.0 - x, self.half.1 - y);
        match from_side.min(from_top) {
            BORDER.. => self.field(x, y),
            depth if from_top <= from_side => self.border(depth, x, self.half.0),
            depth => self.border(depth, y, self.half.1),
        }
    }
}

/// A number from -1 to 1 that looks random.
fn grain(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as f32 / 127.5 - 1.0
}

pub fn weave(pixmap: &mut Pixmap, weave: Weave, loom: Loom) {
    let design = Design {
        weave,
        dyes: weave.dyes(),
        half: loom.half,
    };
    let (width, height) = loom.half;
    let quarter: Vec<Vec<Rgb>> = (0..=height)
        .map(|y| (0..=width).map(|x| design.knot(x, y)).collect())
        .collect();
    let knot = loom.knot as usize;
    // Each knot is a little cushion, lit from above.
    let relief =
        |place: usize| (std::f32::consts::PI * (place as f32 + 0.75) / (knot as f32 + 0.25)).sin();
    let shade = |x: usize, y: usize| (256.0 * (0.78 + 0.14 * relief(y) + 0.08 * relief(x))) as u32;
    let shading: Vec<Vec<u32>> = (0..knot)
        .map(|y| (0..knot).map(|x| shade(x, y)).collect())
        .collect();
    let row_bytes = pixmap.width() as usize * 4;
    for (y, band) in (-height..).zip(pixmap.data_mut().chunks_exact_mut(row_bytes * knot)) {
        // Wool from another dye lot gives a band of another shade.
        let lot = 1.0 + 0.02 * grain(7, y / 9) + 0.012 * grain(3, y);
        let wool_at = |x: i32| {
            let is_thread = || {
                y % 2 == 0
                    && y.abs() < height
                    && (x.abs() - width) as f32 <= 4.2 + grain(x.signum(), y)
            };
            let (wool, light) =
                match quarter[y.unsigned_abs() as usize].get(x.unsigned_abs() as usize) {
                    Some(wool) => (*wool, lot + 0.045 * grain(x, y)),
                    None if x.abs() == width + 1 || is_thread() => {
                        (design.dyes.ivory, 0.8 + 0.08 * grain(1, y))
                    }
                    None => return None,
                };
            Some(wool.map(|part| (f32::from(part) * light) as u8))
        };
        let wools: Vec<Option<Rgb>> = (-width - FRINGE..=width + FRINGE).map(wool_at).collect();
        for (row, shades) in band.chunks_exact_mut(row_bytes).zip(&shading) {
            for (pixels, wool) in row
                .as_chunks_mut::<4>()
                .0
                .chunks_exact_mut(knot)
                .zip(&wools)
            {
                let Some([red, green, blue]) = *wool else {
                    continue;
                };
                for (pixel, shade) in pixels.iter_mut().zip(shades) {
                    let lit = |part: u8| ((u32::from(part) * shade) >> 8) as u8;
                    *pixel = [lit(red), lit(green), lit(blue), 255];
                }
            }
        }
    }
}
