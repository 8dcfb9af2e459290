//! What stands beside or below the cards.
//!
//! Buttons stand at its foot, so that no message moves them. The rest fills it from the top, as far
//! as it fits.

use std::slice;

use carpet_ui::frame::{Curve, Figure, Frame, Line, Notice, Panel, Spot, Tone, Voice};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::buttons::{self, Block};
use super::canvas::Canvas;
use super::layout::Layout;
use super::look::Look;
use super::measure::{shortened, width, wrapped};
use super::table::list;
use super::{curve, signs};

/// The rows that buttons and the curve leave for words, if they can.
const LEAST_WORDS: u16 = 2;
/// The least and the most rows of the curve, with its marks.
const CURVE_HEIGHT: (u16, u16) = (1, 9);
/// A panel with fewer rows than this has no blank ones.
const ROOMY: u16 = 8;
/// A deal's name that would be cut shorter than this is left out.
const LEAST_SUBTITLE: u16 = 8;

fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect {
        height: rows.min(area.height),
        ..*area
    };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect {
        y: area.bottom(),
        height,
        ..*area
    }
}

/// `unseen` is a pile that the player points at, and that the table could not show whole.
pub fn draw(
    canvas: &mut Canvas,
    look: &Look,
    layout: &Layout,
    frame: &Frame,
    unseen: Option<&Spot>,
) {
    let (panel, border) = (&frame.panel, layout.border);
    let mut area = layout.panel;
    if layout.is_panel_beside() {
        heading(canvas, look, layout, panel, &mut area);
    } else {
        border.title(
            canvas,
            look,
            &one_line_heading(panel, border.top().width - 2),
        );
    }
    if let Some(banner) = frame
        .board
        .banner
        .as_ref()
        .filter(|_| layout.banner().is_none())
    {
        let (row, style) = (border.top(), look.banner(banner.tone));
        canvas.fill(row, style);
        canvas.centred(row, &shortened(&banner.text, row.width), style);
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
    block.draw(canvas, look, (foot.x, foot.y), look.text());

    let mut paragraphs = paragraphs(look, &panel.notice, area.width);
    if let Some(outlook) = panel.outlook.as_ref().filter(|_| !layout.is_panel_beside()) {
        paragraphs.push(Paragraph::new(look, outlook, area.width));
    }
    if let Some(curve) = &panel.curve {
        let pressing = paragraphs.iter().filter(|paragraph| paragraph.is_pressing);
        chart(
            canvas,
            look,
            curve,
            pressing.map(Paragraph::height).sum(),
            &mut area,
        );
    }
    if let Some(spot) = unseen {
        // What has just been said matters more, unless it is only small print or a lesson.
        let pressing = paragraphs.first().filter(|first| first.is_pressing);
        let spare = area
            .height
            .saturating_sub(pressing.map_or(0, Paragraph::height));
        let rows = take_bottom(
            &mut area,
            list::height(look, &spot.cards, foot.width).min(spare),
        );
        list::draw(
            canvas,
            look,
            &frame.board,
            spot.place,
            &spot.cards,
            &rows.rows().collect::<Vec<Rect>>(),
        );
    }
    let has_title = panel.notice.title.is_some();
    words(canvas, look, &paragraphs, has_title, is_roomy, &mut area);
    if let Some(aside) = &panel.aside {
        let line = Block::new(slice::from_ref(aside), area.width);
        let gap = u16::from(is_roomy && block.height() > 0);
        if line.height() + gap <= area.height {
            line.draw(
                canvas,
                look,
                (area.x, area.bottom() - gap - line.height()),
                look.quiet(),
            );
        }
    }
}

/// The deal and the figures in one line. What does not fit goes in this order: the last label, which
/// is the time's, the end of the deal's name, and the other labels.
fn one_line_heading(panel: &Panel, room: u16) -> String {
    let figures = |labels: usize| {
        let written = panel.figures.iter().enumerate().map(|(index, figure)| {
            if index < labels {
                format!("{} {}", figure.label, figure.value)
            } else {
                figure.value.clone()
            }
        });
        written.collect::<Vec<String>>().join("  ")
    };
    let whole = format!("{}  {}", panel.subtitle, figures(panel.figures.len()));
    if width(&whole) <= room {
        return whole;
    }
    let mut shorter = (0..panel.figures.len()).rev().map(figures);
    let figures = shorter.find(|line| width(line) <= room).unwrap_or_default();
    match room.saturating_sub(width(&figures) + 2) {
        rest @ LEAST_SUBTITLE.. => format!("{}  {figures}", shortened(&panel.subtitle, rest)),
        _ => figures,
    }
}

/// Draws the game's name, its deal and its figures, and takes their rows from `area`.
fn heading(canvas: &mut Canvas, look: &Look, layout: &Layout, panel: &Panel, area: &mut Rect) {
    let mut write = |canvas: &mut Canvas, text: &str, style: Style| {
        for line in wrapped(text, area.width) {
            let row = take_top(area, 1);
            canvas.text(row.x, row.y, &line, style);
        }
    };
    if layout.border.has_top {
        layout.border.title(canvas, look, &panel.name);
    } else {
        write(canvas, &panel.name, look.accent().bold());
    }
    write(canvas, &panel.subtitle, look.bold(look.text()));
    for pair in panel.figures.rchunks(2).rev() {
        figures(canvas, look, pair, take_top(area, 1));
    }
    if let Some(outlook) = &panel.outlook {
        for line in wrapped(&outlook.text, area.width) {
            let row = take_top(area, 1);
            canvas.text(row.x, row.y, &line, look.tone(outlook.tone));
        }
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
    let spaced = |gap: u16| {
        figures
            .iter()
            .map(|figure| own(figure) + gap)
            .sum::<u16>()
            .saturating_sub(gap)
    };
    let gap = if spaced(2) <= row.width { 2 } else { 1 };
    let mut x = row.x;
    for (index, figure) in figures.iter().enumerate() {
        if index > 0 || spaced(gap) <= row.width {
            x = canvas.text(x, row.y, &figure.label, look.quiet()) + 1;
        }
        x = canvas.text(x, row.y, &figure.value, look.text()) + gap;
    }
}

/// Draws the curve, and takes its rows from `area`. It keeps its size whatever is said, but its
/// legend gives way to so many rows of `words`.
fn chart(canvas: &mut Canvas, look: &Look, curve: &Curve, words: u16, area: &mut Rect) {
    let (least, most) = CURVE_HEIGHT;
    let rows = (area.height / 3).clamp(least, most);
    curve::draw(canvas, look, curve, take_top(area, rows));
    let legend = curve::legend_height(curve, area.width);
    let needed = words.max(ROOMY);
    if area.height >= legend + needed {
        curve::legend(canvas, look, curve, take_top(area, legend));
    }
    take_top(area, u16::from(area.height > needed));
}

struct Paragraph {
    lines: Vec<String>,
    style: Style,
    /// Who speaks. The voice's sign stands before the first line, as it does on the cards.
    speaker: Option<Voice>,
    is_pressing: bool,
}

impl Paragraph {
    fn new(look: &Look, line: &Line, room: u16) -> Paragraph {
        let speaker = signs::speaker(line.tone);
        let text = match speaker {
            Some(voice) => format!("{}\u{a0}{}", signs::of_voice(look, voice), line.text),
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

    /// Draws as many lines as `area` has rows, and an ellipsis if there are more.
    fn draw(&self, canvas: &mut Canvas, look: &Look, area: Rect) {
        for (line, row) in self.lines.iter().zip(area.rows()) {
            let is_cut = row.bottom() == area.bottom() && area.height < self.height();
            let line = if is_cut && !line.ends_with('.') {
                &shortened(&format!("{line}…"), row.width)
            } else {
                line
            };
            canvas.text(row.x, row.y, line, self.style);
        }
        if let Some(voice) = self.speaker.filter(|_| area.height > 0) {
            canvas.glyph(
                area.x,
                area.y,
                signs::of_voice(look, voice),
                look.badge(voice),
            );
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

/// Draws the paragraphs that fit, and takes their rows from `area`. Small print and lessons are
/// left out rather than cut short, unless they come first.
fn words(
    canvas: &mut Canvas,
    look: &Look,
    paragraphs: &[Paragraph],
    has_title: bool,
    is_roomy: bool,
    area: &mut Rect,
) {
    let first = usize::from(has_title);
    let spaced: u16 = paragraphs
        .iter()
        .map(|paragraph| paragraph.height() + 1)
        .sum();
    let gap = u16::from(is_roomy && spaced <= area.height + u16::from(has_title));
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let may_be_cut = index <= first || paragraph.is_pressing && area.height >= LEAST_WORDS;
        if paragraph.height() > area.height && !may_be_cut {
            // Nothing less pressing may take its place.
            area.height = 0;
            return;
        }
        paragraph.draw(canvas, look, take_top(area, paragraph.height()));
        take_top(area, if index < first { 0 } else { gap });
    }
}
