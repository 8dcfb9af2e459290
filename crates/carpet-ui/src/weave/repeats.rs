//! The compositions that repeat a figure all over the field.

use super::band::band;
use super::cloth::{Cloth, Offset, fold, points, share, shares};
use super::design::Design;
use super::dyes::Wool;
use super::filling::{Stems, fill};
use super::medallion::{medallion, medallion_of, ornament, trim};
use super::outline::{ANGULAR, CURVED, Outline, STARS};

/// The radius of a lesser figure in or between tiles, in hundredths of a tile's.
const MINOR_PERCENT: i32 = 40;
/// In a tile of a smaller radius, a thin line would be as strong as the figure.
const FINE_FROM: i32 = 5;

/// A field cut into equal tiles, with one in its middle.
struct Tiles {
    /// From the middle of one tile to the middle of the next.
    pitch: Offset,
    /// The last tile that is needed, across and down.
    last: Offset,
}

impl Tiles {
    /// Tiles about square, in an odd number of rows: these, or fewer if the field is small.
    fn new(reach: Offset, rows: i32) -> Tiles {
        let (width, height) = (2 * reach.0 + 1, 2 * reach.1 + 1);
        let rows = match height {
            ..9 => 1,
            9..40 => rows.min(3),
            40.. => rows,
        };
        let columns = (width * rows / height.max(4)).max(3) | 1;
        let even = |length: i32, count: i32| ((length + count) / count / 2 * 2).max(2);
        let pitch = (even(width, columns), even(height, rows));
        let last = (columns / 2, rows / 2);
        Tiles { pitch, last }
    }

    fn half(&self) -> Offset {
        (self.pitch.0 / 2, self.pitch.1 / 2)
    }

    fn radius(&self) -> i32 {
        self.pitch.0.min(self.pitch.1) / 2
    }

    /// Each tile's column and row, and its middle.
    fn middles(&self) -> impl Iterator<Item = (Offset, Offset)> {
        points(self.last).map(|(x, y)| ((x, y), (x * self.pitch.0, y * self.pitch.1)))
    }

    /// The outer corner of the tile with this middle.
    fn corner(&self, (x, y): Offset) -> Offset {
        (x + self.half().0, y + self.half().1)
    }

    /// A lesser figure, for in or between the tiles.
    fn minor(&self, design: Design, outlines: &[Outline], under: Wool) -> Cloth {
        ornament(design, share(self.radius(), MINOR_PERCENT), outlines, under)
    }
}

/// Rows of one flattened octagon, joined by thin lines, with a smaller figure between them.
pub fn guls(design: Design, reach: Offset) -> Cloth {
    const GUL_PERCENT: Offset = (78, 62);

    let tiles = Tiles::new(reach, design.pick("rows", &[3, 5]));
    let mut cloth = Cloth::plain(reach, Wool::Field);
    cloth.overlay(|(x, y), _| {
        let is_on_line = x % tiles.pitch.0 == 0 || y % tiles.pitch.1 == 0;
        (is_on_line && tiles.radius() >= FINE_FROM).then_some(Wool::Dark)
    });
    let outline = design.pick("gul", &[Outline::Octagon, Outline::Cross, Outline::Daisy]);
    let size = shares(tiles.half(), GUL_PERCENT);
    let size = (size.0.min(tiles.half().0 - 1), size.1);
    let gul = medallion_of(design, size, outline, ANGULAR, Wool::Field);
    let minor = tiles.minor(design.part("minor"), ANGULAR, Wool::Field);
    for (_, middle) in tiles.middles() {
        cloth.lay(&minor, tiles.corner(middle));
        cloth.lay(&gul, middle);
    }
    cloth
}

/// Square beds of many colours, each with its own flower.
pub fn garden(design: Design, reach: Offset) -> Cloth {
    const PATH_PERCENT: i32 = 6;
    const FLOWER_PERCENT: i32 = 75;
    const BUD_PERCENT: i32 = 12;
    const KINDS_OF_BED: i32 = 8;

    let tiles = Tiles::new(reach, design.pick("rows", &[3, 5, 5]));
    let path = design.pick("path", &[Wool::Gold, Wool::Dark]);
    let mut cloth = Cloth::plain(
        reach,
        if tiles.radius() < FINE_FROM {
            Wool::Dark
        } else {
            path
        },
    );
    let gap = 1 + share(tiles.radius(), PATH_PERCENT);
    let size = (tiles.half().0 - gap, tiles.half().1 - gap);
    let radius = size.0.min(size.1);
    for ((column, row), middle) in tiles.middles() {
        let kind = column + 3 * row;
        let (ground, design) = (design.colour(kind), design.nth(kind % KINDS_OF_BED));
        let edge = trim(design, radius / 3, ground, path);
        let mut bed = Cloth::shape(size, &edge, ground, |_| true);
        let outlines = design.pick("outlines", &[CURVED, ANGULAR]);
        bed.lay(
            &ornament(design, share(radius, FLOWER_PERCENT), outlines, ground),
            (0, 0),
        );
        if radius >= 2 * FINE_FROM {
            let bud = ornament(
                design.part("bud"),
                share(radius, BUD_PERCENT),
                outlines,
                ground,
            );
            bed.lay(&bud, (size.0 - radius / 4, size.1 - radius / 4));
        }
        cloth.lay(&bed, middle);
    }
    cloth
}

