//! How a game comes onto the table, and how the last one leaves it.

use super::Table;
use super::event::{Event, Refusal};
use super::questions::{Answer, Known};
use super::searches::Purpose;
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
    /// [`Start::Rules`], and tells of it in an [`Event::Refused`].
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

/// What becomes of the game on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leaving {
    PutAway,
    /// It is given up, if the next game is of its rule set.
    GiveUp,
}

/// When a deal that takes a while is picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Now,
    Background,
}

/// A game on its way to the table.
pub(super) struct Next {
    pub(super) held: Held,
    pub(super) arrival: Arrival,
}

impl Next {
    fn resumed(store: &mut Store, wanted: Wanted) -> Option<Next> {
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

    fn named(host: &dyn Host, store: &Store, deal: Deal) -> Next {
        Next {
            held: store.hold(Game::new(GameId(host.seed()), deal)),
            arrival: Arrival::Named,
        }
    }

    fn daily(host: &dyn Host, store: &Store, day: Day, deal: Deal) -> Next {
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
struct Pick {
    id: GameId,
    rules: RuleSet,
    choice: DealChoice,
    grade: Option<(Level, Preview)>,
    seed: u64,
}

impl Pick {
    fn new(host: &dyn Host, settings: &Settings, rules: RuleSet) -> Pick {
        let is_graded = settings.deals == DealChoice::Fair && has_decisions(rules);
        Pick {
            id: GameId(host.seed()),
            rules,
            choice: settings.deals,
            grade: is_graded.then(|| (settings.level, settings.preview.under(rules))),
            seed: host.seed(),
        }
    }

    async fn game(self) -> Game {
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
    let daily =
        |store: &mut Store, rules: RuleSet, day: Day| match first_daily(host, store, rules, day) {
            Ok(next) => (next, None),
            Err(refusal) => (
                resumed_or_picked(store, Wanted::Rules(rules), rules),
                Some(refusal),
            ),
        };
    let next = match start {
        Start::Latest => resumed_or_picked(store, Wanted::Any, RuleSet::default()),
        Start::Rules(rules) => resumed_or_picked(store, Wanted::Rules(rules), rules),
        Start::Deal(deal) => Next::named(host, store, deal),
        Start::ResumeDeal(deal) => Next::resumed(store, Wanted::Deal(&deal))
            .unwrap_or_else(|| Next::named(host, store, deal)),
        Start::Daily(rules) => return daily(store, rules, host.today()),
        Start::DailyOf(rules, day) => return daily(store, rules, day),
    };
    (next, None)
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

fn refuse_day_to_come(host: &dyn Host, day: Day) -> Result<(), Refusal> {
    if day > host.today() {
        return Err(Refusal::DayToCome(day));
    }
    Ok(())
}

impl Table {
    pub(super) fn play_rules(&mut self, rules: RuleSet, pace: Pace) {
        if !self.resume(Wanted::Rules(rules)) {
            self.deal_picked(rules, Leaving::PutAway, pace);
        }
    }

    pub(super) fn resume_deal(&mut self, deal: Deal) {
        if !self.resume(Wanted::Deal(&deal)) {
            self.deal_named(deal, Leaving::PutAway);
        }
    }

    pub(super) fn deal_named(&mut self, deal: Deal, leaving: Leaving) {
        self.give_up_for(deal.rules(), leaving);
        self.turn_to(Next::named(&*self.host, &self.store, deal));
    }

    pub(super) fn deal_picked(&mut self, rules: RuleSet, leaving: Leaving, pace: Pace) {
        self.give_up_for(rules, leaving);
        let pick = Pick::new(&*self.host, &self.settings, rules);
        if pace == Pace::Background && pick.grade.is_some() {
            self.await_deal();
            self.searches.start(Purpose::Dealing, move || async move {
                Answer::Picked(Box::new(pick.game().await))
            });
        } else {
            self.turn_to(Next::picked(&self.store, finish(pick.game())));
        }
    }

    pub(super) fn daily(&mut self, rules: RuleSet, day: Day, pace: Pace) -> Result<(), Refusal> {
        refuse_day_to_come(&*self.host, day)?;
        if !self.resume(Wanted::Daily(rules, day)) {
            if pace == Pace::Background {
                self.await_deal();
            }
            self.searches.start(Purpose::Dealing, move || async move {
                Answer::Daily(day, solver::find_daily_deal(rules, day).await)
            });
        }
        Ok(())
    }

    pub(super) fn take_daily(&mut self, day: Day, deal: Option<Deal>) {
        if let Some(deal) = deal {
            return self.turn_to(Next::daily(&*self.host, &self.store, day, deal));
        }
        self.events.push(Event::Refused(Refusal::OutOfMemory));
        self.awaits_deal = false;
        if self.held.has_ended() && !self.held.game.is_won() {
            self.deal_picked(
                self.held.game.deal.rules(),
                Leaving::PutAway,
                Pace::Background,
            );
        }
    }

    fn await_deal(&mut self) {
        self.awaits_deal = true;
        self.searches.cancel(Purpose::Question);
    }

    /// Turns to the latest unfinished game that is `wanted`, which may be the one on the table.
    fn resume(&mut self, wanted: Wanted) -> bool {
        if !self.held.has_ended() && wanted.takes(&self.held.game) {
            self.awaits_deal = false;
            self.searches.cancel(Purpose::Dealing);
            self.events.push(Event::Resumed);
            return true;
        }
        let Some(next) = Next::resumed(&mut self.store, wanted) else {
            return false;
        };
        self.turn_to(next);
        true
    }

    /// Gives the game up at once, if that is what dealing a game of `rules` means.
    fn give_up_for(&mut self, rules: RuleSet, leaving: Leaving) {
        let game = &self.held.game;
        let is_over = leaving == Leaving::GiveUp && rules == game.deal.rules() && game.is_begun();
        if !is_over || self.held.has_ended() {
            return;
        }
        if game.is_at_stake() {
            self.events.push(Event::GaveUp);
        }
        self.take_verdict_if_found();
        self.held.game.terms.note_day(self.host.today());
        self.store.end(&mut self.held);
    }

    pub(super) fn turn_to(&mut self, next: Next) {
        let mut last = std::mem::replace(&mut self.held, next.held);
        if last.game.is_trial() {
            self.store.discard(&mut last);
        }
        self.store.leave(last);
        self.arrive(next.arrival);
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.awaits_deal = false;
        self.known = Known::default();
        self.events.push(match arrival {
            Arrival::Resumed => Event::Resumed,
            Arrival::Picked | Arrival::Named => Event::Dealt,
        });
        self.seconds = self.held.game.clock.time(self.now()).as_secs();
        self.apply_preview();
        self.searches.cancel(Purpose::Verdict);
        self.cards_changed();
        self.find_verdicts(arrival);
    }
}
