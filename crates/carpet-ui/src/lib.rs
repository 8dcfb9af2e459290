//! What the two Carpet programs would otherwise write twice: options, keys, selection, menus, and all text in English
//! and Russian. It is internal to them, and promises no API.

#![allow(
    missing_docs,
    reason = "an internal crate; a comment stands where a name does not say enough"
)]

pub mod action;
pub mod device;
pub mod effect;
pub mod frame;
pub mod input;
pub mod legacy;
pub mod signals;
pub use legacy::text;
pub mod weave;
pub mod wrap;
