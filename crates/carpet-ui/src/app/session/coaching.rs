//! The actions that learn from the coach: an analysis, a try at a better move, a line on the cards.

use std::time::Duration;

use carpet_core::{GameId, Move, Replay, View};

use super::Session;
use crate::action::{Tool, Viewing};
use crate::app::demo::{Demo, Sequence};
use crate::app::mode::Mode;
use crate::app::selection::Selection;
use crate::app::study::Study;
use crate::frame::{Tone, Voice};
use crate::text::{Words, say};

impl Session {
    /// The analysis, if one is in view.
    pub fn study(&mut self) -> Option<&mut Study> {
        match &mut self.mode {
            Mode::Study(study, _) => Some(study),
            _ => None,
        }
    }

    /// Steps through the analysis or the line in view.
    pub fn step(&mut self, tool: Tool) {
        match &mut self.mode {
            Mode::Study(study, _) => study.use_tool(tool, self.table.now()),
            Mode::Demo(demo, _) => demo.use_tool(tool, self.table.now()),
            _ => {}
        }
    }

    /// Shows a game whose analysis has been asked for.
    pub(super) fn begin_study(&mut self, replay: Replay) {
        self.selection = Selection::default();
        self.mode.begin_study(Study::new(replay));
    }

    pub fn study_past_game(&mut self, id: GameId, viewing: Viewing) {
        if let Some(replay) = self.past_game(id) {
            self.table.analyse(&replay);
            self.begin_study(replay);
            if viewing == Viewing::Watching {
                self.step(Tool::Watch);
            }
        }
    }

    pub fn try_from_here(&mut self) {
        let Mode::Study(study, _) = &self.mode else {
            return;
        };
        let suggestion = study.suggestion(self.words);
        match self.table.try_from(study.replay(), study.played()) {
            Ok(events) => {
                self.mode = Mode::Play;
                if let Some(suggestion) = suggestion {
                    self.say(Tone::Coach, suggestion);
                }
                self.note(events);
            }
            Err(refusal) => self.refuse(refusal, None),
        }
    }

    /// Answers the analysis, which has asked for a better move.
    pub(super) fn try_move(&mut self, play: Move) {
        if let Some(Err(illegal)) = self.study().map(|study| study.attempt(play)) {
            self.refuse(illegal.into(), Some(play));
        }
    }

    pub fn show_lines(&mut self) {
        let (words, now) = (self.words, self.now());
        let demo = match &mut self.mode {
            Mode::Demo(demo, _) => return demo.turn_to_other(now),
            Mode::Study(study, _) => study.lines(words, now),
            _ => lines_of_advice(&self.view, words, now),
        };
        if let Some(demo) = demo {
            self.mode.begin_demo(demo);
        }
    }

    /// Plays out the solution of the knot on the table.
    pub(super) fn show_solution(&mut self, moves: Vec<Move>) {
        if let Some(knot) = self.view.knot()
            && let Some(start) = View::of_knot(&knot.progress)
        {
            let name = say!(self.words, "knot-solution");
            let line = Sequence::new(Voice::Coach, name, &start, moves);
            self.mode.begin_demo(Demo::new(line, None, self.now()));
        }
    }
}

/// The line that begins with the coach's move. If another empties more cells, that one too.
fn lines_of_advice(view: &View, words: Words, now: Duration) -> Option<Demo> {
    let longest = view.hand.clone()?;
    let advised = view
        .advised()
        .and_then(|step| view.hand_beginning_with(step.play));
    let advised = advised.unwrap_or_else(|| longest.clone());
    let line = |moves: Vec<Move>| {
        let name = say!(words, "demo-beginning", move = *moves.first()?);
        Some(Sequence::new(Voice::Coach, name, view, moves))
    };
    let other = if longest.count > advised.count {
        line(longest.line)
    } else {
        None
    };
    Some(Demo::new(line(advised.line)?, other, now))
}
