//! The help that a player has in a game.

use super::Game;

/// The help that a player had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// All help: the coach's, the solver's, and that of releases which did not tell them apart.
    pub hints: u32,
    /// Undos, restarts and rewinds.
    pub undos: u32,
    /// Moves that were tried and refused.
    pub refused: u32,
    /// Help that does not peek: advice, moves in hand and analyses.
    pub coach: u32,
    /// Help that peeks at the stock: hints, rewinds, reviews and the outlook.
    pub solver: u32,
    /// Whether the same cards had help in another game. That is looked up when the game ends.
    pub earlier: bool,
}

impl Tally {
    /// Whether there was any help with these cards, in this game or before it.
    pub fn is_helped(self) -> bool {
        self.hints > 0 || self.earlier
    }

    pub(crate) fn of(self, helper: Helper) -> u32 {
        match helper {
            Helper::Coach => self.coach,
            Helper::Solver => self.solver,
        }
    }

    pub(crate) fn add(&mut self, helper: Helper) {
        let count = match helper {
            Helper::Coach => &mut self.coach,
            Helper::Solver => &mut self.solver,
        };
        *count = count.saturating_add(1);
        self.hints = self.hints.saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Helper {
    Coach,
    Solver,
}

/// Help that has been counted, in the position after so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Asked {
    pub(crate) helper: Helper,
    pub(crate) played: usize,
}

impl Game {
    /// Counts help, unless this helper has given some in this position.
    pub(crate) fn count_help(&mut self, helper: Helper) {
        let played = self.play.played().len();
        let is_here = |asked: &Asked| {
            asked.played <= played && self.play.position_at(asked.played) == self.play.position()
        };
        let mut of_this_helper = self.asked.iter().filter(|asked| asked.helper == helper);
        if !of_this_helper.any(is_here) {
            self.asked.push(Asked { helper, played });
            self.tally.add(helper);
            self.end_own_choices();
        }
    }

    /// Counts help that is in view all the time. It counts once, from the first move on.
    pub(crate) fn count_standing_help(&mut self, helper: Helper) {
        if self.play.is_begun() && self.tally.of(helper) == 0 {
            self.count_help(helper);
        }
    }
}
