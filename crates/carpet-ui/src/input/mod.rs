//! From keys and the pointer to actions.

mod event;
pub(crate) mod gestures;
pub(crate) mod keyboard;
pub(crate) mod keys;

pub use event::{Input, Key, Pointer, Preferences, Target};
