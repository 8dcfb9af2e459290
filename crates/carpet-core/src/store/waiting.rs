//! The games that wait, and the choice among them.

use std::path::PathBuf;
use std::time::Duration;

use super::save::{Phase, Save};
use crate::coach::Level;
use crate::day::Day;
use crate::game::{GameId, Kind, KnotProgress};
use crate::knot::KnotId;
use crate::rules::{Deal, RuleSet, Status};

/// A game that waits to be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// Its deal.
    pub deal: Deal,
    /// The day whose daily deal it is.
    pub daily: Option<Day>,
    /// How many moves stand.
    pub played: usize,
    /// The time played.
    pub time: Duration,
    /// The level that the deal was picked for.
    pub level: Option<Level>,
    /// Whether it is practice.
    pub practice: bool,
    /// What [`Command::ResumeGame`](crate::Command::ResumeGame) takes. Two copies of a save differ
    /// in it.
    pub id: GameId,
    /// Whether the player has made a move in it, even if that was undone.
    pub begun: bool,
    /// Whether it is play from a position of a finished game.
    pub side: bool,
    /// How far it has come, if it is a knot.
    pub knot: Option<KnotProgress>,
    /// Whether it stands at a dead end.
    pub dead_end: bool,
    /// Whether it lies on this table.
    pub on_table: bool,
    /// Whether another tab or program has it open.
    pub elsewhere: bool,
    pub(super) save: Box<Save>,
    pub(super) whereabouts: Whereabouts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Whereabouts {
    Table,
    /// In this place among the games that could not be saved.
    Shelf(usize),
    Disk(PathBuf),
}

impl Unfinished {
    pub(super) fn of(id: GameId, save: Save, whereabouts: Whereabouts) -> Unfinished {
        Unfinished {
            deal: save.deal.clone(),
            daily: save.kind.day(),
            played: save.played.len(),
            time: save.time,
            level: save.terms.level(),
            practice: save.kind.is_practice(),
            id,
            begun: save.has_own_move(),
            side: save.kind.side().is_some(),
            knot: None,
            dead_end: false,
            on_table: whereabouts == Whereabouts::Table,
            elsewhere: false,
            save: Box::new(save),
            whereabouts,
        }
    }

    /// Fills in what it takes a replay to find. Only a list for the player needs that.
    pub(super) fn complete(&mut self) {
        if let Ok(game) = self.save.replay() {
            self.dead_end = game.status() == Status::DeadEnd;
            self.knot = game.knot();
        }
    }

    pub(super) fn is_dead_end(&self) -> bool {
        let game = self.save.replay();
        game.is_ok_and(|game| game.status() == Status::DeadEnd)
    }

    pub(crate) fn kind(&self) -> &Kind {
        &self.save.kind
    }
}

/// Which unfinished games are looked for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    /// Any.
    Latest,
    /// The real game that was left last, begun or not.
    LeftLast,
    Rules(RuleSet),
    /// Those of a rule set that stand at a dead end.
    DeadEnds(RuleSet),
    Daily(RuleSet, Day),
    Deal(&'a Deal),
    Id(GameId),
    Knot(KnotId),
    KnotOf(Day),
}

impl Wanted<'_> {
    /// The wanted ones of some games, in the order in which they are resumed: begun ones first, of
    /// which the side games last, and otherwise as they were given.
    pub(crate) fn among(self, games: &[Unfinished]) -> Vec<&Unfinished> {
        let mut wanted: Vec<&Unfinished> = games.iter().filter(|game| self.takes(game)).collect();
        if !matches!(self, Wanted::LeftLast) {
            wanted.sort_by_key(|game| (!game.begun, game.begun && game.side));
        }
        wanted
    }

    fn takes(self, game: &Unfinished) -> bool {
        let is_open = game.save.phase == Phase::Open;
        let is_real = is_open && game.kind().is_real();
        match self {
            Wanted::Latest => is_open,
            Wanted::LeftLast => is_real,
            Wanted::Rules(rules) => is_real && game.deal.rules() == rules,
            Wanted::DeadEnds(rules) => is_real && game.deal.rules() == rules && game.is_dead_end(),
            Wanted::Daily(rules, day) => {
                (is_open || game.kind().comes_back())
                    && game.deal.rules() == rules
                    && game.daily == Some(day)
            }
            Wanted::Deal(deal) => is_real && game.deal == *deal,
            Wanted::Id(id) => is_open && game.id == id,
            Wanted::Knot(id) => game.kind().knot().is_some_and(|knot| knot.id == id),
            Wanted::KnotOf(day) => game.kind().knot().is_some_and(|knot| knot.day == Some(day)),
        }
    }
}
