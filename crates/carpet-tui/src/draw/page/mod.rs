//! The menu and the other pages.

mod choices;
mod figures;
mod graph;
mod sheet;

use carpet_ui::action::{Action, Direction};
use carpet_ui::frame::{Extent, Page, Row};
use carpet_ui::weave::Weave;
use ratatui::layout::{Rect, Size};

pub use figures::bar_glyph;

use super::border::Border;
use super::buttons;
use super::canvas::{Canvas, take_bottom, take_top};
use super::look::Look;
use super::measure::width;
use super::signs::arrowhead;
use super::table;
use sheet::Sheet;

/// Longer lines are hard to read. Only carpets take more.
const WIDEST_TEXT: u16 = 72;
const WIDEST_GALLERY: u16 = 144;
/// The rows beyond this many give one in `MARGIN_SHARE` to a margin above the page.
const MARGINS_FROM: u16 = 18;
const MARGIN_SHARE: u16 = 8;
/// The least height of a page's one large carpet.
const LEAST_CARPET: u16 = 6;
/// The columns of a carpet for each of its rows: a cell is twice as high as wide, and a carpet half
/// again as wide as high.
const CARPET_SHAPE: u16 = 3;

pub fn draw(canvas: &mut Canvas, look: &Look, page: &Page) {
    let border = Border::whole(canvas.area().as_size());
    border.draw(canvas, look);
    border.title(canvas, look, &page.title);
    let mut room = border.inside();
    // The margin does not depend on the page, so a choice that changes its length moves no row.
    let spare = room.height.saturating_sub(MARGINS_FROM);
    take_top(&mut room, spare.div_ceil(MARGIN_SHARE));
    let sheet = lay_out(look, page, room);
    let extent = Extent {
        whole: sheet.height as f32,
        visible: room.height.into(),
        line: 1.0,
        ..sheet.extent.clone()
    };
    // A page that has slid past its start leaves blank lines above it.
    let slid = (-page.scroll.offset(&extent) as u16).min(room.height - 1);
    let offset = page.scroll.offset(&extent) as usize;
    let view = Rect {
        x: room.x + (room.width - sheet.width) / 2,
        width: sheet.width,
        ..room
    };
    let rest = said(canvas, look, page, view, &extent);
    let rest = rest.intersection(Rect {
        y: view.y + slid,
        ..view
    });
    let covered = rest.y.saturating_sub(view.y + slid);
    sheet.draw(canvas, rest, offset + usize::from(covered));

    let mut more = |y: u16, direction: Direction, screenfuls: i8| {
        canvas.glyph(view.right(), y, arrowhead(look, direction), look.focus());
        canvas.on_click(
            Rect::new(view.right(), y, 1, 1),
            &Action::Scroll(screenfuls),
        );
    };
    if offset > 0 {
        more(room.y, Direction::Up, -1);
    }
    if offset + usize::from(room.height) < sheet.height {
        more(room.bottom() - 1, Direction::Down, 1);
    }

    let mut keys = vec![page.main_key.clone(), page.back.clone()];
    if buttons::bar_width(&keys) > border.bottom().width {
        keys.remove(0);
    }
    buttons::bar(canvas, look, border.bottom(), &keys);
    canvas.extent = Some(extent);
}

/// Draws the answer to the last action, and gives the rest of `view`. So that it moves no row, it
/// lies over the foot of the view, or over its head if the focus is at the foot.
fn said(canvas: &mut Canvas, look: &Look, page: &Page, view: Rect, extent: &Extent) -> Rect {
    let mut sheet = Sheet::new(look, view.width);
    for line in &page.said {
        let style = look.raised(look.bold(look.tone(line.tone)));
        sheet.prose(&line.text, style);
    }
    let height = sheet.height.min(view.height.into()) as u16;
    let mut rest = view;
    let last_seen = page.scroll.offset(extent) + f32::from(view.height - height);
    let own = match &extent.focus {
        Some(focus) if focus.end > last_seen => take_top(&mut rest, height),
        _ => take_bottom(&mut rest, height),
    };
    canvas.fill(own, look.raised(look.text()));
    sheet.draw(canvas, own, 0);
    rest
}

