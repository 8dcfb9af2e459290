//! The game that a table opens with.

use super::Table;
use super::dealing::{Leaving, Timing};
use super::event::{Event, Refusal};
use super::knots::WhichKnot;
use super::searches::Purpose;
use crate::coach::Preview;
use crate::day::Day;
use crate::rules::{Deal, RuleSet};
use crate::store::Wanted;

/// The game that a table opens with. None of them gives a game up, and each resumes a game with a
/// move in it before one with none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Start {
    /// The latest unfinished game, else a new one of the default rule set.
    #[default]
    Latest,
    /// The latest unfinished game of this rule set, else a new one.
    Rules(RuleSet),
    /// A new game of this deal.
    Deal(Deal),
    /// A day's deal, or today's, resumed if it was begun. For a day to come the table opens as with
    /// [`Start::Rules`], and tells of it in an [`Event::Refused`].
    Daily(RuleSet, Option<Day>, Option<Preview>),
    /// The latest unfinished game of this deal, else a new one of it.
    ResumeDeal(Deal, Option<Preview>),
    /// As [`Start::Latest`], but a new game is of the rule set that was played last, and after a
    /// win so is a resumed one.
    LastPlayed,
    /// A knot, resumed if it was begun. If there is none such, the table opens as with
    /// [`Start::Latest`], and tells why in an [`Event::Refused`].
    Knot(WhichKnot),
}

impl Start {
    /// The rule set to fall back on.
    pub(super) fn rules(&self) -> RuleSet {
        match self {
            Start::Rules(rules) | Start::Daily(rules, ..) => *rules,
            _ => RuleSet::default(),
        }
    }
}

impl Table {
    /// Puts the first game on the table, however long it takes to find.
    pub(super) fn start(&mut self, start: Start) {
        let fallback = match start {
            Start::Knot(_) => Start::Latest,
            _ => Start::Rules(start.rules()),
        };
        if let Err(refusal) = self.ask_for_first_game(start) {
            self.start(fallback);
            self.events.push(Event::Refused(refusal));
        }
        while self.searches.is_pending(Purpose::Dealing) {
            self.searches.wait_for_answer();
            if let Some(answer) = self.searches.take(Purpose::Dealing) {
                self.take_answer(answer);
            }
        }
    }

    fn ask_for_first_game(&mut self, start: Start) -> Result<(), Refusal> {
        let now = Timing::Now;
        match start {
            Start::Latest => self.resume_or_pick(Wanted::Latest, RuleSet::default(), now),
            Start::LastPlayed => match self.store.last_played().unwrap_or_default() {
                (rules, true) => self.play_rules(rules, now),
                (rules, false) => self.resume_or_pick(Wanted::Latest, rules, now),
            },
            Start::Rules(rules) => self.play_rules(rules, now),
            Start::Deal(deal) => self.deal_named(deal, Leaving::PutAway),
            Start::ResumeDeal(deal, preview) => self.resume_deal(deal, preview),
            Start::Knot(which) => self.knot(which, now)?,
            Start::Daily(rules, day, preview) => {
                self.daily(rules, day.unwrap_or(self.today()), preview, now)?;
            }
        }
        Ok(())
    }
}
