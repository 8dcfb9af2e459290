//! The game's name and figures, and the cards at home.

use std::ops::Range;

use carpet_core::{Card, Place, Rank, Suit};
use carpet_ui::frame::{Board, Figure, Panel};
use macroquad::math::{Rect, Vec2, vec2};

use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, TOUCH, around, below, cell, cut_bottom, cut_left, cut_right, cut_top, inset,
    rect, with_height,
};
use crate::scene::palette::{GOLD, QUIET, RULED, TEXT};
use crate::scene::sheet::{Align, HEADING, SMALL, Sheet, TITLE, Type, Zoom};

const LARGE_NAME: Type = Type::new(TITLE.font, 27.0);
/// A title shrinks to this share at most, before it is wrapped.
const LEAST_TITLE: f32 = 0.84;
const LARGE_FIGURE: Type = Type::new(TITLE.font, 22.0);
/// The least width of a figure's column in ems of its value, so that a running clock moves nothing.
const FIGURE_WIDTH: f32 = 2.5;
/// The most that spare room widens a column.
const MOST_AIR: f32 = 28.0;
const PIP: f32 = 14.0;
/// The opacity of the pip of a card that is not at home.
const UNLIT: f32 = 0.13;
const ORNAMENT: f32 = 11.0;

/// The game's name and its deal, as far as they have a room of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Titles {
    pub area: Rect,
    /// How many of the two stand there. The rest follow the notice's words.
    pub count: usize,
    kinds: Kinds,
}

/// The types of the name and of the deal.
type Kinds = [Type; 2];

impl Titles {
    /// For a panel that has no room for them.
    pub const NONE: Titles = Titles {
        area: Rect::new(0.0, 0.0, 0.0, 0.0),
        count: 0,
        kinds: [HEADING, SMALL],
    };

    /// At the top of a room: both, or else the name alone, as large as fits.
    pub fn new(sheet: &mut Sheet, panel: &Panel, room: Rect, is_large: bool) -> Titles {
        let zooms = (sheet.zoom.and_less()).filter(|zoom| *zoom >= Zoom::USUAL);
        let name = if is_large { LARGE_NAME } else { HEADING };
        for zoom in zooms {
            let kinds = [name, SMALL].map(|kind| zoom.of(kind));
            for count in [2, 1] {
                let area = with_height(room, write(sheet, panel, 0..count, room, kinds));
                let is_whole = zoom.of(HEADING).least_width(&panel.name) * LEAST_TITLE <= room.w;
                if area.h <= room.h && is_whole {
                    return Titles { area, count, kinds };
                }
            }
        }
        Titles::NONE
    }

    /// Writes those that stand in their own room.
    pub fn draw(self, sheet: &mut Sheet, panel: &Panel) {
        write(sheet, panel, 0..self.count, self.area, self.kinds);
    }

    /// Writes the others into an area, and gives their height.
    pub fn draw_rest(self, sheet: &mut Sheet, panel: &Panel, area: Rect) -> f32 {
        let kinds = [HEADING, SMALL].map(|kind| sheet.zoom.of(kind));
        write(sheet, panel, self.count..2, area, kinds)
    }
}

/// Writes some of the name and the deal, each in its type, and gives their height.
fn write(sheet: &mut Sheet, panel: &Panel, which: Range<usize>, area: Rect, kinds: Kinds) -> f32 {
    let both = [
        (&panel.name, kinds[0], TEXT),
        (&panel.subtitle, kinds[1], QUIET),
    ];
    let mut height = 0.0;
    for &(text, kind, colour) in &both[which] {
        let kind = kind.sized(kind.size * (area.w / kind.width(text)).clamp(LEAST_TITLE, 1.0));
        height += sheet.paragraph(text, kind, below(area, height), Align::Left, colour);
    }
    height
}

/// The figures side by side, each above its label.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    pub area: Rect,
    /// From the left in a side panel, and from the right in a band.
    pub align: Align,
    value: Type,
    label: Type,
}

impl Figures {
    /// As large as fits in a room. The area is the least that they need, and is yet to be placed.
    pub fn new(figures: &[Figure], room: Vec2, is_large: bool, zoom: Zoom) -> Figures {
        let sized = |zoom: Zoom| {
            let value = zoom.of(if is_large { LARGE_FIGURE } else { HEADING });
            let label = zoom.of(SMALL);
            let mut sized = Figures {
                area: Rect::default(),
                align: Align::Left,
                value,
                label,
            };
            let steps = figures.iter().map(|figure| sized.width_of(figure) + GAP);
            sized.area.w = steps.sum::<f32>() - GAP;
            sized.area.h = value.line_height() + label.line_height();
            sized
        };
        let fits = |zoom: Zoom| {
            let area = sized(zoom).area;
            area.w <= room.x && area.h <= room.y.max(TOUCH)
        };
        sized(zoom.fitting(fits))
    }

    fn width_of(&self, figure: &Figure) -> f32 {
        let widest = (self.value.width(&figure.value)).max(self.label.width(&figure.label));
        widest.max(FIGURE_WIDTH * self.value.size)
    }

    pub fn draw(&self, sheet: &mut Sheet, figures: &[Figure]) {
        let widths: f32 = figures.iter().map(|figure| self.width_of(figure)).sum();
        let gaps = GAP * figures.len().saturating_sub(1) as f32;
        let share = ((self.area.w - gaps) / widths).min(1.0);
        let air = ((self.area.w - gaps - widths) / figures.len() as f32).clamp(0.0, MOST_AIR);
        let mut rest = self.area;
        for figure in figures {
            let mut column = cut_left(&mut rest, self.width_of(figure) * share + air);
            cut_left(&mut rest, GAP);
            let line = cut_top(&mut column, self.value.line_height());
            sheet.label(&figure.value, self.value, line, self.align, TEXT);
            sheet.label(&figure.label, self.label, column, self.align, QUIET);
        }
    }
}

/// A row of pips for each foundation, lit as far as it has come, and a rule below them.
pub fn progress(sheet: &mut Sheet, board: &Board, mut area: Rect) {
    if area.h <= 0.0 {
        return;
    }
    ornate_rule(sheet, cut_bottom(&mut area, MARGIN));
    let area = inset(area, vec2(0.0, GAP));
    let ranks = usize::from(Rank::KING.number());
    let step = vec2(
        (area.w - PIP) / (ranks - 1) as f32,
        area.h / Suit::ALL.len() as f32,
    );
    let first = rect(area.point() - vec2((step.x - PIP) / 2.0, 0.0), step);
    for card in Card::pack() {
        let (suit, rank) = (card.suit(), usize::from(card.rank().number()));
        let colour = if board.cards(Place::Foundation(suit)).contains(&card) {
            GOLD.into()
        } else {
            tint(TEXT, UNLIT)
        };
        let middle = cell(first, ranks, suit.index() * ranks + rank - 1).center();
        sheet.icon(Icon::Suit(suit), middle, PIP, colour);
    }
}

fn ornate_rule(sheet: &mut Sheet, area: Rect) {
    let mut line = around(area.center(), vec2(area.w, HAIR));
    let half = area.w / 2.0 - MARGIN;
    for part in [cut_left(&mut line, half), cut_right(&mut line, half)] {
        sheet.fill(part, tint(GOLD, RULED));
    }
    sheet.icon(Icon::Lozenge, area.center(), ORNAMENT, GOLD);
}
