//! What a key, a click or a menu can ask for.

use carpet_core::{Command, Place, RuleSet};

/// Something that the player asks for. A front end only hands back the ones that a frame gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Tool(Tool),
    /// Presses a cell, the stock, the waste or a foundation.
    Press(Place),
    Open(Screen),
    /// Closes the page in view, or drops the selection.
    Back,
    /// Scrolls the page in view by so many screenfuls.
    Scroll(i8),
    /// Shows the analysed game after so many moves.
    Seek(usize),
}

/// A page, with what it takes to build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu,
    Statistics(RuleSet),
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
