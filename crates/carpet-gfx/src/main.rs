//! Carpet in a window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod art;
#[allow(dead_code, reason = "the old interface saves no files")]
mod platform;
mod scene;
mod script;
#[allow(dead_code, reason = "the old interface asks for no sounds")]
mod sound;
mod stage;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use carpet_core::Table;
use carpet_core::input::Excerpt;
use carpet_ui::legacy::app::{App, Face};
use carpet_ui::legacy::cli::{self, Options};
use carpet_ui::legacy::text::Failure;

use art::{Art, Size};
use script::Script;
use stage::Stage;

const USUAL_SIZE: Size = (1280, 800);
const LONGEST_SIDE: u32 = 8192;

fn main() -> ExitCode {
    cli::run(cli::definitions::window, run)
}

fn size_of(text: &str) -> Result<Size, Failure> {
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .filter(|side| (1..=LONGEST_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×', 'х'])
        .and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| Failure::Size(Excerpt::of(text)))
}

fn run(options: &Options) -> Result<(), Failure> {
    let path = |name: &str| options.matches.get_one::<PathBuf>(name);
    if let Some(path) = path("icon") {
        return window::save_png(Art::Emblem(256).paint(), path);
    }
    let words = options.words(&options.storage.settings());
    let start = options.start()?;
    let asked_size = options
        .matches
        .get_one::<String>("size")
        .map(|text| size_of(text))
        .transpose()?;
    let script = path("script")
        .map(|path| Script::read(path, words))
        .transpose()?;
    let system = platform::window_system().ok_or(Failure::NoDisplay)?;

    let mut app = App::new(
        Table::open(options.storage.clone(), start),
        words,
        Face::Window,
    );
    let has_quit = script.is_some_and(|script| script.run(&mut app));
    if let Some(picture) = path("screenshot") {
        app.wait();
        return window::photograph(
            Stage::new(app, asked_size.unwrap_or(USUAL_SIZE)),
            &*system,
            picture,
        );
    }
    let remembered = app
        .table()
        .settings()
        .window
        .map(|(width, height)| (width.into(), height.into()));
    let size = asked_size
        .unwrap_or_else(|| platform::desktop::opening_size(&*system, remembered, USUAL_SIZE));
    if has_quit {
        Ok(())
    } else {
        window::play(Stage::new(app, size), system)
    }
}
