//! What the game is played on.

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
