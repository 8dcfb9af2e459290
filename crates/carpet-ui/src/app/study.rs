//! The analysis of a game, stepped through on the table itself.

use std::sync::Arc;
use std::time::Duration;

use carpet_core::coach::{Analysis, Fortune, Judgement, Mark};
use carpet_core::{Replay, View};

use super::board::{self, arrow};
use super::panel::tool_button;
use super::stack::Stack;
use crate::action::{Action, Tool};
use crate::frame::{
    Board, Button, Curve, CurveMark, CurvePoint, Figure, Line, Notice, Panel, Tone, Voice,
};
use crate::input::keyboard::Caps;
use crate::text::{Words, chance_at, say};

/// The time from move to move while a game is watched.
const PACE: Duration = Duration::from_millis(700);

const TOOLBAR: [Tool; 7] = [
    Tool::First,
    Tool::Previous,
    Tool::Next,
    Tool::Last,
    Tool::NextMistake,
    Tool::Watch,
    Tool::Close,
];

pub struct Study {
    pub replay: Replay,
    /// The position in view.
    pub view: View,
    /// The pages that the study was opened from, to go back to.
    pub pages: Stack,
    analysis: Option<Arc<Analysis>>,
    /// While the game is watched, when its next move is due.
    pub next_move: Option<Duration>,
}

impl Study {
    pub fn new(replay: Replay, pages: Stack) -> Study {
        Study {
            view: replay.view(0),
            replay,
            pages,
            analysis: None,
            next_move: None,
        }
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
            && self.next_move.is_none()
        {
            self.seek(played);
        }
        self.analysis = Some(analysis);
    }

    fn length(&self) -> usize {
        self.replay.moves().len()
    }

    pub fn seek(&mut self, played: usize) {
        self.view = self.replay.view(played.min(self.length()));
        self.next_move = None;
    }

    pub fn use_tool(&mut self, tool: Tool, now: Duration) {
        let played = self.view.played;
        match tool {
            Tool::First => self.seek(0),
            Tool::Previous => self.seek(played.saturating_sub(1)),
            Tool::Next => self.seek(played + 1),
            Tool::Last => self.seek(self.length()),
            Tool::NextMistake => self.seek(self.next_mark().unwrap_or(played)),
            Tool::Watch if self.next_move.is_some() => self.next_move = None,
            Tool::Watch => {
                self.seek(if played == self.length() { 0 } else { played });
                self.next_move = Some(now + PACE);
            }
            _ => {}
        }
    }

    /// Makes a watched game's next move if it is due, and says whether it was.
    pub fn advance(&mut self, now: Duration) -> bool {
        let is_due = self.next_move.is_some_and(|due| due <= now);
        if is_due {
            self.seek(self.view.played + 1);
            self.next_move = (self.view.played < self.length()).then_some(now + PACE);
        }
        is_due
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
    pub fn panel(&self, said: Vec<Line>, caps: Caps, words: Words) -> Panel {
        let played = self.view.played;
        let number = if played < self.length() {
            (played + 1).to_string()
        } else {
            "–".to_owned()
        };
        let mut figures = vec![Figure {
            label: say!(words, "figure-move"),
            value: format!("{number}/{}", self.length()),
        }];
        if let Some(analysis) = &self.analysis {
            figures.push(Figure {
                label: say!(words, "figure-chance"),
                value: words.chance(chance_at(analysis, played)),
            });
        }
        let button = |tool: Tool| {
            let is_ready = match tool {
                Tool::First | Tool::Previous => played > 0,
                Tool::Next | Tool::Last => played < self.length(),
                Tool::NextMistake => self.next_mark().is_some(),
                _ => true,
            };
            Button {
                is_ready,
                ..tool_button(tool, caps, words)
            }
        };
        let mut notice = self.notice(words);
        notice.paragraphs.splice(0..0, said);
        notice.buttons.push(Button::new(
            caps.word("Enter"),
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
