//! Where everything lies: a pure function from the window's size and a frame to rectangles.

mod pile;
mod places;

use carpet_core::Status;
use carpet_ui::frame::Frame;
use macroquad::math::{Rect, Vec2, vec2};

pub use pile::{FAN_STEP, Look, Seat};
pub use places::Places;

use super::geometry::{
    GAP, MARGIN, TIGHT, TOUCH, around, cut_bottom, cut_left, cut_right, cut_top, inset,
};
use super::screen::Screen;
use super::sheet::{button_rows, buttons_size};
use crate::art::Loom;

/// A window with this ratio of width to height has its panel at the side. So has a small one with
/// the lesser ratio, which has no height to spare for bands.
const SIDE_RATIO: f32 = 1.45;
const SMALL_SIDE_RATIO: f32 = 1.15;
/// From this width the heading and the toolbar share a band.
const WIDE: f32 = 720.0;

/// The side panel's share of the window's width, and its least and greatest width.
const SIDE_SHARE: f32 = 0.26;
const SIDE_WIDTHS: (f32, f32) = (212.0, 288.0);
/// On a very wide screen the carpet stops at this ratio, so that the panel stays near the cards.
const LONGEST_CARPET: f32 = 1.7;
/// From this height the side panel is roomy: it has a large heading, and shows the cards at home.
const ROOMY: f32 = 600.0;
const ROOMY_HEADING: f32 = 120.0;
const SHORT_HEADING: f32 = 66.0;
const ROOMY_CHART: f32 = 112.0;
const ROOMY_CURVE: f32 = 156.0;
const SHORT_CHART: f32 = 60.0;
const ROOMY_TOOL: f32 = 52.0;
const SIDE_TOOL_ROWS: f32 = 2.0;

/// The height of the heading's band, and of the toolbar's.
const BAND: f32 = 48.0;
/// The share of a wide band that the toolbar takes, and the most that buttons take.
const TOOLBAR_SHARE: f32 = 0.58;
const BUTTONS_SHARE: f32 = 0.5;
/// In a tall window, buttons that take no more than this share stand beside the words too.
const SMALL_BUTTONS_SHARE: f32 = 0.36;
/// The notice's least height, and its usual share of the window's.
const LEAST_NOTICE: f32 = 62.0;
const NOTICE_SHARE: f32 = 0.1;
/// In a tall window the notice takes what a carpet of this ratio leaves, up to a limit.
const TALLEST_CARPET: f32 = 1.6;
const TALLEST_NOTICE: f32 = 190.0;
/// The height for the words of a win. No cards need the room then.
const RESULT: f32 = 128.0;
/// They get this share of the window's height, if that is more.
const RESULT_SHARE: f32 = 0.19;
/// The height for the words of an analysis, and less where a waste needs a row of the table.
const ANALYSIS: f32 = 96.0;
const SHORT_ANALYSIS: f32 = 74.0;

/// Knots across the window's shorter side, about.
const KNOTS: f32 = 300.0;
/// In a narrower window the carpet's ends lie out of view, and the cards have all the width.
const NARROW: f32 = 520.0;
/// The least room between the cards and the carpet's border.
const LEAST_PADDING: f32 = 6.0;
/// The room between the carpet's top and the first cards, for a banner.
const LEAST_BANNER: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The panel stands beside the carpet.
    Side,
    /// A band above the carpet holds the heading and the toolbar, and one below it the notice.
    Wide,
    /// The heading, the carpet, the notice and the toolbar lie one below the other.
    Tall,
}

/// The parts of the panel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    pub heading: Rect,
    /// For the curve of an analysis, or else for the cards at home. It may have no height.
    pub chart: Rect,
    pub notice: Rect,
    /// One for each button of the notice. The notice's words have no say in them.
    pub buttons: Vec<Rect>,
    pub toolbar: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub screen: Screen,
    pub shape: Shape,
    pub parts: Parts,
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
        let (window, unit) = (screen.window(), screen.unit());
        let shape = Shape::of(window);
        let mut room = window;
        let parts = match shape {
            Shape::Side => side_panel(&mut room, frame),
            Shape::Wide | Shape::Tall => bands(&mut room, frame, shape),
        };

        let is_cropped = window.w < NARROW && frame.board.status != Status::Won;
        let loom = loom_for(room, screen, is_cropped);
        let (width, height) = loom.size();
        let carpet = around(room.center(), vec2(width as f32, height as f32) / unit);
        let edges = vec2((loom.border() + loom.fringe()) as f32, loom.border() as f32);
        let field = inset(carpet, edges * loom.knot as f32 / unit);

        let mut table = field.intersect(room).unwrap_or(room);
        let padding = match (is_cropped, frame.board.rules.building()) {
            (true, Some(_)) => LEAST_PADDING,
            (true, None) => MARGIN,
            (false, _) => GAP,
        };
        table = inset(table, vec2(padding, LEAST_PADDING));
        let lack = room.y + LEAST_BANNER - table.y;
        cut_top(&mut table, lack.max(0.0));
        let places = Places::new(table, &frame.board);
        let banner = Rect::new(room.x, room.y, room.w, places.top - room.y);
        Layout {
            screen,
            shape,
            parts,
            loom,
            carpet,
            field,
            banner,
            places,
        }
    }
}

