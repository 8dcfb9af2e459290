//! How the cards of one pile lie, so that each of them can be read.

use macroquad::math::{Rect, Vec2, vec2};

use crate::art::INDEX;
use crate::scene::geometry::{around, cell, cut_left, grown, rect};

/// The step of a fan that has all the room it wants, in card widths.
pub const FAN_STEP: f32 = 0.3;
/// How many of the waste's cards are fanned.
pub const WASTE_FAN: usize = 3;

/// A slip's usual width and the height of its line, in card widths.
const SLIP: Vec2 = vec2(0.5, 0.335);
/// The least that can still be read, in units.
const LEAST_SLIP: Vec2 = vec2(28.0, 13.5);
/// The most columns of slips that may take width from a top card.
const SQUEEZED_COLUMNS: usize = 2;
/// Sums of lengths differ by this much in their last digits.
const ROUNDING: f32 = 0.001;

/// How a card is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Whole,
    /// Only its name, on a line of this height.
    Slip(f32),
    /// A top card that has given some of its width to the slips.
    Narrow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub area: Rect,
    pub look: Look,
}

impl Seat {
    pub fn whole(area: Rect) -> Seat {
        Seat {
            area,
            look: Look::Whole,
        }
    }

    /// The part of the card that holds its rank and suit.
    pub fn index(self) -> Rect {
        match self.look {
            Look::Whole => rect(self.area.point(), INDEX * self.area.w),
            Look::Slip(h) => Rect { h, ..self.area },
            Look::Narrow => self.area,
        }
    }
}

/// A fan if the room allows one, and else columns of slips beside the top card.
pub fn in_cell(room: Rect, card: Vec2, count: usize) -> Vec<Seat> {
    let steps = ((room.size() - card) / (INDEX * card.x) + ROUNDING).max(Vec2::ZERO);
    let (in_tier, tiers) = (steps.x as usize + 1, steps.y as usize + 1);
    if count <= in_tier * tiers {
        fan(room, card, count, count.div_ceil(in_tier))
    } else {
        slips(room, card, count - 1)
    }
}

/// Cards from left to right in the middle of a room. Each tier lies on the foot of the one above,
/// and the top card is always on the right.
fn fan(room: Rect, card: Vec2, count: usize, tiers: usize) -> Vec<Seat> {
    if count == 0 {
        return Vec::new();
    }
    let in_tier = count.div_ceil(tiers);
    let steps = vec2((in_tier - 1) as f32, (tiers - 1) as f32);
    let widest = (room.w - card.x) / steps.x.max(1.0);
    let step = vec2(widest.min(FAN_STEP * card.x), INDEX.y * card.x);
    let first = around(room.center(), card + steps * step).point();
    let seat = |number: usize| {
        let is_in_last_tier = number / in_tier + 1 == tiers;
        let skipped = if is_in_last_tier {
            in_tier * tiers - count
        } else {
            0
        };
        let corner = cell(rect(first, step), in_tier, number + skipped).point();
        Seat::whole(rect(corner, card))
    };
    (0..count).map(seat).collect()
}

/// The `buried` cards run down one column after another, and the top card lies on their right.
fn slips(room: Rect, card: Vec2, buried: usize) -> Vec<Seat> {
    let usual = (SLIP * card.x).max(LEAST_SLIP);
    let columns_for =
        |height: f32, line: f32| buried.div_ceil(((height / line + ROUNDING) as usize).max(1));
    let fitting = ((room.w - card.x) / LEAST_SLIP.x + ROUNDING) as usize;
    let columns = columns_for(card.y, usual.y).min(fitting);
    let columns = columns.max(columns_for(room.h, LEAST_SLIP.y).min(SQUEEZED_COLUMNS));
    let rows = buried.div_ceil(columns);
    let height = (rows as f32 * usual.y).min(room.h).max(card.y);
    let line = (height / rows as f32).min(usual.y);
    let width = ((room.w - card.x) / columns as f32).clamp(LEAST_SLIP.x, usual.x);
    let width = width.min(room.w / (columns + 1) as f32);

    let size = vec2((columns as f32 * width + card.x).min(room.w), height);
    let mut rest = around(room.center(), size);
    let mut seats = Vec::new();
    while seats.len() < buried {
        let column = cut_left(&mut rest, width);
        let count = rows.min(buried - seats.len());
        for row in 0..count {
            let above = row as f32 * line;
            // Each lies on the foot of the one before, and the last reaches the column's end.
            let rest = column.h - above;
            let height = if row + 1 == count {
                rest
            } else {
                rest.min(2.0 * line)
            };
            seats.push(Seat {
                area: Rect::new(column.x, column.y + above, column.w, height),
                look: Look::Slip(line),
            });
        }
    }
    let is_whole = rest.w + ROUNDING * card.x >= card.x;
    seats.push(Seat {
        area: around(rest.center(), vec2(rest.w, card.y)),
        look: if is_whole { Look::Whole } else { Look::Narrow },
    });
    seats
}

/// The top cards are fanned in `room`. The others are listed in `list`, in the order in which they
/// surface.
pub fn in_waste(room: Rect, list: Rect, card: Vec2, count: usize) -> Vec<Seat> {
    /// The gap between listed cards, in card widths.
    const APART: f32 = 0.025;
    /// The widest that a listed card is, in card widths, and its height for a width of 1.
    const WIDEST: f32 = 0.76;
    const FLATNESS: f32 = 0.56;

    let listed = count.saturating_sub(WASTE_FAN);
    let size_for = |columns: usize| vec2(1.0, FLATNESS) * list.w / columns as f32;
    let fits = |columns: &usize| listed.div_ceil(*columns) as f32 * size_for(*columns).y <= list.h;
    let fewest = ((list.w / (WIDEST * card.x)).ceil() as usize).max(1);
    let most = ((list.w / (SLIP.x * card.x) + ROUNDING) as usize).max(fewest);
    let columns = (fewest..most).find(fits).unwrap_or(most);
    let lowest = list.h / listed.div_ceil(columns).max(1) as f32;
    let first = rect(list.point(), size_for(columns).min(vec2(list.w, lowest)));
    let slip = |number: usize| {
        let area = grown(cell(first, columns, number), -APART * card.x / 2.0);
        Seat {
            area,
            look: Look::Slip(area.h),
        }
    };
    let step = vec2(
        ((room.w - card.x) / (WASTE_FAN - 1) as f32).min(FAN_STEP * card.x),
        0.0,
    );
    let fanned = (0..count - listed)
        .map(|number| Seat::whole(rect(room.point() + step * number as f32, card)));
    (0..listed).rev().map(slip).chain(fanned).collect()
}
