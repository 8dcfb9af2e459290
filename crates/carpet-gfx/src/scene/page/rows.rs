//! The rows of a page. Each is drawn down from the top of its area, and says what it takes.

use carpet_ui::frame::{Board, Button, Figure, Line, Row, Tone};
use macroquad::math::{Rect, Vec2, vec2};

use super::laid::Laid;
use super::{calendar, carpets, figures, item};
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cut_left, cut_right, inset, left_of,
};
use crate::scene::palette::{FLOOR, GOLD, QUIET, TEXT, of_tone};
use crate::scene::sheet::{
    Align, BODY, HEADING, SMALL, STRONG, Sheet, Stroke, Type, button_rows, buttons_size, cap_size,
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
        Row::Links(links) => return item::links(sheet, links, area),
        Row::Tiles(tiles) => return carpets::tiles(sheet, tiles, area),
        Row::Picture(board) => picture(sheet, board, text),
        Row::Carpet(weave) => return carpets::large(sheet, *weave, area).into(),
        Row::Calendar(month) => return calendar::draw(sheet, month, area),
        Row::Gap => TIGHT,
        Row::Heading(words) => {
            let lower = text.offset(vec2(0.0, TIGHT));
            TIGHT + sheet.paragraph(words, HEADING, lower, Align::Left, GOLD)
        }
        Row::Text(Line { tone, text: words }) => {
            let kind = if *tone == Tone::Quiet { SMALL } else { BODY };
            sheet.paragraph(words, kind, text, Align::Left, of_tone(*tone))
        }
        Row::Figure(row) => figure(sheet, row, text),
        Row::Keys(keys, meaning) => key_row(sheet, keys, meaning, text),
        Row::Table(lines) => figures::table(sheet, lines, text),
        Row::Chart(bars) => figures::chart(sheet, bars, text),
        Row::Field(typed) => field(
            sheet,
            typed,
            Rect {
                h: TOUCH + TIGHT,
                ..text
            },
        ),
        Row::Buttons(row) => buttons(sheet, row, text),
    };
    (height + 2.0 * SPACING).into()
}

fn picture(sheet: &mut Sheet, board: &Board, area: Rect) -> f32 {
    let size = PICTURE.min(vec2(area.w, sheet.window.h * PICTURE_SHARE));
    let mat = around(vec2(area.center().x, area.y + size.y / 2.0), size);
    if mat.overlaps(&sheet.clip()) {
        table::picture(sheet, board, mat);
    }
    size.y
}

fn figure(sheet: &mut Sheet, figure: &Figure, mut area: Rect) -> f32 {
    let widest = (area.w - BODY.width(&figure.label) - MARGIN).max(area.w / 2.0);
    let room = cut_right(&mut area, STRONG.width(&figure.value).min(widest));
    cut_right(&mut area, MARGIN);
    let label = sheet.paragraph(&figure.label, BODY, area, Align::Left, QUIET);
    label.max(sheet.paragraph(&figure.value, STRONG, room, Align::Right, TEXT))
}

fn key_row(sheet: &mut Sheet, keys: &str, meaning: &str, mut area: Rect) -> f32 {
    let size = cap_size(keys);
    let column = cut_left(&mut area, KEYS_COLUMN.max(size.x + GAP));
    sheet.cap(
        keys,
        column.point() + vec2(size.x, BODY.line_height()) / 2.0,
    );
    sheet.paragraph(meaning, BODY, area, Align::Left, TEXT)
}

/// A field shows the end of a text that is too long for it.
fn field(sheet: &mut Sheet, typed: &str, area: Rect) -> f32 {
    let inside = inset(area, vec2(MARGIN, 0.0));
    let ends = typed.char_indices().rev().map(|(start, _)| &typed[start..]);
    let fitting = ends.take_while(|end| TYPED.width(end) < inside.w - TIGHT);
    let shown = fitting.last().unwrap_or_default();
    sheet.field = sheet.clip().intersect(area).map(|part| sheet.snapped(part));
    sheet.plate(area, RADIUS, FLOOR);
    sheet.ring(area, RADIUS, Stroke::solid(HAIR, tint(GOLD, FIELD_OUTLINE)));
    sheet.write(shown, TYPED, left_of(inside), Align::Left, TEXT);
    let caret = left_of(inside) + vec2(TYPED.width(shown) + 2.0 * HAIR, 0.0);
    sheet.fill(around(caret, vec2(2.0 * HAIR, TYPED.line_height())), GOLD);
    area.h
}

fn buttons(sheet: &mut Sheet, buttons: &[Button], area: Rect) -> f32 {
    for (button, place) in buttons.iter().zip(button_rows(buttons, area)) {
        sheet.button(button, place);
    }
    buttons_size(buttons, area.w).y
}
