//! What Carpet's window shows: it turns a frame into pixels, and pointer positions into input.
//! It needs no window and no graphics card. It is internal to the program, and promises no API.

#![allow(
    missing_docs,
    reason = "an internal crate; a comment stands where a name does not say enough"
)]

pub mod art;
pub mod canvas;
pub mod quad;
pub mod scene;
mod scroller;
pub mod stage;
