//! The analysis of a game, stepped through on the table itself.

use std::sync::Arc;
use std::time::Duration;

use carpet_core::coach::{Analysis, Fortune, Judgement, Mark};
use carpet_core::{Replay, View};

use super::board::{self, arrow};
use super::buttons::Buttons;
use super::stepper::Stepper;
use crate::action::{Action, Tool};
use crate::frame::{
    Board, Button, Curve, CurveMark, CurvePoint, Figure, Line, Notice, Panel, Tone, Voice,
};
use crate::input::Key;
use crate::text::{Words, chance_at, say};

const TOOLBAR: [Tool; 5] = [
    Tool::Previous,
    Tool::Next,
    Tool::NextMistake,
    Tool::Watch,
    Tool::Close,
];

pub struct Study {
    replay: Replay,
    stepper: Stepper,
    /// The position in view.
    view: View,
    analysis: Option<Arc<Analysis>>,
}

impl Study {
    pub fn new(replay: Replay) -> Study {
        Study {
            view: replay.view(0),
            stepper: Stepper::new(replay.moves().len()),
            replay,
            analysis: None,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn played(&self) -> usize {
        self.stepper.played()
    }

    pub fn next_move(&self) -> Option<Duration> {
        self.stepper.next_move()
    }

    /// Takes the coach's analysis, and turns to the costliest marked move unless the player has gone
    /// elsewhere.
    pub fn learn(&mut self, analysis: Arc<Analysis>) {
        let marked = analysis
            .moves
            .iter()
            .enumerate()
            .filter(|(_, judgement)| judgement.mark.is_some());
        let costliest = marked.max_by_key(|(_, judgement)| judgement.cost);
        if let Some((played, _)) = costliest
            && self.view.played == 0
            && self.next_move().is_none()
        {
            self.seek(played);
        }
        self.analysis = Some(analysis);
    }

    pub fn seek(&mut self, played: usize) {
        self.stepper.seek(played);
        self.follow();
    }

    pub fn use_tool(&mut self, tool: Tool, now: Duration) {
        match tool {
            Tool::NextMistake => self.stepper.seek(self.next_mark().unwrap_or(self.played())),
            _ => self.stepper.use_tool(tool, now),
        }
        self.follow();
    }

    pub fn advance(&mut self, now: Duration) -> bool {
        let has_stepped = self.stepper.advance(now);
        if has_stepped {
            self.follow();
        }
        has_stepped
    }

    /// Shows the position that the stepper has come to.
    fn follow(&mut self) {
        self.view = self.replay.view(self.played());
    }

    /// The next marked move. After the last comes the first again.
    fn next_mark(&self) -> Option<usize> {
        let moves = &self.analysis.as_ref()?.moves;
        let mut onward = (self.view.played + 1..moves.len()).chain(0..moves.len());
        onward.find(|index| moves[*index].mark.is_some())
    }

    /// The coach's word on the move from the position in view.
    fn judgement(&self) -> Option<&Judgement> {
        self.analysis.as_ref()?.moves.get(self.view.played)
    }

    pub fn board(&self, words: Words) -> Board {
        let mut board = board::plain(&self.view, words);
        let played = self.replay.moves().get(self.view.played).copied();
        let better = self
            .judgement()
            .filter(|judgement| judgement.mark.is_some())
            .map(|judgement| judgement.best);
        for (voice, play) in [(Voice::Played, played), (Voice::Coach, better)] {
            board.arrows.extend(
                play.and_then(|play| self.view.step_of(play))
                    .map(|step| arrow(voice, step)),
            );
        }
        board
    }

    /// The panel, with what has been `said` at the head of its notice.
    pub fn panel(&self, said: Vec<Line>, buttons: Buttons) -> Panel {
        let (played, words) = (self.played(), buttons.words);
        let mut figures = vec![Figure {
            label: say!(words, "figure-move"),
            value: self.stepper.place(),
        }];
        if let Some(analysis) = &self.analysis {
            figures.push(Figure {
                label: say!(words, "figure-chance"),
                value: words.chance(chance_at(analysis, played)),
            });
        }
        let button = |tool: Tool| match tool {
            Tool::NextMistake => Button {
                is_ready: self.next_mark().is_some(),
                ..buttons.tool(tool)
            },
            _ => self.stepper.button(tool, buttons),
        };
        let mut notice = self.notice(words);
        notice.paragraphs.splice(0..0, said);
        notice.buttons.push(buttons.keyed(
            Key::Enter,
            say!(words, "analysis-try"),
            Action::TryFromHere,
        ));
        let mut subtitle = words.subtitle(&self.view);
        if self.replay.tally().undos > 0 {
            subtitle = [subtitle, say!(words, "tag-undos")].join(" · ");
        }
        Panel {
            name: words.tool(Tool::Analyse),
            subtitle,
            figures,
            outlook: None,
            curve: self
                .analysis
                .as_ref()
                .map(|analysis| curve(analysis, played, words)),
            notice,
            aside: None,
            toolbar: TOOLBAR.map(button).to_vec(),
        }
    }

    fn notice(&self, words: Words) -> Notice {
        let mut notice = Notice::default();
        let Some(analysis) = &self.analysis else {
            notice
                .paragraphs
                .push(Tone::Quiet.line(say!(words, "searching")));
            return notice;
        };
        let number = self.view.played + 1;
        let conclusion = words.conclusion(analysis).join(" ");
        let Some(judgement) = self.judgement() else {
            notice.paragraphs.push(Tone::Coach.line(conclusion));
            return notice;
        };
        if let (Some(mark), Some([cost, better])) = (judgement.mark, words.fault(judgement)) {
            let tone = if mark == Mark::Mistake {
                Tone::Bad
            } else {
                Tone::Warning
            };
            notice.title = Some(tone.line(say!(
                words,
                "analysis-marked",
                number = number,
                mark = words.mark(mark)
            )));
            notice
                .paragraphs
                .extend([Tone::Plain.line(cost), Tone::Coach.line(better)]);
        } else {
            notice.paragraphs.push(
                Tone::Plain
                    .line(say!(words, "analysis-move", number = number, move = judgement.played)),
            );
        }
        notice.paragraphs.extend(
            words
                .luck(judgement, chance_at(analysis, number))
                .map(|luck| Tone::Plain.line(luck)),
        );
        notice.paragraphs.push(Tone::Quiet.line(conclusion));
        notice
    }
}

fn curve(analysis: &Analysis, current: usize, words: Words) -> Curve {
    let mark = |judgement: &Judgement| match (judgement.mark, judgement.fortune()) {
        (Some(Mark::Mistake), _) => Some(CurveMark::Mistake),
        (Some(_), _) => Some(CurveMark::Slip),
        (None, Some(Fortune::Good)) => Some(CurveMark::GoodLuck),
        (None, Some(_)) => Some(CurveMark::BadLuck),
        (None, None) => None,
    };
    let point = |played: usize| CurvePoint {
        chance: chance_at(analysis, played).fraction() as f32,
        mark: analysis.moves.get(played).and_then(mark),
    };
    let points: Vec<CurvePoint> = (0..=analysis.moves.len()).map(point).collect();
    let mut legend = vec![
        (CurveMark::Mistake, words.mark(Mark::Mistake)),
        (CurveMark::Slip, words.mark(Mark::Slip)),
        (CurveMark::GoodLuck, say!(words, "mark-good-luck")),
        (CurveMark::BadLuck, say!(words, "mark-bad-luck")),
    ];
    legend.retain(|(kind, _)| points.iter().any(|point| point.mark == Some(*kind)));
    Curve {
        points,
        current,
        legend,
    }
}
