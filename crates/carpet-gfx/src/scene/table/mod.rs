//! The carpet, and all that lies on it.

mod arrows;
mod cards;
mod marks;
mod rug;

use carpet_core::{Place, Status};
use carpet_ui::frame::{Board, Frame};
use carpet_ui::input::Target;
use macroquad::math::Rect;

use super::layout::{Layout, Places};
use super::motion::{Motion, Time};
use super::sheet::Sheet;
use crate::art::Print;

/// What every part of the table is drawn from.
struct Table<'a> {
    board: &'a Board,
    layout: &'a Layout,
    places: &'a Places,
    motion: &'a Motion,
    now: Time,
    print: Print,
}

pub fn draw(sheet: &mut Sheet, frame: &Frame, layout: &Layout, motion: &Motion, now: Time) {
    let table = Table {
        board: &frame.board,
        layout,
        places: &layout.places,
        motion,
        now,
        print: Print {
            words: frame.style.words,
            four_colours: frame.style.four_colours,
            high_contrast: frame.style.high_contrast,
        },
    };
    table.carpet(sheet);
    let is_in_play = frame.board.status != Status::Won;
    if is_in_play {
        table.hotspots(sheet);
        table.slots(sheet);
    }
    table.resting_cards(sheet);
    if is_in_play {
        table.arrow_rings(sheet);
        table.marks(sheet);
        table.arrows(sheet);
    }
    table.banner(sheet);
    table.flying_cards(sheet);
    table.sparks(sheet);
}

impl Table<'_> {
    /// So many card widths, in units.
    fn widths(&self, share: f32) -> f32 {
        share * self.places.card.x
    }

    /// Cards are pressed where they belong, even while they are still on their way there.
    fn hotspots(&self, sheet: &mut Sheet) {
        for spot in &self.board.spots {
            let extent = self.places.extent(spot);
            if matches!(spot.place, Place::Cell(_)) && spot.cards.is_empty() {
                continue;
            }
            sheet.hotspot(
                extent,
                Target::Place(spot.place, spot.cards.last().copied()),
            );
            for (card, seat) in spot
                .cards
                .iter()
                .zip(self.places.seats(spot.place, spot.cards.len()))
            {
                if extent.contains(seat.area.center()) {
                    sheet.hotspot(seat.area, Target::Place(spot.place, Some(*card)));
                }
            }
        }
        for number in 0..self.board.next.len() {
            sheet.hotspot(self.places.next(number), Target::Place(Place::Stock, None));
        }
    }

    /// Where the top card of a place lies, or would lie.
    fn top_of(&self, place: Place) -> Rect {
        let seats = self
            .board
            .spot(place)
            .map(|spot| self.places.seats(spot.place, spot.cards.len()));
        let top = seats.and_then(|seats| seats.last().copied());
        top.map_or(self.places.slot(place), |seat| seat.area)
    }
}
