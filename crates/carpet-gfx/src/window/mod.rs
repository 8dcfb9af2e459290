//! The real window: opening it, its loop of frames, and its picture as a file.

mod render;

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, panic, process, thread};

use carpet_core::Setting;
use carpet_core::input::Excerpt;
use carpet_ui::input as new;
use carpet_ui::legacy::cli;
use carpet_ui::legacy::keys::{Key, latin};
use carpet_ui::legacy::text::{Failure, Label, Words};
use carpet_ui::signals;
use macroquad::miniquad::conf::{self, Conf, Icon};
use macroquad::prelude::{next_frame, render_target, set_default_camera};
use tiny_skia::{IntSize, Pixmap};

use crate::art::{Art, Size};
use crate::platform::desktop::{Desktop, SMALLEST, WindowSystem};
use crate::platform::{Event, Platform, window_size};
use crate::stage::{Input, Request, Stage};
use render::Renderer;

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

fn configuration(words: Words, size: Size, system: &dyn WindowSystem) -> Conf {
    let mut miniquad_conf = Conf {
        window_title: words.label(Label::Carpet).to_owned(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        high_dpi: true,
        icon: icon(),
        platform: conf::Platform {
            linux_wm_class: "carpet",
            ..conf::Platform::default()
        },
        ..Conf::default()
    };
    system.configure(&mut miniquad_conf);
    miniquad_conf
}

/// Opens a window, and runs `frames` in it. macroquad panics where GL is missing: that becomes a sentence.
fn open(words: Words, miniquad_conf: Conf, frames: impl Future<Output = ()> + 'static) {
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
pub fn photograph(stage: Stage, system: &dyn WindowSystem, path: &Path) -> Result<(), Failure> {
    let (words, size, sheet, path) = (
        stage.app.words(),
        stage.size(),
        stage.sheet(0.0),
        path.to_owned(),
    );
    drop(stage);
    open(words, configuration(words, SMALLEST, system), async move {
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

pub fn play(mut stage: Stage, system: Box<dyn WindowSystem>) -> Result<(), Failure> {
    let (words, waker) = (stage.app.words(), system.waker());
    let conf = configuration(words, stage.size(), &*system);
    let mut desktop = Desktop::new(system, stage.size())?;
    stage.app.on_wake(move || waker());
    let first = stage.sheet(0.0);
    let painter = thread::Builder::new().spawn(move || render::paint_ahead(first))?;
    open(words, conf, async move {
        desktop.adopt_window();
        let renderer = Renderer::with(painter.join().unwrap_or_default());
        run(stage, renderer, desktop).await;
    });
    Ok(())
}

async fn run(mut stage: Stage, mut renderer: Renderer, mut platform: impl Platform) {
    let opened = Instant::now();
    let now = || opened.elapsed().as_secs_f64();
    let mut words = stage.app.words();
    // For the benchmark: when each frame began, and how long our own part of it took.
    let is_traced = std::env::var_os("CARPET_TRACE_FRAMES").is_some();
    'frames: loop {
        let events = platform.events();
        stage.resize(window_size(), now());
        for event in events {
            match event {
                Event::Quit => break 'frames,
                Event::Suspend => stage.app.while_paused(signals::suspend),
                Event::Other(new::Input::Paste(text)) => stage.app.paste(&text),
                Event::Other(new::Input::PointerLost) => stage.check_pointer(|| true),
                event => {
                    if let Some(input) = input_of(event) {
                        stage.take(input, now());
                    }
                }
            }
            for request in std::mem::take(&mut stage.requests) {
                match request {
                    Request::Copy(line) => platform.copy(&line),
                    Request::Paste => platform.ask_clipboard(),
                    Request::FullScreen => platform.toggle_full_screen(),
                    Request::Quit => break 'frames,
                }
            }
        }
        stage.app.poll(Instant::now());
        stage.follow(now());
        if std::mem::replace(&mut words, stage.app.words()) != words {
            platform.set_title(words.label(Label::Carpet));
        }
        let moment = now();
        renderer.draw(&stage.sheet(moment), stage.size(), None);
        if is_traced {
            let _ = writeln!(io::stderr(), "frame {moment:.6} {:.6}", now() - moment);
        }
        platform.schedule_frame(if stage.is_moving(moment) {
            Some(Duration::ZERO)
        } else {
            let tick = stage.app.next_tick(Instant::now());
            tick.map(|tick| tick.saturating_duration_since(Instant::now()))
        });
        next_frame().await;
    }
    if let Some((width, height)) = platform.size_to_remember() {
        stage
            .app
            .remember(Setting::Window(width as u16, height as u16));
    }
}

fn input_of(event: Event) -> Option<Input> {
    let key = match event {
        Event::Moved(at) => return Some(Input::Moved(at)),
        Event::Down(at) => return Some(Input::Down(at)),
        Event::Up(at) => return Some(Input::Up(at)),
        Event::RightClick(_) => return Some(Input::Cancel),
        Event::Other(new::Input::Wheel(lines)) => return Some(Input::Scrolled(lines)),
        Event::Other(new::Input::Key(new::Key::F11)) => return Some(Input::FullScreen),
        Event::Other(new::Input::Key(key) | new::Input::Repeat(key)) => key,
        _ => return None,
    };
    Some(Input::Key(match key {
        new::Key::Control(typed) if latin(typed) == 'v' => return Some(Input::Paste),
        new::Key::Control(typed) => Key::Control(typed),
        new::Key::Char(typed) => Key::Char(typed),
        new::Key::Enter => Key::Enter,
        new::Key::Tab => Key::Tab,
        new::Key::Escape => Key::Escape,
        new::Key::Backspace => Key::Backspace,
        new::Key::Up => Key::Up,
        new::Key::Down => Key::Down,
        new::Key::Left => Key::Left,
        new::Key::Right => Key::Right,
        new::Key::PageUp => Key::PageUp,
        new::Key::PageDown => Key::PageDown,
        new::Key::Home => Key::Home,
        new::Key::End => Key::End,
        new::Key::F1 => Key::F1,
        new::Key::F11 => return None,
    }))
}
