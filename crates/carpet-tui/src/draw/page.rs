//! Menus and the other pages.

use carpet_ui::legacy::app::{Action, App, Button, Tone};
use carpet_ui::legacy::keys::Key;
use carpet_ui::legacy::pages::{Bar, Extent, Item, Page, Row, Value};
use carpet_ui::legacy::text::{Label, Words};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, shortened, width, wrapped};
use super::layout::inside;
use super::look::Look;
use super::panel;

const WIDEST: u16 = 68;
const CHART_HEIGHT: usize = 3;

/// A piece of one line: its column, its text, and what a click on it does.
type Piece = (u16, String, Style, Option<Action>);
type Line = Vec<Piece>;

/// The part of a bar in one of a chart's rows, counted from the bottom.
pub fn bar_glyph(bar: Bar, row: usize, rows: usize, is_ascii: bool) -> char {
    let eighths = if is_ascii {
        [' ', '.', '.', ':', ':', '|', '|', '|', '|']
    } else {
        [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']
    };
    match bar {
        Bar::Won(share) => {
            eighths[((share * 8.0 * rows as f32).round() as usize)
                .max(1)
                .saturating_sub(8 * row)
                .min(8)]
        }
        Bar::Lost if row == 0 => '×',
        Bar::Lost => ' ',
    }
}

pub fn draw(canvas: &mut Canvas, app: &App, look: &Look, page: &Page) {
    let room = inside(canvas.buffer.area);
    let writer = Writer {
        look,
        words: app.words(),
        width: (room.width - 2).min(WIDEST),
    };
    let mut lines: Vec<Line> = Vec::new();
    let mut focus = None;
    for (index, row) in page.rows.iter().enumerate() {
        let (first, is_focused) = (lines.len(), page.focus == Some(index));
        lines.extend(writer.row(row, index, is_focused));
        focus = focus.or(is_focused.then_some(first as f32..lines.len() as f32));
    }
    let offset = page.scroll.settle(&Extent {
        whole: lines.len() as f32,
        visible: room.height.into(),
        line: 1.0,
        focus,
    }) as usize;
    let left = room.x + (room.width - writer.width) / 2;
    let top = room.y + (usize::from(room.height).saturating_sub(lines.len()) as u16).div_ceil(3);
    for (line, y) in lines.iter().skip(offset).zip(top..room.bottom()) {
        for (x, text, style, action) in line {
            canvas.text(left + x, y, text, *style);
            action.iter().for_each(|action| {
                canvas.hotspot(Rect::new(left + x, y, width(text), 1), action.clone())
            });
        }
    }
    let (above, below) = (offset > 0, offset + usize::from(room.height) < lines.len());
    for (shown, y, glyph, key) in [
        (above, room.y, look.glyph("▲", "^"), Key::PageUp),
        (
            below,
            room.bottom() - 1,
            look.glyph("▼", "v"),
            Key::PageDown,
        ),
    ] {
        if shown {
            canvas.text(left + writer.width, y, glyph, look.accent());
            canvas.hotspot(Rect::new(left + writer.width, y, 1, 1), Action::Key(key));
        }
    }
    panel::title(canvas, look, &page.title);
    let button = |key: &str, label: Label, does: Key| Button {
        key: key.to_owned(),
        label: writer.words.label(label).to_owned(),
        action: Action::Key(does),
    };
    let choose = page
        .focus
        .map(|_| button("Enter", Label::Choose, Key::Enter));
    let scroll =
        (above || below).then(|| button(look.glyph("↑↓", "PgDn"), Label::Scroll, Key::PageDown));
    panel::keys(
        canvas,
        look,
        &choose
            .or(scroll)
            .into_iter()
            .chain([app.back_button()])
            .collect::<Vec<Button>>(),
    );
}

struct Writer<'a> {
    look: &'a Look,
    words: Words,
    width: u16,
}

