//! Figures, alone and in tables, and the chart of recent games.

use carpet_ui::action::Tool;
use carpet_ui::frame::Bar;
use macroquad::math::{Rect, vec2};

use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, TIGHT, below, cell, cut_bottom, cut_left, cut_right, first_cell, foot_of,
    inset, with_height,
};
use crate::scene::palette::{CORAL, GOLD, QUIET, TEXT, THREAD};
use crate::scene::sheet::{Align, BODY, HEADING, SMALL, Sheet, Type};

/// A table's type shrinks by these factors, in turn, until its columns fit. If they never do,
/// it becomes a list.
const SCALES: [f32; 5] = [1.0, 0.93, 0.86, 0.8, 0.72];
/// The most that spare room widens a column of figures.
const MOST_AIR: f32 = 24.0;

const FIGURE: Type = Type::new(HEADING.font, BODY.size);

const CHART_HEIGHT: f32 = 68.0;
const BARS: usize = 20;
/// A bar's width, as a share of the step between bars.
const BAR_WIDTH: f32 = 0.68;
const CROSS: f32 = 20.0;

/// The value stands beside its label, or below it if a word of either would not fit.
pub fn figure(sheet: &mut Sheet, label: &str, value: &str, mut area: Rect) -> f32 {
    let (plain, strong) = (sheet.zoom.of(BODY), sheet.zoom.of(FIGURE));
    let widest = (area.w - plain.width(label) - MARGIN).max(area.w / 2.0);
    let width = strong
        .width(value)
        .min(widest.max(strong.least_width(value)));
    if plain.least_width(label) + MARGIN + width > area.w {
        let height = sheet.paragraph(label, plain, area, Align::Left, QUIET);
        return height + sheet.paragraph(value, strong, below(area, height), Align::Right, TEXT);
    }
    let room = cut_right(&mut area, width);
    cut_right(&mut area, MARGIN);
    let height = sheet.paragraph(label, plain, area, Align::Left, QUIET);
    // A thread leads the eye from the label to its value.
    cut_left(&mut area, plain.width(label) + MARGIN);
    let thread = Rect::new(area.x, area.y + plain.size, area.w, HAIR);
    sheet.fill(thread, tint(GOLD, THREAD / 2.0));
    height.max(sheet.paragraph(value, strong, room, Align::Right, TEXT))
}

/// A table's lines one below the other, each with its figures under their headings' names.
fn list(sheet: &mut Sheet, lines: &[Vec<String>], area: Rect) -> f32 {
    let Some((headings, lines)) = lines.split_first() else {
        return 0.0;
    };
    let mut height = 0.0;
    for cells in lines {
        for (column, (heading, text)) in headings.iter().zip(cells).enumerate() {
            let room = below(area, height);
            height += if column == 0 {
                let name = format!("{heading} {text}");
                sheet.paragraph(name.trim(), sheet.zoom.of(FIGURE), room, Align::Left, GOLD)
            } else {
                figure(sheet, heading, text, room)
            };
        }
        height += MARGIN;
    }
    height
}

fn type_of(line: usize, column: usize, scale: f32) -> Type {
    let kind = match (line, column) {
        (0, _) => SMALL,
        (_, 0) => BODY,
        _ => FIGURE,
    };
    kind.sized(kind.size * scale)
}

/// The least width of each column. Headings and names may be wrapped, and figures may not.
fn least_widths(lines: &[Vec<String>], scale: f32) -> Vec<f32> {
    let mut widths = vec![0.0; lines.iter().map(Vec::len).max().unwrap_or(0)];
    for (line, cells) in lines.iter().enumerate() {
        for (column, (text, widest)) in cells.iter().zip(&mut widths).enumerate() {
            let kind = type_of(line, column, scale);
            let width = match (line, column) {
                (_, 0) => kind.least_width(text),
                (0, _) => kind.least_width(text) + GAP,
                _ => kind.width(text) + GAP,
            };
            *widest = width.max(*widest);
        }
    }
    widths
}

pub fn table(sheet: &mut Sheet, lines: &[Vec<String>], area: Rect) -> f32 {
    let spare = |scale: f32| area.w - least_widths(lines, scale).iter().sum::<f32>();
    let mut scales = SCALES.into_iter().map(|scale| sheet.zoom.times(scale));
    let Some(scale) = scales.find(|scale| spare(*scale) >= 0.0) else {
        return list(sheet, lines, area);
    };
    let mut widths = least_widths(lines, scale);
    if let Some((names, figures)) = widths.split_first_mut() {
        // The names get two shares of the spare room, and whatever the figures have no use for.
        let air = (spare(scale) / (figures.len() + 2) as f32).clamp(0.0, MOST_AIR);
        for width in &mut *figures {
            *width += air;
        }
        *names = (area.w - figures.iter().sum::<f32>()).max(MARGIN);
        // A heading wraps before it reaches into the gap beside it.
        for width in figures {
            *width -= GAP - HAIR;
        }
    }

    let mut height = 0.0;
    for (line, cells) in lines.iter().enumerate() {
        let heights = (cells.iter().zip(&widths).enumerate())
            .map(|(column, (text, width))| type_of(line, column, scale).height(text, *width));
        let line_height = heights.fold(0.0, f32::max) + MARGIN;
        let mut room = Rect::new(area.x, area.y + height, area.w, line_height);
        let rule = tint(GOLD, if line == 0 { THREAD } else { THREAD / 3.0 });
        sheet.fill(cut_bottom(&mut room, HAIR), rule);
        for (column, (text, width)) in cells.iter().zip(&widths).enumerate() {
            let align = if column == 0 {
                Align::Left
            } else {
                Align::Right
            };
            let colour = if line == 0 { QUIET } else { TEXT };
            let kind = type_of(line, column, scale);
            sheet.label(text, kind, cut_left(&mut room, *width), align, colour);
            cut_left(&mut room, GAP - HAIR);
        }
        height += line_height;
    }
    height
}

pub fn chart(sheet: &mut Sheet, bars: &[Bar], area: Rect) -> f32 {
    let mut area = with_height(area, CHART_HEIGHT);
    sheet.fill(cut_bottom(&mut area, HAIR), tint(GOLD, THREAD));
    cut_bottom(&mut area, 2.0 * HAIR);
    for (number, bar) in bars.iter().enumerate() {
        let room = cell(first_cell(area, BARS, 1), BARS, number);
        match bar {
            Bar::Height(share) => {
                let mut column = inset(room, vec2(room.w * (1.0 - BAR_WIDTH) / 2.0, 0.0));
                let bar = cut_bottom(&mut column, (room.h * share).max(TIGHT));
                sheet.fill(bar, GOLD);
            }
            Bar::Cross => {
                let middle = foot_of(room) - vec2(0.0, GAP);
                sheet.icon(Icon::Tool(Tool::Close), middle, CROSS, CORAL);
            }
        }
    }
    CHART_HEIGHT
}
