//! How many columns a text takes.
//!
//! Terminals disagree about that. Those set up for East Asian text give two columns to suit signs,
//! dashes, Cyrillic letters and much else. So a text is placed by its usual width, and has blanks
//! after it into which it may grow.

use carpet_ui::wrap::{shorten, wrap};
use unicode_width::UnicodeWidthStr;

/// The columns that most terminals give a text.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// The most columns that any terminal gives a text.
pub fn widest(text: &str) -> u16 {
    text.chars().fold(0, |sum: u16, letter| {
        sum.saturating_add(if letter.is_ascii() { 1 } else { 2 })
    })
}

/// The columns to keep for prose: a spare one for each such sign, but none for letters, which would
/// double a Russian text.
pub fn with_spare(text: &str) -> u16 {
    u16::try_from(text.width_cjk()).unwrap_or(u16::MAX)
}

pub fn wrapped(text: &str, room: u16) -> Vec<String> {
    wrap(text, room.into(), |text| with_spare(text).into())
}

pub fn shortened(text: &str, room: u16) -> String {
    shorten(text, room.into(), |text| width(text).into())
}
