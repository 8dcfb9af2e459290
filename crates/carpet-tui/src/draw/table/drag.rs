//! The cards that follow the pointer.

use carpet_ui::frame::Board;
use ratatui::layout::{Offset, Rect};

use super::pile::Pile;
use super::{card, fan};
use crate::draw::canvas::Canvas;
use crate::draw::layout::Layout;
use crate::draw::look::{Look, Paper};

/// Where each dragged card lies. The run is fanned anew, and kept on the screen.
fn areas(look: &Look, layout: &Layout, board: &Board, screen: Rect) -> Option<Vec<Rect>> {
    let drag = board.drag.as_ref()?;
    let pile = Pile::new(look.words, layout, board, board.spot(drag.from)?);
    let start = pile.area_of(*drag.cards.first()?)?;
    let fanned = fan::spread(look.words, &drag.cards, screen.width, layout.card())?;
    let whole = fanned.iter().copied().reduce(Rect::union)?;
    let moved = Rect::new(start.x, start.y, whole.width, whole.height)
        .offset(Offset::new(drag.offset.x as i32, drag.offset.y as i32))
        .clamp(screen);
    let corner = Offset::new(moved.x.into(), moved.y.into());
    Some(fanned.iter().map(|area| area.offset(corner)).collect())
}

pub fn draw(canvas: &mut Canvas, look: &Look, layout: &Layout, board: &Board) {
    let Some((drag, areas)) = board
        .drag
        .as_ref()
        .zip(areas(look, layout, board, canvas.area()))
    else {
        return;
    };
    canvas.hotspots.carried = areas.first().copied();
    let depths = (0..areas.len()).rev();
    for ((card, area), depth) in drag.cards.iter().zip(areas).zip(depths) {
        match depth {
            0 => card::face(canvas, look, area, *card, Paper::Selected),
            _ => card::covered(canvas, look, area, *card, Paper::Covered(depth)),
        }
    }
}
