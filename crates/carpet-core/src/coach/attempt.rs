//! A player's try at a better turn than a marked move.

use super::fact::{Both, Fact};
use super::judgement::SLIP;
use super::planner::Effort;
use super::player::{self, Plan};
use super::{Judgement, Sight};
use crate::rules::Move;

/// How a try at a better turn went. It is judged as a whole, against the position where it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It has lost nothing and emptied no cell, so the choice is still to be made.
    Unfinished,
    /// It comes to the same as the coach's turn.
    Best,
    /// It is another turn that would not be marked.
    Good,
    /// It would be marked. The counts are the moves in hand, if the coach's move keeps more.
    Wrong(Option<Both>),
}

impl Attempt {
    /// Judges the `turn` that is tried from `sight` in place of the marked move `fault`. None if a
    /// move is illegal, or comes after the end of the turn.
    pub fn of(sight: &Sight, fault: &Judgement, turn: &[Move]) -> Option<Attempt> {
        let (last, before) = turn.split_last()?;
        let mut here = sight.clone();
        for play in before {
            let step = here.position().check(*play).ok()?;
            here = here.after(step).filter(|_| !here.ends_a_turn(step))?;
        }
        let step = here.position().check(*last).ok()?;
        let is_whole = here.ends_a_turn(step);
        let end = sight.in_view_after(turn)?;
        if sight.in_view_after(&fault.better).as_ref() == Some(&end) {
            return Some(Attempt::Best);
        }
        let is_free = fault.better.starts_with(turn)
            || !here.position().leads_forward(step)
            || sight.can_finish_after(turn);
        let cost =
            || (Plan::of(sight, Effort::Full).chance).less(player::chance_after(&here, step));
        Some(if !is_free && cost() >= SLIP {
            let hand = Fact::InHand.of_both(sight, turn, &fault.better);
            Attempt::Wrong(hand.filter(|hand| hand.played < hand.best))
        } else if is_whole {
            Attempt::Good
        } else {
            Attempt::Unfinished
        })
    }
}
