//! The rows of a page that hold numbers: a figure, a table and a chart.

use carpet_ui::frame::{Bar, Figure, Tone};

use super::sheet::Sheet;
use crate::draw::measure::{shortened, width, wrapped};

const CHART_HEIGHT: usize = 3;
const MOST_BARS: u16 = 20;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const PLAIN_EIGHTHS: [char; 9] = [' ', '.', '.', ':', ':', '|', '|', '|', '|'];

pub fn figure(sheet: &mut Sheet, figure: &Figure) {
    let look = sheet.look;
    let (end, value_style) = (sheet.width - 1, look.bold(look.text()));
    let lines = if width(&figure.value) <= sheet.width / 2 {
        let value = sheet.before(end, 0, &figure.value, value_style);
        sheet.paragraph(1..value.x - 1, 0, &figure.label, look.quiet())
    } else {
        let label = sheet.paragraph(1..end, 0, &figure.label, look.quiet());
        label + sheet.paragraph(3..end, label, &figure.value, value_style)
    };
    sheet.advance(lines);
}

/// Headings wrap over their columns. If the names still do not fit beside their figures, each
/// stands above them.
pub fn table(sheet: &mut Sheet, lines: &[Vec<String>]) {
    let Some((headings, lines)) = lines.split_first() else {
        return;
    };
    let look = sheet.look;
    let room = sheet.width - 2;
    let longest = |column: usize| {
        let cells = lines.iter().filter_map(|line| line.get(column));
        cells.map(|cell| width(cell)).max().unwrap_or(0)
    };
    let widths_with = |heading_width: fn(&str) -> u16, gap: u16| -> Vec<u16> {
        let columns = headings.iter().enumerate().skip(1);
        columns
            .map(|(column, heading)| gap + longest(column).max(heading_width(heading)))
            .collect()
    };
    let longest_word = |heading: &str| heading.split(' ').map(width).max().unwrap_or(0);
    let choices = [
        (widths_with(width, 3), longest(0)),
        (widths_with(longest_word, 2), longest(0)),
        (widths_with(longest_word, 1), longest(0)),
        (widths_with(longest_word, 1), 0),
    ];
    let figure_columns = headings.len().saturating_sub(1).max(1);
    let even = || (vec![room / figure_columns as u16; figure_columns], 0);
    let fits = |(widths, names): &(Vec<u16>, u16)| names + widths.iter().sum::<u16>() <= room;
    let (widths, names) = choices.into_iter().find(fits).unwrap_or_else(even);
    let mut right = 1 + room - widths.iter().sum::<u16>();
    let mut columns = Vec::new();
    for own in widths {
        right += own;
        columns.push((right, own.saturating_sub(1)));
    }

    let wrap_heading =
        |(heading, (_, room)): (&String, &(u16, u16))| match longest_word(heading) <= *room {
            true => wrapped(heading, *room),
            false => vec![shortened(heading, *room)],
        };
    let wrapped_headings: Vec<Vec<String>> = headings
        .iter()
        .skip(1)
        .zip(&columns)
        .map(wrap_heading)
        .collect();
    let height = wrapped_headings.iter().map(Vec::len).max().unwrap_or(1) as u16;
    if let Some(first) = headings.first() {
        sheet.text(1, height - 1, shortened(first, names), look.accent());
    }
    for (heading, (right, _)) in wrapped_headings.iter().zip(&columns) {
        for (line, y) in heading.iter().zip(height - heading.len() as u16..) {
            sheet.before(*right, y, line, look.accent());
        }
    }
    sheet.advance(height);
    for (name, figures) in lines.iter().filter_map(|line| line.split_first()) {
        sheet.text(1, 0, shortened(name, room), look.text());
        sheet.advance(u16::from(names == 0));
        for (figure, (right, room)) in figures.iter().zip(&columns) {
            sheet.before(*right, 0, &shortened(figure, *room), look.bold(look.text()));
        }
        sheet.advance(1);
    }
}

/// The part of a bar in one of a chart's rows, counted from the bottom.
pub fn bar_glyph(bar: Bar, row: usize, rows: usize, is_ascii: bool) -> char {
    let eighths = if is_ascii { PLAIN_EIGHTHS } else { EIGHTHS };
    match bar {
        Bar::Height(share) => {
            let whole = ((share * 8.0 * rows as f32).round() as usize).max(1);
            eighths[whole.saturating_sub(8 * row).min(8)]
        }
        Bar::Cross if row == 0 => '×',
        Bar::Cross => ' ',
    }
}

pub fn chart(sheet: &mut Sheet, bars: &[Bar]) {
    let look = sheet.look;
    let pitch = (sheet.width - 2) / MOST_BARS;
    for row in (0..CHART_HEIGHT).rev() {
        for (bar, index) in bars.iter().zip(0..MOST_BARS) {
            let (mut style, thickness) = match bar {
                Bar::Height(_) => (look.accent(), (pitch - 1).max(1)),
                Bar::Cross => (look.tone(Tone::Bad), 1),
            };
            let mut glyph = bar_glyph(*bar, row, CHART_HEIGHT, look.is_ascii);
            // A background leaves no seam, where a full block might.
            if glyph == '█' {
                (glyph, style) = (' ', style.reversed());
            }
            sheet.text(
                1 + index * pitch,
                0,
                glyph.to_string().repeat(thickness.into()),
                style,
            );
        }
        sheet.advance(1);
    }
}
