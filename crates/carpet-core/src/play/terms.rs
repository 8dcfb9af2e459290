//! The terms on which a game is played: its preview and its level.

use crate::coach::{Level, Preview};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// How many stock cards are shown.
    pub(crate) preview: Preview,
    /// Whether that came with the deal, as from a link, and not from the settings.
    pub(crate) pinned: bool,
    /// The most that were ever shown, which is what the history says of the game.
    pub(crate) peeked: Preview,
    /// The deal's level, and the preview with which that level's promise holds.
    pub(crate) grade: Option<(Level, Preview)>,
    /// Whether the deal was picked at random, and not asked for.
    pub(crate) picked: bool,
}

impl Terms {
    /// No level, and no card shown.
    pub(crate) const PLAIN: Terms = Terms {
        preview: Preview::None,
        pinned: false,
        peeked: Preview::None,
        grade: None,
        picked: false,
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
}
