//! A rectangle of knots, from which every part of a carpet is made.

use super::dyes::Wool;

/// A knot's distance from the origin, across and down.
pub type Offset = (i32, i32);

/// The knots from (0, 0) to `reach`, both included. A knot may be empty.
///
/// Most cloths are the lower right quarter of a figure that is mirrored about (0, 0).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cloth {
    reach: Offset,
    knots: Vec<Option<Wool>>,
}

/// The points from (0, 0) to `reach`, row by row.
pub fn points(reach: Offset) -> impl Iterator<Item = Offset> {
    (0..=reach.1).flat_map(move |y| (0..=reach.0).map(move |x| (x, y)))
}

/// The distance from `along` to the nearest multiple of `period`.
pub fn fold(along: i32, period: i32) -> i32 {
    let rest = along.rem_euclid(period);
    rest.min(period - rest)
}

/// So many hundredths of a length, rounded down, so that no figure crowds a small field.
pub fn share(length: i32, percent: i32) -> i32 {
    length * percent / 100
}

/// So many hundredths of a reach, across and down, to the nearest knot.
pub fn shares(reach: Offset, percent: Offset) -> Offset {
    let nearest = |length: i32, percent: i32| (length * percent + 50) / 100;
    (nearest(reach.0, percent.0), nearest(reach.1, percent.1))
}

impl Cloth {
    pub fn new(reach: Offset, mut knot: impl FnMut(Offset) -> Option<Wool>) -> Cloth {
        let reach = (reach.0.max(0), reach.1.max(0));
        let mut knots = Vec::with_capacity(((reach.0 + 1) * (reach.1 + 1)) as usize);
        for y in 0..=reach.1 {
            knots.extend((0..=reach.0).map(|x| knot((x, y))));
        }
        Cloth { reach, knots }
    }

    pub fn plain(reach: Offset, wool: Wool) -> Cloth {
        Cloth::new(reach, |_| Some(wool))
    }

    pub fn reach(&self) -> Offset {
        self.reach
    }

    fn index(&self, (x, y): Offset) -> Option<usize> {
        let is_inside = (0..=self.reach.0).contains(&x) && (0..=self.reach.1).contains(&y);
        is_inside.then(|| (y * (self.reach.0 + 1) + x) as usize)
    }

    pub fn get(&self, point: Offset) -> Option<Wool> {
        self.knots[self.index(point)?]
    }

    /// Ties a knot, unless it lies outside.
    pub fn set(&mut self, point: Offset, wool: Wool) {
        if let Some(index) = self.index(point) {
            self.knots[index] = Some(wool);
        }
    }

    /// Gives each knot the wool that `change` has for it, if any.
    pub fn overlay(&mut self, mut change: impl FnMut(Offset, Option<Wool>) -> Option<Wool>) {
        let rows = self.knots.chunks_exact_mut(self.reach.0 as usize + 1);
        for (y, row) in (0..).zip(rows) {
            for (x, knot) in (0..).zip(row) {
                *knot = change((x, y), *knot).or(*knot);
            }
        }
    }

    /// Lays the whole of a mirrored figure on this cloth, with its middle at `middle`.
    pub fn lay(&mut self, figure: &Cloth, middle: Offset) {
        let (across, down) = figure.reach;
        self.copy(middle, (-across, -down), figure);
    }

    /// Lays a cloth as it is on this one, with its first knot at `corner`.
    pub fn sew(&mut self, piece: &Cloth, corner: Offset) {
        self.copy(corner, (0, 0), piece);
    }

    fn copy(&mut self, origin: Offset, from: Offset, piece: &Cloth) {
        for y in from.1.max(-origin.1)..=piece.reach.1.min(self.reach.1 - origin.1) {
            for x in from.0.max(-origin.0)..=piece.reach.0.min(self.reach.0 - origin.0) {
                if let Some(wool) = piece.get((x.abs(), y.abs())) {
                    self.set((origin.0 + x, origin.1 + y), wool);
                }
            }
        }
    }

    /// This cloth with its rows as columns.
    pub fn turned(&self) -> Cloth {
        Cloth::new((self.reach.1, self.reach.0), |(x, y)| self.get((y, x)))
    }

    /// A shape in `ground`, edged with lines of the wools in `trim`, the outermost first.
    pub fn shape(
        reach: Offset,
        trim: &[Wool],
        ground: Wool,
        contains: impl Fn(Offset) -> bool,
    ) -> Cloth {
        let mut cloth = Cloth::new(reach, |point| contains(point).then_some(ground));
        // Each knot's steps to the outside, in two sweeps. What lies past `reach` is outside; what
        // lies before (0, 0) is the mirror image, and so is never nearer.
        let width = cloth.reach.0 as usize + 1;
        let mut depths = vec![0_u8; cloth.knots.len() + width];
        for index in (0..cloth.knots.len()).rev() {
            if cloth.knots[index].is_some() {
                let is_last = (index + 1) % width == 0;
                let right = if is_last { 0 } else { depths[index + 1] };
                depths[index] = right.min(depths[index + width]).saturating_add(1);
            }
        }
        for (index, knot) in cloth.knots.iter_mut().enumerate() {
            if knot.is_none() {
                continue;
            }
            if index % width > 0 {
                depths[index] = depths[index].min(depths[index - 1].saturating_add(1));
            }
            if index >= width {
                depths[index] = depths[index].min(depths[index - width].saturating_add(1));
            }
            *knot = Some(*trim.get(usize::from(depths[index]) - 1).unwrap_or(&ground));
        }
        cloth
    }

    /// The radius, up to `most`, of the largest octagon about `middle` that holds only `ground`.
    pub fn room(&self, middle: Offset, ground: Wool, most: i32) -> Option<i32> {
        let is_ground =
            |x: i32, y: i32| self.get(((middle.0 + x).abs(), (middle.1 + y).abs())) == Some(ground);
        let is_clear = |radius: i32| {
            (0..=radius).all(|along| {
                let out = radius.min(radius * 3 / 2 - along);
                [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                    .iter()
                    .all(|(x, y)| is_ground(x * out, y * along) && is_ground(x * along, y * out))
            })
        };
        (0..=most).take_while(|radius| is_clear(*radius)).last()
    }
}
