//! Levels: which deals need how much thought, and picking one.

use std::num::NonZeroU32;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::{AsRefStr, Display};

use super::planner::Effort;
use super::player::{self, Plan, rule_of_thumb_wins};
use super::{Chance, Preview, Sight};
use crate::rules::{Building, Deal, DealNumber, ParseError, Play, Position, RuleSet};
use crate::search::{finish, pause};
use crate::solver::{self, DealChoice};
use crate::text::Excerpt;

/// How often the casual player tries a deal.
const TRIES: usize = 64;
/// Most deals are turned down within a fraction of a millisecond.
const DEALS_A_SLICE: usize = 4;
/// The least chance with which a picked deal starts, if it is easy and if it is not.
const EASY_START: Chance = Chance::of_points(80);
const FAIR_START: Chance = Chance::of_points(50);
/// How far the chance at a glance is taken to fall short of that of advice, at the most.
const GLANCE_ERROR: Chance = Chance::of_points(8);
/// A game is open while its chance shows as less than 95 %.
const OPEN: Chance = Chance::of_thousandths(945);
/// From this chance on, a game so seldom opens again that it is not worth playing on to see.
const SETTLED: Chance = Chance::of_thousandths(995);

/// How much thought a deal needs. It prints and parses as `easy`, `normal` or `tough`.
/// At every level, following advice from the start wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Display, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// The casual player often wins.
    #[default]
    Easy,
    /// The rule of thumb wins, and the casual player seldom does.
    Normal,
    /// The rule of thumb loses, and the casual player hardly ever wins.
    Tough,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Normal, Level::Tough];

    /// The next harder level.
    pub const fn next(self) -> Option<Level> {
        match self {
            Level::Easy => Some(Level::Normal),
            Level::Normal => Some(Level::Tough),
            Level::Tough => None,
        }
    }

    /// The fewest and the most of its [`TRIES`] that the casual player may win. The gaps between
    /// the levels are wide, so that a deal would keep its level with other tries.
    fn casual_wins(self, rules: RuleSet) -> (usize, usize) {
        let is_hard = rules.building() == Some(Building::TopCard);
        match (self, is_hard) {
            (Level::Easy, false) => (16, TRIES),
            (Level::Easy, true) => (9, TRIES),
            (Level::Normal, false) => (0, 8),
            (Level::Normal, true) => (0, 3),
            (Level::Tough, _) => (0, 1),
        }
    }

    /// A deal is turned down as soon as its tries stray far from the level's share of wins.
    fn suits_the_casual_player(self, start: &Position) -> bool {
        let (fewest, most) = self.casual_wins(start.rules());
        // With a waste the casual player never holds a card back, so all its tries end alike.
        if start.rules().has_waste() {
            return (solver::casual_wins(start, 1, 0) > 0) == (fewest > 0);
        }
        let mut wins = 0;
        for tried in 1..=TRIES {
            wins += solver::casual_wins(start, 1, tried as u64);
            let is_far_short = 2 * wins + 1 < fewest * tried / TRIES;
            let is_far_over = wins > most * tried / TRIES + 1;
            if is_far_short || is_far_over {
                return false;
            }
        }
        (fewest..=most).contains(&wins)
    }

    /// The quick tests of a deal's level.
    fn is_likely(self, start: &Position, preview: Preview) -> bool {
        let seems_won = || player::win_at_a_glance(start, preview).is_some();
        let is_candidate = match self {
            Level::Easy => seems_won(),
            Level::Normal => rule_of_thumb_wins(start, preview),
            Level::Tough => !rule_of_thumb_wins(start, preview) && seems_won(),
        };
        is_candidate && self.suits_the_casual_player(start)
    }

    /// Whether a deal may be picked for this level. With building and one card shown, that takes
    /// more than being of the level: a fair chance at the start, and for a tough deal a long doubt.
    async fn will_do(self, mut position: Position, preview: Preview) -> bool {
        let (Some(building), Preview::One) = (position.rules().building(), preview) else {
            return self.is_likely(&position, preview) && player::wins(position, preview).await;
        };
        let least = if self == Level::Easy {
            EASY_START
        } else {
            FAIR_START
        };
        let chance = |effort| Plan::of(&Sight::of(&position, preview), effort).chance;
        let late_move = match building {
            Building::Runs => 15,
            Building::TopCard => 28,
        };
        // The cheaper tests come first. Those at a glance only save time.
        chance(Effort::Glance) >= least.less(GLANCE_ERROR)
            && (self != Level::Tough || seems_open_at(late_move, &position))
            && self.is_likely(&position, preview)
            && chance(Effort::Full) >= least
            && (self != Level::Tough || play_until_open_at(late_move, &mut position).await)
            && player::wins(position, preview).await
    }
}

