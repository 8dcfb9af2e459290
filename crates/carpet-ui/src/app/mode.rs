//! What the screen is doing.

use std::time::Duration;

use carpet_core::Command;

use super::demo::Demo;
use super::stack::Stack;
use super::study::Study;

/// Each mode that was opened from another keeps that one, to go back to.
#[derive(Default)]
pub enum Mode {
    /// The game on the table is played.
    #[default]
    Play,
    /// A command that gives the game up waits for a yes.
    Question(Command),
    /// Pages lie over the table.
    Pages(Stack),
    /// A game is analysed.
    Study(Box<Study>, Box<Mode>),
    /// A line of moves is played out on the cards.
    Demo(Box<Demo>, Box<Mode>),
}

impl Mode {
    /// How many presses of Esc lead back to the game.
    pub fn depth(&self) -> usize {
        match self {
            Mode::Play | Mode::Question(_) => 0,
            Mode::Pages(stack) => stack.depth(),
            Mode::Study(_, under) | Mode::Demo(_, under) => 1 + under.depth(),
        }
    }

    pub fn go_back(&mut self) {
        *self = match std::mem::take(self) {
            Mode::Pages(mut stack) if stack.depth() > 1 => {
                stack.close();
                Mode::Pages(stack)
            }
            Mode::Study(_, under) | Mode::Demo(_, under) => *under,
            Mode::Play | Mode::Question(_) | Mode::Pages(_) => Mode::Play,
        };
    }

    pub fn begin_study(&mut self, study: Study) {
        *self = Mode::Study(Box::new(study), Box::new(std::mem::take(self)));
    }

    pub fn begin_demo(&mut self, demo: Demo) {
        *self = Mode::Demo(Box::new(demo), Box::new(std::mem::take(self)));
    }

    /// Drops the question, and gives the command that waited.
    pub fn take_question(&mut self) -> Option<Command> {
        let Mode::Question(command) = self else {
            return None;
        };
        let command = command.clone();
        *self = Mode::Play;
        Some(command)
    }

    pub fn pages(&self) -> Option<&Stack> {
        match self {
            Mode::Pages(stack) => Some(stack),
            _ => None,
        }
    }

    pub fn pages_mut(&mut self) -> Option<&mut Stack> {
        match self {
            Mode::Pages(stack) => Some(stack),
            _ => None,
        }
    }

    /// Makes the next move of what is being watched if it is due, and says whether it was.
    pub fn advance(&mut self, now: Duration) -> bool {
        match self {
            Mode::Study(study, _) => study.advance(now),
            Mode::Demo(demo, _) => demo.advance(now),
            _ => false,
        }
    }

    /// When the next move is due, of a game or a line that is being watched.
    pub fn next_move(&self) -> Option<Duration> {
        match self {
            Mode::Study(study, _) => study.next_move(),
            Mode::Demo(demo, _) => demo.next_move(),
            _ => None,
        }
    }
}
