//! One card in cells.

use carpet_core::Card;
use carpet_ui::legacy::text::Words;
use carpet_ui::weave::pips;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::{Canvas, width};
use super::look::{Depth, Look, Paper};

/// Corners and sides, row by row.
type Edges = [[char; 3]; 3];
const BLOCKS: Edges = [['▗', '▄', '▖'], ['▐', ' ', '▌'], ['▝', '▀', '▘']];
const LINES: Edges = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']];
const PLAIN: Edges = [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']];
const DOTS: Edges = [['.', '.', '.'], [':', ' ', ':'], ['.', '.', '.']];

fn edges(canvas: &mut Canvas, area: Rect, edges: Edges, style: Style) {
    let side = |at: u16, first: u16, end: u16| usize::from(at > first) + usize::from(at + 1 == end);
    for position in area.positions() {
        let glyph =
            edges[side(position.y, area.y, area.bottom())][side(position.x, area.x, area.right())];
        canvas.glyph(position, glyph, style);
    }
}

/// The part of a card that is written on: one line in the compact form.
fn face_of(area: Rect) -> Rect {
    if area.height > 2 {
        area.inner(Margin::new(1, 1))
    } else {
        Rect { height: 1, ..area }
    }
}

/// Draws a blank card of a colour, and gives its face.
fn blank(canvas: &mut Canvas, look: &Look, area: Rect, colour: Color) -> Rect {
    let edge = if look.has_blocks() {
        look.text().fg(colour)
    } else {
        look.quiet()
    };
    if area.height > 2 {
        edges(
            canvas,
            area,
            if look.has_blocks() {
                BLOCKS
            } else {
                look.glyph(LINES, PLAIN)
            },
            edge,
        );
    } else {
        let under = if look.has_blocks() { "▀" } else { " " };
        canvas.text(area.x, area.y + 1, &under.repeat(area.width.into()), edge);
    }
    canvas.fill(
        face_of(area),
        without_edges(look, area, Style::reset().bg(colour)),
    );
    face_of(area)
}

/// A compact card with no colour has no edges either, so it is drawn in reverse.
fn without_edges(look: &Look, area: Rect, style: Style) -> Style {
    if look.depth == Depth::None && area.height == 2 {
        style.add_modifier(Modifier::REVERSED)
    } else {
        style
    }
}

pub fn face(canvas: &mut Canvas, look: &Look, words: Words, area: Rect, card: Card, paper: Paper) {
    let face = blank(canvas, look, area, look.paper(paper));
    let ink = without_edges(look, area, look.ink(card.suit(), paper));
    let (name, rank) = (words.card(card), words.rank(card.rank()));
    let suit = &name[rank.len()..];
    let last = face.bottom() - 1;
    match face.height {
        1 => canvas.before(
            face.right() - u16::from(width(&name) < 3),
            face.y,
            &name,
            ink,
        ),
        2 => {
            canvas.text(face.x, face.y, &name, ink);
            canvas.before(face.right(), last, suit, ink);
        }
        3 => {
            canvas.text(face.x, face.y, &name, ink);
            canvas.centred(
                Rect {
                    y: face.y + 1,
                    ..face
                },
                suit,
                ink,
            );
            canvas.before(face.right(), last, &name, ink);
        }
        _ => {
            canvas.text(face.x, face.y, &name, ink);
            canvas.before(face.right(), last, &name, ink);
            // A tall card keeps its first and last rows for the corners.
            let field = face.inner(Margin::new(0, 1));
            picture(canvas, look, field, card, suit, ink);
        }
    }
}

/// The pips of a number card, or the emblem of a court card.
fn picture(canvas: &mut Canvas, look: &Look, field: Rect, card: Card, suit: &str, ink: Style) {
    let number = card.rank().number();
    let (middle_x, middle_y) = (field.x + field.width / 2, field.y + field.height / 2);
    if number > 10 {
        let heads = look.glyph([" ╭─╮╱", " ◇◆◇ ", "▴▴▲▴▴"], [" .-./", " oOo ", "/\\^/\\"]);
        let rows = [
            heads[usize::from(number - 11)],
            &format!("( {suit} )"),
            look.glyph(" ╱▴╲ ", " /_\\ "),
        ];
        for (row, y) in rows.into_iter().zip(middle_y - 1..) {
            canvas.text(middle_x - 2, y, row, ink);
        }
        return;
    }
    // Three rows cannot hold four pips in a column, so there the nine and the ten close ranks.
    let crowded: Vec<(f32, f32)> = [-1.0, 0.0, 1.0]
        .into_iter()
        .flat_map(|row| [(-1.0, row), (1.0, row), (0.0, row)])
        .collect();
    let places = match (field.height, number) {
        (3, 7) => [pips(6), vec![(0.0, 0.0)]].concat(),
        (3, 9) => crowded,
        (3, 10) => [
            pips(6),
            vec![(0.0, -1.0), (0.0, 1.0), (-0.5, 0.0), (0.5, 0.0)],
        ]
        .concat(),
        _ => pips(number),
    };
    for (column, row) in places {
        let x = middle_x.saturating_add_signed((column * 2.0) as i16);
        let y = middle_y.saturating_add_signed((row * f32::from(field.height / 2)).round() as i16);
        canvas.text(x, y, suit, ink);
    }
}

/// The stock: a card's back, woven like the border, with its count.
pub fn back(canvas: &mut Canvas, look: &Look, area: Rect, count: usize) {
    let face = blank(canvas, look, area, look.border().bg.unwrap_or_default());
    let knots = look.glyph(['◆', '◇'], ['#', ':']);
    for Position { x, y } in face.positions().filter(|_| face.height > 1) {
        canvas.glyph(
            Position::new(x, y),
            knots[usize::from(x - face.x + y - face.y) % 2],
            look.border(),
        );
    }
    let style = without_edges(look, area, look.on_border().add_modifier(Modifier::BOLD));
    canvas.centred(
        Rect {
            y: face.y + face.height / 2,
            ..face
        },
        &format!(" {count:>2} "),
        style,
    );
}

/// An empty place, with a word on it.
pub fn slot(canvas: &mut Canvas, look: &Look, area: Rect, word: &str, style: Style) {
    if area.height > 2 {
        edges(canvas, area, look.glyph(LINES, DOTS), style);
    } else {
        canvas.text(area.x, area.y, "[  ]", style);
    }
    let face = face_of(area);
    canvas.centred(
        Rect {
            y: face.y + (face.height - 1) / 2,
            ..face
        },
        word,
        style,
    );
}

/// The bottom card and the count of a pile, on the edge of its top card.
pub fn pile_tab(
    canvas: &mut Canvas,
    look: &Look,
    words: Words,
    area: Rect,
    bottom: Card,
    count: usize,
) {
    let tab = format!("{}×{count}", words.card(bottom));
    let ink = look
        .ink(bottom.suit(), Paper::Shaded)
        .remove_modifier(Modifier::BOLD);
    let y = if area.height > 2 { area.y } else { area.y + 1 };
    let face = face_of(area);
    if look.has_blocks() && area.height > 2 {
        let shade = look.text().fg(look.paper(Paper::Shaded));
        canvas.text(area.x, y, "▐", shade);
        canvas.text(area.right() - 1, y, "▌", shade);
        canvas.fill(
            Rect {
                y,
                height: 1,
                ..face
            },
            ink,
        );
    }
    canvas.text(
        face.x
            .min((area.right() + u16::from(area.height == 2)).saturating_sub(width(&tab))),
        y,
        &tab,
        ink,
    );
}
