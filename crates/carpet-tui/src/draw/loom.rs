//! A month's carpet on its loom, as a calendar.

use carpet_core::{Day, Month, Part};
use carpet_ui::frame::{Calendar, CalendarDay};
use carpet_ui::weave::{WEEK, Weave};
use ratatui::layout::{Margin, Position, Rect, Size};

use super::canvas::{Canvas, row_of};
use super::carpet::{self, MONTH_BORDER};
use super::look::Look;

/// The most columns and rows that a day takes.
const DAY: Size = Size::new(7, 2);
/// A loom's two beams take a row each.
const BEAMS: u16 = 2;

/// A month of so few weeks would be too low for a border if each had one row.
const SHORTEST: u16 = 4;

pub struct Loom {
    month: Month,
    day: Size,
    has_beams: bool,
}

impl Loom {
    /// The largest that fits, or else the smallest. It gives up its beams before its days' rows.
    pub fn within(month: Month, room: Size) -> Loom {
        let weeks = month.weeks() as u16;
        let columns = room.width.saturating_sub(2 * MONTH_BORDER.horizontal);
        let rows = room.height.saturating_sub(2 * MONTH_BORDER.vertical);
        let day = Size::new(
            (columns / WEEK as u16).clamp(1, DAY.width),
            (rows / weeks).clamp(1 + u16::from(weeks == SHORTEST), DAY.height),
        );
        Loom {
            month,
            day,
            has_beams: rows >= weeks * day.height + BEAMS,
        }
    }

    fn carpet(&self) -> Rect {
        Rect::new(
            0,
            self.has_beams.into(),
            WEEK as u16 * self.day.width + 2 * MONTH_BORDER.horizontal,
            self.month.weeks() as u16 * self.day.height + 2 * MONTH_BORDER.vertical,
        )
    }

    /// Where a day lies in the picture.
    pub fn place(&self, day: Day) -> Rect {
        let ((column, week), field) = (self.month.place(day), self.carpet().inner(MONTH_BORDER));
        let corner = Position::new(
            field.x + column as u16 * self.day.width,
            field.y + week as u16 * self.day.height,
        );
        Rect::from((corner, self.day))
    }

    /// With the chosen day's part woven so far, from 0 to 1.
    pub fn picture(&self, look: &Look, calendar: &Calendar, woven: f32) -> Canvas {
        let carpet = self.carpet();
        let whole = carpet.outer(Margin::new(0, self.has_beams.into()));
        let mut canvas = Canvas::new(whole.as_size());
        carpet::rows(
            &mut canvas,
            look,
            Weave::of_month(self.month),
            carpet,
            0..carpet.height,
        );
        let chosen = self.place(calendar.chosen);
        let done = (woven * chosen.area() as f32) as usize;
        for at in chosen.positions().skip(done) {
            carpet::warp(&mut canvas, look, at.x, at);
        }
        for day in &calendar.days {
            self.number(&mut canvas, look, day, day.day == calendar.chosen);
        }
        if self.has_beams {
            self.beams(&mut canvas, look, calendar);
        }
        canvas
    }

    /// A day's number has its part's sign after it. Today's is underlined. A woven day that cannot be
    /// pressed needs none.
    fn number(&self, canvas: &mut Canvas, look: &Look, day: &CalendarDay, is_chosen: bool) {
        let part = self.month.part(day.day);
        let mut style = match day.action {
            _ if day.is_focused => look.focus(),
            _ if is_chosen => look.bold(look.accent()).reversed(),
            None if part == Part::Bare => look.faint(),
            None => return,
            _ if part == Part::Bare => look.text(),
            _ => carpet::tag(look, Weave::of_month(self.month), part),
        };
        if day.is_today {
            style = look.bold(style).underlined();
        }
        let place = self.place(day.day);
        let text = format!("{:>2}{}", day.day.day(), sign(look, part));
        canvas.text(place.x, place.y, &text, style);
    }

    /// The upper beam bears the days of the week, and the lower one the legend.
    fn beams(&self, canvas: &mut Canvas, look: &Look, calendar: &Calendar) {
        let whole = canvas.area();
        let lower = row_of(whole, whole.height - 1);
        let wood = look.glyph("═", "=").repeat(whole.width.into());
        for y in [0, lower.y] {
            canvas.text(0, y, &wood, look.faint());
        }
        for (name, column) in calendar.weekdays.iter().zip(0..) {
            let x = MONTH_BORDER.horizontal + column * self.day.width;
            canvas.text(x - 1, 0, &format!(" {name} "), look.quiet());
        }
        let entries = calendar.legend.iter();
        let legend: String = entries
            .map(|(part, name)| format!(" {} {name} ", sign(look, *part)))
            .collect();
        canvas.centred(lower, &legend, look.quiet());
    }
}

fn sign(look: &Look, part: Part) -> &'static str {
    match part {
        Part::Bare => "",
        Part::Late => look.glyph("◊", "+"),
        Part::Woven => look.glyph("♦", "*"),
    }
}
