//! The analysis of a game: what each move gave away, and what each new card brought.

use hashbrown::HashMap;

use super::advice::advise_with;
use super::planner::Effort;
use super::player::Plan;
use super::verdict::{self, Choice};
use super::{Advice, Chance, Judgement, Mark, Preview, Reason, Sight, Swing, Verdict};
use crate::rules::{Move, Position, Status};
use crate::search::{finish, pause};

/// A long run of shuttles costs nothing, and must not take long to say so. Advice for so many of
/// its positions is kept, and any others get only a glance.
const KEPT_POSITIONS: usize = 32;

/// A game, move by move. The first chance, plus all luck, less all costs, is exactly the last.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// The place in [`Analysis::moves`] that tells most of the game: the move that the verdict
    /// blames, or else, in a loss that the cards decided, the move that revealed the worst card.
    pub fn turning_point(&self) -> Option<usize> {
        match self.verdict {
            Verdict::Unlucky | Verdict::LongOdds => verdict::worst_card(&self.moves),
            verdict => Some(verdict.move_number()? - 1),
        }
    }

    fn count(&self, mark: Mark) -> usize {
        let moves = self.moves.iter();
        moves.filter(|judged| judged.mark == Some(mark)).count()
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
    let mut choices = Vec::new();
    for played in moves {
        let Ok(step) = position.check(played) else {
            break;
        };
        let advice = if position.leads_forward(step) {
            run = Run::default();
            let advice = advise_with(&sight, Effort::Full).await;
            pause().await;
            advice
        } else {
            run.advice(&sight).await
        };
        // Only shuttles are left at a dead end, and there is no advice.
        let advice = advice.unwrap_or(Advice {
            play: played,
            chance,
            reason: Reason::OnlyMove,
        });
        let mut judgement = Judgement::of(&sight, step, advice, chance);
        position.apply(step);
        let after = Sight::of(&position, preview);
        let revealed = (sight.unseen() - after.unseen()).top();
        chance = match revealed {
            Some(_) => Plan::of(&after, Effort::Full).chance,
            None => judgement.left(),
        };
        judgement.revealed = revealed;
        judgement.luck = chance - judgement.left();
        judgements.push(judgement);
        if !judgement.is_shuttle && judgement.mark.is_none() {
            choices.push(Choice {
                sight,
                advice,
                cost: judgement.cost,
            });
        }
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
    analysis.verdict = Verdict::of(&analysis, &position, &choices).await;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::player;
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
