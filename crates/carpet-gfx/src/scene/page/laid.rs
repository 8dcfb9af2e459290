//! What every kind of row tells the page.

use std::ops::Range;

/// What a row turns out to take.
#[derive(Default)]
pub struct Laid {
    pub height: f32,
    /// Where the focus lies, from the row's top.
    pub focus: Option<Range<f32>>,
    /// Where its arrows or its switch lie, from the row's top.
    pub grip: f32,
    /// How many tiles or links stand side by side.
    pub tile_columns: usize,
}

impl From<f32> for Laid {
    fn from(height: f32) -> Laid {
        Laid {
            height,
            ..Laid::default()
        }
    }
}
