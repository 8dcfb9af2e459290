//! The interface as one type, which the front ends use until they draw a frame.

pub mod app;
pub mod cli;
pub mod keys;
pub mod pages;
#[cfg(any(test, feature = "samples"))]
pub mod samples;
pub mod text;
