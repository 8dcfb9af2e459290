//! The menu and the other pages, on a panel above the table.

mod calendar;
mod carpets;
mod figures;
mod item;
mod laid;
mod rows;

use carpet_ui::frame::{Extent, Page, Row};
use carpet_ui::input::Target;
use carpet_ui::weave::Weave;
use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::{
    GAP, HAIR, MARGIN, TIGHT, around, cut_bottom, cut_right, cut_top, frame_of, grown, inset,
};
use super::palette::{BLACK, BRONZE, GOLD, PANEL, RULED, TEXT};
use super::sheet::{Align, BODY, Sheet, TITLE, buttons_size};
use crate::quad::tint;
use laid::Laid;

const WIDTH: f32 = 620.0;
/// The width of a page with carpets.
const GALLERY_WIDTH: f32 = 980.0;
/// In a window that is narrower or lower than this, a page fills all of it.
const LEAST_FLOATING: (f32, f32) = (520.0, 480.0);
/// A page that is no taller than this keeps its top where one of this height would have it, so
/// that its first rows stay where they are when its length changes.
const USUAL_HEIGHT: f32 = 700.0;
const HEAD: f32 = 66.0;
const RUNNER: f32 = 92.0;
const CORNERS: f32 = 14.0;
/// The opacity of the dusk over the table.
const DUSK: f32 = 0.62;
const SCROLL_THUMB: f32 = 0.6;
const LEAST_THUMB: f32 = 28.0;
const LEAST_CARPET: f32 = 150.0;

/// `weave` is the carpet of the game in play.
pub fn draw(sheet: &mut Sheet, page: &Page, weave: Weave) {
    let window = sheet.window;
    let is_floating = window.w >= LEAST_FLOATING.0 && window.h >= LEAST_FLOATING.1;
    let has_carpets = (page.rows.iter()).any(|row| matches!(row, Row::Tiles(_) | Row::Carpet(_)));
    let most = if is_floating {
        grown(window, -MARGIN)
    } else {
        window
    };
    let width = most.w.min(if has_carpets { GALLERY_WIDTH } else { WIDTH });
    let padding = if is_floating { MARGIN } else { TIGHT };
    let mut panel = around(most.center(), vec2(width, most.h));

    let laid = measure(
        sheet,
        page,
        vec2(width - 2.0 * padding, most.h - HEAD - padding),
    );
    let whole: f32 = laid.iter().map(|row| row.height).sum();
    // The front page has a runner across its top, if that needs no scrolling.
    let is_front =
        (page.rows.iter()).any(|row| matches!(row, Row::Item(item) if item.swatch.is_some()));
    let has_runner = is_front && HEAD + RUNNER + whole + padding <= most.h;
    let runner = if has_runner { RUNNER } else { 0.0 };
    if is_floating {
        panel.h = most.h.min(HEAD + runner + whole + padding);
        panel.y += (most.h - panel.h.max(USUAL_HEIGHT)).max(0.0) / 2.0;
    }
    ground(sheet, page, panel, is_floating);

    let mut view = inset(panel, vec2(padding, 0.0));
    let mut top = cut_top(&mut view, HEAD + runner);
    cut_bottom(&mut top, GAP);
    if has_runner {
        carpets::runner(
            sheet,
            weave,
            inset(cut_bottom(&mut top, runner), vec2(GAP, 0.0)),
        );
    } else {
        let rule = Rect {
            y: top.bottom(),
            h: HAIR,
            ..top
        };
        sheet.fill(inset(rule, vec2(MARGIN, 0.0)), tint(GOLD, RULED));
    }
    head(sheet, page, top);
    cut_bottom(&mut view, padding);
    let extent = extent_of(&laid, view.h);
    let offset = sheet.pixels(page.scroll.offset(&extent)) as f32 / sheet.unit;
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
    if whole > view.h + HAIR {
        scroll_bar(sheet, view, offset / (whole - view.h), whole);
    }
    sheet.extent = Some(extent);
}

/// Lays every row out unseen, for a view of this size. A large carpet gets what the others leave.
fn measure(sheet: &mut Sheet, page: &Page, view: Vec2) -> Vec<Laid> {
    sheet.within(Rect::default(), |sheet| {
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

fn extent_of(rows: &[Laid], visible: f32) -> Extent {
    let mut extent = Extent {
        visible,
        line: BODY.line_height(),
        ..Extent::default()
    };
    for row in rows {
        if let Some(focus) = &row.focus {
            extent.focus = Some(extent.whole + focus.start..extent.whole + focus.end);
        }
        // A page's tiles have more columns than its links, and count before them.
        extent.tile_columns = extent.tile_columns.max(row.tile_columns);
        extent.whole += row.height;
    }
    extent
}

/// Covers the table. A press beside a floating page closes it.
fn ground(sheet: &mut Sheet, page: &Page, panel: Rect, is_floating: bool) {
    let colour = if sheet.print.high_contrast {
        BLACK
    } else {
        PANEL
    };
    sheet.hotspots.clear();
    if !is_floating {
        return sheet.fill(sheet.window, colour);
    }
    sheet.fill(sheet.window, tint(BLACK, DUSK));
    for beside in frame_of(sheet.window, panel) {
        sheet.hotspot(beside, Target::Action(page.back.action.clone()));
    }
    sheet.plate(grown(panel, HAIR), CORNERS + HAIR, BRONZE);
    sheet.plate(panel, CORNERS, colour);
}

fn head(sheet: &mut Sheet, page: &Page, area: Rect) {
    let mut area = inset(area, vec2(MARGIN, 0.0));
    let size = buttons_size(std::slice::from_ref(&page.back), area.w);
    sheet.button(
        &page.back,
        around(cut_right(&mut area, size.x).center(), size),
    );
    cut_right(&mut area, GAP);
    sheet.label(&page.title, TITLE, area, Align::Left, TEXT);
}

/// Shows which `share` of its way a page has been scrolled.
fn scroll_bar(sheet: &mut Sheet, view: Rect, share: f32, whole: f32) {
    let track = inset(view, vec2(0.0, TIGHT));
    let height = (track.h * view.h / whole).max(LEAST_THUMB);
    let x = (view.right() + TIGHT).min(sheet.window.w - TIGHT - HAIR);
    let thumb = Rect::new(x, track.y + (track.h - height) * share, TIGHT, height);
    sheet.plate(thumb, TIGHT / 2.0, tint(GOLD, SCROLL_THUMB));
}