/// A lattice of lozenges, coloured in rings about the middle.
pub fn trellis(design: Design, reach: Offset) -> Cloth {
    const BAR_PERCENT: i32 = 12;

    // A lozenge needs more room than a square.
    let rows = design.pick("rows", &[3, 5]).min(reach.1 / 8 * 2 + 1);
    let tiles = Tiles::new(reach, rows);
    let size = tiles.half();
    let outline = design.pick(
        "cell",
        &[Outline::Lozenge, Outline::Stepped, Outline::Citron],
    );
    let bars = design.pick("bars", &[Wool::Ivory, Wool::Gold, Wool::Dark]);
    let is_gaudy = design.pick("gaudy", &[true, false]);
    let mut cloth = Cloth::plain(reach, bars);
    let gap = 1 + share(tiles.radius(), BAR_PERCENT);
    let size = (size.0 - gap, size.1 - gap);
    let cell = |ring: i32| {
        let ground = match ring % 2 {
            _ if is_gaudy && design.colour(ring) != bars => design.colour(ring),
            0 => Wool::Field,
            _ => Wool::Border,
        };
        let edge = trim(design, tiles.radius() / 2, ground, bars);
        let mut cell = Cloth::shape(size, &edge, ground, |knot| outline.contains(size, knot));
        cell.lay(&tiles.minor(design.nth(ring % 4), CURVED, ground), (0, 0));
        cell
    };
    for ((column, row), middle) in tiles.middles() {
        cloth.lay(&cell(2 * column.max(row)), middle);
        cloth.lay(&cell(2 * column.max(row) + 1), tiles.corner(middle));
    }
    cloth
}

/// Large stars that nearly touch, with small ones between them.
pub fn stars(design: Design, reach: Offset) -> Cloth {
    const GAP_PERCENT: i32 = 7;

    let ground = design.ground();
    let tiles = Tiles::new(reach, 3);
    let mut cloth = Cloth::plain(reach, ground);
    let outlines = design.pick("outlines", &[STARS, CURVED]);
    let outline = design.pick("star", outlines);
    let gap = 1 + share(tiles.radius(), GAP_PERCENT);
    let size = (tiles.half().0 - gap, tiles.half().1 - gap);
    let large = [0, 1].map(|n| medallion_of(design.nth(n), size, outline, outlines, ground));
    let small = tiles.minor(design.part("small"), outlines, ground);
    for ((column, row), middle) in tiles.middles() {
        cloth.lay(&small, tiles.corner(middle));
        cloth.lay(&large[(column + row) as usize % 2], middle);
    }
    fill(&mut cloth, design, ground, Stems::Rings, outlines);
    cloth
}

/// Bands from side to side, wide and narrow in turn.
pub fn kilim(design: Design, reach: Offset) -> Cloth {
    /// A band of this radius holds a row of medallions.
    const MEDALLIONS_FROM: i32 = 9;

    let mut cloth = Cloth::plain(reach, Wool::Dark);
    let wide = reach.0 / design.pick("bands", &[6, 8, 11]);
    let mut x = -wide;
    for n in 0.. {
        let radius = if n % 2 == 0 { wide } else { wide / 4 };
        let ground = design.colour(n);
        let strip = if radius >= MEDALLIONS_FROM {
            let mut strip = Cloth::plain((reach.1, 2 * radius), ground);
            let count = (reach.1 / (2 * radius)).max(1);
            let size = (reach.1 / count / 2, radius - 1);
            let figure = medallion(design.nth(n), size, ANGULAR, ground);
            for place in 0..=count {
                strip.lay(&figure, (place * reach.1 / count, radius));
            }
            strip
        } else {
            band(design.nth(n), reach.1, radius, ground)
        };
        cloth.sew(&strip.turned(), (x, 0));
        x += 2 * radius + 1 + i32::from(wide > 2);
        if x > reach.0 {
            break;
        }
    }
    cloth
}

