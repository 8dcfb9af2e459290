//! The picking of a new game's deal, or of a knot.

use crate::coach::{self, Level, Preview};
use crate::day::Day;
use crate::hand::Idea;
use crate::host::Host;
use crate::knot::{self, Grade, Knot};
use crate::play::{Game, GameId, Tries};
use crate::rules::RuleSet;
use crate::solver::{self, DealChoice};
use crate::store::Settings;
use crate::train::{self, Rating};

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
            grade: settings.level_of(rules).map(|level| (level, preview)),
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
        game.terms.picked = true;
        game.winnable = solver::is_always_winnable(self.rules, self.choice).then_some(true);
        game
    }
}

/// All that it takes to find a knot that the player asks for.
#[derive(Clone)]
pub(super) enum KnotPick {
    Day(Day),
    /// One that was named by its id, and may be today's.
    Named(Box<Knot>),
    Grade(Grade, u64),
    Idea(Idea, Rating, u64),
}

impl KnotPick {
    pub(super) async fn tries(self, id: GameId, today: Day) -> Tries {
        let (knot, day) = match self {
            KnotPick::Day(day) => (knot::of_day(day).await, Some(day)),
            KnotPick::Named(named) => {
                let is_todays = named.grade() == Some(Grade::of_day(today))
                    && knot::of_day(today).await.id() == named.id();
                (*named, is_todays.then_some(today))
            }
            KnotPick::Grade(grade, seed) => (knot::of_grade(grade, seed).await, None),
            KnotPick::Idea(idea, rating, seed) => (train::of_idea(idea, rating, seed).await, None),
        };
        let mut tries = Tries::of_knot(id, &knot);
        if let Some(day) = day {
            tries.progress.name_day(day, today);
        }
        tries
    }
}
