//! What a table answers.

use crate::game::MAX_MOVES;
use crate::rules::{Illegal, Move, Refill, Step};
use crate::solver::{Hindsight, Outlook};
use crate::store::{Setting, Trouble};

/// Something that happened. The files have it before a front end does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A new game lies on the table.
    Dealt,
    /// An unfinished game lies on the table again.
    Resumed,
    /// The game that lay on the table was given up.
    GaveUp,
    /// The deal that was asked for by its id cannot be won.
    Unwinnable,
    /// A move was made or redone, and may have brought a card into play.
    Moved(Step, Option<Refill>),
    /// These moves, first to last, were undone.
    Undone(Vec<Move>),
    /// All cards are home.
    Won,
    /// No card can go home or be turned any more.
    DeadEnd,
    /// The answer to `hint`, with a move if the game can be won and is not over.
    Hint(Outlook, Option<Step>),
    /// The answer to `review`.
    Reviewed(Hindsight),
    /// The answer to `rewind`. With [`Hindsight::LostBy`], that move and all later ones were undone.
    Rewound(Hindsight),
    /// [`View::outlook`](super::View::outlook) has become known.
    Outlook(Outlook),
    /// A setting was changed.
    Set(Setting),
    /// The clock shows another second.
    Tick,
    /// Something is wrong with the stored files.
    Trouble(Trouble),
    /// The player asked for help.
    Help,
    /// The player asked to quit. Dropping the table closes its game.
    Quit,
}

/// Why a command was refused. The cards, the moves and the clock are as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// No move stands.
    #[error("no move to undo")]
    NothingToUndo,
    /// No move was undone.
    #[error("no move to redo")]
    NothingToRedo,
    /// `finish` needs stock and waste empty.
    #[error("stock and waste are not empty yet")]
    NotDecided,
    /// `finish` has nothing left to play.
    #[error("the game is won")]
    AlreadyWon,
    /// [`MAX_MOVES`] moves stand.
    #[error("a game holds at most {MAX_MOVES} moves")]
    TooManyMoves,
}
