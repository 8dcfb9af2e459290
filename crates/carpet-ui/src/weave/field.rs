//! The compositions of the field, and those among them that are built round a middle.

use super::band::band;
use super::cloth::{Cloth, Offset, share, shares};
use super::design::Design;
use super::dyes::Wool;
use super::filling::{Stems, fill};
use super::medallion::{medallion, medallion_of, ornament, trim};
use super::outline::{ANGULAR, CURVED, LOZENGES, Outline, STARS};
use super::repeats;

/// The radius of a star beside a medallion, in hundredths of the field's height.
const STAR_PERCENT: i32 = 14;
/// A figure of a smaller radius would be only a speck, and is left out.
const LEAST_RADIUS: i32 = 2;

/// Makes the quarter of a field that is at least as wide as it is high.
pub type Composition = fn(Design, Offset) -> Cloth;

pub const COMPOSITIONS: [Composition; 12] = [
    court,
    repeats::guls,
    repeats::kilim,
    niche,
    repeats::garden,
    pole,
    repeats::paisleys,
    repeats::dazzler,
    wheel,
    repeats::trellis,
    quincunx,
    repeats::stars,
];

/// The field's quarter, with the composition running along its longer side.
pub fn compose(composition: Composition, design: Design, reach: Offset) -> Cloth {
    if reach.0 >= reach.1 {
        composition(design, reach)
    } else {
        composition(design, (reach.1, reach.0)).turned()
    }
}

/// The reach of a medallion that takes so many hundredths of the field's height. It is longer in a
/// long field.
fn oval((width, height): Offset, percent: i32) -> Offset {
    shares((width.min(2 * height + 1), height), (percent, percent))
}

/// A lobed medallion with pendants, and a quarter of another in each corner, among scrolling stems.
fn court(design: Design, reach: Offset) -> Cloth {
    const CORNER_PERCENT: Offset = (46, 48);
    const MEDALLION_PERCENTS: [i32; 3] = [54, 62, 70];
    const PENDANT_PERCENT: i32 = 20;

    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let corner = shares(reach, CORNER_PERCENT);
    if corner.1 >= LEAST_RADIUS {
        cloth.lay(
            &medallion(design.part("corner"), corner, CURVED, ground),
            reach,
        );
    }
    let middle = oval(reach, design.pick("size", &MEDALLION_PERCENTS));
    let pendant = share(reach.1, PENDANT_PERCENT).min((reach.0 - middle.0) / 3);
    cloth.lay(
        &ornament(design.part("pendant"), pendant, CURVED, ground),
        (middle.0 + pendant, 0),
    );
    cloth.lay(&medallion(design, middle, CURVED, ground), (0, 0));
    let stems = design.pick("stems", &[Stems::Scrolls, Stems::Scrolls, Stems::Ogees]);
    fill(&mut cloth, design, ground, stems, CURVED);
    cloth
}

/// A field cut to points at its ends, with an angular medallion, and other ground in the corners.
fn niche(design: Design, reach: Offset) -> Cloth {
    const MEDALLION_PERCENT: i32 = 52;

    let ground = design.ground();
    let corners = design.part("corners").wool_on(ground);
    let outline = design.pick(
        "niche",
        &[
            Outline::Hexagon,
            Outline::Stepped,
            Outline::Serrated,
            Outline::Lozenge,
        ],
    );
    let mut cloth = Cloth::plain(reach, corners);
    let edge = trim(design, reach.1, ground, corners);
    let mut inside = Cloth::shape(reach, &edge, ground, |knot| outline.contains(reach, knot));
    inside.lay(
        &medallion(design, oval(reach, MEDALLION_PERCENT), ANGULAR, ground),
        (0, 0),
    );
    fill(&mut inside, design, ground, Stems::Trellis, ANGULAR);
    // Until the corners are filled, the niche is blank, so that their filling keeps out of it.
    cloth.overlay(|knot, _| inside.get(knot).map(|_| Wool::Shade));
    let radius = share(reach.1, STAR_PERCENT);
    if radius >= LEAST_RADIUS {
        let rosette = ornament(design.part("rosette"), radius, STARS, corners);
        let inset = radius + radius / 2;
        cloth.lay(&rosette, (reach.0 - inset, reach.1 - inset));
    }
    fill(
        &mut cloth,
        design.part("corners"),
        corners,
        Stems::None,
        ANGULAR,
    );
    cloth.sew(&inside, (0, 0));
    cloth
}

