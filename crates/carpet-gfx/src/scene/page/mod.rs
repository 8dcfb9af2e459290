//! The menu and the other pages, on a small rug above the table.

mod calendar;
mod carpets;
mod figures;
mod graph;
mod ground;
mod item;
mod laid;
mod links;
mod rows;
mod said;

use carpet_ui::frame::{Extent, Page, Row};
use carpet_ui::weave::Weave;
use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::{
    GAP, HAIR, MARGIN, RADIUS, TIGHT, TOUCH, around, cut_bottom, cut_right, cut_top, grown, inset,
};
use super::palette::{GOLD, THREAD};
use super::sheet::{Align, BODY, Buttons, KNOT, Sheet, Stroke, TITLE, Zoom};
use crate::quad::tint;
use ground::{BAND, BORDER, DEPTH};
use laid::Laid;

// No measure of a page's frame depends on the size of its text, since that is changed on a page.
const WIDTH: f32 = 640.0;
/// The width of a page with carpets.
const GALLERY_WIDTH: f32 = 980.0;
/// In a window that is narrower or lower than this, a page fills all of it.
const LEAST_FLOATING: Vec2 = vec2(620.0, 560.0);
/// A window that a page fills has room for a band of carpet from this height.
const BAND_FROM: f32 = 500.0;
/// A floating page has its top where one of this height would have it, so that its first rows stay
/// where they are when its length changes.
const USUAL_HEIGHT: f32 = 780.0;
/// The height of the title and the way back.
const HEAD: f32 = 58.0;
/// The most that the way back takes of the head's width.
const BACK_SHARE: f32 = 0.36;
const LEAST_CARPET: f32 = 150.0;

/// `weave` is the carpet of the game in play.
pub fn draw(sheet: &mut Sheet, page: &Page, weave: Weave) {
    let window = sheet.window;
    let is_floating = window.size().cmpge(LEAST_FLOATING).all();
    let has_band = !is_floating && window.h >= BAND_FROM;
    let mut panel = if is_floating {
        most_floating(window, page)
    } else {
        window
    };
    let padding = if is_floating { MARGIN } else { TIGHT };
    let mut view = inset(panel, vec2(padding, 0.0));
    let top = cut_top(&mut view, HEAD);
    let band = cut_top(&mut view, if has_band { BAND * KNOT + GAP } else { 0.0 });
    cut_bottom(&mut view, padding);

    let laid = measure(sheet, page, view.size());
    let mut extent = extent_of(&laid, view.h, sheet.zoom);
    extent.whole += sheet.measure(|sheet| said::draw(sheet, &page.said, view, view.h));
    let offset = (page.scroll.offset(&extent) * sheet.unit).round() / sheet.unit;

    sheet.hotspots.clear();
    if is_floating {
        let unused = (view.h - extent.whole + offset.min(0.0)).max(0.0);
        view.h -= unused;
        panel.h -= unused;
        ground::rug(sheet, weave, panel, &page.back.action);
    } else {
        sheet.fill(window, sheet.darkened(weave, DEPTH));
    }
    if has_band {
        ground::band(sheet, weave, band.y);
        if extent.whole - offset + BAND * KNOT <= view.h {
            ground::band(sheet, weave, window.h - BAND * sheet.knot());
        }
    }
    head(sheet, page, top, !has_band);
    sheet.within(view, |sheet| {
        let mut y = view.y - offset;
        for (row, Laid { height, .. }) in page.rows.iter().zip(&laid) {
            let area = Rect::new(view.x, y, view.w, *height);
            if area.overlaps(&view) {
                rows::draw(sheet, row, area);
            }
            y += height;
        }
    });
    said::draw(sheet, &page.said, view, extent.visible);
    if extent.whole > view.h + HAIR {
        sheet.scroll_bar(view, offset, extent.whole);
    }
    sheet.extent = Some(extent);
}

/// The most that a floating page takes inside its border.
fn most_floating(window: Rect, page: &Page) -> Rect {
    let has_carpets = (page.rows.iter()).any(|row| matches!(row, Row::Tiles(_) | Row::Carpet(_)));
    let widest = if has_carpets { GALLERY_WIDTH } else { WIDTH };
    let mut most = grown(window, -BORDER * KNOT - GAP);
    let spare = most.h - USUAL_HEIGHT;
    cut_top(&mut most, spare.max(0.0) / 2.0);
    around(most.center(), vec2(widest.min(most.w - 2.0 * GAP), most.h))
}

/// Lays every row out unseen, for a view of this size. A large carpet gets what the others leave.
fn measure(sheet: &mut Sheet, page: &Page, view: Vec2) -> Vec<Laid> {
    sheet.measure(|sheet| {
        let mut lay = |row, height| rows::draw(sheet, row, Rect::new(0.0, 0.0, view.x, height));
        let mut laid: Vec<Laid> = page.rows.iter().map(|row| lay(row, 0.0)).collect();
        let spare = view.y - laid.iter().map(|row| row.height).sum::<f32>();
        for (row, laid) in page.rows.iter().zip(&mut laid) {
            if matches!(row, Row::Carpet(_)) {
                *laid = lay(row, spare.max(LEAST_CARPET));
            }
        }
        laid
    })
}

fn extent_of(rows: &[Laid], visible: f32, zoom: Zoom) -> Extent {
    let mut extent = Extent {
        visible,
        line: zoom.of(BODY).line_height(),
        ..Extent::default()
    };
    for row in rows {
        if let Some(focus) = &row.focus {
            extent.focus = Some(extent.whole + focus.start..extent.whole + focus.end);
        }
        extent.rows.push(extent.whole + row.grip);
        // A page's tiles have more columns than its links, and count before them.
        extent.tile_columns = extent.tile_columns.max(row.tile_columns);
        extent.whole += row.height;
    }
    extent
}

fn head(sheet: &mut Sheet, page: &Page, area: Rect, is_ruled: bool) {
    let mut area = inset(area, vec2(MARGIN, 0.0));
    let zoom =
        (sheet.zoom).fitting(|zoom| Buttons::width_of(&page.back, zoom) <= area.w * BACK_SHARE);
    let size = vec2(Buttons::width_of(&page.back, zoom), TOUCH);
    let back = around(cut_right(&mut area, size.x).center(), size);
    sheet.zoomed(zoom, |sheet| sheet.button(&page.back, back));
    sheet.ring(back, RADIUS, Stroke::solid(HAIR, tint(GOLD, THREAD)));
    cut_right(&mut area, MARGIN);
    let kind = sheet.zoom.of(TITLE);
    sheet.label(&page.title, kind, area, Align::Left, GOLD);
    if is_ruled {
        let rest = area.w - kind.width(&page.title) - MARGIN;
        ground::rule(sheet, cut_right(&mut area, rest.max(0.0)));
    }
}
