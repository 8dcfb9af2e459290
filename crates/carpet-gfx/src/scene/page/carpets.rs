//! Carpets on a page: the tiles of the gallery, and one alone.

use carpet_ui::frame::Tile;
use carpet_ui::weave::Weave;
use macroquad::math::{Rect, vec2};

use super::laid::Laid;
use crate::art::Art;
use crate::scene::geometry::{GAP, TIGHT, around, cell, cut_bottom, grown, inset, with_height};
use crate::scene::palette::{QUIET, TEXT, WHITE};
use crate::scene::sheet::{Align, HEADING, SMALL, Sheet, TINY, Type};

const LEAST_TILE: f32 = 150.0;
/// A carpet's height for a width of 1.
const FLATNESS: f32 = 0.68;
const NAME: Type = Type::new(HEADING.font, SMALL.size);

/// The largest carpet that fits in an area, in its middle.
pub fn within(sheet: &mut Sheet, weave: Weave, area: Rect) {
    let art = Art::carpet_within(weave, sheet.pixel_size(area.size()));
    sheet.put_around(art, area.center(), WHITE);
}

/// A carpet that is no taller than its area. Gives the height that it takes.
pub fn large(sheet: &mut Sheet, weave: Weave, area: Rect) -> f32 {
    let area = with_height(area, area.h.min(area.w * FLATNESS));
    let room = grown(area, -GAP);
    let size = vec2(room.w.min(room.h / FLATNESS), room.h);
    within(sheet, weave, around(room.center(), size));
    area.h
}

/// Only the tiles in view are drawn, however many there are.
pub fn tiles(sheet: &mut Sheet, tiles: &[Tile], area: Rect) -> Laid {
    let columns = ((area.w / sheet.zoom.times(LEAST_TILE)) as usize).max(1);
    let width = area.w / columns as f32;
    let (name, date) = (sheet.zoom.of(NAME), sheet.zoom.of(TINY));
    let words = name.line_height() + date.line_height() + TIGHT;
    let height = ((width - 2.0 * GAP) * FLATNESS + words + 2.0 * GAP).round();
    let first = Rect::new(area.x, area.y, width, height);

    let view = sheet.clip;
    let row_at = |y: f32| ((y - area.y) / height).max(0.0);
    let rows = row_at(view.y) as usize..row_at(view.bottom()).ceil() as usize;
    let shown = rows.start * columns..rows.end * columns;
    for (number, tile) in tiles.iter().enumerate().take(shown.end).skip(shown.start) {
        let place = cell(first, columns, number);
        sheet.focusable(place, &tile.action, tile.is_focused);
        let mut inside = inset(place, vec2(GAP, GAP));
        let detail = cut_bottom(&mut inside, date.line_height());
        let label = cut_bottom(&mut inside, name.line_height());
        cut_bottom(&mut inside, TIGHT);
        within(sheet, tile.weave, inside);
        sheet.label(&tile.label, name, label, Align::Middle, TEXT);
        sheet.label(&tile.detail, date, detail, Align::Middle, QUIET);
    }
    let focused = tiles.iter().position(|tile| tile.is_focused);
    let top = focused.map(|number| (number / columns) as f32 * height);
    Laid {
        height: tiles.len().div_ceil(columns) as f32 * height,
        focus: top.map(|top| top..top + height),
        tile_columns: columns,
        ..Laid::default()
    }
}
