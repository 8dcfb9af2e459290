//! Start-up in a browser: from the page's address and language to the game on its canvas.

use std::process::ExitCode;

use carpet_core::{Start, Table};
use carpet_gfx::stage::Stage;
use carpet_ui::app::App;
use carpet_ui::device::Device;
use carpet_ui::text::{Lang, Words};

use crate::platform::browser::{self, page};
use crate::platform::window_size;
use crate::window;

/// Returns at once. The page then calls for each frame.
pub fn run() -> ExitCode {
    window::play(Stage::new(open_game(), window_size(), page::scale()));
    ExitCode::SUCCESS
}

fn open_game() -> App {
    let table = Table::open(browser::storage(), Start::LastPlayed);
    let browsers_lang = Lang::from_code(&page::language()).unwrap_or(Lang::ENGLISH);
    let lang = Lang::in_force(table.settings().language, Some(browsers_lang));
    let device = Device::Browser {
        address: page::address(),
        is_touch: page::is_touch(),
    };
    let mut app = App::new(table, Words::new(lang), device).with_system_lang(browsers_lang);
    let fragment = page::fragment();
    if !fragment.is_empty() {
        app.open_link(&fragment);
    }
    app
}
