//! The cards on the table.

mod card;
mod drag;
mod fan;
mod head;
pub mod list;
mod marks;
mod pile;

use carpet_core::Place;
use carpet_ui::action::Direction;
use carpet_ui::frame::{Board, Calendar, Spot};
use carpet_ui::input::Target;
use ratatui::layout::{Margin, Position, Rect, Size};

use super::canvas::{Canvas, row_of};
use super::carpet;
use super::layout::Layout;
use super::look::Look;
use super::loom::Loom;
use super::measure::shortened;
use super::signs::arrowhead;

/// What every part of the table is drawn from.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub look: &'a Look,
    pub layout: &'a Layout,
    pub board: &'a Board,
}

/// A small table for a page that has this much room: the shown card, the grid and its arrows.
pub fn picture(look: &Look, board: &Board, room: Size) -> Canvas {
    let (look, layout) = (&look.on_cloth(), &Layout::picture(room, board));
    let table = Table::new(look, layout, board);
    let mut canvas = Canvas::new(layout.table.as_size());
    canvas.fill(layout.table, look.text());
    let head = Rect::new(1, 0, layout.table.width - 1, 1);
    table.preview(&mut canvas, head);
    for spot in &board.spots {
        if let Place::Cell(_) = spot.place {
            table.cell(&mut canvas, spot, layout.place(spot.place));
        }
    }
    canvas
}

impl<'a> Table<'a> {
    pub fn new(look: &'a Look, layout: &'a Layout, board: &'a Board) -> Table<'a> {
        Table {
            look,
            layout,
            board,
        }
    }

    /// Draws the table, and gives the pile that the player points at if it could not be shown whole.
    pub fn draw(self, canvas: &mut Canvas) -> Option<&'a Spot> {
        let (look, layout, board) = (&self.look.on_cloth(), self.layout, self.board);
        let table = Table { look, ..self };
        let hem = Margin::new(1, layout.is_panel_beside().into());
        let cloth = layout.table.outer(hem).intersection(layout.border.inside());
        canvas.fill(cloth, look.text());
        let is_won = board.shows_carpet();
        if is_won {
            carpet::won(canvas, look, layout.field().inner(Margin::new(1, 0)));
        }
        let mut unseen = None;
        for spot in &board.spots {
            if is_won && !matches!(spot.place, Place::Foundation(_)) {
                continue;
            }
            let is_whole = table.spot(canvas, spot);
            if spot.is_pointed && !is_whole {
                unseen = Some(spot);
            }
        }
        table.preview(canvas, layout.preview());
        if layout.has_free_gaps() {
            table.in_gaps(canvas);
        }
        if let Some((banner, row)) = board.banner.as_ref().zip(layout.banner()) {
            let style = look.banner();
            canvas.fill(row, style);
            canvas.centred(row, &shortened(&banner.text, row.width), style);
        }
        unseen
    }

    /// Draws the month that a solved knot adds to, above its final position in small cards. It says
    /// whether there was room for both.
    pub fn under_month(&self, canvas: &mut Canvas, calendar: &Calendar) -> bool {
        let (look, area) = (self.look, self.layout.table);
        let cards = picture(look, self.board, Size::new(area.width, 0));
        // The picture's head is empty once the next card has come, and so is its last row.
        let grid = 2..cards.area().height - 1;
        let room = Size::new(
            area.width,
            area.height.saturating_sub(grid.len() as u16 + 1),
        );
        let month = Loom::within(calendar.month, room).picture(look, calendar, look.revealed());
        let rows = month.area().height;
        if rows > room.height {
            return false;
        }
        let top = area.y + (room.height - rows) / 2;
        for (picture, rows, top) in [(&month, 0..rows, top), (&cards, grid, top + rows + 1)] {
            let left = area.x + (area.width - picture.area().width) / 2;
            canvas.copy_rows(picture, rows, Position::new(left, top));
        }
        true
    }

    /// Draws a place, and says whether all its cards show.
    fn spot(&self, canvas: &mut Canvas, spot: &Spot) -> bool {
        let room = self.layout.place(spot.place);
        // A press on a cell's key or on a caption counts too.
        let pressable = match spot.place {
            Place::Cell(_) => Rect::new(room.x - 1, room.y, room.width + 1, room.height),
            _ => Rect::new(room.x, room.y, room.width, room.height + 1),
        };
        canvas
            .hotspots
            .add(pressable, Target::Place(spot.place, None));
        let mut is_whole = true;
        match spot.place {
            Place::Cell(_) => is_whole = self.cell(canvas, spot, room),
            Place::Waste => is_whole = self.waste(canvas, spot, room),
            Place::Foundation(_) => self.foundation(canvas, spot, room),
            Place::Stock => self.stock(canvas, spot, room),
        }
        if spot.has_cursor {
            let cards = match spot.place {
                Place::Cell(_) | Place::Waste => self.pile(spot).outline,
                _ => room,
            };
            marks::cursor(canvas, self.look, cards);
        }
        is_whole
    }

