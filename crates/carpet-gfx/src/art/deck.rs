//! Faces and backs. A card is designed 100 units wide, and drawn afresh for each size in pixels.

use carpet_core::{Card, Rank};
use carpet_ui::legacy::text::Words;
use carpet_ui::weave::{Ink, Rgb, Weave, blend, pips};
use tiny_skia::{Pixmap, Transform};

use super::fonts::Font;
use super::pen::{Pen, WHITE, circle, lozenge, path, rounded};

/// A card's height, and the radius of its corners, for a width of 1.
pub const TALLNESS: f32 = 1.34;
pub const CORNER: f32 = 0.075;

/// The player's choices that show on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Print {
    pub words: Words,
    pub four_colours: bool,
    pub high_contrast: bool,
}

const PAPER: Rgb = [253, 250, 242];
const GOLD: Rgb = [204, 156, 66];

/// Draws a blank card, and gives a pen with its origin in the middle, and half the card's height.
fn blank(pixmap: &mut Pixmap, paper: Rgb) -> (Pen<'_>, f32) {
    let scale = pixmap.width() as f32 / 100.0;
    let height = pixmap.height() as f32 / scale;
    let mut pen = Pen::new(pixmap, scale);
    pen.fill(
        &rounded(100.0, height, 100.0 * CORNER, 0.0),
        blend(paper, [90, 70, 50], 0.4),
    );
    pen.fill(
        &rounded(100.0, height, 100.0 * CORNER, (1.0 / scale).max(0.5)),
        paper,
    );
    (pen.moved(50.0, height / 2.0), height / 2.0)
}

pub fn face(pixmap: &mut Pixmap, card: Card, print: Print) {
    let ink = Ink::of(card.suit(), print.four_colours).rgb(print.high_contrast);
    let (mut pen, half) = blank(pixmap, if print.high_contrast { WHITE } else { PAPER });
    let rank = print.words.rank(card.rank());
    for turn in [0.0, 180.0] {
        let mut corner = pen.with(Transform::from_rotate(turn));
        corner.write_around(Font::Display, &rank, (-35.6, 17.0 - half), 31.0, 23.5, ink);
        corner.suit(card.suit(), (-36.2, 41.5 - half), 17.0, ink);
    }
    match card.rank().number() {
        _ if card.rank() == Rank::ACE => ace(&mut pen, card, ink),
        count @ ..=10 => {
            // A panel keeps the pips apart from the one under the index.
            let (across, down) = (22.6, half - 13.0);
            let mut panel = pen.with(Transform::from_translate(-across, -down));
            let outline = rounded(2.0 * across, 2.0 * down, 4.0, 0.0);
            panel.fill(
                &outline,
                if print.high_contrast {
                    WHITE
                } else {
                    blend(PAPER, GOLD, 0.13)
                },
            );
            panel.stroke(&outline, blend(PAPER, GOLD, 0.62), 0.8);
            let size = match count {
                ..=3 => 23.0,
                4..=8 => 17.5,
                _ => 15.6,
            };
            for (column, row) in pips(count) {
                pen.suit(
                    card.suit(),
                    (11.6 * column, (down - 4.5 - size / 2.0) * row),
                    if row > 0.01 { -size } else { size },
                    ink,
                );
            }
        }
        _ => pen.court(card, ink),
    }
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
    for turn in [0.0, 180.0] {
        let mut end = pen.with(Transform::from_rotate(turn));
        end.stroke(
            &path("M0-36C0-42 7-46 9-41.6C10-38.6 6-37.6 5.6-40M0-36C0-42-7-46-9-41.6C-10-38.6-6-37.6-5.6-40"),
            GOLD,
            1.0,
        );
        end.fill(&lozenge(0.0, -48.0, 2.6, 4.6), ink);
    }
    pen.suit(card.suit(), (0.0, 0.0), 36.0, ink);
}

/// A small rug in the dyes of the large one.
pub fn back(pixmap: &mut Pixmap, weave: Weave) {
    let dyes = weave.dyes();
    let (mut pen, half) = blank(pixmap, dyes.ivory);
    for (inset, colour) in [
        (4.5, dyes.dark),
        (5.5, dyes.field),
        (14.5, dyes.gold),
        (15.7, dyes.border),
    ] {
        pen.with(Transform::from_translate(-50.0, -half))
            .fill(&rounded(100.0, 2.0 * half, 100.0 * CORNER, inset), colour);
    }
    for (across, down) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let mut quarter = pen.with(Transform::from_scale(across, down));
        let edge = half - 10.0;
        let along = (0..=4)
            .map(|step| (10.0 * step as f32, edge))
            .chain((0..6).map(|step| (40.0, edge * step as f32 / 6.0)));
        for (step, (x, y)) in along.enumerate() {
            quarter.fill(
                &lozenge(x, y, 2.8, 2.8),
                if step % 2 == 0 { dyes.gold } else { dyes.ivory },
            );
        }
        quarter.fill(
            &path(&format!("M34.3 {}h-20l20 -26z", half - 15.7)),
            dyes.accent,
        );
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
