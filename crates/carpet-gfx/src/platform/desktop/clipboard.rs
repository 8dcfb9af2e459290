//! The system's clipboard. macroquad's own offers nothing to Qt and GTK on X11, waits without limit
//! for a program that hangs, and is empty on macOS.

use std::thread;

use carpet_ui::input::Input;

use super::Mailbox;
use crate::platform::Event;

/// It is opened at the first copy and then kept, since on X11 the text lives in this process.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Says whether the clipboard has taken the text.
    pub fn copy(&mut self, text: &str) -> bool {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        (self.0.as_mut()).is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    /// Reads on a thread of its own, since the text comes from another program.
    pub fn ask(answer: Mailbox) {
        let _ = thread::Builder::new().spawn(move || {
            if let Ok(text) = arboard::Clipboard::new().and_then(|mut opened| opened.get_text()) {
                answer.post(Event::Other(Input::Paste(text)));
            }
        });
    }
}
