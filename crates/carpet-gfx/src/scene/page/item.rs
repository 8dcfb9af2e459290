//! Rows that can be chosen.

use carpet_ui::action::Tool;
use carpet_ui::frame::{Item, Value};
use carpet_ui::input::Target;
use macroquad::math::{Rect, Vec2, vec2};

use super::carpets;
use super::laid::Laid;
use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cell, cut_bottom, cut_left, cut_right,
    cut_top, inset, left_of, rect, right_of,
};
use crate::scene::palette::{FAINT, FLOOR, GOLD, MINT, QUIET, RAISED, RULED, TEXT};
use crate::scene::sheet::{Align, BODY, HEADING, SMALL, STRONG, Sheet, Type, Zoom, cap_size};

const SWATCH: Vec2 = vec2(88.0, 58.0);
const NARROW_SWATCH: Vec2 = vec2(62.0, 44.0);
/// The label of an item with a swatch.
const NAME: Type = Type::new(HEADING.font, 17.0);
const LEAST_KEY: f32 = 20.0;
/// With less room than this beside its value, an item's detail lies below both.
const LEAST_DETAIL: f32 = 220.0;
/// A label shrinks to this share at most, before its value moves below it.
const LEAST_LABEL: f32 = 0.8;
/// A row that is narrower than this has smaller swatches.
const NARROW: f32 = 480.0;
/// The share of a row that a note may take from a long label.
const NOTE_SHARE: f32 = 0.42;
/// The least and the greatest width of a choice's name, and its share of a row with a swatch. It
/// is the same for every name of one item, so that the arrows stay under the pointer.
const CHOICE_WIDTHS: (f32, f32) = (62.0, 132.0);
const CHOICE_SHARE: f32 = 0.16;
/// Two lines of a choice's name.
const CHOICE_HEIGHT: f32 = 34.0;
const CHOICE_ARROW: f32 = 18.0;
const SWITCH: Vec2 = vec2(40.0, 22.0);
const KNOB: f32 = 16.0;
/// A link has room for two lines whatever it says, so that nothing below it ever moves.
const LINK: Vec2 = vec2(160.0, TOUCH + GAP);

/// `spare` is what the label would leave of the row.
fn value_width(item: &Item, row: f32, spare: f32, zoom: Zoom) -> f32 {
    let arrows = 2.0 * TOUCH - MARGIN;
    let (least, most) = (zoom.times(CHOICE_WIDTHS.0), zoom.times(CHOICE_WIDTHS.1));
    match &item.value {
        Value::None if item.swatch.is_some() => 0.0,
        Value::None => CHOICE_ARROW,
        Value::Note(note) => {
            let kind = zoom.of(SMALL);
            (kind.width(note).min(spare.max(row * NOTE_SHARE))).max(kind.least_width(note))
        }
        Value::Switch(..) => SWITCH.x,
        Value::Choice { .. } if item.swatch.is_some() => (row * CHOICE_SHARE).max(least) + arrows,
        Value::Choice { .. } => (spare - arrows).clamp(least, most) + arrows,
    }
}

fn value_height(value: &Value, width: f32, zoom: Zoom) -> f32 {
    match value {
        Value::None => 0.0,
        Value::Note(note) => zoom.of(SMALL).height(note, width),
        Value::Switch(..) => SWITCH.y + TIGHT,
        Value::Choice { .. } => zoom.times(CHOICE_HEIGHT),
    }
}

pub fn draw(sheet: &mut Sheet, item: &Item, area: Rect) -> Laid {
    let zoom = sheet.zoom;
    let swatch = match item.swatch {
        None => Vec2::ZERO,
        Some(_) if area.w < NARROW => NARROW_SWATCH,
        Some(_) => SWATCH,
    };
    let spaced = |width: f32| if width > 0.0 { width + MARGIN } else { 0.0 };
    let key =
        (item.key.as_deref()).map_or(0.0, |key| cap_size(key, zoom).x.max(zoom.times(LEAST_KEY)));
    let text_width = area.w - 2.0 * MARGIN - spaced(key) - spaced(swatch.x);
    let kind = zoom.of(if item.swatch.is_some() { NAME } else { BODY });
    let small = zoom.of(SMALL);
    let mut value = value_width(
        item,
        area.w,
        text_width - kind.width(&item.label) - MARGIN,
        zoom,
    );
    let mut label_width = text_width - value - TIGHT;
    let has_text_value = matches!(item.value, Value::Note(_) | Value::Choice { .. });
    let is_value_below =
        has_text_value && label_width < kind.least_width(&item.label) * LEAST_LABEL;
    if is_value_below {
        value = text_width;
        label_width = text_width;
    }
    let is_detail_below =
        is_value_below || label_width < zoom.times(LEAST_DETAIL) && item.value != Value::None;
    let detail_width = if is_detail_below {
        text_width
    } else {
        label_width
    };

    let label = kind.height(&item.label, label_width);
    let detail = (item.detail.as_ref()).map_or(0.0, |text| small.height(text, detail_width));
    let beside = value_height(&item.value, value, zoom);
    let head = if is_value_below {
        label + beside
    } else if is_detail_below {
        label.max(beside)
    } else {
        label
    };
    let height = ((head + detail).max(beside).max(swatch.y) + MARGIN).max(TOUCH);

    let area = Rect { h: height, ..area };
    sheet.focusable(area, &item.action, item.is_focused);
    let mut rest = inset(area, vec2(MARGIN, 0.0));
    if let Some(name) = &item.key {
        let room = cut_left(&mut rest, spaced(key));
        sheet.cap(name, left_of(room) + vec2(key / 2.0, 0.0));
    }
    if let Some(weave) = item.swatch {
        let middle = left_of(cut_left(&mut rest, spaced(swatch.x))) + vec2(swatch.x / 2.0, 0.0);
        carpets::within(sheet, weave, around(middle, swatch));
    }
    let mut text = around(rest.center(), vec2(rest.w, head + detail));
    let mut line = cut_top(&mut text, head);
    let room = if is_value_below {
        cut_bottom(&mut line, beside)
    } else if is_detail_below {
        cut_right(&mut line, value)
    } else {
        cut_right(&mut rest, value)
    };
    draw_value(sheet, &item.value, room);
    line.w = label_width;
    sheet.label(&item.label, kind, line, Align::Left, TEXT);
    if let Some(detail) = &item.detail {
        text.w = detail_width;
        sheet.paragraph(detail, small, text, Align::Left, QUIET);
    }
    Laid {
        focus: item.is_focused.then_some(0.0..height),
        ..height.into()
    }
}

