//! The games and knots that wait, their saves in `games/`, and the choice among them.

mod endings;
mod file;
mod folder;
mod format;
mod held;
mod knots;
mod recording;
mod resuming;
mod saving;
mod tidying;

use std::path::PathBuf;

pub(super) use endings::Ending;
pub(super) use folder::Saves;
pub(super) use format::Save;
use format::{Phase, Saved};
pub(crate) use held::Held;
pub(crate) use resuming::Resumed;

use crate::coach::Level;
use crate::day::Day;
use crate::knot::{KnotId, Source};
use crate::play::{GameId, Kind, KnotProgress};
use crate::rules::{Deal, RuleSet, Status};

/// A game or a knot that waits to be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// What [`Command::ResumeGame`](crate::Command::ResumeGame) takes. Two copies of a save differ
    /// in it.
    pub id: GameId,
    /// Which it is.
    pub waiting: Waiting,
    /// Its deal.
    pub deal: Deal,
    /// How many moves are made and not undone.
    pub played: usize,
    /// Whether the player has made a move in it, even if that was undone.
    pub begun: bool,
    /// Whether it is at a dead end.
    pub dead_end: bool,
    /// Whether it lies on this table.
    pub on_table: bool,
    /// Whether another tab or program has it open.
    pub elsewhere: bool,
    save: Box<Save>,
    whereabouts: Whereabouts,
}

/// What waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A game, with the level that its deal was picked for.
    Game(Kind, Option<Level>),
    /// A knot.
    Knot(KnotProgress),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Whereabouts {
    Table,
    /// In this place among the games that could not be saved.
    Shelf(usize),
    Disk(PathBuf),
}

impl Unfinished {
    fn of(id: GameId, save: Save, whereabouts: Whereabouts) -> Unfinished {
        let (waiting, deal) = match &save.of {
            Saved::Game(game) => (
                Waiting::Game(game.kind, game.terms.level()),
                game.deal.clone(),
            ),
            Saved::Knot(knot) => (Waiting::Knot(knot.clone()), knot.origin.deal()),
        };
        Unfinished {
            id,
            waiting,
            deal,
            played: save.played.len(),
            begun: save.has_own_move(),
            dead_end: false,
            on_table: whereabouts == Whereabouts::Table,
            elsewhere: false,
            save: Box::new(save),
            whereabouts,
        }
    }

    /// It takes a replay to find.
    fn is_dead_end(&self) -> bool {
        let subject = self.save.replay();
        subject.is_ok_and(|subject| subject.status() == Status::DeadEnd)
    }

    /// The level that a game's deal was picked for.
    pub fn level(&self) -> Option<Level> {
        match self.waiting {
            Waiting::Game(_, level) => level,
            Waiting::Knot(_) => None,
        }
    }

    /// Whether it is play from a position of a finished game.
    pub fn is_side_game(&self) -> bool {
        matches!(self.waiting, Waiting::Game(Kind::Side { .. }, _))
    }
}

/// Which unfinished games or knots are looked for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    /// Any.
    Latest,
    /// The real game that was left last, begun or not.
    LeftLast,
    Rules(RuleSet),
    /// The games of a rule set that are at a dead end.
    DeadEnds(RuleSet),
    Daily(RuleSet, Day),
    Deal(&'a Deal),
    Id(GameId),
    Knot(KnotId),
    KnotOf(Day),
    /// Unsolved knots of these sources. One of the course that was only looked at is not among them.
    KnotsFrom(&'a [Source]),
}

impl Wanted<'_> {
    /// The wanted ones of some games, in the order in which they are resumed: begun ones first, of
    /// which the side games last, and otherwise as they were given.
    pub(crate) fn among(self, games: &[Unfinished]) -> Vec<&Unfinished> {
        let mut wanted: Vec<&Unfinished> = games.iter().filter(|game| self.takes(game)).collect();
        if !matches!(self, Wanted::LeftLast) {
            wanted.sort_by_key(|game| (!game.begun, game.begun && game.is_side_game()));
        }
        wanted
    }

    fn takes(self, game: &Unfinished) -> bool {
        let is_open = game.save.phase == Phase::Open;
        let is_real = is_open && !game.is_side_game();
        let has_rules = |rules: RuleSet| game.deal.rules() == rules;
        match (self, &game.waiting) {
            (Wanted::Latest, _) => is_open,
            (Wanted::Id(id), _) => is_open && game.id == id,
            (Wanted::LeftLast, Waiting::Game(..)) => is_real,
            (Wanted::Rules(rules), Waiting::Game(..)) => is_real && has_rules(rules),
            (Wanted::DeadEnds(rules), Waiting::Game(..)) => {
                is_real && has_rules(rules) && game.is_dead_end()
            }
            (Wanted::Daily(rules, day), Waiting::Game(kind, _)) => {
                (is_open || kind.is_recorded()) && has_rules(rules) && kind.day() == Some(day)
            }
            (Wanted::Deal(deal), Waiting::Game(..)) => is_real && game.deal == *deal,
            (Wanted::Knot(id), Waiting::Knot(knot)) => {
                knot.id() == Some(id) && !knot.source.is_return()
            }
            (Wanted::KnotOf(day), Waiting::Knot(knot)) => knot.day == Some(day),
            (Wanted::KnotsFrom(sources), Waiting::Knot(knot)) => {
                let is_served = game.begun || knot.source != Source::Course;
                is_served && !knot.repeat && sources.contains(&knot.source)
            }
            _ => false,
        }
    }
}
