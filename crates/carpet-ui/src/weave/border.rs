//! The borders round the field.

use super::band::band;
use super::cloth::{Cloth, Offset};
use super::design::{Design, Richness};
use super::dyes::Wool;
use super::medallion::ornament;
use super::outline::ANGULAR;

/// The knots of the outer border of any carpet of this size. A rich carpet has more borders inside
/// it, where the cards may lie.
pub fn border_width(columns: usize, rows: usize) -> usize {
    match columns.min(rows) {
        ..5 => 0,
        5..16 => 1,
        16..28 => 2,
        28..56 => 4,
        56..90 => 7,
        90..150 => 9,
        150.. => 13,
    }
}

/// A carpet's quarter, woven from the edge inwards.
struct Surround {
    cloth: Cloth,
    /// The reach of what is still to be woven.
    inside: Offset,
}

impl Surround {
    /// Adds a stripe all round. `strip` makes one side of it, up to the middle of the corner.
    fn stripe(&mut self, radius: i32, strip: impl Fn(i32) -> Cloth) {
        let (right, bottom) = self.inside;
        let width = 2 * radius + 1;
        self.cloth
            .sew(&strip(right - radius), (0, bottom + 1 - width));
        self.cloth
            .sew(&strip(bottom - radius).turned(), (right + 1 - width, 0));
        self.inside = (right - width, bottom - width);
    }

    fn line(&mut self, wool: Wool) {
        self.stripe(0, |end| Cloth::plain((end, 0), wool));
    }

    /// A line of `wool`, broken by knots of `bead`.
    fn guard(&mut self, design: Design, wool: Wool, bead: Wool) {
        let period = design.pick("beads", &[2, 3, 4]);
        self.stripe(0, |end| {
            Cloth::new((end, 0), |(x, _)| {
                Some(if (end - x) % period == 1 { bead } else { wool })
            })
        });
    }

    /// A patterned band, with a rosette in the corner.
    fn band(&mut self, design: Design, radius: i32, ground: Wool) {
        let corner = (self.inside.0 - radius, self.inside.1 - radius);
        self.stripe(radius, |end| band(design, end, radius, ground));
        if radius > 0 {
            self.cloth
                .lay(&Cloth::plain((radius, radius), ground), corner);
            self.cloth
                .lay(&ornament(design.nth(0), radius, ANGULAR, ground), corner);
        }
    }
}

/// A carpet's quarter: an outer border `width` knots wide, the inner borders, and what `field`
/// makes for the reach that is left.
pub fn framed(design: Design, reach: Offset, width: i32, field: impl Fn(Offset) -> Cloth) -> Cloth {
    let mut frame = Surround {
        cloth: Cloth::plain(reach, Wool::Field),
        inside: reach,
    };
    let main = design.part("border");
    let ground = match width {
        ..4 => Wool::Border,
        _ => main.pick(
            "ground",
            &[Wool::Border, Wool::Border, Wool::Border, Wool::Ivory],
        ),
    };
    let line = if ground.is_light() {
        Wool::Accent
    } else {
        main.line_on(ground)
    };
    match width {
        0 => {}
        1 => frame.band(main, 0, ground),
        2 | 4 => {
            frame.band(main, width / 2 - 1, ground);
            frame.line(line);
        }
        7 | 9 => {
            frame.line(line);
            frame.band(main, (width - 3) / 2, ground);
            frame.line(line);
        }
        _ => {
            frame.guard(main, line, Wool::Dark);
            frame.line(Wool::Border);
            frame.band(main, (width - 5) / 2, ground);
            frame.line(Wool::Border);
            frame.line(line);
        }
    }

    // Each inner border's width, in hundredths of the carpet's shorter reach, and its ground.
    let inner: &[(i32, Wool)] = match design.richness {
        Richness::Plain => &[],
        Richness::Fine => &[(6, Wool::Accent)],
        Richness::Rich => &[(10, Wool::Field), (3, Wool::Gold)],
        Richness::Splendid => &[(3, Wool::Gold), (13, Wool::Border), (3, Wool::Ivory)],
        Richness::Royal => &[(4, Wool::Accent), (15, Wool::Gold), (4, Wool::Border)],
    };
    for (n, &(share, ground)) in (0..).zip(inner) {
        let width = reach.0.min(reach.1) * share / 100;
        if width >= 1 {
            frame.band(main.nth(n + 2), width / 2, ground);
        }
        if width >= 3 {
            frame.line(Wool::Dark);
        }
    }
    frame.cloth.sew(&field(frame.inside), (0, 0));
    frame.cloth
}
