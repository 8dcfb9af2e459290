//! The browser. Its other half is the page's JavaScript, in `web/site`.

mod events;
mod host;
mod mirror;
pub mod page;

use std::path::PathBuf;
use std::time::Duration;
use std::{io, iter};

use carpet_gfx::art::Size;
use carpet_gfx::scene::Sheet;
use carpet_ui::frame::Frame;
use tiny_skia::Pixmap;

pub use host::storage;

use super::{Event, Folder, Platform, Status};
use mirror::Mirror;

/// A history file is read up to here, which is some 400,000 games.
const LARGEST_HISTORY: usize = 128 << 20;

#[derive(Default)]
pub struct Browser {
    mirror: Mirror,
    news: mirror::News,
}

impl Platform for Browser {
    fn now(&self) -> Duration {
        page::steady_time()
    }

    fn events(&mut self) -> Vec<Event> {
        iter::from_fn(page::next_event)
            .filter_map(|event| events::parse(&event, self.mirror.targets()))
            .collect()
    }

    fn schedule_frame(&mut self, delay: Option<Duration>) {
        if let Some(delay) = delay {
            page::schedule_frame(delay);
        }
    }

    fn scale(&self) -> f32 {
        page::scale()
    }

    fn show(&mut self, status: &Status) {
        page::show_language(status.lang.code());
        page::show_title(&status.title);
        let game = status.game.map_or(String::new(), |id| id.to_string());
        page::show_place(
            status.link.as_deref().unwrap_or(""),
            &game,
            status.open_pages,
        );
        page::show_clock(status.is_timing);
    }

    fn tell(&mut self, text: String) {
        self.news.tell(text);
    }

    fn mirror(&mut self, frame: &Frame, sheet: &Sheet) {
        if let Some(records) = self.mirror.follow(frame, sheet) {
            page::show_mirror(&records);
        }
        let news = self.news.take(frame);
        if !news.is_empty() {
            page::announce(&news);
        }
    }

    fn copy(&mut self, text: &str) {
        page::copy(text);
    }

    /// A page gets the clipboard's text unasked, when the player pastes.
    fn ask_clipboard(&mut self) {}

    fn ask_file(&mut self) {
        page::choose_file(LARGEST_HISTORY);
    }

    /// The browser has an encoder, and ours would be a large part of the download.
    fn png(picture: Pixmap) -> Option<Vec<u8>> {
        page::png(&picture)
    }

    /// The browser chooses the folder, and keeps the names apart.
    fn save(&mut self, _: Folder, name: &str, bytes: &[u8]) -> Option<(PathBuf, io::Result<()>)> {
        page::save(name, bytes);
        None
    }

    fn size_to_remember(&self) -> Option<Size> {
        None
    }
}
