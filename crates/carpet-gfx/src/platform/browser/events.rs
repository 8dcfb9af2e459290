//! The page's events. Each is a word, and what follows it after a space: `down 120.5 48`.

use std::io::ErrorKind;
use std::time::Duration;

use carpet_ui::device::{BrowserNews, Clearing};
use carpet_ui::input::{Input, Key, Preferences, Target};
use macroquad::math::{Vec2, vec2};

use crate::platform::{Event, cased};

/// `targets` are those of the mirror that the page shows.
pub fn parse(event: &[u8], targets: &[Target]) -> Option<Event> {
    let event = str::from_utf8(event).ok()?;
    let (kind, rest) = event.split_once(' ').unwrap_or((event, ""));
    let target = || targets.get(rest.parse::<usize>().ok()?).cloned();
    let news = |news: BrowserNews| Event::Other(Input::Browser(news));
    let may_clear = |when: Clearing| Some(news(BrowserNews::MayClear(when, rest.parse().ok()?)));
    Some(match kind {
        "at" => Event::At(Duration::try_from_secs_f64(rest.parse::<f64>().ok()? / 1000.0).ok()?),
        "down" => Event::Down(point(rest)?),
        "moved" => Event::Moved(point(rest)?),
        "up" => Event::Up(point(rest)?),
        "right" => Event::RightClick(point(rest)?),
        "pan" => Event::Pan(rest.parse().ok()?),
        "wheel" => Event::Other(Input::Wheel(rest.parse().ok()?)),
        "lost" => Event::Other(Input::PointerLost),
        "key" => Event::Other(Input::Key(key(rest)?)),
        "repeat" => Event::Other(Input::Repeat(key(rest)?)),
        "opened" => Event::Other(Input::Opened(rest.into())),
        "paste" => Event::Other(Input::Paste(rest.to_owned())),
        "focus" => Event::Other(Input::Focus(rest.parse().ok()?)),
        "chosen" => Event::Other(Input::Chosen(target()?)),
        "reached" => Event::Other(Input::Reached(target()?)),
        "copied" => Event::Other(Input::Copied(rest.parse().ok()?)),
        "prefers" => Event::Other(Input::Preferences(Preferences {
            reduced_motion: rest.contains("reduced-motion"),
            high_contrast: rest.contains("high-contrast"),
        })),
        "cleared-weekly" => may_clear(Clearing::AfterAWeek)?,
        "cleared-for-space" => may_clear(Clearing::WhenShortOfSpace)?,
        "storage-full" => news(BrowserNews::Unsaved(ErrorKind::StorageFull)),
        "storage-refused" => news(BrowserNews::Unsaved(ErrorKind::PermissionDenied)),
        "downloading" => news(BrowserNews::Downloading(rest.to_owned())),
        "link" if !rest.is_empty() => Event::Link(rest.to_owned()),
        "elsewhere" => Event::OtherTabs,
        _ => return None,
    })
}

fn point(text: &str) -> Option<Vec2> {
    let (x, y) = text.split_once(' ')?;
    Some(vec2(x.parse().ok()?, y.parse().ok()?))
}

/// What is held, and then the browser's name for the key: `control z`, or `plain ArrowUp`.
fn key(text: &str) -> Option<Key> {
    let (held, name) = text.split_once(' ')?;
    Some(match name {
        "Enter" => Key::Enter,
        "Tab" => Key::Tab,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        _ if held == "plain" => Key::Char(name.parse().ok()?),
        _ => Key::Control(cased(name.parse().ok()?, held == "control-shift")),
    })
}
