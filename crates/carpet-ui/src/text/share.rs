//! A result to paste to a friend. It shows no card.

use carpet_core::{Status, View};

use super::Words;
use crate::device::Device;
use crate::link;
use crate::weave::Weave;

impl Words {
    pub fn share(self, view: &View, device: &Device) -> String {
        let game = view.rules();
        let heading = match view.daily {
            Some(day) => say!(self, "share-daily", game = game, day = day),
            None => say!(
                self,
                "share-deal",
                game = game,
                deal = self.deal(&view.deal)
            ),
        };
        let (time, moves, home) = (view.time, self.moves(view.played), view.home.total());
        let result = match view.status {
            Status::Won => say!(self, "share-won", time = time, moves = moves),
            Status::DeadEnd => say!(
                self,
                "share-dead-end",
                time = time,
                moves = moves,
                home = home
            ),
            Status::Playing => say!(
                self,
                "share-playing",
                time = time,
                moves = moves,
                home = home
            ),
            _ => view.status.to_string(),
        };
        let mut lines = vec![
            [heading]
                .into_iter()
                .chain(self.tags(view))
                .collect::<Vec<String>>()
                .join(" · "),
            result,
        ];
        lines.push(
            self.help_used(view.tally)
                .unwrap_or_else(|| say!(self, "share-unaided")),
        );
        lines.push(Weave::of(&view.deal, view.level).emblem());
        lines.push(say!(
            self,
            "share-invitation",
            how = link::invitation(view, device)
        ));
        lines.join("\n")
    }
}
