//! A game to look back over.

use std::sync::Arc;
use std::time::Duration;

use super::view::View;
use crate::coach::{self, Analysis, Choices, has_skill};
use crate::play::{Clock, Game, GameId, Kind, Subject, Tally};
use crate::rules::Move;
use crate::search::{finish, glance};
use crate::store::Record;

/// The moves of a game, with the table before and after each. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Its clock stands.
    game: Arc<Game>,
    is_finished: bool,
}

impl Replay {
    /// A game of the history, unless its moves were damaged.
    pub fn of_record(record: &Record) -> Option<Replay> {
        Some(Replay::new(record.game()?, true))
    }

    pub(crate) fn new(mut game: Game, is_finished: bool) -> Replay {
        game.play.forget_undone();
        game.play.restarted_from = None;
        Replay {
            game: Arc::new(game),
            is_finished,
        }
    }

    /// The table after the first so many moves, or after all if there are fewer. Its time and tally
    /// are those of the whole game.
    pub fn view(&self, played: usize) -> View {
        let game = self.game_at(played);
        let mut view = View::of_game(&game, game.play.position().status(), Duration::ZERO);
        let found = glance(game.in_view().find_finish());
        view.can_finish = found.is_some_and(|found| game.winning_line(&found).is_some());
        view
    }

    /// The moves.
    pub fn moves(&self) -> &[Move] {
        self.game.play.played()
    }

    /// The coach's analysis, with the player's skill. [`Table::analyse`](crate::Table::analyse)
    /// makes the same in the background, and counts it as help.
    pub fn analysis(&self) -> Arc<Analysis> {
        finish(self.find_analysis())
    }

    /// The help that the player had.
    pub fn tally(&self) -> Tally {
        self.game.tally
    }

    /// Whether the game was won, given up or at a dead end.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub(crate) fn id(&self) -> GameId {
        self.game.play.id
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The game with all later moves undone.
    fn game_at(&self, played: usize) -> Game {
        let mut game = Game::clone(&self.game);
        game.play.go_back_to(played);
        game
    }

    /// A side game from the position after so many moves. It inherits the help, and it has had the
    /// help of the analysis that it is begun from.
    pub(crate) fn side_game(&self, id: GameId, played: usize) -> Game {
        let mut game = self.game_at(played);
        game.play.id = id;
        game.kind = Kind::Side { from: played };
        game.analysed = false;
        game.own = Some(Vec::new());
        game.tally.earlier |= game.tally.hints == 0;
        game.play.clock = Clock::default();
        game.tally.undos = 0;
        game.tally.refused = 0;
        game
    }

    /// Whether the coach would say the same of both.
    pub(crate) fn has_same_play(&self, subject: &Subject) -> bool {
        self.id() == subject.play().id && self.moves() == subject.play().played()
    }

    pub(crate) async fn find_analysis(&self) -> Arc<Analysis> {
        let (game, preview) = (&self.game, self.game.terms.preview);
        let start = game.for_the_coach(game.play.position_at(0));
        let mut analysis =
            coach::find_analysis(start.clone(), self.moves().to_vec(), preview).await;
        analysis.is_helped = game.tally.is_helped();
        if let Some(own) = game.own_choices()
            && has_skill(game.deal.rules(), game.terms.level(), preview)
        {
            analysis.choices = Choices::find(start, own.to_vec(), preview).await;
        }
        Arc::new(analysis)
    }
}
