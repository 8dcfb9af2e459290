//! The terms on which a game is played.

use crate::coach::{Level, Preview};
use crate::day::Day;

/// What sets a game apart from another of the same deal, besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The day whose daily deal this is.
    pub(crate) daily: Option<Day>,
    /// Whether it is a daily deal that was not played on its day.
    pub(crate) late: bool,
    /// Whether the game is left out of the statistics.
    pub(crate) practice: bool,
    /// How many stock cards are shown.
    pub(crate) preview: Preview,
    /// The most that were ever shown, which is what the history says of the game.
    pub(crate) peeked: Preview,
    /// The deal's level, and the preview with which that level's promise holds.
    pub(crate) grade: Option<(Level, Preview)>,
}

impl Terms {
    /// No daily deal, no level and no card shown.
    pub(crate) const PLAIN: Terms = Terms {
        daily: None,
        late: false,
        practice: false,
        preview: Preview::None,
        peeked: Preview::None,
        grade: None,
    };

    /// The deal's level, unless the preview has changed since it was picked.
    pub(crate) fn level(self) -> Option<Level> {
        let (level, preview) = self.grade?;
        (preview == self.preview).then_some(level)
    }

    pub(crate) fn show(&mut self, preview: Preview) {
        self.preview = preview;
        self.peeked = self.peeked.max(preview);
    }

    /// A daily deal that was dealt on its day may run past midnight, but not past the next.
    pub(crate) fn note_day(&mut self, today: Day) {
        let last_day = self.daily.and_then(Day::next);
        self.late |= last_day.is_some_and(|last_day| today > last_day);
    }
}
