//! What a front end must do or show once.

use carpet_core::{Card, Rank};

use crate::weave::Weave;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Another game lies on the table.
    Dealt,
    Won,
    /// This card's move was refused.
    Refused(Card),
    Sound(Cue),
    /// Copies a text, and answers with `Input::Copied` where it can tell how that went.
    Copy(String),
    /// What has just changed, in the words of the line mode, for a screen reader. Only a browser
    /// gets it.
    Tell(String),
    /// A field is open, and wants the clipboard's text as an `Input::Paste`.
    AskClipboard,
    FullScreen,
    /// Saves a carpet as a PNG of this file name, and answers with `Input::Saved`.
    SavePicture(Weave, String),
    /// Saves a text under a file name, and answers with `Input::Saved`.
    SaveText {
        name: String,
        text: String,
    },
    /// Lets the player choose a history to merge, and answers with `Input::Opened`.
    AskFile,
    /// Ctrl+Z in the terminal.
    Suspend,
    /// Ctrl+L in the terminal.
    Redraw,
    Quit,
}

/// A sound to make. None is asked for while sound is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Laid,
    Home(Rank),
    Refused,
    DeadEnd,
    Won,
}
