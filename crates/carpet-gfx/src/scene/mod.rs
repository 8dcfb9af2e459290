//! Turns the game into a list of things to draw. It knows nothing of the real window.

mod layout;
mod motion;
mod page;
mod palette;
mod panel;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

use carpet_core::{Card, Move, Place, Switch, View};
use carpet_ui::legacy::app::App;
use macroquad::math::Vec2;

pub use layout::Layout;
pub use motion::{Motion, Time};
pub use palette::{FLOOR, tint};
pub use sheet::{Click, Sheet};

use crate::art::{Print, Size};

/// All that one frame shows.
pub struct Scene<'a> {
    pub app: &'a App,
    pub layout: &'a Layout,
    /// The layout for which the cards and the carpet are painted. It lags while the window is being resized.
    pub painted: &'a Layout,
    pub motion: &'a Motion,
    pub now: Time,
    pub pointer: Option<Vec2>,
    pub is_pressed: bool,
    /// The place whose cards are dragged, and how far they have come.
    pub drag: Option<(Place, Vec2)>,
}

pub fn layout_of(view: &View, size: Size) -> Layout {
    Layout::new(size, view.rules().grid(), view.rules().building().is_some())
}

/// The cards that a drag picks up: as few as any of the pile's moves carries.
pub fn lifted(view: &View, place: Place) -> &[Card] {
    let pile = view.pile(place);
    let moves = |card: &Card| {
        view.steps_from(place)
            .any(|step| matches!(step.play, Move::Home(own) | Move::Build(own, _) if own == *card))
    };
    &pile[pile
        .iter()
        .rposition(moves)
        .unwrap_or(pile.len().saturating_sub(1))..]
}

impl Scene<'_> {
    fn print(&self) -> Print {
        Print {
            words: self.app.words(),
            four_colours: self.app.is_on(Switch::FourColours),
            high_contrast: self.app.is_on(Switch::HighContrast),
        }
    }

    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet {
            unit: self.layout.unit,
            high_contrast: self.print().high_contrast,
            pointer: self
                .pointer
                .filter(|_| self.app.page().is_none() && self.drag.is_none()),
            is_pressed: self.is_pressed,
            ..Sheet::default()
        };
        self.table(&mut sheet);
        self.panel(&mut sheet);
        if let Some(page) = self.app.page() {
            sheet.pointer = self.pointer;
            self.page(&mut sheet, page);
        }
        sheet
    }
}
