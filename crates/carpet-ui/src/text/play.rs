//! What is said during a game, and at its end.

use carpet_core::solver::{Hindsight, Outlook};
use carpet_core::{
    Card, Event, GameSummary, GameView, Illegal, MAX_MOVES, Rank, Refusal, Stake, Step, Tally,
    Untimed, View,
};

use super::Words;

impl Words {
    /// A refusal teaches its rule.
    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(illegal) => self.illegal(illegal),
            Refusal::NothingToUndo => say!(self, "nothing-to-undo"),
            Refusal::NothingToRedo => say!(self, "nothing-to-redo"),
            Refusal::NotCounted => say!(self, "not-counted"),
            Refusal::NotDecided => say!(self, "not-decided"),
            Refusal::AlreadyWon => say!(self, "already-won"),
            Refusal::TooManyMoves => say!(self, "too-many-moves", limit = MAX_MOVES),
            Refusal::DayToCome(day) => say!(self, "day-to-come", day),
            Refusal::Dealing => say!(self, "still-dealing"),
            Refusal::OutOfMemory => say!(self, "no-memory"),
            Refusal::TakenOver => say!(self, "taken-over"),
            Refusal::OpenElsewhere => say!(self, "game-is-open-elsewhere"),
            Refusal::NoSuchGame => say!(self, "no-such-game"),
            Refusal::NoKnotThatDay(day) => say!(self, "no-knot-that-day", day),
            Refusal::NoSuchKnot => say!(self, "no-such-knot"),
            Refusal::NotAKnot => say!(self, "only-in-a-knot"),
            Refusal::NotShared => say!(self, "train-not-shared"),
            Refusal::NotInAKnot => say!(self, "not-in-a-knot"),
        }
    }

    fn illegal(self, illegal: Illegal) -> String {
        match illegal {
            Illegal::InStock(card) => say!(self, "in-stock", card),
            Illegal::AlreadyHome(card) => say!(self, "already-home", card),
            Illegal::Covered(card, top) => say!(self, "covered", card, top),
            Illegal::NotNext(card, next) => {
                let before = Rank::new(card.rank().number() - 1)
                    .map_or(next, |rank| Card::new(rank, card.suit()));
                if before == next {
                    say!(self, "not-next", card, before)
                } else {
                    say!(self, "far-from-next", card, before, next)
                }
            }
            Illegal::NoBuilding => say!(self, "no-building"),
            Illegal::NotNeighbours(card, onto) => say!(self, "not-neighbours", card, onto),
            Illegal::WrongRank(card, onto) => match card.rank().above() {
                Some(rank) => say!(self, "wrong-rank", card, rank, onto),
                None => say!(self, "king-stays", card),
            },
            Illegal::NoWaste => say!(self, "no-waste"),
            Illegal::StockEmpty => say!(self, "stock-is-empty"),
        }
    }

    /// What the solver has found, or the table has to say of the game that it was asked for.
    pub fn remark(self, event: &Event) -> Option<String> {
        #[allow(clippy::wildcard_enum_match_arm, reason = "most events need no remark")]
        Some(match event {
            Event::Hint(outlook, step) => self.hint(*outlook, *step),
            Event::Rewound(Hindsight::LostBy(review)) => {
                say!(self, "rewound", number = review.number, move = review.played)
            }
            Event::Reviewed(hindsight) | Event::Rewound(hindsight) => self.review(*hindsight),
            Event::KnotHelp(help) => self.knot_help(help)?,
            Event::Unwinnable => say!(self, "unwinnable"),
            Event::Unbeatable => say!(self, "unbeatable"),
            Event::OpenElsewhere => say!(self, "open-elsewhere"),
            _ => return None,
        })
    }

    /// What giving a game up would cost.
    pub(crate) fn stake(self, stake: Stake) -> String {
        match stake {
            Stake::Loss => say!(self, "give-up-loss"),
            Stake::Layout => say!(self, "give-up-layout"),
            Stake::SideGame => say!(self, "give-up-side"),
            Stake::Knot => say!(self, "train-skip-costs"),
        }
    }

    fn hint(self, outlook: Outlook, step: Option<Step>) -> String {
        match (outlook, step) {
            (_, Some(step)) => say!(self, "hint", move = step.play),
            (Outlook::Winnable, None) => say!(self, "already-won"),
            (Outlook::Lost, None) => say!(self, "hint-lost"),
            _ => say!(self, "solver-unknown"),
        }
    }

    fn review(self, hindsight: Hindsight) -> String {
        match hindsight {
            Hindsight::LostBy(review) => {
                say!(
                    self,
                    "review-lost-by",
                    number = review.number,
                    played = review.played,
                    better = review.better
                )
            }
            Hindsight::StillWinnable => say!(self, "review-winnable"),
            Hindsight::NeverWinnable => say!(self, "review-never"),
            Hindsight::Unknown => say!(self, "solver-unknown"),
        }
    }

    /// What the stock does, for a player who presses it and can draw nothing.
    pub(crate) fn stock(self, view: &View) -> String {
        match view.next.first() {
            Some(&card) => say!(self, "stock-next", card),
            None if view.stock > 0 => say!(self, "no-waste"),
            None => say!(self, "stock-is-empty"),
        }
    }

    /// At a dead end: why the builds that remain are of no use, if any remain, and how far the game
    /// has come.
    pub(crate) fn dead_end(self, view: &View) -> Vec<String> {
        let why = |step: &Step| say!(self, "dead-end-builds", move = step.play);
        let mut sentences = Vec::from_iter(view.steps.first().map(why));
        sentences.push(self.progress(view));
        sentences
    }

    /// A won game's time, moves and level, and how it went against the player's earlier ones.
    pub(crate) fn win(self, view: &View, game: GameView) -> Vec<String> {
        let mut sentences = vec![say!(self, "won-in", time = view.time, count = view.played)];
        sentences.extend(game.level.map(|level| say!(self, "won-at", level)));
        if let Some(summary) = &game.summary {
            sentences.extend(self.standing(game, summary));
        }
        sentences
    }

    fn standing(self, game: GameView, summary: &GameSummary) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        sentences.extend(summary.untimed.map(|why| self.untimed(why)));
        match (summary.is_best, summary.best) {
            (true, None) => sentences.push(say!(self, "best-first")),
            (true, Some(best)) => sentences.push(say!(self, "best-beaten", best)),
            (false, _) => {}
        }
        match (summary.best, summary.median) {
            (Some(best), Some(median)) if !summary.is_best => {
                sentences.push(say!(self, "best-and-median", best, median));
            }
            (_, Some(median)) => sentences.push(say!(self, "median-only", median)),
            (_, None) => {}
        }
        if game.kind.day().is_some() && summary.daily_run > 1 && !game.kind.is_late() {
            sentences.push(say!(self, "run-of-days", count = summary.daily_run));
        }
        sentences.extend(summary.month.map(|month| self.part_added(month)));
        sentences
    }

    fn untimed(self, why: Untimed) -> String {
        match why {
            Untimed::Hints => say!(self, "untimed-hints"),
            Untimed::Refusals => say!(self, "untimed-refusals"),
            Untimed::Layout => say!(self, "untimed-layout"),
            Untimed::Practice => say!(self, "untimed-practice"),
            Untimed::Replayed => say!(self, "untimed-replayed"),
            Untimed::Known => say!(self, "untimed-known"),
        }
    }

    /// How far a game at a dead end has come.
    pub(crate) fn progress(self, view: &View) -> String {
        say!(
            self,
            "got-so-far",
            home = view.home.total(),
            stock = view.stock
        )
    }

    /// The help of each kind and the undos of a game, if it had any.
    pub(crate) fn help_used(self, tally: Tally) -> Option<String> {
        let mut sentences: Vec<String> = Vec::new();
        if tally.coach > 0 {
            sentences.push(say!(self, "coach-used", count = tally.coach));
        }
        if tally.solver > 0 {
            sentences.push(say!(self, "solver-used", count = tally.solver));
        }
        // Earlier releases did not tell the two apart.
        let unknown = tally
            .hints
            .saturating_sub(tally.coach.saturating_add(tally.solver));
        if unknown > 0 {
            sentences.push(say!(self, "hints-used", hints = unknown));
        }
        if tally.earlier {
            sentences.push(say!(self, "earlier-help"));
        }
        if tally.undos > 0 {
            sentences.push(say!(self, "undos-used", undos = tally.undos));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
