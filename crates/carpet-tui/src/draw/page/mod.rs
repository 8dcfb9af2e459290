//! The menu and the other pages.

mod calendar;
mod choices;
mod figures;
mod sheet;

use carpet_ui::action::Action;
use carpet_ui::frame::{Button, Extent, Page, Row};
use carpet_ui::weave::Weave;
use ratatui::layout::Rect;

pub use figures::bar_glyph;

use super::border::Border;
use super::buttons;
use super::canvas::Canvas;
use super::look::Look;
use super::measure::width;
use super::signs::{Direction, arrowhead};
use sheet::Sheet;

/// Longer lines are hard to read. Only carpets take more.
const WIDEST_TEXT: u16 = 72;
const WIDEST_GALLERY: u16 = 144;
/// The least height of a page's one large carpet.
const LEAST_CARPET: u16 = 6;
/// The columns of a carpet for each of its rows: a cell is twice as high as wide, and a carpet half
/// again as wide as high.
const CARPET_SHAPE: u16 = 3;

pub fn draw(canvas: &mut Canvas, look: &Look, page: &Page) {
    let border = Border::whole(canvas.area().as_size());
    border.draw(canvas, look);
    border.title(canvas, look, &page.title);
    let room = border.inside();
    let sheet = lay_out(look, page, room);
    let extent = Extent {
        whole: sheet.height as f32,
        visible: room.height.into(),
        line: 1.0,
        focus: sheet
            .focus
            .as_ref()
            .map(|focus| focus.start as f32..focus.end as f32),
        tile_columns: sheet.tile_columns,
    };
    let offset = page.scroll.offset(&extent) as usize;
    let margin = (usize::from(room.height).saturating_sub(sheet.height) as u16).div_ceil(3);
    let view = Rect::new(
        room.x + (room.width - sheet.width) / 2,
        room.y + margin,
        sheet.width,
        room.height - margin,
    );
    sheet.draw(canvas, view, offset);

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

    let mut keys: Vec<Button> = page.keys.iter().chain([&page.back]).cloned().collect();
    while keys.len() > 1 && buttons::bar_width(&keys) > border.bottom().width {
        keys.remove(keys.len() - 2);
    }
    buttons::bar(canvas, look, border.bottom(), &keys);
    canvas.extent = Some(extent);
}

/// Lays a page out. A carpet takes the lines that the other rows leave, and gaps go if the page
/// then needs no scrolling.
fn lay_out<'a>(look: &'a Look, page: &'a Page, room: Rect) -> Sheet<'a> {
    let has = |kind: fn(&Row) -> bool| page.rows.iter().filter(|row| kind(row)).count();
    let has_carpets = has(|row| matches!(row, Row::Tiles(_))) > 0;
    let width = (room.width - 2).min(if has_carpets {
        WIDEST_GALLERY
    } else {
        WIDEST_TEXT
    });
    let written = |gap: u16, carpet: u16| {
        let mut sheet = Sheet::new(look, width);
        sheet.has_keys = has(|row| matches!(row, Row::Item(item) if item.key.is_some())) > 0;
        for own in &page.rows {
            match own {
                Row::Gap => sheet.advance(gap),
                Row::Carpet(weave) => large_carpet(&mut sheet, *weave, carpet),
                _ => row(&mut sheet, own),
            }
        }
        sheet
    };
    let sheet = written(1, LEAST_CARPET);
    let visible = usize::from(room.height);
    let gaps = has(|row| matches!(row, Row::Gap));
    if sheet.height > visible && sheet.height - gaps <= visible {
        written(0, LEAST_CARPET)
    } else if sheet.height < visible && has(|row| matches!(row, Row::Carpet(_))) > 0 {
        written(1, LEAST_CARPET + (visible - sheet.height) as u16 - 1)
    } else {
        sheet
    }
}

fn large_carpet(sheet: &mut Sheet, weave: Weave, height: u16) {
    let height = height.min(sheet.width / CARPET_SHAPE);
    let width = height * CARPET_SHAPE;
    sheet.carpet(
        Rect::new((sheet.width - width) / 2, 0, width, height),
        weave,
    );
    sheet.advance(height);
}

fn row<'a>(sheet: &mut Sheet<'a>, row: &'a Row) {
    let look = sheet.look;
    let columns = 1..sheet.width - 1;
    match row {
        Row::Gap | Row::Carpet(_) => {}
        Row::Heading(text) => {
            let lines = sheet.paragraph(columns, 0, text, look.accent().bold());
            sheet.advance(lines);
        }
        Row::Text(line) => {
            let lines = sheet.paragraph(columns, 0, &line.text, look.tone(line.tone));
            sheet.advance(lines);
        }
        Row::Keys(keys, does) => key_help(sheet, keys, does),
        Row::Field(typed) => field(sheet, typed),
        Row::Figure(figure) => figures::figure(sheet, figure),
        Row::Table(lines) => figures::table(sheet, lines),
        Row::Chart(bars) => figures::chart(sheet, bars),
        Row::Buttons(buttons) => choices::buttons(sheet, buttons),
        Row::Item(item) => choices::item(sheet, item),
        Row::Links(items) => choices::links(sheet, items),
        Row::Tiles(tiles) => choices::tiles(sheet, tiles),
        Row::Calendar(month) => calendar::month(sheet, month),
    }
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
    sheet.text(area.x, area.y, &format!("> {end}_"), style.bold());
    sheet.advance(3);
}
