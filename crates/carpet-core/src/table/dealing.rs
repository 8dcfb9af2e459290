//! How a game comes onto the table, and how the last one leaves it.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use super::advice::Advice;
use super::{Event, Table};
use crate::day::Day;
use crate::game::{Game, GameId};
use crate::rules::{Deal, RuleSet};
use crate::solver::{find_daily_deal, is_always_winnable, pick_deal};
use crate::store::{Held, Settings, Store, Unfinished};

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
}

/// How a game came onto the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Resumed,
    Picked,
    /// Asked for by its id, so the player is told if it cannot be won.
    Named,
}

type Next = (Held, Arrival);

/// The standard library seeds its hashers from the system, and has no way to fail at it.
fn random() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

fn picked(store: &Store, settings: &Settings, rules: RuleSet) -> Next {
    let mut game = Game::new(GameId(random()), pick_deal(rules, settings.deals, random()));
    game.winnable = is_always_winnable(rules, settings.deals).then_some(true);
    (store.hold(game), Arrival::Picked)
}

fn named(store: &Store, deal: Deal) -> Next {
    (
        store.hold(Game::new(GameId(random()), deal)),
        Arrival::Named,
    )
}

fn daily(store: &Store, day: Day, deal: Deal) -> Next {
    let mut game = Game::new(GameId(random()), deal);
    game.daily = Some(day);
    (store.hold(game), Arrival::Picked)
}

fn resumed(store: &mut Store, wanted: impl Fn(&Unfinished) -> bool) -> Option<Next> {
    store.resume(wanted).map(|held| (held, Arrival::Resumed))
}

fn is_of(rules: RuleSet) -> impl Fn(&Unfinished) -> bool {
    move |game| game.deal.rules() == rules
}

fn is_daily(rules: RuleSet, day: Day) -> impl Fn(&Unfinished) -> bool {
    move |game| game.deal.rules() == rules && game.daily == Some(day)
}

pub(super) fn first_game(store: &mut Store, settings: &Settings, start: Start) -> Next {
    let (found, rules) = match start {
        Start::Deal(deal) => return named(store, deal),
        Start::Latest => (resumed(store, |_| true), RuleSet::default()),
        Start::Rules(rules) => (resumed(store, is_of(rules)), rules),
        Start::Daily(rules) => {
            let day = Day::today();
            let begun = resumed(store, is_daily(rules, day));
            (
                begun.or_else(|| {
                    Some(daily(
                        store,
                        day,
                        crate::search::finish(find_daily_deal(rules, day))?,
                    ))
                }),
                rules,
            )
        }
    };
    found.unwrap_or_else(|| picked(store, settings, rules))
}

impl Table {
    pub(super) fn play_rules(&mut self, rules: RuleSet) {
        if !self.resume(is_of(rules)) {
            self.put_away_for(picked(&self.store, &self.settings, rules));
        }
    }

    pub(super) fn play_deal(&mut self, deal: Deal) {
        self.put_away_for(named(&self.store, deal));
    }

    pub(super) fn new_game(&mut self, rules: Option<RuleSet>) {
        self.give_up_for(picked(
            &self.store,
            &self.settings,
            rules.unwrap_or(self.held.game.deal.rules()),
        ));
    }

    pub(super) fn new_deal(&mut self, deal: Deal) {
        self.give_up_for(named(&self.store, deal));
    }

    pub(super) fn daily(&mut self, rules: Option<RuleSet>) {
        let (rules, day) = (rules.unwrap_or(self.held.game.deal.rules()), Day::today());
        if !self.resume(is_daily(rules, day)) {
            self.ask_for_daily(rules, day);
        }
    }

    pub(super) fn deal_daily(&mut self, day: Day, deal: Deal) {
        self.put_away_for(daily(&self.store, day, deal));
    }

    /// Turns to the latest unfinished game that is `wanted`, which may be the one on the table.
    fn resume(&mut self, wanted: impl Fn(&Unfinished) -> bool) -> bool {
        if !self.held.game.is_won() && wanted(&Unfinished::of_game(&self.held.game)) {
            self.events.push(Event::Resumed);
            return true;
        }
        resumed(&mut self.store, wanted)
            .map(|next| self.put_away_for(next))
            .is_some()
    }

    fn put_away_for(&mut self, (held, arrival): Next) {
        let mut last = std::mem::replace(&mut self.held, held);
        last.game.clock.stop(Instant::now());
        self.store.leave(last);
        self.arrive(arrival);
    }

    fn give_up_for(&mut self, (held, arrival): Next) {
        if held.game.deal.rules() != self.held.game.deal.rules() {
            return self.put_away_for((held, arrival));
        }
        if self.held.game.is_at_stake() {
            self.settle_verdict();
            self.events.push(Event::GaveUp);
        }
        self.store.end(&mut self.held);
        self.held = held;
        self.arrive(arrival);
    }

    pub(super) fn arrive(&mut self, arrival: Arrival) {
        self.advice = Advice::default();
        self.events.push(if arrival == Arrival::Resumed {
            Event::Resumed
        } else {
            Event::Dealt
        });
        self.seconds = self.held.game.clock.time(Instant::now()).as_secs();
        self.judge_deal(arrival == Arrival::Named);
        self.cards_changed();
    }
}
