//! The analysis of a game: what each move gave away, and what each new card brought.

use std::cmp::Reverse;

use hashbrown::HashMap;

use super::planner::Effort;
use super::player::{self, Best, Plan};
use super::verdict::{self, Unmarked};
use super::{Chance, Choices, Judgement, Mark, Preview, Sight, Skill, Verdict};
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
    /// If the game came to a dead end and following advice wins its deal: the place in `moves` of
    /// the move that left the coach's winning line for good.
    pub parting: Option<usize>,
    /// The player's own choices, if the game counts for skill. Only a [`Replay`](crate::Replay)
    /// knows them, and the next field, so [`analyse`] leaves both empty.
    pub choices: Choices,
    /// Whether the player had help.
    pub is_helped: bool,
}

/// What a game's result tells of its analysis. A place is one in [`Analysis::moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conclusion {
    /// The game in a word.
    pub verdict: Verdict,
    /// The place of its [main mistake](Analysis::main_mistake).
    pub mistake: Option<usize>,
    /// The place where it [parted](Analysis::parting) from the coach's winning line.
    pub parting: Option<usize>,
    /// The skill that it shows.
    pub skill: Option<Skill>,
    /// Whether the player had help.
    pub is_helped: bool,
}

impl Analysis {
    /// What a result tells of it.
    pub fn conclusion(&self) -> Conclusion {
        Conclusion {
            verdict: self.verdict,
            mistake: self.main_mistake(),
            parting: self.parting,
            skill: self.skill(),
            is_helped: self.is_helped,
        }
    }

    /// The skill that the player's own choices show, unless they are too few.
    pub fn skill(&self) -> Option<Skill> {
        self.choices.skill()
    }

    /// How many moves are marked as mistakes.
    pub fn mistakes(&self) -> usize {
        self.marked(Mark::Mistake).count()
    }

    /// How many moves are marked as slips.
    pub fn slips(&self) -> usize {
        self.marked(Mark::Slip).count()
    }

    /// The place in [`Analysis::moves`] of the mistake to tell of, if there is any: the one that the
    /// verdict blames, or else the costliest.
    pub fn main_mistake(&self) -> Option<usize> {
        match self.verdict {
            Verdict::Costly { worst } if self.moves[worst].mark == Some(Mark::Mistake) => {
                Some(worst)
            }
            _ => self.costliest(Mark::Mistake),
        }
    }

    /// In a loss that the cards decided, the place of the move that revealed the worst card.
    pub fn worst_card(&self) -> Option<usize> {
        match self.verdict {
            Verdict::Unlucky | Verdict::BadLuck { .. } | Verdict::LongOdds => {
                verdict::worst_card(&self.moves)
            }
            _ => None,
        }
    }

    /// After how many moves the game has most to teach: before its main mistake or the move that is
    /// blamed, or else where the coach's line parted from it, after its worst card, or before its
    /// costliest slip.
    pub fn opening(&self) -> Option<usize> {
        let blamed = match self.verdict {
            Verdict::Costly { worst } => Some(worst),
            _ => None,
        };
        self.main_mistake()
            .or(blamed)
            .or(self.parting)
            .or(self.worst_card().map(|place| place + 1))
            .or(self.costliest(Mark::Slip))
    }

    /// The chance to win after so many moves.
    pub fn chance_at(&self, played: usize) -> Chance {
        let next = self.moves.get(played);
        next.map_or(self.last_chance, |judged| judged.chance)
    }

    pub(super) fn costliest(&self, mark: Mark) -> Option<usize> {
        let marked = self.marked(mark);
        marked.min_by_key(|place| Reverse(self.moves[*place].cost))
    }

    /// The places of the moves that have this mark.
    fn marked(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(move |place| self.moves[*place].mark == Some(mark))
    }
}

/// Analyses the `moves` that were made from `start`, as far as they are legal.
pub fn analyse(start: &Position, moves: &[Move], preview: Preview) -> Analysis {
    finish(find_analysis(start.clone(), moves.to_vec(), preview))
}

/// [`analyse`], in slices.
pub(crate) async fn find_analysis(start: Position, moves: Vec<Move>, preview: Preview) -> Analysis {
    let mut judgements: Vec<Judgement> = Vec::with_capacity(moves.len());
    let mut position = start.clone();
    let mut sight = Sight::of(&position, preview);
    let mut chance = chance_of(&sight);
    let mut run = Run::default();
    let mut unmarked = Vec::new();
    for played in moves {
        let Ok(step) = position.check(played) else {
            break;
        };
        let is_forward = position.leads_forward(step);
        let best = if is_forward {
            run = Run::default();
            let best = player::best_move(&sight, Effort::Full).await;
            pause().await;
            best
        } else {
            run.best_move(&sight).await
        };
        // Only shuttles are left at a dead end, and there is no advice.
        let best = best.unwrap_or(Best {
            play: played,
            chance,
        });
        let mut judgement = Judgement::of(&sight, step, best, chance).await;
        position.apply(step);
        let after = Sight::of(&position, preview);
        judgement.revealed = (sight.unseen() - after.unseen()).top();
        chance = judgement.left();
        if judgement.revealed.is_some() {
            chance = chance_of(&after);
            pause().await;
        }
        judgement.luck = chance - judgement.left();
        if is_forward && judgement.mark.is_none() {
            let cost = judgement.cost;
            unmarked.push(Unmarked { sight, best, cost });
        }
        judgements.push(judgement);
        sight = after;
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
        parting: None,
        choices: Choices::default(),
        is_helped: false,
    };
    analysis.verdict = Verdict::of(&analysis, &position, &unmarked).await;
    if position.status() == Status::DeadEnd && analysis.verdict != Verdict::NoChoices {
        analysis.parting = parting(start, &analysis.moves, preview).await;
    }
    analysis
}

/// The coach's chance, which is certain once the game can be finished.
fn chance_of(sight: &Sight) -> Chance {
    if sight.can_finish() {
        Chance::CERTAIN
    } else {
        Plan::of(sight, Effort::Full).chance
    }
}

/// The place of the last of `moves` that was made from a position of the coach's winning line.
async fn parting(mut position: Position, moves: &[Judgement], preview: Preview) -> Option<usize> {
    let line = player::winning_line(position.clone(), preview).await?;
    let mut parting = None;
    for (place, judged) in moves.iter().enumerate() {
        if line.contains(&position) {
            parting = Some(place);
        }
        position.play(judged.played).ok()?;
    }
    parting
}

/// A run of shuttles, with the advice for its first positions.
#[derive(Default)]
struct Run {
    kept: HashMap<Sight, Option<Best>>,
    /// The work since the last pause, counted in looks at `kept`.
    work: usize,
}

impl Run {
    async fn best_move(&mut self, sight: &Sight) -> Option<Best> {
        const SLICE: usize = 4096;
        const GLANCE: usize = 256;
        if self.work >= SLICE {
            self.work = 0;
            pause().await;
        }
        if let Some(&best) = self.kept.get(sight) {
            self.work += 1;
            best
        } else if self.kept.len() < KEPT_POSITIONS {
            self.work += SLICE;
            let best = player::best_move(sight, Effort::Full).await;
            self.kept.insert(sight.clone(), best);
            best
        } else {
            self.work += GLANCE;
            player::best_move(sight, Effort::Glance).await
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Deal;
    use crate::search::run_to_pause;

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
        let mut search = Box::pin(find_analysis(start, vec![Move::Draw; 20], Preview::None));
        let pauses =
            std::iter::repeat_with(|| run_to_pause(search.as_mut())).take_while(Option::is_none);
        assert!(pauses.count() >= 20);
    }
}
