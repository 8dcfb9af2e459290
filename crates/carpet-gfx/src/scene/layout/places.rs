//! Where the places of the table lie. Its measures are in card widths, unless they say otherwise.

use carpet_core::{Grid, Place, Suit};
use carpet_ui::frame::{Board, Spot};
use macroquad::math::{Rect, Vec2, vec2};

use super::pile::{self, FAN_STEP, Seat};
use crate::art::{INDEX, TALLNESS};
use crate::scene::geometry::{around, cut_left, cut_right, cut_top, rect};

const CARD: Vec2 = vec2(1.0, TALLNESS);
/// A cell's room for a fan of five: in one tier, or in two.
const LONG_FAN: Vec2 = vec2(1.0 + 4.0 * INDEX.x, TALLNESS);
const DOUBLE_FAN: Vec2 = vec2(SHORT_FAN.x, TALLNESS + INDEX.y);
/// The room for a fan of three.
const SHORT_FAN: Vec2 = vec2(1.0 + 2.0 * INDEX.x, TALLNESS);
/// Piles get less room, where cards would otherwise be narrower than this, in units.
const LEAST_CARD: f32 = 60.0;
/// The foundations leave the top only where cards would be narrower than this, in units.
const READABLE_CARD: f32 = 48.0;
/// A plan gives way to a less usual one only for cards that are so many times as wide: the stock
/// leaves the side of large cards, the foundations leave the top, and fans of four become slips.
const STOCK_MOVES: f32 = 1.13;
const FOUNDATIONS_MOVE: f32 = 1.07;
const FANS_GO: f32 = 1.07;

/// The least gap between cells, and the most that spare room adds to it.
const CELL_GAP: Vec2 = vec2(0.07, 0.08);
const MOST_AIR: Vec2 = vec2(0.36, 0.24);
/// Piles need a wider gap, or two full ones look like one.
const FAN_GAP: Vec2 = vec2(0.16, CELL_GAP.y);
/// The share of the air which piles may fill.
const SHARED_AIR: f32 = 0.5;
/// The gap between the stock's row and the waste's.
const WASTE_GAP: f32 = 0.13;
/// The gap that sets the stock and the foundations apart from the grid.
const APART: f32 = 0.22;
/// Beside single cards they need more, or they look like two more columns of the grid.
const WELL_APART: f32 = 0.5;
/// The longest step between foundations above piles.
const FOUNDATION_STEP: f32 = 1.36;
/// The least of the stock's back that shows beside its next cards.
const LEAST_BACK: f32 = 0.12;
const FOUNDATIONS: f32 = Suit::ALL.len() as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    /// The foundations lie above the grid, and the stock in a column on its left.
    Traditional,
    /// The stock and the foundations lie in a row above the grid, and a waste has a row of its own.
    Above,
    /// The stock lies in a column left of the grid, and the foundations in one on its right.
    Beside,
}

/// A way to lay the table out.
#[derive(Clone, Copy)]
struct Plan {
    arrangement: Arrangement,
    /// The least room of a cell.
    room: Vec2,
    /// The least gap between cells.
    gap: Vec2,
    /// The grid's columns and rows.
    cells: Vec2,
    has_waste: bool,
    preview: usize,
}

impl Plan {
    fn grid_size(self, air: Vec2) -> Vec2 {
        (self.room + self.gap + air) * self.cells - self.gap - air
    }

    /// The width of the stock with its next cards, fanned as tightly as they can be read.
    fn least_stock(self) -> f32 {
        match self.preview {
            0 => 1.0,
            shown => LEAST_BACK + 1.0 + (shown - 1) as f32 * INDEX.x,
        }
    }

    /// The width of the stock's column, or the height of the rows above the grid.
    fn lead(self) -> f32 {
        match (self.arrangement, self.has_waste) {
            (Arrangement::Above, false) => CARD.y,
            (Arrangement::Above, true) => 2.0 * CARD.y + WASTE_GAP,
            (_, false) => CARD.x,
            (_, true) => SHORT_FAN.x,
        }
    }

    /// The size of the whole table, with so much `air` added to every gap.
    fn size(self, air: Vec2) -> Vec2 {
        let grid = self.grid_size(air);
        let apart = air.x + if self.room == CARD { WELL_APART } else { APART };
        match self.arrangement {
            Arrangement::Traditional => grid + vec2(self.lead() + apart, CARD.y + APART + air.y),
            Arrangement::Above => {
                let row = self.least_stock() + FOUNDATIONS * (1.0 + CELL_GAP.x);
                vec2(grid.x.max(row), self.lead() + APART + air.y + grid.y)
            }
            Arrangement::Beside => grid + vec2(self.lead() + 2.0 * apart + CARD.x, 0.0),
        }
    }

