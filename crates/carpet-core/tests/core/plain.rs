//! The plain exhaustive search that the real solver is held to. It knows only the public rules.

use std::collections::{BinaryHeap, HashSet};

use carpet_core::solver::Outlook;
use carpet_core::{Card, Position};

/// Where each card lies. Cells are told apart only where there is building, since elsewhere no rule
/// looks at them.
fn key(position: &Position) -> [u8; 52] {
    let slot = |card: Card| card.suit().index() * 13 + usize::from(card.rank().number()) - 1;
    let mut key = [0; 52];
    for cell in position.rules().grid().cells() {
        let place = if position.rules().building().is_some() {
            3 + cell.index() as u8
        } else {
            3
        };
        position
            .pile(cell)
            .into_iter()
            .for_each(|card| key[slot(card)] = place);
    }
    position
        .stock()
        .iter()
        .for_each(|card| key[slot(*card)] = 1);
    position
        .waste()
        .into_iter()
        .for_each(|card| key[slot(card)] = 2);
    key
}

/// Best-first on cards turned and home, until stock and waste are empty or `cap` positions have
/// been seen.
pub fn search(start: &Position, cap: usize) -> Outlook {
    let mut seen = HashSet::from([key(start)]);
    let mut positions = vec![start.clone()];
    let mut waiting = BinaryHeap::from([(0, 0)]);
    while let Some((_, index)) = waiting.pop() {
        let position = positions[index].clone();
        if position.is_decided() {
            return Outlook::Winnable;
        }
        if seen.len() > cap {
            return Outlook::Unknown;
        }
        for play in position.moves() {
            let mut next = position.clone();
            if next.play(play).is_ok() && seen.insert(key(&next)) {
                waiting.push((
                    52 - next.stock().len() + next.home().total(),
                    positions.len(),
                ));
                positions.push(next);
            }
        }
    }
    Outlook::Lost
}
