//! What makes a place stand out. A sign lies on the card that it marks, so that it cannot be taken
//! for a neighbour's.

use std::cmp::Ordering;

use carpet_core::{Card, Place};
use carpet_ui::action::Direction;
use carpet_ui::frame::{Arrow, Board, Mark, Spot, Voice};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Table;
use super::fan::strip;
use crate::draw::canvas::Canvas;
use crate::draw::layout::STRIP;
use crate::draw::look::{Look, Paper};
use crate::draw::measure::width;
use crate::draw::signs;

/// The longest shaft of an arrow.
const SHAFT: u16 = 4;

/// Which way an arrow points, if it leads anywhere.
fn direction(board: &Board, arrow: &Arrow) -> Option<Direction> {
    let grid = board.rules.grid();
    Some(match (arrow.from, arrow.to?) {
        (Place::Cell(from), Place::Cell(to)) => {
            let ((column, row), (to_column, to_row)) = (grid.locate(from), grid.locate(to));
            match to_row.cmp(&row) {
                Ordering::Less => Direction::Up,
                Ordering::Greater => Direction::Down,
                Ordering::Equal if to_column < column => Direction::Left,
                Ordering::Equal => Direction::Right,
            }
        }
        (_, Place::Foundation(_)) => Direction::Up,
        _ => Direction::Down,
    })
}

/// The arrows that stand out: of a line of moves, only the move to come.
pub fn leading(board: &Board) -> impl DoubleEndedIterator<Item = &Arrow> {
    board.arrows.iter().filter(|arrow| !board.is_later(arrow))
}

/// The arrows that start at a place, each as its number in a line and the way that it goes. One to
/// a foundation has two heads. The later moves of a line are in the style `later`.
fn steps(look: &Look, board: &Board, place: Place, later: Style) -> Vec<(String, Style)> {
    let step = |arrow: &Arrow| {
        let mut text = arrow.number.map_or(String::new(), |own| own.to_string());
        let head = direction(board, arrow).map(|way| signs::arrowhead(look, way));
        text.extend(head);
        if let Some(Place::Foundation(_)) = arrow.to {
            text.extend(head);
        }
        if board.is_later(arrow) {
            (text, later)
        } else {
            (text, look.badge(arrow.voice))
        }
    };
    let from_here = board.arrows.iter().filter(|arrow| arrow.from == place);
    from_here.map(step).collect()
}

/// The paper of the card at `index` in a spot's pile, if a mark or an arrow colours it.
pub fn paper(board: &Board, spot: &Spot, index: usize) -> Option<Paper> {
    let is_top = index + 1 >= spot.cards.len();
    let moves = |card: Card| spot.cards.iter().take(index + 1).any(|own| *own == card);
    let touches = |arrow: &&Arrow| {
        let starts_here = arrow.from == spot.place && arrow.card.map_or(is_top, moves);
        starts_here || is_top && arrow.to == Some(spot.place)
    };
    match spot.mark {
        Some(Mark::Selected) if is_top => Some(Paper::Selected),
        Some(Mark::Target) if is_top => Some(Paper::Target),
        _ => Some(Paper::PointedOut(leading(board).rfind(touches)?.voice)),
    }
}

/// A spot's signs but for its steps, the most important first.
fn signs_of(look: &Look, board: &Board, spot: &Spot, on_paper: Style) -> Vec<(char, Style)> {
    let mark = |mark: Mark| (signs::of_mark(look, mark), on_paper);
    let chosen = spot.mark.filter(|mark| *mark != Mark::Movable);
    let mut all: Vec<(char, Style)> = chosen.map(mark).into_iter().collect();
    for arrow in leading(board) {
        if arrow.from == spot.place || arrow.to == Some(spot.place) {
            all.push((signs::of_voice(look, arrow.voice), look.badge(arrow.voice)));
        }
    }
    if spot.mark == Some(Mark::Movable) {
        all.push(mark(Mark::Movable));
    }
    if spot.is_fresh {
        all.push((signs::FRESH, on_paper));
    }
    all
}

