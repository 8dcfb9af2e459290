//! Sends the terminal what has changed on the screen.
//!
//! ratatui's own writer counts on the width of every character, and one that comes out wider shifts
//! the rest of its row. This one starts each text at its own column, and writes the blanks after a
//! text first, so that it can grow into them.

use std::io::{self, Write};
use std::ops::Range;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use crate::draw::{Canvas, widest, width};

const ATTRIBUTES: [(Modifier, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::REVERSED, Attribute::Reverse),
];

/// Turns a terminal that shows `old`, or anything if there is none, into one that shows `new`.
pub fn write_changes(out: &mut impl Write, old: Option<&Canvas>, new: &Canvas) -> io::Result<()> {
    let old = old.filter(|old| old.area() == new.area());
    let mut pen = Pen {
        out,
        at: None,
        last: Cell::EMPTY,
    };
    for y in 0..new.area().height {
        let (cells, starts) = new.row(y);
        // The columns before this one may have been written over by a text that grew.
        let mut spoiled_until = 0;
        for run in runs(cells, starts) {
            let is_same = |old: &Canvas| old.row(y).0[run.clone()] == cells[run.clone()];
            if run.start < spoiled_until || !old.is_some_and(is_same) {
                let reach = pen.run(run.start as u16, y, &cells[run.clone()])?;
                spoiled_until = spoiled_until.max(run.start + usize::from(reach));
            }
        }
    }
    pen.dip(&Cell::EMPTY)
}

/// The cells that show something, each with its column: all but the second halves of wide
/// characters.
fn characters(cells: &[Cell]) -> impl Iterator<Item = (usize, &Cell)> {
    let mut next = 0;
    cells.iter().enumerate().filter(move |(column, cell)| {
        let shows = *column >= next;
        if shows {
            let symbol = cell.symbol();
            next = column
                + if symbol.is_ascii() {
                    1
                } else {
                    width(symbol).into()
                };
        }
        shows
    })
}

/// Cuts a row wherever a text starts or the background changes.
fn runs(cells: &[Cell], starts: &[bool]) -> Vec<Range<usize>> {
    let background = |cell: &Cell| (cell.bg, cell.modifier.contains(Modifier::REVERSED));
    let mut runs = Vec::new();
    let mut start = 0;
    for (column, cell) in characters(cells).skip(1) {
        if starts[column] || background(cell) != background(&cells[start]) {
            runs.push(start..column);
            start = column;
        }
    }
    runs.push(start..cells.len());
    runs
}

/// Writes cells, and remembers the terminal's state so as not to repeat itself.
struct Pen<'a, W> {
    out: &'a mut W,
    /// The cursor's column and row, if they are certain.
    at: Option<(u16, u16)>,
    /// A cell in the style that the terminal writes in.
    last: Cell,
}

