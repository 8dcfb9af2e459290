//! The tools that are always in view.

use carpet_ui::action::Tool;
use carpet_ui::frame::{Button, Panel, Voice};
use carpet_ui::weave::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::Icon;
use crate::scene::geometry::{HAIR, TOUCH, around, cell, cut_bottom, inset, rect};
use crate::scene::palette::{FAINT, GOLD, QUIET, TEXT, of_voice};
use crate::scene::sheet::{Align, LABEL, Sheet, TINY, Type};

const ICON: f32 = 23.0;
const WIDEST_TOOL: f32 = 76.0;
/// A tool of this height has a line under its icon, for its name or else its key.
const CAPTIONED: f32 = 46.0;
const KEY: Type = Type::new(LABEL.font, 10.0);
/// Where a key starts that stands beside its icon, from the icon's middle.
const KEY_CORNER: Vec2 = vec2(12.0, -9.0);
/// The smallest type in which the tools are still named.
const LEAST_NAME: f32 = 10.0;

pub fn draw(sheet: &mut Sheet, panel: &Panel, area: Rect) {
    let most = (area.size() / TOUCH).floor().max(Vec2::ONE);
    let tools = panel.fitting_tools(|tools| tools.len() as f32 <= most.x * most.y);
    let rows = most.y as usize;
    let columns = tools.len().div_ceil(rows).max(1);
    let size = vec2(
        (area.w / columns as f32).min(WIDEST_TOOL),
        area.h / rows as f32,
    );
    let first = rect(
        around(area.center(), vec2(size.x * columns as f32, area.h)).point(),
        size,
    );

    let widest = tools
        .iter()
        .map(|tool| TINY.width(&tool.label))
        .fold(0.0, f32::max);
    let name_size = TINY.size * ((size.x - 2.0 * HAIR) / widest).min(1.0);
    let names = (size.y >= CAPTIONED && name_size >= LEAST_NAME).then(|| TINY.sized(name_size));
    for (number, button) in tools.iter().enumerate() {
        tool(sheet, button, cell(first, columns, number), names);
    }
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

fn tool(sheet: &mut Sheet, button: &Button, area: Rect, name: Option<Type>) {
    if sheet.pad(area, &button.action, 0.0) {
        sheet.offer_tip(area, button.tip.as_ref().unwrap_or(&button.label).clone());
    }
    let (name_colour, key_colour) = if button.is_ready {
        (QUIET, GOLD)
    } else {
        (FAINT, FAINT)
    };
    let mut inside = inset(area, vec2(0.0, 2.0 * HAIR));
    match (name, &button.key) {
        (Some(kind), key) => {
            let line = cut_bottom(&mut inside, TINY.line_height());
            sheet.label(&button.label, kind, line, Align::Middle, name_colour);
            if let Some(key) = key {
                sheet.write(
                    key,
                    KEY,
                    inside.center() + KEY_CORNER,
                    Align::Left,
                    key_colour,
                );
            }
        }
        (None, Some(key)) => {
            let line = cut_bottom(&mut inside, KEY.line_height());
            sheet.label(key, KEY, line, Align::Middle, key_colour);
        }
        (None, None) => {}
    }
    if let Some(tool) = button.tool {
        sheet.icon(Icon::Tool(tool), inside.center(), ICON, colour_of(button));
    }
}
