//! macroquad's own connection to the X server.
//!
//! macroquad's loop never rests, and its `blocking_event_loop` holds input back, has no timer, and
//! cannot be woken by a thread. So an idle frame waits here, on the connection's socket and on one
//! that other threads write to.

#![allow(
    unsafe_code,
    reason = "macroquad does not hand out its connection, so it is asked of GLX"
)]

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::io::Read;
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use libloading::Library;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

type Display = *mut c_void;

/// An `XEvent`, whose type is the `int` at its start.
#[derive(Default)]
#[repr(C)]
struct XEvent(c_int, [c_long; 24]);

/// Raw pointer motion, which comes for the whole screen and means nothing to us.
const GENERIC_EVENT: c_int = 35;

pub struct Xlib {
    display: Display,
    socket: c_int,
    /// The id of the surface that GL draws on.
    pub surface: u32,
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek: unsafe extern "C" fn(Display, *mut XEvent) -> c_int,
    next: unsafe extern "C" fn(Display, *mut XEvent) -> c_int,
    sync: unsafe extern "C" fn(Display, c_int) -> c_int,
    select: unsafe extern "C" fn(Display, c_ulong, c_long) -> c_int,
    _libraries: [Library; 2],
}

impl Xlib {
    /// The connection of the current GL context, if that is GLX's.
    pub fn current() -> Option<Xlib> {
        // SAFETY: miniquad has loaded both libraries already, and the signatures are those of glx.h
        // and Xlib.h.
        unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let x11 = Library::new("libX11.so.6").ok()?;
            let current_display: unsafe extern "C" fn() -> Display =
                *gl.get(b"glXGetCurrentDisplay").ok()?;
            let current_surface: unsafe extern "C" fn() -> c_ulong =
                *gl.get(b"glXGetCurrentDrawable").ok()?;
            let socket_of: unsafe extern "C" fn(Display) -> c_int =
                *x11.get(b"XConnectionNumber").ok()?;
            let display = current_display();
            if display.is_null() {
                return None;
            }
            Some(Xlib {
                display,
                socket: socket_of(display),
                surface: current_surface() as u32,
                pending: *x11.get(b"XPending").ok()?,
                peek: *x11.get(b"XPeekEvent").ok()?,
                next: *x11.get(b"XNextEvent").ok()?,
                sync: *x11.get(b"XSync").ok()?,
                select: *x11.get(b"XSelectInput").ok()?,
                _libraries: [gl, x11],
            })
        }
    }

    /// Chooses which of a window's events macroquad gets.
    pub fn select_events(&self, window: u32, mask: u32) {
        // SAFETY: the display is open for as long as frames are drawn, and this is its thread.
        unsafe { (self.select)(self.display, window.into(), mask as c_long) };
    }

    /// Whether macroquad has taken every event that the server has sent so far.
    pub fn is_caught_up(&self) -> bool {
        // SAFETY: the display is open for as long as frames are drawn, and this is its thread.
        unsafe { (self.sync)(self.display, 0) };
        !self.has_event()
    }

    fn has_event(&self) -> bool {
        let mut event = XEvent::default();
        // SAFETY: the display is open for as long as frames are drawn, this is its thread, and an
        // event is pending whenever one is asked for, into room enough for it.
        unsafe {
            while (self.pending)(self.display) > 0 {
                (self.peek)(self.display, &raw mut event);
                if event.0 != GENERIC_EVENT {
                    return true;
                }
                (self.next)(self.display, &raw mut event);
            }
        }
        false
    }

    /// Returns when the window has an event, `wake` can be read, or `longest` has passed.
    pub fn wait(&self, mut wake: &UnixStream, longest: Option<Duration>) {
        let deadline = longest.map(|longest| Instant::now() + longest);
        // SAFETY: the socket is open for as long as the display is.
        let socket = unsafe { BorrowedFd::borrow_raw(self.socket) };
        while !self.has_event() {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let timeout = left.and_then(|left| Timespec::try_from(left).ok());
            let mut watched = [
                PollFd::new(&socket, PollFlags::IN),
                PollFd::new(wake, PollFlags::IN),
            ];
            if poll(&mut watched, timeout.as_ref()) == Ok(0) || !watched[1].revents().is_empty() {
                let _ = wake.read(&mut [0; 256]);
                return;
            }
        }
    }
}
