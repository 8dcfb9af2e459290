//! The coach at play: its move and its chance in any rule set, and whole games played by them.

use super::board::{Board, play_out};
use super::building::BuildingBoard;
use super::network::{self, Network};
use super::planner::Planner;
use super::waste::WasteBoard;
use super::{Chance, Preview, Sight};
use crate::rules::{
    Building, Deal, DealNumber, Move, Picking, Play, Position, RuleSet, Status, Step,
};
use crate::search::{finish, pause};
use crate::solver;

/// How many lines are followed through three shown cards.
const BEAM: usize = 12;
/// After so many shuttles in a row, the coach takes itself to be going round in circles.
const MOST_SHUTTLES: usize = 12;
/// The orders of the stock that are tried to find a chance where no move is wrong.
const SHUFFLES: u32 = 1000;

/// How hard the coach thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// Some twenty times quicker than advice, and a little weaker.
    Glance,
    /// As for advice.
    Full,
}

fn planner(sight: &Sight, effort: Effort) -> Planner<'static, Network<'static>> {
    let estimator = match sight.position().rules().building() {
        Some(Building::TopCard) => &network::HARD,
        Some(Building::Runs) => &network::COMPLEX,
        None => &network::WASTE,
    };
    Planner {
        estimator,
        beam: if effort == Effort::Full { BEAM } else { 2 },
        averages: effort == Effort::Full && sight.preview() != Preview::Three,
    }
}

/// The first and the last move of the best turn, if there is a turn and it matters which.
pub(super) fn best_turn(sight: &Sight, effort: Effort) -> Option<(Move, Move)> {
    fn on<B: Board>(sight: &Sight, effort: Effort) -> Option<(Move, Move)> {
        let board = Some(B::of(sight)).filter(|board| !board.is_safe())?;
        let turn = planner(sight, effort).choose(&board)?.turn;
        Some((turn.first, turn.last))
    }
    match sight.position().rules().play() {
        Play::HomeOnly => None,
        Play::Drawing => on::<WasteBoard>(sight, effort),
        Play::Building(_) => on::<BuildingBoard>(sight, effort),
    }
}

/// The chance to win by following advice.
pub(super) fn chance(sight: &Sight, effort: Effort) -> Chance {
    fn on<B: Board>(sight: &Sight, effort: Effort) -> Chance {
        let board = B::of(sight);
        if board.is_safe() {
            return Chance::CERTAIN;
        }
        let planner = planner(sight, effort);
        let line = planner.choose(&board);
        line.map_or(Chance::ZERO, |line| planner.weigh(&line))
    }
    match sight.position().rules().play() {
        Play::HomeOnly => chance_of_the_shuffle(sight),
        Play::Drawing => on::<WasteBoard>(sight, effort),
        Play::Building(_) => on::<BuildingBoard>(sight, effort),
    }
}

/// The chance after a legal step, before the card that it reveals is known. It looks exactly as
/// far ahead as [`chance`] does before the step, so the two can be compared.
pub(super) fn chance_after(sight: &Sight, step: Step) -> Chance {
    let reveals = sight.turns_a_card(step) && !sight.unseen().is_empty();
    match sight.after(step) {
        Some(after) if !reveals || sight.preview() == Preview::Three => {
            chance(&after, Effort::Full)
        }
        _ => Chance::mean(
            sight
                .outcomes(step)
                .map(|after| chance(&after, Effort::Glance)),
        ),
    }
}

