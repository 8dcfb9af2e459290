//! The game's name and figures, and the cards at home.

use carpet_core::{Card, Place, Rank, Suit};
use carpet_ui::frame::{Board, Figure, Panel};
use macroquad::math::{Rect, vec2};

use crate::art::Icon;
use crate::quad::tint;
use crate::scene::geometry::{
    GAP, HAIR, MARGIN, TIGHT, around, cell, cut_bottom, cut_left, cut_right, cut_top, inset, rect,
};
use crate::scene::palette::{GOLD, QUIET, RULED, TEXT};
use crate::scene::sheet::{Align, HEADING, SMALL, STRONG, Sheet, TITLE, Type};

const LARGE_NAME: Type = Type::new(TITLE.font, 27.0);
const LARGE_FIGURE: Type = Type::new(TITLE.font, 22.0);
/// The least width of a figure's column, so that a running clock moves nothing.
const FIGURE_WIDTH: f32 = 44.0;
const LARGE_FIGURE_WIDTH: f32 = 84.0;
const PIP: f32 = 14.0;
/// The opacity of the pip of a card that is not at home.
const UNLIT: f32 = 0.13;
const ORNAMENT: f32 = 11.0;

fn write_line(sheet: &mut Sheet, area: &mut Rect, text: &str, kind: Type, align: Align) {
    let colour = if kind == SMALL { QUIET } else { TEXT };
    sheet.label(text, kind, cut_top(area, kind.line_height()), align, colour);
}

fn width_of(figure: &Figure, kind: Type, least: f32) -> f32 {
    let widest = kind.width(&figure.value).max(SMALL.width(&figure.label));
    widest.max(least)
}

/// The name, the deal and the figures one below the other, as large as the area allows.
pub fn stacked(sheet: &mut Sheet, panel: &Panel, mut area: Rect) {
    let large = LARGE_NAME.line_height() + 2.0 * SMALL.line_height() + LARGE_FIGURE.line_height();
    let is_large = area.h >= large;
    let name = if is_large { LARGE_NAME } else { HEADING };
    write_line(sheet, &mut area, &panel.name, name, Align::Left);
    write_line(sheet, &mut area, &panel.subtitle, SMALL, Align::Left);
    if is_large {
        cut_top(&mut area, GAP);
        for figure in &panel.figures {
            let width = width_of(figure, LARGE_FIGURE, LARGE_FIGURE_WIDTH);
            let mut column = cut_left(&mut area, width + MARGIN);
            write_line(sheet, &mut column, &figure.label, SMALL, Align::Left);
            write_line(sheet, &mut column, &figure.value, LARGE_FIGURE, Align::Left);
        }
        return;
    }
    for Figure { label, value } in &panel.figures {
        let room = cut_left(&mut area, SMALL.width(label) + TIGHT);
        sheet.label(label, SMALL, room, Align::Left, QUIET);
        let room = cut_left(&mut area, (STRONG.width(value) + GAP).max(FIGURE_WIDTH));
        sheet.label(value, STRONG, room, Align::Left, TEXT);
    }
}

/// The name and the deal on the left, and the figures on the right.
pub fn in_band(sheet: &mut Sheet, panel: &Panel, area: Rect) {
    let height = HEADING.line_height() + SMALL.line_height();
    let mut area = around(area.center(), vec2(area.w, height));
    for figure in panel.figures.iter().rev() {
        let mut column = cut_right(&mut area, width_of(figure, HEADING, FIGURE_WIDTH));
        write_line(sheet, &mut column, &figure.value, HEADING, Align::Right);
        write_line(sheet, &mut column, &figure.label, SMALL, Align::Right);
        cut_right(&mut area, GAP);
    }
    write_line(sheet, &mut area, &panel.name, HEADING, Align::Left);
    write_line(sheet, &mut area, &panel.subtitle, SMALL, Align::Left);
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
        let foundation = board.spot(Place::Foundation(suit));
        let is_home = foundation.is_some_and(|spot| spot.cards.contains(&card));
        let colour = if is_home {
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