/// Saw-toothed lozenges, one round another, out to the edges.
pub fn dazzler(design: Design, reach: Offset) -> Cloth {
    /// From these thicknesses, a ring has a dark edge, and beads.
    const LINES_FROM: i32 = 5;
    const BEADS_FROM: i32 = 7;

    let least = (reach.1 / 4).clamp(1, 3);
    let thickness = (reach.1 / design.pick("rings", &[7, 10])).max(least);
    let eyes = design
        .pick("eyes", &[1, 2, 3])
        .min(reach.0 / (2 * thickness));
    let is_stepped = design.pick("stepped", &[true, false]);
    let tooth = (thickness / 2).max(1);
    let has_lines = thickness >= LINES_FROM;
    let has_beads = thickness >= BEADS_FROM;
    Cloth::new(reach, |(x, y)| {
        let x = match eyes {
            2 => (x - reach.0 / 2).abs(),
            3 => fold(x, 2 * reach.0 / 3),
            _ => x,
        };
        let distance = if is_stepped {
            x + y / tooth * tooth
        } else {
            x + y + y % tooth
        };
        let wool = design.colour(distance / thickness);
        let is_bead = has_beads && y % tooth == tooth / 2;
        Some(match distance % thickness {
            0 if has_lines => Wool::Dark,
            across if is_bead && (across - thickness / 2 - 1).abs() <= 1 => design.line_on(wool),
            _ => wool,
        })
    })
}

/// Rows of paisleys that face one another.
pub fn paisleys(design: Design, reach: Offset) -> Cloth {
    /// In a lower field, a paisley would be only a blot.
    const LEAST_HEIGHT: i32 = 9;
    if reach.1 < LEAST_HEIGHT {
        return trellis(design, reach);
    }
    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let rows = design.pick("rows", &[2, 3]).min(reach.1 / 12).max(1);
    let height = (reach.1 + 1) / rows;
    let columns = ((reach.0 + 1) * 4 / (3 * height)).max(1);
    let width = (reach.0 + 1) / columns;
    let figures = [0, 1].map(|n| paisley(design.nth(n), (width - 1, height - 1), ground));
    let bud = ornament(design.part("bud"), width / 7, CURVED, ground);
    for (column, row) in points((columns, rows)) {
        let corner = (column * (reach.0 + 1) / columns, row * (reach.1 + 1) / rows);
        cloth.lay(&bud, corner);
        cloth.sew(&figures[(column + row) as usize % 2], corner);
    }
    cloth
}

/// One whole paisley: a drop whose tip curls over.
fn paisley(design: Design, reach: Offset, under: Wool) -> Cloth {
    /// The discs that make the drop, from its belly to its tip: across, down and radius, in widths
    /// of a box that is 1 by 4/3.
    const SPINE: [(f32, f32, f32); 7] = [
        (0.52, 0.48, 0.38),
        (0.46, 0.68, 0.31),
        (0.44, 0.88, 0.22),
        (0.50, 1.06, 0.14),
        (0.63, 1.18, 0.085),
        (0.79, 1.19, 0.055),
        (0.88, 1.08, 0.04),
    ];
    /// The places of the flower in the belly, and of the bud in the neck.
    const FLOWER_PERCENT: Offset = (52, 36);
    const BUD_PERCENT: Offset = (44, 66);

    let contains = |(x, y): Offset| {
        let across = (x as f32 + 0.5) / (reach.0 + 1) as f32;
        let down = (y as f32 + 0.5) / (reach.1 + 1) as f32 * 4.0 / 3.0;
        SPINE.windows(2).any(|pair| {
            let ((x, y, radius), (next_x, next_y, next_radius)) = (pair[0], pair[1]);
            let (run, rise) = (next_x - x, next_y - y);
            let along = ((across - x) * run + (down - y) * rise) / (run * run + rise * rise);
            let along = along.clamp(0.0, 1.0);
            (across - x - along * run).powi(2) + (down - y - along * rise).powi(2)
                <= (radius + along * (next_radius - radius)).powi(2)
        })
    };
    let ground = match design.wool_on(under) {
        Wool::Border if reach.0 < 8 && !under.is_light() => Wool::Accent,
        wool => wool,
    };
    let edge = trim(design, reach.0 / 2, ground, under);
    let mut cloth = Cloth::shape(reach, &edge, ground, contains);
    if reach.0 >= 6 {
        let flower = ornament(design.part("flower"), reach.0 / 4 - 1, CURVED, ground);
        cloth.lay(&flower, shares(reach, FLOWER_PERCENT));
    }
    if reach.0 >= 20 {
        let bud = ornament(design.part("bud"), reach.0 / 12, CURVED, ground);
        cloth.lay(&bud, shares(reach, BUD_PERCENT));
    }
    cloth
}
