//! How the cards of one pile lie, so that each of them can be read.

use macroquad::math::{Rect, Vec2, vec2};

use crate::art::{INDEX, NAME};
use crate::scene::geometry::{cell, cut_top, grown, rect};

/// The step of a fan that has all the room it wants, in card widths.
pub const FAN_STEP: f32 = 0.3;
/// How many of the waste's cards are fanned.
pub const WASTE_FAN: usize = 3;

/// A slip's usual width and the height of its line, in card widths.
const SLIP: Vec2 = vec2(0.5, 0.23);
/// The least line that can be read with ease, in units.
const LEAST_LINE: f32 = 13.5;
/// A pile with more covered cards than this has three of them in a row, and others have two.
const MOST_IN_PAIRS: usize = 8;
/// The least height at which a top card still shows a face, in card widths.
const LOWEST_FACE: f32 = 0.56;
/// The least height of a top card that shows only its name, in lines.
const LOWEST_TOP: f32 = 1.25;
/// Sums of lengths differ by this much in their last digits.
const ROUNDING: f32 = 0.001;

/// How a card is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Face,
    /// Only its name, on a line of this height.
    Slip(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub area: Rect,
    pub look: Look,
}

impl Seat {
    pub fn face(area: Rect) -> Seat {
        Seat {
            area,
            look: Look::Face,
        }
    }

    /// The part of the card that holds its rank and suit.
    pub fn index(self) -> Rect {
        let size = match self.look {
            Look::Face => INDEX * self.area.w,
            Look::Slip(line) => vec2(self.area.w.min(NAME * line), line),
        };
        rect(self.area.point(), size)
    }
}

/// A pile takes just the `room` of one card, so that the grid stays even. The covered cards show
/// their names in rows at its top, and the top card has the rest.
pub fn in_cell(mut room: Rect, count: usize) -> Vec<Seat> {
    let Some(covered) = count.checked_sub(1) else {
        return Vec::new();
    };
    let in_row = if covered > MOST_IN_PAIRS { 3 } else { 2 };
    let rows = covered.div_ceil(in_row);
    let line = (SLIP.y * room.w)
        .min((room.h - LOWEST_FACE * room.w) / rows as f32)
        .max(LEAST_LINE)
        .min(room.h / (rows as f32 + LOWEST_TOP));
    let first = rect(room.point(), vec2(room.w / in_row as f32, line));
    let slip = |number: usize| {
        let mut area = cell(first, in_row, number);
        // Each reaches under the next row, and the last row lies under all of the top card.
        area.h = if number / in_row + 1 == rows {
            room.bottom() - area.y
        } else {
            2.0 * line
        };
        if number + 1 == covered {
            area.w = room.right() - area.x;
        }
        Seat {
            area,
            look: Look::Slip(line),
        }
    };
    let mut seats: Vec<Seat> = (0..covered).map(slip).collect();
    cut_top(&mut room, rows as f32 * line);
    let look = if room.h / room.w + ROUNDING >= LOWEST_FACE {
        Look::Face
    } else {
        Look::Slip(room.h)
    };
    seats.push(Seat { area: room, look });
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
        .map(|number| Seat::face(rect(room.point() + step * number as f32, card)));
    (0..listed).rev().map(slip).chain(fanned).collect()
}
