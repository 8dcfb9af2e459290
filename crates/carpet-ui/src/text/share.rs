//! A result to paste to a friend. It shows no card.

use carpet_core::coach::Skill;
use carpet_core::{GameView, Playing, Record, Replay, Status, View};

use super::Words;
use crate::device::Device;
use crate::link;
use crate::weave::Weave;

impl Words {
    /// The result of the game or the knot on the table.
    pub fn share(self, view: &View, device: &Device) -> String {
        match &view.playing {
            Playing::Game(game) => {
                let skill = game.summary.and_then(|summary| summary.conclusion?.skill);
                self.share_game(view, *game, self.outcome(view), skill, device)
            }
            Playing::Knot(knot) => match &knot.solving {
                Some(first) if knot.progress.tries.is_empty() => {
                    self.share_knot(&first.knot, first.time, device)
                }
                _ => self.share_knot(&knot.progress, view.time, device),
            },
        }
    }

    /// The result of a past game, unless its moves cannot be read.
    pub fn share_record(self, record: &Record, device: &Device) -> Option<String> {
        let view = Replay::of_record(record)?.view(record.played);
        let outcome = if view.status == Status::Playing {
            let (time, moves, home) = (view.time, self.moves(view.played), view.home.total());
            say!(self, "share-given-up", time, moves, home)
        } else {
            self.outcome(&view)
        };
        Some(self.share_game(&view, view.game()?, outcome, record.skill(), device))
    }

    fn outcome(self, view: &View) -> String {
        let (time, moves, home) = (view.time, self.moves(view.played), view.home.total());
        match view.status {
            Status::Won => say!(self, "share-won", time, moves),
            Status::DeadEnd => say!(self, "share-dead-end", time, moves, home),
            Status::Playing => say!(self, "share-playing", time, moves, home),
        }
    }

    fn share_game(
        self,
        view: &View,
        game: GameView,
        mut outcome: String,
        skill: Option<Skill>,
        device: &Device,
    ) -> String {
        let rules = view.rules();
        let mut heading = vec![match game.kind.day() {
            Some(day) => say!(self, "share-daily", game = rules, day),
            None => say!(self, "share-deal", game = rules, deal = view.deal),
        }];
        heading.extend(self.tags(game.kind, game.level));
        if let Some(preview) = link::unusual_preview(view) {
            heading.push(say!(self, "tag-preview", count = preview.cards()));
        }
        if let Some(skill) = skill {
            outcome = format!("{outcome} {}", self.skill_of_game(skill));
        }
        let help = self.help_used(game.tally);
        let lines = [
            heading.join(" · "),
            outcome,
            help.unwrap_or_else(|| say!(self, "share-unaided")),
            Weave::of(&view.deal, game.level).emblem(),
            say!(
                self,
                "share-invitation",
                how = link::game_invitation(view, game, device)
            ),
        ];
        lines.join("\n")
    }
}
