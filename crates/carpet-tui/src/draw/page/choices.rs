//! The rows of a page that can be chosen: items, links, stops, tiles, days and buttons.

use carpet_ui::action::Direction;
use carpet_ui::frame::{Button, Calendar, Item, Stop, Tile, Value};
use carpet_ui::wrap::flow;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::sheet::Sheet;
use crate::draw::look::Look;
use crate::draw::loom::Loom;
use crate::draw::measure::{shortened, width, wrapped};
use crate::draw::signs::arrowhead;

/// The columns before an item's label, for the sign of the focus and for a key.
const INDENT: u16 = 4;
const SWATCH: Size = Size::new(7, 2);
/// The narrowest page that has room for swatches.
const SWATCHES_FROM: u16 = 60;
const TILE: Size = Size::new(17, 6);
const MOST_LINK_COLUMNS: u16 = 3;
/// The columns for a choice's name on a card and on any other item, however short the name is. So
/// its arrows stay under the pointer.
const CARD_CHOICE: u16 = 10;
const CHOICE: u16 = 20;
/// The columns of a map's stop, and those of its stage's name.
const STOP: u16 = 5;
const STAGE: u16 = 24;

/// `style`, or the focus's if that is here.
fn unless_focused(look: &Look, is_focused: bool, style: Style) -> Style {
    if is_focused { look.focus() } else { style }
}

/// Starts an item in `area`: its ground, what a click does, the sign of the focus, and its key.
fn begin<'a>(sheet: &mut Sheet<'a>, item: &'a Item, area: Rect) {
    let look = sheet.look;
    sheet.on_click(area, &item.action);
    if item.is_focused {
        sheet.focus_on(area);
        sheet.fill(area, look.focus());
        sheet.text(area.x, 0, arrowhead(look, Direction::Right), look.focus());
    }
    if let Some(key) = &item.key {
        let style = unless_focused(look, item.is_focused, look.accent());
        sheet.text(area.x + 1, 0, key, look.bold(style));
    }
}

fn label_indent(item: &Item) -> u16 {
    item.key
        .as_deref()
        .map_or(1, |key| INDENT.max(width(key) + 2))
}

pub fn item<'a>(sheet: &mut Sheet<'a>, item: &'a Item) {
    let look = sheet.look;
    let style = |usual: Style| unless_focused(look, item.is_focused, usual);
    let has_room = look.has_shades() && !look.is_ascii && sheet.width >= SWATCHES_FROM;
    // Two rows cannot show which days of a month are woven.
    let swatch =
        (item.swatch).filter(|weave| has_room && item.detail.is_some() && weave.month().is_none());
    let swatch_x = label_indent(item).max(if sheet.has_keys { INDENT } else { 0 });
    let indent = swatch_x + swatch.map_or(0, |_| SWATCH.width + 2);
    let end = sheet.width - 1;
    let room = end - indent;
    let (value, value_style) = match &item.value {
        Value::None => (String::new(), look.quiet()),
        Value::Note(note) => (shortened(note, room), look.quiet()),
        Value::Switch(true, word) => (format!("{word} [x]"), look.good()),
        Value::Switch(false, word) => (format!("{word} [ ]"), look.quiet()),
        Value::Choice { name, .. } => {
            let usual = item.swatch.map_or(CHOICE, |_| CARD_CHOICE);
            let columns = usize::from(usual.min(room.saturating_sub(width(&item.label) + 5)));
            let name = shortened(name, room - 4);
            (format!("‹ {name:^columns$} ›"), look.accent())
        }
    };
    let label = wrapped(&item.label, room);
    // In a narrow terminal the value takes a line of its own.
    let is_crowded = !value.is_empty() && width(&item.label) + 1 + width(&value) > room;
    let value_y = if is_crowded { label.len() as u16 } else { 0 };
    let detail_y = label.len() as u16 + u16::from(is_crowded);
    let detail = item
        .detail
        .as_deref()
        .map_or(Vec::new(), |detail| wrapped(detail, room));
    let height = detail_y + detail.len() as u16;

    begin(sheet, item, Rect::new(0, 0, sheet.width, height));
    if let Some(weave) = swatch {
        sheet.carpet(Rect::new(swatch_x, 0, SWATCH.width, SWATCH.height), weave);
    }
    let label_style = if detail.is_empty() {
        style(look.text())
    } else {
        look.bold(style(look.text()))
    };
    for (line, y) in label.iter().zip(0..) {
        sheet.text(indent, y, line, label_style);
    }
    for (line, y) in detail.iter().zip(detail_y..) {
        sheet.text(indent, y, line, style(look.quiet()));
    }
    let written = sheet.before(end, value_y, &value, style(value_style));
    if let Some(line) = sheet.extent.rows.last_mut() {
        *line = sheet.height as f32 + f32::from(value_y);
    }
    if let Value::Choice { previous, next, .. } = &item.value {
        sheet.on_click(written, next);
        sheet.on_click(Rect::new(written.x, written.y, 2, 1), previous);
    }
    sheet.advance(height);
}

