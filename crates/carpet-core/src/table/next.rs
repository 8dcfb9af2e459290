//! Where the next game comes from: the store, a deal's id, the date, or a pick.

use super::event::Refusal;
use crate::coach::{self, Level, Preview, has_decisions};
use crate::day::Day;
use crate::game::{Game, GameId};
use crate::host::Host;
use crate::rules::{Deal, RuleSet};
use crate::search::finish;
use crate::solver::{self, DealChoice};
use crate::store::{Held, Settings, Store, Wanted};

/// The game that a table opens with. None of them gives a game up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// The latest unfinished game, else a new one of the default rule set.
    #[default]
    Latest,
    /// The latest unfinished game of this rule set, else a new one.
    Rules(RuleSet),
    /// A new game of this deal.
    Deal(Deal),
    /// Today's deal, resumed if it was begun.
    Daily(RuleSet),
    /// That day's deal, resumed if it was begun. For a day to come the table opens as with
    /// [`Start::Rules`], and tells of it in an [`Event::Refused`](super::Event::Refused).
    DailyOf(RuleSet, Day),
    /// The latest unfinished game of this deal, else a new one of it.
    ResumeDeal(Deal),
}

/// How a game came onto the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Resumed,
    Picked,
    /// Asked for by its id, so the player is told if it cannot be won.
    Named,
}

/// A game on its way to the table.
pub(super) struct Next {
    pub(super) held: Held,
    pub(super) arrival: Arrival,
}

impl Next {
    pub(super) fn resumed(store: &mut Store, wanted: Wanted) -> Option<Next> {
        Some(Next {
            held: store.resume(wanted)?,
            arrival: Arrival::Resumed,
        })
    }

    pub(super) fn picked(store: &Store, game: Game) -> Next {
        Next {
            held: store.hold(game),
            arrival: Arrival::Picked,
        }
    }

    pub(super) fn named(host: &dyn Host, store: &Store, deal: Deal) -> Next {
        Next {
            held: store.hold(Game::new(GameId(host.seed()), deal)),
            arrival: Arrival::Named,
        }
    }

    pub(super) fn daily(host: &dyn Host, store: &Store, day: Day, deal: Deal) -> Next {
        let played = store.history_since(day).daily(day, Some(deal.rules()));
        let mut game = Game::new(GameId(host.seed()), deal);
        game.terms.daily = Some(day);
        game.terms.late = day < host.today();
        game.terms.practice = played.is_some();
        Next::picked(store, game)
    }
}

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
        let is_graded = settings.deals == DealChoice::Fair && has_decisions(rules);
        Pick {
            id: GameId(host.seed()),
            rules,
            choice: settings.deals,
            grade: is_graded.then(|| (settings.level, settings.preview.under(rules))),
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

/// The game that a table opens with, and why it is not the one asked for, if it is not.
pub(super) fn first_game(
    host: &dyn Host,
    store: &mut Store,
    settings: &Settings,
    start: Start,
) -> (Next, Option<Refusal>) {
    let resumed_or_picked = |store: &mut Store, wanted: Wanted, rules: RuleSet| {
        Next::resumed(store, wanted)
            .unwrap_or_else(|| Next::picked(store, finish(Pick::new(host, settings, rules).game())))
    };
    let (rules, day) = match start {
        Start::Latest => {
            return (
                resumed_or_picked(store, Wanted::Any, RuleSet::default()),
                None,
            );
        }
        Start::Rules(rules) => {
            return (resumed_or_picked(store, Wanted::Rules(rules), rules), None);
        }
        Start::Deal(deal) => return (Next::named(host, store, deal), None),
        Start::ResumeDeal(deal) => {
            let resumed = Next::resumed(store, Wanted::Deal(&deal));
            return (
                resumed.unwrap_or_else(|| Next::named(host, store, deal)),
                None,
            );
        }
        Start::Daily(rules) => (rules, host.today()),
        Start::DailyOf(rules, day) => (rules, day),
    };
    match first_daily(host, store, rules, day) {
        Ok(next) => (next, None),
        Err(refusal) => (
            resumed_or_picked(store, Wanted::Rules(rules), rules),
            Some(refusal),
        ),
    }
}

fn first_daily(
    host: &dyn Host,
    store: &mut Store,
    rules: RuleSet,
    day: Day,
) -> Result<Next, Refusal> {
    refuse_day_to_come(host, day)?;
    if let Some(next) = Next::resumed(store, Wanted::Daily(rules, day)) {
        return Ok(next);
    }
    let deal = finish(solver::find_daily_deal(rules, day)).ok_or(Refusal::OutOfMemory)?;
    Ok(Next::daily(host, store, day, deal))
}

pub(super) fn refuse_day_to_come(host: &dyn Host, day: Day) -> Result<(), Refusal> {
    if day > host.today() {
        return Err(Refusal::DayToCome(day));
    }
    Ok(())
}
