//! Buttons, key caps, and words on small plates.

use carpet_ui::action::Action;
use carpet_ui::frame::Button;
use carpet_ui::input::Target;
use carpet_ui::weave::Rgb;
use carpet_ui::wrap::flow;
use macroquad::math::{Rect, Vec2, vec2};

use super::text::{Align, BODY, LABEL, SMALL, Type};
use super::{Sheet, Stroke};
use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cut_left, grown, inset, rect,
};
use crate::scene::palette::{BLACK, FAINT, FLOOR, GOLD, RAISED, TEXT};

const BUTTON: Type = Type::new(BODY.font, 14.0);
const BUTTON_GAP: f32 = 6.0;
/// A pill's height, and the room that it adds beside its text, in ems.
const PILL: Vec2 = vec2(0.85, 1.55);
/// What the pointer adds to the opacity of a button's ground, and how dark a pressed one is.
const LIT: f32 = 0.1;
const SUNK: f32 = 0.4;
/// The opacities of the ground and the outline of what has the focus.
const FOCUS_GROUND: f32 = 0.13;
const FOCUS_OUTLINE: f32 = 0.7;
const CAP_TOP: Rgb = [74, 68, 70];
/// The side of a key that shows below its top.
const CAP_LIP: f32 = 2.0;
const WIDEST_TIP: f32 = 296.0;
/// A badge's sign, as a share of the badge.
const BADGE_SIGN: f32 = 0.68;

pub fn pill_size(text: &str, kind: Type) -> Vec2 {
    let padded = vec2(kind.width(text), 0.0) + PILL * kind.size;
    vec2(padded.max_element(), padded.y)
}

pub fn cap_size(key: &str) -> Vec2 {
    pill_size(key, LABEL) + vec2(0.0, CAP_LIP)
}

/// The room for a key's cap before a label.
fn key_width(button: &Button) -> f32 {
    button
        .key
        .as_deref()
        .map_or(0.0, |key| cap_size(key).x + BUTTON_GAP)
}

fn button_width(button: &Button) -> f32 {
    (key_width(button) + BUTTON.width(&button.label) + 2.0 * MARGIN).max(TOUCH)
}

/// Each button's row and width. The rows are as few as a `room` allows, and about equally long.
fn in_rows(buttons: &[Button], room: f32) -> Vec<(usize, f32)> {
    let widths: Vec<f32> = buttons.iter().map(button_width).collect();
    let rows_in = |room: f32| -> Vec<usize> {
        let places = flow(widths.iter().copied(), BUTTON_GAP, room);
        places.into_iter().map(|(row, _)| row).collect()
    };
    // A hair more, so that a block of exactly its own width breaks where it did when measured.
    let mut rows = rows_in(room + HAIR / 2.0);
    for less in (GAP as usize..room as usize / 2).step_by(GAP as usize) {
        let narrower = rows_in(room - less as f32);
        if narrower.last() != rows.last() {
            break;
        }
        rows = narrower;
    }
    rows.into_iter().zip(widths).collect()
}

fn row_width(row: &[(usize, f32)]) -> f32 {
    row.iter().map(|(_, width)| width + BUTTON_GAP).sum::<f32>() - BUTTON_GAP
}

/// The size of a block of buttons in rows that are at most so wide.
pub fn buttons_size(buttons: &[Button], room: f32) -> Vec2 {
    let sized = in_rows(buttons, room);
    let rows = sized.chunk_by(|one, next| one.0 == next.0);
    rows.map(|row| vec2(row_width(row).min(room), top_of_row(row[0].0) + TOUCH))
        .fold(Vec2::ZERO, Vec2::max)
}

fn top_of_row(row: usize) -> f32 {
    row as f32 * (TOUCH + BUTTON_GAP)
}

/// Where buttons lie: down from the top of an area, in rows that each fill its width.
pub fn button_rows(buttons: &[Button], area: Rect) -> Vec<Rect> {
    let mut areas = Vec::new();
    for row in in_rows(buttons, area.w).chunk_by(|one, next| one.0 == next.0) {
        let spare = (area.w - row_width(row)) / row.len() as f32;
        let mut x = area.x;
        for (row, width) in row {
            areas.push(Rect::new(
                x,
                area.y + top_of_row(*row),
                width + spare,
                TOUCH,
            ));
            x += width + spare + BUTTON_GAP;
        }
    }
    areas
}