impl Shape {
    fn of(window: Rect) -> Shape {
        let is_wide = window.w >= WIDE;
        let ratio = if is_wide {
            SIDE_RATIO
        } else {
            SMALL_SIDE_RATIO
        };
        if window.w >= ratio * window.h {
            Shape::Side
        } else if is_wide {
            Shape::Wide
        } else {
            Shape::Tall
        }
    }
}

/// Cuts the panel off the right of the window, and leaves the carpet's room.
fn side_panel(room: &mut Rect, frame: &Frame) -> Parts {
    let is_roomy = room.h >= ROOMY;
    let margin = if is_roomy { MARGIN } else { TIGHT };
    let width = (room.w * SIDE_SHARE).clamp(SIDE_WIDTHS.0, SIDE_WIDTHS.1);
    let spare = (room.w - width - room.h * LONGEST_CARPET).max(0.0);
    *room = inset(*room, vec2(margin + spare / 2.0, margin));
    let mut panel = cut_right(room, width);
    cut_left(&mut panel, margin + TIGHT);
    cut_right(&mut panel, TIGHT);
    cut_top(&mut panel, TIGHT);

    let (heading, tool) = if is_roomy {
        (ROOMY_HEADING, ROOMY_TOOL)
    } else {
        (SHORT_HEADING, TOUCH)
    };
    let chart = match frame.panel.curve {
        Some(_) if is_roomy => ROOMY_CURVE,
        None if is_roomy => ROOMY_CHART,
        Some(_) => SHORT_CHART,
        None => 0.0,
    };
    let heading = cut_top(&mut panel, heading);
    let chart = cut_top(&mut panel, chart);
    let toolbar = cut_bottom(&mut panel, SIDE_TOOL_ROWS * tool);
    let mut notice = inset(panel, vec2(0.0, margin));
    let buttons = buttons_below(&mut notice, frame);
    Parts {
        heading,
        chart,
        notice,
        buttons,
        toolbar,
    }
}

/// Cuts bands off the top and the bottom of the window, and leaves the carpet's room.
fn bands(room: &mut Rect, frame: &Frame, shape: Shape) -> Parts {
    let window = *room;
    let padded = |band: Rect| inset(band, vec2(MARGIN, 0.0));
    let mut heading = padded(cut_top(room, BAND));
    let toolbar = match shape {
        Shape::Wide => {
            let mut toolbar = cut_right(&mut heading, window.w * TOOLBAR_SHARE);
            cut_left(&mut toolbar, MARGIN);
            toolbar
        }
        _ => inset(cut_bottom(room, BAND), vec2(TIGHT, 0.0)),
    };

    let spare = (room.h - room.w * TALLEST_CARPET).min(TALLEST_NOTICE);
    let usual = (window.h * NOTICE_SHARE).max(spare);
    let is_result = frame.board.status == Status::Won && frame.panel.curve.is_none();
    let words = match frame.panel.curve {
        Some(_) if frame.board.rules.has_waste() => SHORT_ANALYSIS,
        Some(_) => ANALYSIS,
        None if is_result => RESULT.max(window.h * RESULT_SHARE),
        None => LEAST_NOTICE,
    };
    let (buttons, width) = (&frame.panel.notice.buttons, padded(window).w);
    let beside = buttons_size(buttons, width * BUTTONS_SHARE);
    let below = buttons_size(buttons, width);
    let is_beside = match shape {
        Shape::Wide => !is_result,
        _ => words == LEAST_NOTICE && below.x <= width * SMALL_BUTTONS_SHARE,
    };
    let needed = match shape {
        Shape::Wide if is_beside => words.max(beside.y + TIGHT),
        // The same for one row of buttons as for none, so that the cards stay still when it comes.
        _ => words + below.y.max(TOUCH),
    };
    let chart = frame.panel.curve.as_ref().map_or(0.0, |_| SHORT_CHART);
    let mut notice = padded(cut_bottom(room, usual.max(chart + needed) + TIGHT));
    cut_top(&mut notice, TIGHT);
    let chart = cut_top(&mut notice, chart);
    cut_bottom(&mut notice, TIGHT);

    let buttons = if is_beside && !buttons.is_empty() {
        let mut column = cut_right(&mut notice, beside.x);
        cut_right(&mut notice, MARGIN);
        button_rows(buttons, cut_bottom(&mut column, beside.y))
    } else {
        buttons_below(&mut notice, frame)
    };
    Parts {
        heading,
        chart,
        notice,
        buttons,
        toolbar,
    }
}

/// Cuts the buttons off the foot of the notice, where no message can move them.
fn buttons_below(notice: &mut Rect, frame: &Frame) -> Vec<Rect> {
    let buttons = &frame.panel.notice.buttons;
    let block = cut_bottom(notice, buttons_size(buttons, notice.w).y);
    cut_bottom(notice, TIGHT);
    button_rows(buttons, block)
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
