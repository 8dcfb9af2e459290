//! The deal of a day, which is the same for everyone.

use super::budget::Caps;
use super::solution::{Outlook, outlook_within};
use crate::day::Day;
use crate::rules::{Deal, DealNumber, RuleSet};
use crate::search::pause;

/// From one candidate's number to the next. It keeps the date in the last eight digits.
const STEP: usize = 100_000_000;

/// The deal whose number is the date, or else the first winnable one some [`STEP`]s above it.
/// None if the system refuses the memory to find out.
pub(crate) async fn find_daily_deal(rules: RuleSet, day: Day) -> Option<Deal> {
    for number in (day.number()..=u32::MAX).step_by(STEP) {
        let deal = Deal::numbered(rules, DealNumber::new(number)?);
        if rules.takes_any_deal() {
            return Some(deal);
        }
        match outlook_within(&deal.position(), Caps::NONE).await {
            Outlook::Winnable => return Some(deal),
            Outlook::Lost => pause().await,
            Outlook::Unknown => return None,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::finish;
    use crate::solver::solution::outlook;

    #[test]
    fn the_daily_deal_is_the_first_winnable_in_steps_of_a_hundred_million() {
        let mut moved_on = 0;
        for date in 1..=31 {
            let day: Day = format!("2026-12-{date:02}").parse().unwrap();
            let number = |rules| {
                finish(find_daily_deal(rules, day))
                    .unwrap()
                    .number()
                    .unwrap()
                    .get()
            };
            assert_eq!(number(RuleSet::Pure), 20261200 + date);
            let chosen = number(RuleSet::Hard);
            assert_eq!(chosen % 100_000_000, 20261200 + date);
            for tried in (day.number()..=chosen).step_by(100_000_000) {
                let position = format!("hard:{tried}").parse::<Deal>().unwrap().position();
                assert_eq!(outlook(&position) == Outlook::Winnable, tried == chosen);
            }
            moved_on += usize::from(chosen != day.number());
        }
        assert!(moved_on > 0);
    }
}
