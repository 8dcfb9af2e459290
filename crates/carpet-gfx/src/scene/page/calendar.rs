//! A month of daily deals.

use carpet_ui::frame::{Calendar, CalendarDay, DayMark};
use macroquad::math::{Rect, vec2};

use super::laid::Laid;
use crate::art::{Dashing, Icon};
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, TIGHT, TOUCH, around, cell, cut_left, cut_top, foot_of, inset, square,
};
use crate::scene::palette::{FAINT, FLOOR, GOLD, QUIET, TEXT};
use crate::scene::sheet::{Align, BODY, SMALL, STRONG, Sheet, Stroke};

const WEEK: usize = 7;
/// A month takes the room of the longest, so that nothing below it moves when it is turned.
const WEEKS: usize = 6;
const WIDEST_DAY: f32 = 62.0;
const DISC: f32 = 32.0;
const LATE_RING: f32 = 2.0;
const TODAY_LINE: f32 = 14.0;

pub fn draw(sheet: &mut Sheet, month: &Calendar, area: Rect) -> Laid {
    let width = (area.w / WEEK as f32).min(sheet.zoom.times(WIDEST_DAY));
    let disc = sheet.zoom.times(DISC).min(width - TIGHT);
    let day = vec2(width, TOUCH.max(disc + TIGHT));
    let small = sheet.zoom.of(SMALL);
    let line = small.line_height() + GAP;
    let size = vec2(day.x * WEEK as f32, day.y * WEEKS as f32 + line);
    let mut rest = around(vec2(area.center().x, area.y + size.y / 2.0), size);
    let mut laid = Laid::default();

    let mut names = cut_top(&mut rest, line);
    for name in &month.weekdays {
        sheet.label(
            name,
            small,
            cut_left(&mut names, day.x),
            Align::Middle,
            QUIET,
        );
    }
    let days = cut_top(&mut rest, day.y * WEEKS as f32);
    let first = Rect::new(days.x, days.y, day.x, day.y);
    for (number, day) in month.days.iter().enumerate() {
        let place = cell(first, WEEK, month.blanks + number);
        draw_day(sheet, day, place, square(place.center(), disc));
        if day.is_focused {
            laid.focus = Some(place.y - area.y..place.bottom() - area.y);
        }
    }

    laid.height =
        size.y + sheet.legend(&month.legend, small, inset(rest, vec2(MARGIN, 0.0)), mark) + GAP;
    laid
}

fn draw_day(sheet: &mut Sheet, day: &CalendarDay, place: Rect, disc: Rect) {
    if let Some(action) = &day.action {
        sheet.focusable(place, action, day.is_focused);
    }
    if let Some(kind) = day.mark {
        mark(sheet, kind, disc);
    }
    let colour = match day.mark {
        Some(DayMark::Won) => FLOOR,
        _ if day.is_today => GOLD,
        _ if day.action.is_some() => TEXT,
        _ => FAINT,
    };
    let kind = if day.is_today || day.mark.is_some() {
        STRONG
    } else {
        BODY
    };
    let kind = kind.sized(kind.size * disc.w / DISC);
    sheet.label(&day.number.to_string(), kind, place, Align::Middle, colour);
    if day.is_today {
        let middle = foot_of(disc) - vec2(0.0, disc.h / 5.0);
        sheet.fill(around(middle, vec2(TODAY_LINE, 2.0 * HAIR)), colour);
    }
}

/// A day that was won is a full disc, and one that was won late only a dashed ring.
fn mark(sheet: &mut Sheet, kind: DayMark, disc: Rect) {
    match kind {
        DayMark::Won => sheet.icon(Icon::Dot, disc.center(), disc.w, GOLD),
        DayMark::WonLate => sheet.ring(disc, disc.w, Stroke::new(Dashing::Dashed, LATE_RING, GOLD)),
    }
}
