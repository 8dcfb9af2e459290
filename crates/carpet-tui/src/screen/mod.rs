//! The full-screen game: wait for input, hand it on, draw what changed.

mod input;
mod news;
mod output;
mod reader;
mod terminal;

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use carpet_core::Table;
use carpet_ui::app::App;
use carpet_ui::device::Device;
use carpet_ui::effect::Effect;
use carpet_ui::frame::Notice;
use carpet_ui::input::{Input, Key};
use carpet_ui::signals::{self, Signal};
use carpet_ui::text::Words;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Size;

use crate::draw::{self, Canvas, Depth, Flourish, Look};
use news::News;

/// The time between two frames of a flourish.
const FRAME_TIME: Duration = Duration::from_millis(33);
/// The most news that is taken between two frames, so that a flood of it still shows.
const BURST: usize = 1000;
/// A screen of the usual size goes to the terminal in one write.
const USUAL_SCREEN_BYTES: usize = 32 << 10;
/// A terminal can claim any size. No more than this of it is drawn on.
const LARGEST: Size = Size::new(1000, 500);

struct Screen {
    app: App,
    depth: Depth,
    started: Instant,
    /// What the terminal shows, if that is known.
    shown: Option<Canvas>,
    /// What it should show, if that is newer.
    drawn: Option<Canvas>,
    /// Whether the game may have changed since it was last drawn.
    is_stale: bool,
    /// The flourish under way, and when it began.
    flourish: Option<(Flourish, Instant)>,
    /// The notice that was last drawn, and its page in view.
    notice: Notice,
    notice_page: usize,
    is_over: bool,
}

pub fn play(table: Table, words: Words) -> io::Result<()> {
    let _guard = terminal::Guard::new()?;
    let (sender, news) = mpsc::channel();
    let for_signals = sender.clone();
    signals::listen(move |signal| drop(for_signals.send(News::Signal(signal))))?;
    terminal::take()?;
    let mut app = App::new(table, words, Device::Terminal);
    let waker = sender.clone();
    app.on_wake(move || drop(waker.send(News::Wake)));
    let mut screen = Screen {
        app,
        depth: Depth::of_terminal(),
        started: Instant::now(),
        shown: None,
        drawn: None,
        is_stale: true,
        flourish: None,
        notice: Notice::default(),
        notice_page: 0,
        is_over: false,
    };
    // An error in showing or running means that the terminal is gone, and nobody is left to tell.
    if screen.show().is_ok() {
        // These threads start only now, so that the first screen does not wait for them.
        news::listen_to_terminal(sender)?;
        let _ = screen.run(&news);
    }
    Ok(())
}

