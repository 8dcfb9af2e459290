//! What all desktops share: macroquad's input, signals, the clipboard, files, and the window's size.

mod clipboard;
mod files;
mod input;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use carpet_gfx::art::Size;
use carpet_ui::input::{Input, Preferences};
use carpet_ui::signals::{self, Signal};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;

pub use clipboard::Clipboard;

use super::{Event, Folder, Platform, Status, window_size};
use input::Translator;

/// The least size of the window, in logical pixels.
pub const SMALLEST: Size = (360, 360);
/// The most that a side of the window can be asked to be.
pub const LONGEST_SIDE: u32 = 8192;
/// The length of a rest that no event can end.
const NAP: Duration = Duration::from_millis(25);

/// Ends a [`WindowSystem::rest`], or the next one, from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What differs between desktops. The defaults are what the libraries can do by themselves.
///
/// A window is asked for, and remembered, in the system's own units: real pixels on X11 and
/// Windows, and logical ones elsewhere.
pub trait WindowSystem {
    /// Adjusts how the window will be opened.
    fn configure(&self, _conf: &mut Conf) {}

    /// The system's units to a logical pixel. It is known before the window opens.
    fn units_per_logical_pixel(&self) -> f32 {
        1.0
    }

    /// The screen's size in the system's units, if it is known before the window opens.
    fn screen(&self) -> Option<Size> {
        None
    }

    /// Takes charge of the window, which has just opened.
    fn adopt_window(&mut self) {}

    /// Real pixels to one of the system's units, in the open window.
    fn pixels_per_unit(&self) -> f32 {
        window::dpi_scale()
    }

    /// What miniquad reports for as much scrolling as one notch of a wheel does.
    fn wheel_notch(&self) -> f32 {
        1.0
    }

    /// Corrects and completes the events that macroquad has reported for a frame.
    fn mend_events(&mut self, _events: &mut Vec<Event>) {}

    /// Returns when the window has an event, the waker is called, or `longest` has passed. It may
    /// return sooner.
    fn rest(&mut self, _longest: Option<Duration>) {
        thread::sleep(NAP);
    }

    fn waker(&self) -> Waker {
        Arc::new(|| ())
    }

    fn set_title(&mut self, _title: &str) {}

    /// What the system's settings ask of the look. It is asked at every frame.
    fn preferences(&self) -> Preferences {
        Preferences::default()
    }

    fn is_full_screen(&self) -> bool;

    fn set_full_screen(&mut self, is_on: bool);

    /// Says whether the clipboard has taken the text, if that can be known.
    fn copy(&self, text: &str, clipboard: &mut Clipboard) -> Option<bool> {
        Some(clipboard.copy(text))
    }

    /// Posts the clipboard's text, now or later. It must not wait for another program.
    fn ask_clipboard(&self, answer: Mailbox) {
        Clipboard::ask(answer);
    }
}

/// The size for a new window: the `remembered` one, or else the `usual` one at the desktop's scale,
/// within the screen.
pub fn opening_size(system: &dyn WindowSystem, remembered: Option<Size>, usual: Size) -> Size {
    let scaled = |side: u32| (side as f32 * system.units_per_logical_pixel()) as u32;
    let (width, height) = remembered.unwrap_or_else(|| (scaled(usual.0), scaled(usual.1)));
    let (widest, tallest) = system.screen().unwrap_or((LONGEST_SIDE, LONGEST_SIDE));
    (
        width.min(widest).max(SMALLEST.0),
        height.min(tallest).max(SMALLEST.1),
    )
}

/// Takes events from any thread to the loop.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Event>,
    waker: Waker,
}

impl Mailbox {
    pub fn post(&self, event: Event) {
        if self.sender.send(event).is_ok() {
            (self.waker)();
        }
    }
}

pub struct Desktop {
    system: Box<dyn WindowSystem>,
    input: Option<Translator>,
    clipboard: Clipboard,
    mailbox: Mailbox,
    posted: Receiver<Event>,
    started: Instant,
    /// When events were last looked for. Those that come now may have waited since then.
    last_look: Duration,
    next_frame: Option<Instant>,
    /// The size at the last frame, in the system's units.
    size: Size,
    opening_size: Size,
    /// The latest size outside full screen, and the one before it.
    plain_sizes: [Size; 2],
    /// What the loop was last told.
    preferences: Preferences,
}

