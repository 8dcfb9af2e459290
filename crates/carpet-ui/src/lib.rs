//! What the two Carpet programs would otherwise write twice: options, keys, gestures, pages and all
//! text. A front end hands [`input::Input`] to an [`app::App`], draws its [`frame::Frame`] and
//! carries out its [`effect::Effect`]s. The crate is internal to them, and promises no API.

#![allow(
    missing_docs,
    reason = "an internal crate; a comment stands where a name does not say enough"
)]

pub mod action;
pub mod app;
mod board;
mod calendar;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod device;
pub mod effect;
pub mod frame;
pub mod input;
pub mod link;
pub mod pages;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
mod screen;
pub mod signals;
pub mod text;
pub mod weave;
pub mod wrap;
