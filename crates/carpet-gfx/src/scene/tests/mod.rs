//! What the tests of the scene share.

mod lines;
mod motion;
mod pages;
mod snapshots;
mod table;
mod words;

use std::sync::LazyLock;

use carpet_core::{Card, Place, Rank, Suit};
use carpet_ui::device::Device;
use carpet_ui::frame::Frame;
use carpet_ui::samples;
use carpet_ui::text::{Lang, Words};

use super::{Layout, Motion, Scene, Screen, Sheet};
use crate::art::Size;

const DESKTOPS: [Size; 9] = [
    (800, 600),
    (870, 600),
    (800, 900),
    (600, 1000),
    (1024, 768),
    (1280, 800),
    (900, 1600),
    (2560, 1080),
    (3840, 2160),
];
const PHONE: Size = (390, 844);
const SMALL: [Size; 5] = [PHONE, (844, 390), (360, 640), (480, 600), (640, 480)];
const SCALES: [f32; 4] = [1.0, 1.5, 2.625, 3.0];

/// A window of a logical size.
fn screen((width, height): Size, scale: f32) -> Screen {
    let pixels = |side: u32| (side as f32 * scale).round() as u32;
    Screen {
        size: (pixels(width), pixels(height)),
        scale,
    }
}

/// Every usual size, and the phone at every scale.
fn screens() -> impl Iterator<Item = Screen> {
    let plain = DESKTOPS
        .into_iter()
        .chain(SMALL)
        .map(|size| screen(size, 1.0));
    plain.chain(SCALES[1..].iter().map(|scale| screen(PHONE, *scale)))
}

fn english() -> Words {
    Words::new(Lang::ENGLISH)
}

fn frame(deal: &str, commands: &str, keys: &str) -> Frame {
    samples::app(deal, commands, keys, english(), Device::Window).frame()
}

/// A sample screen, with its name and language.
struct Sample {
    name: &'static str,
    lang: &'static str,
    frame: Frame,
}

/// Every sample screen in every language. Some take a while to reach, so the tests share them.
static IN_WINDOW: LazyLock<Vec<Sample>> = LazyLock::new(|| all_samples(&Device::Window));
static ON_PHONE: LazyLock<Vec<Sample>> = LazyLock::new(|| all_samples(&phone()));

fn all_samples(device: &Device) -> Vec<Sample> {
    let mut all = Vec::new();
    for lang in Lang::all() {
        for (name, app) in samples::all(Words::new(lang), device.clone()) {
            let (lang, frame) = (lang.code(), app.frame());
            all.push(Sample { name, lang, frame });
        }
    }
    all
}

fn phone() -> Device {
    Device::Browser {
        address: "https://example.org/".to_owned(),
        is_touch: true,
    }
}

fn sheet(frame: &Frame, screen: Screen) -> Sheet {
    scrolled_sheet(frame, screen, 0.0)
}

/// With the notice so far down.
fn scrolled_sheet(frame: &Frame, screen: Screen, scrolled: f32) -> Sheet {
    let layout = Layout::new(screen, frame);
    let scene = Scene {
        frame,
        layout: &layout,
        motion: &Motion::settled(&frame.board, &layout.places),
        now: 0.0,
        hover: None,
        scrolled,
    };
    scene.sheet()
}

/// So many cards from a king down.
fn run(suit: Suit, count: usize) -> Vec<Card> {
    let ranks = (1..=Rank::KING.number()).rev().filter_map(Rank::new);
    ranks
        .map(|rank| Card::new(rank, suit))
        .take(count)
        .collect()
}

/// Empties the table, and lays these cards on these places.
fn lay(frame: &mut Frame, piles: &[(Place, Vec<Card>)]) {
    frame.board.next.clear();
    frame.board.arrows.clear();
    for spot in &mut frame.board.spots {
        let pile = piles.iter().find(|(place, _)| *place == spot.place);
        spot.cards = pile.map(|(_, cards)| cards.clone()).unwrap_or_default();
    }
}