impl Desktop {
    /// Starts to listen for signals, for a window that will open at this size.
    pub fn new(system: Box<dyn WindowSystem>, size: Size) -> io::Result<Desktop> {
        let (sender, posted) = mpsc::channel();
        let waker = system.waker();
        let mailbox = Mailbox { sender, waker };
        let for_signals = mailbox.clone();
        signals::listen(move |signal| {
            for_signals.post(match signal {
                Signal::Quit => Event::Quit,
                Signal::Suspend => Event::Suspend,
            });
        })?;
        Ok(Desktop {
            system,
            input: None,
            clipboard: Clipboard::default(),
            mailbox,
            posted,
            started: Instant::now(),
            last_look: Duration::ZERO,
            next_frame: Some(Instant::now()),
            size,
            opening_size: size,
            plain_sizes: [size; 2],
            preferences: Preferences::default(),
        })
    }

    /// Takes charge of the window, which has just opened.
    pub fn adopt_window(&mut self) {
        prevent_quit();
        self.input = Some(Translator::subscribe(self.system.wheel_notch()));
        self.system.adopt_window();
    }

    /// Notes the window's size, and says whether it is new.
    fn follow_size(&mut self) -> bool {
        let units = |pixels: u32| (pixels as f32 / self.system.pixels_per_unit()).round() as u32;
        let (width, height) = window_size();
        let size = (units(width), units(height));
        let is_new = mem::replace(&mut self.size, size) != size;
        // Windows gives a minimised window next to no size.
        let is_usable = size.0 >= SMALLEST.0 && size.1 >= SMALLEST.1;
        if is_new && is_usable && !self.system.is_full_screen() {
            self.plain_sizes = [size, self.plain_sizes[0]];
        }
        is_new
    }
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn events(&mut self) -> Vec<Event> {
        let mut events = self.input.as_mut().map_or(Vec::new(), Translator::take);
        self.system.mend_events(&mut events);
        // miniquad tells no event's time.
        if !events.is_empty() {
            events.insert(0, Event::At(self.last_look));
        }
        let preferences = self.system.preferences();
        if mem::replace(&mut self.preferences, preferences) != preferences {
            events.insert(0, Event::Other(Input::Preferences(preferences)));
        }
        if is_quit_requested() {
            events.push(Event::Quit);
        }
        let is_resized = self.follow_size();
        let longest = self
            .next_frame
            .map(|due| due.saturating_duration_since(Instant::now()));
        if events.is_empty() && !is_resized && longest != Some(Duration::ZERO) {
            self.system.rest(longest);
        }
        self.last_look = self.now();
        events.extend(self.posted.try_iter());
        events
    }

    fn schedule_frame(&mut self, delay: Option<Duration>) {
        self.next_frame = delay.map(|delay| Instant::now() + delay);
    }

    fn scale(&self) -> f32 {
        self.system.pixels_per_unit() * self.system.units_per_logical_pixel()
    }

    fn show(&mut self, status: &Status) {
        self.system.set_title(&status.title);
    }

    fn toggle_full_screen(&mut self) {
        let is_on = self.system.is_full_screen();
        self.system.set_full_screen(!is_on);
    }

    fn copy(&mut self, text: &str) {
        let is_copied = self.system.copy(text, &mut self.clipboard);
        let answer = is_copied.map_or(Input::CopiedPerhaps, Input::Copied);
        self.mailbox.post(Event::Other(answer));
    }

    fn ask_clipboard(&mut self) {
        self.system.ask_clipboard(self.mailbox.clone());
    }

    fn save(&mut self, folder: Folder, name: &str, bytes: &[u8]) {
        let (path, result) = files::save(&files::path_of(folder), name, bytes);
        let fault = result.err().map(|error| error.kind());
        self.mailbox.post(Event::Other(Input::Saved(path, fault)));
    }

    fn size_to_remember(&self) -> Option<Size> {
        let [latest, previous] = self.plain_sizes;
        // A window manager may give the screen's size before it says that this is full screen.
        let is_screens = self.system.is_full_screen() && latest == self.size;
        let size = if is_screens { previous } else { latest };
        (size != self.opening_size).then_some(size)
    }
}
