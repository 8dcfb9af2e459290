//! A knot's id, and the position that it names. Neither may ever change.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::rules::{Deal, DealNumber, ParseError, Position, RuleSet, SplitMix};
use crate::text::Excerpt;

/// The rule sets that have knots.
pub(super) const RULES: [RuleSet; 2] = [RuleSet::Hard, RuleSet::Complex];
/// A knot comes from one of the first so many deals, after fewer than so many moves.
pub(super) const DEALS: usize = 1 << 21;
pub(super) const DEPTHS: usize = 16;

const PREFIX: char = 'k';
/// Crockford's digits for base 32, which leave out the letters that look like others.
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
const BASE: u64 = DIGITS.len() as u64;
const LENGTH: u32 = 7;
/// An id is written as a multiple of this prime. No wrong digit, and no swap of two, gives another.
const CHECK: u64 = 509;

/// The name of a knot, the same on every machine and in every release. It prints and parses as `k`
/// and seven letters or digits, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KnotId(u32);

impl KnotId {
    /// The position after `depth` moves of a deal. `rules` and `deal` count from 0.
    pub(super) fn new(rules: usize, deal: usize, depth: usize) -> KnotId {
        KnotId(((deal * DEPTHS + depth) * RULES.len() + rules) as u32)
    }

    /// The rule set of the knot.
    pub fn rules(self) -> RuleSet {
        RULES[self.0 as usize % RULES.len()]
    }

    /// The deal that the knot's position comes from.
    pub fn deal(self) -> Deal {
        let index = self.0 / (RULES.len() * DEPTHS) as u32;
        Deal::numbered(
            self.rules(),
            DealNumber(NonZeroU32::MIN.saturating_add(index)),
        )
    }

    /// The knot's position. Each move that leads there from the deal is drawn from the moves that
    /// are no shuttles; none if those run out.
    pub(super) fn walk(self) -> Option<Position> {
        let mut position = self.deal().position();
        let mut numbers = SplitMix(self.0.into());
        for _ in 0..self.0 as usize / RULES.len() % DEPTHS {
            let forward = position
                .steps()
                .filter(|step| position.leads_forward(*step));
            let choices: Vec<_> = forward.collect();
            let step = *choices.get(numbers.below(choices.len()))?;
            position.apply(step);
        }
        Some(position)
    }

    fn read(text: &str) -> Option<KnotId> {
        let text = text
            .to_ascii_lowercase()
            .replace('o', "0")
            .replace(['i', 'l'], "1");
        let digits = text
            .strip_prefix(PREFIX)
            .filter(|rest| rest.len() == LENGTH as usize)?;
        let number = digits.chars().try_fold(0, |number, digit| {
            Some(number * BASE + DIGITS.find(digit)? as u64)
        })?;
        let is_sound =
            number % CHECK == 0 && number / CHECK < (DEALS * DEPTHS * RULES.len()) as u64;
        is_sound.then_some(KnotId((number / CHECK) as u32))
    }
}

impl fmt::Display for KnotId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = u64::from(self.0) * CHECK;
        let digit = |place: u32| DIGITS.as_bytes()[(number / BASE.pow(place) % BASE) as usize];
        let digits = (0..LENGTH).rev().map(digit).map(char::from);
        f.pad(&std::iter::once(PREFIX).chain(digits).collect::<String>())
    }
}

impl FromStr for KnotId {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<KnotId, ParseError> {
        KnotId::read(text.trim()).ok_or_else(|| ParseError::Knot(Excerpt::of(text.trim())))
    }
}
