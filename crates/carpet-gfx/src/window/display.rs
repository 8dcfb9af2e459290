//! The desktop on Linux: whether there is one, and what macroquad cannot ask of it.

use std::io::Write;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Instant;

use macroquad::miniquad::conf::LinuxBackend;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::xlib::Xlib;
use super::{SMALLEST, doze};
use crate::art::Size;

pub struct Display {
    /// The X server and its screen; none under Wayland alone.
    x11: Option<(RustConnection, usize)>,
    xlib: Option<Xlib>,
    window: Option<u32>,
    /// The end that is listened to, and the end that is rung.
    bell: Arc<(UnixStream, UnixStream)>,
}

impl Display {
    /// macroquad panics where there is no display, so this looks first.
    pub fn find() -> Option<Display> {
        let x11 = x11rb::connect(None).ok();
        let runtime =
            std::path::PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        let has_wayland = || {
            std::env::var_os("WAYLAND_DISPLAY")
                .is_some_and(|name| !name.is_empty() && runtime.join(name).exists())
        };
        let bell = UnixStream::pair().ok()?;
        bell.0
            .set_nonblocking(true)
            .and(bell.1.set_nonblocking(true))
            .ok()?;
        (x11.is_some() || has_wayland()).then(|| Display {
            x11,
            xlib: None,
            window: None,
            bell: Arc::new(bell),
        })
    }

    pub(super) fn backend(&self) -> LinuxBackend {
        if self.x11.is_some() {
            LinuxBackend::X11Only
        } else {
            LinuxBackend::WaylandOnly
        }
    }

    /// The desktop's scale, which on X11 is `Xft.dpi` / 96.
    pub(super) fn scale(&self) -> f32 {
        let resources = self.x11.as_ref().and_then(|(server, _)| {
            x11rb::resource_manager::new_from_resource_manager(server).ok()?
        });
        resources
            .and_then(|all| all.get_value::<f32>("Xft.dpi", "").ok()?)
            .map_or(1.0, |dpi| (dpi / 96.0).clamp(1.0, 4.0))
    }

    pub(super) fn screen(&self) -> Option<Size> {
        let (server, number) = self.x11.as_ref()?;
        server.setup().roots.get(*number).map(|screen| {
            (
                screen.width_in_pixels.into(),
                screen.height_in_pixels.into(),
            )
        })
    }

    /// Finds the window that has just opened, and gives it its least size.
    pub(super) fn adopt_window(&mut self) -> Option<()> {
        self.xlib = Xlib::current();
        let ((server, _), drawable) = (self.x11.as_ref()?, self.xlib.as_ref()?.drawable);
        // A client's ids run in order, and the window was made just before the surface on it.
        let has_class = |id: &u32| {
            let class = server
                .get_property(false, *id, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 1)
                .ok()
                .and_then(|asked| asked.reply().ok());
            class.is_some_and(|class| class.value_len > 0)
        };
        let first = drawable & !server.setup().resource_id_mask;
        self.window = (first..=drawable).rev().take(64).find(has_class);
        // At a large scale the least size could outgrow a small screen.
        let scale = self
            .scale()
            .min(self.screen()?.1 as f32 * 0.8 / SMALLEST.1 as f32)
            .max(1.0);
        let least = |side: u32| (side as f32 * scale) as i32;
        let hints = WmSizeHints {
            min_size: Some((least(SMALLEST.0), least(SMALLEST.1))),
            ..WmSizeHints::default()
        };
        hints
            .set_normal_hints(server, self.window?)
            .ok()?
            .check()
            .ok()
    }

    pub(super) fn set_title(&self, title: &str) -> Option<()> {
        let (server, _) = self.x11.as_ref()?;
        let atom = |name: &[u8]| Some(server.intern_atom(false, name).ok()?.reply().ok()?.atom);
        for property in [atom(b"_NET_WM_NAME")?, AtomEnum::WM_NAME.into()] {
            server
                .change_property8(
                    PropMode::REPLACE,
                    self.window?,
                    property,
                    atom(b"UTF8_STRING")?,
                    title.as_bytes(),
                )
                .ok()?;
        }
        server.flush().ok()
    }

    /// Asks the window manager. macroquad's own call cannot leave full screen on X11.
    pub(super) fn set_full_screen(&self, is_on: bool) -> Option<()> {
        use x11rb::protocol::xproto::{ClientMessageEvent, EventMask};

        let (server, number) = self.x11.as_ref()?;
        let atom = |name: &[u8]| Some(server.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let request = [is_on.into(), atom(b"_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
        let event = ClientMessageEvent::new(32, self.window?, atom(b"_NET_WM_STATE")?, request);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        server
            .send_event(
                false,
                server.setup().roots.get(*number)?.root,
                to_the_manager,
                event,
            )
            .ok()?
            .check()
            .ok()
    }

    /// Whether the pointer is outside a window of this size. macroquad does not tell when it leaves.
    pub(super) fn has_lost_pointer(&self, size: Size) -> Option<bool> {
        let pointer = self
            .x11
            .as_ref()?
            .0
            .query_pointer(self.window?)
            .ok()?
            .reply()
            .ok()?;
        let is_within = |at: i16, side: u32| u32::try_from(at).is_ok_and(|at| at < side);
        Some(!is_within(pointer.win_x, size.0) || !is_within(pointer.win_y, size.1))
    }

    /// A way for another thread to end [`Display::rest`].
    pub(super) fn bell(&self) -> impl Fn() + Send + 'static {
        let bell = Arc::clone(&self.bell);
        move || drop((&bell.1).write(&[0]))
    }

    pub(super) fn rest(&self, until: Option<Instant>) {
        self.xlib
            .as_ref()
            .map_or_else(doze, |xlib| xlib.rest(&self.bell.0, until));
    }
}
