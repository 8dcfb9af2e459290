//! The window in a browser: the page's canvas, which takes the patches of each frame.
//!
//! That needs no OpenGL, and without macroquad's loop the download is much smaller.

#![allow(unsafe_code, reason = "the page calls for a frame by an export's name")]

use std::cell::RefCell;

use carpet_gfx::art::Size;
use carpet_gfx::canvas::{Canvas, Patch};
use carpet_gfx::stage::Stage;

use super::Window;
use crate::platform::browser::{Browser, page};

thread_local!(static WINDOW: RefCell<Option<Window<Browser>>> = const { RefCell::new(None) });

/// Returns at once. The page then calls for each frame.
pub fn play(stage: Stage) {
    let window = Window::new(stage, Canvas::default(), Browser::default());
    WINDOW.set(Some(window));
}

// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn carpet_frame() {
    WINDOW.with_borrow_mut(|window| window.take_if(|window| !window.run_frame()));
}

/// Has the next frame painted whole.
// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn carpet_forget_picture() {
    WINDOW.with_borrow_mut(|window| {
        if let Some(window) = window {
            window.canvas = Canvas::default();
        }
    });
}

#[derive(Default)]
pub struct Surface {}

impl Surface {
    pub fn show(&mut self, patches: Vec<Patch>, _window: Size) {
        for Patch { area, pixmap } in patches {
            page::carpet_show_pixels(
                &page::lend(pixmap.data()),
                pixmap.width(),
                area.left,
                area.top,
            );
        }
    }
}
