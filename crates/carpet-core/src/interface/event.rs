//! What a table answers.

use std::sync::Arc;

use crate::coach::{Advice, Analysis};
use crate::day::Day;
use crate::hand::{Hand, Idea};
use crate::rules::{Card, Illegal, Misstep, Move, Refill, Step};
use crate::solver::{Hindsight, Outlook};
use crate::store::{Setting, Trouble};

/// Something that happened. The files have it before a front end does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A new game lies on the table.
    Dealt,
    /// An unfinished game lies on the table again.
    Resumed,
    /// The game that lay on the table was given up, or one that had been left at a dead end.
    GaveUp,
    /// The deal that was asked for by its id cannot be won.
    Unwinnable,
    /// A move was made or redone, and may have brought a card into play face up.
    Moved(Step, Option<Refill>),
    /// These moves, first to last, were undone.
    Undone(Vec<Move>),
    /// All cards are home, or a knot's goal is reached.
    Won,
    /// No card can go home or be turned any more; in a knot, no cell can be emptied.
    DeadEnd,
    /// A game's answer to `hint`, with a move if the game can be won and is not over.
    Hint(Outlook, Option<Step>),
    /// A game's answer to `review`.
    Reviewed(Hindsight),
    /// A game's answer to `rewind`. With [`Hindsight::LostBy`], that move and all later ones were
    /// undone.
    Rewound(Hindsight),
    /// [`GameView::outlook`](super::GameView::outlook) has become known.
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
    /// A game's answer to `advice`, which is none when the game is over.
    Advice(Option<Advice>),
    /// The answer to `analyse`, or to [`Table::analyse`](crate::Table::analyse).
    Analysed(Arc<Analysis>),
    /// The coach has judged a finished game unasked, so the [summary](super::GameSummary) or the
    /// statistics say more now. Only `advance` gives this.
    Judged,
    /// The player asked for a result to share.
    Share,
    /// The statistics start afresh.
    StatisticsReset,
    /// A daily deal or a knot could not be had, where no error could be returned.
    Refused(Refusal),
    /// The begun game that was asked for is open in another tab or program, so the one that has
    /// just come onto the table is another.
    OpenElsewhere,
    /// The answer to `hand`, which is none where there is no building.
    Hand(Option<Hand>),
    /// The side game that has just begun cannot be won from where it starts.
    Unbeatable,
    /// A knot's answer to a command that asks for help.
    KnotHelp(KnotHelp),
}

/// The help that a knot gives. All of it uses only the cards in view, so it is certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KnotHelp {
    /// The answer to `hint`. It has a move only if that keeps the goal.
    Hint(Guidance),
    /// The answer to `advice`, with a move that empties the most cells.
    Advice(Guidance),
    /// The answer to `review`: the move that lost the goal, if one has.
    Review(Option<Misstep>),
    /// The answer to `rewind`, likewise. That move and all later ones were undone.
    Rewind(Option<Misstep>),
    /// The answer to `solution`: a line from the knot's start to its goal.
    Solution(Vec<Move>),
    /// The first answer to `clue`: the most telling idea that the way on needs.
    Idea(Idea),
    /// The second: the card to move.
    Card(Card),
}

/// The way on in a knot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guidance {
    /// The move to make. There is none once the try has ended.
    pub step: Option<Step>,
    /// Whether the goal has been reached, or still can be.
    pub is_in_reach: bool,
}

impl Event {
    /// Whether the cards on the table have changed.
    pub fn changes_cards(&self) -> bool {
        matches!(
            self,
            Event::Dealt | Event::Resumed | Event::Moved(..) | Event::Undone(_)
        )
    }
}

/// Why a command was refused. The cards, the moves and the clock are as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
pub enum Refusal {
    /// The move breaks a rule: {0}
    Illegal(#[from] Illegal),
    /// There is no move to undo.
    NothingToUndo,
    /// No move was undone.
    NothingToRedo,
    /// `finish` needs a line of cards in view that empties stock and waste.
    NotDecided,
    /// The search for a line that `finish` could play had to be cut short, so there may be one.
    NotCounted,
    /// `finish` has nothing left to play, or the knot is solved.
    AlreadyWon,
    /// The game has as many moves as `MAX_MOVES` allows.
    TooManyMoves,
    /// The next deal is being picked, and the old cards are out of play.
    Dealing,
    /// The deal or the knot of {0} cannot be played yet.
    DayToCome(Day),
    /// The search for a daily deal was refused the memory that it needs.
    OutOfMemory,
    /// Another tab or program has the game open.
    OpenElsewhere,
    /// Another tab has taken over what lies on the table.
    TakenOver,
    /// No unfinished game has this id.
    NoSuchGame,
    /// {0} is before the first day that has a knot.
    NoKnotThatDay(Day),
    /// The id is well formed, but names no knot.
    NoSuchKnot,
    /// The command is for a knot, and a game lies on the table.
    NotAKnot,
    /// The command is for a whole game, and a knot lies on the table.
    NotInAKnot,
    /// A knot that was made of a mistake has no id that a friend could open.
    NotShared,
}
