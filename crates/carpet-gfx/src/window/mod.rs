//! The real window: opening it, its loop of frames, and its picture as a file.

#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod display;
mod input;
mod render;
#[cfg(target_os = "linux")]
mod xlib;

use std::io::Write;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{io, panic, process, thread};

use carpet_core::Setting;
use carpet_core::input::Excerpt;
use carpet_ui::legacy::cli;
use carpet_ui::legacy::text::{Failure, Label, Words};
use carpet_ui::signals::{self, Signal};
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::miniquad::window;
use macroquad::prelude::{
    is_quit_requested, next_frame, prevent_quit, render_target, set_default_camera,
};
use tiny_skia::{IntSize, Pixmap};

pub use display::Display;

use crate::art::{Art, Size};
use crate::stage::{Request, Stage};
use input::Subscription;
use render::Renderer;

const SMALLEST: Size = (480, 600);

/// Where no event can end a rest, it is a short one.
fn doze() {
    thread::sleep(Duration::from_millis(25));
}

impl Display {
    /// The size for a new window: the `remembered` one, or the `usual` one at the desktop's scale, within the screen.
    pub fn fitting(&self, remembered: Option<Size>, usual: Size) -> Size {
        let scaled = |side: u32| (side as f32 * self.scale()) as u32;
        let (width, height) = remembered.unwrap_or_else(|| (scaled(usual.0), scaled(usual.1)));
        let screen = self
            .screen()
            .unwrap_or((crate::LONGEST_SIDE, crate::LONGEST_SIDE));
        (
            width.min(screen.0).max(SMALLEST.0),
            height.min(screen.1).max(SMALLEST.1),
        )
    }
}

fn icon() -> Option<Icon> {
    let pixels = |side: u32| Art::Emblem(side).paint().map(Pixmap::take_demultiplied);
    Some(Icon {
        small: pixels(16)?.try_into().ok()?,
        medium: pixels(32)?.try_into().ok()?,
        big: pixels(64)?.try_into().ok()?,
    })
}

fn fail(words: Words, failure: &Failure) -> ! {
    process::exit(cli::report("carpet-gfx", words, failure).into())
}

/// Opens a window, and runs `frames` in it. macroquad panics where GL is missing: that becomes a sentence.
fn open(
    words: Words,
    size: Size,
    backend: macroquad::miniquad::conf::LinuxBackend,
    frames: impl Future<Output = ()> + 'static,
) {
    let miniquad_conf = Conf {
        window_title: words.label(Label::Carpet).to_owned(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        high_dpi: true,
        icon: icon(),
        platform: Platform {
            linux_backend: backend,
            linux_wm_class: "carpet",
            ..Platform::default()
        },
        ..Conf::default()
    };
    // Each picture is a draw call with buffers of its own, so they are kept small.
    let conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: 128,
        draw_call_index_capacity: 192,
        ..miniquad_conf.into()
    };
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let why = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        fail(
            words,
            &Failure::NoGraphics(Excerpt::of(why.unwrap_or("OpenGL"))),
        );
    }));
    macroquad::Window::from_config(conf, async move {
        panic::set_hook(usual_hook);
        frames.await;
    });
}

pub fn save_png(pixmap: Option<Pixmap>, path: &Path) -> Result<(), Failure> {
    let png = pixmap
        .and_then(|pixmap| pixmap.encode_png().ok())
        .ok_or(io::ErrorKind::OutOfMemory.into());
    png.and_then(|png| std::fs::write(path, png))
        .map_err(|error: io::Error| Failure::Write(path.to_owned(), error.kind()))
}

/// Draws one frame off the screen, so that its size is exact whatever the desktop allows, and saves it.
pub fn photograph(stage: Stage, display: &Display, path: &Path) -> Result<(), Failure> {
    let (words, size, sheet, path) = (
        stage.app.words(),
        stage.size(),
        stage.sheet(0.0),
        path.to_owned(),
    );
    drop(stage);
    open(words, SMALLEST, display.backend(), async move {
        let (target, mut renderer) = (render_target(size.0, size.1), Renderer::with(Vec::new()));
        renderer.draw(&sheet, size, Some(target.clone()));
        set_default_camera();
        let mut pixels = target.texture.get_texture_data().bytes;
        // Blended edges leave alpha below 1.
        pixels.chunks_exact_mut(4).for_each(|pixel| pixel[3] = 255);
        let pixmap =
            IntSize::from_wh(size.0, size.1).and_then(|size| Pixmap::from_vec(pixels, size));
        save_png(pixmap, &path).unwrap_or_else(|failure| fail(words, &failure));
    });
    Ok(())
}

