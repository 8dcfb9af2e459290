//! A knot in play: its tries, and the cards that lie face down.

use super::{Game, GameId, Kind};
use crate::coach::Preview;
use crate::day::Day;
use crate::hand::InView;
use crate::knot::{Grade, Knot, KnotId, place_in_course};
use crate::rules::{Place, Refill, RuleSet, Status};

/// The most tries that are told apart, so that a save stays small. Later ones share the last row.
const MAX_TRIES: usize = 10_000;

/// How far a player has come with a knot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnotProgress {
    /// Which knot it is.
    pub id: KnotId,
    /// Its rule set.
    pub rules: RuleSet,
    /// Its grade. A knot of the course has none.
    pub grade: Option<Grade>,
    /// Its place in the course, from 0.
    pub course: Option<usize>,
    /// How many cells are to be emptied.
    pub goal: usize,
    /// How many the moves that stand have emptied.
    pub emptied: usize,
    /// How many each try emptied, the latest last. The first move begins the first try, and the
    /// first move after an undo the next.
    pub tries: Vec<usize>,
    /// The day whose knot it is.
    pub day: Option<Day>,
    /// Whether it is played after that day.
    pub late: bool,
    /// Whether the player has had help.
    pub helped: bool,
    /// Whether it had been solved before, so that only the daily run takes this solving.
    pub repeat: bool,
    /// Whether the next move belongs to the last of the tries.
    pub(crate) is_trying: bool,
}

impl KnotProgress {
    /// A knot before its first move.
    pub(crate) fn new(id: KnotId, grade: Option<Grade>, goal: usize) -> KnotProgress {
        KnotProgress {
            id,
            rules: id.rules(),
            grade,
            course: place_in_course(id),
            goal,
            emptied: 0,
            tries: Vec::new(),
            day: None,
            late: false,
            helped: false,
            repeat: false,
            is_trying: false,
        }
    }

    pub(super) fn status(&self, in_view: &InView) -> Status {
        if in_view.emptied() >= self.goal {
            Status::Won
        } else if in_view.can_empty(1) {
            Status::Playing
        } else {
            Status::DeadEnd
        }
    }

    pub(super) fn note_move(&mut self, emptied: usize) {
        if self.is_trying || self.tries.len() >= MAX_TRIES {
            self.tries.pop();
        }
        self.tries.push(emptied);
        self.is_trying = true;
    }
}

impl Game {
    pub(crate) fn of_knot(id: GameId, knot: &Knot) -> Game {
        let mut game = Game::new(id, knot.deal());
        game.pin_preview(Some(Preview::One));
        game.kind = Kind::Knot(KnotProgress::new(knot.id(), knot.grade(), knot.goal()));
        game.position = knot.position().clone();
        game.face_up = Some(knot.start());
        game
    }

    /// How far the player has come, if this is a knot.
    pub(crate) fn knot(&self) -> Option<KnotProgress> {
        Some(KnotProgress {
            emptied: self.face_up.as_ref()?.emptied(),
            helped: self.tally.is_helped(),
            ..self.kind.knot()?.clone()
        })
    }

    /// Brings a knot up to date with an undo.
    pub(super) fn end_try(&mut self) {
        let Kind::Knot(knot) = &mut self.kind else {
            return;
        };
        knot.is_trying = false;
        let mut face_up = InView::of(self.first_position(), self.terms.preview.cards());
        for &play in self.played() {
            let _ = face_up.play(play);
        }
        self.face_up = Some(face_up);
    }

    /// Whether the card that the last move brought came face up.
    pub(super) fn is_face_up(&self, refill: &Refill) -> bool {
        match (&self.face_up, refill.to) {
            (Some(face_up), Place::Cell(cell)) => !face_up.face_down().contains(&cell),
            _ => true,
        }
    }
}
