//! Which page is open.

use std::mem::discriminant;

use carpet_core::coach::Level;
use carpet_core::{Day, GameId, RuleSet};

/// A page, with what it takes to build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    MoreGames,
    /// Every unfinished game.
    Waiting,
    Help,
    Settings,
    /// The course's map.
    Course,
    /// Knots by grade and by idea.
    KnotChoice,
    /// A day's knot and deal, and its month on the loom.
    Daily(Day),
    /// The deals of a day that its own page does not offer.
    DailyDeals(Day),
    /// The carpet of the month that begins with this day.
    Month(Day),
    /// The statistics of one rule set or all, at one level or all.
    Statistics(Option<RuleSet>, Option<Level>),
    /// The question whether to start the statistics afresh.
    Reset,
    /// The gallery, without this many of its latest carpets.
    Gallery(usize),
    /// One past game.
    Game(GameId),
    /// One knot that was tried.
    Knot(GameId),
    /// The history, without this many of its latest games.
    History(usize),
    Deal(DealForm),
}

impl Screen {
    /// Whether two pages are of one kind, whatever each of them shows.
    pub(crate) fn is_like(&self, other: &Screen) -> bool {
        discriminant(self) == discriminant(other)
    }
}

/// A deal's id as it is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealForm {
    pub(crate) rules: RuleSet,
    pub(crate) typed: String,
    pub(crate) error: Option<String>,
}
