//! What stands beside or below the cards.
//!
//! Buttons stand at its foot, so that no message moves them. The rest fills it from the top, and
//! words that do not fit go on in further pages.

use std::slice;

use carpet_ui::action::Direction;
use carpet_ui::frame::{Curve, Figure, Line, Notice, Panel, Spot, Tone};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::border::Border;
use super::buttons::{self, Block};
use super::canvas::{Canvas, row_of, take_bottom, take_top};
use super::look::Look;
use super::measure::{shortened, width, wrapped};
use super::table::{Table, list};
use super::{curve, signs};

/// The rows that buttons and the curve leave for words, if they can.
const LEAST_WORDS: u16 = 2;
/// The least and the most rows of the curve, with its marks.
const CURVE_HEIGHT: (u16, u16) = (1, 9);
/// A panel with fewer rows than this has no blank ones.
const ROOMY: u16 = 8;
/// A name before the figures that would be cut shorter than this is left out.
const LEAST_NAME: u16 = 8;

/// `unseen` is a pile that the player points at, and that the table could not show whole.
pub fn draw(canvas: &mut Canvas, table: Table, panel: &Panel, unseen: Option<&Spot>) {
    let (look, layout, border) = (table.look, table.layout, table.layout.border);
    let mut area = layout.panel;
    if layout.is_panel_beside() {
        heading(canvas, look, border, panel, &mut area);
    } else {
        let line = one_line_heading(&panel.subtitle, &panel.figures, border.top().width - 2);
        border.title(canvas, look, &line);
    }
    if let Some(banner) = &table.board.banner
        && layout.banner().is_none()
    {
        let (row, style) = (border.top(), look.banner());
        canvas.fill(row, style);
        let line = one_line_heading(&banner.text, &panel.figures, row.width);
        canvas.centred(row, &line, style);
    }

    let block = Block::new(&panel.notice.buttons, area.width);
    let is_cramped =
        block.height() + LEAST_WORDS > area.height && area.bottom() == border.bottom().y;
    if is_cramped {
        canvas.fill(border.bottom(), look.text());
        area.height += 1;
    } else {
        let fits = |tools: &[_]| buttons::bar_width(tools) <= border.bottom().width;
        buttons::bar(canvas, look, border.bottom(), &panel.fitting_tools(fits));
    }
    let is_roomy = area.height >= ROOMY;
    // With no border round it, the panel's last row would touch the toolbar.
    take_bottom(&mut area, u16::from(!border.has_top));
    let foot = take_bottom(&mut area, block.height());
    block.draw(canvas, look, foot, look.text());

    // In a low panel the last column is for the sign that there is another page.
    let room = area.width - u16::from(!is_roomy);
    let mut paragraphs = paragraphs(look, &panel.notice, room);
    if let Some(outlook) = panel.outlook.as_ref().filter(|_| !layout.is_panel_beside()) {
        paragraphs.push(Paragraph::new(look, outlook, room));
    }
    if let Some(curve) = &panel.curve {
        let words = paragraphs.iter().map(Paragraph::height).sum();
        chart(canvas, look, curve, words, &mut area);
    }
    if let Some(spot) = unseen {
        // What has just been said matters more, unless it is only small print or a lesson.
        let pressing = paragraphs.first().filter(|first| first.is_pressing);
        let spare = area
            .height
            .saturating_sub(pressing.map_or(0, Paragraph::height));
        let height = list::height(look, &spot.cards, foot.width).min(spare);
        let rows: Vec<Rect> = take_bottom(&mut area, height).rows().collect();
        table.list(canvas, spot.place, &spot.cards, &rows);
    }
    let has_title = panel.notice.title.is_some();
    words(canvas, look, &paragraphs, has_title, is_roomy, &mut area);
    if let Some(aside) = &panel.aside {
        let line = Block::new(slice::from_ref(aside), area.width);
        let gap = u16::from(is_roomy && block.height() > 0);
        if line.height() + gap <= area.height {
            let foot = take_bottom(&mut area, line.height() + gap);
            line.draw(canvas, look, foot, look.quiet());
        }
    }
}

/// A name and the figures in one line. What does not fit goes in this order: the last label, which
/// is the time's, the end of the name, and the other labels.
fn one_line_heading(name: &str, figures: &[Figure], room: u16) -> String {
    let with_labels = |labels: usize| {
        let written = figures.iter().enumerate().map(|(index, figure)| {
            if index < labels {
                format!("{} {}", figure.label, figure.value)
            } else {
                figure.value.clone()
            }
        });
        written.collect::<Vec<String>>().join("  ")
    };
    let whole = format!("{name}  {}", with_labels(figures.len()));
    if width(&whole) <= room {
        return whole;
    }
    let mut shorter = (0..figures.len()).rev().map(with_labels);
    let figures = shorter.find(|line| width(line) <= room).unwrap_or_default();
    match room.saturating_sub(width(&figures) + 2) {
        rest @ LEAST_NAME.. => format!("{}  {figures}", shortened(name, rest)),
        _ => figures,
    }
}

/// Writes a text, and takes its rows from `area`.
pub fn write(canvas: &mut Canvas, text: &str, style: Style, area: &mut Rect) {
    for line in wrapped(text, area.width) {
        let row = take_top(area, 1);
        canvas.text(row.x, row.y, &line, style);
    }
}

