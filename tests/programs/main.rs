//! The built programs, driven as a player drives them.

#![cfg(unix)]

mod arguments;
#[cfg(target_os = "linux")]
mod desktop;
mod faults;
mod lines;
mod release_1;
#[cfg(target_os = "linux")]
mod sound;
mod terminal;
#[cfg(target_os = "linux")]
mod window;