    fn cell(&self, canvas: &mut Canvas, spot: &Spot, room: Rect) -> bool {
        let look = self.look;
        let pile = self.pile(spot);
        // Cards are narrower than piles. Mats of one size show the grid that they both lie in.
        let has_mat = self.board.rules.building().is_some() && room.height > 2;
        let mut key_style = look.accent();
        if has_mat && (spot.is_face_down || !spot.cards.is_empty()) {
            canvas.fill(room, look.raised(look.text()));
            if pile.outline.x > room.x {
                key_style = look.raised(key_style);
            }
        }
        if spot.is_face_down {
            card::back(canvas, look, pile.outline, None);
            return true;
        }
        if spot.cards.is_empty() {
            let around = Rect::new(room.x - 1, room.y, room.width + 1, room.height + 1);
            carpet::glimpse(canvas, look, self.layout.field(), around);
            return true;
        }
        let rest = self.fanned(canvas, &pile);
        let (left, right) = (pile.outline.left(), pile.outline.right());
        if let Some(key) = &spot.key {
            // Beside a card's name, a key would read as a part of its rank.
            canvas.text(left - 1, room.y + room.height / 2, key, key_style);
        }
        // The list starts beside the top card, and goes on in the blank row below.
        let beside = Rect::new(right, room.y, room.right() - right, room.height);
        let mut below = Rect::new(left, room.bottom(), room.right() + 1 - left, 1);
        if let Some(card) = spot.incoming.filter(|_| !self.layout.has_free_gaps()) {
            let taken = marks::incoming(canvas, look, card, below, Direction::Up);
            below.x += taken;
            below.width -= taken;
        }
        let mut rows: Vec<Rect> = beside.rows().chain([below]).collect();
        // The list matters more than which way a lone arrow goes.
        let is_line = self.board.arrows.iter().any(|arrow| arrow.number.is_some());
        if pile.is_top_low() && (is_line || rest.is_empty()) {
            self.steps_beside(canvas, spot.place, &mut rows);
        }
        self.list(canvas, spot.place, rest, &rows)
    }

    fn waste(&self, canvas: &mut Canvas, spot: &Spot, room: Rect) -> bool {
        let look = self.look;
        let pile = self.pile(spot);
        if spot.cards.is_empty() {
            let style = self.slot_style(spot);
            card::slot(canvas, look, pile.outline, "", style);
            self.signs(canvas, spot, pile.outline, style);
        }
        let rest = self.fanned(canvas, &pile);
        let caption = row_of(room, room.height);
        head::caption(canvas, look, spot, caption);
        let below = caption.bottom()..self.layout.field().bottom();
        let mut rows: Vec<Rect> = below.map(|y| Rect { y, ..caption }).collect();
        if let Some(first) = rows.first_mut().filter(|_| !rest.is_empty()) {
            // It points from the card that surfaces next.
            canvas.glyph(
                first.x,
                first.y,
                arrowhead(look, Direction::Up),
                look.accent(),
            );
            first.x += 1;
            first.width -= 1;
        }
        self.list(canvas, spot.place, rest, &rows)
    }

    /// Draws the arrows between neighbours, and the card that would fill a hole.
    fn in_gaps(&self, canvas: &mut Canvas) {
        let (look, board) = (self.look, self.board);
        let outline = |place: Place| match place {
            Place::Cell(_) => board.spot(place).map(|spot| self.pile(spot).outline),
            _ => None,
        };
        for arrow in marks::leading(board) {
            if let Some(ends) = outline(arrow.from).zip(arrow.to.and_then(outline)) {
                self.arrow(canvas, arrow, ends.into());
            }
        }
        for spot in &board.spots {
            if let Some(card) = spot.incoming
                && let Some(pile) = outline(spot.place)
            {
                let above = Rect::new(pile.x, pile.y - 1, pile.width, 1);
                marks::incoming(canvas, look, card, above, Direction::Down);
            }
        }
    }
}