fn draw_value(sheet: &mut Sheet, value: &Value, area: Rect) {
    match value {
        Value::None if area.w == 0.0 => {}
        Value::None => {
            let middle = right_of(area) - vec2(GAP, 0.0);
            sheet.icon(Icon::Tool(Tool::Next), middle, CHOICE_ARROW, FAINT);
        }
        Value::Note(note) => {
            sheet.label(note, sheet.zoom.of(SMALL), area, Align::Right, QUIET);
        }
        Value::Switch(is_on, _) => {
            let track = around(area.center(), SWITCH);
            let ends = inset(track, vec2(SWITCH.y / 2.0, 0.0));
            if *is_on {
                sheet.plate(track, track.h, MINT);
                sheet.icon(Icon::Dot, right_of(ends), KNOB, FLOOR);
            } else {
                sheet.plate(track, track.h, tint(TEXT, RULED));
                sheet.icon(Icon::Dot, left_of(ends), KNOB, QUIET);
            }
        }
        Value::Choice {
            name,
            previous,
            next,
        } => {
            // The right arrow lies in the row's margin.
            let corner = left_of(area) - vec2(0.0, TOUCH / 2.0);
            let mut room = rect(corner, vec2(area.w + MARGIN, TOUCH));
            sheet.hotspot(room, Target::Action(next.clone()));
            for (place, action, tool) in [
                (cut_left(&mut room, TOUCH), previous, Tool::Previous),
                (cut_right(&mut room, TOUCH), next, Tool::Next),
            ] {
                sheet.pad(place, action, 0.0);
                sheet.icon(Icon::Tool(tool), place.center(), CHOICE_ARROW, TEXT);
            }
            let size = vec2(room.w + 2.0 * MARGIN, sheet.zoom.times(CHOICE_HEIGHT));
            let kind = sheet.zoom.of(STRONG);
            sheet.label(name, kind, around(room.center(), size), Align::Middle, GOLD);
        }
    }
}

pub fn links(sheet: &mut Sheet, links: &[Item], area: Rect) -> Laid {
    let zoom = sheet.zoom;
    let most = match links.len() {
        count @ 1..=2 => count,
        4 => 2,
        _ => 3,
    };
    let columns = ((area.w / zoom.times(LINK.x)) as usize).clamp(1, most);
    let spacing = Vec2::splat(TIGHT - HAIR);
    let area = Rect {
        h: zoom.halved().times(LINK.y),
        ..area
    };
    let whole = inset(area, vec2(MARGIN - spacing.x, 0.0));
    let first = Rect {
        w: whole.w / columns as f32,
        ..whole
    };
    let mut laid = Laid::from(links.len().div_ceil(columns) as f32 * area.h);
    laid.tile_columns = columns;
    for (number, link) in links.iter().enumerate() {
        let place = cell(first, columns, number);
        if link.is_focused {
            laid.focus = Some(place.y - area.y..place.bottom() - area.y);
        }
        let place = inset(place, spacing);
        sheet.plate(place, RADIUS, tint(TEXT, RAISED / 2.0));
        sheet.focusable(place, &link.action, link.is_focused);
        let mut inside = inset(place, vec2(GAP, HAIR));
        if let Some(key) = &link.key {
            let width = cap_size(key, zoom).x.max(zoom.times(LEAST_KEY));
            sheet.cap(key, cut_left(&mut inside, width).center());
            cut_left(&mut inside, GAP);
        }
        let align = if link.key.is_some() {
            Align::Left
        } else {
            Align::Middle
        };
        sheet.label(&link.label, zoom.of(BODY), inside, align, TEXT);
    }
    laid
}
