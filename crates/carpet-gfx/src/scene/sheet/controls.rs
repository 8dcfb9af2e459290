//! Key caps, badges, legends, tips, and the ground of what can be pressed.

use carpet_ui::action::Action;
use carpet_ui::input::Target;
use carpet_ui::weave::Rgb;
use carpet_ui::wrap::flow;
use macroquad::math::{Rect, Vec2, vec2};

use super::text::{Align, LABEL, SMALL, Type, Zoom};
use super::{Sheet, Stroke};
use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, around, cut_left, grown, inset, rect, square, with_height,
};
use crate::scene::palette::{BLACK, FLOOR, GOLD, QUIET, TEXT};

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
const THUMB_OPACITY: f32 = 0.6;
const LEAST_THUMB: f32 = 20.0;
/// A badge's sign, as a share of the badge.
const BADGE_SIGN: f32 = 0.68;

pub fn pill_size(text: &str, kind: Type) -> Vec2 {
    let padded = vec2(kind.width(text), 0.0) + PILL * kind.size;
    vec2(padded.max_element(), padded.y)
}

pub fn cap_size(key: &str, zoom: Zoom) -> Vec2 {
    pill_size(key, zoom.of(LABEL)) + vec2(0.0, CAP_LIP)
}

impl Sheet {
    /// A word on a small dark plate, around a point.
    pub(crate) fn pill(&mut self, text: &str, kind: Type, middle: Vec2, ink: Rgb) {
        let area = around(middle, pill_size(text, kind));
        self.plate(area, area.h / 2.0, FLOOR);
        self.write(text, kind, middle, Align::Middle, ink);
    }

    /// A key as a keyboard has it, with a top and a side, so that it is never taken for a rank.
    pub(crate) fn cap(&mut self, key: &str, middle: Vec2) {
        let area = around(middle, cap_size(key, self.zoom));
        let top = with_height(area, area.h - CAP_LIP);
        self.plate(area, TIGHT + HAIR, BLACK);
        self.plate(grown(top, -HAIR), TIGHT, CAP_TOP);
        self.write(key, self.zoom.of(LABEL), top.center(), Align::Middle, GOLD);
    }

    /// A dark sign on a disc of a colour.
    pub(crate) fn badge(&mut self, icon: Icon, middle: Vec2, side: f32, colour: Rgb) {
        self.icon(Icon::Dot, middle, side + 2.0 * HAIR, FLOOR);
        self.icon(Icon::Dot, middle, side, colour);
        self.icon(icon, middle, side * BADGE_SIGN, FLOOR);
    }

    /// The ground of something that can be pressed: lit under the pointer, and sunk when pressed.
    /// Says whether the pointer is over it.
    pub(crate) fn pad(&mut self, area: Rect, action: &Action, opacity: f32) -> bool {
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
    pub(crate) fn focusable(&mut self, area: Rect, action: &Action, is_focused: bool) {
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

    /// Marks with their names, in as many lines as it takes. Gives their height.
    pub(crate) fn legend<T: Copy>(
        &mut self,
        entries: &[(T, String)],
        kind: Type,
        area: Rect,
        mark: fn(&mut Sheet, T, Rect),
    ) -> f32 {
        let lead = kind.size + TIGHT;
        let widths = entries.iter().map(|(_, name)| lead + kind.width(name));
        let mut height = 0.0;
        for ((sign, name), (row, x)) in entries.iter().zip(flow(widths, MARGIN, area.w)) {
            let top = row as f32 * kind.line_height();
            let mut room = Rect::new(area.x + x, area.y + top, area.w - x, kind.line_height());
            let middle = cut_left(&mut room, lead).center() - vec2(TIGHT / 2.0, 0.0);
            mark(self, *sign, square(middle, kind.size));
            self.label(name, kind, room, Align::Left, QUIET);
            height = top + kind.line_height();
        }
        height
    }

    /// Shows beside a `view` how far it is scrolled down something of this `whole` height.
    pub(crate) fn scroll_bar(&mut self, view: Rect, offset: f32, whole: f32) {
        let track = inset(view, vec2(0.0, TIGHT));
        let height = (track.h * view.h / whole).max(LEAST_THUMB);
        let x = (view.right() + TIGHT).min(self.window.w - TIGHT - HAIR);
        let y = track.y + (track.h - height) * (offset / (whole - view.h)).clamp(0.0, 1.0);
        let thumb = Rect::new(x, y, TIGHT, height);
        self.plate(thumb, TIGHT / 2.0, tint(GOLD, THUMB_OPACITY));
    }

    /// Asks for a tip beside an area. It is drawn last, over all else.
    pub(crate) fn offer_tip(&mut self, area: Rect, tip: String) {
        if self.hover.is_some_and(|hover| !hover.has_clicked) {
            self.tip = Some((area, tip));
        }
    }

    pub(crate) fn show_tip(&mut self) {
        let Some((area, tip)) = self.tip.take() else {
            return;
        };
        let padding = vec2(GAP, TIGHT);
        let kind = self.zoom.of(SMALL);
        let width = kind.width(&tip).min(WIDEST_TIP);
        let size = vec2(width, kind.height(&tip, width)) + 2.0 * padding;
        let above = area.y - TIGHT - size.y;
        let y = if above > 0.0 {
            above
        } else {
            area.bottom() + TIGHT
        };
        let x = (area.center().x - size.x / 2.0).min(self.window.w - size.x - TIGHT);
        let plate = rect(vec2(x.max(TIGHT), y), size);
        self.plate(plate, RADIUS, TEXT);
        self.paragraph(&tip, kind, inset(plate, padding), Align::Middle, FLOOR);
    }
}
