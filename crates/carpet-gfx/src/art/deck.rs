//! Faces and backs. A card is designed 100 units wide, and drawn afresh for each size in pixels.

use carpet_core::{Card, Rank};
use carpet_ui::text::Words;
use carpet_ui::weave::{Ink, Rgb, Weave, blend, pips};
use macroquad::math::Vec2;
use tiny_skia::{Pixmap, Transform};

use super::Size;
use super::pen::{Pen, WHITE, circle, lozenge, path, polygon, rounded};

/// A card's height, and the radius of its corners, for a width of 1.
pub const TALLNESS: f32 = 1.34;
pub const CORNER: f32 = 0.075;
/// The top left corner that holds a face's rank and suit, for a width of 1.
pub const INDEX: Vec2 = Vec2::new(0.25, 0.5);
/// The most width that a slip's name takes, for a line of height 1.
pub const NAME: f32 = 2.1;

const WIDTH: f32 = 100.0;
/// The index: how far its middle lies from the card's, its rank and its suit.
const INDEX_ACROSS: f32 = -36.4;
const RANK_DOWN: f32 = 16.0;
const RANK_SIZE: f32 = 30.0;
const RANK_WIDEST: f32 = 21.5;
const SUIT_DOWN: f32 = 39.5;
const SUIT_SIZE: f32 = 18.0;
/// The panel that holds the pips: half its width, and its distance from the card's top.
const PANEL_ACROSS: f32 = 22.6;
const PANEL_MARGIN: f32 = 13.0;
const PIP_ACROSS: f32 = 11.6;
const PIP_MARGIN: f32 = 4.5;

const PAPER: Rgb = [253, 250, 242];
const PAPER_EDGE: Rgb = [168, 156, 140];
const GOLD: Rgb = [204, 156, 66];

/// The corners in which a face has its rank and suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Indices {
    Both,
    /// For a card that is partly covered, where a piece of the lower one would be misread.
    Upper,
}

/// The player's choices that show on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Print {
    pub words: Words,
    pub four_colours: bool,
    pub high_contrast: bool,
}

impl Print {
    pub fn ink(self, card: Card) -> Rgb {
        Ink::of(card.suit(), self.four_colours).rgb(self.high_contrast)
    }

    fn paper(self) -> Rgb {
        if self.high_contrast { WHITE } else { PAPER }
    }
}

/// Draws a blank card, and gives half its height and a pen with its origin in the middle.
fn blank(pixmap: &mut Pixmap, paper: Rgb, corner: f32) -> (Pen<'_>, f32) {
    let scale = pixmap.width() as f32 / WIDTH;
    let height = pixmap.height() as f32 / scale;
    let edge = (1.0 / scale).max(0.5);
    let mut pen = Pen::new(pixmap, scale);
    pen.fill(&rounded(WIDTH, height, WIDTH * corner, 0.0), PAPER_EDGE);
    pen.fill(&rounded(WIDTH, height, WIDTH * corner, edge), paper);
    pen.transform = pen.transform.pre_translate(WIDTH / 2.0, height / 2.0);
    (pen, height / 2.0)
}

pub fn face(pixmap: &mut Pixmap, card: Card, indices: Indices, print: Print) {
    let (suit, ink) = (card.suit(), print.ink(card));
    let (mut pen, half) = blank(pixmap, print.paper(), CORNER);
    let rank = print.words.rank(card.rank());
    let turns: &[f32] = match indices {
        Indices::Both => &[0.0, 180.0],
        Indices::Upper => &[0.0],
    };
    for &turn in turns {
        let mut corner = pen.with(Transform::from_rotate(turn));
        let middle = (INDEX_ACROSS, RANK_DOWN - half);
        corner.rank(&rank, middle, RANK_SIZE, RANK_WIDEST, ink);
        corner.suit(suit, (INDEX_ACROSS, SUIT_DOWN - half), SUIT_SIZE, ink);
    }
    // The top card of a pile is lower than others, and its picture is smaller.
    let usual_half = WIDTH * TALLNESS / 2.0;
    let scale = half / usual_half;
    let mut pen = pen.with(Transform::from_scale(scale, scale));
    match card.rank().number() {
        _ if card.rank() == Rank::ACE => ace(&mut pen, card, ink),
        ..=10 => pip_panel(&mut pen, card, print, usual_half - PANEL_MARGIN),
        _ => pen.court(card, ink),
    }
}

/// A panel keeps the pips apart from the one under the index. It reaches `down` from the middle.
fn pip_panel(pen: &mut Pen, card: Card, print: Print, down: f32) {
    let mut panel = pen.with(Transform::from_translate(-PANEL_ACROSS, -down));
    let outline = rounded(2.0 * PANEL_ACROSS, 2.0 * down, 4.0, 0.0);
    if !print.high_contrast {
        panel.fill(&outline, blend(PAPER, GOLD, 0.13));
    }
    panel.stroke(&outline, blend(PAPER, GOLD, 0.62), 0.8);

    let count = card.rank().number();
    let size = match count {
        ..=3 => 23.0,
        4..=8 => 17.5,
        _ => 15.6,
    };
    for (column, row) in pips(count) {
        let middle = (PIP_ACROSS * column, (down - PIP_MARGIN - size / 2.0) * row);
        let turned = if row > 0.0 { -size } else { size };
        pen.suit(card.suit(), middle, turned, print.ink(card));
    }
}

