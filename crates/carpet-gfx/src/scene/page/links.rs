//! Small things to choose, side by side: links, and the stops of a map.

use carpet_ui::frame::{Item, Stop};
use macroquad::math::{Rect, Vec2, vec2};

use super::item::key_width;
use super::laid::Laid;
use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cell, cut_left, first_cell, inset, with_height,
};
use crate::scene::palette::{BLACK, FLOOR, GOLD, TEXT, THREAD};
use crate::scene::sheet::{Align, BODY, HEADING, LABEL, Sheet, Stroke, Type};

/// A link has room for two lines whatever it says, so that nothing below it ever moves.
const LINK: Vec2 = vec2(150.0, TOUCH + GAP);
const NAME: Type = Type::new(HEADING.font, BODY.size);
/// How much darker than the page a link is.
const SHADE: f32 = 0.22;
/// The share of a map's row that its name takes.
const STAGE_SHARE: f32 = 0.4;
/// The lozenge of a stop, the one that hollows it, and its tick.
const STOP: f32 = 40.0;
const HOLLOW: f32 = 35.0;
const TICK: f32 = 18.0;

pub fn tabs(sheet: &mut Sheet, links: &[Item], area: Rect) -> Laid {
    let zoom = sheet.zoom;
    let most = match links.len() {
        count @ 1..=2 => count,
        4 => 2,
        _ => 3,
    };
    let columns = ((area.w / zoom.times(LINK.x)) as usize).clamp(1, most);
    let area = with_height(area, zoom.halved().times(LINK.y));
    let first = first_cell(inset(area, vec2(GAP - TIGHT, 0.0)), columns, 1);
    let mut laid = Laid::from(links.len().div_ceil(columns) as f32 * area.h);
    laid.tile_columns = columns;
    for (number, link) in links.iter().enumerate() {
        let place = cell(first, columns, number);
        if link.is_focused {
            laid.focus = Some(place.y - area.y..place.bottom() - area.y);
        }
        let place = inset(place, Vec2::splat(TIGHT));
        sheet.plate(place, RADIUS, tint(BLACK, SHADE));
        sheet.ring(place, RADIUS, Stroke::solid(HAIR, tint(GOLD, THREAD)));
        sheet.focusable(place, &link.action, link.is_focused);
        let mut inside = inset(place, vec2(GAP, HAIR));
        let mut align = Align::Middle;
        if let Some(key) = &link.key {
            sheet.cap(key, cut_left(&mut inside, key_width(key, zoom)).center());
            cut_left(&mut inside, GAP);
            align = Align::Left;
        }
        sheet.label(&link.label, zoom.of(NAME), inside, align, TEXT);
    }
    laid
}

/// A stage's name, and its stops as lozenges on a thread.
pub fn map(sheet: &mut Sheet, name: &str, stops: &[Stop], area: Rect) -> Laid {
    let kind = sheet.zoom.of(NAME);
    let mut room = inset(area, vec2(MARGIN, 0.0));
    let width = room.w * STAGE_SHARE;
    let mut words = cut_left(&mut room, width);
    words.h = TOUCH.max(kind.height(name, width));
    sheet.label(name, kind, words, Align::Left, TEXT);

    let columns = ((room.w / TOUCH) as usize).max(1);
    let first = Rect::new(room.x, room.y, TOUCH, TOUCH);
    let mut laid = Laid::from(words.h.max(stops.len().div_ceil(columns) as f32 * TOUCH));
    for (number, stop) in stops.iter().enumerate() {
        let place = cell(first, columns, number);
        let middle = place.center();
        if stop.is_focused {
            laid.focus = Some(place.y - area.y..place.bottom() - area.y);
        }
        sheet.focusable(place, &stop.action, stop.is_focused);
        sheet.fill(around(middle, vec2(TOUCH, HAIR)), tint(GOLD, THREAD));
        sheet.icon(Icon::Lozenge, middle, STOP, GOLD);
        if stop.is_done {
            sheet.icon(Icon::Movable, middle, TICK, FLOOR);
        } else {
            sheet.icon(Icon::Lozenge, middle, HOLLOW, FLOOR);
            sheet.write(&stop.label, LABEL, middle, Align::Middle, TEXT);
        }
    }
    laid
}
