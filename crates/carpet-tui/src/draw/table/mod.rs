//! The cards on the table.

mod card;
mod fan;
mod head;
pub mod list;
mod marks;

use carpet_core::{Card, Place, Status};
use carpet_ui::frame::{Board, Spot};
use carpet_ui::input::Target;
use ratatui::layout::{Margin, Offset, Rect};

use super::canvas::{Canvas, row_of};
use super::carpet;
use super::layout::Layout;
use super::look::{Flourish, Look, Paper};
use super::measure::{shortened, width};
use super::signs::{Direction, arrowhead};

/// How many of the waste's cards are fanned.
const WASTE_FAN: usize = 3;
/// How much of the table the gleam of a new deal covers at once.
const GLEAM_WIDTH: f32 = 0.24;

struct Table<'a> {
    look: &'a Look,
    layout: &'a Layout,
    board: &'a Board,
}

/// Draws the table, and gives the pile that the player points at if it could not be shown whole.
pub fn draw<'a>(
    canvas: &mut Canvas,
    look: &Look,
    layout: &Layout,
    board: &'a Board,
) -> Option<&'a Spot> {
    let look = &look.on_cloth();
    let table = Table {
        look,
        layout,
        board,
    };
    let cloth = layout
        .table
        .outer(Margin::new(0, u16::from(layout.is_panel_beside())));
    canvas.fill(cloth.intersection(layout.border.inside()), look.text());
    let is_won = board.status == Status::Won;
    if is_won {
        let field = layout.field();
        carpet::won(
            canvas,
            look,
            Rect {
                x: field.x + 1,
                width: field.width - 2,
                ..field
            },
        );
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
    head::preview(canvas, look, board, layout.preview(), layout.card().width);
    table.between_cells(canvas);
    if let Some((banner, row)) = board.banner.as_ref().zip(layout.banner()) {
        canvas.fill(row, look.banner(banner.tone));
        canvas.centred(
            row,
            &shortened(&banner.text, row.width),
            look.banner(banner.tone),
        );
    }
    unseen
}

/// Draws the dragged cards, which lie over everything.
pub fn draw_dragged(canvas: &mut Canvas, look: &Look, layout: &Layout, board: &Board) {
    let table = Table {
        look,
        layout,
        board,
    };
    let Some(drag) = &board.drag else { return };
    let Some(spot) = board.spot(drag.from) else {
        return;
    };
    let fanned = table.fanned(spot);
    let grabbed = fanned
        .iter()
        .find(|(card, _)| drag.cards.first() == Some(card));
    let Some((_, start)) = grabbed.or(fanned.last()) else {
        return;
    };
    // The run is fanned anew, in as much room as it likes.
    let card = layout.card();
    let room = Rect::new(0, 0, canvas.area().width, card.height);
    let Some(areas) = fan::spread(look.words, &drag.cards, room, card) else {
        return;
    };
    let whole = areas
        .iter()
        .copied()
        .reduce(Rect::union)
        .unwrap_or_default();
    let moved = Rect {
        x: start.x,
        y: start.y,
        ..whole
    }
    .offset(Offset::new(drag.offset.x as i32, drag.offset.y as i32))
    .clamp(canvas.area());
    let shift = Offset::new(i32::from(moved.x) - i32::from(whole.x), moved.y.into());
    for (index, (card, area)) in drag.cards.iter().zip(&areas).enumerate() {
        match drag.cards.len() - 1 - index {
            0 => card::face(canvas, look, area.offset(shift), *card, Paper::Selected),
            under => card::covered(
                canvas,
                look,
                area.offset(shift),
                *card,
                Paper::Covered(under),
            ),
        }
    }
    canvas.hotspots.carried = areas.first().map(|area| area.offset(shift));
}

