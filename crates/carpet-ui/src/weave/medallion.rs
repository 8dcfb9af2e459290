//! Medallions: shapes within shapes, each with a ring of small ornaments.

use super::cloth::{Cloth, Offset, shares};
use super::design::{Design, Richness};
use super::dyes::Wool;
use super::motif::{self, motif};
use super::outline::Outline;

/// The sizes that the next shape inwards may have.
const HEART_PERCENTS: [i32; 3] = [54, 60, 66];
/// From these radii, a shape is edged with one line, with two, and with a stripe between lines.
const LINED_FROM: i32 = 4;
const TWICE_LINED_FROM: i32 = 12;
const STRIPED_FROM: i32 = 36;

/// The lines that edge a shape of this radius in `ground`, which lies on `under`.
pub fn trim(design: Design, radius: i32, ground: Wool, under: Wool) -> Vec<Wool> {
    let outer = design.line_on(under);
    let inner = if outer.is_light() {
        Wool::Dark
    } else {
        Wool::Gold
    };
    let stripe = if ground == Wool::Accent {
        Wool::Second
    } else {
        Wool::Accent
    };
    match radius {
        ..LINED_FROM => vec![],
        LINED_FROM..TWICE_LINED_FROM if ground.is_light() && !under.is_light() => vec![stripe],
        LINED_FROM..TWICE_LINED_FROM => vec![outer],
        TWICE_LINED_FROM..STRIPED_FROM => vec![outer, inner],
        _ if design.richness < Richness::Rich => vec![outer, inner, stripe, stripe, inner],
        _ => vec![outer, outer, inner, stripe, stripe, Wool::Gold, Wool::Dark],
    }
}

/// A round ornament of any radius: a drawn one if it is small, and a medallion if not.
pub fn ornament(design: Design, radius: i32, outlines: &[Outline], under: Wool) -> Cloth {
    if radius <= motif::LARGEST {
        motif(design, radius, under)
    } else {
        medallion(design, (radius, radius), outlines, under)
    }
}

/// A medallion in some of these outlines, that stands out against `under`.
pub fn medallion(design: Design, reach: Offset, outlines: &[Outline], under: Wool) -> Cloth {
    let outline = design.pick("outline", outlines);
    medallion_of(design, reach, outline, outlines, under)
}

/// A medallion in `outline`, with some of `inner` inside it.
pub fn medallion_of(
    design: Design,
    reach: Offset,
    outline: Outline,
    inner: &[Outline],
    under: Wool,
) -> Cloth {
    let radius = reach.0.min(reach.1);
    let mut ground = design.wool_on(under);
    // With no room for a line, one deep dye would be lost on the other.
    if radius < LINED_FROM && !under.is_light() && matches!(ground, Wool::Field | Wool::Border) {
        ground = match under {
            Wool::Accent | Wool::Second => ground,
            _ => design.pick("bright", &[Wool::Accent, Wool::Second, Wool::Gold]),
        };
    }
    let trim = trim(design, radius, ground, under);
    let mut cloth = Cloth::shape(reach, &trim, ground, |knot| outline.contains(reach, knot));

    let percent = design.pick("heart", &HEART_PERCENTS);
    let edge = trim.len() as i32;
    let heart = shares((reach.0 - edge, reach.1 - edge), (percent, percent));
    let heart = (heart.0.min(reach.0 - 1), heart.1.min(reach.1 - 1));
    if heart.0.min(heart.1) < 0 {
        return cloth;
    }
    let heart = if heart.0.max(heart.1) <= motif::LARGEST && radius >= LINED_FROM {
        motif(design.part("heart"), heart.0.min(heart.1), ground)
    } else {
        medallion(design.part("heart"), heart, inner, ground)
    };
    cloth.overlay(|knot, wool| heart.get(knot).filter(|_| wool == Some(ground)));
    wreathe(&mut cloth, design.part("wreath"), ground, heart.reach());
    cloth
}

/// Sets ornaments round a medallion, in the `ground` about its heart: on eight rays, then smaller
/// ones on the rays between those, and so on.
fn wreathe(cloth: &mut Cloth, design: Design, ground: Wool, heart: Offset) {
    let reach = cloth.reach();
    let radius = reach.0.max(reach.1);
    let rounds = match design.richness {
        Richness::Plain => 2,
        Richness::Fine | Richness::Rich => 3,
        Richness::Splendid | Richness::Royal => 4,
    };
    for round in 0..rounds {
        let sectors = 2 << round;
        if radius < 3 * sectors + 4 {
            break;
        }
        for ray in (0..=sectors).filter(|ray| round == 0 || ray % 2 == 1) {
            let (sine, cosine) =
                (std::f32::consts::FRAC_PI_2 * ray as f32 / sectors as f32).sin_cos();
            let along = |step: i32| {
                let share = step as f32 / radius as f32;
                let place = |reach: i32, part: f32| (reach as f32 * part * share).round() as i32;
                (place(reach.0, cosine), place(reach.1, sine))
            };
            // The outermost stretch of ground on the ray; the heart may have the same wool inside.
            let mut stretch = (heart.0.max(heart.1) / 2..=radius)
                .rev()
                .skip_while(|step| cloth.get(along(*step)) != Some(ground))
                .take_while(|step| cloth.get(along(*step)) == Some(ground));
            let (Some(far), Some(near)) = (stretch.next(), stretch.last()) else {
                continue;
            };
            let middle = along((far + near) / 2);
            if let Some(room @ 1..) = cloth.room(middle, ground, motif::LARGEST + 1 - round) {
                cloth.lay(&motif(design.nth(round), room - 1, ground), middle);
            }
        }
    }
}