/// Draws the game's name, its deal and its figures, and takes their rows from `area`.
fn heading(canvas: &mut Canvas, look: &Look, border: Border, panel: &Panel, area: &mut Rect) {
    if border.has_top {
        border.title(canvas, look, &panel.name);
    } else {
        write(canvas, &panel.name, look.accent().bold(), area);
    }
    write(canvas, &panel.subtitle, look.bold(look.text()), area);
    for pair in panel.figures.rchunks(2).rev() {
        figures(canvas, look, pair, take_top(area, 1));
    }
    if let Some(outlook) = &panel.outlook {
        write(canvas, &outlook.text, look.tone(outlook.tone), area);
    }
    if panel.curve.is_none() {
        let row = take_top(area, 1);
        let rule = look.glyph("╌", "-").repeat(row.width.into());
        canvas.text(row.x, row.y, &rule, look.faint());
    }
}

/// Two figures keep to one row, so that nothing moves as they grow. The first label gives way.
fn figures(canvas: &mut Canvas, look: &Look, figures: &[Figure], row: Rect) {
    let own = |figure: &Figure| width(&figure.label) + 1 + width(&figure.value);
    let (widths, gaps) = (
        figures.iter().map(own).sum::<u16>(),
        figures.len() as u16 - 1,
    );
    let gap = if widths + 2 * gaps <= row.width { 2 } else { 1 };
    let mut x = row.x;
    for (index, figure) in figures.iter().enumerate() {
        if index > 0 || widths + gaps <= row.width {
            x = canvas.text(x, row.y, &figure.label, look.quiet()) + 1;
        }
        x = canvas.text(x, row.y, &figure.value, look.text()) + gap;
    }
}

/// Draws the curve, and takes its rows from `area`. It keeps its size whatever is said, but its
/// legend gives way to so many rows of `words`.
fn chart(canvas: &mut Canvas, look: &Look, curve: &Curve, words: u16, area: &mut Rect) {
    let (least, most) = CURVE_HEIGHT;
    let rows = (area.height / 4).clamp(least, most);
    curve::draw(canvas, look, curve, take_top(area, rows));
    let needed = words.max(ROOMY);
    curve::legend(canvas, look, curve, needed, area);
    take_top(area, u16::from(area.height > needed));
}

struct Paragraph {
    lines: Vec<String>,
    style: Style,
    /// The sign of whoever speaks. It stands before the first line, as it does on the cards.
    speaker: Option<(char, Style)>,
    is_pressing: bool,
}

impl Paragraph {
    fn new(look: &Look, line: &Line, room: u16) -> Paragraph {
        let sign_of = |voice| (signs::of_voice(look, voice), look.badge(voice));
        let speaker = signs::speaker(line.tone).map(sign_of);
        let text = match speaker {
            Some((sign, _)) => format!("{sign}\u{a0}{}", line.text),
            None => line.text.clone(),
        };
        Paragraph {
            lines: wrapped(&text, room),
            style: look.tone(line.tone),
            speaker,
            is_pressing: !matches!(line.tone, Tone::Quiet | Tone::Lesson),
        }
    }

    fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    fn draw_line(&self, canvas: &mut Canvas, index: usize, row: Rect) {
        if let Some(line) = self.lines.get(index) {
            canvas.text(row.x, row.y, line, self.style);
        }
        if let Some((sign, style)) = self.speaker.filter(|_| index == 0) {
            canvas.glyph(row.x, row.y, sign, style);
        }
    }
}

fn paragraphs(look: &Look, notice: &Notice, room: u16) -> Vec<Paragraph> {
    let title = notice.title.iter().map(|title| Paragraph {
        style: look.bold(look.tone(title.tone)),
        ..Paragraph::new(look, title, room)
    });
    let rest = notice
        .paragraphs
        .iter()
        .map(|line| Paragraph::new(look, line, room));
    title.chain(rest).collect()
}

/// Draws the paragraphs, and takes their rows from `area`. If they need more, it shows them a page
/// at a time.
fn words(
    canvas: &mut Canvas,
    look: &Look,
    paragraphs: &[Paragraph],
    has_title: bool,
    is_roomy: bool,
    area: &mut Rect,
) {
    let lines_with = |gap: u16| {
        let mut lines: Vec<(&Paragraph, usize)> = Vec::new();
        for (index, paragraph) in paragraphs.iter().enumerate() {
            let gap = if index == 0 && has_title { 0 } else { gap };
            lines.extend((0..paragraph.height() + gap).map(|line| (paragraph, line.into())));
        }
        lines
    };
    let mut lines = lines_with(is_roomy.into());
    // The last gap needs no row.
    if lines.len() > usize::from(area.height) + usize::from(is_roomy) {
        lines = lines_with(0);
        if lines.len() > area.height.into() && area.height > 0 {
            let first = turn_pages(canvas, look, lines.len(), area);
            lines.drain(..first);
        }
    }
    let rows = take_top(area, lines.len() as u16);
    for ((paragraph, index), row) in lines.into_iter().zip(rows.rows()) {
        paragraph.draw_line(canvas, index, row);
    }
    if canvas.notice_pages > 1 {
        area.height = 0;
    }
}

/// Says at the foot of `area` that there are other pages of so many lines, and gives the first line
/// of the page in view.
fn turn_pages(canvas: &mut Canvas, look: &Look, lines: usize, area: &mut Rect) -> usize {
    let last_row = row_of(*area, area.height - 1);
    let has_own_row = area.height > LEAST_WORDS;
    area.height -= u16::from(has_own_row);
    canvas.notice_pages = lines.div_ceil(area.height.into());
    let page = look.notice_page.min(canvas.notice_pages - 1);
    let (way, key) = if page + 1 < canvas.notice_pages {
        (Direction::Down, "PgDn")
    } else {
        (Direction::Up, "PgUp")
    };
    let mut sign = signs::arrowhead(look, way).to_string();
    if has_own_row {
        sign = format!("{key} {sign}");
    }
    canvas.text(
        last_row.right() - width(&sign),
        last_row.y,
        &sign,
        look.accent(),
    );
    page * usize::from(area.height)
}
