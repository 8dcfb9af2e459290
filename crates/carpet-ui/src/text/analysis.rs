//! What the coach says of a game that has been played: its verdict, and each marked move.

use carpet_core::coach::{
    Analysis, Attempt, Both, Comparison, Conclusion, Fact, Fortune, Judgement, Mark, Skill, Verdict,
};
use carpet_core::{GameSummary, Move};

use super::Words;

impl Words {
    /// The verdict on a game, and its main mistake if the verdict does not name that.
    pub(crate) fn verdict(self, conclusion: Conclusion) -> String {
        let verdict = match conclusion.verdict {
            Verdict::Flawless | Verdict::Sound | Verdict::Won if conclusion.is_helped => {
                say!(self, "verdict-helped")
            }
            Verdict::Unlucky if conclusion.is_helped => say!(self, "verdict-helped-unlucky"),
            Verdict::Flawless => say!(self, "verdict-flawless"),
            Verdict::Sound => say!(self, "verdict-sound"),
            Verdict::Won => say!(self, "verdict-won"),
            Verdict::Recovered { worst } => {
                return say!(self, "verdict-recovered", number = worst + 1);
            }
            Verdict::Unlucky => say!(self, "verdict-unlucky"),
            Verdict::Costly { worst } => say!(self, "verdict-costly", number = worst + 1),
            Verdict::Frittered => say!(self, "verdict-frittered"),
            Verdict::BadLuck { worst } => say!(self, "verdict-bad-luck", number = worst + 1),
            Verdict::LongOdds => say!(self, "verdict-long-odds"),
            Verdict::Unfinished => say!(self, "verdict-unfinished"),
            Verdict::NoChoices => say!(self, "verdict-no-choices"),
        };
        match conclusion.mistake {
            Some(worst) if conclusion.verdict != (Verdict::Costly { worst }) => {
                let mistake = say!(self, "verdict-mistake", number = worst + 1);
                format!("{verdict} {mistake}")
            }
            _ => verdict,
        }
    }

    /// The verdict on a game that has just ended, and its skill, if there was anything to get wrong.
    pub(crate) fn last_word(self, summary: Option<&GameSummary>) -> Option<String> {
        let conclusion = summary?.conclusion?;
        let mut sentences = vec![self.verdict(conclusion)];
        sentences.extend(conclusion.skill.map(|skill| self.skill_of_game(skill)));
        if conclusion.mistake.is_none() {
            sentences.extend(conclusion.parting.map(|place| self.parting(place)));
        }
        (conclusion.verdict != Verdict::NoChoices).then(|| sentences.join(" "))
    }

    pub(crate) fn skill_of_game(self, skill: Skill) -> String {
        say!(self, "skill-of-game", skill)
    }

    /// Where the coach's winning line leaves a lost game.
    pub(crate) fn parting(self, place: usize) -> String {
        say!(self, "analysis-parting", number = place + 1)
    }

    /// The same, at that move. Unless it is marked, the coach's was only the luckier one.
    pub(crate) fn parting_here(self, judgement: &Judgement) -> String {
        let (played, best) = (judgement.played, judgement.best);
        match judgement.mark {
            Some(_) => say!(self, "analysis-parts-here"),
            None => say!(self, "analysis-parts-by-luck", played, best),
        }
    }

    /// The count of a game's marks, if it has any or is still to be played; and its skill.
    pub(crate) fn marks_and_skill(self, analysis: &Analysis) -> Vec<String> {
        let (mistakes, slips) = (analysis.mistakes(), analysis.slips());
        let marks = (mistakes + slips > 0 || analysis.verdict == Verdict::Unfinished)
            .then(|| say!(self, "analysis-marks", mistakes, slips));
        let skill = analysis.skill().map(|skill| self.skill_of_game(skill));
        marks.into_iter().chain(skill).collect()
    }

    pub(crate) fn mark(self, mark: Mark) -> String {
        self.named("mark", mark)
    }

    /// Moves that are made one after another.
    pub(crate) fn turn(self, moves: &[Move]) -> String {
        let names = moves.iter().map(|play| self.play(*play));
        let join = |first: String, next: String| say!(self, "turn-then", first, next);
        names.reduce(join).unwrap_or_default()
    }

    /// What a marked move cost. It does not give the better move away.
    pub(crate) fn cost(self, judgement: &Judgement) -> Option<String> {
        judgement.mark?;
        let (play, before, after) = (judgement.played, judgement.chance, judgement.left());
        Some(say!(self, "analysis-cost", move = play, before, after))
    }

    /// What was better than a marked move, and why.
    pub fn why(self, judgement: &Judgement) -> Option<String> {
        judgement.mark?;
        let better = say!(self, "analysis-better", turn = self.turn(&judgement.better));
        Some(format!("{better} {}", self.reasons(judgement)))
    }

    /// What speaks for the coach's turn, which has just been named.
    pub(crate) fn reasons(self, judgement: &Judgement) -> String {
        let reasons = judgement.reasons.iter();
        let sentences = reasons.map(|reason| self.difference(judgement.played, *reason));
        let mut sentences: Vec<String> = sentences.collect();
        if sentences.is_empty() {
            sentences.push(say!(self, "why-judgement", played = judgement.played));
        }
        if let Some(idea) = judgement.idea {
            sentences.push(say!(self, "idea-needed", name = idea));
        }
        sentences.join(" ")
    }

