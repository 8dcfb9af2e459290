//! Wayland, where there is no X server beside it.

use std::env;
use std::path::PathBuf;

use carpet_ui::input::Input;
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use macroquad::miniquad::window;

use super::Event;
use super::desktop::{Mailbox, WindowSystem};

pub struct Wayland {
    is_full_screen: bool,
}

impl Wayland {
    pub fn connect() -> Option<Wayland> {
        let runtime = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        let socket = env::var_os("WAYLAND_DISPLAY")?;
        (!socket.is_empty() && runtime.join(socket).exists()).then_some(Wayland {
            is_full_screen: false,
        })
    }
}

impl WindowSystem for Wayland {
    fn configure(&self, conf: &mut Conf) {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
    }

    fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.is_full_screen = is_on;
        window::set_fullscreen(is_on);
    }

    fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    fn ask_clipboard(&mut self, answer: Mailbox) {
        if let Some(text) = window::clipboard_get() {
            answer.post(Event::Other(Input::Paste(text)));
        }
    }
}
