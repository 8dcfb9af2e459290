//! The picking of a new game's deal.

use crate::coach::{self, Level, Preview, has_decisions};
use crate::game::{Game, GameId};
use crate::host::Host;
use crate::rules::RuleSet;
use crate::solver::{self, DealChoice};
use crate::store::Settings;

/// All that decides which deal a new game gets.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    id: GameId,
    rules: RuleSet,
    choice: DealChoice,
    grade: Option<(Level, Preview)>,
    seed: u64,
}

impl Pick {
    pub(super) fn new(host: &dyn Host, settings: &Settings, rules: RuleSet) -> Pick {
        let preview = settings.preview.under(rules);
        Pick {
            id: GameId(host.seed()),
            rules,
            choice: settings.deals,
            grade: level_wanted(settings, rules).map(|level| (level, preview)),
            seed: host.seed(),
        }
    }

    /// Whether the deal must be of a level, which can take a while to find.
    pub(super) fn is_graded(self) -> bool {
        self.grade.is_some()
    }

    pub(super) async fn game(self) -> Game {
        let deal = match self.grade {
            Some((level, preview)) => coach::find_deal(self.rules, level, preview, self.seed).await,
            None => solver::find_deal(self.rules, self.choice, self.seed).await,
        };
        let mut game = Game::new(self.id, deal);
        game.terms.grade = self.grade;
        game.winnable = solver::is_always_winnable(self.rules, self.choice).then_some(true);
        game
    }
}

/// The level that a new deal must have, if any.
pub(super) fn level_wanted(settings: &Settings, rules: RuleSet) -> Option<Level> {
    (settings.deals == DealChoice::Fair && has_decisions(rules)).then_some(settings.level)
}
