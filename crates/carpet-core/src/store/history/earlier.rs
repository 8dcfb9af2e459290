//! What other games tell of a deal's cards. Help stays with the cards, in any rule set.

use hashbrown::HashMap;

use super::Record;
use crate::play::{Game, GameId};
use crate::rules::Deal;

/// Another game of some cards.
#[derive(Clone, Copy)]
pub(crate) struct Other {
    pub(crate) id: GameId,
    pub(crate) has_move: bool,
    pub(crate) has_ended: bool,
    pub(crate) is_helped: bool,
}

/// Games by their cards.
#[derive(Default)]
pub(crate) struct Earlier(HashMap<Deal, Vec<Other>>);

impl Earlier {
    pub(crate) fn add(&mut self, deal: &Deal, other: Other) {
        self.0.entry(deal.shuffle()).or_default().push(other);
    }

    pub(crate) fn add_record(&mut self, record: &Record) {
        let other = Other {
            id: record.id,
            has_move: true,
            has_ended: true,
            is_helped: record.tally.is_helped() || record.analysed,
        };
        self.add(&record.deal, other);
    }

    fn others(&self, game: &Game) -> impl Iterator<Item = &Other> {
        let id = game.play.id;
        let games = self.0.get(&game.deal.shuffle()).into_iter().flatten();
        games.filter(move |other| other.id != id)
    }

    /// Whether another game of the same cards was played to its end.
    pub(crate) fn has_ended(&self, game: &Game) -> bool {
        self.others(game).any(|other| other.has_ended)
    }

    /// Whether another game of the same cards had help.
    pub(crate) fn had_help(&self, game: &Game) -> bool {
        self.others(game).any(|other| other.is_helped)
    }

    /// Gives a game the help that its cards have had. No choice in it is the player's own if the
    /// cards are known from another game.
    pub(crate) fn tell(&self, game: &mut Game) {
        game.tally.earlier |= self.had_help(game);
        if game.tally.earlier || self.others(game).any(|other| other.has_move) {
            game.own = Some(Vec::new());
        }
    }
}