impl Writer<'_> {
    fn paragraph(&self, x: u16, room: u16, text: &str, style: Style) -> Vec<Line> {
        wrapped(text, room)
            .into_iter()
            .map(|line| vec![(x, line, style, None)])
            .collect()
    }

    fn row(&self, row: &Row, index: usize, is_focused: bool) -> Vec<Line> {
        let (look, room) = (self.look, self.width - 2);
        match row {
            Row::Gap => vec![Line::new()],
            Row::Heading(text) => self.paragraph(1, room, text, look.accent()),
            Row::Text(text) => self.paragraph(1, room, text, look.text()),
            Row::Note(text) => self.paragraph(1, room, text, look.quiet()),
            Row::Error(text) => self.paragraph(1, room, text, look.tone(Tone::Refusal)),
            Row::Figure(label, figure) => {
                let mut lines = self.paragraph(
                    1,
                    room.saturating_sub(width(figure) + 1),
                    label,
                    look.quiet(),
                );
                lines[0].push((
                    1 + room.saturating_sub(width(figure)),
                    figure.clone(),
                    look.text().add_modifier(Modifier::BOLD),
                    None,
                ));
                lines
            }
            Row::Keys(keys, does) => {
                let mut lines = self.paragraph(9, room - 8, does, look.text());
                lines[0].push((1, keys.clone(), look.accent(), None));
                lines
            }
            Row::Chart(bars) => (0..CHART_HEIGHT)
                .rev()
                .map(|row| self.chart_row(bars, row))
                .collect(),
            Row::Field(typed) => {
                let end: String = typed
                    .chars()
                    .skip(typed.chars().count().saturating_sub(usize::from(room) - 4))
                    .collect();
                vec![
                    Line::new(),
                    vec![(1, format!("> {end}_"), look.accent(), None)],
                    Line::new(),
                ]
            }
            Row::Buttons(buttons) => {
                let piece = |(button, x): (&Button, u16)| {
                    (
                        x,
                        format!("[{}]", button.label),
                        look.quiet(),
                        Some(button.action.clone()),
                    )
                };
                vec![
                    buttons
                        .iter()
                        .zip((1..).step_by(if room > 44 { 4 } else { 3 }))
                        .map(piece)
                        .collect(),
                ]
            }
            Row::Item(item) => self.item(item, index, is_focused),
        }
    }

    fn chart_row(&self, bars: &[Bar], row: usize) -> Line {
        let pitch = usize::from(self.width - 2) / 20;
        let piece = |(bar, x): (&Bar, u16)| {
            let (style, thickness) = match bar {
                Bar::Won(_) => (self.look.tone(Tone::Code), pitch.saturating_sub(1).max(1)),
                Bar::Lost => (self.look.tone(Tone::Refusal), 1),
            };
            (
                x,
                bar_glyph(*bar, row, CHART_HEIGHT, self.look.is_ascii)
                    .to_string()
                    .repeat(thickness),
                style,
                None,
            )
        };
        bars.iter().zip((1..).step_by(pitch)).map(piece).collect()
    }

    fn item(&self, item: &Item, index: usize, is_focused: bool) -> Vec<Line> {
        let look = self.look;
        let or_focus = |style: Style| if is_focused { look.focus() } else { style };
        let (value, value_style) = match &item.value {
            Value::Note(note) => (note.clone(), look.quiet()),
            Value::Switch(true) => (
                format!("{} [x]", self.words.label(Label::On)),
                look.tone(Tone::Hint),
            ),
            Value::Switch(false) => (
                format!("{} [ ]", self.words.label(Label::Off)),
                look.quiet(),
            ),
            Value::Choice(choice) => (format!("‹ {choice} ›"), look.tone(Tone::Code)),
        };
        let indent = if item.key.is_some() { 4 } else { 1 };
        let room = self.width - indent - 1;
        let value = shortened(&value, room);
        let mut lines = self.paragraph(indent, room, &item.label, or_focus(look.text()));
        lines[0].extend(
            item.key
                .map(|key| (1, key.to_string(), or_focus(look.accent()), None)),
        );
        if !value.is_empty() {
            // In a narrow terminal the value takes a line of its own.
            lines.extend((width(&item.label) + 1 + width(&value) > room).then(Line::new));
            let (last, x) = (lines.len() - 1, self.width - 1 - width(&value));
            lines[last].push((x, value, or_focus(value_style), None));
            lines[last].extend(matches!(item.value, Value::Choice(_)).then(|| {
                (
                    x,
                    "‹ ".to_owned(),
                    or_focus(value_style),
                    Some(Action::ChooseBack(index)),
                )
            }));
        }
        lines.extend(
            item.detail
                .iter()
                .flat_map(|detail| self.paragraph(indent, room, detail, or_focus(look.quiet()))),
        );
        for line in &mut lines {
            line.insert(
                0,
                (
                    0,
                    " ".repeat(self.width.into()),
                    or_focus(look.text()),
                    Some(Action::Choose(index)),
                ),
            );
        }
        lines[0]
            .extend(is_focused.then(|| (0, look.glyph("▸", ">").to_owned(), look.focus(), None)));
        lines
    }
}
