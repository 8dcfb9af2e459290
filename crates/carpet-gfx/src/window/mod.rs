//! The window's loop: events go to the stage, its effects to the platform, and its sheet to the
//! screen.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;

use std::env;
use std::io::{self, Write};
use std::time::Duration;

use carpet_core::Setting;
use carpet_gfx::art;
use carpet_gfx::canvas::Canvas;
use carpet_gfx::stage::{Event, Stage};
use carpet_ui::effect::Effect;
use carpet_ui::input::Input;
use carpet_ui::weave::Weave;

#[cfg(not(target_family = "wasm"))]
pub use system::open;
pub use system::play;

use crate::platform::{Folder, Platform, Status, window_size};
use crate::sound::Speaker;
use system::Surface;

/// Where searches have no threads, this much of each frame goes to them: more when there is no
/// input to answer and nothing moves.
const LONG_SEARCH: Duration = Duration::from_millis(16);
const SHORT_SEARCH: Duration = Duration::from_millis(4);

struct Window<P> {
    stage: Stage,
    platform: P,
    canvas: Canvas,
    surface: Surface,
    speaker: Speaker,
    /// What the platform was last given to show.
    status: Option<Status>,
    is_open: bool,
    /// Whether to print when each frame began and how long it took to draw, for `scripts/light`.
    is_traced: bool,
}

impl<P: Platform> Window<P> {
    fn new(stage: Stage, canvas: Canvas, platform: P) -> Window<P> {
        Window {
            stage,
            platform,
            canvas,
            surface: Surface::default(),
            speaker: Speaker::default(),
            status: None,
            is_open: true,
            is_traced: env::var_os("CARPET_TRACE_FRAMES").is_some(),
        }
    }

    /// Answers the events and draws. It says whether the window is still open.
    fn run_frame(&mut self) -> bool {
        self.update();
        if self.is_open {
            self.draw();
        } else if let Some((width, height)) = self.platform.size_to_remember() {
            let size = Setting::Window(width as u16, height as u16);
            self.stage.app.remember(size);
        }
        self.is_open
    }

    fn now(&self) -> f64 {
        self.platform.now().as_secs_f64()
    }

    fn update(&mut self) {
        let events = self.platform.events();
        self.stage.resize(window_size(), self.platform.scale());
        let is_quiet = events.is_empty() && !self.stage.is_moving(self.now());
        for event in events {
            self.stage.take(event, self.now());
            self.carry_out_effects();
            if !self.is_open {
                return;
            }
        }
        self.advance(if is_quiet { LONG_SEARCH } else { SHORT_SEARCH });
        self.carry_out_effects();
        self.show_status();
    }

    fn advance(&mut self, search_time: Duration) {
        let deadline = self.platform.now() + search_time;
        while self.stage.app.rest() == Some(Duration::ZERO) && self.platform.now() < deadline {
            self.stage.app.advance();
        }
        self.stage.advance(self.now());
    }

    fn carry_out_effects(&mut self) {
        for effect in self.stage.effects() {
            match effect {
                Effect::Sound(cue) => self.speaker.play(cue, self.now()),
                Effect::Copy(text) => self.platform.copy(&text),
                Effect::Tell(text) => self.platform.tell(text),
                Effect::AskClipboard => self.platform.ask_clipboard(),
                Effect::AskFile => self.platform.ask_file(),
                Effect::FullScreen => self.platform.toggle_full_screen(),
                Effect::SavePicture(weave, name) => self.save_picture(weave, name),
                Effect::SaveText { name, text } => {
                    self.platform
                        .save(Folder::Downloads, &name, text.as_bytes());
                }
                Effect::Quit => self.is_open = false,
                // The stage shows these.
                Effect::Dealt | Effect::Won | Effect::Refused(_) => {}
                // These are the terminal's.
                Effect::Suspend | Effect::Redraw => {}
            }
        }
    }

    fn save_picture(&mut self, weave: Weave, name: String) {
        if let Some(png) = art::saved_carpet(weave).and_then(P::png) {
            return self.platform.save(Folder::Pictures, &name, &png);
        }
        let failed = Input::Saved(name.into(), Some(io::ErrorKind::OutOfMemory));
        self.stage.take(Event::Other(failed), self.now());
    }

    fn show_status(&mut self) {
        let app = &self.stage.app;
        let status = Status {
            title: self.stage.frame().title.clone(),
            link: app.link(),
            game: app.view().id,
            is_timing: app.is_timing(),
            open_pages: app.open_pages(),
            lang: app.words().lang,
        };
        if self.status.as_ref() != Some(&status) {
            self.platform.show(&status);
            self.status = Some(status);
        }
    }

    fn draw(&mut self) {
        let start = self.now();
        let sheet = self.stage.sheet(start);
        self.platform.mirror(self.stage.frame(), &sheet);
        let size = sheet.size;
        self.canvas.prepare(sheet);
        self.surface.show(self.canvas.take_patches(), size);
        if self.is_traced {
            let _ = writeln!(io::stderr(), "frame {start:.6} {:.6}", self.now() - start);
        }
        let delay = if self.stage.is_moving(start) {
            Some(Duration::ZERO)
        } else {
            self.stage.app.rest()
        };
        self.platform.schedule_frame(delay);
    }
}
