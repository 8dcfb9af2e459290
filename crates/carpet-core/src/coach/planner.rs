//! The search for the best turn: through the cards that are shown, and over the next unseen one.

use std::cmp::Reverse;

use super::board::{Board, Turn};
use super::network::Estimator;
use super::{Chance, Preview};

/// How many turns get a second look, and how far behind the best they may seem at first.
const FINALISTS: usize = 2;
const WITHIN: Chance = Chance::of_points(2);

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
pub(super) struct Line<B> {
    /// The turn with which it begins.
    pub(super) turn: Turn<B>,
    pub(super) end: B,
    pub(super) chance: Chance,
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
    pub(super) fn choose<B: Board>(&self, board: &B) -> Option<Line<B>> {
        let mut lines = self.lines(board);
        let best = *lines.first()?;
        lines.truncate(FINALISTS);
        lines.retain(|line| best.chance.less(line.chance) <= WITHIN);
        if !self.averages || lines.len() == 1 {
            return Some(best);
        }
        lines
            .into_iter()
            .min_by_key(|line| Reverse(self.weigh(line)))
    }

    /// The chance of a line, as exactly as this planner can tell.
    pub(super) fn weigh<B: Board>(&self, line: &Line<B>) -> Chance {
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
    fn glance<B: Board>(&self, board: &B) -> Chance {
        if board.is_safe() {
            return Chance::CERTAIN;
        }
        let lines = self.lines(board);
        lines.first().map_or(Chance::ZERO, |line| line.chance)
    }

    /// Lines through all the shown cards, the best first. If none gets through, those that get
    /// furthest.
    fn lines<B: Board>(&self, board: &B) -> Vec<Line<B>> {
        let turns = board.turns().into_iter();
        let mut lines: Vec<Line<B>> = turns.map(|turn| self.line(turn, turn.after)).collect();
        loop {
            lines.sort_by_key(|line| Reverse(line.chance));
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

    fn line<B: Board>(&self, turn: Turn<B>, end: B) -> Line<B> {
        let chance = if end.is_safe() {
            Chance::CERTAIN
        } else {
            let inputs = end.describe();
            inputs.map_or(Chance::ZERO, |inputs| self.estimator.estimate(&inputs))
        };
        Line { turn, end, chance }
    }
}
