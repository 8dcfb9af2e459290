//! Where everything lies, in pixels, from the window's size alone.

use carpet_core::{Grid, Place};
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::{BORDER, FRINGE, Loom, Size, TALLNESS};

/// How far the bottom card of a pile shows beside its top, in card widths.
pub const PEEK: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    grid: Grid,
    pub window: Rect,
    /// The pixels in one unit of text and spacing.
    pub unit: f32,
    /// Whether the panel stands beside the carpet, and not above and below it.
    pub is_wide: bool,
    pub loom: Loom,
    pub carpet: Rect,
    pub card: Vec2,
    pitch: Vec2,
    /// The first cell's corner.
    origin: Vec2,
    pub heading: Rect,
    pub notice: Rect,
    pub toolbar: Rect,
}

pub fn grown(area: Rect, by: f32) -> Rect {
    Rect::new(
        area.x - by,
        area.y - by,
        area.w + 2.0 * by,
        area.h + 2.0 * by,
    )
}

pub fn around(middle: Vec2, size: Vec2) -> Rect {
    Rect::new(
        middle.x - size.x / 2.0,
        middle.y - size.y / 2.0,
        size.x,
        size.y,
    )
}

impl Layout {
    pub fn new(size: Size, grid: Grid, has_piles: bool) -> Layout {
        // A window far below its least size shows a corner of the least layout.
        let window = Rect::new(0.0, 0.0, size.0.max(240) as f32, size.1.max(240) as f32);
        let Rect { w, h, .. } = window;
        let is_wide = w > 1.12 * h;
        let plain = if is_wide {
            (w / 1240.0).min(h / 780.0)
        } else {
            (w / 620.0).min(h / 900.0)
        };
        let unit = plain.max(
            if is_wide {
                (w / 800.0).min(h / 560.0)
            } else {
                (w / 480.0).min(h / 600.0)
            }
            .min(1.0)
                * 0.9,
        );
        let gap = (12.0 * unit).round();
        let (room, heading, notice, toolbar) = if is_wide {
            let side = (284.0 * unit).round();
            // On a very wide screen the panel stays near the cards.
            let carpet = (w - side - 4.0 * gap).min(h * 1.6);
            let left = ((w - carpet - side - 2.0 * gap) / 2.0 - gap / 3.0).round();
            let column = |top: f32, bottom: f32| {
                Rect::new((left + carpet + 1.6 * gap).round(), top, side, bottom - top)
            };
            let (first, second) = (
                2.0 * gap + if h > 720.0 * unit { 226.0 } else { 128.0 } * unit,
                h - gap - 56.0 * unit,
            );
            (
                Rect::new(left, gap, carpet, h - 2.0 * gap),
                column(2.0 * gap, first),
                column(first, second - gap),
                column(second, h - gap),
            )
        } else {
            let band = |top: f32, bottom: f32| Rect::new(gap, top, w - 2.0 * gap, bottom - top);
            let last = h - 50.0 * unit;
            let (first, second) = (
                46.0 * unit,
                last - (100.0 * unit).max((h - 1.5 * w).min(190.0 * unit)),
            );
            (
                Rect::new(gap / 4.0, first, w - gap / 2.0, second - first),
                band(0.0, first),
                band(second + gap * 0.6, last),
                band(last, h - gap / 4.0),
            )
        };
        let knot = (room.w.min(room.h) / 290.0 + 0.25).round().max(1.0);
        let half = |side: f32| ((side / knot - 1.0) / 2.0) as i32;
        let loom = Loom {
            knot: knot as u32,
            half: (half(room.w) - FRINGE, half(room.h)),
        };
        let carpet = around(
            room.center(),
            vec2(loom.size().0 as f32, loom.size().1 as f32),
        );
        let mut layout = Layout {
            grid,
            window,
            unit,
            is_wide,
            loom,
            carpet,
            heading,
            notice,
            toolbar,
            card: Vec2::ONE,
            pitch: Vec2::ONE,
            origin: Vec2::ZERO,
        };
        layout.carpet.move_to(carpet.point().round());
        layout.lay_cards(has_piles);
        layout
    }

