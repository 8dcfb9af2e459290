//! What a table does with a game that is looked back over: an analysis, and play from a position.

use std::sync::Arc;

use super::Table;
use super::answer::{Answer, Arrival};
use super::past::judge;
use super::searches::Purpose;
use crate::coach::Analysis;
use crate::interface::{Event, Refusal, Replay};
use crate::play::GameId;
use crate::rules::Status;
use crate::store::History;

impl Table {
    /// Has the coach judge, in the background, the games that a history's statistics lack.
    /// [`Event::Judged`] follows each game.
    pub fn judge(&mut self, history: &History) {
        self.past.judge_history(history, &mut self.searches);
    }

    /// The game on the table, as it is now. A knot has no replay.
    pub fn current_replay(&self) -> Option<Replay> {
        let mut game = self.held.subject.game()?.clone();
        game.play.clock.stop(self.now());
        let is_finished = self.held.status != Status::Playing || self.held.has_ended();
        Some(Replay::new(game, is_finished))
    }

    /// Asks the coach for an analysis, which comes as [`Event::Analysed`] unless the cards change
    /// or another question is asked first. For a game in play that is the coach's help, if it has a
    /// move. For a lost one it is help in whatever follows with the same cards.
    pub fn analyse(&mut self, replay: &Replay) {
        let (replay, searches) = (replay.clone(), &mut self.searches);
        match self.past.judgement.clone() {
            // That of the finished game on the table may be known already.
            Some(known) if replay.has_same_play(&self.held.subject) => {
                searches.start(Purpose::Question, async || Answer::Analysis(replay, known));
            }
            _ => judge(searches, Purpose::Question, replay, Answer::Analysis),
        }
    }

    pub(super) fn take_analysis(&mut self, replay: &Replay, analysis: Arc<Analysis>) {
        self.count_analysis_of(replay);
        if replay.has_same_play(&self.held.subject) && self.held.status != Status::Playing {
            self.searches.cancel(Purpose::Judging);
            self.past
                .take_judgement(&mut self.store, replay, Arc::clone(&analysis));
        }
        self.events.push(Event::Analysed(analysis));
    }

    fn count_analysis_of(&mut self, replay: &Replay) {
        if replay.moves().is_empty() {
            return;
        }
        if replay.id() == self.held.subject.play().id && !self.held.has_ended() {
            self.help_game(|help| help.count_analysis());
            self.store.save(&mut self.held);
        } else {
            self.store.note_analysis(replay.id());
        }
    }

    /// Plays on after the first so many moves of a game. For the unfinished game on the table that
    /// is [`Command::GoTo`](crate::Command::GoTo). For any other it puts what is on the table away
    /// and begins a side game, which changes no statistic.
    /// [`Command::Back`](crate::Command::Back) ends that.
    ///
    /// # Errors
    /// When the game has fewer moves, or a deal is being picked.
    pub fn try_from(&mut self, replay: &Replay, played: usize) -> Result<Vec<Event>, Refusal> {
        self.obey(|table| {
            let play = table.held.subject.play();
            let reached = [play.played(), play.undone()].concat();
            let is_in_reach = replay.id() == play.id && reached.starts_with(replay.moves());
            if table.awaits_deal {
                Err(Refusal::Dealing)
            } else if played > replay.moves().len() {
                Err(Refusal::NothingToRedo)
            } else if is_in_reach && !replay.is_finished() {
                table.with_cards()?.go_to(played)
            } else {
                // A side game shows as much of its source as an analysis does.
                table.count_analysis_of(replay);
                let id = GameId(table.host.seed());
                table.deal(replay.side_game(id, played), Arrival::Picked);
                Ok(())
            }
        })
    }

    /// Deals a past game's cards again, at its level and with its preview. It gives nothing up.
    pub fn play_again(&mut self, replay: &Replay) -> Vec<Event> {
        let mut game = self.new_game(replay.game().deal.clone());
        game.pin_preview(Some(replay.game().terms.preview));
        game.terms.grade = replay.game().terms.grade;
        let dealt = self.obey(|table| {
            table.deal(game, Arrival::Named);
            Ok(())
        });
        dealt.unwrap_or_default()
    }
}
