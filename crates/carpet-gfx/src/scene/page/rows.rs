//! The rows of a page. Each is drawn down from the top of its area, and says what it takes.

use carpet_ui::frame::{Board, Button, Row, Tone};
use macroquad::math::{Rect, Vec2, vec2};

use super::laid::Laid;
use super::{calendar, carpets, figures, graph, ground, item, links};
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, below, cut_left, inset, left_of, with_height,
};
use crate::scene::palette::{FLOOR, GOLD, TEXT};
use crate::scene::sheet::{
    Align, BODY, Buttons, HEADING, SMALL, STRONG, Sheet, Stroke, Type, cap_size,
};
use crate::scene::table;

/// The room above and below a row of text.
const SPACING: f32 = TIGHT;
const KEYS_COLUMN: f32 = 92.0;
const TYPED: Type = Type::new(STRONG.font, 18.0);
const FIELD_OUTLINE: f32 = 0.6;
/// The largest picture of a table, and the most that it takes of the window's height.
const PICTURE: Vec2 = vec2(440.0, 390.0);
const PICTURE_SHARE: f32 = 0.72;

pub fn draw(sheet: &mut Sheet, row: &Row, area: Rect) -> Laid {
    let text = Rect {
        x: area.x + MARGIN,
        y: area.y + SPACING,
        w: area.w - 2.0 * MARGIN,
        h: area.h - 2.0 * SPACING,
    };
    let height = match row {
        Row::Item(row) => return item::draw(sheet, row, area),
        Row::Links(items) => return links::tabs(sheet, items, area),
        Row::Map(name, stops) => return links::map(sheet, name, stops, area),
        Row::Tiles(tiles) => return carpets::tiles(sheet, tiles, area),
        Row::Picture(board) => picture(sheet, board, text),
        Row::Carpet(weave) => return carpets::large(sheet, *weave, area).into(),
        Row::Calendar(month) => return calendar::draw(sheet, month, area),
        Row::Gap => TIGHT,
        Row::Heading(words) => TIGHT + heading(sheet, words, below(text, TIGHT)),
        Row::Text(line) if line.tone == Tone::Quiet => sheet.line(line, sheet.zoom.of(SMALL), text),
        Row::Text(line) => sheet.line(line, sheet.zoom.of(BODY), text),
        Row::Figure(row) => figures::figure(sheet, &row.label, &row.value, text),
        Row::Keys(keys, meaning) => key_row(sheet, keys, meaning, text),
        Row::Table(lines) => figures::table(sheet, lines, text),
        Row::Chart(bars) => figures::chart(sheet, bars, text),
        Row::Graph(row) => graph::draw(sheet, row, text),
        Row::Field(typed) => field(sheet, typed, text),
        Row::Buttons(row) => buttons(sheet, row, text),
    };
    (height + 2.0 * SPACING).into()
}

fn heading(sheet: &mut Sheet, words: &str, area: Rect) -> f32 {
    let kind = sheet.zoom.of(HEADING);
    let mut rest = with_height(area, kind.line_height());
    cut_left(&mut rest, kind.width(words) + MARGIN);
    ground::rule(sheet, rest);
    sheet.paragraph(words, kind, area, Align::Left, GOLD)
}

fn picture(sheet: &mut Sheet, board: &Board, area: Rect) -> f32 {
    let size = PICTURE.min(vec2(area.w, sheet.window.h * PICTURE_SHARE));
    let mat = around(vec2(area.center().x, area.y + size.y / 2.0), size);
    if mat.overlaps(&sheet.clip) {
        table::picture(sheet, board, mat);
    }
    size.y
}

/// The meaning stands beside the keys, or below them if they take much of the row.
fn key_row(sheet: &mut Sheet, keys: &str, meaning: &str, mut area: Rect) -> f32 {
    let zoom = (sheet.zoom).fitting(|zoom| cap_size(keys, zoom).x <= area.w);
    let (size, kind) = (cap_size(keys, zoom), sheet.zoom.of(BODY));
    let middle = area.point() + vec2(size.x, kind.line_height()) / 2.0;
    sheet.zoomed(zoom, |sheet| sheet.cap(keys, middle));
    let column = sheet.zoom.times(KEYS_COLUMN).max(size.x + GAP);
    let above = if column > area.w / 2.0 {
        kind.line_height()
    } else {
        cut_left(&mut area, column);
        0.0
    };
    above + sheet.paragraph(meaning, kind, below(area, above), Align::Left, TEXT)
}

/// A field shows the end of a text that is too long for it.
fn field(sheet: &mut Sheet, typed: &str, mut area: Rect) -> f32 {
    let kind = sheet.zoom.of(TYPED);
    area.h = (TOUCH + TIGHT).max(kind.line_height() + GAP);
    let inside = inset(area, vec2(MARGIN, 0.0));
    let ends = typed.char_indices().rev().map(|(start, _)| &typed[start..]);
    let fitting = ends.take_while(|end| kind.width(end) < inside.w - TIGHT);
    let shown = fitting.last().unwrap_or_default();
    sheet.field = sheet.clip.intersect(area).map(|part| sheet.snapped(part));
    sheet.plate(area, RADIUS, FLOOR);
    sheet.ring(area, RADIUS, Stroke::solid(HAIR, tint(GOLD, FIELD_OUTLINE)));
    sheet.write(shown, kind, left_of(inside), Align::Left, TEXT);
    let caret = left_of(inside) + vec2(kind.width(shown) + 2.0 * HAIR, 0.0);
    sheet.fill(around(caret, vec2(2.0 * HAIR, kind.line_height())), GOLD);
    area.h
}

fn buttons(sheet: &mut Sheet, buttons: &[Button], area: Rect) -> f32 {
    let rows = Buttons::within(buttons, area.w, f32::INFINITY, sheet.zoom);
    for (button, place) in buttons.iter().zip(rows.areas) {
        sheet.button(button, place.offset(area.point()));
    }
    rows.height
}
