//! A figure's curve over time, as the top of a row of bars, among its landmarks.

use carpet_ui::frame::{Bar, Graph};

use super::figures::bar_glyph;
use super::sheet::Sheet;
use crate::draw::measure::{shortened, width};

const ROWS: usize = 5;
/// The most columns that one point takes.
const WIDEST_POINT: usize = 3;

pub fn draw(sheet: &mut Sheet, graph: &Graph) {
    let look = sheet.look;
    let latest = format!(" {} ", graph.latest);
    let longest = graph.landmarks.iter().map(|(_, name)| width(name) + 1);
    let names = longest.max().unwrap_or(0).min(sheet.width * 3 / 5);
    let columns = usize::from(sheet.width - 2 - names);
    let row_of = |height: f32| (((1.0 - height) * ROWS as f32) as u16).min(ROWS as u16 - 1);

    // From the top down, each landmark takes its own row or the next that is free.
    let mut landmarks: Vec<&(f32, String)> = graph.landmarks.iter().collect();
    landmarks.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut free = 0;
    for (height, name) in landmarks {
        let y = row_of(*height).max(free);
        let line = look.glyph("┄", ".").repeat(columns);
        let end = sheet.text(1, y, line, look.faint()).right();
        sheet.text(end + 1, y, shortened(name, names - 1), look.quiet());
        free = y + 1;
    }

    let count = graph.points.len();
    let drawn = (columns.saturating_sub(latest.len())).min(count * WIDEST_POINT);
    for column in 0..drawn {
        // Counted from the end, so that the latest point is never left out.
        let point = graph.points[count - 1 - (drawn - 1 - column) * count / drawn];
        for row in 0..ROWS {
            let glyph = bar_glyph(Bar::Height(point), row, ROWS, look.is_ascii);
            if glyph != ' ' {
                let (x, y) = (1 + column as u16, (ROWS - 1 - row) as u16);
                sheet.text(x, y, glyph, look.accent());
            }
        }
    }
    if let Some(last) = graph.points.last() {
        sheet.text(
            1 + drawn as u16,
            row_of(*last),
            latest,
            look.accent().bold(),
        );
    }
    sheet.advance(free.max(ROWS as u16));
}
