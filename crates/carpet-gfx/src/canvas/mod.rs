//! Turns sheets into pixels, and paints only the parts that differ from the sheet before.
//!
//! Software OpenGL is slow at blending many pictures, and quick enough at showing one. So the
//! window is composed here, and GL only shows the result.

mod blend;
mod picture;

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tiny_skia::Pixmap;

use crate::art::{Art, Size};
use crate::quad::{Pixels, Quad};
use crate::scene::Sheet;
use blend::pixel_of;
use picture::Picture;

/// The side of the squares by which two sheets are compared, in pixels.
const SQUARE: u32 = 32;
/// How many pixels of pictures that are out of view may be kept.
const SPARE_PIXELS: usize = 1 << 20;

/// New pixels for a part of the window.
pub struct Patch {
    pub area: Pixels,
    pub pixmap: Pixmap,
}

/// What lies in one square of the window.
#[derive(Clone, Copy, Default)]
struct Square {
    /// A hash of the quads that show in it, in their order.
    hash: u64,
    /// The first quad that is not wholly hidden here.
    first: usize,
}

#[derive(Default)]
pub struct Canvas {
    size: Size,
    /// The last sheet's squares, row by row.
    squares: Vec<Square>,
    pictures: HashMap<Art, Picture>,
    /// Those that were painted, and not yet taken.
    patches: Vec<Patch>,
}

/// The whole of a sheet, as the window would show it.
pub fn photograph(sheet: &Sheet) -> Option<Pixmap> {
    let whole = Pixels::new(0, 0, sheet.size);
    Canvas::default().paint(&sheet.quads, whole)
}

impl Canvas {
    /// Paints what a sheet changes. A sheet of a new size is painted whole, as one patch.
    pub fn prepare(&mut self, sheet: Sheet) {
        let squares = squares_of(&sheet);
        let changes = if sheet.size == self.size {
            self.changes(&squares)
        } else {
            self.patches.clear();
            vec![(Pixels::new(0, 0, sheet.size), 0)]
        };
        for (area, first) in changes {
            if let Some(pixmap) = self.paint(&sheet.quads[first..], area) {
                self.patches.push(Patch { area, pixmap });
            }
        }
        self.size = sheet.size;
        self.squares = squares;
        self.forget_spare_pictures(&sheet);
    }

    /// The patches that bring the window up to date, in their order.
    pub fn take_patches(&mut self) -> Vec<Patch> {
        std::mem::take(&mut self.patches)
    }

    /// The runs of squares that have changed, each with the first quad that shows in it.
    fn changes(&self, squares: &[Square]) -> Vec<(Pixels, usize)> {
        let mut runs: Vec<(Pixels, usize)> = Vec::new();
        for (index, (new, old)) in squares.iter().zip(&self.squares).enumerate() {
            if new.hash == old.hash {
                continue;
            }
            let area = square_at(index, self.size);
            match runs.last_mut() {
                Some((run, first))
                    if (run.right, run.top, *first) == (area.left, area.top, new.first) =>
                {
                    run.right = area.right;
                }
                _ => runs.push((area, new.first)),
            }
        }
        runs
    }

    fn paint(&mut self, quads: &[Quad], area: Pixels) -> Option<Pixmap> {
        let (width, height) = area.size();
        let mut pixmap = Pixmap::new(width, height)?;
        for quad in quads {
            let Some(part) = quad.shown.shared(area) else {
                continue;
            };
            let picture = quad.art.as_ref().and_then(|art| self.picture(art));
            if quad.art.is_some() && picture.is_none() {
                continue;
            }
            let colour = pixel_of(quad.tint);
            let columns = (part.left - area.left) as usize..(part.right - area.left) as usize;
            let (pixels, _) = pixmap.data_mut().as_chunks_mut();
            let rows = pixels.chunks_exact_mut(width as usize);
            for (y, row) in (part.top..part.bottom).zip(rows.skip((part.top - area.top) as usize)) {
                let row = &mut row[columns.clone()];
                match picture {
                    Some(picture) => picture.lay(row, quad, (part.left, y)),
                    None => blend::fill(row, colour),
                }
            }
        }
        Some(pixmap)
    }

    fn picture(&mut self, art: &Art) -> Option<&Picture> {
        if !self.pictures.contains_key(art) {
            let picture = Picture::new(art.paint()?);
            self.pictures.insert(art.clone(), picture);
        }
        self.pictures.get(art)
    }

    fn forget_spare_pictures(&mut self, sheet: &Sheet) {
        let shown: HashMap<Art, Picture> = (sheet.quads.iter())
            .filter_map(|quad| self.pictures.remove_entry(quad.art.as_ref()?))
            .collect();
        let pixels = |picture: &Picture| picture.pixmap.pixels().len();
        if self.pictures.values().map(pixels).sum::<usize>() > SPARE_PIXELS {
            self.pictures.clear();
        }
        self.pictures.extend(shown);
    }
}

fn square_at(index: usize, (width, height): Size) -> Pixels {
    let columns = width.div_ceil(SQUARE);
    let left = index as u32 % columns * SQUARE;
    let top = index as u32 / columns * SQUARE;
    let size = (SQUARE.min(width - left), SQUARE.min(height - top));
    Pixels::new(left as i32, top as i32, size)
}

fn squares_of(sheet: &Sheet) -> Vec<Square> {
    /// Any large odd number: multiplying by it makes the order of the quads count.
    const STIR: u64 = 0x9E37_79B9_7F4A_7C15;

    let (columns, rows) = (sheet.size.0.div_ceil(SQUARE), sheet.size.1.div_ceil(SQUARE));
    let mut squares = vec![Square::default(); (columns * rows) as usize];
    let touched = |start: i32, end: i32| start as u32 / SQUARE..(end as u32).div_ceil(SQUARE);
    for (number, quad) in sheet.quads.iter().enumerate() {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(quad);
        for row in touched(quad.shown.top, quad.shown.bottom) {
            for column in touched(quad.shown.left, quad.shown.right) {
                let index = (row * columns + column) as usize;
                let square = &mut squares[index];
                if quad.hides(square_at(index, sheet.size)) {
                    square.hash = 0;
                    square.first = number;
                }
                square.hash = square.hash.wrapping_mul(STIR).rotate_left(1) ^ hash;
            }
        }
    }
    squares
}
