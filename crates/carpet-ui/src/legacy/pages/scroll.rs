//! How far a page is scrolled. Input counts in lines and screenfuls; only a front end knows how long those are.

use std::cell::Cell;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Scroll {
    offset: Cell<f32>,
    lines: Cell<f32>,
    screenfuls: Cell<f32>,
    /// Whether the wheel has taken the view away from the focus.
    roams: Cell<bool>,
}

/// A page's measures, in a front end's own unit.
pub struct Extent {
    pub whole: f32,
    pub visible: f32,
    pub line: f32,
    /// Where the focused item lies.
    pub focus: Option<Range<f32>>,
}

impl Scroll {
    pub(crate) fn by(&self, lines: f32, screenfuls: f32) {
        self.lines.set(self.lines.get() + lines);
        self.screenfuls.set(self.screenfuls.get() + screenfuls);
        self.roams.set(true);
    }

    pub(crate) fn follow_focus(&self) {
        self.roams.set(false);
    }

    /// The distance from the top of the page to the top of the view.
    pub fn settle(&self, extent: &Extent) -> f32 {
        let screenful = (extent.visible - extent.line).max(extent.line);
        let mut offset = self.offset.get()
            + self.lines.take() * extent.line
            + self.screenfuls.take() * screenful;
        if let Some(focus) = extent.focus.as_ref().filter(|_| !self.roams.get()) {
            offset = offset.max(focus.end - extent.visible).min(focus.start);
        }
        self.offset
            .set(offset.min(extent.whole - extent.visible).max(0.0));
        self.offset.get()
    }
}
