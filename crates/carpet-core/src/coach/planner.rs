//! The search for the best turn: through the cards that are shown, and over the next unseen one.

use std::cmp::Reverse;

use super::board::{Turn, TurnBoard};
use super::network::Estimator;
use super::{Chance, Preview};

/// The runner-up gets a second look if its odds are within one part in so many of the best turn's.
const CLOSE: i32 = 4;
/// Below this a second look wins hardly any more games, and makes deals slow to grade.
const LONG_SHOT: Chance = Chance::of_points(15);
/// Turns that are all this sure to win differ only by the estimate's noise, so the shortest is best.
const SURE: Chance = Chance::of_thousandths(999);

/// How hard the coach thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// Many times quicker than advice, and a little weaker.
    Glance,
    /// As for advice.
    Full,
}

/// A search, with the estimator that it ends in.
pub(super) struct Planner<'a, E> {
    estimator: &'a E,
    /// How many lines are followed through the shown cards.
    beam: usize,
    /// Whether to average over the next unseen card, rather than trust the estimate before it.
    averages: bool,
}

/// Where a turn can lead with the cards that are shown.
#[derive(Clone, Copy)]
pub(super) struct Branch<B> {
    /// The turn with which it begins.
    pub(super) turn: Turn<B>,
    pub(super) end: B,
    pub(super) chance: Chance,
}

impl<B> Branch<B> {
    fn merit(&self) -> Chance {
        match self.chance {
            Chance::CERTAIN => Chance::CERTAIN,
            estimate => estimate.min(SURE),
        }
    }
}

impl<'a, E: Estimator> Planner<'a, E> {
    pub(super) fn new(estimator: &'a E, preview: Preview, effort: Effort) -> Planner<'a, E> {
        Planner {
            estimator,
            beam: match effort {
                Effort::Glance => 3,
                Effort::Full => 10,
            },
            // With three cards shown it would cost a search through all of them for each card.
            averages: effort == Effort::Full && preview != Preview::Three,
        }
    }

    /// The best line, if there is any turn. Its chance is a first estimate; see [`Planner::weigh`].
    pub(super) fn choose<B: TurnBoard>(&self, board: &B) -> Option<Branch<B>> {
        let lines = self.lines(board);
        let best = lines.first()?;
        let is_in_doubt = self.averages && (LONG_SHOT..SURE).contains(&best.chance);
        let rival = lines
            .get(1)
            .filter(|rival| is_in_doubt && rival.chance >= best.chance.with_lower_odds(CLOSE));
        let better = rival.filter(|rival| self.weigh(rival) > self.weigh(best));
        Some(*better.unwrap_or(best))
    }

    /// The chance of a line, as exactly as this planner can tell.
    pub(super) fn weigh<B: TurnBoard>(&self, line: &Branch<B>) -> Chance {
        if !self.averages || [Chance::ZERO, Chance::CERTAIN].contains(&line.chance) {
            return line.chance;
        }
        Chance::mean(line.end.unseen().cards().map(|card| {
            let mut board = line.end;
            board.reveal(card);
            self.glance(&board)
        }))
    }

    /// The first estimate of the chance before a turn.
    fn glance<B: TurnBoard>(&self, board: &B) -> Chance {
        if board.is_safe() {
            return Chance::CERTAIN;
        }
        let lines = self.lines(board);
        lines.first().map_or(Chance::ZERO, |line| line.chance)
    }

    /// Lines through all the shown cards, the best first. If none gets through, those that get
    /// furthest.
    fn lines<B: TurnBoard>(&self, board: &B) -> Vec<Branch<B>> {
        let turns = board.turns().into_iter();
        let mut lines: Vec<Branch<B>> = turns.map(|turn| self.line(turn, turn.after)).collect();
        loop {
            lines.sort_by_key(|line| Reverse(line.merit()));
            if !lines.first().is_some_and(|line| line.end.shows_next()) {
                return lines;
            }
            let mut longer = Vec::new();
            for line in lines.iter().take(self.beam) {
                let turns = line.end.turns().into_iter();
                longer.extend(turns.map(|next| self.line(line.turn, next.after)));
            }
            if longer.is_empty() {
                for line in &mut lines {
                    line.chance = Chance::ZERO;
                }
                return lines;
            }
            lines = longer;
        }
    }

    fn line<B: TurnBoard>(&self, turn: Turn<B>, end: B) -> Branch<B> {
        let chance = if end.is_safe() {
            Chance::CERTAIN
        } else {
            let inputs = end.describe();
            inputs.map_or(Chance::ZERO, |inputs| self.estimator.estimate(&inputs))
        };
        Branch { turn, end, chance }
    }
}