    /// The width of a card on a table of this size, both in units.
    fn card_width(self, table: Vec2) -> f32 {
        (table / self.size(Vec2::ZERO)).min_element()
    }

    /// The most usual plan whose cards are wide enough, and their width in units.
    fn best(table: Vec2, board: &Board) -> (Plan, f32) {
        let arranged = |arrangement| Plan::arranged(arrangement, table, board);
        let (traditional, above) = (
            arranged(Arrangement::Traditional),
            arranged(Arrangement::Above),
        );
        let is_large = traditional.1 > LEAST_CARD;
        let above = wider(traditional, above, if is_large { STOCK_MOVES } else { 1.0 });
        if above.1 >= READABLE_CARD {
            return above;
        }
        wider(above, arranged(Arrangement::Beside), FOUNDATIONS_MOVE)
    }

    fn arranged(arrangement: Arrangement, table: Vec2, board: &Board) -> (Plan, f32) {
        let grid = board.rules.grid();
        let with = |room: Vec2, gap: Vec2, most: f32| {
            let plan = Plan {
                arrangement,
                room,
                gap,
                cells: vec2(grid.columns() as f32, grid.rows() as f32),
                has_waste: board.rules.has_waste(),
                preview: board.preview,
            };
            (plan, plan.card_width(table).min(most))
        };
        if board.rules.building().is_none() {
            return with(CARD, CELL_GAP, f32::MAX);
        }
        let mut best = with(LONG_FAN, FAN_GAP, f32::MAX);
        best = wider(best, with(DOUBLE_FAN, FAN_GAP, f32::MAX), 1.0);
        best = wider(best, with(DOUBLE_FAN, CELL_GAP, LEAST_CARD), 1.0);
        wider(best, with(SHORT_FAN, CELL_GAP, LEAST_CARD), 1.0)
    }
}

/// The `usual` plan, unless the other has cards that are more than so many `times` as wide.
fn wider(usual: (Plan, f32), other: (Plan, f32), times: f32) -> (Plan, f32) {
    let merit = |(plan, width): (Plan, f32)| {
        if plan.room == SHORT_FAN {
            width / FANS_GO
        } else {
            width
        }
    };
    if merit(other) > merit(usual) * times {
        other
    } else {
        usual
    }
}

/// The places of one table, in units.
#[derive(Clone, Debug, PartialEq)]
pub struct Places {
    pub card: Vec2,
    /// No card lies higher than this.
    pub top: f32,
    grid: Grid,
    /// The room of the first cell, and the steps to its neighbours.
    first_room: Rect,
    pitch: Vec2,
    /// What a pile may fill, with its share of the air.
    largest_room: Vec2,
    first_foundation: Rect,
    foundation_step: Vec2,
    stock: Rect,
    /// The first of the stock's next cards, and the step to the one after it.
    first_next: Rect,
    next_step: Vec2,
    /// The room for the waste's top three cards, and for the cards under them.
    waste: Rect,
    buried: Rect,
}

impl Places {
    pub fn new(table: Rect, board: &Board) -> Places {
        let (plan, width) = Plan::best(table.size(), board);
        let width = width.max(1.0);
        let spare = (table.size() / width - plan.size(Vec2::ZERO)).max(Vec2::ZERO);
        let air = (spare / (plan.cells + 2.0)).min(MOST_AIR);
        let whole = around(table.center(), plan.size(air) * width);
        let card = CARD * width;
        let pitch = (plan.room + plan.gap + air) * width;
        let mut places = Places {
            card,
            top: whole.y - air.y * width * SHARED_AIR / 2.0,
            grid: board.rules.grid(),
            first_room: rect(whole.point(), plan.room * width),
            pitch,
            largest_room: (plan.room + air * SHARED_AIR) * width,
            first_foundation: Rect::default(),
            foundation_step: Vec2::ZERO,
            stock: Rect::default(),
            first_next: Rect::default(),
            next_step: Vec2::ZERO,
            waste: Rect::default(),
            buried: Rect::default(),
        };
        match plan.arrangement {
            Arrangement::Above => places.lay_above(whole, plan, air),
            _ => places.lay_beside(whole, plan, air),
        }
        places
    }