impl Screen {
    fn run(&mut self, news: &Receiver<News>) -> io::Result<()> {
        while !self.is_over {
            self.is_stale |= self.app.advance() || self.flourish.is_some();
            self.take_effects()?;
            self.show()?;
            let next_frame = self.flourish.map(|_| FRAME_TIME);
            let first = match next_frame.into_iter().chain(self.app.rest()).min() {
                Some(rest) => news.recv_timeout(rest).ok(),
                None => Some(news.recv().map_err(io::Error::other)?),
            };
            for item in first.into_iter().chain(news.try_iter().take(BURST)) {
                self.take(item)?;
                self.take_effects()?;
                if self.is_over {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Draws the game if it may have changed, and sends nothing yet.
    fn draw(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        let frame = self.app.frame();
        self.flourish.take_if(|(flourish, began)| {
            frame.style.reduced_motion || began.elapsed() >= flourish.length()
        });
        let progress = self.flourish.map(|(flourish, began)| {
            (
                flourish,
                began.elapsed().div_duration_f32(flourish.length()),
            )
        });
        let (columns, rows) = crossterm::terminal::size()?;
        if self.notice != frame.panel.notice {
            self.notice = frame.panel.notice.clone();
            self.notice_page = 0;
        }
        let mut look = Look::new(&frame, self.depth, progress);
        look.notice_page = self.notice_page;
        let size = Size::new(columns.min(LARGEST.width), rows.min(LARGEST.height));
        let canvas = draw::screen(&frame, &look, size);
        if let Some(extent) = &canvas.extent {
            self.app.take(Input::Measured(extent.clone()));
        }
        self.drawn = Some(canvas);
        Ok(())
    }

    fn show(&mut self) -> io::Result<()> {
        self.draw()?;
        let Some(canvas) = self.drawn.take() else {
            return Ok(());
        };
        let mut out = BufWriter::with_capacity(USUAL_SCREEN_BYTES, io::stdout().lock());
        output::write_changes(&mut out, self.shown.as_ref(), &canvas)?;
        self.shown = Some(canvas);
        out.flush()
    }

    /// Makes the next frame send every cell.
    fn forget_screen(&mut self) {
        self.shown = None;
        self.is_stale = true;
    }

    fn take_effects(&mut self) -> io::Result<()> {
        for effect in self.app.effects() {
            match effect {
                Effect::Dealt => self.flourish = Some((Flourish::Deal, Instant::now())),
                Effect::Won => self.flourish = Some((Flourish::Win, Instant::now())),
                Effect::Copy(text) => {
                    crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?;
                }
                Effect::Suspend => {
                    if let Some(stop) = terminal::job_stopper() {
                        self.suspend(stop)?;
                    }
                }
                Effect::Redraw => self.forget_screen(),
                Effect::Quit => self.is_over = true,
                // A terminal has no sound, shakes no card, and is asked for none of the rest.
                Effect::Refused(_)
                | Effect::Sound(_)
                | Effect::Tell(_)
                | Effect::AskClipboard
                | Effect::FullScreen
                | Effect::SavePicture(..)
                | Effect::SaveText { .. }
                | Effect::AskFile => {}
            }
        }
        Ok(())
    }

    fn take(&mut self, news: News) -> io::Result<()> {
        match news {
            News::Terminal(Event::Key(event), _) => {
                // Lets the tests see that a panic puts the terminal back. A release build has no
                // such thing.
                debug_assert!(
                    std::env::var_os("CARPET_TEST_PANIC").is_none(),
                    "the test asked for a panic"
                );
                self.flourish = None;
                if let Some(key) = input::key(event) {
                    self.hand_on(Input::Key(key));
                }
            }
            News::Terminal(Event::Mouse(event), moment) => {
                self.app.take(Input::At(moment - self.started));
                self.mouse(event)?;
            }
            News::Terminal(Event::Paste(text), _) => self.app.take(Input::Paste(text)),
            News::Terminal(Event::FocusGained, _) => self.app.take(Input::Focus(true)),
            News::Terminal(Event::FocusLost, _) => self.app.take(Input::Focus(false)),
            // A terminal that shrank and grew again has lost a part of the screen.
            News::Terminal(Event::Resize(..), _) => self.forget_screen(),
            News::Wake => {}
            News::Signal(Signal::Suspend) => self.suspend(signals::suspend)?,
            News::Signal(Signal::Quit) => self.is_over = true,
        }
        self.is_stale = true;
        Ok(())
    }

    /// Gives the app an input, unless it turns a page of a long notice.
    fn hand_on(&mut self, input: Input) {
        let canvas = self.drawn.as_ref().or(self.shown.as_ref());
        let last = canvas.map_or(0, |canvas| canvas.notice_pages - 1);
        let step = match input {
            Input::Key(Key::PageDown) if last > 0 => 1,
            Input::Key(Key::PageUp) if last > 0 => -1,
            Input::Wheel(lines) if last > 0 => lines.signum() as isize,
            _ => return self.app.take(input),
        };
        self.notice_page = self.notice_page.min(last).saturating_add_signed(step);
    }

    fn mouse(&mut self, event: MouseEvent) -> io::Result<()> {
        if event.kind == MouseEventKind::Up(MouseButton::Left) {
            // Some terminals report no motion between a press and its release.
            let kind = MouseEventKind::Drag(MouseButton::Left);
            self.mouse(MouseEvent { kind, ..event })?;
        }
        if matches!(event.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_)) {
            // In a burst, the last input may have changed what lies under the pointer.
            self.draw()?;
        }
        if let Some(canvas) = self.drawn.as_ref().or(self.shown.as_ref())
            && let Some(input) = input::mouse(event, &canvas.hotspots)
        {
            self.hand_on(input);
            self.is_stale = true;
        }
        Ok(())
    }

    fn suspend(&mut self, stop: fn()) -> io::Result<()> {
        terminal::put_back();
        self.app.while_paused(stop);
        self.forget_screen();
        terminal::take()
    }
}
