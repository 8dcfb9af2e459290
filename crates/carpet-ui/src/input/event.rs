//! What the player does, in terms that both front ends share.

use std::io;
use std::time::Duration;

use carpet_core::{Card, Place};

use crate::action::Action;
use crate::device::BrowserNews;
use crate::frame::{Extent, Point};

/// Something that the player or the system did.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// A key that is held down, where the front end can tell.
    Repeat(Key),
    /// The pointer's input that follows happened at this time, on a steady clock of the front
    /// end's. Without it, input counts as happening when it is taken.
    At(Duration),
    /// The left button or a finger goes down.
    Down(Pointer),
    Moved(Pointer),
    /// The left button or the finger comes up. With dragged cards come the places that the grabbed
    /// card now covers, each with the share of the card that lies over it.
    Up(Pointer, Vec<(Place, f32)>),
    RightClick(Pointer),
    /// The pointer has left the window, or a touch was cancelled. Dragged cards go back.
    PointerLost,
    /// The wheel, in lines down.
    Wheel(f32),
    Paste(String),
    /// Whether the window, the tab or the terminal has the player's attention.
    Focus(bool),
    /// The page of the last frame was drawn with these measures.
    Measured(Extent),
    /// Where an effect saved its file, or tried to, and the fault if there was one.
    Saved(std::path::PathBuf, Option<io::ErrorKind>),
    /// The bytes of the file that `Effect::AskFile` asked for.
    Opened(Vec<u8>),
    /// Whether the text of `Effect::Copy` has reached the clipboard.
    Copied(bool),
    /// That text was sent to the clipboard, and the system does not say whether it arrived.
    CopiedPerhaps,
    /// A screen reader has pressed something.
    Chosen(Target),
    /// A screen reader has moved its focus to something.
    Reached(Target),
    /// What the system's own settings ask for.
    Preferences(Preferences),
    Browser(BrowserNews),
}

/// The choices about the look that hold until the player makes their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub reduced_motion: bool,
    pub high_contrast: bool,
}

/// A key, whichever library reported it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The character that the key types in the player's layout.
    Char(char),
    /// A character with Ctrl held, or Cmd on macOS. It is a capital only if Shift is held too.
    Control(char),
    Enter,
    Tab,
    Escape,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    F11,
}

/// Where the pointer is, and what lies under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    pub at: Point,
    pub target: Option<Target>,
    /// How far it may stray from a press that is still a click, in the unit of `at`.
    pub slop: f32,
}

impl Pointer {
    pub(crate) fn place(&self) -> Option<Place> {
        match self.target.as_ref()? {
            Target::Place(place, _) => Some(*place),
            Target::Action(_) => None,
        }
    }
}

/// What can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A place, and the card of its pile that is under the pointer.
    Place(Place, Option<Card>),
    Action(Action),
}