/// Lays a page out. A carpet takes the lines that the other rows leave, and gaps go if the page
/// then needs no scrolling.
fn lay_out<'a>(look: &'a Look, page: &'a Page, room: Rect) -> Sheet<'a> {
    let has = |kind: fn(&Row) -> bool| page.rows.iter().any(kind);
    let has_carpets = has(|row| matches!(row, Row::Tiles(_)));
    let width = (room.width - 2).min(if has_carpets {
        WIDEST_GALLERY
    } else {
        WIDEST_TEXT
    });
    let written = |has_gaps: bool, carpet: u16| {
        let mut sheet = Sheet::new(look, width);
        sheet.has_keys = has(|row| matches!(row, Row::Item(item) if item.key.is_some()));
        for (index, own) in page.rows.iter().enumerate() {
            sheet.extent.rows.push(sheet.height as f32);
            match own {
                Row::Gap => sheet.advance(has_gaps.into()),
                Row::Carpet(weave) => large_carpet(&mut sheet, *weave, carpet),
                Row::Picture(board) => {
                    sheet.picture(table::picture(look, board, Size::new(width, room.height)));
                }
                Row::Heading(text) => heading(&mut sheet, text),
                Row::Text(line) => sheet.prose(&line.text, look.tone(line.tone)),
                Row::Keys(keys, does) => key_help(&mut sheet, keys, does),
                Row::Field(typed) => field(&mut sheet, typed),
                Row::Figure(figure) => figures::figure(&mut sheet, figure),
                Row::Table(lines) => figures::table(&mut sheet, lines),
                Row::Chart(bars) => figures::chart(&mut sheet, bars),
                Row::Graph(row) => graph::draw(&mut sheet, row),
                Row::Map(name, stops) => choices::map(&mut sheet, name, stops),
                Row::Buttons(buttons) => choices::buttons(&mut sheet, buttons),
                Row::Item(item) => choices::item(&mut sheet, item),
                Row::Links(items) => choices::links(&mut sheet, items),
                Row::Tiles(tiles) => choices::tiles(&mut sheet, tiles),
                Row::Calendar(calendar) => choices::calendar(&mut sheet, calendar),
            }
            // Small carpets would merge, one right above another.
            if has_swatch(own) && page.rows.get(index + 1).is_some_and(has_swatch) {
                sheet.advance(has_gaps.into());
            }
        }
        sheet
    };
    let sheet = written(true, LEAST_CARPET);
    match usize::from(room.height).checked_sub(sheet.height) {
        Some(spare @ 1..) if has(|row| matches!(row, Row::Carpet(_))) => {
            written(true, LEAST_CARPET + spare as u16 - 1)
        }
        Some(_) => sheet,
        None => {
            let close = written(false, LEAST_CARPET);
            if close.height <= room.height.into() {
                close
            } else {
                sheet
            }
        }
    }
}

fn has_swatch(row: &Row) -> bool {
    matches!(row, Row::Item(item) if item.swatch.is_some())
}

fn large_carpet(sheet: &mut Sheet, weave: Weave, height: u16) {
    let height = height.min(sheet.width / CARPET_SHAPE);
    let width = height * CARPET_SHAPE;
    sheet.carpet(
        Rect::new((sheet.width - width) / 2, 0, width, height),
        weave,
    );
    sheet.advance(height + 1);
}

/// A thin rule leads from a heading to the page's edge, where it ends in a lozenge.
fn heading(sheet: &mut Sheet, text: &str) {
    let (look, from) = (sheet.look, width(text) + 2);
    let lines = sheet.paragraph(1..sheet.width - 1, 0, text, look.accent().bold());
    if let Some(length @ 1..) = (sheet.width - 2).checked_sub(from) {
        let line = look.glyph("─", "-").repeat(length.into());
        let end = sheet.text(from, 0, line, look.faint()).right();
        sheet.text(end, 0, look.glyph("♦", "-"), look.accent());
    }
    sheet.advance(lines);
}

/// Keys in a column of their own, or above what they do if they are too many for it.
fn key_help(sheet: &mut Sheet, keys: &str, does: &str) {
    let look = sheet.look;
    let (indent, end) = (3 + sheet.width / 5, sheet.width - 1);
    let key_lines = sheet.paragraph(1..end, 0, keys, look.accent().bold());
    let y = if 1 + width(keys) < indent {
        0
    } else {
        key_lines
    };
    let lines = sheet.paragraph(indent..end, y, does, look.text());
    sheet.advance(y + lines);
}

/// A field shows the end of what is typed.
fn field(sheet: &mut Sheet, typed: &str) {
    let style = sheet.look.raised(sheet.look.accent());
    let area = Rect::new(1, 1, sheet.width - 2, 1);
    // The prompt and the caret take three columns.
    let tails = typed.char_indices().rev().map(|(start, _)| &typed[start..]);
    let end = tails
        .take_while(|end| width(end) + 3 <= area.width)
        .last()
        .unwrap_or_default();
    sheet.fill(area, style);
    sheet.text(area.x, area.y, format!("> {end}_"), style.bold());
    sheet.advance(3);
}