impl Table<'_> {
    /// The uppermost cards of a pile, as many as can be fanned, each with where it lies.
    fn fanned(&self, spot: &Spot) -> Vec<(Card, Rect)> {
        let (mut room, card) = (self.layout.place(spot.place), self.layout.card());
        let most = match spot.place {
            Place::Waste => spot.cards.len().min(WASTE_FAN),
            _ => spot.cards.len(),
        };
        let spread = |count: usize, room: Rect| {
            let cards = &spot.cards[spot.cards.len().checked_sub(count)?..];
            let areas = fan::spread(self.look.words, cards, room, card)?;
            Some(cards.iter().copied().zip(areas).collect::<Vec<_>>())
        };
        // Piles one row high would run together, so they are listed.
        let whole = spread(most, room).filter(|_| card.height > 1);
        let mut fanned = whole.unwrap_or_else(|| {
            if self.board.rules.building().is_some() {
                room.width = card.width;
            }
            spread(1, room).unwrap_or_default()
        });
        if let (Place::Waste, Some((_, first))) = (spot.place, fanned.first().copied()) {
            for (_, area) in &mut fanned {
                area.x -= first.x - room.x;
            }
        }
        fanned
    }

    /// The room that a place's cards fill.
    fn outline(&self, spot: &Spot) -> Rect {
        let room = self.layout.place(spot.place);
        match spot.place {
            Place::Cell(_) | Place::Waste => {
                let areas = self.fanned(spot).into_iter().map(|(_, area)| area);
                let single = Rect {
                    width: self.layout.card().width,
                    ..room
                };
                let cards = areas.reduce(Rect::union).unwrap_or(single);
                Rect {
                    x: cards.x,
                    width: cards.width,
                    ..room
                }
            }
            _ => room,
        }
    }

    /// Draws a place, and says whether all its cards show.
    fn spot(&self, canvas: &mut Canvas, spot: &Spot) -> bool {
        let Table {
            look,
            layout,
            board,
        } = *self;
        let room = layout.place(spot.place);
        let is_cell = matches!(spot.place, Place::Cell(_));
        // A press on a cell's key or on a caption counts too.
        let pressable = Rect {
            x: room.x - u16::from(is_cell),
            width: room.width + u16::from(is_cell),
            height: room.height + u16::from(!is_cell),
            ..room
        };
        canvas
            .hotspots
            .add(pressable, Target::Place(spot.place, None));
        let mut is_whole = true;
        match spot.place {
            Place::Foundation(suit) => head::foundation(canvas, look, board, spot, suit, room),
            Place::Cell(_) => is_whole = self.cell(canvas, spot, room),
            Place::Waste => is_whole = self.waste(canvas, spot, room),
            _ => {
                head::stock(canvas, look, board, spot, room);
                let end = match board.preview {
                    0 => layout.preview().right(),
                    _ => room.right() + 1,
                };
                let row = Rect::new(room.x, room.bottom(), end.max(room.right()) - room.x, 1);
                head::caption(canvas, look, spot, row);
            }
        }
        if spot.has_cursor {
            marks::cursor(canvas, look, self.outline(spot));
        }
        is_whole
    }

    fn cell(&self, canvas: &mut Canvas, spot: &Spot, room: Rect) -> bool {
        if spot.cards.is_empty() {
            let around = Rect::new(room.x - 1, room.y, room.width + 1, room.height + 1);
            carpet::glimpse(canvas, self.look, self.layout.field(), around);
            return true;
        }
        let rest = self.pile(canvas, spot);
        let outline = self.outline(spot);
        if let Some(key) = &spot.key {
            // Beside a card's name, a key would read as a part of its rank.
            canvas.text(
                outline.x - 1,
                room.y + room.height / 2,
                key,
                self.look.accent(),
            );
        }
        // The list starts beside the top card, and goes on in the blank row below.
        let beside = Rect::new(
            outline.right(),
            room.y,
            room.right() - outline.right(),
            room.height,
        );
        let below = Rect::new(room.x, room.bottom(), room.width + 1, 1);
        let rows: Vec<Rect> = match room.height {
            1 => vec![beside, below],
            _ => beside.rows().chain([below]).collect(),
        };
        list::draw(canvas, self.look, self.board, rest, &rows)
    }

    fn waste(&self, canvas: &mut Canvas, spot: &Spot, room: Rect) -> bool {
        let Table {
            look,
            layout,
            board,
        } = *self;
        if spot.cards.is_empty() {
            let style = head::slot_style(look, board, spot, look.quiet());
            card::slot(canvas, look, self.outline(spot), "", style);
            marks::signs(canvas, look, board, spot, self.outline(spot), style);
        }
        let rest = self.pile(canvas, spot);
        head::caption(canvas, look, spot, row_of(room, room.height));
        let below = Rect {
            y: room.bottom() + 1,
            height: layout.field().bottom() - room.bottom() - 1,
            ..room
        };
        list::draw(
            canvas,
            look,
            board,
            rest,
            &below.rows().collect::<Vec<Rect>>(),
        )
    }

    /// Draws the cards that can be fanned, and gives the rest.
    fn pile<'a>(&self, canvas: &mut Canvas, spot: &'a Spot) -> &'a [Card] {
        let Table { look, board, .. } = *self;
        let fanned = self.fanned(spot);
        let rest = &spot.cards[..spot.cards.len() - fanned.len()];
        let is_lifted = |card: &Card| board.drag.iter().any(|drag| drag.cards.contains(card));
        let lying = spot
            .cards
            .iter()
            .take_while(|card| !is_lifted(card))
            .count();
        for (index, (card, area)) in (rest.len()..).zip(fanned) {
            let marked = marks::paper(board, spot, index);
            if index >= lying {
                if index == rest.len() {
                    card::slot(canvas, look, area, "", look.raised(look.faint()));
                }
                continue;
            }
            canvas
                .hotspots
                .add(area, Target::Place(spot.place, Some(card)));
            if index + 1 == lying {
                let paper = marked.unwrap_or_else(|| self.plain_paper(area));
                card::face(canvas, look, area, card, paper);
                marks::signs(canvas, look, board, spot, area, look.mark(paper));
            } else {
                let paper = marked.unwrap_or(Paper::Covered(lying - 1 - index));
                card::covered(canvas, look, area, card, paper);
                if board.is_wanted(card) {
                    card::wanted_name(canvas, look, area, card);
                }
            }
        }
        &rest[..rest.len().min(lying)]
    }

    /// White, but for the gleam that crosses a new deal from corner to corner.
    fn plain_paper(&self, area: Rect) -> Paper {
        let field = self.layout.field();
        let along = |x: u16, y: u16| f32::from(x) + 2.0 * f32::from(y);
        let own = along(area.x, area.y) / along(field.right(), field.bottom());
        match self.look.flourish {
            Some((Flourish::Deal, share)) if (own - share).abs() < GLEAM_WIDTH / 2.0 => {
                Paper::Gleaming
            }
            _ => Paper::White,
        }
    }

    /// Draws what lies in the gaps of the grid: arrows between neighbours, and the card that would
    /// fill a hole.
    fn between_cells(&self, canvas: &mut Canvas) {
        let Table {
            look,
            layout,
            board,
        } = *self;
        let has_gaps = layout.card().height >= 4;
        for arrow in board.arrows.iter().filter(|_| has_gaps) {
            if let (Place::Cell(_), Some(to @ Place::Cell(_))) = (arrow.from, arrow.to)
                && let Some((from, to)) = board.spot(arrow.from).zip(board.spot(to))
            {
                marks::arrow(
                    canvas,
                    look,
                    board,
                    arrow,
                    [from, to].map(|spot| self.outline(spot)),
                );
            }
        }
        for spot in &board.spots {
            let Some(card) = spot.incoming else { continue };
            let pile = self.outline(spot);
            // In a small terminal the row above may list another pile's cards.
            let (y, direction) = match (has_gaps, spot.cards.len()) {
                (true, _) => (pile.y - 1, Direction::Down),
                (false, 1) => (pile.bottom(), Direction::Up),
                (false, _) => continue,
            };
            let style = look.card(card.suit(), Paper::Next);
            let text = format!("{}{}", arrowhead(look, direction), look.words.card(card));
            let chip = Rect::new(pile.x, y, (width(&text) + 2).min(pile.width), 1);
            canvas.fill(chip, style);
            canvas.text(chip.x, y, &text, style);
        }
    }
}
