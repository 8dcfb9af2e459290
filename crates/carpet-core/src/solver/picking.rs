//! Which deal a new game gets.

use std::num::NonZeroU32;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::{Display, EnumString, VariantArray};

use super::budget::Caps;
use super::solution::{Outlook, outlook_within};
use crate::rules::{Deal, DealNumber, RuleSet};
use crate::search::pause;

/// Which deals a new game may get. It prints and parses as `fair`, `winnable` or `any`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DealChoice {
    /// Those that can be won without seeing the stock. A game at a table gets a deal of the
    /// [level](crate::coach::Level) that is set, where the rule set has levels.
    #[default]
    Fair,
    /// Any that can be won.
    Winnable,
    /// Any at all.
    Any,
}

/// Picks a deal at random, and one that can be won unless any will do. The coach picks by level.
pub(crate) async fn find_deal(rules: RuleSet, choice: DealChoice, seed: u64) -> Deal {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let deal = Deal::numbered(rules, DealNumber(rng.random::<NonZeroU32>()));
        if !is_always_winnable(rules, choice)
            || outlook_within(&deal.position(), Caps::BRIEF).await == Outlook::Winnable
        {
            return deal;
        }
        pause().await;
    }
}

/// Whether every deal that [`find_deal`] picks in this way can be won.
pub(crate) fn is_always_winnable(rules: RuleSet, choice: DealChoice) -> bool {
    !rules.takes_any_deal() && choice != DealChoice::Any
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::finish;
    use crate::solver::outlook;

    #[test]
    fn new_deals_can_be_won_unless_any_will_do() {
        for &rules in RuleSet::ALL {
            for &choice in DealChoice::VARIANTS {
                let mut deals = (0..100).map(|seed| finish(find_deal(rules, choice, seed)));
                let all_win = deals.all(|deal| outlook(&deal.position()) == Outlook::Winnable);
                let is_promised = is_always_winnable(rules, choice) || rules == RuleSet::Carpet;
                assert_eq!(all_win, is_promised, "{rules}, {choice}");
            }
        }
    }
}
