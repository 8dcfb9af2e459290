//! A deal with its moves: undo, redo and the clock.

mod clock;
mod help;
mod kind;
mod terms;
mod tries;

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

pub(crate) use clock::Clock;
pub use help::Tally;
pub(crate) use help::{Asked, Helper};
pub(crate) use kind::{Daily, Kind};
pub(crate) use terms::Terms;
pub use tries::KnotProgress;

use crate::coach::Preview;
use crate::day::Day;
use crate::hand::InView;
use crate::rules::{Deal, Illegal, Move, Position, Refill, Status, Step};

/// The most moves that may stand in one game. A save of that many still fits
/// [`MAX_INPUT`](crate::input::MAX_INPUT).
pub const MAX_MOVES: usize = 100_000;

/// Tells one game from every other, of the same deal too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub(crate) u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        u64::from_str_radix(text, 16).map(GameId)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) id: GameId,
    pub(crate) deal: Deal,
    pub(crate) kind: Kind,
    pub(crate) terms: Terms,
    /// Whether the deal could be won before the first move, once that is known.
    pub(crate) winnable: Option<bool>,
    /// Whether it was analysed at a dead end. That counts as a hint only if the player goes back.
    pub(crate) analysed: bool,
    pub(crate) clock: Clock,
    pub(crate) tally: Tally,
    pub(crate) asked: Vec<Asked>,
    /// How many moves stood before a restart, until the cards change again.
    pub(crate) restarted_from: Option<usize>,
    /// The moves that stand, then those that redo would play.
    moves: Vec<Move>,
    /// The position before each move that stands.
    earlier: Vec<Position>,
    position: Position,
    /// In a knot, the position without the cards that came face down. Only these can be played.
    face_up: Option<InView>,
}

impl Game {
    pub(crate) fn new(id: GameId, deal: Deal) -> Game {
        Game {
            id,
            position: deal.position(),
            deal,
            kind: Kind::Ordinary,
            terms: Terms::PLAIN,
            winnable: None,
            analysed: false,
            clock: Clock::default(),
            tally: Tally::default(),
            asked: Vec::new(),
            restarted_from: None,
            moves: Vec::new(),
            earlier: Vec::new(),
            face_up: None,
        }
    }

    /// Plays moves through the rules, so that an impossible position cannot be loaded.
    pub(crate) fn after(mut self, moves: &[Move]) -> Option<Game> {
        if moves.len() > MAX_MOVES {
            return None;
        }
        for &play in moves {
            self.play(play).ok()?;
        }
        Some(self)
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    /// A position of this game as the coach should take it. Nobody has sifted an own layout.
    pub(crate) fn for_the_coach(&self, position: &Position) -> Position {
        match self.deal.number() {
            Some(_) => position.clone(),
            None => position.unsifted(),
        }
    }

    /// What the player sees of the position.
    pub(crate) fn in_view(&self) -> InView {
        let shown = self.terms.preview.cards();
        let whole = || InView::of(&self.for_the_coach(&self.position), shown);
        self.face_up.clone().unwrap_or_else(whole)
    }

    /// The moves that win the game, if cards in view are enough to empty stock and waste.
    pub(crate) fn finishing_line(&self) -> Option<Vec<Move>> {
        if self.kind.knot().is_some() {
            return None;
        }
        let mut line = self.in_view().finishing_line()?;
        let mut position = self.position.clone();
        for &play in &line {
            position.play(play).ok()?;
        }
        line.extend(position.play_out());
        (!line.is_empty()).then_some(line)
    }

    pub(crate) fn first_position(&self) -> &Position {
        self.earlier.first().unwrap_or(&self.position)
    }

    /// The position before each move that stands, and after the last.
    pub(crate) fn positions(&self) -> Vec<Position> {
        self.earlier
            .iter()
            .chain([&self.position])
            .cloned()
            .collect()
    }

    pub(crate) fn played(&self) -> &[Move] {
        &self.moves[..self.earlier.len()]
    }

    pub(crate) fn undone(&self) -> &[Move] {
        &self.moves[self.earlier.len()..]
    }

    /// Whether a move was ever made, even if it was undone.
    pub(crate) fn is_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    pub(crate) fn has_own_move(&self) -> bool {
        (self.kind).has_own_move(self.played().len(), self.undone().len(), self.tally)
    }

    /// A dead end takes a search to find.
    pub(crate) fn status(&self) -> Status {
        match self.kind.knot().zip(self.face_up.as_ref()) {
            Some((knot, face_up)) => knot.status(face_up),
            None => self.position.status(),
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        match self.knot() {
            Some(knot) => knot.emptied >= knot.goal,
            None => self.position.is_decided() && self.status() == Status::Won,
        }
    }

    /// Whether giving the game up would go into the history.
    pub(crate) fn is_at_stake(&self) -> bool {
        self.is_begun() && self.kind.is_recorded() && !self.is_won()
    }

    pub(crate) fn note_day(&mut self, today: Day) {
        self.kind.note_day(today, self.is_begun());
    }

    /// Whether the number of cards shown can still change.
    pub(crate) fn takes_preview(&self) -> bool {
        !self.is_begun() && self.kind.is_real() && self.deal.rules().building().is_some()
    }

    /// Shows so many cards whatever the settings say, and says whether it could.
    pub(crate) fn pin_preview(&mut self, preview: Option<Preview>) -> bool {
        match preview {
            Some(preview) if self.takes_preview() => {
                self.terms.show(preview);
                self.terms.pinned = true;
                true
            }
            _ => false,
        }
    }

    /// The card that the last move brought into play, if it came face up.
    pub(crate) fn last_refill(&self) -> Option<Refill> {
        let mut before = self.earlier.last()?.clone();
        let refill = before.apply(before.check(*self.played().last()?).ok()?);
        refill.filter(|refill| self.is_face_up(refill))
    }

    /// Makes a move, which ends the redo list.
    pub(crate) fn play(&mut self, play: Move) -> Result<(Step, Option<Refill>), Illegal> {
        let step = match &self.face_up {
            Some(face_up) => face_up.clone().play(play)?.0,
            None => self.position.check(play)?,
        };
        if self.undone().first() != Some(&play) {
            let played = self.played().len();
            self.asked.retain(|asked| asked.played <= played);
        }
        self.forget_undone();
        self.moves.push(play);
        Ok(self.advance(step))
    }

    pub(crate) fn redo(&mut self) -> Option<(Step, Option<Refill>)> {
        let step = self.position.check(*self.undone().first()?).ok()?;
        Some(self.advance(step))
    }

    fn advance(&mut self, step: Step) -> (Step, Option<Refill>) {
        self.restarted_from = None;
        self.earlier.push(self.position.clone());
        let refill = self.position.apply(step);
        if let (Kind::Knot(knot), Some(face_up)) = (&mut self.kind, &mut self.face_up) {
            let _ = face_up.play(step.play);
            knot.note_move(face_up.emptied());
        }
        (step, refill.filter(|refill| self.is_face_up(refill)))
    }

    pub(crate) fn forget_undone(&mut self) {
        self.moves.truncate(self.earlier.len());
    }

    /// Undoes moves until `played` are left.
    pub(crate) fn go_back_to(&mut self, played: usize) {
        if let Some(position) = self.earlier.get(played) {
            self.position = position.clone();
            self.earlier.truncate(played);
            self.end_try();
        }
    }
}
