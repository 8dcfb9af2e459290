//! The coach at play: its move and its chance in any rule set, and whole games played by them.

use super::board::{TurnBoard, play_out};
use super::building::BuildingBoard;
use super::network::{self, Network};
use super::planner::{Effort, Planner};
use super::waste::WasteBoard;
use super::{Chance, Preview, Sight, shuffles};
use crate::rules::{Building, Move, Play, Position, Step};
use crate::search::pause;
use crate::solver;

/// After so many shuttles in a row, the coach takes itself to be going round in circles.
const MOST_SHUTTLES: usize = 12;

fn planner(sight: &Sight, effort: Effort) -> Planner<'static, Network> {
    let estimator: &Network = match sight.position().rules().building() {
        Some(Building::TopCard) => &network::HARD,
        Some(Building::Runs) => &network::COMPLEX,
        None => &network::WASTE,
    };
    Planner::new(estimator, sight.preview(), effort)
}

/// What the coach makes of a sight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// The chance to win by following advice.
    pub(super) chance: Chance,
    /// The first move of the best turn, if there is a turn and it matters which.
    first: Option<Move>,
}

impl Plan {
    pub(super) fn of(sight: &Sight, effort: Effort) -> Plan {
        let (chance, first) = match sight.position().rules().play() {
            Play::HomeOnly => (shuffles::chance(sight), None),
            Play::Drawing => Plan::on::<WasteBoard>(sight, effort),
            Play::Building(_) => Plan::on::<BuildingBoard>(sight, effort),
        };
        Plan { chance, first }
    }

    fn on<B: TurnBoard>(sight: &Sight, effort: Effort) -> (Chance, Option<Move>) {
        let board = B::of(sight);
        if board.is_safe() {
            return (Chance::CERTAIN, None);
        }
        let planner = planner(sight, effort);
        let line = planner.choose(&board);
        let chance = line.map_or(Chance::ZERO, |line| planner.weigh(&line));
        let first = board.obvious_move().or(line.map(|line| line.turn.first));
        (chance, first)
    }
}

/// [`Plan::first`], with no more thought than that takes.
fn first_move(sight: &Sight, effort: Effort) -> Option<Move> {
    fn on<B: TurnBoard>(sight: &Sight, effort: Effort) -> Option<Move> {
        let board = B::of(sight);
        if board.is_safe() {
            return None;
        }
        let chosen = || Some(planner(sight, effort).choose(&board)?.turn.first);
        board.obvious_move().or_else(chosen)
    }
    match sight.position().rules().play() {
        Play::HomeOnly => None,
        Play::Drawing => on::<WasteBoard>(sight, effort),
        Play::Building(_) => on::<BuildingBoard>(sight, effort),
    }
}

/// The chance after a legal step, before the card that it reveals is known. It looks exactly as
/// far ahead as a [`Plan`] does before the step, so the two can be compared.
pub(super) fn chance_after(sight: &Sight, step: Step) -> Chance {
    let reveals = sight.turns_a_card(step) && !sight.unseen().is_empty();
    match sight.after(step) {
        Some(after) if !reveals || sight.preview() == Preview::Three => {
            Plan::of(&after, Effort::Full).chance
        }
        _ => {
            let outcomes = sight.outcomes(step);
            Chance::mean(outcomes.map(|after| Plan::of(&after, Effort::Glance).chance))
        }
    }
}

/// The coach's next moves, given the `first` of its plan: any shuttles, and then one step forward.
/// Empty when the game is over.
///
/// Each move is chosen afresh from its own position, so shuttles could lead round in a circle.
/// Where they would, the first move of the shortest way forward is given alone. Either way the next
/// position is nearer to a step forward, and so following the coach ends every game.
async fn next_moves(sight: &Sight, first: Option<Move>, effort: Effort) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut here = sight.clone();
    let mut next = first;
    while moves.len() <= MOST_SHUTTLES
        && let Some(step) = next.and_then(|play| here.position().check(play).ok())
    {
        moves.push(step.play);
        match here.after(step) {
            Some(after) if !here.position().leads_forward(step) => here = after,
            _ => return moves,
        }
        if effort == Effort::Full {
            pause().await;
        }
        next = first_move(&here, effort);
    }
    Vec::from_iter(shortest_way_forward(sight.position()))
}

