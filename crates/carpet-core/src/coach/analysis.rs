//! The analysis of a game: what each move gave away, and what each new card brought.

use std::fmt;

use hashbrown::HashMap;

use super::advice::advise_with;
use super::planner::Effort;
use super::player::{self, Plan};
use super::{Advice, Chance, Preview, Reason, Sight, Swing, has_decisions};
use crate::rules::{Card, Move, Position, Status, Step};
use crate::search::{finish, pause};

/// The least cost of each mark, the graver first.
const MARKS: [(Chance, Mark); 2] = [
    (Chance::of_points(10), Mark::Mistake),
    (Chance::of_points(4), Mark::Slip),
];
/// The least luck, either way, that is worth pointing out.
const NOTABLE_LUCK: i32 = 12;
/// A lost game was played well if it has no mistake and gave away less than this in all.
const LITTLE: Swing = Swing::of_points(12);
/// A long run of shuttles costs nothing, and must not take long to say so. Advice for so many of
/// its positions is kept, and any others get only a glance.
const KEPT_POSITIONS: usize = 32;

/// How much a move gave away. It prints as `slip` or `mistake`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Fortune {
    /// It raised the chance.
    Good,
    /// It lowered the chance.
    Bad,
}

/// One move as the coach sees it. The next move's chance is `chance`, less `cost`, plus `luck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

impl Judgement {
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

/// A game in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Won, with no move marked.
    Flawless,
    /// Won, with slips but no mistake.
    Sound,
    /// Won in spite of a mistake.
    Recovered {
        /// The place of the costliest move in [`Analysis::moves`].
        worst: usize,
    },
    /// A dead end, reached with little chance given away.
    Unlucky,
    /// A dead end with no mistake, but with small costs that add up.
    Frittered,
    /// A dead end after a mistake.
    Costly {
        /// The place of the costliest move in [`Analysis::moves`].
        worst: usize,
    },
    /// Neither won nor at a dead end.
    Unfinished,
    /// The rule set has no wrong move.
    NoChoices,
}

/// A game, move by move. The first chance, plus all luck, less all costs, is exactly the last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// One judgement for each move.
    pub moves: Vec<Judgement>,
    /// The chance after the last move: certain for a win, and zero for a dead end.
    pub last_chance: Chance,
    /// The game in a word.
    pub verdict: Verdict,
}

impl Analysis {
    /// How many moves are marked as mistakes.
    pub fn mistakes(&self) -> usize {
        self.count(Mark::Mistake)
    }

    /// How many moves are marked as slips.
    pub fn slips(&self) -> usize {
        self.count(Mark::Slip)
    }

    /// The sum of all costs.
    pub fn given_away(&self) -> Swing {
        self.moves.iter().map(|judged| judged.cost.into()).sum()
    }

    fn count(&self, mark: Mark) -> usize {
        let moves = self.moves.iter();
        moves.filter(|judged| judged.mark == Some(mark)).count()
    }

    fn sum_up(&self, end: &Position) -> Verdict {
        let places = (0..self.moves.len()).rev();
        let worst = places
            .max_by_key(|&place| self.moves[place].cost)
            .filter(|&place| self.moves[place].mark == Some(Mark::Mistake));
        match (end.status(), worst) {
            _ if !has_decisions(end.rules()) => Verdict::NoChoices,
            (Status::Playing, _) => Verdict::Unfinished,
            (Status::Won, Some(worst)) => Verdict::Recovered { worst },
            (Status::Won, None) if self.slips() > 0 => Verdict::Sound,
            (Status::Won, None) => Verdict::Flawless,
            (Status::DeadEnd, Some(worst)) => Verdict::Costly { worst },
            (Status::DeadEnd, None) if self.given_away() < LITTLE => Verdict::Unlucky,
            (Status::DeadEnd, None) => Verdict::Frittered,
        }
    }
}

/// Analyses the `moves` that were made from `start`, as far as they are legal.
pub fn analyse(start: &Position, moves: &[Move], preview: Preview) -> Analysis {
    finish(find_analysis(start.clone(), moves.to_vec(), preview))
}