impl<W: Write> Pen<'_, W> {
    /// Writes a run, and gives the most columns that it may have taken.
    fn run(&mut self, x: u16, y: u16, cells: &[Cell]) -> io::Result<u16> {
        if cells.iter().all(|cell| cell.symbol().is_ascii()) {
            self.write(x, y, cells)?;
            return Ok(cells.len() as u16);
        }
        let last = characters(cells)
            .filter(|(_, cell)| cell.symbol() != " ")
            .last();
        let end = last.map_or(0, |(column, cell)| {
            column + usize::from(width(cell.symbol()))
        });
        let (text, blanks) = cells.split_at(end.min(cells.len()));
        self.write(x + text.len() as u16, y, blanks)?;
        self.write(x, y, text)?;
        self.at = None;
        Ok(characters(text)
            .map(|(_, cell)| widest(cell.symbol()))
            .sum())
    }

    fn write(&mut self, x: u16, y: u16, cells: &[Cell]) -> io::Result<()> {
        if cells.is_empty() {
            return Ok(());
        }
        if self.at != Some((x, y)) {
            queue!(self.out, MoveTo(x, y))?;
        }
        for (_, cell) in characters(cells) {
            self.dip(cell)?;
            self.out.write_all(cell.symbol().as_bytes())?;
        }
        self.at = Some((x + cells.len() as u16, y));
        Ok(())
    }

    /// Takes on a cell's style.
    fn dip(&mut self, cell: &Cell) -> io::Result<()> {
        if !cell.modifier.contains(self.last.modifier) {
            queue!(self.out, SetAttribute(Attribute::Reset))?;
            self.last = Cell::EMPTY;
        }
        for (modifier, attribute) in ATTRIBUTES {
            if (cell.modifier - self.last.modifier).contains(modifier) {
                queue!(self.out, SetAttribute(attribute))?;
            }
        }
        if cell.fg != self.last.fg {
            queue!(self.out, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        if cell.bg != self.last.bg {
            queue!(self.out, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        self.last.clone_from(cell);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use carpet_ui::device::Device;
    use carpet_ui::samples;
    use carpet_ui::text::{Lang, Words};
    use ratatui::layout::Size;
    use ratatui::style::Style;

    use super::*;
    use crate::draw::{self, Depth, Look};

    const SIZE: Size = Size::new(80, 24);

    fn changes(old: Option<&Canvas>, new: &Canvas) -> String {
        let mut bytes = Vec::new();
        write_changes(&mut bytes, old, new).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    /// A terminal with room on its right, since the emulator cannot be told not to wrap.
    fn terminal() -> vt100::Parser {
        vt100::Parser::new(SIZE.height, 2 * SIZE.width, 0)
    }

    fn drawn(app: &carpet_ui::app::App) -> Canvas {
        let frame = app.frame();
        draw::screen(&frame, &Look::new(&frame, Depth::True, None), SIZE)
    }

    #[test]
    fn the_changes_from_any_screen_to_the_next_give_that_screen() {
        let mut patched = terminal();
        let mut old = None;
        for (name, app) in samples::all(Words::new(Lang::ENGLISH), Device::Terminal) {
            let new = drawn(&app);
            patched.process(changes(old.as_ref(), &new).as_bytes());
            let mut fresh = terminal();
            fresh.process(changes(None, &new).as_bytes());
            let mut cells = new.area().positions();
            let is_same = cells
                .all(|at| patched.screen().cell(at.y, at.x) == fresh.screen().cell(at.y, at.x));
            assert!(is_same, "{name}");
            assert_eq!(changes(Some(&new), &new), "");
            old = Some(new);
        }
    }

    #[test]
    fn the_cards_keep_their_places_and_names_where_suits_and_cyrillic_are_wide() {
        const WIDE: [(char, char); 7] = [
            ('♠', '黒'),
            ('♥', '心'),
            ('♣', '花'),
            ('Т', 'Ａ'),
            ('В', 'Ｊ'),
            ('Д', 'Ｑ'),
            ('К', 'Ｋ'),
        ];
        let widened = |text: &str| -> String {
            let wide = |letter| {
                WIDE.iter()
                    .find(|(own, _)| *own == letter)
                    .map_or(letter, |(_, wide)| *wide)
            };
            text.chars().map(wide).collect()
        };
        for lang in Lang::all() {
            let words = Words::new(lang);
            let app = samples::app("complex:1", samples::PILES, "", words, Device::Terminal);
            let canvas = drawn(&app);
            let mut wide = terminal();
            wide.process(widened(&changes(None, &canvas)).as_bytes());
            for card in app
                .frame()
                .board
                .spots
                .iter()
                .flat_map(|spot| &spot.cards)
                .filter(|card| {
                    app.view()
                        .home
                        .top(card.suit())
                        .is_none_or(|top| card.rank() >= top.rank())
                })
            {
                let name = words.card(*card);
                let is_name = |at: &ratatui::layout::Position| {
                    let rest = &canvas.row(at.y).0[at.x.into()..];
                    rest.iter()
                        .map(Cell::symbol)
                        .collect::<String>()
                        .starts_with(&name)
                };
                let at = canvas.area().positions().find(is_name).unwrap();
                let seen = wide
                    .screen()
                    .contents_between(at.y, at.x, at.y, at.x + widest(&name));
                assert!(seen.starts_with(&widened(&name)), "{name} is {seen}");
            }
        }
    }

    #[test]
    fn a_text_can_hold_wide_characters_and_sends_no_control_character() {
        let mut canvas = Canvas::new(SIZE);
        canvas.text(0, 0, "日本\x1b[2J\x07!", Style::reset().reversed());
        let mut seen = terminal();
        seen.process(changes(None, &canvas).as_bytes());
        assert_eq!(seen.screen().contents().trim_end(), "日本[2J!");
    }
}