/// The rank and the suit side by side, at the left of a `line` of so many pixels at the top.
pub fn slip(pixmap: &mut Pixmap, card: Card, line: f32, print: Print) {
    /// Of the line's height.
    const SLIP_CORNER: f32 = 0.3;
    const TYPE_SHARE: f32 = 0.94;
    /// Of the name's width.
    const RANK_ACROSS: f32 = 0.31;
    const SUIT_ACROSS: f32 = 0.75;
    const WIDEST_RANK: f32 = 0.49;
    const LARGEST: f32 = 0.56;
    /// Of the type's size.
    const SUIT_SHARE: f32 = 0.74;

    let line = line * WIDTH / pixmap.width() as f32;
    let name = (NAME * line).min(WIDTH);
    let (mut pen, half) = blank(pixmap, print.paper(), SLIP_CORNER * line / WIDTH);
    let (rank, ink) = (print.words.rank(card.rank()), print.ink(card));
    let size = (line * TYPE_SHARE).min(name * LARGEST);
    let at = |across: f32| (across * name - WIDTH / 2.0, line * 0.53 - half);
    let widest = name * WIDEST_RANK;
    pen.rank(&rank, at(RANK_ACROSS), size, widest, ink);
    pen.suit(card.suit(), at(SUIT_ACROSS), size * SUIT_SHARE, ink);
}

/// A large pip in a rosette like the carpet's.
fn ace(pen: &mut Pen, card: Card, ink: Rgb) {
    for spoke in 0..16 {
        let mut spoke_pen = pen.with(Transform::from_rotate(22.5 * spoke as f32));
        if spoke % 2 == 0 {
            spoke_pen.fill(&lozenge(0.0, -30.5, 2.2, 3.6), GOLD);
        } else {
            spoke_pen.fill(&circle(0.0, -29.4, 1.1), ink);
        }
    }
    pen.stroke(&circle(0.0, 0.0, 25.6), GOLD, 0.9);
    let curls = path(
        "M0-36C0-42 7-46 9-41.6C10-38.6 6-37.6 5.6-40\
         M0-36C0-42-7-46-9-41.6C-10-38.6-6-37.6-5.6-40",
    );
    for turn in [0.0, 180.0] {
        let mut end = pen.with(Transform::from_rotate(turn));
        end.stroke(&curls, GOLD, 1.0);
        end.fill(&lozenge(0.0, -48.0, 2.6, 4.6), ink);
    }
    pen.suit(card.suit(), (0.0, 0.0), 36.0, ink);
}

/// A small rug in the dyes of the large one.
pub fn back(pixmap: &mut Pixmap, weave: Weave) {
    let dyes = weave.dyes();
    let (mut pen, half) = blank(pixmap, dyes.ivory, CORNER);
    for (inset, colour) in [
        (4.5, dyes.dark),
        (5.5, dyes.field),
        (14.5, dyes.gold),
        (15.7, dyes.border),
    ] {
        pen.with(Transform::from_translate(-WIDTH / 2.0, -half))
            .fill(&rounded(WIDTH, 2.0 * half, WIDTH * CORNER, inset), colour);
    }
    for (across, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let mut quarter = pen.with(Transform::from_scale(across, down));
        let edge = half - 10.0;
        let along = (0..=4)
            .map(|step| (10.0 * step as f32, edge))
            .chain((0..6).map(|step| (40.0, edge * step as f32 / 6.0)));
        for (step, (x, y)) in along.enumerate() {
            let colour = if step % 2 == 0 { dyes.gold } else { dyes.ivory };
            quarter.fill(&lozenge(x, y, 2.8, 2.8), colour);
        }
        let (x, y) = (34.3, half - 15.7);
        let spandrel = polygon([(x, y), (x - 20.0, y), (x, y - 26.0)]);
        quarter.fill(&spandrel, dyes.accent);
        quarter.fill(&lozenge(28.0, half - 23.5, 2.6, 3.4), dyes.ivory);
    }
    let rings = [
        dyes.gold,
        dyes.field,
        dyes.ivory,
        dyes.accent,
        dyes.gold,
        dyes.dark,
    ];
    for (colour, size) in rings.into_iter().zip([31.0, 29.0, 21.0, 19.0, 11.0, 5.0]) {
        pen.fill(&lozenge(0.0, 0.0, size, size * 1.36), colour);
    }
}

/// How far the shadow of a card of this size reaches beyond it, in pixels.
pub fn shadow_margin(card: Size) -> u32 {
    card.0 / 8 + 1
}

/// Fades with the distance from the card's outline, which costs far less than a blur.
pub fn shadow(pixmap: &mut Pixmap, card: Size) {
    /// The radius of its corners, in margins.
    const ROUNDNESS: f32 = 1.3;

    let (width, margin) = (pixmap.width(), shadow_margin(card) as f32);
    let radius = margin * ROUNDNESS;
    let beyond = |at: u32, side: u32| {
        let half = side as f32 / 2.0;
        ((at as f32 + 0.5 - margin - half).abs() - half + radius).max(0.0)
    };
    for (index, pixel) in (0..).zip(pixmap.data_mut().chunks_exact_mut(4)) {
        let distance = beyond(index % width, card.0).hypot(beyond(index / width, card.1)) - radius;
        let near = (0.5 - distance / (2.0 * margin)).clamp(0.0, 1.0);
        let smooth = near * near * (3.0 - 2.0 * near);
        pixel.fill((smooth * f32::from(u8::MAX)) as u8);
    }
}
