//! macOS.

use macroquad::miniquad::window;

use super::desktop::{Clipboard, Mailbox, WindowSystem};

#[derive(Default)]
pub struct MacOs {
    clipboard: Clipboard,
    is_full_screen: bool,
}

impl WindowSystem for MacOs {
    fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.is_full_screen = is_on;
        window::set_fullscreen(is_on);
    }

    fn copy(&mut self, text: &str) {
        self.clipboard.copy(text);
    }

    fn ask_clipboard(&mut self, answer: Mailbox) {
        Clipboard::ask(answer);
    }
}
