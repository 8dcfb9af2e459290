//! What a key, a click or a menu can ask for.

use carpet_core::{Card, Command, GameId, Place};

pub use crate::screen::{DealForm, Screen};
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
    /// Deals a past game's cards again.
    PlayAgain(GameId),
    /// Copies a result for a friend.
    Share(String),
    /// Tells the better move that the analysis asks for.
    ShowAnswer,
    /// Plays out the lines that the coach speaks of, or turns to the other of two.
    ShowLines,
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

/// Something that one key or one button does at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
