//! Carpet in a window, on a desktop or in a browser.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod platform;
#[cfg(not(target_family = "wasm"))]
mod script;
mod sound;
#[cfg_attr(target_family = "wasm", path = "start/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "start/desktop.rs")]
mod start;
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    start::run()
}
