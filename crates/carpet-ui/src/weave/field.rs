//! The compositions of the field, and those among them that are built round a middle.

use super::band::band;
use super::cloth::{Cloth, Point, percent};
use super::design::Design;
use super::dyes::Wool;
use super::filling::{Stems, fill};
use super::medallion::{medallion, medallion_of, ornament, trim};
use super::outline::{ANGULAR, CURVED, LOZENGES, Outline, STARS};
use super::repeats;

/// Makes the quarter of a field that is at least as wide as it is high.
pub type Composition = fn(Design, Point) -> Cloth;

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
pub fn compose(composition: Composition, design: Design, reach: Point) -> Cloth {
    if reach.0 >= reach.1 {
        composition(design, reach)
    } else {
        composition(design, (reach.1, reach.0)).turned()
    }
}

/// The reach of a medallion that takes so many hundredths of the field's height. It is longer in a
/// long field.
fn oval((width, height): Point, share: i32) -> Point {
    percent((width.min(2 * height + 1), height), share, share)
}

/// A lobed medallion with pendants, and a quarter of another in each corner, among scrolling stems.
fn court(design: Design, reach: Point) -> Cloth {
    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let corner = percent(reach, 46, 48);
    if corner.1 > 1 {
        cloth.lay(
            &medallion(design.part("corner"), corner, CURVED, ground),
            reach,
        );
    }
    let middle = oval(reach, design.pick("size", &[54, 62, 70]));
    let pendant = (reach.0 - middle.0) * 3 / 10;
    let pendant = pendant.min(reach.1 / 5);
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
fn niche(design: Design, reach: Point) -> Cloth {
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
    inside.lay(&medallion(design, oval(reach, 52), ANGULAR, ground), (0, 0));
    fill(&mut inside, design, ground, Stems::Trellis, ANGULAR);
    // Until the corners are filled, the niche is blank, so that their filling keeps out of it.
    cloth.overlay(|knot, _| inside.get(knot).map(|_| Wool::Shade));
    let radius = reach.1 / 6;
    if radius > 1 {
        let rosette = ornament(design.part("rosette"), radius, STARS, corners);
        cloth.lay(
            &rosette,
            (reach.0 - radius * 4 / 3, reach.1 - radius * 4 / 3),
        );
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
fn pole(design: Design, reach: Point) -> Cloth {
    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let pitch = (2 * reach.0 + 1) / 3;
    let size = (
        (pitch - 1) / 2,
        percent(reach, 0, design.pick("size", &[60, 85])).1,
    );
    let outlines = design.pick("outlines", &[LOZENGES, ANGULAR]);
    for n in 0..2 {
        let figure = medallion(design.nth(n), size, outlines, ground);
        cloth.lay(&figure, (n * pitch, 0));
    }
    let radius = reach.1 / 7;
    if radius > 1 {
        let star = ornament(design.part("star"), radius, STARS, ground);
        cloth.lay(&star, (pitch / 2, reach.1 - radius * 3 / 2));
    }
    fill(&mut cloth, design, ground, Stems::None, ANGULAR);
    cloth
}

/// A great star in a ring of small ones, with a panel at each end of a long field.
fn wheel(design: Design, reach: Point) -> Cloth {
    let ground = design.ground();
    let radius = reach.1;
    let mut cloth = Cloth::plain((reach.0.min(radius * 5 / 4 + 1), radius), ground);
    let hub = (radius * 3 + 2) / 5;
    let satellite = radius / 7;
    let orbit = (radius + hub + 1) as f32 / 2.0;
    let per_quarter = design.pick("satellites", &[2, 3, 4]);
    for n in (0..=per_quarter).filter(|_| radius > 4) {
        let angle = std::f32::consts::FRAC_PI_2 * n as f32 / per_quarter as f32;
        let place = |part: f32| (orbit * part).round() as i32;
        let figure = ornament(design.nth(n % 2), satellite, STARS, ground);
        cloth.lay(&figure, (place(angle.cos()), place(angle.sin())));
    }
    let corner = (radius / 3, radius / 3);
    cloth.lay(
        &medallion(design.part("corner"), corner, STARS, ground),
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
fn quincunx(design: Design, reach: Point) -> Cloth {
    let ground = design.ground();
    let mut cloth = Cloth::plain(reach, ground);
    let small = design.part("small");
    let (radius, margin) = (reach.1 / 4, reach.1 / 12);
    let wool = small.wool_on(ground);
    let edge = trim(small, radius, wool, ground);
    let outline = small.pick("box", &[Outline::Octagon, Outline::Cross, Outline::Stepped]);
    let size = (radius.max(1), radius);
    let mut boxed = Cloth::shape(size, &edge, wool, |_| true);
    if radius > 1 {
        let inner = radius * 4 / 5 - edge.len() as i32;
        let figure = medallion_of(small, (inner, inner), outline, STARS, wool);
        boxed.lay(&figure, (0, 0));
    }
    cloth.lay(
        &boxed,
        (reach.0 - size.0 - margin, reach.1 - radius - margin),
    );
    if radius > 1 {
        let star = ornament(design.part("star"), reach.1 / 7, STARS, ground);
        cloth.lay(&star, (reach.0 - radius - margin, 0));
    }
    cloth.lay(&medallion(design, oval(reach, 56), ANGULAR, ground), (0, 0));
    fill(&mut cloth, design, ground, Stems::None, ANGULAR);
    cloth
}
