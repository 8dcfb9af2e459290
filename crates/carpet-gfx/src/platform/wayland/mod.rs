//! Wayland, where there is no X server beside it.

mod key_timer;

use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, thread};

use carpet_ui::input::Input;
use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};
use macroquad::miniquad::window;

use super::Event;
use super::desktop::{Clipboard, Mailbox, WindowSystem};
use key_timer::KeyTimer;

/// The least time from one frame to the next.
const SHORTEST_FRAME: Duration = Duration::from_millis(12);

pub struct Wayland {
    key_timer: Option<KeyTimer>,
    last_frame: Instant,
    is_full_screen: bool,
}

impl Wayland {
    /// Gives nothing unless a compositor answers where libwayland will look for one.
    pub fn connect() -> Option<Wayland> {
        if env::var_os("WAYLAND_SOCKET").is_none() {
            let folder = env::var_os("XDG_RUNTIME_DIR").unwrap_or_default();
            let name = env::var_os("WAYLAND_DISPLAY").unwrap_or("wayland-0".into());
            UnixStream::connect(Path::new(&folder).join(name)).ok()?;
        }
        Some(Wayland {
            key_timer: None,
            last_frame: Instant::now(),
            is_full_screen: false,
        })
    }
}

impl WindowSystem for Wayland {
    fn configure(&self, conf: &mut Conf) {
        conf.platform.linux_backend = LinuxBackend::WaylandOnly;
        // With libdecor 0.1, miniquad fails an assertion. Its own border cannot be dragged, and
        // cuts the top off the picture after any change of size.
        conf.platform.wayland_decorations = WaylandDecorations::ServerOnly;
        // A frame that waited for the screen would wait for as long as the window is hidden, and
        // no signal would be heard meanwhile.
        conf.platform.swap_interval = Some(0);
    }

    fn adopt_window(&mut self) {
        self.key_timer = KeyTimer::find();
    }

    /// Compositors give 10 or 15 for a notch, and logical pixels for a touchpad.
    fn wheel_notch(&self) -> f32 {
        15.0
    }

    fn mend_events(&mut self, _events: &mut Vec<Event>) {
        if let Some(timer) = &self.key_timer {
            timer.stop();
        }
        thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
    }

    fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.is_full_screen = is_on;
        window::set_fullscreen(is_on);
    }

    /// A compositor takes the text from a window that has just had a key or a click, and
    /// gives no answer. miniquad offers it in a type that Qt's programs do not paste.
    fn copy(&self, text: &str, _: &mut Clipboard) -> Option<bool> {
        window::clipboard_set(text);
        None
    }

    fn ask_clipboard(&self, answer: Mailbox) {
        if let Some(text) = window::clipboard_get() {
            answer.post(Event::Other(Input::Paste(text)));
        }
    }
}
