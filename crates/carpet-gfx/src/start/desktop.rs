//! Start-up on a desktop: from the command line to a window, or to a picture in a file.

use std::path::Path;
use std::process::{self, ExitCode};
use std::{fs, io, panic, thread};

use carpet_core::Table;
use carpet_core::input::Excerpt;
use carpet_gfx::art::{Art, Size};
use carpet_gfx::canvas::{self, Canvas};
use carpet_gfx::stage::Stage;
use carpet_ui::app::App;
use carpet_ui::cli::{self, Options, WindowArguments};
use carpet_ui::device::Device;
use carpet_ui::text::{Failure, Words};
use macroquad::miniquad::conf::{Conf, Icon};
use tiny_skia::Pixmap;

use crate::platform::desktop::{self, Desktop, LONGEST_SIDE, WindowSystem};
use crate::script::Script;
use crate::{platform, window};

const USUAL_SIZE: Size = (1280, 800);
const ICON_SIDE: u32 = 512;

pub fn run() -> ExitCode {
    platform::connect_output();
    let status = cli::run(follow_arguments);
    platform::show_output(status != ExitCode::SUCCESS);
    status
}

fn follow_arguments(arguments: &WindowArguments, options: &Options) -> Result<(), Failure> {
    if let Some(path) = &arguments.icon {
        return save_png(Art::Emblem(ICON_SIDE).paint(), path);
    }
    let words = options.stored_words();
    let start = options.start_on_screen()?;
    let asked_size = arguments.size.as_deref().map(size_of).transpose()?;
    let script = arguments.script.as_ref();
    let script = script.map(|path| Script::read(path, words)).transpose()?;
    // Says too whether the script ended with `quit`.
    let open_game = || {
        let table = Table::open(options.storage.clone(), start);
        let mut app = App::new(table, words, Device::Window);
        let has_quit = script.is_some_and(|script| script.run(&mut app));
        (app, has_quit)
    };

    if let Some(path) = &arguments.screenshot {
        let (mut app, _) = open_game();
        app.wait();
        let mut stage = Stage::new(app, asked_size.unwrap_or(USUAL_SIZE), 1.0);
        return save_png(canvas::photograph(&stage.sheet(0.0)), path);
    }
    let system = platform::window_system().ok_or(Failure::NoDisplay)?;
    let (app, has_quit) = open_game();
    if has_quit {
        return Ok(());
    }
    let remembered = app.settings().window;
    let remembered = remembered.map(|(width, height)| (width.into(), height.into()));
    let size =
        asked_size.unwrap_or_else(|| desktop::opening_size(&*system, remembered, USUAL_SIZE));
    play(app, system, size)
}

fn size_of(text: &str) -> Result<Size, Failure> {
    let side = |side: &str| {
        let side = side.trim().parse().ok()?;
        (1..=LONGEST_SIDE).contains(&side).then_some(side)
    };
    text.split_once(['x', 'X', '×', 'х'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| Failure::Size(Excerpt::of(text)))
}

fn save_png(picture: Option<Pixmap>, path: &Path) -> Result<(), Failure> {
    let written = match picture.and_then(|picture| picture.encode_png().ok()) {
        Some(png) => fs::write(path, png),
        None => Err(io::ErrorKind::OutOfMemory.into()),
    };
    written.map_err(|error| Failure::Write(path.to_owned(), error.kind()))
}

fn play(mut app: App, system: Box<dyn WindowSystem>, size: Size) -> Result<(), Failure> {
    let (words, waker) = (app.words(), system.waker());
    app.on_wake(move || waker());
    let mut stage = Stage::new(app, size, system.units_per_logical_pixel());

    // The first frame is painted while the window opens.
    let first_sheet = stage.sheet(0.0);
    let painter = thread::Builder::new().spawn(move || {
        let mut canvas = Canvas::default();
        canvas.prepare(first_sheet);
        canvas
    })?;

    let mut conf = Conf {
        window_title: stage.frame().title.clone(),
        window_width: size.0 as i32,
        window_height: size.1 as i32,
        icon: icon(),
        high_dpi: true,
        ..Conf::default()
    };
    conf.platform.linux_wm_class = "carpet";
    system.configure(&mut conf);
    let mut desktop = Desktop::new(system, size)?;

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| fail_for_graphics(words, panic)));
    window::open(conf, async move {
        panic::set_hook(usual_hook);
        desktop.adopt_window();
        window::play(stage, painter.join().unwrap_or_default(), desktop).await;
    });
    Ok(())
}

fn icon() -> Option<Icon> {
    let pixels = |side: u32| Art::Emblem(side).paint().map(Pixmap::take_demultiplied);
    Some(Icon {
        small: pixels(16)?.try_into().ok()?,
        medium: pixels(32)?.try_into().ok()?,
        big: pixels(64)?.try_into().ok()?,
    })
}

/// macroquad panics where GL is missing. That becomes a sentence, like any other failure.
fn fail_for_graphics(words: Words, panic: &panic::PanicHookInfo) -> ! {
    let payload = panic.payload();
    let why = payload.downcast_ref::<String>().map(String::as_str);
    let why = why.or(payload.downcast_ref::<&str>().copied());
    let failure = Failure::NoGraphics(Excerpt::of(why.unwrap_or("OpenGL")));
    let status = cli::report("carpet-gfx", words, &failure);
    platform::show_output(true);
    process::exit(status.into())
}
