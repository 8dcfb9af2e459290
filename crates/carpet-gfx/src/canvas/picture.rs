//! A painted picture, and how it is laid on a part of the window.

use std::ops::Range;

use tiny_skia::Pixmap;

use super::blend::{self, FULL, Pixel, pixel_of};
use crate::quad::Quad;

pub struct Picture {
    pub pixmap: Pixmap,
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

    /// Draws the part of a quad that lies in one row of the window, from the pixel `(x, y)` on.
    pub fn lay(&self, row: &mut [Pixel], quad: &Quad, (x, y): (i32, i32)) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let (quad_width, quad_height) = (quad.area.size().0 as usize, quad.area.size().1 as usize);
        let line = (y - quad.area.top) as usize * height / quad_height;
        let source: &[Pixel] = &self.pixmap.data().as_chunks().0[line * width..][..width];
        let start = (x - quad.area.left) as usize;
        let columns = start..start + row.len();
        let colour = pixel_of(quad.tint);

        if quad_width != width {
            let nearest = columns.map(|x| &source[x * width / quad_width]);
            blend::lay(row, nearest, colour);
        } else if colour == [FULL; 4] {
            let within = |x: usize| x.clamp(columns.start, columns.end) - start;
            let opaque = within(self.opaque[line].start)..within(self.opaque[line].end);
            let source = &source[columns];
            blend::lay(row, &source[..opaque.start], colour);
            blend::lay(&mut row[opaque.end..], &source[opaque.end..], colour);
            row[opaque.clone()].copy_from_slice(&source[opaque]);
        } else {
            blend::lay(row, &source[columns], colour);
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
