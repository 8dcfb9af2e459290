//! The notice's words, as large as fits. Where no size does, the least pressing ones go.

use carpet_ui::frame::{Button, Line, Panel, Tone};
use carpet_ui::wrap::shorten;
use macroquad::math::{Rect, vec2};

use crate::scene::geometry::{GAP, HAIR, MARGIN, TOUCH, cut_bottom, cut_right, cut_top, inset};
use crate::scene::layout::Shape;
use crate::scene::palette::{GOLD, QUIET, of_tone};
use crate::scene::sheet::{Align, BODY, HEADING, SMALL, Sheet, TITLE, Type, cap_size};

/// The sizes of type that are tried, in turn.
const SIZES: [f32; 4] = [BODY.size, 14.0, 13.0, 12.0];
/// From this height a notice has a large title, and air between its paragraphs.
const ROOMY: f32 = 240.0;
const WIDEST_ASIDE: f32 = 220.0;
const ASIDE_GROUND: f32 = 0.04;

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
            let mut column = cut_right(&mut rest, WIDEST_ASIDE);
            cut_right(&mut rest, MARGIN);
            cut_bottom(&mut column, TOUCH)
        } else {
            cut_bottom(&mut rest, TOUCH)
        };
        let has_room = room.h >= TOUCH && (shape != Shape::Wide || rest.w >= WIDEST_ASIDE);
        if has_room && Setting::new(panel, SMALL.size, rest).fits(rest) {
            draw_aside(sheet, aside, room);
            area = rest;
        }
    }
    let settings = SIZES.map(|size| Setting::new(panel, size, area));
    let [.., smallest] = &settings;
    let setting = settings.iter().find(|setting| setting.fits(area));
    write(sheet, setting.unwrap_or(smallest), area);
}

/// Writes as many paragraphs as fit. The last one is cut short, or left out if it is a quiet one.
fn write(sheet: &mut Sheet, setting: &Setting, mut area: Rect) {
    for (number, (line, kind)) in setting.paragraphs.iter().enumerate() {
        let mut lines = kind.lines(&line.text, area.w);
        let fitting = (area.h / kind.line_height()) as usize;
        if lines.len() > fitting {
            if fitting == 0 || number > 0 && line.tone == Tone::Quiet {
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

fn draw_aside(sheet: &mut Sheet, aside: &Button, area: Rect) {
    let is_pointed = sheet.pad(area, &aside.action, ASIDE_GROUND);
    let mut inside = inset(area, vec2(MARGIN, 0.0));
    if let Some(key) = &aside.key {
        sheet.cap(key, cut_right(&mut inside, cap_size(key).x).center());
        cut_right(&mut inside, GAP);
    }
    let colour = if is_pointed { GOLD } else { QUIET };
    sheet.block(&aside.label, SMALL, inside, Align::Left, colour);
}
