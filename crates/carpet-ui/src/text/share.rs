//! A result to paste to a friend. It shows no card.

use carpet_core::{Record, Status, View};

use super::Words;
use crate::device::Device;
use crate::link;
use crate::weave::Weave;

impl Words {
    /// The result of the game or the knot on the table.
    pub fn share(self, view: &View, device: &Device) -> String {
        match &view.knot {
            Some(knot) => self.share_knot(knot, view.time, device),
            None => self.share_game(view, self.outcome(view), device),
        }
    }

    /// The result of a past game, unless its moves cannot be read.
    pub fn share_record(self, record: &Record, device: &Device) -> Option<String> {
        let view = carpet_core::Replay::of_record(record)?.view(record.played);
        let outcome = if view.status == Status::Playing {
            let (moves, home) = (self.moves(view.played), view.home.total());
            say!(
                self,
                "share-given-up",
                time = view.time,
                moves = moves,
                home = home
            )
        } else {
            self.outcome(&view)
        };
        Some(self.share_game(&view, outcome, device))
    }

    fn outcome(self, view: &View) -> String {
        let (time, moves, home) = (view.time, self.moves(view.played), view.home.total());
        match view.status {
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
        }
    }

    fn share_game(self, view: &View, outcome: String, device: &Device) -> String {
        let game = view.rules();
        let mut heading = vec![match view.daily {
            Some(day) => say!(self, "share-daily", game = game, day = day),
            None => say!(
                self,
                "share-deal",
                game = game,
                deal = self.deal(&view.deal)
            ),
        }];
        heading.extend(self.tags(view));
        if let Some(preview) = link::unusual_preview(view) {
            heading.push(say!(self, "tag-preview", count = preview.cards()));
        }
        let help = self.help_used(view.tally);
        let lines = [
            heading.join(" · "),
            outcome,
            help.unwrap_or_else(|| say!(self, "share-unaided")),
            Weave::of(&view.deal, view.level).emblem(),
            say!(
                self,
                "share-invitation",
                how = link::invitation(view, device)
            ),
        ];
        lines.join("\n")
    }
}
