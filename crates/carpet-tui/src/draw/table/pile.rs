//! The fanned cards of a cell or of the waste.

use carpet_core::{Card, Place};
use carpet_ui::frame::Spot;
use carpet_ui::input::Target;
use ratatui::layout::Rect;

use super::{Table, card, fan, marks};
use crate::draw::canvas::Canvas;
use crate::draw::look::{Flourish, Paper};

/// How many of the waste's cards are fanned.
const WASTE_FAN: usize = 3;
/// How much of the table the gleam of a new deal covers at once.
const GLEAM_WIDTH: f32 = 0.24;

pub struct Pile<'a> {
    spot: &'a Spot,
    /// Where its uppermost cards lie, as many as can be fanned, with the top one last.
    areas: Vec<Rect>,
    /// The room that they fill, or that one card would.
    pub outline: Rect,
}

impl Pile<'_> {
    /// Whether the top card is one row high, with no foot for signs.
    pub fn is_top_low(&self) -> bool {
        self.areas.last().is_some_and(|top| top.height == 1)
    }

    /// How many cards lie under the fanned ones.
    fn unfanned(&self) -> usize {
        self.spot.cards.len() - self.areas.len()
    }

    /// Where a card lies, or the fanned card that is nearest to it.
    pub fn area_of(&self, card: Card) -> Option<Rect> {
        let index = self.spot.cards.iter().position(|own| *own == card)?;
        self.areas
            .get(index.saturating_sub(self.unfanned()))
            .copied()
    }
}

impl Table<'_> {
    /// A cell's pile lies in the middle of its room. The waste keeps to the left, and so does a top
    /// card that may have a list beside it.
    pub fn pile<'a>(&self, spot: &'a Spot) -> Pile<'a> {
        let Table { look, board, .. } = *self;
        let (room, card) = (self.layout.place(spot.place), self.layout.shape.card);
        let is_waste = spot.place == Place::Waste;
        let deepest = if is_waste {
            spot.cards.len().saturating_sub(WASTE_FAN)
        } else {
            0
        };
        let lay = if is_waste { fan::spread } else { fan::in_cell };
        // Fans one row high would run together.
        let fanned =
            lay(look.words, &spot.cards[deepest..], room.width, card).filter(|_| card.height > 1);
        let is_too_long = fanned.is_none() && !spot.cards.is_empty();
        let has_list = board.rules.building().is_some() && (is_too_long || card.height == 1);
        let mut areas = fanned.unwrap_or_else(|| vec![Rect::new(0, 0, card.width, card.height)]);
        let width = areas.iter().map(|area| area.right()).max().unwrap_or(0);
        let margin = if is_waste || has_list {
            0
        } else {
            (room.width - width).div_ceil(2)
        };
        let outline = Rect::new(room.x + margin, room.y, width, room.height);
        areas.truncate(spot.cards.len());
        for area in &mut areas {
            area.x += outline.x;
            area.y += outline.y;
        }
        Pile {
            spot,
            areas,
            outline,
        }
    }

    /// Draws the fanned cards, and gives the rest. Cards that are being dragged are in neither.
    pub fn fanned<'a>(&self, canvas: &mut Canvas, pile: &Pile<'a>) -> &'a [Card] {
        let (look, board, spot) = (self.look, self.board, pile.spot);
        let lifted = board.drag.as_ref().filter(|drag| drag.from == spot.place);
        let lying = spot
            .cards
            .len()
            .saturating_sub(lifted.map_or(0, |drag| drag.cards.len()));
        if let Some(first) = pile.areas.first().filter(|_| lying <= pile.unfanned()) {
            card::slot(canvas, look, *first, "", look.raised(look.faint()));
        }
        for (index, area) in (pile.unfanned()..lying).zip(pile.areas.iter().copied()) {
            let card = spot.cards[index];
            let marked = marks::paper(board, spot, index);
            canvas
                .hotspots
                .add(area, Target::Place(spot.place, Some(card)));
            if index + 1 == lying {
                let paper = marked.unwrap_or_else(|| self.plain_paper(area));
                card::face(canvas, look, area, card, paper);
                self.signs(canvas, spot, area, look.mark(paper));
            } else {
                let paper = marked.unwrap_or(Paper::Covered(lying - 1 - index));
                card::covered(canvas, look, area, card, paper);
                if board.is_wanted(card) {
                    card::wanted_name(canvas, look, area, card);
                }
            }
        }
        &spot.cards[..pile.unfanned().min(lying)]
    }

    /// White, but for the gleam that crosses a new deal from corner to corner.
    fn plain_paper(&self, card: Rect) -> Paper {
        let field = self.layout.field();
        let along = |x: u16, y: u16| f32::from(x) + 2.0 * f32::from(y);
        let own = along(card.x, card.y) / along(field.right(), field.bottom());
        match self.look.flourish {
            Some((Flourish::Deal, share)) if (own - share).abs() < GLEAM_WIDTH / 2.0 => {
                Paper::Gleaming
            }
            _ => Paper::White,
        }
    }
}
