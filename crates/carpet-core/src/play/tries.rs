//! A knot in play: its tries, and the cards that lie face down.

use super::kind::is_overdue;
use super::{GameId, Made, Play};
use crate::day::Day;
use crate::hand::{Hand, Ideas, InView};
use crate::knot::{Grade, KnotId, Origin, Puzzle, Source, Symmetry, place_in_course};
use crate::rules::{Illegal, Move, Place, Refill, RuleSet, Status, Step};

/// The most tries that are told apart, so that a save stays small. Later ones share the last row.
const MAX_TRIES: usize = 10_000;

/// Which knot is played, and how far the player has come with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnotProgress {
    /// Where its position comes from.
    pub origin: Origin,
    /// How that is turned or mirrored.
    pub symmetry: Symmetry,
    /// Why it is played.
    pub source: Source,
    /// Its grade. A knot of the course has none, nor has one that was made of a mistake.
    pub grade: Option<Grade>,
    /// How many cells are to be emptied.
    pub goal: usize,
    /// The ideas that it needs. They are help until it is solved.
    pub ideas: Ideas,
    /// How many each try emptied, the latest last. The first move begins the first try, and the
    /// first move after an undo the next.
    pub tries: Vec<usize>,
    /// The day whose knot it is.
    pub day: Option<Day>,
    /// Whether it is played after that day.
    pub late: bool,
    /// Whether the player has had help.
    pub helped: bool,
    /// Whether the player has asked for the solution.
    pub revealed: bool,
    /// Whether it had been solved before, so that only the streak of days takes this solving.
    pub repeat: bool,
    /// Whether the next move belongs to the last of the tries.
    pub(crate) is_trying: bool,
}

impl KnotProgress {
    /// A knot before its first move, as it is when the player asks for it.
    pub(crate) fn new(origin: Origin, grade: Option<Grade>, goal: usize) -> KnotProgress {
        let is_of_course = origin.id().and_then(place_in_course).is_some();
        KnotProgress {
            origin,
            symmetry: Symmetry::default(),
            source: if is_of_course {
                Source::Course
            } else {
                Source::Asked
            },
            grade,
            goal,
            ideas: Ideas::default(),
            tries: Vec::new(),
            day: None,
            late: false,
            helped: false,
            revealed: false,
            repeat: false,
            is_trying: false,
        }
    }

    /// The same, with the goal and the ideas of its position.
    pub(crate) fn of(origin: Origin, grade: Option<Grade>, puzzle: &Puzzle) -> KnotProgress {
        KnotProgress {
            ideas: puzzle.ideas(origin.id(), grade),
            ..KnotProgress::new(origin, grade, puzzle.goal())
        }
    }

    /// The knot's id. One that was made of a mistake has none.
    pub fn id(&self) -> Option<KnotId> {
        self.origin.id()
    }

    /// Hard or Complex.
    pub fn rules(&self) -> RuleSet {
        self.origin.deal().rules()
    }

    /// Its place in the course, from 0. A knot that has come back is no longer in it.
    pub fn course(&self) -> Option<usize> {
        place_in_course(self.id()?).filter(|_| !self.source.is_return())
    }

    /// Its position and goal, unless they do not fit each other.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::of(&self.origin, self.symmetry).filter(|puzzle| puzzle.goal() == self.goal)
    }

    /// Makes it the knot of a day, unless it is that already.
    pub(crate) fn name_day(&mut self, day: Day, today: Day) {
        if self.day.is_none() {
            self.day = Some(day);
            self.late = day < today;
            self.source = Source::Daily;
        }
    }

    /// A knot is begun as soon as it is opened.
    pub(super) fn note_day(&mut self, today: Day) {
        self.late |= self.day.is_some_and(|day| is_overdue(day, today));
    }
}

/// The help that is in view, until the cards change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShownHelp {
    pub(crate) has_named_idea: bool,
    pub(crate) clued: Option<Step>,
    pub(crate) hint: Option<Step>,
    pub(crate) advised: Option<Step>,
    pub(crate) hand: Option<Hand>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tries {
    pub(crate) play: Play,
    pub(crate) puzzle: Puzzle,
    pub(crate) progress: KnotProgress,
    pub(crate) shown: ShownHelp,
    /// The position without the cards that came face down. Only these can be played.
    face_up: InView,
}

impl Tries {
    pub(crate) fn new(id: GameId, puzzle: Puzzle, progress: KnotProgress) -> Tries {
        Tries {
            play: Play::new(id, puzzle.position().clone()),
            face_up: puzzle.start(),
            puzzle,
            progress,
            shown: ShownHelp::default(),
        }
    }

    pub(crate) fn in_view(&self) -> &InView {
        &self.face_up
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.face_up.emptied() >= self.progress.goal
    }

    pub(crate) fn status(&self) -> Status {
        if self.is_solved() {
            Status::Won
        } else if self.face_up.reaches(1) != Some(false) {
            Status::Playing
        } else {
            Status::DeadEnd
        }
    }

    /// The card that the last move brought into play, if it came face up.
    pub(crate) fn last_refill(&self) -> Option<Refill> {
        let is_hidden =
            |to: Place| matches!(to, Place::Cell(cell) if self.face_up.face_down().contains(&cell));
        self.play
            .last_refill()
            .filter(|refill| !is_hidden(refill.to))
    }

    pub(super) fn make(&mut self, play: Move) -> Result<Made, Illegal> {
        let made = self.face_up.play(play)?;
        self.play.make(made.0);
        self.note_move();
        Ok(made)
    }

    pub(super) fn redo(&mut self) -> Option<Made> {
        let (step, _) = self.play.redo()?;
        let made = self.face_up.play(step.play).ok()?;
        self.note_move();
        Some(made)
    }

    fn note_move(&mut self) {
        let progress = &mut self.progress;
        if progress.is_trying || progress.tries.len() >= MAX_TRIES {
            progress.tries.pop();
        }
        progress.tries.push(self.face_up.emptied());
        progress.is_trying = true;
        self.shown = ShownHelp::default();
    }

    /// Ends the try, which with no move is one that emptied nothing.
    pub(crate) fn give_up(&mut self) {
        self.progress.is_trying = false;
        if self.progress.tries.is_empty() {
            self.progress.tries.push(0);
        }
    }

    /// An undo ends the try.
    pub(crate) fn undo_to(&mut self, played: usize) {
        self.play.go_back_to(played);
        self.progress.is_trying = false;
        self.shown = ShownHelp::default();
        self.face_up = self.puzzle.start();
        for &play in self.play.played() {
            let _ = self.face_up.play(play);
        }
    }
}
