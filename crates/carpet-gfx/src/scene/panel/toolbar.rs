//! The tools that are always in view.

use carpet_ui::action::Tool;
use carpet_ui::frame::{Button, Voice};
use carpet_ui::weave::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::Icon;
use crate::scene::geometry::{GAP, TIGHT, TOUCH, around, cell, cut_bottom, cut_right, first_cell};
use crate::scene::palette::{FAINT, GOLD, QUIET, TEXT, of_voice};
use crate::scene::sheet::{Align, LABEL, Sheet, TINY, Type, Zoom};

const ICON: f32 = 23.0;
const LOWEST_TOOL: f32 = 32.0;
const WIDEST_TOOL: f32 = 92.0;
/// The most that a column of tools takes of the window's width.
const COLUMN_SHARE: f32 = 0.11;
const KEY: Type = Type::new(LABEL.font, 10.0);
/// Where a key starts that stands beside its icon, from the icon's middle.
const KEY_CORNER: Vec2 = vec2(12.0, -9.0);

/// The tools in a grid.
#[derive(Clone, Debug, PartialEq)]
pub struct Toolbar {
    pub area: Rect,
    columns: usize,
    zoom: Zoom,
    /// Large names take the room of the icons, where there is none for both.
    has_icons: bool,
}

/// The room that each of the tools needs.
fn least_size(tools: &[Button], zoom: Zoom) -> Vec2 {
    let name = zoom.of(TINY);
    let width = |tool: &Button| name.width(&tool.label).max(ICON + long_key(tool, zoom)) + TIGHT;
    let widest = tools.iter().map(width).fold(TOUCH, f32::max);
    vec2(widest, ICON + name.line_height() + GAP + TIGHT / 2.0)
}

impl Toolbar {
    /// Cuts rows of tools off the foot of an area: one, or more if they are no higher than `most`.
    pub fn at_foot(tools: &[Button], area: &mut Rect, most: f32, zoom: Zoom) -> Toolbar {
        let rows_at = |(zoom, has_icons): (Zoom, bool)| {
            let size = least_size(tools, zoom);
            let in_row = ((area.w / size.x) as usize).max(1);
            let height = if has_icons { size.y } else { size.y - ICON };
            (tools.len().div_ceil(in_row).max(1), height)
        };
        let fits = |look: &(Zoom, bool)| {
            let (rows, height) = rows_at(*look);
            height >= LOWEST_TOOL && (rows == 1 || rows as f32 * height <= most)
        };
        let mut looks = (zoom.and_less()).flat_map(|zoom| [(zoom, true), (zoom, false)]);
        let (zoom, has_icons) = looks.find(fits).unwrap_or((Zoom::LEAST, true));
        let (rows, height) = rows_at((zoom, has_icons));
        let rows = rows.min((most / height) as usize).max(1);
        let columns = tools.len().div_ceil(rows).max(1);
        let band = cut_bottom(area, rows as f32 * height);
        let width = band.w.min(columns as f32 * zoom.times(WIDEST_TOOL));
        Toolbar {
            area: around(band.center(), vec2(width, band.h)),
            columns,
            zoom,
            has_icons,
        }
    }

    /// Cuts a column of tools off the right of an area.
    pub fn at_right(tools: &[Button], area: &mut Rect, zoom: Zoom) -> Toolbar {
        let room = vec2(area.w * COLUMN_SHARE, area.h / tools.len() as f32);
        let zoom = zoom.fitting(|zoom| least_size(tools, zoom).cmple(room).all());
        Toolbar {
            area: cut_right(area, least_size(tools, zoom).x.min(room.x) + TIGHT),
            columns: 1,
            zoom,
            has_icons: true,
        }
    }

    pub fn draw(&self, sheet: &mut Sheet, tools: &[Button]) {
        let first = first_cell(self.area, self.columns, tools.len().div_ceil(self.columns));
        for (number, button) in tools.iter().enumerate() {
            tool(sheet, button, cell(first, self.columns, number), self);
        }
    }
}

/// The width of a key that is a word. Such a key pushes its icon aside.
fn long_key(button: &Button, zoom: Zoom) -> f32 {
    let word = button.key.as_ref().filter(|key| key.chars().count() > 1);
    word.map_or(0.0, |key| zoom.halved().of(KEY).width(key))
}

/// The two kinds of help have the colours of their arrows.
fn colour_of(button: &Button) -> Rgb {
    match button.tool {
        _ if !button.is_ready => FAINT,
        Some(Tool::Advice) => of_voice(Voice::Coach),
        Some(Tool::Hint) => of_voice(Voice::Hint),
        _ => TEXT,
    }
}

fn tool(sheet: &mut Sheet, button: &Button, area: Rect, toolbar: &Toolbar) {
    let zoom = toolbar.zoom;
    if sheet.pad(area, &button.action, 0.0) {
        sheet.offer_tip(area, button.tip.as_ref().unwrap_or(&button.label).clone());
    }
    let (name_colour, key_colour) = if button.is_ready {
        (QUIET, GOLD)
    } else {
        (FAINT, FAINT)
    };
    let name = zoom.of(TINY);
    if !toolbar.has_icons {
        return sheet.label(&button.label, name, area, Align::Middle, colour_of(button));
    }
    let height = ICON + TIGHT / 2.0 + name.line_height();
    let mut inside = around(area.center(), vec2(area.w - TIGHT / 2.0, height));
    let line = cut_bottom(&mut inside, name.line_height());
    sheet.label(&button.label, name, line, Align::Middle, name_colour);
    let middle = inside.center() - vec2(long_key(button, zoom) / 2.0, 0.0);
    if let Some(key) = &button.key {
        let kind = zoom.halved().of(KEY);
        sheet.write(key, kind, middle + KEY_CORNER, Align::Left, key_colour);
    }
    if let Some(tool) = button.tool {
        sheet.icon(Icon::Tool(tool), middle, ICON, colour_of(button));
    }
}