impl Sheet {
    /// A word on a small plate, around a point.
    pub(in crate::scene) fn pill(
        &mut self,
        text: &str,
        kind: Type,
        middle: Vec2,
        [ground, ink]: [Rgb; 2],
    ) {
        let area = around(middle, pill_size(text, kind));
        self.plate(area, area.h / 2.0, ground);
        self.write(text, kind, middle, Align::Middle, ink);
    }

    /// A key as a keyboard has it, with a top and a side, so that it is never taken for a rank.
    pub(in crate::scene) fn cap(&mut self, key: &str, middle: Vec2) {
        let area = around(middle, cap_size(key));
        let top = Rect {
            h: area.h - CAP_LIP,
            ..area
        };
        self.plate(area, TIGHT + HAIR, BLACK);
        self.plate(grown(top, -HAIR), TIGHT, CAP_TOP);
        self.write(key, LABEL, top.center(), Align::Middle, GOLD);
    }

    /// A dark sign on a disc of a colour.
    pub(in crate::scene) fn badge(&mut self, icon: Icon, middle: Vec2, side: f32, colour: Rgb) {
        self.icon(Icon::Dot, middle, side + 2.0 * HAIR, FLOOR);
        self.icon(Icon::Dot, middle, side, colour);
        self.icon(icon, middle, side * BADGE_SIGN, FLOOR);
    }

    /// The ground of something that can be pressed: lit under the pointer, and sunk when pressed.
    /// Says whether the pointer is over it.
    pub(in crate::scene) fn pad(&mut self, area: Rect, action: &Action, opacity: f32) -> bool {
        let hover = self.hotspot(area, Target::Action(action.clone()));
        let ground = match hover {
            Some(hover) if hover.is_pressed => tint(BLACK, SUNK),
            Some(_) => tint(TEXT, opacity + LIT),
            None => tint(TEXT, opacity),
        };
        self.plate(area, RADIUS, ground);
        hover.is_some()
    }

    /// The ground of anything that can have the focus.
    pub(in crate::scene) fn focusable(&mut self, area: Rect, action: &Action, is_focused: bool) {
        let hover = self.hotspot(area, Target::Action(action.clone()));
        if hover.is_some_and(|hover| hover.is_pressed) {
            self.plate(area, RADIUS, tint(BLACK, SUNK));
        } else if is_focused {
            self.plate(area, RADIUS, tint(GOLD, FOCUS_GROUND));
        }
        if is_focused {
            self.ring(area, RADIUS, Stroke::solid(HAIR, tint(GOLD, FOCUS_OUTLINE)));
        }
    }

    pub(in crate::scene) fn button(&mut self, button: &Button, area: Rect) {
        if self.pad(area, &button.action, RAISED)
            && let Some(tip) = &button.tip
        {
            self.offer_tip(area, tip.clone());
        }
        if self.print.high_contrast {
            self.ring(area, RADIUS, Stroke::solid(HAIR, TEXT));
        }
        let spare = (area.w - button_width(button)) / 2.0;
        let mut inside = inset(area, vec2((spare + MARGIN).max(TIGHT), 0.0));
        if let Some(key) = &button.key {
            let room = cut_left(&mut inside, key_width(button));
            self.cap(key, room.center() - vec2(BUTTON_GAP / 2.0, 0.0));
        }
        let colour = if button.is_ready { TEXT } else { FAINT };
        self.label(&button.label, BUTTON, inside, Align::Middle, colour);
    }

    /// Asks for a tip beside an area. It is drawn last, over all else.
    pub(in crate::scene) fn offer_tip(&mut self, area: Rect, tip: String) {
        if self.hover.is_some_and(|hover| !hover.has_clicked) {
            self.tip = Some((area, tip));
        }
    }

    pub(in crate::scene) fn show_tip(&mut self) {
        let Some((area, tip)) = self.tip.take() else {
            return;
        };
        let padding = vec2(GAP, TIGHT);
        let width = SMALL.width(&tip).min(WIDEST_TIP);
        let size = vec2(width, SMALL.height(&tip, width)) + 2.0 * padding;
        let above = area.y - TIGHT - size.y;
        let y = if above > 0.0 {
            above
        } else {
            area.bottom() + TIGHT
        };
        let x = (area.center().x - size.x / 2.0).min(self.window.w - size.x - TIGHT);
        let plate = rect(vec2(x.max(TIGHT), y), size);
        self.plate(plate, RADIUS, TEXT);
        self.paragraph(&tip, SMALL, inset(plate, padding), Align::Middle, FLOOR);
    }
}
