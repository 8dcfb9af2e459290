//! X11. What macroquad cannot ask of it is asked on a connection of our own.

use std::io::Write;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;
use std::{mem, thread};

use carpet_gfx::art::Size;
use carpet_ui::input::Input;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::conf::{Conf, LinuxBackend};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, KeyButMask, MapState, PropMode,
    Screen, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::{SMALLEST, Waker, WindowSystem};
use super::xlib::Xlib;
use super::{Event, window_size};

const USUAL_DPI: f32 = 96.0;
const LARGEST_SCALE: f32 = 4.0;
/// The most of the screen's height that the least window may need, whatever the scale.
const LEAST_WINDOWS_SHARE: f32 = 0.8;
/// How many ids before the GL surface's are searched for its window.
const IDS_SEARCHED: usize = 64;
/// How often a held pointer is looked for, since it sends no events from outside the window.
const POINTER_CHECK: Duration = Duration::from_millis(16);

/// What the loop was last told of the pointer.
#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Away,
    Hovering,
    Held(Vec2),
}

pub struct X11 {
    server: RustConnection,
    screen: Screen,
    scale: f32,
    xlib: Option<Xlib>,
    window: Option<Window>,
    pointer: Pointer,
    /// What miniquad last said of the focus.
    has_focus: bool,
    was_minimised: bool,
    /// A byte written to `wake_writer` ends a rest.
    wake_reader: UnixStream,
    wake_writer: Arc<UnixStream>,
}

impl X11 {
    pub fn connect() -> Option<X11> {
        let (server, screen_number) = x11rb::connect(None).ok()?;
        let (wake_reader, wake_writer) = UnixStream::pair().ok()?;
        wake_reader.set_nonblocking(true).ok()?;
        wake_writer.set_nonblocking(true).ok()?;
        Some(X11 {
            screen: server.setup().roots.get(screen_number)?.clone(),
            scale: dpi(&server).map_or(1.0, |dpi| (dpi / USUAL_DPI).clamp(1.0, LARGEST_SCALE)),
            server,
            xlib: None,
            window: None,
            pointer: Pointer::Away,
            has_focus: true,
            was_minimised: false,
            wake_reader,
            wake_writer: Arc::new(wake_writer),
        })
    }

    fn atom(&self, name: &str) -> Option<Atom> {
        let asked = self.server.intern_atom(false, name.as_bytes()).ok()?;
        Some(asked.reply().ok()?.atom)
    }

    /// A client's ids run in order, and the window was made just before the GL surface on it.
    fn window_under(&self, surface: u32) -> Option<Window> {
        let has_class = |id: &Window| {
            self.server
                .get_property(false, *id, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 1)
                .is_ok_and(|asked| asked.reply().is_ok_and(|class| class.value_len > 0))
        };
        let first = surface & !self.server.setup().resource_id_mask;
        (first..=surface).rev().take(IDS_SEARCHED).find(has_class)
    }

    fn set_least_size(&self) -> Option<()> {
        let room = f32::from(self.screen.height_in_pixels) * LEAST_WINDOWS_SHARE;
        let scale = self.scale.min(room / SMALLEST.1 as f32).max(1.0);
        let least = |side: u32| (side as f32 * scale) as i32;
        let hints = WmSizeHints {
            min_size: Some((least(SMALLEST.0), least(SMALLEST.1))),
            ..WmSizeHints::default()
        };
        let sent = hints.set_normal_hints(&self.server, self.window?).ok()?;
        sent.check().ok()
    }

    fn write_title(&self, title: &str) -> Option<()> {
        let (window, utf8) = (self.window?, self.atom("UTF8_STRING")?);
        for name in [self.atom("_NET_WM_NAME")?, AtomEnum::WM_NAME.into()] {
            self.server
                .change_property8(PropMode::REPLACE, window, name, utf8, title.as_bytes())
                .ok()?;
        }
        self.server.flush().ok()
    }

    /// Whether the window manager has given the window this state.
    fn has_state(&self, state: &str) -> Option<bool> {
        let (states, state) = (self.atom("_NET_WM_STATE")?, self.atom(state)?);
        let asked =
            self.server
                .get_property(false, self.window?, states, AtomEnum::ATOM, 0, u32::MAX);
        let reply = asked.ok()?.reply().ok()?;
        Some(reply.value32()?.any(|given| given == state))
    }

    fn ask_for_state(&self, state: &str, is_on: bool) -> Option<()> {
        const FROM_A_PROGRAM: u32 = 1;
        let request = [is_on.into(), self.atom(state)?, 0, FROM_A_PROGRAM, 0];
        let event = ClientMessageEvent::new(32, self.window?, self.atom("_NET_WM_STATE")?, request);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = self
            .server
            .send_event(false, self.screen.root, to_the_manager, event);
        sent.ok()?.check().ok()
    }

    fn is_minimised(&self) -> Option<bool> {
        let asked = self.server.get_window_attributes(self.window?).ok()?;
        Some(asked.reply().ok()?.map_state != MapState::VIEWABLE)
    }

