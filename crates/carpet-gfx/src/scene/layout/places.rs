//! Where the places of the table lie. Its measures are in card widths, unless they say otherwise.

use carpet_core::{Grid, Place, Suit};
use carpet_ui::frame::{Board, Spot};
use macroquad::math::{Rect, Vec2, vec2};

use super::pile::{self, FAN_STEP, Seat};
use crate::art::{INDEX, TALLNESS};
use crate::scene::geometry::{around, cut_left, cut_right, cut_top, rect};

const CARD: Vec2 = vec2(1.0, TALLNESS);
/// In a game with piles the stock and the foundations are smaller than the grid's cards, so that
/// nobody takes them for a cell's neighbours. They have the first of these widths that comes to
/// `LEAST_OUTER_CARD` units, or else the last.
const OUTER_WIDTHS: [f32; 3] = [0.68, 0.78, 0.88];
const LEAST_OUTER_CARD: f32 = 44.0;
/// The width of the waste's fan.
const WASTE: f32 = 1.0 + (pile::WASTE_FAN - 1) as f32 * INDEX.x;
/// Cards of this width are large enough, in units.
const LARGE_CARD: f32 = 60.0;
/// On an upright table the foundations leave the top only for cards narrower than this, in units.
const READABLE_CARD: f32 = 48.0;
/// A table with this ratio of width to height lies on its side.
const SIDEWAYS: f32 = 1.4;
/// A plan gives way to a less usual one only for cards that are so many times as wide: the stock
/// leaves the side of large cards, and the foundations leave the top.
const STOCK_MOVES: f32 = 1.13;
const FOUNDATIONS_MOVE: f32 = 1.07;

/// The least gap between cells, and the most that spare room adds to it.
const CELL_GAP: Vec2 = vec2(0.07, 0.08);
const MOST_AIR: Vec2 = vec2(0.36, 0.24);
/// Where neighbours matter, rows are as far apart as columns.
const PILE_GAP: f32 = 0.1;
/// The gap between the stock's row and the waste's.
const WASTE_GAP: f32 = 0.13;
/// The gap that sets the stock and the foundations apart from the grid.
const APART: f32 = 0.24;
/// Beside cards of their own size they need more, or they look like two more columns of the grid.
const WELL_APART: f32 = 0.5;
/// The longest step between foundations.
const FOUNDATION_STEP: f32 = 1.36;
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
    /// The grid's columns and rows.
    cells: Vec2,
    /// The width of the stock and the foundations.
    outer: f32,
    has_piles: bool,
    has_waste: bool,
    preview: usize,
}

impl Plan {
    /// The size of the stock's cards and the foundations'.
    fn outer_card(self) -> Vec2 {
        CARD * self.outer
    }

    /// The gap between cells, with so much `air` to spare.
    fn gap(self, air: Vec2) -> Vec2 {
        if self.has_piles {
            Vec2::splat(PILE_GAP + air.min_element())
        } else {
            CELL_GAP + air
        }
    }

    fn grid_size(self, air: Vec2) -> Vec2 {
        (CARD + self.gap(air)) * self.cells - self.gap(air)
    }

    /// The step from one of the cards outside the grid to the next.
    fn outer_step(self, air: Vec2) -> Vec2 {
        if self.has_piles {
            self.outer_card() + CELL_GAP
        } else {
            CARD + self.gap(air)
        }
    }

    /// The step from the stock to its next card, when the later ones are fanned between them.
    fn next_across(self) -> f32 {
        match self.preview {
            0 => 0.0,
            shown => self.outer_card().x * (1.0 + (shown - 1) as f32 * FAN_STEP) + PILE_GAP,
        }
    }

    /// The width of the stock's column, or the height of the rows above the grid.
    fn lead(self) -> f32 {
        match (self.arrangement, self.has_waste) {
            (Arrangement::Above, false) => self.outer_card().y,
            (Arrangement::Above, true) => 2.0 * CARD.y + WASTE_GAP,
            (_, false) => self.outer_card().x,
            (_, true) => WASTE,
        }
    }

    /// The size of the whole table, with so much `air` added to every gap.
    fn size(self, air: Vec2) -> Vec2 {
        let (grid, outer) = (self.grid_size(air), self.outer_card());
        let apart = air.x + if self.has_piles { APART } else { WELL_APART };
        match self.arrangement {
            Arrangement::Traditional => grid + vec2(self.lead() + apart, outer.y + APART + air.y),
            Arrangement::Above => {
                let stock = outer.x + self.next_across();
                let between = if self.has_piles { apart } else { 0.0 };
                let row = stock + between + FOUNDATIONS * self.outer_step(air).x;
                vec2(grid.x.max(row), self.lead() + APART + air.y + grid.y)
            }
            Arrangement::Beside => grid + vec2(self.lead() + 2.0 * apart + outer.x, 0.0),
        }
    }

