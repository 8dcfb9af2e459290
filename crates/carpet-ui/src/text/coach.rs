//! What the coach says: its advice, and its analysis of a game.

use carpet_core::coach::{
    Advice, Analysis, Chance, Fortune, Judgement, Level, Mark, Reason, Verdict,
};
use carpet_core::coach::{Attempt, Both, Comparison, Fact};
use carpet_core::hand::Hand;
use carpet_core::{GameSummary, Move};

use super::Words;

impl Words {
    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "level-easy"),
            Level::Normal => say!(self, "level-normal"),
            Level::Tough => say!(self, "level-tough"),
        }
    }

    pub(crate) fn chance(self, chance: Chance) -> String {
        say!(self, "percent", percent = chance.percent())
    }

    /// The advice with its reason, and then the chance to win.
    pub(crate) fn advice(self, advice: Option<Advice>) -> Vec<String> {
        let Some(advice) = advice else {
            return vec![say!(self, "advice-over")];
        };
        vec![
            self.reason(advice.play, advice.reason),
            say!(self, "advice-chance", chance = advice.chance),
        ]
    }

    /// A move, and what speaks for it.
    pub(crate) fn reason(self, play: Move, reason: Reason) -> String {
        match reason {
            Reason::Decided => say!(self, "reason-decided", move = play),
            Reason::AnyOrder => say!(self, "reason-any-order", move = play),
            Reason::OnlyMove => say!(self, "reason-only-move", move = play),
            Reason::NextGoesHome { next, .. } => {
                say!(self, "reason-next-goes-home", move = play, next = next)
            }
            Reason::NextBuilds { next, onto, .. } => {
                say!(self, "reason-next-builds", move = play, next = next, onto = onto)
            }
            Reason::NextTakes { next, card, .. } => {
                say!(self, "reason-next-takes", move = play, next = next, card = card)
            }
            Reason::Frees { card, .. } => say!(self, "reason-frees", move = play, card = card),
            Reason::Prepares { card, onto, .. } => {
                say!(self, "reason-prepares", move = play, card = card, onto = onto)
            }
            Reason::Before { then, .. } => say!(self, "reason-before", move = play, then = then),
            Reason::Fits {
                fitting, unseen, ..
            } => say!(self, "reason-fits", move = play, fitting = fitting, unseen = unseen),
            Reason::OneMoreHome => say!(self, "reason-one-more-home", move = play),
            Reason::NewCard => say!(self, "reason-new-card", move = play),
            Reason::Spare => say!(self, "reason-spare", move = play),
            Reason::HoldBack { card, .. } => {
                say!(self, "reason-hold-back", move = play, card = card)
            }
            Reason::Lifts { card, .. } => say!(self, "reason-lifts", move = play, card = card),
            Reason::Digs { card, .. } => say!(self, "reason-digs", move = play, card = card),
            Reason::FromWaste => say!(self, "reason-from-waste", move = play),
            Reason::Leaves { .. } => self.play(play),
        }
    }

    /// The moves in hand as a figure, with so many cards in the `stock`.
    pub(crate) fn hand_count(self, hand: &Hand, stock: usize) -> String {
        let more = if is_capped(hand, stock) { "+" } else { "" };
        format!("{}{more}", hand.count)
    }

    /// The moves in hand as a sentence, with so many cards in the `stock`.
    pub fn hand(self, hand: &Hand, stock: usize) -> String {
        if is_capped(hand, stock) {
            say!(self, "hand-or-more", count = hand.count)
        } else {
            say!(self, "hand-count", count = hand.count)
        }
    }

    /// The line that reaches the count, unless it is empty.
    pub fn hand_line(self, hand: &Hand) -> Option<String> {
        let moves = self.list(hand.line.iter().map(|play| self.play(*play)));
        (!hand.line.is_empty()).then(|| say!(self, "hand-line", moves = moves))
    }

    fn verdict(self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Flawless => say!(self, "verdict-flawless"),
            Verdict::Sound => say!(self, "verdict-sound"),
            Verdict::Recovered { worst, .. } => say!(self, "verdict-recovered", number = worst + 1),
            Verdict::Unlucky => say!(self, "verdict-unlucky"),
            Verdict::Frittered => say!(self, "verdict-frittered"),
            Verdict::Costly { worst, .. } => say!(self, "verdict-costly", number = worst + 1),
            Verdict::Unfinished => say!(self, "verdict-unfinished"),
            Verdict::NoChoices => say!(self, "verdict-no-choices"),
            Verdict::Won => say!(self, "verdict-won"),
            Verdict::BadLuck { worst, .. } => say!(self, "verdict-bad-luck", number = worst + 1),
            Verdict::LongOdds => say!(self, "verdict-long-odds"),
        }
    }

    /// The verdict on a game that has just ended, where there was anything to get wrong.
    pub(crate) fn last_word(self, summary: Option<&GameSummary>) -> Option<String> {
        let verdict = summary?.verdict?;
        (verdict != Verdict::NoChoices).then(|| self.verdict(verdict))
    }

    /// The verdict on a game, with its count of marks if it has any.
    pub(crate) fn conclusion(self, analysis: &Analysis) -> Vec<String> {
        let (mistakes, slips) = (analysis.mistakes(), analysis.slips());
        let mut sentences = vec![self.verdict(analysis.verdict)];
        if mistakes + slips > 0 || analysis.verdict == Verdict::Unfinished {
            sentences.push(say!(
                self,
                "analysis-marks",
                mistakes = mistakes,
                slips = slips
            ));
        }
        sentences
    }

    pub(crate) fn mark(self, mark: Mark) -> String {
        match mark {
            Mark::Slip => say!(self, "mark-slip"),
            Mark::Mistake => say!(self, "mark-mistake"),
        }
    }

    /// What a marked move cost. It does not give the better move away.
    pub(crate) fn cost(self, judgement: &Judgement) -> Option<String> {
        judgement.mark?;
        let (play, before, after) = (judgement.played, judgement.chance, judgement.left());
        Some(say!(self, "analysis-cost", move = play, before = before, after = after))
    }

    /// What a marked move cost, and what was better and why.
    pub(crate) fn fault(self, judgement: &Judgement) -> Option<[String; 2]> {
        let better = say!(self, "analysis-better", move = judgement.best);
        let why = self.why(judgement)?;
        Some([self.cost(judgement)?, format!("{better} {why}")])
    }

    /// How a marked move differs from the coach's.
    pub fn why(self, judgement: &Judgement) -> Option<String> {
        judgement.mark?;
        let (played, best) = (judgement.played, judgement.best);
        let Some(comparison) = judgement.comparison else {
            return Some(say!(self, "why-judgement", played = played, best = best));
        };
        let difference = self.difference(played, best, comparison);
        Some(match judgement.hand {
            Some(hand) if hand.played == hand.best => {
                format!("{} {difference}", say!(self, "why-same-hand"))
            }
            _ => difference,
        })
    }

    #[rustfmt::skip]
    fn difference(self, played: Move, best: Move, comparison: Comparison) -> String {
        let Both { played: yours, best: better } = comparison.counts;
        match comparison.fact {
            Fact::InHand => say!(self, "why-in-hand",
                played = played, yours = yours, best = best, better = better),
            Fact::OpenCells => say!(self, "why-open-cells",
                played = played, yours = yours, best = best, better = better),
            Fact::FitTheHole(unseen) => say!(self, "why-fit-the-hole",
                played = played, yours = yours, best = best, better = better, unseen = unseen),
            Fact::Helpful(unseen) => say!(self, "why-helpful",
                played = played, yours = yours, best = best, better = better, unseen = unseen),
            Fact::Ranks => say!(self, "why-ranks",
                played = played, yours = yours, best = best, better = better),
            Fact::HeldBack => say!(self, "why-held-back",
                played = played, yours = yours, best = best, better = better),
            Fact::DugOut => say!(self, "why-dug-out",
                played = played, yours = yours, best = best, better = better),
            Fact::Depth(card) => say!(self, "why-depth",
                played = played, yours = yours, best = best, better = better, card = card),
        }
    }

    /// The answer to a try at a better move. After a wrong one it does not give the move away.
    pub(crate) fn attempt(self, judgement: &Judgement) -> String {
        let (play, best) = (judgement.played, judgement.best);
        match (Attempt::of(judgement), judgement.hand) {
            (Attempt::Right, _) if play == best => say!(self, "attempt-best", move = play),
            (Attempt::Right, _) => say!(self, "attempt-right", move = play, best = best),
            (Attempt::Shuttle, _) => say!(self, "attempt-shuttle", move = play),
            (Attempt::Wrong, Some(hand)) if hand.played < hand.best => {
                say!(self, "attempt-short", move = play, yours = hand.played, better = hand.best)
            }
            (Attempt::Wrong, _) => say!(self, "attempt-wrong", move = play),
        }
    }

    /// What the card that the move at `index` revealed brought, if that was much, or if it was the
    /// worst card of a loss that the cards decided.
    pub(crate) fn luck_at(self, analysis: &Analysis, index: usize) -> Option<String> {
        let judgement = analysis.moves.get(index)?;
        let card = judgement.revealed?;
        let (before, after) = (judgement.left(), chance_at(analysis, index + 1));
        let is_worst_card = matches!(analysis.verdict, Verdict::Unlucky | Verdict::LongOdds)
            && analysis.turning_point() == Some(index);
        if judgement.fortune() == Some(Fortune::Good) {
            Some(say!(
                self,
                "analysis-good-luck",
                card = card,
                number = index + 1,
                before = before,
                after = after
            ))
        } else if judgement.fortune().is_some() || is_worst_card {
            Some(say!(
                self,
                "analysis-bad-luck",
                card = card,
                number = index + 1,
                before = before,
                after = after
            ))
        } else {
            None
        }
    }

    /// A whole analysis for the line modes: a line for each move, and then the verdict.
    pub fn analysis(self, analysis: &Analysis, undos: u32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for (index, judgement) in analysis.moves.iter().enumerate() {
            let (play, chance) = (judgement.played, judgement.chance);
            let mut sentences =
                vec![say!(self, "line-analysed", number = index + 1, move = play, chance = chance)];
            sentences.extend(judgement.mark.map(|mark| format!("{}.", self.mark(mark))));
            sentences.extend(self.fault(judgement).into_iter().flatten());
            sentences.extend(self.luck_at(analysis, index));
            lines.push(sentences.join(" "));
        }
        lines.push(self.conclusion(analysis).join(" "));
        if undos > 0 {
            lines.push(say!(self, "analysis-undos", undos = undos));
        }
        lines
    }
}

