//! The carpet, and all that lies on it.

mod arrows;
mod cards;
mod marks;
mod rug;

use carpet_core::{Place, Status};
use carpet_ui::frame::{Board, Prize};
use carpet_ui::input::Target;
use macroquad::math::Rect;

use super::geometry::{GAP, RADIUS, around, grown};
use super::layout::{Layout, Places};
use super::loom::Loom;
use super::motion::{Motion, Time};
use super::sheet::{Sheet, Zoom};

/// The width of a card that has just room for captions and keys of the usual size.
const CARD_FOR_TEXT: f32 = 56.0;

/// What every part of the table is drawn from.
struct Table<'a> {
    board: &'a Board,
    places: &'a Places,
    motion: &'a Motion,
    now: Time,
}

pub fn draw(sheet: &mut Sheet, board: &Board, layout: &Layout, motion: &Motion, now: Time) {
    let table = Table {
        board,
        places: &layout.places,
        motion,
        now,
    };
    sheet.within(layout.room, |sheet| table.carpet(sheet, layout));
    if board.shows_carpet() {
        table.resting_cards(sheet);
    } else if board.status == Status::Won {
        table.slots(sheet);
        table.resting_cards(sheet);
    } else {
        table.hotspots(sheet);
        table.in_play(sheet);
    }
    table.banner(sheet, layout.banner);
    table.flying_cards(sheet);
    let mut lit = layout.field;
    if let Prize::Part(calendar) = &board.prize {
        let loom = Loom::new(sheet, calendar.month, layout.month);
        loom.draw(sheet, calendar, motion.reveal(now));
        lit = around(loom.place(calendar.chosen).center(), layout.month.size());
    }
    table.sparks(sheet, lit);
}

/// A table that is only looked at, on a plain mat.
pub fn picture(sheet: &mut Sheet, board: &Board, area: Rect) {
    let places = Places::new(grown(area, -GAP), board);
    let table = Table {
        board,
        places: &places,
        motion: &Motion::settled(board, &places),
        now: 0.0,
    };
    let mat = sheet.darkened(board.weave, rug::VEIL_DARKNESS);
    sheet.plate(area, RADIUS, mat);
    table.in_play(sheet);
}

impl Table<'_> {
    fn in_play(&self, sheet: &mut Sheet) {
        // What is written on cards is enlarged only as far as they have room for it.
        let width = self.places.slot(Place::Stock).w;
        let room = Zoom((width / CARD_FOR_TEXT * f32::from(Zoom::USUAL.0)) as u8);
        // No arrows are drawn during a drag, whose cards have left their place.
        let arrows = match self.board.drag {
            Some(_) => &[],
            None => self.board.arrows.as_slice(),
        };
        sheet.zoomed(sheet.zoom.min(room.max(Zoom::USUAL)), |sheet| {
            self.slots(sheet);
            self.resting_cards(sheet);
            self.arrow_rings(sheet, arrows);
            self.marks(sheet);
            self.arrows(sheet, arrows);
        });
    }

    /// So many card widths, in units.
    fn widths(&self, share: f32) -> f32 {
        share * self.places.card.x
    }

    /// Cards are pressed where they belong, even while they are still on their way there.
    fn hotspots(&self, sheet: &mut Sheet) {
        for spot in &self.board.spots {
            if matches!(spot.place, Place::Cell(_)) && spot.cards.is_empty() && !spot.is_face_down {
                continue;
            }
            let top = Target::Place(spot.place, spot.cards.last().copied());
            sheet.hotspot(self.places.extent(spot), top);
            let seats = self.places.seats(spot.place, spot.cards.len());
            for (card, seat) in spot.cards.iter().zip(seats) {
                sheet.hotspot(seat.area, Target::Place(spot.place, Some(*card)));
            }
        }
        for number in 0..self.board.next.len() {
            sheet.hotspot(self.places.next(number), Target::Place(Place::Stock, None));
        }
    }

    /// Where the top card of a place lies, or would lie.
    fn top_of(&self, place: Place) -> Rect {
        let seats = self.places.seats(place, self.board.cards(place).len());
        let top = seats.last();
        top.map_or(self.places.slot(place), |seat| seat.area)
    }
}
