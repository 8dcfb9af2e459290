//! The built programs, driven as a player drives them.

#![cfg(unix)]

mod arguments;
#[cfg(target_os = "linux")]
mod desktop;
mod faults;
mod lines;
#[cfg(target_os = "linux")]
mod sound;
mod terminal;
mod transcripts;
#[cfg(target_os = "linux")]
mod window;