/// Draws the cursor against the side of a pile.
pub fn cursor(canvas: &mut Canvas, look: &Look, pile: Rect) {
    let (x, way) = match pile.x.checked_sub(1) {
        Some(x) => (x, Direction::Right),
        None => (pile.right(), Direction::Left),
    };
    let style = look.bold(look.focus());
    canvas.glyph(x, pile.y, signs::arrowhead(look, way), style);
}

/// Draws at the start of `row` the card that would fill a hole, pointing at it, and gives its
/// width.
pub fn incoming(canvas: &mut Canvas, look: &Look, card: Card, row: Rect, hole: Direction) -> u16 {
    let style = look.card(card.suit(), Paper::Next);
    let text = format!("{}{}", signs::arrowhead(look, hole), look.words.card(card));
    let width = row.width.min(1 + STRIP);
    canvas.fill(Rect { width, ..row }, style);
    canvas.text(row.x, row.y, &text, style);
    width
}

impl Table<'_> {
    /// Draws a cell's steps off its card, which is too low for them, and takes their room from `rows`.
    pub fn steps_beside(&self, canvas: &mut Canvas, place: Place, rows: &mut [Rect]) {
        let Table { look, board, .. } = *self;
        for (text, style) in steps(look, board, place, look.bold(look.voice(Voice::Coach))) {
            if let Some(row) = rows.iter_mut().find(|row| row.width >= width(&text)) {
                row.x = canvas.text(row.x, row.y, &text, style);
                row.width -= width(&text);
            }
        }
    }

    /// Draws a spot's signs on its top card: along the foot, or after the name if the card is one row
    /// high.
    pub fn signs(&self, canvas: &mut Canvas, spot: &Spot, top: Rect, on_paper: Style) {
        let Table { look, board, .. } = *self;
        let name = spot.cards.last().map_or(3, |card| strip(look.words, *card));
        let room = match top.height {
            1 => top.width.saturating_sub(name + 1).max(1),
            _ => top.width,
        };
        let mut all = Vec::new();
        if top.height > 1 {
            for (text, style) in steps(look, board, spot.place, on_paper) {
                all.extend(text.chars().map(|sign| (sign, style)));
            }
        }
        all.extend(signs_of(look, board, spot, on_paper));
        all.truncate(room.into());
        let first = match top.height {
            1 => top.right() - all.len() as u16,
            _ => top.x,
        };
        for ((sign, style), x) in all.into_iter().zip(first..) {
            canvas.glyph(x, top.bottom() - 1, sign, style);
        }
    }

    /// Draws an arrow in the gap between two neighbouring piles.
    pub fn arrow(&self, canvas: &mut Canvas, arrow: &Arrow, [from, to]: [Rect; 2]) {
        let Table { look, board, .. } = *self;
        let Some(direction) = direction(board, arrow) else {
            return;
        };
        let style = look.bold(look.voice(arrow.voice));
        let (head, shaft) = (signs::arrowhead(look, direction), signs::shaft(arrow.voice));
        let (x, y, text) = match direction {
            Direction::Up | Direction::Down => {
                let middle = from.x + from.width / 2;
                let gap = from.bottom().min(to.bottom());
                (middle - 1, gap, format!("{shaft}{head}{shaft}"))
            }
            Direction::Left | Direction::Right => {
                let start = from.right().min(to.right());
                let gap = from.x.max(to.x) - start;
                let length = gap.clamp(1, SHAFT + 1);
                let shaft = shaft.to_string().repeat(usize::from(length) - 1);
                let text = match direction {
                    Direction::Left => format!("{head}{shaft}"),
                    _ => format!("{shaft}{head}"),
                };
                // The first row is the cursor's, and the middle one the key's.
                (start + gap.saturating_sub(length) / 2, from.y + 1, text)
            }
        };
        canvas.text(x, y, &text, style);
    }
}
