//! The shapes of medallions.

use super::cloth::Offset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Lozenge,
    /// A lozenge whose sides are stairs.
    Stepped,
    /// A lozenge whose sides bear latch hooks.
    Hooked,
    /// A lozenge whose sides are saws.
    Serrated,
    Hexagon,
    Octagon,
    Cross,
    /// A square and a lozenge, one on the other.
    Seal,
    /// Eight points, in four pairs.
    Star,
    Quatrefoil,
    /// Eight round petals.
    Flower,
    /// Sixteen round petals.
    Daisy,
    /// Eight pointed petals.
    Lotus,
    /// Sixteen rays.
    Sun,
    /// A scalloped oval with pointed ends.
    Citron,
}

use Outline::*;

pub const ANGULAR: &[Outline] = &[Stepped, Hooked, Serrated, Octagon, Cross, Seal, Star];
pub const LOZENGES: &[Outline] = &[Stepped, Hooked, Serrated];
pub const STARS: &[Outline] = &[Seal, Star, Octagon, Sun];
pub const CURVED: &[Outline] = &[Quatrefoil, Flower, Daisy, Lotus, Sun, Citron];

/// Below this radius, hooks and teeth have no room, and the shape is a plain lozenge.
const TOOTHED_FROM: i32 = 12;
/// Below this radius, sixteen petals run together, and the shape has eight.
const SIXTEEN_FROM: i32 = 14;
/// The steps on one side of a lozenge.
const STEPS: i32 = 6;

impl Outline {
    /// Whether a knot lies in the quarter of this shape that has this reach.
    pub fn contains(self, reach: Offset, (x, y): Offset) -> bool {
        let radius = reach.0.min(reach.1);
        let across = x as f32 / (reach.0 as f32 + 0.5);
        let down = y as f32 / (reach.1 as f32 + 0.5);
        let (long, short) = (across.max(down), across.min(down));
        let distance = || (across * across + down * down).sqrt();
        // 1 in the middle of each of 2^`doublings` petals, and 0 between them.
        let petal = |doublings: u32| {
            let mut cosine = across / distance().max(f32::EPSILON);
            for _ in 1..doublings {
                cosine = 2.0 * cosine * cosine - 1.0;
            }
            cosine.abs().min(1.0)
        };
        let point = |doublings: u32| 1.0 - (1.0 - petal(doublings).powi(2)).sqrt();
        let many = if radius < SIXTEEN_FROM { 3 } else { 4 };
        // Each number below is a share of the shape's radius.
        match self {
            Hooked | Serrated if radius < TOOTHED_FROM => across + down <= 1.0,
            Lozenge => across + down <= 1.0,
            Stepped => {
                let steps = (radius / 2).clamp(2, STEPS) as f32;
                (across * steps).floor() + (down * steps).floor() < steps
            }
            Hooked if reach.0 >= reach.1 => is_in_hooked(reach, (x, y)),
            Hooked => is_in_hooked((reach.1, reach.0), (y, x)),
            Serrated => {
                let teeth = (radius / 4).min(2 * STEPS) as f32;
                across + down + (down * teeth).fract() / teeth <= 1.0 + 1.0 / teeth
                    && across + down * 0.5 <= 1.0
            }
            Hexagon => x + y * (reach.0 / 2).min(reach.1) / reach.1.max(1) <= reach.0,
            Octagon => across + down <= 1.42,
            Cross => short <= 0.36 || long <= 0.7,
            Seal => long <= 0.72 || across + down <= 1.0,
            Star => short <= 0.44 && long <= 0.6 + short,
            Quatrefoil => (long - 0.52).powi(2) + short * short <= 0.48 * 0.48 || long <= 0.5,
            Flower => distance() <= 0.72 + 0.28 * petal(3).sqrt(),
            Daisy => distance() <= 0.86 + 0.14 * petal(many),
            Lotus => distance() <= 0.66 + 0.17 * (petal(3) + point(3)),
            Sun => distance() <= 0.78 + 0.1 * petal(many) + 0.12 * point(many),
            Citron => 0.45 * distance() + 0.55 * (across + down) <= 0.9 + 0.1 * petal(many),
        }
    }
}

/// A lozenge with a row of hooks on each side: a stalk away from the middle line, and a bar from
/// its tip towards the lozenge's end.
fn is_in_hooked(reach: Offset, (x, y): Offset) -> bool {
    let thickness = if reach.0.min(reach.1) < 30 { 1 } else { 2 };
    let (pitch, height) = (5 * thickness, 3 * thickness);
    let side = |x: i32| (reach.0 - x) * (reach.1 - height) / reach.0;
    let along = x % pitch;
    let tip = side(x - along) + height;
    let is_stalk = along < thickness && y <= tip;
    let is_bar = along < height && y <= tip && y > tip - thickness;
    y <= side(x) || is_stalk || is_bar
}
