//! What the window's loop needs of the system under it, and each system's answer.
//!
//! The loop knows only [`Platform`]. The desktops share most of their answer, so each of them
//! fills in the smaller [`desktop::WindowSystem`].

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod xlib;

use std::time::Duration;

use carpet_core::GameId;
use carpet_gfx::art::Size;
use carpet_gfx::scene::Sheet;
use carpet_gfx::stage::Event;
use carpet_ui::frame::Frame;
use carpet_ui::text::Lang;
use tiny_skia::Pixmap;

/// What the system shows of the game, outside its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub title: String,
    /// The fragment of an address that leads back to this game.
    pub link: Option<String>,
    /// What resumes it, where no link does.
    pub game: Option<GameId>,
    /// Whether its clock is running.
    pub is_timing: bool,
    /// How many times Back can be pressed before the table is in view.
    pub open_pages: usize,
    pub lang: Lang,
}

/// Where a saved file belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Pictures,
    Downloads,
}

/// The system under an open window.
pub trait Platform {
    /// The time on a steady clock.
    fn now(&self) -> Duration;

    /// What has happened since the last frame. It may wait until there is a reason for a frame.
    fn events(&mut self) -> Vec<Event>;

    /// Asks for the next frame after `delay` at the latest. With none, only an event brings it.
    fn schedule_frame(&mut self, delay: Option<Duration>);

    /// Real pixels to a logical one.
    fn scale(&self) -> f32;

    fn show(&mut self, status: &Status);

    /// Takes what has just changed, for a screen reader. Only a browser has one.
    fn tell(&mut self, _text: String) {}

    /// Lets a screen reader follow the frame that is about to be drawn.
    fn mirror(&mut self, _frame: &Frame, _sheet: &Sheet) {}

    /// A browser has its own way to fill the screen.
    fn toggle_full_screen(&mut self) {}

    /// Whether the text has reached the clipboard comes later, as an event.
    fn copy(&mut self, text: &str);

    /// The clipboard's text comes later, as an event. A page gets it unasked, when the player pastes.
    fn ask_clipboard(&mut self) {}

    /// Lets the player choose a file, which comes later as an event. On a desktop, `--merge` names it.
    fn ask_file(&mut self) {}

    /// A picture as the bytes of a PNG file.
    fn png(picture: Pixmap) -> Option<Vec<u8>> {
        picture.encode_png().ok()
    }

    /// Gives the player a new file. Where it went comes later as an event, if that is known.
    fn save(&mut self, folder: Folder, name: &str, bytes: &[u8]);

    /// The size to open with next time, if the player has changed it.
    fn size_to_remember(&self) -> Option<Size> {
        None
    }
}

/// The open window's size in real pixels.
#[cfg(not(target_family = "wasm"))]
pub fn window_size() -> Size {
    let (width, height) = macroquad::miniquad::window::screen_size();
    ((width as u32).max(1), (height as u32).max(1))
}

#[cfg(target_family = "wasm")]
pub use browser::page::canvas_size as window_size;

/// A letter that is a capital only if Shift is held, whatever Caps Lock has made of it.
fn cased(letter: char, is_shifted: bool) -> char {
    let changed = if is_shifted {
        letter.to_uppercase().next()
    } else {
        letter.to_lowercase().next()
    };
    changed.unwrap_or(letter)
}

/// The desktop's window system. macroquad panics where there is none, so this looks first.
#[cfg(target_os = "linux")]
pub fn window_system() -> Option<Box<dyn desktop::WindowSystem>> {
    match x11::X11::connect() {
        Some(x11) => Some(Box::new(x11)),
        None => Some(Box::new(wayland::Wayland::connect()?)),
    }
}

/// The desktop's window system.
#[cfg(windows)]
pub fn window_system() -> Option<Box<dyn desktop::WindowSystem>> {
    Some(Box::new(windows::Windows::connect()?))
}

/// The desktop's window system.
#[cfg(target_os = "macos")]
pub fn window_system() -> Option<Box<dyn desktop::WindowSystem>> {
    Some(Box::new(macos::MacOs))
}

#[cfg(windows)]
pub use windows::output::{connect as connect_output, show as show_output};

/// Gives what the program prints somewhere to go. Only Windows needs that.
#[cfg(unix)]
pub fn connect_output() {}

/// Shows, as the program ends, what it has printed to no console. Only Windows needs that.
#[cfg(unix)]
pub fn show_output(_has_failed: bool) {}
