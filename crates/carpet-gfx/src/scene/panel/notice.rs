//! The notice's words, as large as fits. Where no size does, the least pressing ones go.

use carpet_ui::action::Tool;
use carpet_ui::frame::{Button, Line, Panel, Tone};
use carpet_ui::wrap::shorten;
use macroquad::math::{Rect, vec2};

use crate::art::Icon;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, TOUCH, cut_bottom, cut_left, cut_right, cut_top, inset,
};
use crate::scene::layout::Shape;
use crate::scene::palette::{GOLD, QUIET, of_tone};
use crate::scene::sheet::{Align, BODY, HEADING, SMALL, Sheet, TITLE, Type, cap_size};

/// The sizes of type that are tried, in turn.
const SIZES: [f32; 3] = [BODY.size, 14.0, SMALL.size];
/// The size for a pressing message that would be cut short in all of those.
const LEAST_SIZE: f32 = 12.0;
/// From this height a notice has a large title, and air between its paragraphs.
const ROOMY: f32 = 240.0;
/// In a wide band the aside stands beside the words, if it leaves them this much.
const LEAST_WORDS: f32 = 280.0;
const ASIDE_ARROW: f32 = 16.0;

/// The lines of a notice in one size.
struct Setting<'a> {
    paragraphs: Vec<(&'a Line, Type)>,
    gap: f32,
}

impl<'a> Setting<'a> {
    fn new(panel: &'a Panel, size: f32, area: Rect) -> Setting<'a> {
        let is_roomy = area.h >= ROOMY;
        let title = if is_roomy { TITLE } else { HEADING };
        let title = title.sized(title.size * size / BODY.size);
        let body = panel.notice.paragraphs.iter().chain(&panel.outlook);
        Setting {
            paragraphs: (panel.notice.title.iter().map(|line| (line, title)))
                .chain(body.map(|line| (line, BODY.sized(size))))
                .collect(),
            gap: if is_roomy { GAP } else { 2.0 * HAIR },
        }
    }

    fn fits(&self, area: Rect) -> bool {
        let heights = (self.paragraphs.iter()).map(|(line, kind)| kind.height(&line.text, area.w));
        heights.map(|height| height + self.gap).sum::<f32>() - self.gap <= area.h
    }
}

pub fn draw(sheet: &mut Sheet, panel: &Panel, mut area: Rect, shape: Shape) {
    if let Some(aside) = &panel.aside {
        let mut rest = area;
        let room = if shape == Shape::Wide {
            let mut column = cut_right(&mut rest, aside_width(aside) + GAP);
            cut_right(&mut rest, MARGIN);
            cut_bottom(&mut column, TOUCH)
        } else {
            cut_bottom(&mut rest, TOUCH)
        };
        let has_room = room.h >= TOUCH && (shape != Shape::Wide || rest.w >= LEAST_WORDS);
        if has_room && Setting::new(panel, SMALL.size, rest).fits(rest) {
            draw_aside(sheet, aside, room);
            area = rest;
        }
    }
    let mut settings = SIZES
        .into_iter()
        .map(|size| Setting::new(panel, size, area));
    let setting = settings
        .find(|setting| setting.fits(area))
        .unwrap_or_else(|| {
            let mut pressing = Setting::new(panel, SMALL.size, area);
            pressing.paragraphs.retain(|(line, _)| !can_wait(line));
            let size = if pressing.fits(area) {
                SMALL.size
            } else {
                LEAST_SIZE
            };
            Setting::new(panel, size, area)
        });
    write(sheet, &setting, area);
}

fn can_wait(line: &Line) -> bool {
    matches!(line.tone, Tone::Quiet | Tone::Lesson)
}

/// Writes as many paragraphs as fit. The last one is cut short, or left out if it can wait.
fn write(sheet: &mut Sheet, setting: &Setting, mut area: Rect) {
    for (number, (line, kind)) in setting.paragraphs.iter().enumerate() {
        let mut lines = kind.lines(&line.text, area.w);
        let fitting = (area.h / kind.line_height()) as usize;
        if lines.len() > fitting {
            if fitting == 0 || number > 0 && can_wait(line) {
                return;
            }
            let rest = lines.split_off(fitting - 1).join(" ");
            lines.push(shorten(&rest, area.w, |text| kind.width(text)));
        }
        for text in lines {
            let room = cut_top(&mut area, kind.line_height());
            sheet.label(&text, *kind, room, Align::Left, of_tone(line.tone));
        }
        cut_top(&mut area, setting.gap);
    }
}

fn key_width(aside: &Button) -> f32 {
    aside
        .key
        .as_deref()
        .map_or(0.0, |key| cap_size(key).x + GAP)
}

fn aside_width(aside: &Button) -> f32 {
    key_width(aside) + SMALL.width(&aside.label) + ASIDE_ARROW
}

/// A quiet line, whose arrow tells that it can be pressed.
fn draw_aside(sheet: &mut Sheet, aside: &Button, area: Rect) {
    let key = key_width(aside);
    let text = SMALL.width(&aside.label).min(area.w - key - ASIDE_ARROW);
    let mut line = Rect {
        w: key + text + ASIDE_ARROW,
        ..area
    };
    let is_pointed = sheet.pad(inset(line, vec2(-GAP, 0.0)), &aside.action, 0.0);
    if let Some(name) = &aside.key {
        sheet.cap(
            name,
            cut_left(&mut line, key).center() - vec2(GAP / 2.0, 0.0),
        );
    }
    let colour = if is_pointed { GOLD } else { QUIET };
    sheet.block(
        &aside.label,
        SMALL,
        cut_left(&mut line, text),
        Align::Left,
        colour,
    );
    sheet.icon(Icon::Tool(Tool::Next), line.center(), ASIDE_ARROW, GOLD);
}
