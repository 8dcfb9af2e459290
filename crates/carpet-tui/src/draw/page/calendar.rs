//! A month of daily deals.

use carpet_ui::frame::{Calendar, CalendarDay, DayMark};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::sheet::Sheet;
use crate::draw::look::Look;
use crate::draw::measure::width;

const WEEK: usize = 7;
/// A day is its number and its mark, between brackets if it is today.
const DAY_WIDTH: u16 = 5;
/// The columns between the month and its legend.
const LEGEND_GAP: u16 = 4;

fn sign(look: &Look, mark: DayMark) -> (char, Style) {
    match mark {
        DayMark::Won => (look.glyph('♦', '*'), look.good().bold()),
        DayMark::WonLate => (look.glyph('◊', '+'), look.accent()),
    }
}

pub fn month<'a>(sheet: &mut Sheet<'a>, month: &'a Calendar) {
    let look = sheet.look;
    let month_width = WEEK as u16 * DAY_WIDTH;
    let legend_width = month
        .legend
        .iter()
        .map(|(_, word)| width(word) + 2)
        .max()
        .unwrap_or(0);
    let legend_x = 1 + month_width + LEGEND_GAP;
    let is_legend_beside = legend_x + legend_width < sheet.width;
    if is_legend_beside {
        legend(sheet, month, legend_x, 1);
    }
    for (name, column) in month.weekdays.iter().zip(0..) {
        sheet.text(2 + column * DAY_WIDTH, 0, name, look.quiet());
    }
    for (index, own) in month.days.iter().enumerate() {
        let column = (month.blanks + index) % WEEK;
        if column == 0 || index == 0 {
            sheet.advance(1);
        }
        day(sheet, own, 1 + column as u16 * DAY_WIDTH);
    }
    sheet.advance(1);
    if !is_legend_beside {
        legend(sheet, month, 2, 0);
        sheet.advance(month.legend.len() as u16);
    }
}

fn day<'a>(sheet: &mut Sheet<'a>, day: &'a CalendarDay, x: u16) {
    let look = sheet.look;
    let (sign, mut style) = match (day.mark, &day.action) {
        (Some(mark), _) => sign(look, mark),
        (None, Some(_)) => (' ', look.text()),
        (None, None) => (' ', look.faint()),
    };
    if day.is_focused {
        sheet.focus_on(1);
        style = look.focus();
    }
    let [open, close] = if day.is_today { ['[', ']'] } else { [' ', ' '] };
    let text = match sign {
        ' ' => format!("{open}{:>2}{close} ", day.number),
        _ => format!("{open}{:>2}{sign}{close}", day.number),
    };
    sheet.text(x, 0, &text, style);
    if let Some(action) = &day.action {
        sheet.on_click(Rect::new(x, 0, DAY_WIDTH, 1), action);
    }
}

fn legend(sheet: &mut Sheet, month: &Calendar, x: u16, top: u16) {
    for ((mark, word), y) in month.legend.iter().zip(top..) {
        let (sign, style) = sign(sheet.look, *mark);
        sheet.text(x, y, &sign.to_string(), style);
        sheet.text(x + 2, y, word, sheet.look.quiet());
    }
}
