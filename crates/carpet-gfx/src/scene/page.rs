//! Menus and the other pages, on a sheet above the table.

use carpet_ui::legacy::app::Action;
use carpet_ui::legacy::pages::{Bar, Extent, Item, Page, Row, Value};
use carpet_ui::wrap::flow;
use macroquad::math::{Rect, Vec2, vec2};

use super::Scene;
use super::layout::{around, grown};
use super::palette::{BLACK, CORAL, FLOOR, GOLD, MINT, PANEL, QUIET, TEXT, tint};
use super::sheet::{self, BODY, Click, KEY, SMALL, STRONG, Sheet, TITLE, Type, cap};
use crate::art::{Font, Icon};

impl Scene<'_> {
    pub(super) fn page(&self, sheet: &mut Sheet, page: &Page) {
        let (window, unit) = (self.layout.window, sheet.unit);
        let (width, side, head) = (
            (600.0 * unit).min(window.w - 16.0 * unit),
            14.0 * unit,
            58.0 * unit,
        );
        let room = width - 2.0 * side;
        let mut trial = Sheet {
            unit,
            clip: Some(Rect::default()),
            ..Sheet::default()
        };
        let heights: Vec<f32> = page
            .rows
            .iter()
            .map(|row| draw_row(&mut trial, row, Vec2::ZERO, room, None).round())
            .collect();
        let whole: f32 = heights.iter().sum();
        let frame = around(
            window.center(),
            vec2(width, (whole + head + side).min(window.h - 16.0 * unit)),
        );
        let view = Rect::new(
            frame.x + side,
            (frame.y + head).round(),
            room,
            frame.h - head - side + 1.0,
        );
        let top_of = |index: usize| heights[..index].iter().sum::<f32>();
        let focus = page.focus.map(|row| top_of(row)..top_of(row + 1));
        let offset = page
            .scroll
            .settle(&Extent {
                whole,
                visible: view.h,
                line: sheet.line_height(BODY),
                focus,
            })
            .round();

        sheet.hotspots.clear();
        sheet.fill(window, tint(BLACK, 0.6));
        // A click beside the page closes it, and one on its margin does nothing.
        for beside in sheet::frame(window, frame) {
            sheet.hotspot(beside, Click::Act(Action::Back));
        }
        sheet.plate(
            grown(frame, unit.round().max(1.0)),
            15.0 * unit,
            tint([112, 90, 54], 1.0),
        );
        sheet.plate(
            frame,
            14.0 * unit,
            tint(if sheet.high_contrast { BLACK } else { PANEL }, 1.0),
        );
        let middle = frame.y + head * 0.54;
        sheet.write(
            &page.title,
            TITLE,
            vec2(view.x + 12.0 * unit, middle),
            0.0,
            TEXT,
        );
        let back = self.app.back_button();
        let size = sheet.button_size(&back);
        sheet.button(
            &back,
            vec2(view.right() - size.x - 4.0 * unit, middle - size.y / 2.0),
        );

        sheet.clip = Some(view);
        for (index, row) in page.rows.iter().enumerate() {
            let corner = view.point() + vec2(0.0, top_of(index) - offset);
            if corner.y < view.bottom() && corner.y + heights[index] > view.y {
                draw_row(
                    sheet,
                    row,
                    corner,
                    room,
                    Some((index, heights[index], page.focus == Some(index))),
                );
            }
        }
        sheet.clip = None;
        if whole > view.h {
            let thumb = Rect::new(
                frame.right() - 9.0 * unit,
                view.y + view.h * offset / whole,
                4.0 * unit,
                view.h * view.h / whole,
            );
            sheet.plate(thumb, 2.0 * unit, tint(GOLD, 0.55));
        }
    }
}

/// A row's number, its height and whether it has the focus, once it has been measured.
type Measured = Option<(usize, f32, bool)>;

