//! Start-up in a browser: from the page's address and language to the game on its canvas.

use std::process::ExitCode;

use carpet_core::host::parts;
use carpet_core::{Command, Start, Table};
use carpet_gfx::stage::Stage;
use carpet_ui::app::App;
use carpet_ui::device::Device;
use carpet_ui::link;
use carpet_ui::text::{Lang, Words};

use crate::platform::browser;
use crate::platform::browser::page::{self, lend, take_text};
use crate::platform::window_size;
use crate::window;

/// Returns at once. The page then calls for each frame.
pub fn run() -> ExitCode {
    window::play(Stage::new(open_game(), window_size(), page::carpet_scale()));
    ExitCode::SUCCESS
}

fn open_game() -> App {
    parts::fetch_with(|name| page::take(page::carpet_part(&lend(name))).unwrap_or_default());
    let fragment = take_text(page::carpet_fragment());
    // The table opens on what was asked for, since any other game might be taken from another tab.
    let last_game = take_text(page::carpet_last_game());
    let asked = match fragment.as_str() {
        "" => last_game.parse().ok().map(Command::ResumeGame),
        link => link::command_of_fragment(link).ok(),
    };
    let is_bad_link = asked.is_none() && !fragment.is_empty();
    let start = asked.map_or(Start::LastPlayed, Start::Command);
    let table = Table::open(browser::storage(), start);
    let code = take_text(page::carpet_language());
    let browsers_lang = Lang::from_code(&code).unwrap_or(Lang::ENGLISH);
    let lang = Lang::in_force(table.settings().language, Some(browsers_lang));
    let device = Device::Browser {
        address: take_text(page::carpet_address()),
        is_touch: page::carpet_is_touch(),
    };
    let mut app = App::new(table, Words::new(lang), device).with_system_lang(browsers_lang);
    if is_bad_link {
        app.open_link(&fragment);
    }
    app
}
