//! A line of moves, played out on the cards: the coach's, a mistake's two, or a knot's solution.

use std::time::Duration;

use carpet_core::{Move, View};

use super::buttons::Buttons;
use super::stepper::Stepper;
use crate::action::{Action, Tool};
use crate::board;
use crate::frame::{Board, Figure, Notice, Panel, Tone, Voice};
use crate::input::keys::ONWARD;
use crate::text::{Words, say};

/// How many of the moves to come are drawn. More arrows would hide the cards.
const ARROWS: usize = 3;

/// How long the end of one line stays in view before the other begins.
const BETWEEN_LINES: Duration = Duration::from_millis(2500);

const TOOLBAR: [Tool; 5] = [
    Tool::First,
    Tool::Previous,
    Tool::Next,
    Tool::Watch,
    Tool::Close,
];

/// Moves that use only the cards in view.
pub struct Sequence {
    voice: Voice,
    name: String,
    moves: Vec<Move>,
    /// The table before each move, and after the last.
    views: Vec<View>,
}

impl Sequence {
    pub fn new(voice: Voice, name: String, start: &View, moves: Vec<Move>) -> Sequence {
        Sequence {
            voice,
            name,
            views: start.along(&moves),
            moves,
        }
    }

    /// How many cells the first so many moves empty.
    fn emptied(&self, played: usize) -> usize {
        self.views[0].stock - self.views[played].stock
    }
}

pub struct Demo {
    shown: Sequence,
    /// The line that it is compared with.
    other: Option<Sequence>,
    stepper: Stepper,
    /// Whether the other line is still to be played by itself, after this one.
    plays_both: bool,
    /// When that begins, once this one has been played out.
    other_due: Option<Duration>,
}

impl Demo {
    /// Begins to play a line out, and after it the other.
    pub fn new(shown: Sequence, other: Option<Sequence>, now: Duration) -> Demo {
        let mut stepper = Stepper::new(shown.moves.len());
        stepper.use_tool(Tool::Watch, now);
        Demo {
            plays_both: other.is_some(),
            other_due: None,
            shown,
            other,
            stepper,
        }
    }

    pub fn use_tool(&mut self, tool: Tool, now: Duration) {
        self.other_due = None;
        self.stepper.use_tool(tool, now);
    }

    pub fn next_move(&self) -> Option<Duration> {
        self.stepper.next_move().or(self.other_due)
    }

    /// Makes the next move or begins the other line if that is due, and says whether it was.
    pub fn advance(&mut self, now: Duration) -> bool {
        if self.other_due.is_some_and(|due| due <= now) {
            self.turn_to_other(now);
            return true;
        }
        let has_stepped = self.stepper.advance(now);
        if has_stepped && self.plays_both && self.stepper.next_move().is_none() {
            self.other_due = Some(now + BETWEEN_LINES);
        }
        has_stepped
    }

    pub fn turn_to_other(&mut self, now: Duration) {
        self.plays_both = false;
        self.other_due = None;
        if let Some(other) = &mut self.other {
            std::mem::swap(other, &mut self.shown);
            self.stepper = Stepper::new(self.shown.moves.len());
            self.stepper.use_tool(Tool::Watch, now);
        }
    }

    pub fn board(&self, words: Words) -> Board {
        let (line, played) = (&self.shown, self.stepper.played());
        let mut board = board::plain(&line.views[played], words);
        board.banner = None;
        let arrows = board::line(line.voice, &line.moves, &line.views);
        board.arrows = arrows.skip(played).take(ARROWS).collect();
        board
    }

    pub fn panel(&self, buttons: Buttons) -> Panel {
        let (line, played, words) = (&self.shown, self.stepper.played(), buttons.words);
        let cells = line.emptied(line.moves.len());
        let said = match line.moves.get(played) {
            Some(&play) => say!(words, "analysis-move", number = played + 1, move = play),
            None => say!(words, "demo-end", cells),
        };
        let tone = match line.voice {
            Voice::Played => Tone::Warning,
            _ => Tone::Coach,
        };
        let other = self.other.iter();
        let mut notice = Notice {
            title: Some(tone.line(line.name.clone())),
            paragraphs: vec![Tone::Plain.line(said)],
            buttons: other
                .map(|other| buttons.keyed(ONWARD, other.name.clone(), Action::ShowLines))
                .collect(),
        };
        if !line.views[played].face_down.is_empty() {
            notice.say(Tone::Quiet, say!(words, "demo-face-down"));
        }
        let emptied = format!("{}/{cells}", line.emptied(played));
        Panel {
            name: words.title(&line.views[0]),
            subtitle: words.subtitle(&line.views[0]),
            figures: vec![
                self.stepper.figure(words),
                Figure::new(say!(words, "figure-emptied"), emptied),
            ],
            notice,
            toolbar: TOOLBAR
                .map(|tool| self.stepper.button(tool, buttons))
                .to_vec(),
            ..Panel::default()
        }
    }
}