/// Draws a row, and gives its height.
fn draw_row(sheet: &mut Sheet, row: &Row, corner: Vec2, width: f32, measured: Measured) -> f32 {
    let unit = sheet.unit;
    let (start, room) = (corner + vec2(12.0, 3.0) * unit, width - 24.0 * unit);
    let first_line = start.y + sheet.line_height(BODY) / 2.0;
    6.0 * unit
        + match row {
            Row::Gap => 4.0 * unit,
            Row::Heading(text) => {
                sheet.paragraph(text, Type(Font::Display, 17.0), start, room, GOLD)
            }
            Row::Text(text) => sheet.paragraph(text, BODY, start, room, TEXT),
            Row::Note(text) => sheet.paragraph(text, SMALL, start, room, QUIET),
            Row::Error(text) => sheet.paragraph(text, BODY, start, room, CORAL),
            Row::Figure(label, figure) => {
                sheet.write(figure, STRONG, vec2(start.x + room, first_line), 1.0, TEXT);
                sheet.paragraph(
                    label,
                    BODY,
                    start,
                    room - sheet.width(figure, STRONG) - 12.0 * unit,
                    QUIET,
                ) + 2.0 * unit
            }
            Row::Keys(keys, does) => {
                sheet.pill(
                    &cap(keys),
                    KEY,
                    vec2(
                        start.x + sheet.pill_size(&cap(keys), KEY).x / 2.0,
                        first_line,
                    ),
                    [FLOOR, GOLD],
                );
                sheet.paragraph(
                    does,
                    BODY,
                    start + vec2(76.0 * unit, 0.0),
                    room - 76.0 * unit,
                    TEXT,
                )
            }
            Row::Chart(bars) => chart(sheet, bars, Rect::new(start.x, start.y, room, 64.0 * unit)),
            Row::Field(typed) => {
                field(sheet, typed, Rect::new(start.x, start.y, room, 40.0 * unit))
            }
            Row::Buttons(buttons) => {
                let sizes: Vec<Vec2> = buttons
                    .iter()
                    .map(|button| sheet.button_size(button))
                    .collect();
                let places = flow(sizes.iter().map(|size| size.x), 5.0 * unit, room);
                buttons.iter().zip(&places).for_each(|(button, (row, x))| {
                    sheet.button(button, start + vec2(*x, *row as f32 * 35.0 * unit))
                });
                places
                    .last()
                    .map_or(0.0, |(row, _)| (*row as f32 * 35.0 + 30.0) * unit)
            }
            Row::Item(item) => draw_item(sheet, item, corner, width, measured),
        }
}

fn chart(sheet: &mut Sheet, bars: &[Bar], area: Rect) -> f32 {
    let step = area.w / 20.0;
    sheet.fill(
        Rect::new(area.x, area.bottom(), area.w, sheet.unit.round().max(1.0)),
        tint(QUIET, 0.4),
    );
    for (index, bar) in bars.iter().enumerate() {
        let x = area.x + (index as f32 + 0.5) * step;
        match bar {
            Bar::Won(share) => {
                let height = (area.h * share).max(6.0 * sheet.unit);
                sheet.plate(
                    Rect::new(
                        x - step * 0.34,
                        area.bottom() - height - 2.0,
                        step * 0.68,
                        height,
                    ),
                    3.0 * sheet.unit,
                    tint(GOLD, 1.0),
                );
            }
            Bar::Lost => sheet.icon(
                Icon::Close,
                vec2(x, area.bottom() - 10.0 * sheet.unit),
                20.0 * sheet.unit,
                tint(CORAL, 1.0),
            ),
        }
    }
    area.h + 4.0 * sheet.unit
}