/// [`analyse`], in slices.
pub(crate) async fn find_analysis(
    mut position: Position,
    moves: Vec<Move>,
    preview: Preview,
) -> Analysis {
    let mut judgements: Vec<Judgement> = Vec::with_capacity(moves.len());
    let mut sight = Sight::of(&position, preview);
    let mut chance = Plan::of(&sight, Effort::Full).chance;
    let mut run = Run::default();
    for played in moves {
        let Ok(step) = position.check(played) else {
            break;
        };
        let (advice, cost) = if position.leads_forward(step) {
            run = Run::default();
            let advice = advise_with(&sight, Effort::Full).await;
            pause().await;
            let cost = advice.map_or(Chance::ZERO, |advice| cost_of(step, &sight, advice));
            (advice, cost.min(chance))
        } else {
            (run.advice(&sight).await, Chance::ZERO)
        };
        position.apply(step);
        let after = Sight::of(&position, preview);
        let revealed = (sight.unseen() - after.unseen()).top();
        let expected = chance.less(cost);
        let next_chance = match revealed {
            Some(_) => Plan::of(&after, Effort::Full).chance,
            None => expected,
        };
        judgements.push(Judgement {
            played,
            best: advice.map_or(played, |advice| advice.play),
            reason: advice.map_or(Reason::OnlyMove, |advice| advice.reason),
            chance,
            cost,
            luck: next_chance - expected,
            revealed,
            mark: mark_for(cost),
        });
        chance = next_chance;
        sight = after;
        if revealed.is_some() {
            pause().await;
        }
    }

    let last_chance = match position.status() {
        Status::Playing => chance,
        Status::Won => Chance::CERTAIN,
        Status::DeadEnd => Chance::ZERO,
    };
    if let Some(last) = judgements.last_mut() {
        last.luck = last.luck + (last_chance - chance);
    }
    let mut analysis = Analysis {
        moves: judgements,
        last_chance,
        verdict: Verdict::Unfinished,
    };
    analysis.verdict = analysis.sum_up(&position);
    analysis
}

/// A run of shuttles, with the advice for its first positions.
#[derive(Default)]
struct Run {
    kept: HashMap<Sight, Option<Advice>>,
    /// The work since the last pause, counted in looks at `kept`.
    work: usize,
}

impl Run {
    async fn advice(&mut self, sight: &Sight) -> Option<Advice> {
        const SLICE: usize = 4096;
        const GLANCE: usize = 256;
        if self.work >= SLICE {
            self.work = 0;
            pause().await;
        }
        if let Some(&advice) = self.kept.get(sight) {
            self.work += 1;
            advice
        } else if self.kept.len() < KEPT_POSITIONS {
            self.work += SLICE;
            let advice = advise_with(sight, Effort::Full).await;
            self.kept.insert(sight.clone(), advice);
            advice
        } else {
            self.work += GLANCE;
            advise_with(sight, Effort::Glance).await
        }
    }
}

fn cost_of(step: Step, sight: &Sight, advice: Advice) -> Chance {
    if step.play == advice.play || !has_decisions(sight.position().rules()) {
        Chance::ZERO
    } else {
        advice.chance.less(player::chance_after(sight, step))
    }
}

fn mark_for(cost: Chance) -> Option<Mark> {
    let reached = MARKS.into_iter().find(|(least, _)| cost >= *least);
    reached.map(|(_, mark)| mark)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Deal;
    use crate::search::{Search, Sliced};

    #[test]
    fn the_chance_after_the_coachs_own_move_is_the_chance_that_it_gave() {
        for id in ["hard:3", "complex:3", "classic:3"] {
            let mut position = id.parse::<Deal>().unwrap().position();
            let mut compared = 0;
            loop {
                let sight = Sight::of(&position, Preview::One);
                let Some(advice) = crate::coach::advise(&sight) else {
                    break;
                };
                let step = position.check(advice.play).unwrap();
                if sight.turns_a_card(step) && !sight.unseen().is_empty() {
                    assert_eq!(player::chance_after(&sight, step), advice.chance, "{id}");
                    compared += 1;
                }
                position.apply(step);
            }
            assert!(compared > 3, "{id}");
        }
    }

    #[test]
    fn an_analysis_pauses_at_least_once_a_step_forward() {
        let start = "classic:1".parse::<Deal>().unwrap().position();
        let mut search = Sliced::new(find_analysis(start, vec![Move::Draw; 20], Preview::None));
        let pauses = std::iter::repeat_with(|| search.advance()).take_while(Option::is_none);
        assert!(pauses.count() >= 20);
    }
}