    fn lay_above(&mut self, mut whole: Rect, plan: Plan, air: Vec2) {
        let width = self.card.x;
        let mut lead = cut_top(&mut whole, plan.lead() * width);
        cut_top(&mut whole, (APART + air.y) * width);
        let grid = around(whole.center(), plan.grid_size(air) * width);
        self.first_room.move_to(grid.point());

        let row = cut_top(&mut lead, self.card.y);
        let spread = match plan.preview {
            0 => 1.0,
            shown => 2.0 + APART + (shown - 1) as f32 * FAN_STEP,
        };
        let least_step = 1.0 + CELL_GAP.x;
        let stock = (row.w / width - FOUNDATIONS * least_step - APART).min(spread);
        let stock = stock.max(plan.least_stock()) * width;
        let step =
            ((row.w - stock) / FOUNDATIONS).min(FOUNDATION_STEP.max(least_step + air.x) * width);
        let is_in_line = plan.room == CARD;
        // Above piles, the stock keeps a wider gap than the foundations have among themselves.
        let apart = if is_in_line {
            0.0
        } else {
            (step - least_step * width).min(APART * width)
        };
        let step = step - apart / FOUNDATIONS;
        let row = around(
            row.center(),
            vec2(stock + apart + FOUNDATIONS * step, row.h),
        );
        self.stock = rect(row.point(), self.card);
        self.first_next = self.stock.offset(vec2(stock - width, 0.0));
        let fan =
            (stock - (1.0 + LEAST_BACK) * width) / plan.preview.saturating_sub(1).max(1) as f32;
        self.next_step = vec2(-fan.min(FAN_STEP * width), 0.0);
        self.first_foundation = self.first_next.offset(vec2(apart + step, 0.0));
        self.foundation_step = vec2(step, 0.0);

        cut_top(&mut lead, WASTE_GAP * width);
        self.waste = cut_left(&mut lead, (1.0 + 2.0 * FAN_STEP) * width);
        cut_left(&mut lead, APART * width);
        self.buried = lead;
    }

    /// Lays the stock beside the grid.
    fn lay_beside(&mut self, mut whole: Rect, plan: Plan, air: Vec2) {
        let (width, grid) = (self.card.x, plan.grid_size(air) * self.card.x);
        let down = vec2(0.0, self.pitch.y);
        let lead = whole.h - grid.y;
        let mut above = cut_top(&mut whole, lead);
        let mut left = cut_left(&mut whole, plan.lead() * width);
        let first_row = whole.y + self.first_room.h / 2.0;
        let first_foundation = if plan.arrangement == Arrangement::Traditional {
            self.first_room
                .move_to(cut_right(&mut whole, grid.x).point());
            self.foundation_step = vec2(self.pitch.x.min(FOUNDATION_STEP * width), 0.0);
            let row = cut_top(&mut cut_right(&mut above, grid.x), self.card.y);
            row.center() - self.foundation_step * (FOUNDATIONS - 1.0) / 2.0
        } else {
            let right = cut_right(&mut whole, width);
            self.first_room
                .move_to(around(whole.center(), grid).point());
            self.foundation_step = down;
            vec2(right.center().x, first_row)
        };
        self.first_foundation = around(first_foundation, self.card);
        self.stock = around(vec2(left.x + width / 2.0, first_row), self.card);
        self.first_next = self.stock.offset(down);
        self.next_step = down;

        cut_top(&mut left, self.pitch.y + APART * width / 2.0);
        self.waste = cut_top(&mut left, self.card.y);
        cut_top(&mut left, APART * width);
        self.buried = left;
    }

    /// Where a single card lies in a place.
    pub fn slot(&self, place: Place) -> Rect {
        match place {
            Place::Cell(cell) => {
                let (column, row) = self.grid.locate(cell);
                let steps = vec2(column as f32, row as f32);
                around(self.first_room.center() + steps * self.pitch, self.card)
            }
            Place::Waste => rect(self.waste.point(), self.card),
            Place::Foundation(suit) => {
                (self.first_foundation).offset(self.foundation_step * suit.index() as f32)
            }
            _ => self.stock,
        }
    }

    /// Where the stock's next card of this number lies, counted from 0.
    pub fn next(&self, number: usize) -> Rect {
        self.first_next.offset(self.next_step * number as f32)
    }

    /// The seats of so many cards in a place, from bottom to top.
    pub fn seats(&self, place: Place, count: usize) -> Vec<Seat> {
        let slot = self.slot(place);
        match place {
            Place::Cell(_) => {
                pile::in_cell(around(slot.center(), self.largest_room), self.card, count)
            }
            Place::Waste => pile::in_waste(self.waste, self.buried, self.card, count),
            _ => vec![Seat::whole(slot); count],
        }
    }

    /// A place with all its cards, but for those that are listed beside the waste.
    pub fn extent(&self, spot: &Spot) -> Rect {
        let seats = self.seats(spot.place, spot.cards.len());
        let listed = match spot.place {
            Place::Waste => seats.len().saturating_sub(pile::WASTE_FAN),
            _ => 0,
        };
        let areas = seats[listed..].iter().map(|seat| seat.area);
        (areas.reduce(Rect::combine_with)).unwrap_or(self.slot(spot.place))
    }
}