    fn lay_cards(&mut self, has_piles: bool) {
        let field = self.field();
        let (columns, rows) = (self.grid.columns() as f32, self.grid.rows() as f32);
        // In card widths: the least step between columns, and the stock's column.
        let (step, stock) = if has_piles {
            (1.08 + PEEK, 1.2)
        } else {
            (1.11, 1.24)
        };
        let width = (field.w / (columns * step + stock + 0.16))
            .min(field.h / (TALLNESS * (rows * 1.075 + 1.27)));
        self.card = vec2(width, width * TALLNESS).floor().max(Vec2::ONE);
        let spare = (field.size()
            - vec2(
                width * (columns * step + stock + 0.16),
                self.card.y * (rows * 1.075 + 1.27),
            ))
        .max(Vec2::ZERO);
        let airy = vec2(
            (spare.x / (columns + 3.0)).min(width * (1.52 - step)),
            (spare.y / (rows + 3.0)).min(width * 0.25),
        );
        self.pitch = (vec2(width * step, self.card.y * 1.075) + airy).floor();
        let whole = vec2(
            self.pitch.x * (columns - 1.0) + self.stock_step(),
            self.pitch.y * (rows - 1.0) + self.foundation_step(),
        ) + self.card;
        let shift = if has_piles { -width * PEEK / 4.0 } else { 0.0 };
        self.origin = (field.center() - whole / 2.0
            + vec2(self.stock_step() + shift, self.foundation_step()))
        .round();
    }

    fn stock_step(&self) -> f32 {
        self.pitch.x + (self.pitch.x - self.card.x).min(self.card.x * 0.14)
    }

    fn foundation_step(&self) -> f32 {
        self.pitch.y + self.card.y * 0.11
    }

    /// The carpet inside its border.
    pub fn field(&self) -> Rect {
        let inset = vec2((BORDER + FRINGE) as f32, BORDER as f32) * self.loom.knot as f32;
        around(self.carpet.center(), self.carpet.size() - 2.0 * inset)
    }

    pub fn card_size(&self) -> Size {
        (self.card.x as u32, self.card.y as u32)
    }

    pub fn place(&self, place: Place) -> Rect {
        let offset = match place {
            Place::Cell(cell) => {
                vec2(
                    self.grid.locate(cell).0 as f32,
                    self.grid.locate(cell).1 as f32,
                ) * self.pitch
            }
            Place::Foundation(suit) => vec2(
                (suit.index() as f32 + (self.grid.columns() as f32 - 4.0) / 2.0) * self.pitch.x,
                -self.foundation_step(),
            ),
            Place::Waste => vec2(-self.stock_step(), 1.5 * self.pitch.y),
            _ => vec2(-self.stock_step(), 0.0),
        };
        let corner = (self.origin + offset).round();
        Rect::new(corner.x, corner.y, self.card.x, self.card.y)
    }

    /// The card at `depth` from the bottom of a pile of `count`. A cell's pile shows its bottom card on the left.
    pub fn card_in(&self, place: Place, depth: usize, count: usize) -> Rect {
        let along = match place {
            Place::Cell(_) if count > 1 && depth == 0 => -0.5,
            Place::Cell(_) if count > 1 => 0.5,
            _ => 0.0,
        };
        self.place(place)
            .offset(vec2((along * PEEK * self.card.x).round(), 0.0))
    }
}

#[cfg(test)]
mod tests {
    use carpet_core::{RuleSet, Suit};

    use super::*;

    #[test]
    fn at_any_size_the_cards_lie_apart_on_the_carpet_and_no_notice_covers_one() {
        let sides = [1, 240, 480, 600, 777, 1280, 2160, 3840];
        for (size, rules) in sides
            .iter()
            .flat_map(|&w| sides.map(|h| (w, h)))
            .flat_map(|size| [(size, RuleSet::Classic), (size, RuleSet::Hard)])
        {
            let layout = Layout::new(size, rules.grid(), rules.building().is_some());
            let places = rules
                .grid()
                .cells()
                .map(Place::Cell)
                .chain(Suit::ALL.map(Place::Foundation))
                .chain([Place::Stock, Place::Waste]);
            let cards: Vec<Rect> = places.map(|place| layout.place(place)).collect();
            for (index, card) in cards.iter().enumerate() {
                assert!(
                    layout.carpet.contains(card.point())
                        && layout.carpet.contains(card.point() + card.size()),
                    "{size:?}"
                );
                assert!(!layout.notice.overlaps(card), "{size:?}");
                assert!(
                    cards[..index]
                        .iter()
                        .all(|other| !other.overlaps(&grown(*card, -1.0))),
                    "{size:?}"
                );
            }
        }
    }
}
