//! The menu and the other pages, on a panel above the table.

mod calendar;
mod carpets;
mod figures;
mod item;
mod laid;
mod rows;
mod said;

use carpet_ui::frame::{Extent, Page, Row};
use carpet_ui::input::Target;
use carpet_ui::weave::Weave;
use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::{
    GAP, HAIR, MARGIN, TIGHT, TOUCH, around, cut_bottom, cut_right, cut_top, frame_of, grown, inset,
};
use super::palette::{BLACK, BRONZE, GOLD, PANEL, RULED, TEXT};
use super::sheet::{Align, BODY, Buttons, Sheet, TITLE, Zoom};
use crate::quad::tint;
use laid::Laid;
use said::Said;

const WIDTH: f32 = 620.0;
/// The width of a page with carpets.
const GALLERY_WIDTH: f32 = 980.0;
/// In a window that is narrower or lower than this, a page fills all of it.
const LEAST_FLOATING: (f32, f32) = (520.0, 480.0);
/// A floating page has its top where one of this height would have it, so that its first rows stay
/// where they are when its length changes.
const USUAL_HEIGHT: f32 = 780.0;
/// The height of the title and the way back, in a roomy window and in a small one.
const HEAD: f32 = 66.0;
const LOW_HEAD: f32 = 58.0;
/// The most that the way back takes of the head's width.
const BACK_SHARE: f32 = 0.36;
const RUNNER: f32 = 92.0;
const CORNERS: f32 = 14.0;
/// The opacity of the dusk over the table.
const DUSK: f32 = 0.62;
const LEAST_CARPET: f32 = 150.0;
/// A page that scrolls keeps this room below a calendar. What is said there changes with the month,
/// and a page that got shorter would slide from under the finger.
const BELOW_CALENDAR: f32 = 110.0;

/// `weave` is the carpet of the game in play.
pub fn draw(sheet: &mut Sheet, page: &Page, weave: Weave) {
    let window = sheet.window;
    let is_floating = window.w >= LEAST_FLOATING.0 && window.h >= LEAST_FLOATING.1;
    let has_carpets = (page.rows.iter()).any(|row| matches!(row, Row::Tiles(_) | Row::Carpet(_)));
    let mut most = window;
    if is_floating {
        most = grown(window, -MARGIN);
        let spare = most.h - sheet.zoom.times(USUAL_HEIGHT);
        cut_top(&mut most, spare.max(0.0) / 2.0);
    }
    let widest = if has_carpets { GALLERY_WIDTH } else { WIDTH };
    let width = most.w.min(sheet.zoom.halved().times(widest));
    let head_height = if is_floating {
        sheet.zoom.halved().times(HEAD)
    } else {
        LOW_HEAD
    };
    let padding = if is_floating { MARGIN } else { TIGHT };
    let mut panel = around(most.center(), vec2(width, most.h));

    let laid = measure(
        sheet,
        page,
        vec2(width - 2.0 * padding, most.h - head_height - padding),
    );
    let rows: f32 = laid.iter().map(|row| row.height).sum();
    let room = vec2(width - 2.0 * padding, most.h - head_height);
    let said = Said::new(&page.said, room, sheet.zoom);
    let whole = rows + said.height;
    // The front page has a runner across its top, if that needs no scrolling.
    let is_front =
        (page.rows.iter()).any(|row| matches!(row, Row::Item(item) if item.swatch.is_some()));
    let has_runner = is_front && head_height + RUNNER + rows + padding <= most.h;
    let runner = if has_runner { RUNNER } else { 0.0 };
    if is_floating {
        panel.h = most.h.min(head_height + runner + whole + padding);
    }
    ground(sheet, page, panel, is_floating);

    let mut view = inset(panel, vec2(padding, 0.0));
    let mut top = cut_top(&mut view, head_height + runner);
    cut_bottom(&mut top, TIGHT);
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
    let mut extent = extent_of(&laid, view.h, sheet.zoom);
    extent.whole = whole;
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
    said.draw(sheet, &page.said, view);
    if whole > view.h + HAIR {
        sheet.scroll_bar(view, offset, whole);
    }
    sheet.extent = Some(extent);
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
        if let Some(month) = (page.rows.iter()).position(|row| matches!(row, Row::Calendar(_))) {
            let after: f32 = laid[month + 1..].iter().map(|row| row.height).sum();
            let lack = sheet.zoom.times(BELOW_CALENDAR) - after;
            if lack > spare.max(0.0) {
                laid.push(lack.into());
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
    let zoom =
        (sheet.zoom).fitting(|zoom| Buttons::width_of(&page.back, zoom) <= area.w * BACK_SHARE);
    let size = vec2(Buttons::width_of(&page.back, zoom), TOUCH);
    let back = around(cut_right(&mut area, size.x).center(), size);
    sheet.zoomed(zoom, |sheet| sheet.button(&page.back, back));
    cut_right(&mut area, GAP);
    sheet.label(&page.title, sheet.zoom.of(TITLE), area, Align::Left, TEXT);
}
