//! What the game is played on.

use std::io;

use crate::action::Tool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Device {
    Terminal,
    Window,
    Browser {
        /// The page's own address, without a fragment.
        address: String,
        /// Whether it is played by touch, so that nothing speaks of keys.
        is_touch: bool,
    },
}

/// What only a browser has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrowserNews {
    /// It will not promise to keep the storage, in which the history has so many bytes.
    MayClear(Clearing, u32),
    /// A write has failed, and will be tried again.
    Unsaved(io::ErrorKind),
    /// It was asked to download a file of this name. A page never learns whether it did.
    Downloading(String),
}

/// When a browser clears a site's storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearing {
    AfterAWeek,
    WhenShortOfSpace,
}

impl Device {
    /// Whether a tool is of use here.
    pub(crate) fn has(&self, tool: Tool) -> bool {
        match tool {
            Tool::Sound => *self != Device::Terminal,
            Tool::FullScreen => *self == Device::Window,
            _ => true,
        }
    }

    pub(crate) fn is_touch(&self) -> bool {
        matches!(self, Device::Browser { is_touch: true, .. })
    }

    pub(crate) fn is_browser(&self) -> bool {
        matches!(self, Device::Browser { .. })
    }
}
