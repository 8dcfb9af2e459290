//! Takes the pointless builds out of a winning line, so that every hint has a reason.

use crate::rules::shuttle::Class;
use crate::rules::{CardSet, Move, Position};

/// Shortens a line that ends in a decided position, until no build can be left out and each stretch of shuttles is
/// the shortest between its ends.
pub(super) fn tidy(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    loop {
        let before = line.clone();
        leave_out_builds(start, &mut line);
        if let Some(straight) = straighten(start, &line) {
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

/// Drops each build that the rest of the line does without, alone or with the next build of the same card.
fn leave_out_builds(start: &Position, line: &mut Vec<Move>) {
    let mut position = start.clone();
    let mut at = 0;
    while let Some(&play) = line.get(at) {
        if let Move::Build(card, _) = play {
            let rest = &line[at + 1..];
            let again = rest
                .iter()
                .position(|later| matches!(later, Move::Build(same, _) if *same == card));
            let without_both = |again: usize| {
                deciding(
                    &position,
                    rest[..again].iter().chain(&rest[again + 1..]).copied(),
                )
            };
            if let Some(shorter) =
                deciding(&position, rest.iter().copied()).or_else(|| without_both(again?))
            {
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

/// Replaces each stretch of shuttles with a shorter one between the same positions, where there is one.
fn straighten(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let mut class = Class::new(
        start.rules().grid(),
        start.rules().building()?,
        CardSet::EMPTY,
    );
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
        if stretch.len() > 1 {
            let way = class
                .explore(&stretch_start, 2000)
                .ok()
                .and_then(|()| class.way_to(position.piles()));
            stretch = way
                .filter(|way| way.len() < stretch.len())
                .unwrap_or(stretch);
        }
        straight.append(&mut stretch);
        straight.push(play);
        position.apply(step);
        stretch_start = *position.piles();
    }
    Some(straight)
}
