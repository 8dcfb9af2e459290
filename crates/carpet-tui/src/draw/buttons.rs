//! Buttons: a key and a label, which can be clicked.

use carpet_ui::frame::Button;
use carpet_ui::wrap::flow;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::look::Look;
use super::measure::{shortened, width, wrapped};

/// The columns between two buttons.
const GAP: u16 = 2;

fn key_width(button: &Button) -> u16 {
    button.key.as_deref().map_or(0, |key| width(key) + 1)
}

fn button_width(button: &Button) -> u16 {
    key_width(button) + width(&button.label)
}

/// The columns that buttons take in the border, with a blank at each end.
pub fn bar_width(buttons: &[Button]) -> u16 {
    buttons
        .iter()
        .map(|button| button_width(button) + GAP)
        .sum()
}

/// Draws one button. A label that is too long for `area` goes on in its next rows.
fn draw(canvas: &mut Canvas, area: Rect, button: &Button, [key, label]: [Style; 2]) {
    if let Some(name) = &button.key {
        canvas.text(area.x, area.y, name, key);
    }
    let indent = key_width(button);
    let room = area.width.saturating_sub(indent);
    let lines = match area.height {
        1 => vec![shortened(&button.label, room)],
        _ => wrapped(&button.label, room),
    };
    for (line, y) in lines.iter().zip(area.y..) {
        canvas.text(area.x + indent, y, line, label);
    }
    canvas.on_click(area, &button.action);
}

/// Writes buttons into the middle of the border's row. If they are too wide, the first ones show
/// only their keys.
pub fn bar(canvas: &mut Canvas, look: &Look, row: Rect, buttons: &[Button]) {
    let mut buttons = buttons.to_vec();
    for index in 0..buttons.len() {
        if bar_width(&buttons) > row.width
            && let Some(key) = buttons[index].key.take()
        {
            buttons[index].label = key;
        }
    }
    let whole = bar_width(&buttons);
    let mut x = row.width.saturating_sub(whole) / 2;
    canvas.fill(Rect::new(x, row.y, whole, 1), look.border());
    for button in &buttons {
        let styles = if button.is_ready {
            [look.border().bold(), look.on_border()]
        } else {
            [look.faint_on_border(); 2]
        };
        let area = Rect::new(x + GAP / 2, row.y, button_width(button), 1);
        draw(canvas, area, button, styles);
        x += area.width + GAP;
    }
}

/// A notice's buttons, which are always ready. They follow one another like words, in as many rows
/// as they need.
pub struct Block<'a> {
    /// Each with its place, counted from the block's corner.
    buttons: Vec<(&'a Button, Rect)>,
}

impl<'a> Block<'a> {
    pub fn new(buttons: &'a [Button], room: u16) -> Block<'a> {
        let widths = buttons.iter().map(|button| button_width(button).into());
        let places = flow(widths, GAP.into(), room.into());
        let mut placed = Vec::new();
        let mut wrapped_rows = 0;
        for (button, (row, x)) in buttons.iter().zip(places) {
            let whole = button_width(button);
            let rows = if whole <= room {
                1
            } else {
                wrapped(&button.label, room.saturating_sub(key_width(button))).len() as u16
            };
            let y = row as u16 + wrapped_rows;
            placed.push((button, Rect::new(x as u16, y, whole.min(room), rows)));
            wrapped_rows += rows - 1;
        }
        Block { buttons: placed }
    }

    pub fn height(&self) -> u16 {
        self.buttons.last().map_or(0, |(_, area)| area.bottom())
    }

    pub fn draw(&self, canvas: &mut Canvas, look: &Look, room: Rect, label: Style) {
        for (button, area) in &self.buttons {
            let area = Rect::new(room.x + area.x, room.y + area.y, area.width, area.height);
            draw(canvas, area, button, [look.accent().bold(), label]);
        }
    }
}
