//! The tools that are always in view.

use carpet_ui::action::Tool;
use carpet_ui::frame::{Button, Panel, Voice};
use carpet_ui::weave::Rgb;
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::Icon;
use crate::scene::geometry::{HAIR, TIGHT, TOUCH, around, cut_bottom, cut_left, inset};
use crate::scene::palette::{FAINT, GOLD, QUIET, TEXT, of_voice};
use crate::scene::sheet::{Align, LABEL, Sheet, TINY, Type};

const ICON: f32 = 23.0;
const WIDEST_TOOL: f32 = 76.0;
const KEY: Type = Type::new(LABEL.font, 10.0);
/// Where a key starts that stands beside its icon, from the icon's middle.
const KEY_CORNER: Vec2 = vec2(12.0, -9.0);
/// The types in which the tools are named, if one of them fits.
const NAMES: [Type; 2] = [TINY, Type::new(TINY.font, 10.0)];

pub fn draw(sheet: &mut Sheet, panel: &Panel, area: Rect) {
    let most = (area.size() / TOUCH).floor().max(Vec2::ONE);
    let tools = panel.fitting_tools(|tools| tools.len() as f32 <= most.x * most.y);
    let rows: Vec<&[Button]> = tools
        .chunks(tools.len().div_ceil(most.y as usize).max(1))
        .collect();
    let height = area.h / most.y;
    let fits = |name: &Type| {
        let is_short = |row: &&[Button]| row_width(row, Some(*name)) <= area.w;
        rows.iter().all(is_short)
    };
    let name = NAMES.into_iter().find(fits);

    for (number, row) in rows.iter().enumerate() {
        // Tools are all of one width, unless a long name needs more.
        let spare = (area.w - row_width(row, name)) / row.len() as f32;
        let even = (area.w / rows[0].len() as f32).min(WIDEST_TOOL);
        let is_even = row.iter().all(|button| least_width(button, name) <= even);
        let width_of = |button: &Button| {
            if is_even {
                even
            } else {
                least_width(button, name) + spare
            }
        };
        let size = vec2(row.iter().map(width_of).sum(), height);
        let middle = vec2(area.center().x, area.y + (number as f32 + 0.5) * height);
        let mut rest = around(middle, size);
        for button in *row {
            tool(sheet, button, cut_left(&mut rest, width_of(button)), name);
        }
    }
}

fn least_width(button: &Button, name: Option<Type>) -> f32 {
    let named = |kind: Type| kind.width(&button.label).max(ICON + long_key(button)) + TIGHT;
    name.map_or(0.0, named).max(TOUCH)
}

/// The width of a key that is a word. Such a key pushes its icon aside.
fn long_key(button: &Button) -> f32 {
    let word = button.key.as_ref().filter(|key| key.chars().count() > 1);
    word.map_or(0.0, |key| KEY.width(key))
}

fn row_width(row: &[Button], name: Option<Type>) -> f32 {
    row.iter().map(|button| least_width(button, name)).sum()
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
    let mut inside = inset(area, vec2(0.0, ((area.h - TOUCH) / 2.0).clamp(HAIR, TIGHT)));
    match (name, &button.key) {
        (Some(kind), key) => {
            let line = cut_bottom(&mut inside, TINY.line_height());
            sheet.label(&button.label, kind, line, Align::Middle, name_colour);
            inside.x -= long_key(button) / 2.0;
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
        sheet.icon(
            Icon::Tool(tool),
            inside.center(),
            ICON.min(inside.h),
            colour_of(button),
        );
    }
}
