//! Rows that can be chosen.

use carpet_ui::action::Tool;
use carpet_ui::frame::{Item, Value};
use carpet_ui::input::Target;
use carpet_ui::weave::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

use super::carpets;
use super::laid::Laid;
use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cut_bottom, cut_left, cut_right, cut_top,
    grown, inset, left_of, rect, right_of,
};
use crate::scene::palette::{FLOOR, GOLD, QUIET, RULED, TEXT};
use crate::scene::sheet::{Align, BODY, HEADING, SMALL, Sheet, Stroke, Type, Zoom, cap_size};

const SWATCH: Vec2 = vec2(84.0, 54.0);
const NARROW_SWATCH: Vec2 = vec2(62.0, 44.0);
/// The label of a card; and that of an item that leads somewhere, or the name of a choice.
const NAME: Type = Type::new(HEADING.font, 17.0);
const CHOSEN: Type = Type::new(HEADING.font, BODY.size);
const LEAST_KEY: f32 = 20.0;
/// With less room than this beside its value, an item's detail lies below both.
const LEAST_DETAIL: f32 = 220.0;
/// A label shrinks to this share at most, before its value moves below it.
const LEAST_LABEL: f32 = 0.8;
/// A row that is narrower than this has smaller swatches.
const NARROW: f32 = 480.0;
/// The share of a row that a note may take from a long label.
const NOTE_SHARE: f32 = 0.42;
/// A choice's share of its row with its arrows, and its greatest width, on a card and off one. None
/// depends on a text or on its size, so that the arrows stay under the pointer.
const CHOICE_SHARE: f32 = 0.56;
const CARD_CHOICE_SHARE: f32 = 0.41;
const WIDEST_CARD_CHOICE: f32 = 176.0;
const WIDEST_CHOICE: f32 = 240.0;
/// Two lines of a choice's name.
const CHOICE_HEIGHT: f32 = 34.0;
const CHOICE_ARROW: f32 = 18.0;
const SWITCH: Vec2 = vec2(40.0, 22.0);
const KNOB: f32 = 16.0;
/// The room round a card, and from its edge to the gold line on it.
const CARD_MARGIN: Vec2 = vec2(GAP, TIGHT);
const CARD_LINE: f32 = 3.0;
const PAPER: Rgb = [250, 243, 226];
const GILT: Rgb = [204, 156, 66];

/// The colours of an item's words.
#[derive(Clone, Copy)]
struct Inks {
    label: Rgb,
    quiet: Rgb,
    value: Rgb,
}

const ON_WOOL: Inks = Inks {
    label: TEXT,
    quiet: QUIET,
    value: GOLD,
};
const ON_PAPER: Inks = Inks {
    label: [52, 36, 44],
    quiet: [100, 82, 74],
    value: [150, 28, 36],
};

/// The main items of a page look like playing cards.
fn is_card(item: &Item) -> bool {
    item.is_main || item.swatch.is_some()
}

/// Draws a card's paper, which high contrast does without, and gives the inks for it.
fn paper(sheet: &mut Sheet, area: Rect) -> Inks {
    if sheet.print.high_contrast {
        sheet.ring(area, RADIUS, Stroke::solid(HAIR, TEXT));
        return ON_WOOL;
    }
    sheet.plate(area, RADIUS, PAPER);
    let line = grown(area, -CARD_LINE);
    sheet.plate(line, RADIUS - CARD_LINE, GILT);
    sheet.plate(grown(line, -HAIR), RADIUS - CARD_LINE - HAIR, PAPER);
    ON_PAPER
}

/// The room for a key's cap.
pub fn key_width(key: &str, zoom: Zoom) -> f32 {
    cap_size(key, zoom).x.max(zoom.times(LEAST_KEY))
}

