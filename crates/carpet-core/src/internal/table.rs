//! Views and games beyond what the commands give.

use crate::coach::{Preview, Sight};
use crate::game::{Game, GameId};
use crate::hand::Hand;
use crate::rules::{Deal, Illegal, Move, RuleSet, Step};
use crate::store::{Record, Unfinished};
pub use crate::table::has_knot;
use crate::table::{Command, Replay, Table, View};

/// Every unfinished game: the one on the table, then the latest first.
pub fn games(table: &mut Table) -> Vec<Unfinished> {
    table.games()
}

/// The command that a player means by choosing a rule set, and the begun one of [`games`] that it
/// resumes. A deal with no move makes way for a new one if it is not of the level that is set.
pub fn choose<'a>(
    table: &Table,
    games: &'a [Unfinished],
    rules: RuleSet,
) -> (Command, Option<&'a Unfinished>) {
    table.choose(games, rules)
}

/// The table as a past game left it, unless its moves were damaged.
pub fn view_of_record(record: &Record) -> Option<View> {
    Some(Replay::of_record(record)?.view(record.played))
}

/// The table after some moves of a deal, as far as they are legal.
pub fn view_of(deal: &Deal, moves: &[Move], preview: Preview) -> View {
    let mut game = Game::new(GameId(0), deal.clone());
    game.pin_preview(Some(preview));
    let _ = moves.iter().try_for_each(|play| game.play(*play).map(drop));
    Replay::new(game, false).view(moves.len())
}

/// The view before each move of a line and after its last, with a card face down wherever an
/// unseen one would come. They end before a move that is illegal, or a draw.
pub fn views_along(view: &View, line: &[Move]) -> Vec<View> {
    let mut moves = line.iter();
    std::iter::successors(Some(view.clone()), |view| view.after(*moves.next()?)).collect()
}

/// The most that a line beginning with a move reaches, with the cards in view.
pub fn hand_beginning_with(view: &View, play: Move) -> Option<Hand> {
    view.in_view.hand_beginning_with(play)
}

/// A move with its places.
///
/// # Errors
/// The rule that it breaks.
pub fn check(view: &View, play: Move) -> Result<Step, Illegal> {
    Ok(view.in_view.clone().play(play)?.0)
}

/// What the coach sees of a view. It must have no card face down.
pub fn sight_of(view: &View) -> Sight {
    Sight::of(view.in_view.position(), view.preview)
}
