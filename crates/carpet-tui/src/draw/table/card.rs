//! One card in cells. Its shape is all background colour, which leaves no seam in any font.

use carpet_core::Card;
use carpet_ui::weave::pips;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::fan::strip;
use crate::draw::canvas::{Canvas, row_of};
use crate::draw::look::{Look, Paper};
use crate::draw::measure::{widest, width};

/// The least width of a card on which three columns of pips fit.
const PIPS_FROM: u16 = 9;
const HIGHEST_NUMBER: u8 = 10;

/// A suit as it is written in a card's name.
pub fn suit_sign(look: &Look, card: Card) -> char {
    look.words.card(card).pop().unwrap_or(' ')
}

/// A card that lies under others, and shows only its name.
pub fn covered(canvas: &mut Canvas, look: &Look, area: Rect, card: Card, paper: Paper) {
    let ink = look.card(card.suit(), paper);
    canvas.fill(area, ink);
    if !look.has_colour() {
        // With no shades to tell the cards apart, each has its left edge drawn.
        for y in area.y + 1..area.bottom() {
            canvas.glyph(area.x, y, '|', ink);
        }
    }
    canvas.text(area.x, area.y, &look.words.card(card), ink);
}

/// The name of a covered card that a foundation wants.
pub fn wanted_name(canvas: &mut Canvas, look: &Look, area: Rect, card: Card) {
    let style = look.wanted(card.suit());
    let name = Rect::new(area.x, area.y, strip(look.words, card), 1);
    canvas.fill(name, style);
    canvas.text(area.x, area.y, &look.words.card(card), style);
}

pub fn face(canvas: &mut Canvas, look: &Look, area: Rect, card: Card, paper: Paper) {
    let ink = look.card(card.suit(), paper);
    let suit = suit_sign(look, card);
    canvas.fill(area, ink);
    let margin = u16::from(area.width > strip(look.words, card));
    canvas.text(area.x + margin, area.y, &look.words.card(card), ink);
    let last = area.bottom() - 1;
    if area.width >= PIPS_FROM && area.height >= 5 {
        picture(canvas, look, area.inner(Margin::new(0, 1)), card, ink);
        let x = area.right() - strip(look.words, card);
        canvas.text(x, last, &look.words.card(card), ink);
    } else if area.height >= 3 {
        canvas.glyph(area.x + area.width / 2, area.y + area.height / 2, suit, ink);
    }
}

/// The pips of a number card, or the figure of a court card.
fn picture(canvas: &mut Canvas, look: &Look, field: Rect, card: Card, ink: Style) {
    let number = card.rank().number();
    let suit = suit_sign(look, card);
    let middle = field.x + field.width / 2;
    if number > HIGHEST_NUMBER {
        let hats = [" .-./", " oOo ", "/\\^/\\"];
        let top = field.y + (field.height - 2) / 2;
        canvas.text(
            middle - 2,
            top,
            hats[usize::from(number - HIGHEST_NUMBER - 1)],
            ink,
        );
        canvas.text(middle - 2, top + 1, &format!("( {suit}"), ink);
        canvas.glyph(middle + 2, top + 1, ')', ink);
        canvas.text(middle - 1, top + 2, "/_\\", ink);
        return;
    }
    // The pips take an odd number of rows, so that there is a middle one.
    let reach = (field.height - 1) / 2;
    for (column, row) in pips_in(reach, number) {
        let x = middle.saturating_add_signed((column * 2.0) as i16);
        let down = (row * f32::from(reach)).round() as i16;
        let y = (field.y + field.height / 2).saturating_add_signed(down);
        canvas.glyph(x, y, suit, ink);
    }
}

/// Where the pips lie if they may reach so many rows from the middle one. In three rows the larger
/// numbers close ranks.
fn pips_in(reach: u16, number: u8) -> Vec<(f32, f32)> {
    let between: &[(f32, f32)] = match (reach, number) {
        (1, 7) => &[(0.0, 0.0)],
        (1, 9) => &[(0.0, -1.0), (0.0, 0.0), (0.0, 1.0)],
        (1, 10) => {
            let ends = [-1.0, 1.0].map(|row| [(-1.0, row), (0.0, row), (1.0, row)]);
            let middle = [(-1.5, 0.0), (-0.5, 0.0), (0.5, 0.0), (1.5, 0.0)];
            return [&ends[0][..], &middle, &ends[1]].concat();
        }
        _ => return pips(number),
    };
    [&pips(6), between].concat()
}

/// A card's back, woven like the border. The stock's has a count on it.
pub fn back(canvas: &mut Canvas, look: &Look, area: Rect, count: Option<usize>) {
    canvas.fill(area, look.solid(look.border()));
    let knots = look.glyph(['♦', '◊'], ['x', ':']);
    let count_row = area.height / 2;
    for row in (0..area.height).filter(|row| *row != count_row || count.is_none()) {
        let knot = |column: u16| knots[usize::from((column + row) % 2)];
        let line: String = (0..area.width).map(knot).collect();
        canvas.text(area.x, area.y + row, &line, look.solid(look.border()));
    }
    if let Some(count) = count {
        let style = look.solid(look.on_border().bold());
        canvas.centred(row_of(area, count_row), &count.to_string(), style);
    }
}

/// A place with no card that can be played, and a word on it.
pub fn slot(canvas: &mut Canvas, look: &Look, area: Rect, word: &str, style: Style) {
    canvas.fill(area, style);
    if !look.has_shades() && widest(word) + 2 <= area.width {
        for y in area.y..area.bottom() {
            canvas.glyph(area.x, y, ':', look.faint());
            canvas.glyph(area.right() - 1, y, ':', look.faint());
        }
    }
    // The word keeps the room that it needs in a terminal with wide signs.
    let margin = (area.width.saturating_sub(width(word)) / 2)
        .min(area.width.saturating_sub(widest(word) + 1));
    canvas.text(area.x + margin, area.y + (area.height - 1) / 2, word, style);
}