    fn difference(self, played: Move, comparison: Comparison) -> String {
        let Both {
            played: yours,
            best: better,
        } = comparison.counts;
        match comparison.fact {
            Fact::GoesHome(card) => say!(self, "why-goes-home", played, card),
            Fact::NextPlays(card) => say!(self, "why-next-plays", played, card),
            Fact::InHand => say!(self, "why-in-hand", played, yours, better),
            Fact::OpenCells => say!(self, "why-open-cells", played, yours, better),
            Fact::FitTheHole(unseen) => {
                say!(self, "why-fit-the-cell", played, yours, better, unseen)
            }
            Fact::Helpful(unseen) => say!(self, "why-helpful", played, yours, better, unseen),
            Fact::Ranks => say!(self, "why-ranks", played, yours, better),
            Fact::HeldBack => say!(self, "why-held-back", played, yours, better),
            Fact::DugOut => say!(self, "why-dug-out", played, yours, better),
            Fact::Depth(card) => say!(self, "why-depth", played, yours, better, card),
        }
    }

    /// The answer to a try at a better turn. After a wrong one it does not give the turn away.
    pub(crate) fn attempt(self, moves: &[Move], attempt: Attempt) -> String {
        let turn = self.turn(moves);
        match attempt {
            Attempt::Unfinished if moves.is_empty() => say!(self, "attempt-round"),
            Attempt::Unfinished => say!(self, "attempt-free", turn),
            Attempt::Best => say!(self, "attempt-best", turn),
            Attempt::Good => say!(self, "attempt-good", turn),
            Attempt::Wrong(Some(Both { played, best })) => {
                say!(self, "attempt-short", turn, yours = played, better = best)
            }
            Attempt::Wrong(None) => say!(self, "attempt-wrong", turn),
        }
    }

    /// What the card that the move at `index` revealed brought, if that was much, or if it was the
    /// worst card of a loss that the cards decided.
    pub(crate) fn luck_at(self, analysis: &Analysis, index: usize) -> Option<String> {
        let judgement = analysis.moves.get(index)?;
        let (card, number) = (judgement.revealed?, index + 1);
        let (before, after) = (judgement.left(), analysis.chance_at(number));
        Some(match judgement.fortune() {
            Some(Fortune::Good) => say!(self, "analysis-good-luck", card, number, before, after),
            None if analysis.worst_card() != Some(index) => return None,
            Some(Fortune::Bad) | None => {
                say!(self, "analysis-bad-luck", card, number, before, after)
            }
        })
    }

    /// A whole analysis for the line modes: a line for each move, and then the verdict.
    pub fn analysis(self, analysis: &Analysis, undos: u32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for (index, judgement) in analysis.moves.iter().enumerate() {
            let (play, chance) = (judgement.played, judgement.chance);
            let mut sentences =
                vec![say!(self, "line-analysed", number = index + 1, move = play, chance)];
            sentences.extend(judgement.mark.map(|mark| format!("{}.", self.mark(mark))));
            sentences.extend(self.cost(judgement));
            sentences.extend(self.why(judgement));
            if analysis.parting == Some(index) {
                sentences.push(self.parting_here(judgement));
            }
            sentences.extend(self.luck_at(analysis, index));
            lines.push(sentences.join(" "));
        }
        let mut conclusion = vec![self.verdict(analysis.conclusion())];
        conclusion.extend(self.marks_and_skill(analysis));
        lines.push(conclusion.join(" "));
        if undos > 0 {
            lines.push(say!(self, "analysis-undos", undos));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use carpet_core::Deal;
    use carpet_core::coach::{Preview, Sight, analyse, judge};

    use super::*;
    use crate::text::Lang;

    fn moves(words: &str) -> Vec<Move> {
        words.split(' ').map(|word| word.parse().unwrap()).collect()
    }

    #[test]
    fn a_mistake_is_told_by_the_better_turn_and_both_counts() {
        let mut position = "hard:2".parse::<Deal>().unwrap().position();
        for play in moves("10S>JC 9D>10S QS>KS") {
            position.play(play).unwrap();
        }
        let judgement = judge(&Sight::of(&position, Preview::One), "AS".parse().unwrap()).unwrap();
        for (code, better, counts) in [
            (
                "en",
                "Better: 3♥ onto 4♠.",
                "5 cells; beginning with A♠ home, only 3. The better line needs the idea “Step aside”.",
            ),
            (
                "ru",
                "Лучше так: 3♥ на 4♠.",
                "5 ячеек, а после хода Т♠ на фундамент — только 3. Для лучшего варианта нужен приём «Перекладка».",
            ),
        ] {
            let words = Words::new(Lang::from_code(code).unwrap());
            let why = words.why(&judgement).unwrap().replace('\u{a0}', " ");
            assert!(why.starts_with(better) && why.ends_with(counts), "{why}");
        }
    }

    #[test]
    fn a_verdict_of_bad_luck_tells_of_the_mistake_too() {
        let start = "complex:7150".parse::<Deal>().unwrap().position();
        let analysis = analyse(&start, &moves("9S>10H JS>QD 10H>JS"), Preview::One);
        let verdict = Words::new(Lang::ENGLISH).verdict(analysis.conclusion());
        assert!(verdict.contains("Bad luck") && verdict.contains("mistake at move 1"));
    }
}
