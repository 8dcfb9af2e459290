//! Where everything lies: a pure function from the window's size and a frame to rectangles.

mod pile;
mod places;

use carpet_ui::frame::{Frame, Prize};
use macroquad::math::{Rect, Vec2, vec2};

pub use pile::{FAN_STEP, Look, Seat, WASTE_FAN};
pub use places::Places;

use super::geometry::{GAP, HAIR, MARGIN, around, cut_right, cut_top, inset};
use super::loom::{HEIGHT, SHAPE};
use super::panel::Parts;
use super::screen::Screen;
use crate::art::Loom;

/// Knots across the window's shorter side, about.
const KNOTS: f32 = 300.0;
/// In a narrower room the carpet's ends lie out of view, and the cards have all the width.
const NARROW: f32 = 520.0;
/// The least room between the cards and the carpet's border.
const LEAST_PADDING: f32 = 6.0;
/// That room above and below them, as a share of a large carpet's height.
const PADDING_SHARE: f32 = 0.02;
/// The room between the carpet's top and the first cards, for a banner.
const LEAST_BANNER: f32 = 20.0;
/// The most that the month takes of a room's width if it stands beside the cards, and else of its
/// height.
const MONTH_SHARE: Vec2 = vec2(0.45, 0.56);

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub screen: Screen,
    pub parts: Parts,
    /// For the month on its loom, if that is in view.
    pub month: Rect,
    /// What the panel and the month leave of the window.
    pub room: Rect,
    pub loom: Loom,
    pub carpet: Rect,
    /// The carpet inside its border.
    pub field: Rect,
    /// The strip of the carpet above all cards.
    pub banner: Rect,
    pub places: Places,
}

impl Layout {
    pub fn new(screen: Screen, frame: &Frame) -> Layout {
        let (parts, mut room) = Parts::new(screen, frame);
        let month = match frame.board.prize {
            Prize::Part(_) => cut_month(&mut room),
            Prize::Carpet | Prize::Position => Rect::default(),
        };
        let unit = screen.unit();
        let is_cropped = room.w < NARROW && !frame.board.shows_carpet();
        let loom = loom_for(room, screen, is_cropped);
        let (width, height) = loom.size();
        let carpet = around(room.center(), vec2(width as f32, height as f32) / unit);
        let edges = vec2((loom.border() + loom.fringe()) as f32, loom.border() as f32);
        let field = inset(carpet, edges * loom.knot as f32 / unit);

        let mut table = field.intersect(room).unwrap_or(room);
        let padding = match (is_cropped, frame.board.rules.building()) {
            (true, Some(_)) => vec2(GAP + HAIR, LEAST_PADDING),
            (true, None) => vec2(MARGIN, LEAST_PADDING),
            (false, _) => vec2(GAP, LEAST_PADDING.max(table.h * PADDING_SHARE)),
        };
        table = inset(table, padding);
        let lack = room.y + LEAST_BANNER - table.y;
        cut_top(&mut table, lack.max(0.0));
        let places = Places::new(table, &frame.board);
        let banner = Rect::new(room.x, room.y, room.w, places.top - room.y);
        Layout {
            screen,
            parts,
            month,
            room,
            loom,
            carpet,
            field,
            banner,
            places,
        }
    }
}

/// Takes the month's place off the right of a wide room, or off the top of another.
fn cut_month(room: &mut Rect) -> Rect {
    let most = (room.size() * MONTH_SHARE).min(vec2(SHAPE, 1.0) * HEIGHT + 2.0 * GAP);
    let strip = if room.w > room.h {
        cut_right(room, most.x)
    } else {
        cut_top(room, most.y)
    };
    let width = (strip.w - GAP).min((strip.h - GAP) * SHAPE);
    around(strip.center(), vec2(width, width / SHAPE))
}

/// The largest carpet for a room. One that `is_cropped` has its field as wide as the room.
fn loom_for(room: Rect, screen: Screen, is_cropped: bool) -> Loom {
    let pixels = room.size() * screen.unit();
    let knot = (screen.size.0.min(screen.size.1) as f32 / KNOTS)
        .round()
        .max(1.0);
    let half = ((pixels / knot - 1.0) / 2.0).max(Vec2::ZERO).as_ivec2();
    let mut loom = Loom {
        knot: knot as u32,
        half: half.into(),
    };
    if is_cropped {
        loom.half.0 += loom.border() + 1;
    } else {
        loom.half.0 = (loom.half.0 - loom.fringe()).max(0);
    }
    loom
}
