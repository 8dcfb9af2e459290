//! Lays a picture on a pixmap. tiny-skia's own way is general, and many times slower.

use std::ops::Range;

use tiny_skia::Pixmap;

use crate::quad::{Pixels, Quad, Tint};

/// Red, green, blue and alpha, with the alpha multiplied in.
type Pixel = [u8; 4];

const FULL: u8 = u8::MAX;

pub struct Picture {
    pixmap: Pixmap,
    /// In each row, a run of pixels that are opaque, and so can simply be copied.
    opaque: Vec<Range<usize>>,
}

impl Picture {
    pub fn new(pixmap: Pixmap) -> Picture {
        let rows = pixmap.data().as_chunks().0.chunks(pixmap.width() as usize);
        Picture {
            opaque: rows.map(opaque_middle).collect(),
            pixmap,
        }
    }

    pub fn pixels(&self) -> usize {
        self.pixmap.pixels().len()
    }

    /// Draws a `part` of a quad that shows this picture. The target holds the window's `area`.
    pub fn lay(&self, target: &mut Pixmap, area: Pixels, quad: &Quad, part: Pixels) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let (quad_width, quad_height) = (quad.area.size().0 as usize, quad.area.size().1 as usize);
        let columns = (part.left - quad.area.left) as usize..(part.right - quad.area.left) as usize;
        let factors = factors(quad.tint);
        let stride = target.width() as usize;
        let source: &[Pixel] = self.pixmap.data().as_chunks().0;
        let target: &mut [Pixel] = target.data_mut().as_chunks_mut().0;

        for y in part.top..part.bottom {
            let row = (y - quad.area.top) as usize * height / quad_height;
            let from = &source[row * width..][..width];
            let start = (y - area.top) as usize * stride + (part.left - area.left) as usize;
            let to = &mut target[start..][..columns.len()];
            if quad_width != width {
                let nearest = columns.clone().map(|x| &from[x * width / quad_width]);
                blend(to, nearest, factors);
            } else if factors == [FULL; 4] {
                let within = |x: usize| x.clamp(columns.start, columns.end) - columns.start;
                let opaque = within(self.opaque[row].start)..within(self.opaque[row].end);
                let from = &from[columns.clone()];
                blend(to, &from[..opaque.start], factors);
                blend(&mut to[opaque.end..], &from[opaque.end..], factors);
                to[opaque.clone()].copy_from_slice(&from[opaque]);
            } else {
                blend(to, &from[columns.clone()], factors);
            }
        }
    }
}

/// The opaque pixels around the middle of a row.
fn opaque_middle(row: &[Pixel]) -> Range<usize> {
    let is_opaque = |pixel: &&Pixel| pixel[3] == FULL;
    let (left, right) = row.split_at(row.len() / 2);
    let before = left.iter().rev().take_while(is_opaque).count();
    let after = right.iter().take_while(is_opaque).count();
    left.len() - before..left.len() + after
}

/// The product of two shares of 255, rounded.
fn times(one: u8, other: u8) -> u8 {
    let product = u32::from(one) * u32::from(other) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

fn factors(Tint { rgb, alpha }: Tint) -> Pixel {
    let [red, green, blue] = rgb.map(|part| times(part, alpha));
    [red, green, blue, alpha]
}

/// Lays pixels, each multiplied by `factors`, over an opaque row.
fn blend<'a>(row: &mut [Pixel], pixels: impl IntoIterator<Item = &'a Pixel>, factors: Pixel) {
    for (under, over) in row.iter_mut().zip(pixels) {
        if over[3] == 0 {
            continue;
        }
        let through = FULL - times(over[3], factors[3]);
        let mixed = |part: usize| times(over[part], factors[part]) + times(under[part], through);
        *under = [mixed(0), mixed(1), mixed(2), FULL];
    }
}
