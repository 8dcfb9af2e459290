//! The coach's word on one move: what it gave away, and what was better.

use super::fact::{self, Both, Comparison, Fact};
use super::planner::Effort;
use super::player::{self, Best};
use super::{Chance, Sight, Swing, has_decisions};
use crate::hand::Idea;
use crate::rules::{Card, Move, Step};
use crate::search::{finish, pause};

/// The least cost of a slip.
pub(super) const SLIP: Chance = Chance::of_points(4);
/// The least cost of each mark, the graver first.
const MARKS: [(Chance, Mark); 2] = [(Chance::of_points(10), Mark::Mistake), (SLIP, Mark::Slip)];
/// The least luck, either way, that is worth pointing out.
pub(super) const NOTABLE_LUCK: Chance = Chance::of_points(12);

/// How much a move gave away. It prints as `slip` or `mistake`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    /// Four points of the chance to win, or more.
    Slip,
    /// Ten points or more.
    Mistake,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The move that was made.
    pub played: Move,
    /// The coach's move. Another may be as good.
    pub best: Move,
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
    /// For a marked move, the coach's whole turn. It begins with `best`, and with building it goes
    /// on until a cell is emptied.
    pub better: Vec<Move>,
    /// For a marked move, the facts that favour that turn, the plainest first.
    pub reasons: Vec<Comparison>,
    /// For a marked move with building, the moves in hand of a line that begins with `played` and
    /// of one that begins with `best`, if both counts are exact.
    pub hand: Option<Both>,
    /// If that of `best` empties more cells, the most telling idea that it takes to empty so many.
    pub idea: Option<Idea>,
}

impl Judgement {
    /// Judges a legal step before its card is seen. It cannot cost more than the `chance` there is.
    pub(super) async fn of(sight: &Sight, step: Step, best: Best, chance: Chance) -> Judgement {
        let mut cost = cost_of(sight, step, best).min(chance);
        if chance == Chance::CERTAIN && cost > Chance::ZERO && sight.can_finish_after(&[step.play])
        {
            cost = Chance::ZERO;
        }
        let reached = MARKS.into_iter().find(|(least, _)| cost >= *least);
        let mut judgement = Judgement {
            played: step.play,
            best: best.play,
            chance,
            cost,
            luck: Swing::ZERO,
            revealed: None,
            mark: reached.map(|(_, mark)| mark),
            better: Vec::new(),
            reasons: Vec::new(),
            hand: None,
            idea: None,
        };
        if judgement.mark.is_some() {
            judgement.better = player::turn(sight).await;
            judgement.hand = Fact::InHand.of_both(sight, &[step.play], &[best.play]);
            pause().await;
            judgement.reasons = fact::compare(sight, step.play, &judgement.better);
        }
        if let Some(hand) = judgement.hand
            && judgement.wastes_a_cell()
        {
            judgement.idea = most_telling(sight, hand.best.into()).await;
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
        if self.luck >= NOTABLE_LUCK.into() {
            Some(Fortune::Good)
        } else if self.luck <= Chance::ZERO - NOTABLE_LUCK {
            Some(Fortune::Bad)
        } else {
            None
        }
    }

    /// Whether the move is marked, and a line that begins with the coach's empties more cells.
    pub fn wastes_a_cell(&self) -> bool {
        self.hand.is_some_and(|hand| hand.best > hand.played)
    }
}

/// The rarest idea without which so many cells cannot be emptied.
async fn most_telling(sight: &Sight, cells: usize) -> Option<Idea> {
    let view = sight.in_view_after(&[])?;
    for idea in Idea::RAREST_FIRST {
        pause().await;
        if view.needs(idea, cells) {
            return Some(idea);
        }
    }
    None
}

/// What a legal step gives away, against the `best` move of the same sight.
pub(super) fn cost_of(sight: &Sight, step: Step, best: Best) -> Chance {
    let position = sight.position();
    if step.play == best.play || !position.leads_forward(step) || !has_decisions(position.rules()) {
        Chance::ZERO
    } else {
        best.chance.less(player::chance_after(sight, step))
    }
}

/// Judges one move as an analysis would, before its card is seen, so with no luck. None if the move
/// is illegal or the game is over.
pub fn judge(sight: &Sight, play: Move) -> Option<Judgement> {
    let step = sight.position().check(play).ok()?;
    let best = finish(player::best_move(sight, Effort::Full))?;
    let chance = if sight.can_finish() {
        Chance::CERTAIN
    } else {
        best.chance
    };
    Some(finish(Judgement::of(sight, step, best, chance)))
}
