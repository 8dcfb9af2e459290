//! Wayland, where there is no X server beside it.

mod key_timer;
mod relay;
mod toplevel;
mod wire;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use carpet_ui::input::Input;
use macroquad::miniquad::conf::{Conf, LinuxBackend, WaylandDecorations};
use macroquad::miniquad::window;

use super::Event;
use super::desktop::{Mailbox, SMALLEST, Waker, WindowSystem};
use key_timer::KeyTimer;
use relay::Relay;
use toplevel::Toplevel;

/// The least time from one frame to the next.
const SHORTEST_FRAME: Duration = Duration::from_millis(12);

pub struct Wayland {
    relay: Arc<Relay>,
    /// A message on this channel ends a rest.
    wake: SyncSender<()>,
    woken: Receiver<()>,
    /// Whether the last rest was cut short. miniquad reads the news only after that frame, and
    /// sends its answer with the next, which therefore must not wait.
    may_owe_answer: bool,
    key_timer: Option<KeyTimer>,
    last_frame: Instant,
    is_full_screen: bool,
}

impl Wayland {
    /// It must be called before the program has a second thread.
    pub fn connect() -> Option<Wayland> {
        let (wake, woken) = mpsc::sync_channel(1);
        let on_news = wake.clone();
        Some(Wayland {
            relay: Relay::start(move || _ = on_news.try_send(())).ok()?,
            wake,
            woken,
            may_owe_answer: false,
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
        let size = (conf.window_width as u32, conf.window_height as u32);
        *self.relay.toplevel() = Toplevel::new(conf.platform.linux_wm_class, size);
    }

    fn adopt_window(&mut self) {
        self.key_timer = KeyTimer::find();
        let request = self.relay.toplevel().set_least_size(SMALLEST);
        self.relay.request(request);
    }

    fn mend_events(&mut self, _events: &mut Vec<Event>) {
        if let Some(timer) = &self.key_timer {
            timer.stop();
        }
        thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
    }

    fn rest(&mut self, longest: Option<Duration>) {
        let longest = longest.unwrap_or(Duration::MAX);
        self.may_owe_answer = !self.may_owe_answer && self.woken.recv_timeout(longest).is_ok();
    }

    fn waker(&self) -> Waker {
        let wake = self.wake.clone();
        Arc::new(move || _ = wake.try_send(()))
    }

    fn set_title(&mut self, title: &str) {
        let request = self.relay.toplevel().set_title(title);
        self.relay.request(request);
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