/// `spare` is what the label would leave of the row.
fn value_width(item: &Item, row: f32, spare: f32, zoom: Zoom) -> f32 {
    match &item.value {
        Value::None if item.swatch.is_some() => 0.0,
        Value::None => CHOICE_ARROW,
        Value::Note(note) => {
            let kind = zoom.of(SMALL);
            (kind.width(note).min(spare.max(row * NOTE_SHARE))).max(kind.least_width(note))
        }
        Value::Switch(..) => SWITCH.x,
        Value::Choice { .. } if is_card(item) => (row * CARD_CHOICE_SHARE).min(WIDEST_CARD_CHOICE),
        Value::Choice { .. } => (row * CHOICE_SHARE).min(WIDEST_CHOICE),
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

pub fn draw(sheet: &mut Sheet, item: &Item, whole: Rect) -> Laid {
    let zoom = sheet.zoom;
    let margin = if is_card(item) {
        CARD_MARGIN
    } else {
        Vec2::ZERO
    };
    let area = inset(whole, vec2(margin.x, 0.0));
    let swatch = match item.swatch {
        None => Vec2::ZERO,
        Some(_) if area.w < NARROW => NARROW_SWATCH,
        Some(_) => SWATCH,
    };
    let spaced = |width: f32| if width > 0.0 { width + MARGIN } else { 0.0 };
    let key = (item.key.as_deref()).map_or(0.0, |key| key_width(key, zoom));
    let text_width = area.w - 2.0 * MARGIN - spaced(key) - spaced(swatch.x);
    let kind = zoom.of(match item.value {
        _ if is_card(item) => NAME,
        Value::None | Value::Note(_) => CHOSEN,
        Value::Switch(..) | Value::Choice { .. } => BODY,
    });
    let small = zoom.of(SMALL);
    let spare = text_width - kind.width(&item.label) - MARGIN;
    let mut value = value_width(item, area.w, spare, zoom);
    let mut label_width = text_width - value - TIGHT;
    let has_text_value = matches!(item.value, Value::Note(_) | Value::Choice { .. });
    let is_value_below =
        has_text_value && label_width < kind.least_width(&item.label) * LEAST_LABEL;
    if is_value_below {
        label_width = text_width;
        if matches!(item.value, Value::Note(_)) {
            value = text_width;
        }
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
    let height = ((head + detail).max(beside).max(swatch.y) + MARGIN + margin.y).max(TOUCH);

    let area = Rect::new(area.x, whole.y + margin.y, area.w, height);
    let inks = if is_card(item) {
        paper(sheet, area)
    } else {
        ON_WOOL
    };
    sheet.focusable(grown(area, margin.y), &item.action, item.is_focused);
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
        cut_right(&mut cut_bottom(&mut line, beside), value)
    } else if is_detail_below {
        cut_right(&mut line, value)
    } else {
        cut_right(&mut rest, value)
    };
    draw_value(sheet, &item.value, room, inks);
    line.w = label_width;
    sheet.label(&item.label, kind, line, Align::Left, inks.label);
    if let Some(detail) = &item.detail {
        text.w = detail_width;
        sheet.paragraph(detail, small, text, Align::Left, inks.quiet);
    }
    let height = height + 2.0 * margin.y;
    Laid {
        focus: item.is_focused.then_some(0.0..height),
        grip: room.center().y - whole.y,
        ..height.into()
    }
}

fn draw_value(sheet: &mut Sheet, value: &Value, area: Rect, inks: Inks) {
    match value {
        Value::None if area.w == 0.0 => {}
        Value::None => {
            let middle = right_of(area) - vec2(GAP, 0.0);
            sheet.icon(Icon::Tool(Tool::Next), middle, CHOICE_ARROW, inks.value);
        }
        Value::Note(note) => {
            sheet.label(note, sheet.zoom.of(SMALL), area, Align::Right, inks.quiet);
        }
        Value::Switch(is_on, _) => {
            let track = around(area.center(), SWITCH);
            let ends = inset(track, vec2(SWITCH.y / 2.0, 0.0));
            if *is_on {
                sheet.plate(track, track.h, GOLD);
                sheet.icon(Icon::Lozenge, right_of(ends), KNOB, FLOOR);
            } else {
                sheet.plate(track, track.h, tint(TEXT, RULED));
                sheet.icon(Icon::Lozenge, left_of(ends), KNOB, QUIET);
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
                sheet.icon(Icon::Tool(tool), place.center(), CHOICE_ARROW, inks.label);
            }
            let size = vec2(room.w + 2.0 * MARGIN, sheet.zoom.times(CHOICE_HEIGHT));
            let kind = sheet.zoom.of(CHOSEN);
            let between = around(room.center(), size);
            sheet.label(name, kind, between, Align::Middle, inks.value);
        }
    }
}
