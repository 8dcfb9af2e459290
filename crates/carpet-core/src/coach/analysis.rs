//! The analysis of a game: what each move gave away, and what each new card brought.

use std::fmt;

use hashbrown::HashMap;

use super::advice::advise_with;
use super::player::{self, Effort};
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
/// In a run of shuttles, positions after so many get only a glance. Shuttles cost nothing anyway.
const LONG_RUN: usize = 32;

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
    let mut chance = player::chance(&sight, Effort::Full);
    // The advice for each position since the last step forward.
    let mut run: HashMap<Sight, Option<Advice>> = HashMap::new();
    for played in moves {
        let Ok(step) = position.check(played) else {
            break;
        };
        let is_shuttle = !position.leads_forward(step) && !position.is_decided();
        let advice = if !is_shuttle || run.len() < LONG_RUN && !run.contains_key(&sight) {
            advise_with(&sight, Effort::Full).await
        } else if let Some(&advice) = run.get(&sight) {
            advice
        } else {
            advise_with(&sight, Effort::Glance).await
        };
        if !is_shuttle {
            run.clear();
        } else if run.len() < LONG_RUN {
            run.insert(sight.clone(), advice);
        }
        pause().await;

        let cost = match advice {
            Some(advice) if !is_shuttle => cost_of(step, &sight, advice).min(chance),
            _ => Chance::ZERO,
        };
        position.apply(step);
        let after = Sight::of(&position, preview);
        let revealed = (sight.unseen() - after.unseen()).top();
        let expected = chance.less(cost);
        let next_chance = match revealed {
            Some(_) => player::chance(&after, Effort::Full),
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
        pause().await;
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