fn field(sheet: &mut Sheet, typed: &str, area: Rect) -> f32 {
    let (kind, unit) = (Type(Font::Strong, 18.0), sheet.unit);
    let ends = typed.char_indices().rev().map(|(start, _)| &typed[start..]);
    let shown = ends
        .take_while(|end| sheet.width(end, kind) < area.w - 30.0 * unit)
        .last()
        .unwrap_or_default();
    sheet.plate(area, 8.0 * unit, tint(FLOOR, 1.0));
    sheet.ring(area, 8.0 * unit, unit, tint(GOLD, 0.6));
    let start = vec2(area.x + 12.0 * unit, area.center().y);
    sheet.write(shown, kind, start, 0.0, TEXT);
    sheet.fill(
        around(
            start + vec2(sheet.width(shown, kind) + 2.0 * unit, 0.0),
            vec2(2.0, 22.0) * unit,
        ),
        tint(GOLD, 1.0),
    );
    area.h + 4.0 * unit
}

fn draw_item(sheet: &mut Sheet, item: &Item, corner: Vec2, width: f32, measured: Measured) -> f32 {
    let unit = sheet.unit;
    let (index, height, is_focused) = measured.unwrap_or_default();
    let area = Rect::new(corner.x, corner.y, width, height);
    let is_pressed = sheet.hotspot(area, Click::Act(Action::Choose(index))) && sheet.is_pressed;
    if is_focused {
        sheet.plate(
            area,
            8.0 * unit,
            if is_pressed {
                tint(BLACK, 0.3)
            } else {
                tint(GOLD, 0.15)
            },
        );
        sheet.plate(
            Rect::new(
                area.x,
                area.y + 7.0 * unit,
                3.0 * unit,
                area.h - 14.0 * unit,
            ),
            unit,
            tint(GOLD, 1.0),
        );
    }
    let start = corner + vec2(if item.key.is_some() { 44.0 } else { 12.0 }, 5.5) * unit;
    let end = vec2(
        area.right() - 12.0 * unit,
        start.y + sheet.line_height(BODY) / 2.0,
    );
    if let Some(key) = item.key {
        sheet.pill(
            &cap(key),
            KEY,
            vec2(corner.x + 23.0 * unit, end.y),
            [FLOOR, GOLD],
        );
    }
    let value_width = match &item.value {
        Value::Note(note) => {
            sheet.write(note, SMALL, end, 1.0, QUIET);
            sheet.width(note, SMALL)
        }
        Value::Switch(on) => {
            let track = around(
                end - vec2(19.0 * unit, 0.0),
                (vec2(19.0, 10.0) * unit).round() * 2.0,
            );
            sheet.plate(
                track,
                track.h,
                if *on {
                    tint(MINT, 1.0)
                } else {
                    tint(TEXT, 0.18)
                },
            );
            let knob = track.center() + vec2(if *on { 9.0 } else { -9.0 } * unit, 0.0);
            sheet.plate(
                around(knob.round(), Vec2::splat((7.0 * unit).round() * 2.0)),
                track.h,
                tint(if *on { FLOOR } else { QUIET }, 1.0),
            );
            track.w
        }
        Value::Choice(choice) => {
            let (arrow, text) = (22.0 * unit, sheet.width(choice, STRONG));
            let previous = end - vec2(text + 1.4 * arrow, 0.0);
            sheet.write(choice, STRONG, end - vec2(arrow * 0.85, 0.0), 1.0, GOLD);
            sheet.icon(
                Icon::Next,
                end - vec2(arrow * 0.3, 0.0),
                18.0 * unit,
                tint(TEXT, 0.8),
            );
            sheet.icon(Icon::Previous, previous, 18.0 * unit, tint(TEXT, 0.8));
            sheet.hotspot(
                around(previous, Vec2::splat(1.3 * arrow)),
                Click::Act(Action::ChooseBack(index)),
            );
            text + 2.0 * arrow
        }
    };
    let room = end.x - start.x;
    let kind = if item.detail.is_some() && item.key.is_some() {
        STRONG
    } else {
        BODY
    };
    let label = sheet.paragraph(
        &item.label,
        kind,
        start,
        room - value_width - 8.0 * unit,
        TEXT,
    );
    let detail = item.detail.as_ref().map_or(0.0, |detail| {
        sheet.paragraph(detail, SMALL, start + vec2(0.0, label), room, QUIET)
    });
    label + detail + 5.0 * unit
}
