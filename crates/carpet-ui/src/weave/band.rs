//! Patterned strips, for borders and for striped fields.

use strum::VariantArray;

use super::cloth::{Cloth, fold};
use super::design::{Design, Richness};
use super::dyes::Wool;
use super::medallion::{ornament, trim};
use super::outline::{ANGULAR, Outline};

/// A carpet picks one by its place, so their order is fixed.
#[derive(Clone, Copy, VariantArray)]
enum Pattern {
    Rosettes,
    Cartouches,
    Boxes,
    Vine,
    Zigzag,
    Chain,
    Key,
    Slants,
}

/// A zigzag of this radius has room for a flower in each tooth.
const ZIGZAG_FLOWERS_FROM: i32 = 3;

/// One turn of the key pattern, three, five and seven knots wide.
const KEYS: [&str; 3] = [
    "###.
     #.#.
     #.##",
    "#####.
     #...#.
     #.###.
     #.#...
     #.####",
    "#######.
     #.....#.
     #.###.#.
     #.#...#.
     #.#####.
     #.......
     ########",
];

/// A strip in `ground` from the carpet's middle to `end`, and `2 * radius + 1` knots wide. Its
/// ornaments are spaced so that one falls on each end.
pub fn band(design: Design, end: i32, radius: i32, ground: Wool) -> Cloth {
    if radius == 0 {
        return beads(design, end, ground);
    }
    let width = 2 * radius + 1;
    let mut cloth = Cloth::plain((end, width - 1), ground);
    let line = design.line_on(ground);
    let other = match design.wool_on(ground) {
        wool if wool == line => Wool::Accent,
        wool => wool,
    };
    // Evenly spaced places about `pitch` apart, counted from the far end.
    let places = |pitch: i32| {
        let count = (end / pitch).max(1);
        (0..=count).map(move |n| (n, end - n * end / count))
    };
    let flower = |n: i32, radius: i32, under| ornament(design.nth(n % 2), radius, ANGULAR, under);
    let pattern = match design.pick("pattern", Pattern::VARIANTS) {
        // With no room for a margin, these would run into the lines beside them.
        Pattern::Key | Pattern::Vine if radius == 1 => Pattern::Rosettes,
        pattern => pattern,
    };
    match pattern {
        Pattern::Rosettes => {
            for (n, x) in places(width + 1) {
                cloth.lay(
                    &flower(n, radius - n % 2 * (radius / 4), ground),
                    (x, radius),
                );
            }
        }
        Pattern::Cartouches => {
            let reach = (3 * radius, radius);
            let edge = trim(design, radius.max(4), other, ground);
            let edge = if radius > 1 { &edge[..] } else { &[] };
            let mut cartouche = Cloth::shape(reach, edge, other, |knot| {
                Outline::Hexagon.contains(reach, knot)
            });
            for x in [0, radius * 3 / 2] {
                cartouche.lay(&flower(1, radius / 2 - x.min(1), other), (x, 0));
            }
            for (n, x) in places(4 * radius + 2) {
                match n % 2 {
                    0 => cloth.lay(&flower(0, radius, ground), (x, radius)),
                    _ => cloth.lay(&cartouche, (x, radius)),
                }
            }
        }
        Pattern::Boxes => {
            for (n, x) in places(width + 1) {
                let wool = if n % 2 == 0 { ground } else { other };
                cloth.lay(&Cloth::plain((radius + 1, radius), wool), (x, radius));
                cloth.lay(&flower(n, radius - 1, wool), (x, radius));
            }
        }
        Pattern::Vine => {
            // The vine swings from edge to edge, with a flower in each bay.
            let swing = width + radius;
            let height = |x: i32| {
                let angle = std::f32::consts::PI * x as f32 / swing as f32;
                radius + (radius as f32 * angle.cos()).round() as i32
            };
            for x in 0..=end {
                cloth.set((x, height(x)), line);
            }
            for n in 0..=end / swing {
                let aside = (radius + 2) / 4 * (n % 2 * 2 - 1);
                cloth.lay(
                    &flower(n, radius * 2 / 3, ground),
                    (n * swing, radius + aside),
                );
            }
        }
        Pattern::Zigzag => {
            cloth.overlay(|(x, y), _| match y - fold(x, 4 * radius) {
                0 => Some(line),
                ..0 => Some(other),
                _ => None,
            });
            if radius < ZIGZAG_FLOWERS_FROM {
                return cloth;
            }
            for n in 0..=end / (2 * radius) {
                let (y, under) = match n % 2 {
                    0 => (radius * 3 / 2, ground),
                    _ => ((radius + 1) / 2, other),
                };
                cloth.lay(&flower(n, radius / 3, under), (n * 2 * radius, y));
            }
        }
        Pattern::Chain => cloth.overlay(|(x, y), _| {
            let link = (x + radius + 1) / (width + 1);
            match radius - fold(x, width + 1) - (y - radius).abs() {
                ..0 => None,
                0 | 3 => Some(line),
                _ if link % 2 == 0 => Some(other),
                _ => Some(Wool::Second),
            }
        }),
        Pattern::Key => {
            let key = KEYS[(radius as usize).saturating_sub(2).min(KEYS.len() - 1)];
            let rows: Vec<&[u8]> = key.split_whitespace().map(str::as_bytes).collect();
            let zoom = width / rows.len() as i32;
            let margin = (width - zoom * rows.len() as i32) / 2;
            cloth.overlay(|(x, y), _| {
                let row = rows.get(usize::try_from(y - margin).ok()? / zoom as usize)?;
                (row[(x / zoom) as usize % row.len()] == b'#').then_some(line)
            });
        }
        Pattern::Slants => {
            let thickness = (radius + 1).min(5);
            cloth.overlay(|(x, y), _| {
                let along = x + (y - radius).abs();
                Some(match along % thickness {
                    0 if radius > 2 => Wool::Dark,
                    _ => design.colour(along / thickness),
                })
            });
        }
    }
    cloth
}

/// A strip one knot wide. The richer the carpet, the closer its beads.
fn beads(design: Design, end: i32, ground: Wool) -> Cloth {
    let bead = if ground.is_light() {
        Wool::Field
    } else {
        Wool::Gold
    };
    let beads: &[Wool] = match design.richness {
        Richness::Plain => &[ground],
        Richness::Fine => &[bead, ground, ground],
        Richness::Rich => &[bead, ground],
        Richness::Splendid => &[bead, ground, Wool::Accent, ground, bead, bead],
        Richness::Royal => &[Wool::Ivory, Wool::Gold, Wool::Accent, Wool::Gold],
    };
    Cloth::new((end, 0), |(x, _)| {
        Some(beads[(end - x) as usize % beads.len()])
    })
}
