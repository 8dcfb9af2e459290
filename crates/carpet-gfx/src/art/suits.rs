//! The four suits, each drawn around the origin in a box of 100 units.

use std::sync::LazyLock;

use carpet_core::Suit;
use carpet_ui::weave::Rgb;
use tiny_skia::{Path, Transform};

use super::pen::{Pen, path};

const OUTLINES: [&str; 4] = [
    "M0-50C13-50 23-40 23-27C23-21 21-16 17-11C20-12 23-13 27-13C39-13 49-3 49 10\
     C49 23 39 33 27 33C17 33 9 28 4 19C5 33 9 43 18 50H-18C-9 43-5 33-4 19C-9 28-17 33-27 33\
     C-39 33-49 23-49 10C-49-3-39-13-27-13C-23-13-20-12-17-11C-21-16-23-21-23-27\
     C-23-40-13-50 0-50Z",
    "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z",
    "M0 49C-10 28-48 6-48-21C-48-37-37-47-24-47C-12-47-3-39 0-28C3-39 12-47 24-47\
     C37-47 48-37 48-21C48 6 10 28 0 49Z",
    "M0-52C11-31 46-13 46 12C46 25 37 34 25 34C16 34 8 29 4 21C5 34 9 43 18 50H-18\
     C-9 43-5 34-4 21C-8 29-16 34-25 34C-37 34-46 25-46 12C-46-13-11-31 0-52Z",
];

static PATHS: LazyLock<[Option<Path>; 4]> = LazyLock::new(|| OUTLINES.map(path));

impl Pen<'_> {
    /// Draws a suit around a point. A negative size turns it upside down.
    pub fn suit(&mut self, suit: Suit, (x, y): (f32, f32), size: f32, colour: Rgb) {
        let placed = Transform::from_translate(x, y).pre_scale(size / 100.0, size / 100.0);
        self.with(placed).fill(&PATHS[suit.index()], colour);
    }
}