/// Where cards only go home: the share of some fixed orders of the unseen cards that come out.
fn chance_of_the_shuffle(sight: &Sight) -> Chance {
    let position = sight.position();
    if position.status() == Status::DeadEnd {
        return Chance::ZERO;
    }
    // A player knows it when a rule set deals only shuffles that come out.
    if position.rules().picking() != Picking::Any {
        return Chance::CERTAIN;
    }
    let unseen = sight.unseen();
    let numbers = (1..=SHUFFLES).filter_map(DealNumber::new);
    Chance::mean(numbers.map(|number| {
        let order = Deal::numbered(RuleSet::Pure, number).cards();
        let mut stock = order.into_iter().filter(|card| unseen.contains(*card));
        let mut in_reach = crate::rules::CardSet::PACK - unseen;
        let mut home = position.home();
        loop {
            let before = home.total();
            home = home.after_taking(in_reach);
            in_reach |= stock.by_ref().take(home.total() - before).collect();
            if in_reach == crate::rules::CardSet::PACK {
                return Chance::CERTAIN;
            } else if home.total() == before {
                return Chance::ZERO;
            }
        }
    }))
}

/// The coach's next moves: any shuttles, and then one step forward. Empty when the game is over.
///
/// Each move is chosen afresh from its own position, so shuttles could lead round in a circle.
/// Where they would, the first move of the shortest way forward is given alone. Either way the next
/// position is nearer to a step forward, and so following the coach ends every game.
pub(super) async fn next_moves(sight: &Sight, effort: Effort) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut here = sight.clone();
    while moves.len() <= MOST_SHUTTLES
        && let Some((play, _)) = best_turn(&here, effort)
        && let Ok(step) = here.position().check(play)
    {
        moves.push(play);
        match here.after(step) {
            Some(after) if !here.position().leads_forward(step) => here = after,
            _ => return moves,
        }
        pause().await;
    }
    let mut way = shortest_way_forward(sight.position());
    way.truncate(1);
    way
}

/// The fewest shuttles that open a step forward, and then that step. Empty when the game is over.
pub(super) fn shortest_way_forward(position: &Position) -> Vec<Move> {
    let Some(mut way) = solver::way_forward(position) else {
        return Vec::new();
    };
    let mut position = position.clone();
    way.retain(|play| position.play(*play).is_ok());
    let step = position.steps().find(|step| position.leads_forward(*step));
    way.extend(step.map(|step| step.play));
    way
}

/// Whether following [`advise`](super::advise) from `start` wins. Quicker than asking move by move.
pub fn advice_wins(start: &Position, preview: Preview) -> bool {
    finish(wins(start.clone(), preview))
}

pub(super) async fn wins(mut position: Position, preview: Preview) -> bool {
    while !position.is_decided() {
        let moves = next_moves(&Sight::of(&position, preview), Effort::Full).await;
        if moves.is_empty() || moves.into_iter().any(|play| position.play(play).is_err()) {
            return false;
        }
        pause().await;
    }
    true
}

/// Whether the coach wins from `start` at a glance: a quick guess at [`advice_wins`].
pub(super) fn wins_at_a_glance(start: &Position, preview: Preview) -> bool {
    fn on<B: Board>(start: &Position, sight: &Sight) -> bool {
        let planner = planner(sight, Effort::Glance);
        play_out(start, sight, |board: &B| Some(planner.choose(board)?.turn))
    }
    let sight = Sight::of(start, preview);
    match start.rules().play() {
        Play::HomeOnly => advice_wins(start, preview),
        Play::Drawing => on::<WasteBoard>(start, &sight),
        Play::Building(_) => on::<BuildingBoard>(start, &sight),
    }
}

/// Whether the rule of thumb wins from `start`.
///
/// With building, it empties the cell after which the most others could empty. With a waste, it
/// holds cards back, and spends them only on a waste card that is near home or covers one that is.
pub fn rule_of_thumb_wins(start: &Position, preview: Preview) -> bool {
    let sight = Sight::of(start, preview);
    match start.rules().play() {
        Play::HomeOnly => advice_wins(start, preview),
        Play::Drawing => play_out(start, &sight, WasteBoard::rule_of_thumb),
        Play::Building(_) => play_out(start, &sight, BuildingBoard::rule_of_thumb),
    }
}

pub(super) fn waste_turn(sight: &Sight) -> Option<super::board::Turn<WasteBoard>> {
    Some(
        planner(sight, Effort::Full)
            .choose(&WasteBoard::of(sight))?
            .turn,
    )
}
