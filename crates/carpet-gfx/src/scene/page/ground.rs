//! What a page is written on: a deep dye of the game's carpet, inside that carpet's border.

use carpet_ui::action::Action;
use carpet_ui::input::Target;
use carpet_ui::weave::Weave;
use macroquad::math::{Rect, vec2};

use crate::art::{Art, Icon, Strip};
use crate::quad::tint;
use crate::scene::geometry::{HAIR, around, frame_of, grown, right_of};
use crate::scene::palette::{FLOOR, GOLD, THREAD, WHITE};
use crate::scene::sheet::Sheet;

/// The knots across a floating page's border, and across the band under the head of any other.
pub const BORDER: f32 = 9.0;
pub const BAND: f32 = 7.0;
/// The opacity of the dusk over the table.
const DUSK: f32 = 0.8;
/// How far the ground's colour lies from the field's towards the darkest wool.
pub const DEPTH: f32 = 0.72;
const LOZENGE: f32 = 10.0;

/// Lays a small rug over the table, with `field` inside its border. A press beside it does `back`.
pub fn rug(sheet: &mut Sheet, weave: Weave, field: Rect, back: &Action) {
    let border = BORDER * sheet.knot();
    let whole = grown(field, border);
    sheet.fill(sheet.window, tint(FLOOR, DUSK));
    for beside in frame_of(sheet.window, whole) {
        sheet.hotspot(beside, Target::Action(back.clone()));
    }
    let [top, bottom, left, right] = frame_of(whole, field);
    for side in [left, right] {
        strip(sheet, weave, around(side.center(), vec2(border, whole.h)));
    }
    sheet.fill(field, sheet.darkened(weave, DEPTH));
    for end in [top, bottom] {
        strip(sheet, weave, end);
    }
}

/// A band from side to side of the window. Its corners lie out of view.
pub fn band(sheet: &mut Sheet, weave: Weave, top: f32) {
    let height = BAND * sheet.knot();
    let area = Rect::new(-height, top, sheet.window.w + 2.0 * height, height);
    strip(sheet, weave, area);
}

/// Covers a long, narrow area with a strip of the carpet's border.
fn strip(sheet: &mut Sheet, weave: Weave, area: Rect) {
    let knots = (area.size() / sheet.knot()).round();
    let strip = Strip {
        knot: sheet.pixels(sheet.knot()),
        length: knots.max_element() as u32,
        width: knots.min_element() as u32,
        is_upright: area.h > area.w,
    };
    sheet.put_around(Art::Strip(weave, strip), area.center(), WHITE);
}

/// A thin rule along the middle of an area, with a lozenge at its right end.
pub fn rule(sheet: &mut Sheet, area: Rect) {
    if area.w >= 2.0 * LOZENGE {
        let line = around(area.center(), vec2(area.w, HAIR));
        sheet.fill(line, tint(GOLD, THREAD));
        let end = right_of(area) - vec2(LOZENGE / 3.0, 0.0);
        sheet.icon(Icon::Lozenge, end, LOZENGE, GOLD);
    }
}
