//! Takes the pointless builds out of a winning line, so that every hint has a reason.

use super::class::Class;
use crate::rules::{Card, CardSet, Move, Position};
use crate::solver::pace::Pacer;

/// The most states that are listed in looking for a shorter way through a class.
const MOST_STATES: usize = 2000;

/// Shortens a line that ends in a decided position, until no build can be left out and each stretch
/// of shuttles is the shortest between its ends.
pub(in crate::solver) async fn shorten(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let mut pace = Pacer::default();
    loop {
        let before = line.clone();
        leave_out_builds(start, &mut line, &mut pace).await;
        if let Some(straight) = straighten(start, &line, &mut pace).await {
            line = straight;
        }
        if line == before {
            return line;
        }
    }
}

/// The part of `line` that it takes to decide the game, if it is legal so far and does decide it.
/// A line that stops short still counts if sending cards home does the rest.
fn deciding(start: &Position, line: impl Iterator<Item = Move>) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut played: Vec<Move> = Vec::new();
    for play in line {
        if position.is_decided() {
            break;
        }
        position.play(play).ok()?;
        played.push(play);
    }
    while !position.is_decided() {
        let step = position.steps_home().next()?;
        position.apply(step);
        played.push(step.play);
    }
    Some(played)
}

/// Drops each build that the rest of the line does without, alone or with the next build of the
/// same card.
async fn leave_out_builds(start: &Position, line: &mut Vec<Move>, pace: &mut Pacer) {
    let mut position = start.clone();
    let mut at = 0;
    while let Some(&play) = line.get(at) {
        if let Move::Build(card, _) = play {
            let rest = &line[at + 1..];
            pace.count(rest.len()).await;
            if let Some(shorter) = without_build_of(card, &position, rest) {
                line.truncate(at);
                line.extend(shorter);
                continue;
            }
        }
        if position.play(play).is_err() {
            return;
        }
        at += 1;
    }
}

/// What decides the game if a build of `card` is left out before `rest`, or that and its next one.
fn without_build_of(card: Card, position: &Position, rest: &[Move]) -> Option<Vec<Move>> {
    if let Some(line) = deciding(position, rest.iter().copied()) {
        return Some(line);
    }
    let again = rest
        .iter()
        .position(|later| matches!(later, Move::Build(same, _) if *same == card))?;
    let without_both = rest[..again].iter().chain(&rest[again + 1..]);
    deciding(position, without_both.copied())
}

/// Replaces each stretch of shuttles with a shorter one between the same positions, where there is
/// one.
async fn straighten(start: &Position, line: &[Move], pace: &mut Pacer) -> Option<Vec<Move>> {
    let mut class = Class::new(start.rules().building()?, CardSet::EMPTY);
    let mut position = start.clone();
    let mut stretch_start = *position.piles();
    let mut stretch: Vec<Move> = Vec::new();
    let mut straight: Vec<Move> = Vec::new();
    for &play in line {
        let step = position.check(play).ok()?;
        if !position.leads_forward(step) {
            position.apply(step);
            stretch.push(play);
            continue;
        }
        if stretch.len() > 1
            && let Ok(()) = class.explore(&stretch_start, MOST_STATES, pace).await
            && let Some(way) = class.way_to(position.piles())
            && way.len() < stretch.len()
        {
            stretch = way;
        }
        straight.append(&mut stretch);
        straight.push(play);
        position.apply(step);
        stretch_start = *position.piles();
    }
    Some(straight)
}
