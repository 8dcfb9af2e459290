//! What the game is played on.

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
