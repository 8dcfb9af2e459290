//! The chance to win where cards only go home, so that the shuffle alone decides.

use super::{Chance, Sight};
use crate::rules::{CardSet, Deal, DealNumber, RuleSet, Status};

/// How many orders of the unseen cards are tried. They are the same ones every time.
const ORDERS: u32 = 1000;

pub(super) fn chance(sight: &Sight) -> Chance {
    let position = sight.position();
    let unseen = sight.unseen();
    if position.status() == Status::DeadEnd {
        return Chance::ZERO;
    }
    // A player knows it when a rule set deals only shuffles that come out.
    if !position.rules().takes_any_deal() {
        return Chance::CERTAIN;
    }
    let sure_to_go = position.home().after_taking(CardSet::PACK - unseen).total();
    if sure_to_go - position.home().total() >= unseen.len() {
        return Chance::CERTAIN;
    }
    let numbers = (1..=ORDERS).filter_map(DealNumber::new);
    let share = Chance::mean(numbers.map(|number| {
        let pack = Deal::numbered(RuleSet::Pure, number).cards();
        let stock = pack.into_iter().filter(|card| unseen.contains(*card));
        if position.home().comes_out(CardSet::PACK - unseen, stock) {
            Chance::CERTAIN
        } else {
            Chance::ZERO
        }
    }));
    share.into_estimate()
}