/// Three tall medallions in a row.
fn pole(design: Design, reach: Offset) -> Cloth {
    const HEIGHT_PERCENTS: [i32; 2] = [60, 85];

    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let pitch = (2 * reach.0 + 1) / 3;
    let size = (
        (pitch - 1) / 2,
        share(reach.1, design.pick("size", &HEIGHT_PERCENTS)).max(1),
    );
    let outlines = design.pick("outlines", &[LOZENGES, ANGULAR]);
    for n in 0..2 {
        let figure = medallion(design.nth(n), size, outlines, ground);
        cloth.lay(&figure, (n * pitch, 0));
    }
    let radius = share(reach.1, STAR_PERCENT);
    if radius >= LEAST_RADIUS {
        let star = ornament(design.part("star"), radius, STARS, ground);
        cloth.lay(&star, (pitch / 2, reach.1 - radius * 3 / 2));
    }
    fill(&mut cloth, design, ground, Stems::None, ANGULAR);
    cloth
}

/// A great star in a ring of small ones, with a panel at each end of a long field.
fn wheel(design: Design, reach: Offset) -> Cloth {
    const HUB_PERCENT: i32 = 60;
    const CORNER_PERCENT: i32 = 33;
    /// What is longer than this, by the field's height, is given to the panels.
    const LONGEST_PERCENT: i32 = 125;

    let ground = design.ground();
    let radius = reach.1;
    let mut cloth = Cloth::plain(
        (reach.0.min(share(radius, LONGEST_PERCENT) + 1), radius),
        ground,
    );
    let hub = oval(reach, HUB_PERCENT).1;
    let satellite = share(radius, STAR_PERCENT);
    let orbit = (radius + hub + 1) as f32 / 2.0;
    let per_quarter = design.pick("satellites", &[2, 3, 4]);
    for n in 0..=per_quarter {
        let angle = std::f32::consts::FRAC_PI_2 * n as f32 / per_quarter as f32;
        let place = |part: f32| (orbit * part).round() as i32;
        let figure = ornament(design.nth(n % 2), satellite, STARS, ground);
        cloth.lay(&figure, (place(angle.cos()), place(angle.sin())));
    }
    let corner = share(radius, CORNER_PERCENT);
    cloth.lay(
        &medallion(design.part("corner"), (corner, corner), STARS, ground),
        cloth.reach(),
    );
    cloth.lay(&medallion(design, (hub, hub), STARS, ground), (0, 0));
    fill(&mut cloth, design, ground, Stems::Rings, STARS);

    let mut whole = Cloth::plain(reach, design.line_on(ground));
    whole.sew(&cloth, (0, 0));
    let start = cloth.reach().0 + 2;
    let panel = (reach.0 - start) / 2;
    if panel >= 0 {
        let panel = band(design.part("panel"), radius, panel, Wool::Border);
        whole.sew(&panel.turned(), (start, 0));
    }
    whole
}

/// A large medallion between four small ones, each in a box.
fn quincunx(design: Design, reach: Offset) -> Cloth {
    const MEDALLION_PERCENT: i32 = 56;
    const BOX_PERCENT: i32 = 25;
    const MARGIN_PERCENT: i32 = 8;
    /// A small medallion's share of its box.
    const BOXED_PERCENT: i32 = 80;

    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let small = design.part("small");
    let radius = share(reach.1, BOX_PERCENT);
    let margin = share(reach.1, MARGIN_PERCENT);
    let wool = small.wool_on(ground);
    let edge = trim(small, radius, wool, ground);
    let outline = small.pick("box", &[Outline::Octagon, Outline::Cross, Outline::Stepped]);
    let size = (radius.max(1), radius);
    let mut boxed = Cloth::shape(size, &edge, wool, |_| true);
    if radius >= LEAST_RADIUS {
        let inner = share(radius, BOXED_PERCENT) - edge.len() as i32;
        let figure = medallion_of(small, (inner, inner), outline, STARS, wool);
        boxed.lay(&figure, (0, 0));
    }
    cloth.lay(
        &boxed,
        (reach.0 - size.0 - margin, reach.1 - radius - margin),
    );
    if radius >= LEAST_RADIUS {
        let star = ornament(
            design.part("star"),
            share(reach.1, STAR_PERCENT),
            STARS,
            ground,
        );
        cloth.lay(&star, (reach.0 - radius - margin, 0));
    }
    cloth.lay(
        &medallion(design, oval(reach, MEDALLION_PERCENT), ANGULAR, ground),
        (0, 0),
    );
    fill(&mut cloth, design, ground, Stems::None, ANGULAR);
    cloth
}
