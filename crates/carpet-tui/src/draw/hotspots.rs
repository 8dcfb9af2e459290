//! What lies under the pointer. It is noted while drawing, so the two cannot disagree.

use carpet_core::Place;
use carpet_ui::input::Target;
use ratatui::layout::{Position, Rect};

#[derive(Default)]
pub struct Hotspots {
    /// The later ones lie on top.
    pub(super) targets: Vec<(Rect, Target)>,
    /// Where the grabbed card of a drag is.
    pub carried: Option<Rect>,
}

impl Hotspots {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    pub fn at(&self, position: Position) -> Option<&Target> {
        let mut from_top = self.targets.iter().rev();
        let (_, target) = from_top.find(|(area, _)| area.contains(position))?;
        Some(target)
    }

    /// The places under the grabbed card, each with the share of the card that lies over it.
    pub fn under_carried(&self) -> Vec<(Place, f32)> {
        let Some(card) = self.carried else {
            return Vec::new();
        };
        let covered = |(area, target): &(Rect, Target)| match target {
            Target::Place(place, None) if area.intersects(card) => {
                let share = area.intersection(card).area() as f32 / card.area() as f32;
                Some((*place, share))
            }
            _ => None,
        };
        self.targets.iter().filter_map(covered).collect()
    }
}
