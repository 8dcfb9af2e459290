//! The month on its loom, with a legend under it.

use carpet_core::Part;
use carpet_ui::frame::Calendar;
use carpet_ui::weave::{Rgb, Weave, faded};
use macroquad::math::{Rect, vec2};

use super::laid::Laid;
use crate::art::Dashing;
use crate::scene::geometry::{GAP, HAIR, MARGIN, around, below, inset};
use crate::scene::loom::{HEIGHT, Loom, SHAPE};
use crate::scene::palette::{GOLD, TEXT};
use crate::scene::sheet::{SMALL, Sheet, Stroke};

/// Every month takes the same room, so that nothing below it moves when it is turned.
pub fn draw(sheet: &mut Sheet, calendar: &Calendar, area: Rect) -> Laid {
    let height = HEIGHT + sheet.zoom.times(MARGIN) - MARGIN;
    let middle = vec2(area.center().x, area.y + height / 2.0);
    let whole = around(middle, vec2(area.w.min(height * SHAPE), height));
    let loom = Loom::new(sheet, calendar.month, whole);
    loom.draw(sheet, calendar, 1.0);

    let field = Weave::of_month(calendar.month).dyes().field;
    let legend = (calendar.legend.iter()).map(|(part, name)| ((*part, field), name.clone()));
    let under = below(inset(whole, vec2(MARGIN, 0.0)), height + GAP);
    let legend: Vec<_> = legend.collect();
    let legend = sheet.legend(&legend, sheet.zoom.of(SMALL), under, scrap);
    let focused = calendar.days.iter().find(|day| day.is_focused);
    let focus = focused.map(|day| loom.place(day.day));
    Laid {
        focus: focus.map(|place| place.y - area.y..place.bottom() - area.y),
        ..(height + GAP + legend).into()
    }
}

/// A scrap of a part in this wool.
fn scrap(sheet: &mut Sheet, (part, wool): (Part, Rgb), area: Rect) {
    let (wool, edge) = match part {
        Part::Late => (faded(wool), Stroke::new(Dashing::Dashed, HAIR, TEXT)),
        Part::Bare | Part::Woven => (wool, Stroke::solid(HAIR, GOLD)),
    };
    sheet.fill(area, wool);
    sheet.ring(area, 0.0, edge);
}
