//! The chance to win through an analysed game, as a line that can be clicked.

use std::ops::Range;

use carpet_ui::action::{Action, Direction};
use carpet_ui::frame::{Curve, CurveMark, Tone, Voice};
use carpet_ui::wrap::flow;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, take_top};
use super::look::Look;
use super::measure::width;
use super::signs::arrowhead;

/// How many heights a line can have within one row.
const STEPS: u16 = 4;
/// Braille's dots from the bottom up, both columns together.
const DOTS: [u32; STEPS as usize] = [0xC0, 0x24, 0x12, 0x09];
const BRAILLE: u32 = 0x2800;
const PLAIN_DOTS: [char; STEPS as usize] = ['_', '.', '-', '"'];
/// Which mark shows where several moves share a column.
const MOST_TELLING_FIRST: [CurveMark; 4] = [
    CurveMark::Mistake,
    CurveMark::Slip,
    CurveMark::BadLuck,
    CurveMark::GoodLuck,
];

fn sign(look: &Look, mark: CurveMark) -> (char, Style) {
    let (sign, style) = match mark {
        CurveMark::Mistake => (look.glyph('✗', 'X'), look.tone(Tone::Bad)),
        CurveMark::Slip => ('?', look.accent()),
        CurveMark::GoodLuck => ('+', look.good()),
        CurveMark::BadLuck => ('-', look.text()),
    };
    (sign, look.bold(style))
}

/// The points that fall into a column. Every column has at least one.
fn points_in(curve: &Curve, column: u16, columns: u16) -> Range<usize> {
    let first_of = |column: u16| usize::from(column) * curve.points.len() / usize::from(columns);
    first_of(column)..first_of(column + 1).max(first_of(column) + 1)
}

/// The part of a line between two heights that lies in one row, counted from the bottom.
fn stroke(look: &Look, heights: Range<u16>, row: u16) -> char {
    let steps = (0..STEPS).filter(|step| heights.contains(&(row * STEPS + step)));
    let steps: Vec<usize> = steps.map(usize::from).collect();
    match steps[..] {
        [] => ' ',
        [step] | [step, _] if look.is_ascii => PLAIN_DOTS[step],
        _ if look.is_ascii => '|',
        _ => char::from_u32(BRAILLE + steps.iter().map(|step| DOTS[*step]).sum::<u32>())
            .unwrap_or(' '),
    }
}

/// Draws the line, with its marks in the last row of `area`: under the line, or on it if there is
/// only one row.
pub fn draw(canvas: &mut Canvas, look: &Look, curve: &Curve, area: Rect) {
    if curve.points.is_empty() || area.is_empty() {
        return;
    }
    let (rows, marks_y) = ((area.height - 1).max(1), area.bottom() - 1);
    let height_of =
        |point: usize| (curve.points[point].chance * f32::from(rows * STEPS - 1)).round() as u16;
    for column in 0..area.width {
        let x = area.x + column;
        let points = points_in(curve, column, area.width);
        let is_repeat =
            column > 0 && points_in(curve, column - 1, area.width).start == points.start;
        let is_current = points.contains(&curve.current) && !is_repeat;
        // The line starts where the column before ended.
        let joined = points.start.saturating_sub(usize::from(!is_repeat))..points.end;
        let lowest = joined.clone().map(height_of).min().unwrap_or(0);
        let highest = joined.map(height_of).max().unwrap_or(0);
        let line = if is_current {
            look.focus()
        } else {
            look.raised(look.voice(Voice::Coach))
        };
        for row in 0..rows {
            canvas.glyph(
                x,
                area.y + rows - 1 - row,
                stroke(look, lowest..highest + 1, row),
                line,
            );
        }
        let marked = MOST_TELLING_FIRST.into_iter().find_map(|mark| {
            let point = points
                .clone()
                .find(|point| curve.points[*point].mark == Some(mark))?;
            Some((point, mark))
        });
        if let Some((_, mark)) = marked.filter(|_| !is_repeat) {
            let (sign, style) = sign(look, mark);
            canvas.glyph(x, marks_y, sign, style);
        } else if is_current && area.height > 1 {
            canvas.glyph(x, marks_y, arrowhead(look, Direction::Up), look.accent());
        }
        let sought = match marked {
            Some((point, _)) => point,
            None if column + 1 == area.width => points.end - 1,
            None => points.start,
        };
        canvas.on_click(Rect::new(x, area.y, 1, area.height), &Action::Seek(sought));
    }
}

/// Draws the legend and takes its rows from `area`, if that leaves so many to `spare`.
pub fn legend(canvas: &mut Canvas, look: &Look, curve: &Curve, spare: u16, area: &mut Rect) {
    let widths = curve.legend.iter().map(|(_, word)| width(word) + 2);
    let places = flow(widths.map(f32::from), 2.0, area.width.into());
    let rows = places.last().map_or(0, |(row, _)| *row as u16 + 1);
    if area.height < rows + spare {
        return;
    }
    let area = take_top(area, rows);
    for ((mark, word), (row, x)) in curve.legend.iter().zip(places) {
        let (x, y) = (area.x + x as u16, area.y + row as u16);
        let (sign, style) = sign(look, *mark);
        canvas.glyph(x, y, sign, style);
        canvas.text(x + 2, y, word, look.quiet());
    }
}
