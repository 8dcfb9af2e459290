//! Skill: how well a player chose, whatever the cards then brought.

use std::iter::Sum;

use super::judgement::{SLIP, cost_of};
use super::planner::Effort;
use super::{Chance, Level, Preview, Sight, has_decisions, player};
use crate::rules::{Building, Move, Position, RuleSet, Step};
use crate::search::{finish, pause};

/// A game with fewer real choices has no skill.
const FEWEST_CHOICES: u32 = 3;

/// A choice is real if its worst move gives away one part in so many of the chance to win.
const REAL_PARTS: i32 = 25;

/// Whether games of this kind are given a skill. They are where `benches/skill.rs` finds that one
/// player's skill differs by at most ten points between levels.
pub fn has_skill(rules: RuleSet, level: Option<Level>, preview: Preview) -> bool {
    match rules.building() {
        _ if preview == Preview::Three => false,
        Some(Building::TopCard) => true,
        Some(Building::Runs) => level != Some(Level::Tough),
        None => false,
    }
}

/// From 0, for choosing at random, to 100, for choosing as well as the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill(pub(super) u8);

impl Skill {
    /// From 0 to 100.
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// The sums from which skill is worked out. Those of several games add up.
///
/// Only *real* choices count, where some move would give much away. Each cost is in thousandths of
/// the worst one there, so that a tough deal, in which more is at stake, weighs like an easy one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// How many real choices there were.
    pub count: u32,
    /// What the player gave away in them.
    pub given_away: u32,
    /// What a random move that empties a cell would have given away, on average.
    pub at_random: u32,
}

impl Choices {
    /// The choices among the `moves` that were made from `start`, as far as they are legal. They
    /// end where the cards in view are enough to win.
    pub fn of(start: &Position, moves: &[Move], preview: Preview) -> Choices {
        finish(Choices::find(start.clone(), moves.to_vec(), preview))
    }

    /// [`Choices::of`], in slices.
    pub(crate) async fn find(
        mut position: Position,
        moves: Vec<Move>,
        preview: Preview,
    ) -> Choices {
        let mut choices = Vec::new();
        for play in moves {
            let Ok(step) = position.check(play) else {
                break;
            };
            if has_decisions(position.rules()) && position.leads_forward(step) {
                let sight = Sight::of(&position, preview);
                if sight.can_finish() {
                    break;
                }
                choices.extend(Choices::at(&sight, step).await);
            }
            position.apply(step);
        }
        choices.into_iter().sum()
    }

    /// The choice of one step forward, if it is real.
    async fn at(sight: &Sight, played: Step) -> Option<Choices> {
        let best = player::best_move(sight, Effort::Full).await?;
        pause().await;
        if best.chance < SLIP {
            return None;
        }
        let least = best.chance.part(REAL_PARTS);
        let (mut own, mut costs) = (None, Vec::new());
        for step in sight.position().steps() {
            let cost = cost_of(sight, step, best);
            // A move that empties no cell and loses nothing only puts the choice off.
            if sight.ends_a_turn(step) || cost >= least {
                if step == played {
                    own = Some(cost);
                }
                costs.push(cost);
            }
            pause().await;
        }
        let (own, worst) = (own?, costs.iter().copied().max()?);
        (worst >= least).then(|| Choices {
            count: 1,
            given_away: own.thousandths_of(worst),
            at_random: Chance::mean(costs).thousandths_of(worst),
        })
    }

    /// The skill that they show, unless they are too few.
    pub fn skill(self) -> Option<Skill> {
        let kept = u64::from(self.at_random.saturating_sub(self.given_away));
        let whole = u64::from(self.at_random);
        let points = (100 * kept + whole / 2).checked_div(whole)?;
        (self.count >= FEWEST_CHOICES).then_some(Skill(points as u8))
    }
}

impl Sum for Choices {
    fn sum<I: Iterator<Item = Choices>>(all: I) -> Choices {
        all.fold(Choices::default(), |sum, more| Choices {
            count: sum.count.saturating_add(more.count),
            given_away: sum.given_away.saturating_add(more.given_away),
            at_random: sum.at_random.saturating_add(more.at_random),
        })
    }
}
