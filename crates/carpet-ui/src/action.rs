//! What a key, a click or a menu can ask for.

use std::mem::discriminant;

use carpet_core::coach::Level;
use carpet_core::{Card, Command, Day, GameId, Place, RuleSet};

use crate::weave::Weave;

/// Something that the player asks for. A front end only hands back the ones that a frame gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Tool(Tool),
    /// Presses a cell, the stock, the waste or a foundation.
    Press(Place),
    /// Makes a place's obvious move: home, else the only build.
    Obvious(Place),
    /// Lets go of a dragged card over a place.
    Drop(Card, Place),
    MoveCursor(Direction),
    PressCursor,
    /// Opens a page, or changes the one in view if it is of the same kind.
    Open(Screen),
    /// Closes the page in view, or drops the question or the selection.
    Back,
    /// Says yes to the question.
    Confirm,
    /// Deals what was typed into the form.
    DealTyped,
    /// Scrolls the page in view by so many screenfuls.
    Scroll(i8),
    /// Shows the analysed game after so many moves.
    Seek(usize),
    /// Opens the analysis of a past game.
    Study(GameId, Viewing),
    /// Plays on from the position that the analysis shows.
    TryFromHere,
    /// Saves a carpet under a file name.
    SavePicture(Weave, String),
    ExportHistory,
    MergeHistory,
    HideLesson,
    ShowLessons,
}

/// How a past game is gone through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewing {
    Stepping,
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A page, with what it takes to build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    MoreGames,
    Help,
    Settings,
    /// The daily deals of a day.
    Daily(Day),
    /// The statistics of one rule set or all, at one level or all.
    Statistics(Option<RuleSet>, Option<Level>),
    /// The question whether to start the statistics afresh.
    Reset,
    /// The gallery, without this many of its latest carpets.
    Gallery(usize),
    /// One past game.
    Game(GameId),
    /// The history, without this many of its latest games.
    History(usize),
    Deal(DealForm),
}

impl Screen {
    /// Whether two pages are of one kind, whatever each of them shows.
    pub(crate) fn is_like(&self, other: &Screen) -> bool {
        discriminant(self) == discriminant(other)
    }

    /// Whether the page shows a part of a long list.
    pub(crate) fn is_list(&self) -> bool {
        matches!(self, Screen::History(_) | Screen::Gallery(_))
    }
}

/// A deal's id as it is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealForm {
    pub(crate) rules: RuleSet,
    pub(crate) typed: String,
    pub(crate) error: Option<String>,
}

/// Something that one key or one button does at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Undo,
    Redo,
    Restart,
    /// The coach, who sees what the player sees.
    Advice,
    /// The solver, which peeks at the stock.
    Hint,
    Rewind,
    Analyse,
    New,
    Harder,
    Copy,
    Sound,
    Menu,
    Help,
    FullScreen,
    /// To the start of the analysed game.
    First,
    Previous,
    Next,
    /// To the end of the analysed game.
    Last,
    NextMistake,
    /// Plays the analysed game through, or stops that.
    Watch,
    /// Leaves the analysis.
    Close,
}