/// Whether the count stopped at its cap, though the stock holds more.
fn is_capped(hand: &Hand, stock: usize) -> bool {
    hand.count == Hand::MOST && stock > Hand::MOST
}

/// The chance to win after so many moves.
pub(crate) fn chance_at(analysis: &Analysis, played: usize) -> Chance {
    analysis
        .moves
        .get(played)
        .map_or(analysis.last_chance, |judgement| judgement.chance)
}

#[cfg(test)]
mod tests {
    use carpet_core::Deal;
    use carpet_core::coach::judge;
    use carpet_core::coach::{Preview, Sight};

    use super::*;
    use crate::text::Lang;

    #[test]
    fn a_mistake_is_told_by_both_counts_and_a_wrong_try_keeps_the_answer_back() {
        let mut position = "hard:2".parse::<Deal>().unwrap().position();
        for play in ["10S>JC", "9D>10S", "QS>KS"] {
            position.play(play.parse().unwrap()).unwrap();
        }
        let judgement = judge(&Sight::of(&position, Preview::One), "AS".parse().unwrap()).unwrap();
        for (code, why) in [
            (
                "en",
                "Beginning with A♠ home you could empty 3 cells; beginning with 3♥ onto 4♠, 5.",
            ),
            (
                "ru",
                "Если начать с хода Т♠ на фундамент, можно освободить 3 ячейки, а если с хода 3♥ на 4♠ — 5.",
            ),
        ] {
            let words = Words::new(Lang::from_code(code).unwrap());
            assert_eq!(words.why(&judgement).unwrap().replace('\u{a0}', " "), why);
            assert!(!words.attempt(&judgement).contains("3♥"));
        }
    }

    #[test]
    fn a_count_at_its_cap_says_or_more_only_if_the_stock_holds_more() {
        let hand = Hand {
            count: Hand::MOST,
            ..Hand::default()
        };
        assert_eq!(
            [11, 10].map(|stock| Words::new(Lang::ENGLISH).hand(&hand, stock)),
            ["Moves in hand: 10 or more.", "Moves in hand: 10."]
        );
    }
}