    /// Takes the focus from a minimised window. The server may give it the focus at the last
    /// moment, for lying under the pointer, and then does not say that it has lost it.
    fn follow_focus(&mut self, events: &mut Vec<Event>) {
        let mut is_news = false;
        for event in events.iter() {
            if let Event::Other(Input::Focus(has_focus)) = event {
                self.has_focus = *has_focus;
                is_news = true;
            }
        }
        let is_minimised = self.is_minimised() == Some(true);
        if mem::replace(&mut self.was_minimised, is_minimised) != is_minimised || is_news {
            events.push(Event::Other(Input::Focus(self.has_focus && !is_minimised)));
        }
    }

    /// Where the pointer is and whether its left button is down, unless events that came before
    /// are still on their way.
    fn pointer_now(&self) -> Option<(Vec2, bool)> {
        let pointer = self.server.query_pointer(self.window?).ok()?.reply().ok()?;
        let at = vec2(pointer.win_x.into(), pointer.win_y.into());
        let is_down = pointer.mask.contains(KeyButMask::BUTTON1);
        self.xlib.as_ref()?.is_caught_up().then_some((at, is_down))
    }

    /// Tells what the pointer does outside the window. macroquad lets go of it at every frame, and
    /// does not say when it leaves.
    fn follow_pointer(&mut self, events: &mut Vec<Event>) {
        let Some((at, is_down)) = self.pointer_now() else {
            return;
        };
        let (width, height) = window_size();
        let is_outside = !Rect::new(0.0, 0.0, width as f32, height as f32).contains(at);
        let is_lost = match self.pointer {
            Pointer::Held(told) if is_down => {
                if at != told {
                    self.pointer = Pointer::Held(at);
                    events.push(Event::Moved(at));
                }
                false
            }
            Pointer::Held(_) => {
                if is_outside {
                    events.push(Event::Up(at));
                }
                true
            }
            Pointer::Hovering | Pointer::Away => is_outside,
        };
        if is_lost {
            self.pointer = Pointer::Away;
            events.push(Event::Other(Input::PointerLost));
        }
    }
}

fn dpi(server: &RustConnection) -> Option<f32> {
    let resources = x11rb::resource_manager::new_from_resource_manager(server).ok()??;
    let dpi: f32 = resources.get_value("Xft.dpi", "").ok()??;
    dpi.is_finite().then_some(dpi)
}

impl WindowSystem for X11 {
    fn configure(&self, conf: &mut Conf) {
        conf.platform.linux_backend = LinuxBackend::X11Only;
    }

    fn units_per_logical_pixel(&self) -> f32 {
        self.scale
    }

    fn screen(&self) -> Option<Size> {
        let screen = &self.screen;
        Some((
            screen.width_in_pixels.into(),
            screen.height_in_pixels.into(),
        ))
    }

    fn adopt_window(&mut self) {
        let Some(xlib) = Xlib::current() else { return };
        self.window = self.window_under(xlib.surface);
        if let Some(window) = self.window {
            // These are miniquad's events less `ENTER_WINDOW`, which macroquad turns into the
            // release of a held button.
            let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
            let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
            let motion = EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW;
            let looks = EventMask::STRUCTURE_NOTIFY | EventMask::EXPOSURE;
            xlib.select_events(window, (keys | buttons | motion | looks).into());
        }
        self.xlib = Some(xlib);
        self.set_least_size();
    }

    fn pixels_per_unit(&self) -> f32 {
        1.0
    }

    fn mend_events(&mut self, events: &mut Vec<Event>) {
        for event in events.iter() {
            self.pointer = match (event, self.pointer) {
                (Event::Down(at), _) | (Event::Moved(at), Pointer::Held(_)) => Pointer::Held(*at),
                (Event::Up(_), _) | (Event::Moved(_), Pointer::Away) => Pointer::Hovering,
                (_, unchanged) => unchanged,
            };
        }
        if self.pointer != Pointer::Away {
            self.follow_pointer(events);
        }
        self.follow_focus(events);
    }

    fn rest(&mut self, longest: Option<Duration>) {
        let longest = match self.pointer {
            Pointer::Held(_) => Some(POINTER_CHECK),
            Pointer::Hovering | Pointer::Away => longest,
        };
        match &self.xlib {
            Some(xlib) => xlib.wait(&self.wake_reader, longest),
            None => thread::sleep(POINTER_CHECK),
        }
    }

    fn waker(&self) -> Waker {
        let writer = Arc::clone(&self.wake_writer);
        Arc::new(move || drop((&*writer).write(&[0])))
    }

    fn set_title(&mut self, title: &str) {
        self.write_title(title);
    }

    fn is_full_screen(&self) -> bool {
        self.has_state("_NET_WM_STATE_FULLSCREEN") == Some(true)
    }

    /// macroquad's own call cannot leave full screen.
    fn set_full_screen(&mut self, is_on: bool) {
        self.ask_for_state("_NET_WM_STATE_FULLSCREEN", is_on);
    }
}
