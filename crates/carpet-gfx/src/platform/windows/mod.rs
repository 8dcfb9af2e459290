//! Windows. What macroquad cannot ask of it, or asks wrongly, is asked directly.

#![allow(unsafe_code, reason = "Windows is called through its C interface")]

pub mod output;

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr;
use std::sync::Arc;
use std::time::Duration;

use carpet_ui::input::{Input, Preferences};
use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, TRUE, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Threading::{CreateEventW, INFINITE, SetEvent};
use windows_sys::Win32::UI::Accessibility::{HCF_HIGHCONTRASTON, HIGHCONTRASTW};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetCapture, ReleaseCapture, SetCapture, TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragAcceptFiles, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::Event;
use super::desktop::{SMALLEST, Waker, WindowSystem};
use carpet_gfx::art::Size;

/// The styles that give a window its frame and title bar.
const FRAME: i32 = WS_OVERLAPPEDWINDOW as i32;

pub struct Windows {
    /// Null until the window opens.
    window: HWND,
    /// Setting this event ends a rest.
    wake: Arc<OwnedHandle>,
    /// In full screen, the place to go back to.
    plain_place: Option<WINDOWPLACEMENT>,
    /// Whether the loop was last told that the pointer is over the window.
    has_pointer: bool,
}

impl Windows {
    pub fn connect() -> Option<Windows> {
        // SAFETY: the first call takes nothing. The second takes null for its defaults, and gives
        // null or a new handle.
        let wake = unsafe {
            // miniquad does this too, but only after the window's size has been chosen.
            SetProcessDPIAware();
            HandleOrNull::from_raw_handle(CreateEventW(ptr::null(), 0, 0, ptr::null()))
        };
        Some(Windows {
            window: ptr::null_mut(),
            wake: Arc::new(wake.try_into().ok()?),
            plain_place: None,
            has_pointer: false,
        })
    }

    /// Whether the pointer is over the inside of the window, or dragging from there.
    fn is_pointed_at(&self) -> bool {
        let mut at = POINT::default();
        // SAFETY: `at` outlives the call that fills it.
        unsafe {
            GetCapture() == self.window
                || (GetCursorPos(&mut at) != 0 && WindowFromPoint(at) == self.window)
        }
    }

    /// The monitor that has most of the window.
    fn monitor(&self) -> Option<MONITORINFO> {
        let mut monitor = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..MONITORINFO::default()
        };
        // SAFETY: the structure states its size, and outlives the call that fills it.
        let is_known = unsafe {
            let nearest = MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST);
            GetMonitorInfoW(nearest, &mut monitor) != 0
        };
        is_known.then_some(monitor)
    }

    /// Windows opens each new window a step lower than the last, whatever its height.
    fn move_into(&self, room: RECT) {
        let mut place = RECT::default();
        // SAFETY: `place` outlives the call that fills it.
        unsafe {
            GetWindowRect(self.window, &mut place);
            let (width, height) = sides(place);
            let left = place.left.min(room.right - width).max(room.left);
            let top = place.top.min(room.bottom - height).max(room.top);
            let only_move = SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE;
            SetWindowPos(self.window, HWND_TOP, left, top, 0, 0, only_move);
        }
    }

    /// Takes the frame away and covers `screen`. It gives the place that the window had.
    fn enter_full_screen(&self, screen: RECT) -> WINDOWPLACEMENT {
        let mut place = WINDOWPLACEMENT {
            length: size_of::<WINDOWPLACEMENT>() as u32,
            ..WINDOWPLACEMENT::default()
        };
        let (RECT { left, top, .. }, (width, height)) = (screen, sides(screen));
        let flags = SWP_NOACTIVATE | SWP_FRAMECHANGED;
        // SAFETY: `place` states its size, and outlives the call that fills it.
        unsafe {
            GetWindowPlacement(self.window, &mut place);
            let style = GetWindowLongW(self.window, GWL_STYLE);
            SetWindowLongW(self.window, GWL_STYLE, style & !FRAME);
            SetWindowPos(self.window, HWND_TOP, left, top, width, height, flags);
        }
        place
    }

    fn leave_full_screen(&self, place: &WINDOWPLACEMENT) {
        let only_the_frame = SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE | SWP_FRAMECHANGED;
        // SAFETY: `place` is what `GetWindowPlacement` gave.
        unsafe {
            let style = GetWindowLongW(self.window, GWL_STYLE);
            SetWindowLongW(self.window, GWL_STYLE, style | FRAME);
            SetWindowPlacement(self.window, place);
            SetWindowPos(self.window, HWND_TOP, 0, 0, 0, 0, only_the_frame);
        }
    }
}

/// Real pixels to a logical one.
fn scale() -> f32 {
    // SAFETY: the call takes nothing.
    unsafe { GetDpiForSystem() as f32 / USER_DEFAULT_SCREEN_DPI as f32 }
}

fn sides(rect: RECT) -> (i32, i32) {
    (rect.right - rect.left, rect.bottom - rect.top)
}