    /// The most usual plan whose cards are wide enough, and their width in units.
    fn best(table: Vec2, board: &Board) -> (Plan, f32) {
        let (grid, has_piles) = (board.rules.grid(), board.rules.building().is_some());
        let sized = |arrangement, outer| {
            let plan = Plan {
                arrangement,
                cells: vec2(grid.columns() as f32, grid.rows() as f32),
                outer,
                has_piles,
                has_waste: board.rules.has_waste(),
                preview: board.preview,
            };
            (plan, (table / plan.size(Vec2::ZERO)).min_element())
        };
        let arranged = |arrangement| {
            if !has_piles {
                return sized(arrangement, 1.0);
            }
            let plans @ [.., last] = OUTER_WIDTHS.map(|outer| sized(arrangement, outer));
            let is_enough = |(plan, width): &(Plan, f32)| plan.outer * width >= LEAST_OUTER_CARD;
            plans.into_iter().find(is_enough).unwrap_or(last)
        };
        let mut best = arranged(Arrangement::Above);
        if !has_piles {
            let traditional = arranged(Arrangement::Traditional);
            let is_large = traditional.1 > LARGE_CARD;
            best = wider(traditional, best, if is_large { STOCK_MOVES } else { 1.0 });
        }
        let is_sideways = table.x > SIDEWAYS * table.y;
        let enough = if is_sideways {
            LARGE_CARD
        } else {
            READABLE_CARD
        };
        if best.1 >= enough {
            return best;
        }
        wider(best, arranged(Arrangement::Beside), FOUNDATIONS_MOVE)
    }
}

/// The `usual` plan, unless the other has cards that are more than so many `times` as wide.
fn wider(usual: (Plan, f32), other: (Plan, f32), times: f32) -> (Plan, f32) {
    if other.1 > usual.1 * times {
        other
    } else {
        usual
    }
}

/// The places of one table, in units.
#[derive(Clone, Debug, PartialEq)]
pub struct Places {
    /// The size of a card in the grid.
    pub card: Vec2,
    /// No card lies higher than this.
    pub top: f32,
    grid: Grid,
    /// The first cell, and the steps to its neighbours.
    first_cell: Rect,
    pitch: Vec2,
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
        let outer = rect(whole.point(), plan.outer_card() * width);
        let mut places = Places {
            card: CARD * width,
            top: whole.y - CELL_GAP.y * width,
            grid: board.rules.grid(),
            first_cell: rect(whole.point(), CARD * width),
            pitch: (CARD + plan.gap(air)) * width,
            first_foundation: outer,
            foundation_step: Vec2::ZERO,
            stock: outer,
            first_next: outer,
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
        self.first_cell.move_to(grid.point());

        self.first_next.x += plan.next_across() * width;
        self.next_step.x = -FAN_STEP * self.stock.w;
        self.foundation_step.x = plan.outer_step(air).x * width;
        self.first_foundation.x =
            lead.right() - self.stock.w - (FOUNDATIONS - 1.0) * self.foundation_step.x;

        cut_top(&mut lead, self.stock.h + WASTE_GAP * width);
        self.waste = cut_left(&mut lead, (1.0 + 2.0 * FAN_STEP) * width);
        cut_left(&mut lead, APART * width);
        self.buried = lead;
    }

    /// Lays the stock beside the grid.
    fn lay_beside(&mut self, mut whole: Rect, plan: Plan, air: Vec2) {
        let (width, grid) = (self.card.x, plan.grid_size(air) * self.card.x);
        let down = vec2(0.0, plan.outer_step(air).y * width);
        let lead = whole.h - grid.y;
        cut_top(&mut whole, lead);
        let mut left = cut_left(&mut whole, plan.lead() * width);
        if plan.arrangement == Arrangement::Traditional {
            let grid = cut_right(&mut whole, grid.x);
            self.first_cell.move_to(grid.point());
            self.foundation_step.x = self.pitch.x.min(FOUNDATION_STEP * width);
            let row = width + (FOUNDATIONS - 1.0) * self.foundation_step.x;
            self.first_foundation.x = grid.center().x - row / 2.0;
        } else {
            self.first_foundation.x = cut_right(&mut whole, self.stock.w).x;
            self.foundation_step = down;
            self.first_cell
                .move_to(around(whole.center(), grid).point());
        }
        self.stock.move_to(left.point());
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
                self.first_cell.offset(steps * self.pitch)
            }
            Place::Waste => rect(self.waste.point(), self.card),
            Place::Foundation(suit) => {
                (self.first_foundation).offset(self.foundation_step * suit.index() as f32)
            }
            Place::Stock => self.stock,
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
            Place::Cell(_) => pile::in_cell(slot, count),
            Place::Waste => pile::in_waste(self.waste, self.buried, self.card, count),
            _ => vec![Seat::face(slot); count],
        }
    }

    /// A place with all its cards, but for those that are listed beside the waste.
    pub fn extent(&self, spot: &Spot) -> Rect {
        let slot = self.slot(spot.place);
        match (spot.place, self.seats(spot.place, spot.cards.len()).last()) {
            (Place::Waste, Some(top)) => slot.combine_with(top.area),
            _ => slot,
        }
    }
}