/// A quick guess whether a deal is tough and [stays open](play_until_open_at). Four moves make
/// about three turns.
fn seems_open_at(late_move: usize, start: &Position) -> bool {
    if rule_of_thumb_wins(start, Preview::One) {
        return false;
    }
    let chances = player::win_at_a_glance(start, Preview::One).unwrap_or_default();
    let mut late = chances.into_iter().skip(late_move * 3 / 4);
    late.any(|chance| chance < OPEN)
}

/// Follows advice, with one card shown, to `late_move` or a later move before which the game is
/// still open. Says whether there is one.
async fn play_until_open_at(late_move: usize, position: &mut Position) -> bool {
    let (mut number, mut has_new_card) = (1, true);
    loop {
        let sight = Sight::of(position, Preview::One);
        // Only after a new card is the chance of an analysis the same as that of advice.
        if number >= late_move && has_new_card {
            let chance = Plan::of(&sight, Effort::Full).chance;
            if !(OPEN..SETTLED).contains(&chance) {
                return chance < OPEN;
            }
        }
        let Some(step) = player::next_step(&sight).await else {
            return false;
        };
        has_new_card = position.apply(step).is_some() && !sight.unseen().is_empty();
        number += 1;
        pause().await;
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Level, ParseError> {
        let mut all = Level::ALL.iter().copied();
        all.find(|level| level.as_ref().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseError::Setting(Excerpt::of(text.trim())))
    }
}

/// Whether a move can be wrong under `rules`. Only such rule sets have levels.
pub const fn has_decisions(rules: RuleSet) -> bool {
    !matches!(rules.play(), Play::HomeOnly)
}

/// Picks a deal of `level` at random, or a fair deal if the rule set has no levels. The same `seed`
/// picks the same deal, though only within one release.
///
/// With building and one card shown, an easy deal starts at a chance of 80 % or more and any other
/// at 50 % or more, and along the coach's line a tough one stays open far into the game.
pub fn pick_deal(rules: RuleSet, level: Level, preview: Preview, seed: u64) -> Deal {
    finish(find_deal(rules, level, preview, seed))
}

/// [`pick_deal`], in slices.
pub(crate) async fn find_deal(rules: RuleSet, level: Level, preview: Preview, seed: u64) -> Deal {
    if !has_decisions(rules) {
        return solver::find_deal(rules, DealChoice::Fair, seed).await;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        for _ in 0..DEALS_A_SLICE {
            let deal = Deal::numbered(rules, DealNumber(rng.random::<NonZeroU32>()));
            if level.will_do(deal.position(), preview).await {
                return deal;
            }
        }
        pause().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rule_of_thumb_wins_a_normal_deal_and_loses_a_tough_one() {
        for rules in [RuleSet::Hard, RuleSet::Complex, RuleSet::Classic] {
            let wins = |level| {
                let start = pick_deal(rules, level, Preview::One, 1).position();
                rule_of_thumb_wins(&start, Preview::One)
            };
            assert!(wins(Level::Normal) && !wins(Level::Tough), "{rules}");
        }
    }

    #[test]
    fn advice_wins_more_deals_than_the_rule_of_thumb() {
        for rules in [RuleSet::Hard, RuleSet::Classic] {
            let mut lead = 0;
            for number in (1..=100).filter_map(DealNumber::new) {
                let start = Deal::numbered(rules, number).position();
                lead -= i32::from(rule_of_thumb_wins(&start, Preview::One));
                lead += i32::from(finish(player::wins(start, Preview::One)));
            }
            assert!(lead > 5, "{rules}: {lead}");
        }
    }
}
