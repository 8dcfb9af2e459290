//! A woven carpet in cells. A knot is half a cell high, so that it is square.

use std::ops::Range;

use carpet_core::Part;
use carpet_ui::weave::{Dyes, Knots, Weave, Wool, faded, parts_in};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::look::{Depth, Look};

/// How strongly the pattern shows where the grid has thinned.
const GLIMPSE: f32 = 0.16;
/// The border of a month's carpet, in cells. One that is lower than `BORDERED_FROM` has none, so
/// that every week has a row.
pub const MONTH_BORDER: Margin = Margin::new(2, 1);
const BORDERED_FROM: u16 = 7;

struct Carpet<'a> {
    look: &'a Look,
    knots: Knots,
    dyes: Dyes,
}

impl<'a> Carpet<'a> {
    fn new(look: &'a Look, weave: Weave, size: Size) -> Carpet<'a> {
        // Without half blocks a knot is two cells side by side.
        let (columns, rows) = if Carpet::has_halves(look) {
            (size.width, 2 * size.height)
        } else {
            (size.width / 2, size.height)
        };
        let knots = match weave.month() {
            Some(_) => {
                let border = month_border(size).vertical * rows / size.height;
                weave.bordered(columns.into(), rows.into(), border.into())
            }
            None => weave.knots(columns.into(), rows.into()),
        };
        Carpet {
            look,
            knots,
            dyes: weave.dyes(),
        }
    }

    fn has_halves(look: &Look) -> bool {
        look.has_colour() && !look.is_ascii
    }

    fn dyed(&self, wool: Wool) -> Color {
        let of_sixteen = match wool {
            Wool::Field | Wool::Shade => Color::Red,
            Wool::Border => Color::Blue,
            Wool::Dark => Color::Black,
            Wool::Gold => Color::Yellow,
            Wool::Ivory => Color::White,
            Wool::Accent => Color::Cyan,
            Wool::Second => Color::Green,
        };
        self.look.colour((self.dyes.of(wool), of_sixteen))
    }

    fn faded(&self, wool: Wool) -> Color {
        let of_sixteen = match wool {
            Wool::Gold | Wool::Ivory | Wool::Accent | Wool::Second => Color::Gray,
            Wool::Field | Wool::Shade | Wool::Border | Wool::Dark => Color::DarkGray,
        };
        self.look.colour((faded(self.dyes.of(wool)), of_sixteen))
    }

    /// Draws the cell in a column and row of the carpet at a position of the screen.
    fn cell(
        &self,
        canvas: &mut Canvas,
        own: Position,
        at: Position,
        colour: impl Fn(Wool) -> Color,
    ) {
        let (column, row) = (usize::from(own.x), usize::from(own.y));
        let wools = if Carpet::has_halves(self.look) {
            [0, 1].map(|half| self.knots.wool(column, 2 * row + half))
        } else if column / 2 < self.knots.columns() {
            [self.knots.wool(column / 2, row); 2]
        } else {
            return;
        };
        let [upper, lower] = wools.map(colour);
        let glyph = match wools[0] {
            _ if upper != lower => '▄',
            _ if self.look.has_colour() => ' ',
            Wool::Field | Wool::Shade => ' ',
            Wool::Border => ':',
            Wool::Dark => '.',
            Wool::Gold => '#',
            Wool::Ivory => 'o',
            Wool::Accent => 'x',
            Wool::Second => '+',
        };
        canvas.glyph(at.x, at.y, glyph, Style::reset().fg(lower).bg(upper));
    }
}

fn month_border(size: Size) -> Margin {
    if size.height < BORDERED_FROM {
        Margin::new(0, 0)
    } else {
        MONTH_BORDER
    }
}

/// Draws a cell of bare warp, which has a thread in every other column.
pub fn warp(canvas: &mut Canvas, look: &Look, column: u16, at: Position) {
    let thread = [' ', look.glyph('│', '|')][usize::from(column % 2)];
    canvas.glyph(at.x, at.y, thread, look.faint());
}

/// The style of a few letters on a woven part of a carpet.
pub fn tag(look: &Look, weave: Weave, part: Part) -> Style {
    let Dyes { field, ivory, .. } = weave.dyes();
    let ground = match part {
        Part::Late => (faded(field), Color::DarkGray),
        Part::Bare | Part::Woven => (field, Color::Red),
    };
    let ink = look.colour((ivory, Color::White));
    Style::reset().fg(ink).bg(look.colour(ground))
}

/// Draws some rows of a carpet as large as `area`, the first of them at its top.
pub fn rows(canvas: &mut Canvas, look: &Look, weave: Weave, area: Rect, rows: Range<u16>) {
    let size = area.as_size();
    let carpet = Carpet::new(look, weave, size);
    let field = Rect::from((Position::ORIGIN, size)).inner(month_border(size));
    let parts =
        (weave.month()).map(|month| parts_in(month, (field.width.into(), field.height.into())));
    let from = |place: u16, start: u16| i32::from(place) - i32::from(start);
    for (row, y) in rows.zip(area.y..) {
        for column in 0..size.width {
            let own = Position::new(column, row);
            let at = Position::new(area.x + column, y);
            let part =
                (parts.as_ref()).map(|part_at| part_at(from(column, field.x), from(row, field.y)));
            match part {
                Some(Part::Bare) => warp(canvas, look, column, at),
                Some(Part::Late) => carpet.cell(canvas, own, at, |wool| carpet.faded(wool)),
                Some(Part::Woven) | None => carpet.cell(canvas, own, at, |wool| carpet.dyed(wool)),
            }
        }
    }
}

/// Draws the won game's carpet, which spreads from its middle while the flourish lasts.
pub fn won(canvas: &mut Canvas, look: &Look, area: Rect) {
    let carpet = Carpet::new(look, look.weave, area.as_size());
    // From 0 in the middle of a side to a half at its ends.
    let off_middle = |at: u16, side: u16| (f32::from(at) / f32::from(side) - 0.5).abs();
    for at in area.positions() {
        let own = Position::new(at.x - area.x, at.y - area.y);
        if off_middle(own.x, area.width) + off_middle(own.y, area.height) <= look.revealed() {
            carpet.cell(canvas, own, at, |wool| carpet.dyed(wool));
        }
    }
}

/// Draws faintly the part of the carpet on `field` that lies in `hole`. Only true colour has shades
/// so faint.
pub fn glimpse(canvas: &mut Canvas, look: &Look, field: Rect, hole: Rect) {
    if look.depth != Depth::True {
        return;
    }
    let carpet = Carpet::new(look, look.weave, field.as_size());
    for at in hole.intersection(field).positions() {
        let own = Position::new(at.x - field.x, at.y - field.y);
        carpet.cell(canvas, own, at, |wool| {
            look.tinted_ground(carpet.dyes.of(wool), GLIMPSE)
        });
    }
}