pub fn play(mut stage: Stage, display: Display) -> Result<(), Failure> {
    let (sender, signals) = mpsc::channel();
    let ring = display.bell();
    signals::listen(move |signal| sender.send(signal).map_or((), |()| ring()))?;
    stage.app.on_wake(display.bell());
    let first = stage.sheet(0.0);
    let painter = thread::Builder::new().spawn(move || render::paint_ahead(first))?;
    open(
        stage.app.words(),
        stage.size(),
        display.backend(),
        async move {
            let renderer = Renderer::with(painter.join().unwrap_or_default());
            Window {
                stage,
                display,
                signals,
                renderer,
                is_full_screen: false,
            }
            .run()
            .await;
        },
    );
    Ok(())
}

struct Window {
    stage: Stage,
    display: Display,
    signals: Receiver<Signal>,
    renderer: Renderer,
    is_full_screen: bool,
}

fn size_now() -> Size {
    let (width, height) = window::screen_size();
    ((width as u32).max(1), (height as u32).max(1))
}

impl Window {
    async fn run(mut self) {
        prevent_quit();
        self.display.adopt_window();
        let (inputs, opened, first_size) = (Subscription::new(), Instant::now(), self.stage.size());
        let now = || opened.elapsed().as_secs_f64();
        let mut words = self.stage.app.words();
        let mut plain_size = first_size;
        // For the benchmark: when each frame began, and how long our own part of it took.
        let is_traced = std::env::var_os("CARPET_TRACE_FRAMES").is_some();
        // Whether the last frame showed all there is to show.
        let mut is_settled = false;
        while !is_quit_requested() {
            let inputs = inputs.take();
            let is_resized = self.stage.resize(size_now(), now());
            if is_settled && inputs.is_empty() && !is_resized {
                self.display.rest(self.stage.app.next_tick(Instant::now()));
            }
            let is_over = !inputs.into_iter().all(|input| {
                self.stage.take(input, now());
                self.serve()
            });
            self.stage
                .check_pointer(|| self.display.has_lost_pointer(size_now()) == Some(true));
            self.stage.app.poll(Instant::now());
            self.stage.follow(now());
            if is_over || !self.serve() {
                break;
            }
            if std::mem::replace(&mut words, self.stage.app.words()) != words {
                self.display.set_title(words.label(Label::Carpet));
            }
            if is_resized && !self.is_full_screen {
                plain_size = self.stage.size();
            }
            let moment = now();
            is_settled = !self.stage.is_moving(moment);
            self.renderer
                .draw(&self.stage.sheet(moment), self.stage.size(), None);
            if is_traced {
                let _ = writeln!(io::stderr(), "frame {moment:.6} {:.6}", now() - moment);
            }
            next_frame().await;
        }
        if plain_size != first_size {
            // Outside X11 a window's size is asked for in points, and reported in pixels.
            let side = |pixels: u32| {
                (pixels as f32 * self.display.scale() / window::dpi_scale()).round() as u16
            };
            self.stage
                .app
                .remember(Setting::Window(side(plain_size.0), side(plain_size.1)));
        }
    }

    /// Does what the game and the system ask for, and says whether to go on.
    fn serve(&mut self) -> bool {
        for request in std::mem::take(&mut self.stage.requests) {
            match request {
                Request::Copy(line) => window::clipboard_set(&line),
                Request::Paste => self
                    .stage
                    .app
                    .paste(&window::clipboard_get().unwrap_or_default()),
                Request::FullScreen => {
                    self.is_full_screen = !self.is_full_screen;
                    self.display
                        .set_full_screen(self.is_full_screen)
                        .unwrap_or_else(|| window::set_fullscreen(self.is_full_screen));
                }
                Request::Quit => return false,
            }
        }
        self.signals.try_iter().all(|signal| {
            if signal == Signal::Suspend {
                self.stage.app.while_paused(signals::suspend);
            }
            signal != Signal::Quit
        })
    }
}
