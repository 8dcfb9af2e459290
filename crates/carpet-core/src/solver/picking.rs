//! Which deal a new game gets.

use std::num::NonZeroU32;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::{Display, EnumString, VariantArray};

use super::budget::Caps;
use super::casual::wins_casually;
use super::pace::Pacer;
use super::solution::{Outlook, outlook_within};
use crate::rules::{Deal, DealNumber, Picking, RuleSet};
use crate::search::{finish, pause};

/// Which deals a new game may get. It prints and parses as `fair`, `winnable` or `any`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DealChoice {
    /// Those that can be won without seeing the stock. A game at a table gets a deal of the
    /// [level](crate::coach::Level) that is set, where the rule set has levels. [`pick_deal`] gives
    /// one that the casual player sometimes wins.
    #[default]
    Fair,
    /// Any that can be won.
    Winnable,
    /// Any at all.
    Any,
}

impl DealChoice {
    /// Every choice, the default first.
    pub const ALL: &[DealChoice] = DealChoice::VARIANTS;
}

/// Picks a deal at random. The same `seed` picks the same deal, though only within one release.
pub fn pick_deal(rules: RuleSet, choice: DealChoice, seed: u64) -> Deal {
    finish(find_deal(rules, choice, seed))
}

/// [`pick_deal`], in slices.
pub(crate) async fn find_deal(rules: RuleSet, choice: DealChoice, seed: u64) -> Deal {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut pace = Pacer::default();
    loop {
        let deal = Deal::numbered(rules, DealNumber(rng.random::<NonZeroU32>()));
        let will_do = match (rules.picking(), choice) {
            (Picking::Any, _) | (_, DealChoice::Any) => true,
            (_, DealChoice::Winnable) => {
                outlook_within(&deal.position(), Caps::BRIEF).await == Outlook::Winnable
            }
            (Picking::Fair { wins, tries }, DealChoice::Fair) => {
                let start = deal.position();
                let (mut played, mut won) = (0, 0);
                while played < tries && won < wins {
                    played += 1;
                    won += u32::from(wins_casually(start.clone(), &mut rng, &mut pace).await);
                }
                won == wins
            }
        };
        if will_do {
            return deal;
        }
        pause().await;
    }
}

/// Whether every deal that [`pick_deal`] picks in this way can be won.
pub(crate) fn is_always_winnable(rules: RuleSet, choice: DealChoice) -> bool {
    rules.picking() != Picking::Any && choice != DealChoice::Any
}
