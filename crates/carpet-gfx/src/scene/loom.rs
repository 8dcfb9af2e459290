//! A month's carpet on its loom, as a calendar.

use carpet_core::{Day, Month, Part};
use carpet_ui::frame::{Calendar, CalendarDay};
use carpet_ui::weave::{Rgb, WEEK};
use macroquad::math::{Rect, vec2};

use super::geometry::{
    HAIR, RADIUS, TIGHT, TOUCH, around, cell, cut_bottom, cut_top, first_cell, grown, inset,
    with_height,
};
use super::palette::{BLACK, FLOOR, GOLD, QUIET, TEXT, WHITE};
use super::sheet::{Align, HEADING, LABEL, Sheet, Stroke, Type};
use crate::art::{Art, Icon, Warp};
use crate::quad::tint;

/// In knots: the widths that a border may have, and the bare threads between it and each beam.
const BORDERS: [u32; 4] = [13, 9, 7, 4];
const ENDS: u32 = 4;
const UPPER_BEAM: f32 = 22.0;
const LOWER_BEAM: f32 = 12.0;
const WOOD: Rgb = [112, 72, 42];
/// The opacity of the light on a beam, and of the shade under it.
const SHEEN: f32 = 0.16;
const SHADE: f32 = 0.3;
/// Six weeks of days that a finger can press, with the widest border and the beams.
pub const HEIGHT: f32 = 376.0;
/// The greatest width for a height of 1.
pub const SHAPE: f32 = 1.2;

/// The number of a bare day and of a woven one, and the opacity of the disc under each.
const NUMBER: Type = Type::new(HEADING.font, 15.0);
const TAG: Type = Type::new(HEADING.font, 10.5);
const BARE_SHADE: f32 = 0.6;
const TAG_SHADE: f32 = 0.8;
/// A disc's width, in ems.
const DISC: f32 = 1.62;
/// The most that a number takes of its day's height.
const NUMBER_SHARE: f32 = 0.46;
/// A narrower loom has no room for the days' numbers and names.
const LETTERED_FROM: f32 = 240.0;
const SHUTTLE: f32 = 16.0;

pub struct Loom {
    warp: Warp,
    carpet: Rect,
    beams: [Rect; 2],
    first_place: Rect,
    month: Month,
}

impl Loom {
    /// The loom that fills an area. Its border is the widest that leaves the days room for a finger.
    pub fn new(sheet: &Sheet, month: Month, mut area: Rect) -> Loom {
        let beam = if area.w >= LETTERED_FROM {
            sheet.zoom.halved().times(UPPER_BEAM)
        } else {
            LOWER_BEAM
        };
        let upper = cut_top(&mut area, beam);
        let lower = cut_bottom(&mut area, LOWER_BEAM);
        let knot = sheet.knot();
        let room = (inset(area, vec2(TIGHT, 0.0)).size() / knot).as_uvec2();
        let inside = |knots: u32, edge: u32| knots.saturating_sub(2 * edge + 1) | 1;
        let has_room = |border: &u32| inside(room.x, *border) as f32 * knot >= WEEK as f32 * TOUCH;
        let [.., narrowest] = BORDERS;
        let border = BORDERS.into_iter().find(has_room).unwrap_or(narrowest);
        let warp = Warp {
            knot: sheet.pixels(knot),
            field: (inside(room.x, border), inside(room.y, border + ENDS - 1)),
            border,
            ends: ENDS,
        };
        let knots = vec2(warp.field.0 as f32, warp.field.1 as f32);
        let field = around(area.center(), knots * knot);
        Loom {
            warp,
            carpet: area,
            beams: [upper, lower],
            first_place: first_cell(field, WEEK, month.weeks()),
            month,
        }
    }

    pub fn place(&self, day: Day) -> Rect {
        let (column, week) = self.month.place(day);
        cell(self.first_place, WEEK, week * WEEK + column)
    }

    /// Draws it with the chosen day's part woven so far, from 0 to 1.
    pub fn draw(&self, sheet: &mut Sheet, calendar: &Calendar, woven: f32) {
        let put = |sheet: &mut Sheet, month: Month| {
            sheet.put_around(Art::Month(month, self.warp), self.carpet.center(), WHITE);
        };
        let mut shown = self.month;
        if woven < 1.0 {
            shown = shown.with(calendar.chosen, Part::Bare);
        }
        put(sheet, shown);
        if 0.0 < woven && woven < 1.0 {
            // The rows rise from the bottom, and the shuttle runs to and fro along the last.
            let mut place = self.place(calendar.chosen);
            let height = place.h * woven;
            let done = cut_bottom(&mut place, height);
            let week = Rect::new(self.carpet.x, done.y, self.carpet.w, done.h);
            sheet.within(week, |sheet| put(sheet, self.month));
            let along = ((woven * WEEK as f32) % 2.0 - 1.0).abs();
            sheet.fill(with_height(done, 2.0 * HAIR), GOLD);
            let shuttle = done.point() + vec2(along * done.w, 0.0);
            sheet.icon(Icon::Spark, shuttle, SHUTTLE, TEXT);
        }

        for mut beam in self.beams {
            sheet.plate(beam, TIGHT, WOOD);
            let quarter = beam.h / 4.0;
            sheet.plate(cut_top(&mut beam, quarter), TIGHT, tint(WHITE, SHEEN));
            sheet.plate(cut_bottom(&mut beam, quarter), TIGHT, tint(BLACK, SHADE));
        }
        let chosen = grown(self.place(calendar.chosen), HAIR);
        sheet.ring(grown(chosen, HAIR), TIGHT, Stroke::solid(TIGHT, FLOOR));
        sheet.ring(chosen, TIGHT, Stroke::solid(2.0 * HAIR, GOLD));
        if self.carpet.w < LETTERED_FROM {
            return;
        }
        let kind = sheet.zoom.halved().of(LABEL);
        for (column, name) in calendar.weekdays.iter().enumerate() {
            let place = cell(self.first_place, WEEK, column);
            let room = Rect::new(place.x, self.beams[0].y, place.w, self.beams[0].h);
            sheet.label(name, kind, room, Align::Middle, TEXT);
        }
        for day in &calendar.days {
            self.day(sheet, day, shown.part(day.day));
        }
    }

    /// A woven day that cannot be pressed needs no number.
    fn day(&self, sheet: &mut Sheet, day: &CalendarDay, part: Part) {
        let (place, number) = (self.place(day.day), day.day.day().to_string());
        if let Some(action) = &day.action {
            sheet.focusable(place, action, day.is_focused);
        }
        if day.action.is_none() && part != Part::Bare {
            return;
        }
        if day.is_focused {
            // A thin ring would be lost on the pattern.
            sheet.ring(place, RADIUS, Stroke::solid(TIGHT - HAIR, TEXT));
        }
        let colour = match day.action {
            _ if day.is_today => GOLD,
            None => QUIET,
            Some(_) => TEXT,
        };
        // A woven day keeps its number small, so that the pattern shows.
        let (kind, shade) = match part {
            Part::Bare => (NUMBER, BARE_SHADE),
            Part::Late | Part::Woven => (TAG, TAG_SHADE),
        };
        let kind = kind.sized(sheet.zoom.times(kind.size).min(place.h * NUMBER_SHARE));
        let disc = kind.size * DISC;
        sheet.icon(Icon::Dot, place.center(), disc, tint(FLOOR, shade));
        sheet.write(&number, kind, place.center(), Align::Middle, colour);
    }
}
