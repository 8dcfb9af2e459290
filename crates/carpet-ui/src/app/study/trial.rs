//! A player's try at a better turn than a mistake of the analysis.

use carpet_core::coach::{Attempt, Judgement};
use carpet_core::{Move, View};

use crate::frame::{Line, Tone};
use crate::text::Words;

/// The moves of a try, and how they were judged.
pub struct Trial {
    moves: Vec<Move>,
    pub attempt: Attempt,
}

impl Trial {
    /// Judges the moves that are tried from `start` in place of `fault`. Free moves that only lead
    /// round to an earlier position are left out.
    pub fn new(start: &View, fault: &Judgement, mut moves: Vec<Move>) -> Option<Trial> {
        let attempt = Attempt::of(&start.sight(), fault, &moves)?;
        if attempt == Attempt::Unfinished {
            let views = start.along(&moves);
            let last = views.last()?;
            moves.truncate(views.iter().position(|view| view.grid == last.grid)?);
        }
        Some(Trial { moves, attempt })
    }

    /// The free moves that stand on the table, while the turn is still to be finished.
    pub fn begun(&self) -> &[Move] {
        match self.attempt {
            Attempt::Unfinished => &self.moves,
            Attempt::Best | Attempt::Good | Attempt::Wrong(_) => &[],
        }
    }

    /// The try without its last free move, unless that leaves none.
    pub fn undone(mut self) -> Option<Trial> {
        self.moves.pop();
        (!self.moves.is_empty()).then_some(self)
    }

    pub fn answer(&self, words: Words) -> Line {
        let tone = match self.attempt {
            Attempt::Best | Attempt::Good => Tone::Win,
            Attempt::Unfinished => Tone::Coach,
            Attempt::Wrong(_) => Tone::Warning,
        };
        tone.line(words.attempt(&self.moves, self.attempt))
    }
}
