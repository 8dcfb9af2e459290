//! The cards that follow the pointer.

use carpet_ui::frame::Drag;
use ratatui::layout::{Offset, Rect};

use super::{Table, card, fan};
use crate::draw::canvas::Canvas;
use crate::draw::look::Paper;

impl Table<'_> {
    /// Where each dragged card lies. The run is fanned anew, and kept on the screen.
    fn carried(&self, drag: &Drag, screen: Rect) -> Option<Vec<Rect>> {
        let pile = self.pile(self.board.spot(drag.from)?);
        let start = pile.area_of(*drag.cards.first()?)?;
        let size = self.layout.shape.card;
        let fanned = fan::spread(self.look.words, &drag.cards, screen.width, size)?;
        let whole = fanned.iter().copied().reduce(Rect::union)?;
        let moved = Rect::new(start.x, start.y, whole.width, whole.height)
            .offset(Offset::new(drag.offset.x as i32, drag.offset.y as i32))
            .clamp(screen);
        let corner = Offset::new(moved.x.into(), moved.y.into());
        Some(fanned.iter().map(|area| area.offset(corner)).collect())
    }

    pub fn dragged(&self, canvas: &mut Canvas, drag: &Drag) {
        let areas = self.carried(drag, canvas.area()).unwrap_or_default();
        canvas.hotspots.carried = areas.first().copied();
        let depths = (0..areas.len()).rev();
        for ((card, area), depth) in drag.cards.iter().zip(areas).zip(depths) {
            match depth {
                0 => card::face(canvas, self.look, area, *card, Paper::Selected),
                _ => card::covered(canvas, self.look, area, *card, Paper::Covered(depth)),
            }
        }
    }
}
