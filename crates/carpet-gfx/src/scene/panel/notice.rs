//! The notice's words, as large as fits. Where no size does, they scroll.

use carpet_ui::frame::Panel;
use macroquad::math::{Rect, vec2};

use super::{Parts, curve};
use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{GAP, HAIR, TIGHT, below, cut_bottom, cut_top, inset};
use crate::scene::palette::{FLOOR, GOLD};
use crate::scene::sheet::{BODY, HEADING, Overflow, SMALL, Sheet, TITLE};

/// The sizes of type that are tried, in turn.
const SIZES: [f32; 3] = [BODY.size, 14.0, SMALL.size];
/// From this height a notice has air between its paragraphs.
const AIRY: f32 = 160.0;
/// Words fade towards an edge beyond which there are more: in so many strips, each so high.
const FADE_STRIPS: usize = 7;
const FADE_STRIP: f32 = 2.0;
const MORE: f32 = 11.0;

pub fn draw(sheet: &mut Sheet, panel: &Panel, parts: &Parts, scrolled: f32) {
    let view = parts.notice;
    let mut height_at = |size: f32| sheet.measure(|sheet| words(sheet, panel, parts, size, view));
    let fitting = SIZES.into_iter().find(|size| height_at(*size) <= view.h);
    let size = fitting.unwrap_or(SMALL.size);
    let whole = height_at(size);
    let hidden = (whole - view.h).max(0.0);
    let offset = sheet.pixels(scrolled.clamp(0.0, hidden)) as f32 / sheet.unit;
    sheet.within(inset(view, vec2(-TIGHT, -HAIR)), |sheet| {
        words(sheet, panel, parts, size, below(view, -offset))
    });
    if hidden == 0.0 {
        return;
    }
    let line = sheet.zoom.of(BODY).line_height();
    sheet.overflow = Some(Overflow { view, hidden, line });
    if offset >= HAIR {
        fade(sheet, view, cut_top);
    }
    if offset <= hidden - HAIR {
        fade(sheet, view, cut_bottom);
        let middle = vec2(view.center().x, view.bottom() - TIGHT);
        sheet.icon(Icon::Fall, middle, MORE + GAP, FLOOR);
        sheet.icon(Icon::Fall, middle, MORE, GOLD);
    }
    sheet.scroll_bar(view, offset, whole);
}

/// Writes the title, the paragraphs and the footnotes, and gives their height.
fn words(sheet: &mut Sheet, panel: &Panel, parts: &Parts, size: f32, area: Rect) -> f32 {
    let body = sheet.zoom.of(BODY.sized(size));
    let title = if parts.is_roomy { TITLE } else { HEADING };
    let title = title.sized(title.size * body.size / BODY.size);
    let gap = if area.h >= AIRY { GAP } else { 2.0 * HAIR };
    let paragraphs = panel.notice.paragraphs.iter().chain(&panel.outlook);
    let lines = (panel.notice.title.iter().map(|line| (line, title)))
        .chain(paragraphs.map(|line| (line, body)));
    let mut height = 0.0;
    for (line, kind) in lines {
        if height > 0.0 {
            height += gap;
        }
        height += sheet.line(line, kind, below(area, height));
    }
    height + footnotes(sheet, panel, parts, below(area, height))
}

/// Writes the parts that have no room of their own, and gives their height.
fn footnotes(sheet: &mut Sheet, panel: &Panel, parts: &Parts, area: Rect) -> f32 {
    let mut height = 0.0;
    if let (Some(curve), None) = (&panel.curve, parts.legend) {
        height += TIGHT + curve::legend(sheet, curve, below(area, TIGHT));
    }
    let rest = below(area, height + TIGHT);
    match parts.titles.draw_rest(sheet, panel, rest) {
        0.0 => height,
        titles => height + TIGHT + titles,
    }
}

/// Lets the words fade towards the edge that `cut` takes strips from.
fn fade(sheet: &mut Sheet, view: Rect, cut: fn(&mut Rect, f32) -> Rect) {
    let mut rest = inset(view, vec2(-TIGHT, -HAIR));
    for strip in 0..FADE_STRIPS {
        let opacity = 1.0 - (strip as f32 + 0.5) / FADE_STRIPS as f32;
        sheet.fill(cut(&mut rest, FADE_STRIP), tint(FLOOR, opacity));
    }
}
