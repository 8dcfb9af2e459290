//! The browser. Its other half is the page's JavaScript, in `web/site`.

mod events;
mod host;
mod mirror;
pub mod page;

use std::iter;
use std::time::Duration;

use carpet_gfx::scene::Sheet;
use carpet_ui::frame::Frame;
use tiny_skia::Pixmap;

pub use host::storage;

use super::{Event, Folder, Platform, Status};
use mirror::Mirror;
use page::lend;

/// A history file is read up to here, which is some 400,000 games.
const LARGEST_HISTORY: usize = 128 << 20;

#[derive(Default)]
pub struct Browser {
    mirror: Mirror,
    news: mirror::News,
}

impl Platform for Browser {
    fn now(&self) -> Duration {
        page::duration(page::carpet_steady_ms())
    }

    fn events(&mut self) -> Vec<Event> {
        iter::from_fn(|| page::take(page::carpet_next_event()))
            .filter_map(|event| events::parse(&event, &self.mirror.targets))
            .collect()
    }

    fn schedule_frame(&mut self, delay: Option<Duration>) {
        if let Some(delay) = delay {
            page::carpet_schedule_frame(delay.as_secs_f64() * 1000.0);
        }
    }

    fn scale(&self) -> f32 {
        page::carpet_scale()
    }

    fn show(&mut self, status: &Status) {
        page::carpet_show_language(&lend(status.lang.code()));
        page::carpet_show_title(&lend(&status.title));
        let game = status.game.map_or(String::new(), |id| id.to_string());
        let link = status.link.as_deref().unwrap_or("");
        page::carpet_show_place(&lend(link), &lend(&game), status.open_pages);
        page::carpet_show_clock(status.is_timing);
    }

    fn tell(&mut self, text: String) {
        self.news.told.push(text);
    }

    fn mirror(&mut self, frame: &Frame, sheet: &Sheet) {
        if let Some(records) = self.mirror.follow(frame, sheet) {
            page::carpet_show_mirror(&lend(&records));
        }
        let news = self.news.take(frame);
        if !news.is_empty() {
            page::carpet_announce(&lend(&news));
        }
    }

    fn copy(&mut self, text: &str) {
        page::carpet_copy(&lend(text));
    }

    fn ask_file(&mut self) {
        page::carpet_choose_file(LARGEST_HISTORY);
    }

    /// The browser has an encoder, and ours would be a large part of the download.
    fn png(picture: Pixmap) -> Option<Vec<u8>> {
        let offer = page::carpet_png(&lend(picture.data()), picture.width(), picture.height());
        page::take(offer)
    }

    /// The browser chooses the folder, and keeps the names apart.
    fn save(&mut self, _: Folder, name: &str, bytes: &[u8]) {
        page::carpet_save(&lend(name), &lend(bytes));
    }
}
