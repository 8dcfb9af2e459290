//! What a browser says of its storage, and when the player is warned of it.

use std::io::ErrorKind;

use carpet_core::{Command, Setting};

use super::Session;
use crate::device::{BrowserNews, Clearing};
use crate::frame::Tone;
use crate::text::say;

/// About the length of a game's line in the history.
const GAME_BYTES: u32 = 300;
/// A device is seldom short of space, so that is no news until so many games are at stake.
const GAMES_WORTH_SPACE: u32 = 50;
/// The warning comes again when the history has grown so many times over.
const GROWTH: u32 = 5;

impl Session {
    pub fn note_browser(&mut self, news: BrowserNews) {
        match news {
            BrowserNews::MayClear(when, bytes) => self.system.clearing = Some((when, bytes)),
            BrowserNews::Unsaved(cause) => {
                // A browser has no disk or folder to speak of.
                let trouble = match cause {
                    ErrorKind::StorageFull => say!(self.words, "storage-full"),
                    _ => say!(self.words, "storage-refused"),
                };
                self.messages.warn(trouble, self.table.now());
            }
            BrowserNews::Downloading(name) => {
                self.say(Tone::Plain, say!(self.words, "downloading", name));
            }
        }
    }

    /// When the browser may clear the history, if a warning is due; and what ends that warning.
    pub fn storage_warning(&self) -> Option<(Clearing, Command)> {
        let (when, bytes) = self.system.clearing?;
        let least = match (self.settings().storage_told, when) {
            (0, Clearing::AfterAWeek) => 0,
            (0, Clearing::WhenShortOfSpace) => GAMES_WORTH_SPACE * GAME_BYTES,
            (told, _) => told.max(GAME_BYTES).saturating_mul(GROWTH),
        };
        (bytes >= least).then_some((when, Command::Set(Setting::StorageTold(bytes))))
    }
}