/// What the frame and the title bar add to a window's width and height.
fn frame_size() -> (i32, i32) {
    let mut rect = RECT::default();
    // SAFETY: `rect` outlives the call that changes it.
    unsafe { AdjustWindowRect(&mut rect, WS_OVERLAPPEDWINDOW, 0) };
    sides(rect)
}

/// A text as Windows takes it.
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

/// Sees the window's messages before miniquad does.
unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: with `WM_GETMINMAXINFO`, the second parameter points to a `MINMAXINFO` that is ours
    // to change. `tracking` states its size, and outlives its call. The rest is passed on as given.
    unsafe {
        match message {
            WM_GETMINMAXINFO => {
                let least = |side: u32| (side as f32 * scale()) as i32;
                let (frame_width, frame_height) = frame_size();
                (*(second as *mut MINMAXINFO)).ptMinTrackSize = POINT {
                    x: least(SMALLEST.0) + frame_width,
                    y: least(SMALLEST.1) + frame_height,
                };
            }
            // Without a capture, a drag that ends outside the window would never be heard to end.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            // This asks for a message, and so for the end of a rest, when the pointer leaves.
            WM_MOUSEMOVE => {
                let mut tracking = TRACKMOUSEEVENT {
                    cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
                    dwFlags: TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                };
                TrackMouseEvent(&mut tracking);
            }
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// The units are real pixels, since miniquad opens its window in those.
impl WindowSystem for Windows {
    fn units_per_logical_pixel(&self) -> f32 {
        scale()
    }

    fn screen(&self) -> Option<Size> {
        let mut room = RECT::default();
        // SAFETY: this action fills a `RECT`, and `room` outlives the call.
        unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0) };
        let ((width, height), (frame_width, frame_height)) = (sides(room), frame_size());
        let inside = |side: i32| u32::try_from(side).ok();
        inside(width - frame_width).zip(inside(height - frame_height))
    }

    fn adopt_window(&mut self) {
        // SAFETY: this is the window's own thread, as a subclass needs, and `intercept` lives as
        // long as the program.
        unsafe {
            self.window = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(self.window, Some(intercept), 0, 0);
            // miniquad panics when a folder is dropped on the window.
            DragAcceptFiles(self.window, 0);
        }
        if let Some(monitor) = self.monitor() {
            self.move_into(monitor.rcWork);
        }
        // An East Asian input method would take the letter keys for itself.
        window::set_ime_enabled(false);
    }

    fn pixels_per_unit(&self) -> f32 {
        1.0
    }

    fn wheel_notch(&self) -> f32 {
        WHEEL_DELTA as f32
    }

    fn mend_events(&mut self, events: &mut Vec<Event>) {
        self.has_pointer |= events.iter().any(|event| matches!(event, Event::Moved(_)));
        if self.has_pointer && !self.is_pointed_at() {
            self.has_pointer = false;
            events.push(Event::Other(Input::PointerLost));
        }
    }

    fn rest(&mut self, longest: Option<Duration>) {
        let milliseconds = longest
            .and_then(|longest| u32::try_from(longest.as_micros().div_ceil(1000)).ok())
            .unwrap_or(INFINITE);
        let wake = self.wake.as_raw_handle();
        // SAFETY: `wake` is a list of one handle, which stays open.
        unsafe {
            MsgWaitForMultipleObjectsEx(1, &wake, milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        }
    }

    fn waker(&self) -> Waker {
        let wake = Arc::clone(&self.wake);
        // SAFETY: the closure keeps the handle open.
        Arc::new(move || _ = unsafe { SetEvent(wake.as_raw_handle()) })
    }

    fn set_title(&mut self, title: &str) {
        // SAFETY: the text ends with a zero, and outlives the call.
        unsafe { SetWindowTextW(self.window, wide(title).as_ptr()) };
    }

    fn preferences(&self) -> Preferences {
        let mut animates = TRUE;
        let size = size_of::<HIGHCONTRASTW>() as u32;
        let mut contrast = HIGHCONTRASTW {
            cbSize: size,
            ..HIGHCONTRASTW::default()
        };
        // SAFETY: each action fills a value of the type that it is given, which outlives the call.
        unsafe {
            SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut animates).cast(), 0);
            SystemParametersInfoW(SPI_GETHIGHCONTRAST, size, (&raw mut contrast).cast(), 0);
        }
        Preferences {
            reduced_motion: animates == 0,
            high_contrast: contrast.dwFlags & HCF_HIGHCONTRASTON != 0,
        }
    }

    fn is_full_screen(&self) -> bool {
        self.plain_place.is_some()
    }

    /// miniquad's own call knows only the first monitor, and forgets the window's size and place.
    fn set_full_screen(&mut self, is_on: bool) {
        if let Some(place) = self.plain_place.take() {
            self.leave_full_screen(&place);
        }
        if is_on && let Some(monitor) = self.monitor() {
            self.plain_place = Some(self.enter_full_screen(monitor.rcMonitor));
        }
    }
}
