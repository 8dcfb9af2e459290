//! Buttons in rows.

use carpet_ui::action::Tool;
use carpet_ui::frame::Button;
use carpet_ui::weave::Rgb;
use carpet_ui::wrap::flow;
use macroquad::math::{Rect, vec2};

use super::text::{Align, BODY, Type, Zoom};
use super::{Sheet, Stroke, cap_size};
use crate::art::Icon;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cut_left, cut_right, inset,
};
use crate::scene::palette::{FAINT, GOLD, QUIET, RAISED, TEXT};

const BUTTON: Type = Type::new(BODY.font, 14.0);
const BUTTON_GAP: f32 = 6.0;
/// The least room beside a label, and above and below it.
const PADDING: f32 = 6.0;
const LEAST_AIR: f32 = 3.0;
const LINK_ARROW: f32 = 14.0;

/// Where buttons lie, in rows that each fill their width.
#[derive(Clone, Debug, PartialEq)]
pub struct Buttons {
    /// From the top left corner of them all.
    pub areas: Vec<Rect>,
    pub height: f32,
    pub zoom: Zoom,
}

/// A way to tell a button's width.
type Measure = fn(&Button, Zoom) -> f32;

/// The room for a key's cap before a label.
fn key_width(button: &Button, zoom: Zoom) -> f32 {
    (button.key.as_deref()).map_or(0.0, |key| cap_size(key, zoom).x + BUTTON_GAP)
}

/// The width of a button whose label is broken in two at the best place.
fn least_width(button: &Button, zoom: Zoom) -> f32 {
    let (label, kind) = (&button.label, zoom.of(BUTTON));
    let halves = (label.match_indices(' ')).map(|(space, _)| {
        kind.width(&label[..space])
            .max(kind.width(&label[space + 1..]))
    });
    let text = halves.fold(kind.width(label), f32::min);
    (key_width(button, zoom) + text + 2.0 * (PADDING + HAIR)).max(TOUCH)
}

/// The row of each width. The rows are as few as a `room` allows, and about equally long.
fn in_rows(widths: &[f32], room: f32) -> Vec<usize> {
    let rows_in = |room: f32| -> Vec<usize> {
        let places = flow(widths.iter().copied(), BUTTON_GAP, room);
        places.into_iter().map(|(row, _)| row).collect()
    };
    let mut rows = rows_in(room);
    for less in (GAP as usize..room as usize / 2).step_by(GAP as usize) {
        let narrower = rows_in(room - less as f32);
        if narrower.last() != rows.last() {
            break;
        }
        rows = narrower;
    }
    rows
}

impl Buttons {
    /// The width of a button with its label on one line.
    pub fn width_of(button: &Button, zoom: Zoom) -> f32 {
        (key_width(button, zoom) + zoom.of(BUTTON).width(&button.label) + 2.0 * MARGIN).max(TOUCH)
    }

    /// No higher than `most`, if wrapped or smaller labels can bring that about.
    pub fn within(buttons: &[Button], room: f32, most: f32, zoom: Zoom) -> Buttons {
        let mut lowest = Buttons::by(Buttons::width_of, buttons, room, zoom);
        for zoom in zoom.and_less() {
            for width_of in [Buttons::width_of, least_width] {
                if lowest.height <= most {
                    return lowest;
                }
                let other = Buttons::by(width_of, buttons, room, zoom);
                if other.height < lowest.height {
                    lowest = other;
                }
            }
        }
        lowest
    }

    /// With as many rows as it takes.
    fn by(width_of: Measure, buttons: &[Button], room: f32, zoom: Zoom) -> Buttons {
        let widths: Vec<f32> = buttons
            .iter()
            .map(|button| width_of(button, zoom))
            .collect();
        let (mut areas, mut y) = (Vec::<Rect>::new(), 0.0);
        for row in in_rows(&widths, room).chunk_by(usize::eq) {
            let row = areas.len()..areas.len() + row.len();
            let steps = widths[row.clone()].iter().map(|width| width + BUTTON_GAP);
            let spare = (room + BUTTON_GAP - steps.sum::<f32>()) / row.len() as f32;
            let heights = row.clone().map(|number| {
                let button = &buttons[number];
                let text = widths[number] + spare - key_width(button, zoom) - 2.0 * PADDING;
                zoom.of(BUTTON).height(&button.label, text) + 2.0 * LEAST_AIR
            });
            let height = heights.fold(TOUCH, f32::max);
            let mut x = 0.0;
            for width in &widths[row] {
                areas.push(Rect::new(x, y, width + spare, height));
                x += width + spare + BUTTON_GAP;
            }
            y += height + BUTTON_GAP;
        }
        Buttons {
            height: areas.last().map_or(0.0, Rect::bottom),
            areas,
            zoom,
        }
    }
}

impl Sheet {
    pub(crate) fn button(&mut self, button: &Button, area: Rect) {
        if self.pad(area, &button.action, RAISED)
            && let Some(tip) = &button.tip
        {
            self.offer_tip(area, tip.clone());
        }
        if self.print.high_contrast {
            self.ring(area, RADIUS, Stroke::solid(HAIR, TEXT));
        }
        let width = Buttons::width_of(button, self.zoom) - MARGIN;
        let size = vec2(width.min(area.w - 2.0 * PADDING), area.h - 2.0 * LEAST_AIR);
        let colour = if button.is_ready { TEXT } else { FAINT };
        self.caption(button, around(area.center(), size), Align::Middle, colour);
    }

    /// A quiet button with no ground, whose arrow tells that it can be pressed.
    pub(crate) fn link(&mut self, button: &Button, mut area: Rect) {
        area.w = area.w.min(Buttons::width_of(button, self.zoom) - GAP);
        let is_pointed = self.pad(inset(area, vec2(-TIGHT, 0.0)), &button.action, 0.0);
        let arrow = cut_right(&mut area, LINK_ARROW);
        let colour = if is_pointed { GOLD } else { QUIET };
        self.caption(button, area, Align::Left, colour);
        self.icon(Icon::Tool(Tool::Next), arrow.center(), LINK_ARROW, GOLD);
    }

    /// Draws a button's key at the left of an area, and its label in the rest.
    fn caption(&mut self, button: &Button, mut area: Rect, align: Align, colour: Rgb) {
        if let Some(key) = &button.key {
            let room = cut_left(&mut area, key_width(button, self.zoom));
            self.cap(key, room.center() - vec2(BUTTON_GAP / 2.0, 0.0));
        }
        self.label(&button.label, self.zoom.of(BUTTON), area, align, colour);
    }
}
