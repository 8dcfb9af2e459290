//! What the coach says: its advice, and its analysis of a game.

use carpet_core::coach::{
    Advice, Analysis, Chance, Fortune, Judgement, Level, Mark, Reason, Verdict,
};
use carpet_core::{Move, Summary};

use super::Words;

impl Words {
    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Easy => say!(self, "level-easy"),
            Level::Normal => say!(self, "level-normal"),
            Level::Tough => say!(self, "level-tough"),
            _ => level.to_string(),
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

    /// A move, and why it is the best.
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
            Reason::Leaves { cells, .. } => say!(self, "reason-leaves", move = play, cells = cells),
            Reason::OneMoreHome => say!(self, "reason-one-more-home", move = play),
            Reason::NewCard => say!(self, "reason-new-card", move = play),
            Reason::Spare => say!(self, "reason-spare", move = play),
            Reason::HoldBack { card, .. } => {
                say!(self, "reason-hold-back", move = play, card = card)
            }
            Reason::Lifts { card, .. } => say!(self, "reason-lifts", move = play, card = card),
            Reason::Digs { card, .. } => say!(self, "reason-digs", move = play, card = card),
            Reason::FromWaste => say!(self, "reason-from-waste", move = play),
            _ => self.play(play),
        }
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
            _ => format!("{verdict:?}"),
        }
    }

    /// The verdict on a game that has just ended, where there was anything to get wrong.
    pub(crate) fn last_word(self, summary: Option<&Summary>) -> Option<String> {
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
            _ => mark.to_string(),
        }
    }

    /// What a marked move cost, and what was better.
    pub(crate) fn fault(self, judgement: &Judgement) -> Option<[String; 2]> {
        judgement.mark?;
        let Judgement {
            played,
            best,
            reason,
            chance,
            ..
        } = *judgement;
        Some([
            say!(self, "analysis-cost", move = played, before = chance, after = left_by(judgement)),
            say!(self, "analysis-better", advice = self.reason(best, reason)),
        ])
    }

    /// What the card that a move revealed brought, if that was much. `after` is the chance before
    /// the next move.
    pub(crate) fn luck(self, judgement: &Judgement, after: Chance) -> Option<String> {
        let (card, before) = (judgement.revealed?, left_by(judgement));
        match judgement.fortune()? {
            Fortune::Good => Some(say!(
                self,
                "analysis-good-luck",
                card = card,
                before = before,
                after = after
            )),
            Fortune::Bad => Some(say!(
                self,
                "analysis-bad-luck",
                card = card,
                before = before,
                after = after
            )),
            _ => None,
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
            sentences.extend(self.luck(judgement, chance_at(analysis, index + 1)));
            lines.push(sentences.join(" "));
        }
        lines.push(self.conclusion(analysis).join(" "));
        if undos > 0 {
            lines.push(say!(self, "analysis-undos", undos = undos));
        }
        lines
    }
}

/// The chance after a move, before the card that it reveals is seen, in percent.
fn left_by(judgement: &Judgement) -> u8 {
    ((judgement.chance.fraction() - judgement.cost.fraction()) * 100.0).round() as u8
}

/// The chance to win after so many moves.
pub(crate) fn chance_at(analysis: &Analysis, played: usize) -> Chance {
    analysis
        .moves
        .get(played)
        .map_or(analysis.last_chance, |judgement| judgement.chance)
}
