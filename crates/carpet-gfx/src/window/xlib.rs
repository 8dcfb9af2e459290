//! Sleeping on the window's own X connection.
//!
//! macroquad's loop never rests, and its `blocking_event_loop` holds input back, has no timer, and cannot be woken by
//! a thread. So an idle frame waits here, on the X socket and on a socket that other threads ring.

#![allow(
    unsafe_code,
    reason = "macroquad does not hand out its connection, so it is asked of GLX"
)]

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::io::Read;
use std::os::fd::BorrowedFd;
use std::os::unix::net::UnixStream;
use std::time::Instant;

use libloading::Library;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

type Display = *mut c_void;
/// An `XEvent`, whose type is the `int` at its start.
#[repr(C)]
struct Event(c_int, [c_long; 24]);
/// Raw pointer motion, which comes for the whole screen and means nothing to us.
const GENERIC_EVENT: c_int = 35;

pub struct Xlib {
    display: Display,
    socket: c_int,
    /// The id of the surface that GL draws on.
    pub drawable: u32,
    pending: unsafe extern "C" fn(Display) -> c_int,
    peek: unsafe extern "C" fn(Display, *mut Event) -> c_int,
    next: unsafe extern "C" fn(Display, *mut Event) -> c_int,
    _libraries: [Library; 2],
}

impl Xlib {
    /// The connection of the current GL context, if that is GLX's.
    pub fn current() -> Option<Xlib> {
        // SAFETY: miniquad has loaded both libraries already, and the signatures are those of glx.h and Xlib.h.
        unsafe {
            let (gl, x11) = (
                Library::new("libGL.so.1").ok()?,
                Library::new("libX11.so.6").ok()?,
            );
            let display = gl
                .get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay")
                .ok()?();
            if display.is_null() {
                return None;
            }
            Some(Xlib {
                display,
                socket: x11
                    .get::<unsafe extern "C" fn(Display) -> c_int>(b"XConnectionNumber")
                    .ok()?(display),
                drawable: gl
                    .get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable")
                    .ok()?() as u32,
                pending: *x11.get(b"XPending").ok()?,
                peek: *x11.get(b"XPeekEvent").ok()?,
                next: *x11.get(b"XNextEvent").ok()?,
                _libraries: [gl, x11],
            })
        }
    }

    fn has_event(&self) -> bool {
        let mut event = Event(0, [0; 24]);
        // SAFETY: the display is open for as long as frames are drawn, this is its thread, and an event is pending
        // whenever one is asked for, into room enough for it.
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

    /// Returns when the window has an event, the `bell` rings, or it is time.
    pub fn rest(&self, mut bell: &UnixStream, until: Option<Instant>) {
        // SAFETY: the socket is open for as long as the display is.
        let socket = unsafe { BorrowedFd::borrow_raw(self.socket) };
        while !self.has_event() {
            let left = until.and_then(|until| {
                Timespec::try_from(until.saturating_duration_since(Instant::now())).ok()
            });
            let mut watched = [
                PollFd::new(&socket, PollFlags::IN),
                PollFd::new(bell, PollFlags::IN),
            ];
            if poll(&mut watched, left.as_ref()) == Ok(0) || !watched[1].revents().is_empty() {
                let _ = bell.read(&mut [0; 256]);
                return;
            }
        }
    }
}