/// The move that the coach would advise, and the chance to win with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    pub(super) play: Move,
    pub(super) chance: Chance,
}

/// None when the game is over.
pub(super) async fn best_move(sight: &Sight, effort: Effort) -> Option<Best> {
    let plan = Plan::of(sight, effort);
    Some(Best {
        play: *next_moves(sight, plan.first, effort).await.first()?,
        chance: plan.chance,
    })
}

/// [`next_moves`] as for advice, with no more thought than that takes.
async fn advised_moves(sight: &Sight) -> Vec<Move> {
    next_moves(sight, first_move(sight, Effort::Full), Effort::Full).await
}

/// The move that the coach would advise.
pub(super) async fn next_step(sight: &Sight) -> Option<Step> {
    let moves = advised_moves(sight).await;
    sight.position().check(*moves.first()?).ok()
}

/// The moves that the coach would advise, up to the one that [ends the turn](Sight::ends_a_turn).
pub(super) async fn turn(sight: &Sight) -> Vec<Move> {
    let (mut here, mut turn) = (sight.clone(), Vec::new());
    while let Some(step) = next_step(&here).await {
        turn.push(step.play);
        match here.after(step) {
            Some(after) if !here.ends_a_turn(step) => here = after,
            _ => break,
        }
    }
    turn
}

/// A step forward, or else the first of the fewest shuttles that open one. None when the game is
/// over.
fn shortest_way_forward(position: &Position) -> Option<Move> {
    let shuttle = solver::way_forward(position)?.first().copied();
    let step = position.steps().find(|step| position.leads_forward(*step));
    shuttle.or(step.map(|step| step.play))
}

/// The positions along the line of advice from `position`, if that wins. They end with the first in
/// which the game is decided.
pub(super) async fn winning_line(
    mut position: Position,
    preview: Preview,
) -> Option<Vec<Position>> {
    let mut line = vec![position.clone()];
    while !position.is_decided() {
        let moves = advised_moves(&Sight::of(&position, preview)).await;
        if moves.is_empty() {
            return None;
        }
        for play in moves {
            position.play(play).ok()?;
            line.push(position.clone());
        }
        pause().await;
    }
    Some(line)
}

/// Whether following advice from `position` wins.
pub(super) async fn wins(position: Position, preview: Preview) -> bool {
    winning_line(position, preview).await.is_some()
}

/// The chance at each turn of the coach's game at a glance, if that wins: a quick guess at
/// [`wins`]. To save time, it gives up when its chance falls below half a point.
pub(super) fn win_at_a_glance(start: &Position, preview: Preview) -> Option<Vec<Chance>> {
    fn on<B: TurnBoard>(start: &Position, sight: &Sight) -> Option<Vec<Chance>> {
        let planner = planner(sight, Effort::Glance);
        let mut chances = Vec::new();
        let wins = play_out(start, sight, |board: &B| {
            let line = planner.choose(board)?;
            chances.push(line.chance);
            (line.chance >= Chance::of_thousandths(5)).then_some(line.turn)
        });
        wins.then_some(chances)
    }
    let sight = Sight::of(start, preview);
    match start.rules().play() {
        Play::HomeOnly => None,
        Play::Drawing => on::<WasteBoard>(start, &sight),
        Play::Building(_) => on::<BuildingBoard>(start, &sight),
    }
}

/// Whether the rule of thumb wins from `start`. There is none where cards only go home.
///
/// With building, it empties the cell after which the most others could empty. With a waste, it
/// holds cards back, and spends them only on a waste card that is near home or covers one that is.
pub(super) fn rule_of_thumb_wins(start: &Position, preview: Preview) -> bool {
    let sight = Sight::of(start, preview);
    match start.rules().play() {
        Play::HomeOnly => false,
        Play::Drawing => play_out(start, &sight, WasteBoard::rule_of_thumb),
        Play::Building(_) => play_out(start, &sight, BuildingBoard::rule_of_thumb),
    }
}
