//! What fills the open ground of a field: flowers on a grid, and thin stems between them.

use std::f32::consts::{PI, TAU};

use super::cloth::{Cloth, Offset, fold, points};
use super::design::{Design, Richness};
use super::dyes::Wool;
use super::medallion::ornament;
use super::outline::Outline;

/// The lines that join the flowers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stems {
    None,
    Trellis,
    Ogees,
    Rings,
    Scrolls,
}

/// A field of a smaller radius is left bare.
const FLOWERS_FROM: i32 = 5;
/// Below this pitch, stems would only blur the ground.
const STEMS_FROM: i32 = 16;

/// Fills what is left of `ground` in `cloth`.
pub fn fill(cloth: &mut Cloth, design: Design, ground: Wool, stems: Stems, outlines: &[Outline]) {
    let reach = cloth.reach();
    let radius = reach.0.min(reach.1);
    if radius < FLOWERS_FROM {
        return;
    }
    // The grid's squares are four steps wide. A step grows more slowly than the field.
    let step = ((radius + 20) / design.pick("pitch", &[15, 17, 20])).clamp(2, 8);
    let pitch = 4 * step;
    // The places in a square, in steps, and the radius of the flower there: the largest first.
    let middles = (&[(2, 2)][..], step - 1);
    let corners = (&[(0, 0)][..], step * 2 / 3);
    let sides = (&[(2, 0), (0, 2)][..], step / 3);
    let between = (&[(1, 1), (1, 3), (3, 1), (3, 3)][..], step / 5);
    let kinds = match design.richness {
        Richness::Plain => 2,
        Richness::Fine | Richness::Rich => 3,
        Richness::Splendid | Richness::Royal => 4,
    };
    let kinds = if step < 3 { kinds - 1 } else { kinds };
    for (kind, (places, largest)) in (0..kinds).zip([middles, corners, sides, between]) {
        let flowers = [0, 1].map(|variant| -> Vec<Cloth> {
            let design = design.nth(kind).nth(variant);
            (0..=largest)
                .map(|radius| ornament(design, radius, outlines, ground))
                .collect()
        });
        for (column, row) in points((reach.0 / pitch, reach.1 / pitch)) {
            for (x, y) in places {
                let place = (column * pitch + x * step, row * pitch + y * step);
                if let Some(room @ 1..) = cloth.room(place, ground, largest + 1) {
                    let flowers = &flowers[(column + row) as usize % 2];
                    cloth.lay(&flowers[room as usize - 1], place);
                }
            }
        }
    }
    if pitch >= STEMS_FROM {
        let wool = match design.richness {
            _ if ground.is_light() => ground.undertone(),
            Richness::Plain | Richness::Fine => ground.undertone(),
            _ if matches!(ground, Wool::Accent | Wool::Second) => Wool::Border,
            Richness::Rich | Richness::Splendid => Wool::Second,
            Richness::Royal => Wool::Gold,
        };
        let square = stems.square(pitch, wool);
        cloth.overlay(|(x, y), knot| match knot {
            Some(knot) if knot == ground => square.get((fold(x, 2 * pitch), fold(y, 2 * pitch))),
            _ => None,
        });
    }
}

impl Stems {
    /// The stems in one square of the grid. Its neighbours are its mirror images.
    fn square(self, pitch: i32, wool: Wool) -> Cloth {
        let mut square = Cloth::new((pitch, pitch), |_| None);
        let polar =
            |radius: f32, angle: f32| (0.5 + radius * angle.cos(), 0.5 + radius * angle.sin());
        // Each curve runs from 0 to 1, in a square of side 1.
        let mut draw = |curve: &dyn Fn(f32) -> (f32, f32)| {
            let samples = 8 * pitch;
            let knot = |sample: i32| -> Offset {
                let (x, y) = curve(sample as f32 / samples as f32);
                let place = |share: f32| (share * pitch as f32).round() as i32;
                (place(x), place(y))
            };
            // A knot is tied only when the next would not touch the last, which keeps lines thin.
            let mut last = knot(0);
            square.set(last, wool);
            for sample in 1..=samples {
                let next = knot(sample + 1);
                if sample == samples || (next.0 - last.0).abs().max((next.1 - last.1).abs()) > 1 {
                    last = knot(sample);
                    square.set(last, wool);
                }
            }
        };
        match self {
            Stems::None => {}
            Stems::Trellis => {
                draw(&|along| (along, along));
                draw(&|along| (along, 1.0 - along));
            }
            Stems::Ogees => draw(&|along| (along, 0.5 - 0.5 * (PI * along).cos())),
            Stems::Rings => draw(&|along| polar(0.5, TAU * along)),
            Stems::Scrolls => {
                draw(&|along| polar(0.56 - 0.4 * along, 1.6 * TAU * along + PI / 4.0))
            }
        }
        square
    }
}