pub fn links<'a>(sheet: &mut Sheet<'a>, items: &'a [Item]) {
    let look = sheet.look;
    let needed = items
        .iter()
        .map(|item| label_indent(item) + width(&item.label) + 1);
    let columns = (sheet.width / needed.max().unwrap_or(1)).clamp(1, MOST_LINK_COLUMNS);
    let pitch = sheet.width / columns;
    sheet.extent.tile_columns = columns.into();
    if columns == 1 {
        // An item wraps a label that is too long.
        for own in items {
            item(sheet, own);
        }
        return;
    }
    for row in items.chunks(columns.into()) {
        for (item, column) in row.iter().zip(0..) {
            let area = Rect::new(column * pitch, 0, pitch, 1);
            let indent = label_indent(item);
            let style = unless_focused(look, item.is_focused, look.text());
            begin(sheet, item, area);
            sheet.text(area.x + indent, 0, &item.label, style);
        }
        sheet.advance(1);
    }
}

/// A stage's name, and its stops with a tick on each that is done.
pub fn map<'a>(sheet: &mut Sheet<'a>, name: &str, stops: &'a [Stop]) {
    let look = sheet.look;
    let left = STAGE.min(sheet.width / 2);
    sheet.text(1, 0, shortened(name, left - 2), look.text());
    for row in stops.chunks(((sheet.width - left) / STOP).into()) {
        for (stop, column) in row.iter().zip(0..) {
            let (sign, style) = match stop.is_done {
                true => (look.glyph('✓', 'x'), look.good()),
                false => (look.glyph('◊', '.'), look.text()),
            };
            let text = format!("{:>3}{sign} ", stop.label);
            let style = unless_focused(look, stop.is_focused, style);
            let area = sheet.text(left + column * STOP, 0, &text, style);
            sheet.on_click(area, &stop.action);
            if stop.is_focused {
                sheet.focus_on(area);
            }
        }
        sheet.advance(1);
    }
}

pub fn tiles<'a>(sheet: &mut Sheet<'a>, tiles: &'a [Tile]) {
    let look = sheet.look;
    let pitch = TILE.width + 2;
    let columns = ((sheet.width + 1) / pitch).max(1);
    let margin = (sheet.width + 2 - columns * pitch) / 2;
    // Under a carpet stand its name and its date, and then a blank line.
    let height = TILE.height + 2;
    sheet.extent.tile_columns = columns.into();
    for row in tiles.chunks(columns.into()) {
        for (tile, column) in row.iter().zip(0..) {
            let x = margin + column * pitch;
            let style = |usual: Style| unless_focused(look, tile.is_focused, usual);
            let area = Rect::new(x, 0, TILE.width, height);
            sheet.on_click(area, &tile.action);
            sheet.carpet(Rect::new(x, 0, TILE.width, TILE.height), tile.weave);
            if tile.is_focused {
                sheet.focus_on(area);
                sheet.fill(Rect::new(x, TILE.height, TILE.width, 2), look.focus());
            }
            let captions = [(&tile.label, look.text()), (&tile.detail, look.quiet())];
            for ((text, usual), y) in captions.into_iter().zip(TILE.height..) {
                let text = shortened(text, TILE.width);
                sheet.text(x + (TILE.width - width(&text)) / 2, y, &text, style(usual));
            }
        }
        sheet.advance(height + 1);
    }
}

pub fn calendar<'a>(sheet: &mut Sheet<'a>, calendar: &'a Calendar) {
    let loom = Loom::within(calendar.month, Size::new(sheet.width, u16::MAX));
    let picture = loom.picture(sheet.look, calendar, 1.0);
    let left = (sheet.width - picture.area().width) / 2;
    for day in &calendar.days {
        let mut place = loom.place(day.day);
        place.x += left;
        if let Some(action) = &day.action {
            sheet.on_click(place, action);
        }
        if day.is_focused {
            sheet.focus_on(place);
        }
    }
    sheet.picture(picture);
}

pub fn buttons<'a>(sheet: &mut Sheet<'a>, buttons: &'a [Button]) {
    let look = sheet.look;
    let room = sheet.width - 2;
    let text = |button: &Button| shortened(&format!("[{}]", button.label), room);
    let texts: Vec<String> = buttons.iter().map(text).collect();
    let spaced: u16 = texts.iter().map(|text| width(text) + 1).sum();
    let gap = u16::from(spaced <= room + 1);
    let places = flow(
        texts.iter().map(|text| width(text).into()),
        gap.into(),
        room.into(),
    );
    for ((button, text), (row, x)) in buttons.iter().zip(&texts).zip(&places) {
        let area = sheet.text(1 + *x as u16, *row as u16, text, look.raised(look.text()));
        sheet.on_click(area, &button.action);
    }
    sheet.advance(places.last().map_or(0, |(row, _)| *row as u16 + 1));
}
