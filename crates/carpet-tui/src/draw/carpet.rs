//! The carpet in cells: its border, and the pattern that shows as the grid thins.

use carpet_ui::weave::{Rgb, blend};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::layout::inside;
use super::look::{Depth, Flourish, Look};

/// Along the top and bottom, and two rows of the sides.
const BORDERS: [(&str, [&str; 2]); 4] = [
    ("◆ ◇ ", ["◆ ", "◇ "]),
    ("╱╲", ["╱╲", "╲╱"]),
    ("◇─◆─", ["◇ ", "◆ "]),
    ("▴ ▾ ", ["▴ ", "▾ "]),
];
const PLAIN_BORDER: (&str, [&str; 2]) = ("<>", ["<>", "><"]);

pub fn border(canvas: &mut Canvas, look: &Look) {
    let screen = canvas.buffer.area;
    let (along, sides) = look.glyph(BORDERS[look.weave.choose(1, BORDERS.len())], PLAIN_BORDER);
    let along: Vec<char> = along.chars().collect();
    let room = inside(screen);
    canvas.fill(room, look.text());
    for position in screen
        .positions()
        .filter(|position| !room.contains(*position))
    {
        let glyph = if position.y < room.y || position.y >= room.bottom() {
            along[usize::from(position.x) % along.len()]
        } else {
            sides[usize::from(position.y) % 2]
                .chars()
                .nth(usize::from(position.x % room.right()))
                .unwrap_or(' ')
        };
        canvas.glyph(position, glyph, look.border());
    }
}

/// Which wool, from 0 for the field, a knot has. `x` and `y` are its distances from the middle, of at most `half`.
fn wool(look: &Look, (x, y): (u16, u16), half: (u16, u16)) -> usize {
    let choose = |question: u32, choices: usize| look.weave.choose(question, choices);
    let edge = (half.0 - x.min(half.0)).min(half.1 - y.min(half.1));
    let reach = (half.0.min(half.1 * 3 / 2))
        .saturating_sub(5)
        .min(half.1.saturating_sub(4));
    let step = 1 + choose(2, 2) as u16 * u16::from(half.1 > 24);
    let ring = (x * 3 / 4) / step * step + y / step * step;
    let (across, down) = ((x + 4) % 8, (y + 4) % 8);
    let lattice = across.abs_diff(4) + down.abs_diff(4);
    match edge {
        0 | 3 => 1,
        1 | 2 => [2, 2, 3, 2][usize::from(x + y + edge) % 4],
        _ if ring < reach => {
            [3, 4, 1, 2, 3, 4, 2, 1][(usize::from(reach - ring - 1) / 2 + choose(3, 2) * 2) % 8]
        }
        _ if ring <= reach + 1 || edge == 4 => 0,
        _ => [3, 1, 0, 0, 0, 0, 0, 4, 1][usize::from(lattice)],
    }
}

/// Draws the part of the field's pattern that lies in `area`: whole after a win, and faintly before.
pub fn pattern(canvas: &mut Canvas, look: &Look, field: Rect, area: Rect, is_won: bool) {
    let dyes = look.weave.dyes();
    let wools: [(Rgb, Color); 5] = [
        (dyes.field, Color::Red),
        (dyes.gold, Color::Yellow),
        (dyes.border, Color::Blue),
        (dyes.ivory, Color::White),
        (dyes.accent, Color::Cyan),
    ];
    let half = ((field.width - 1) / 2, field.height - 1);
    let spread = if let Some((Flourish::Win, share)) = look.flourish {
        share
    } else {
        1.0
    };
    // A knot is half a cell high, so it is square.
    let knot = |x: u16, y: u16| {
        let from_middle = (
            (2 * x + 1).abs_diff(field.width) / 2,
            (2 * y + 1).abs_diff(2 * field.height) / 2,
        );
        let is_shown = is_won
            && f32::from(from_middle.0 + from_middle.1) <= spread * f32::from(half.0 + half.1);
        (wool(look, from_middle, half), is_shown)
    };
    let colour = |(wool, is_shown): (usize, bool)| match wools[wool] {
        (rgb, of_sixteen) if is_shown => look.colour(rgb, of_sixteen),
        (rgb, _) if look.depth == Depth::True => {
            look.colour(blend(look.ground_rgb(), rgb, 0.16), Color::Reset)
        }
        _ => look.ground(),
    };
    for Position { x, y } in area.intersection(field).positions() {
        let [upper, lower] = [0, 1].map(|part| knot(x - field.x, 2 * (y - field.y) + part));
        let (glyph, style) = match upper {
            _ if look.has_blocks() && colour(upper) == colour(lower) => {
                (' ', Style::reset().bg(colour(lower)))
            }
            _ if look.has_blocks() => ('▄', Style::reset().fg(colour(lower)).bg(colour(upper))),
            (wool, true) => (
                look.glyph([' ', '◆', '·', '◇', '×'], [' ', '#', '.', 'o', 'x'])[wool],
                look.text().fg(colour(upper)),
            ),
            (_, false) => (' ', look.text()),
        };
        canvas.glyph(Position::new(x, y), glyph, style);
    }
}
