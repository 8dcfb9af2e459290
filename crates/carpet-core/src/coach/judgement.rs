//! The coach's word on one move: what it gave away, and why another was better.

use std::fmt;

use super::advice::advise;
use super::fact::{self, Both, Comparison, Fact};
use super::{Advice, Chance, Reason, Sight, Swing, has_decisions, player};
use crate::rules::{Card, Move, Step};

/// The least cost of a slip.
pub(super) const SLIP: Chance = Chance::of_points(4);
/// The least cost of each mark, the graver first.
const MARKS: [(Chance, Mark); 2] = [(Chance::of_points(10), Mark::Mistake), (SLIP, Mark::Slip)];
/// The least luck, either way, that is worth pointing out.
pub(super) const NOTABLE_LUCK: i32 = 12;

/// How much a move gave away. It prints as `slip` or `mistake`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// Four points of the chance to win, or more.
    Slip,
    /// Ten points or more.
    Mistake,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Mark::Slip => "slip",
            Mark::Mistake => "mistake",
        })
    }
}

/// A card that changed the chance to win by twelve points or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fortune {
    /// It raised the chance.
    Good,
    /// It lowered the chance.
    Bad,
}

/// One move as the coach sees it. The next move's chance is `chance`, less `cost`, plus `luck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The move that was made.
    pub played: Move,
    /// The coach's move. Another may be as good.
    pub best: Move,
    /// The reason for the coach's move.
    pub reason: Reason,
    /// The chance to win before the move.
    pub chance: Chance,
    /// The chance that the move gave away.
    pub cost: Chance,
    /// What the revealed card brought. With no such card it is zero, except on a game's last move,
    /// which takes up any drift of the estimate that is left.
    pub luck: Swing,
    /// The card that came into view: with a preview, the one that joined it.
    pub revealed: Option<Card>,
    /// Whether the cost is worth pointing out.
    pub mark: Option<Mark>,
    /// For a marked move with building, the moves in hand of a line that begins with each move.
    pub hand: Option<Both>,
    /// For a marked move, a fact that favours the coach's move, if there is one.
    pub comparison: Option<Comparison>,
    /// Whether the move brought no card home and turned none.
    pub is_shuttle: bool,
}

impl Judgement {
    /// Judges a legal step before its card is seen. It cannot cost more than the `chance` there is.
    pub(super) fn of(sight: &Sight, step: Step, advice: Advice, chance: Chance) -> Judgement {
        let cost = cost_of(sight, step, advice).min(chance);
        let reached = MARKS.into_iter().find(|(least, _)| cost >= *least);
        let mut judgement = Judgement {
            played: step.play,
            best: advice.play,
            reason: advice.reason,
            chance,
            cost,
            luck: Swing::ZERO,
            revealed: None,
            mark: reached.map(|(_, mark)| mark),
            hand: None,
            comparison: None,
            is_shuttle: !sight.position().leads_forward(step),
        };
        if judgement.mark.is_some()
            && let Ok(best) = sight.position().check(advice.play)
        {
            judgement.hand = Fact::InHand.of_both(sight, step, best);
            judgement.comparison = fact::compare(sight, step, best);
        }
        judgement
    }

    /// The chance after the move, before the card that it reveals is seen.
    pub fn left(&self) -> Chance {
        self.chance.less(self.cost)
    }

    /// Whether the revealed card's luck is worth pointing out.
    pub fn fortune(&self) -> Option<Fortune> {
        self.revealed?;
        if self.luck >= Swing::of_points(NOTABLE_LUCK) {
            Some(Fortune::Good)
        } else if self.luck <= Swing::of_points(-NOTABLE_LUCK) {
            Some(Fortune::Bad)
        } else {
            None
        }
    }
}

/// What a legal step gives away, by the coach's `advice` for the same sight.
pub(super) fn cost_of(sight: &Sight, step: Step, advice: Advice) -> Chance {
    let position = sight.position();
    if step.play == advice.play || !position.leads_forward(step) || !has_decisions(position.rules())
    {
        Chance::ZERO
    } else {
        advice.chance.less(player::chance_after(sight, step))
    }
}

/// Judges one move as an analysis would, before its card is seen, so with no luck. None if the move
/// is illegal or the game is over.
pub fn judge(sight: &Sight, play: Move) -> Option<Judgement> {
    let step = sight.position().check(play).ok()?;
    let advice = advise(sight)?;
    Some(Judgement::of(sight, step, advice, advice.chance))
}

/// How a try at a better move went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The coach's move, or a step forward that would not be marked.
    Right,
    /// A shuttle. It costs nothing, but leaves the choice still to be made.
    Shuttle,
    /// A move that would be marked.
    Wrong,
}

impl Attempt {
    /// What a judged move comes to as a try.
    pub fn of(judgement: &Judgement) -> Attempt {
        if judgement.mark.is_some() {
            Attempt::Wrong
        } else if judgement.is_shuttle && judgement.played != judgement.best {
            Attempt::Shuttle
        } else {
            Attempt::Right
        }
    }
}
