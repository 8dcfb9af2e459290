//! The analysis of a game, stepped through on the table itself. At a mistake it asks for a better
//! move before it tells one.

use std::sync::Arc;
use std::time::Duration;

use carpet_core::coach::{Analysis, Judgement, Mark, Verdict};
use carpet_core::coach::{Attempt, judge};
use carpet_core::{Illegal, Move, Place, Replay, View};

use super::buttons::Buttons;
use super::curve;
use super::demo::{Demo, Sequence};
use super::stepper::Stepper;
use crate::action::{Action, Tool};
use crate::board;
use crate::frame::{Arrow, Board, Button, Figure, Line, Notice, Panel, Tone, Voice};
use crate::input::Key;
use crate::input::keys::{COACH, ONWARD};
use crate::text::{Words, chance_at, say};

const TOOLBAR: [Tool; 5] = [
    Tool::Previous,
    Tool::Next,
    Tool::NextMistake,
    Tool::Watch,
    Tool::Close,
];

pub struct Study {
    replay: Replay,
    stepper: Stepper,
    /// The position in view, with any shuttles that a try has made.
    view: View,
    analysis: Option<Arc<Analysis>>,
    /// The mistakes whose better move the player has found or been shown, by the moves before each.
    answered: Vec<usize>,
    /// The last try at the mistake in view.
    tried: Option<Judgement>,
}

impl Study {
    pub fn new(replay: Replay) -> Study {
        Study {
            view: replay.view(0),
            stepper: Stepper::new(replay.moves().len()),
            replay,
            analysis: None,
            answered: Vec::new(),
            tried: None,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn played(&self) -> usize {
        self.stepper.played()
    }

    pub fn next_move(&self) -> Option<Duration> {
        self.stepper.next_move()
    }

    /// Takes the coach's analysis, and turns to what mattered most unless the player has gone
    /// elsewhere: the move that the verdict blames, or the card that bad luck brought.
    pub fn learn(&mut self, analysis: Arc<Analysis>) {
        let marked = (0..analysis.moves.len()).filter(|at| analysis.moves[*at].mark.is_some());
        let is_luck = matches!(
            analysis.verdict,
            Verdict::Unlucky | Verdict::BadLuck { .. } | Verdict::LongOdds
        );
        let opening = match analysis.turning_point() {
            Some(at) => Some(at + usize::from(is_luck)),
            None => marked.max_by_key(|at| analysis.moves[*at].cost),
        };
        if let Some(played) = opening
            && self.played() == 0
            && self.next_move().is_none()
        {
            self.seek(played);
        }
        self.analysis = Some(analysis);
    }

    pub fn seek(&mut self, played: usize) {
        self.stepper.seek(played);
        self.follow();
    }

    pub fn use_tool(&mut self, tool: Tool, now: Duration) {
        match tool {
            Tool::NextMistake => self.stepper.seek(self.next_mark().unwrap_or(self.played())),
            _ => self.stepper.use_tool(tool, now),
        }
        self.follow();
    }

    pub fn advance(&mut self, now: Duration) -> bool {
        let has_stepped = self.stepper.advance(now);
        if has_stepped {
            self.follow();
        }
        has_stepped
    }

    /// Shows the position that the stepper has come to.
    fn follow(&mut self) {
        self.view = self.replay.view(self.played());
        self.tried = None;
    }

    /// The next marked move. After the last comes the first again.
    fn next_mark(&self) -> Option<usize> {
        let moves = &self.analysis.as_ref()?.moves;
        let mut onward = (self.played() + 1..moves.len()).chain(0..moves.len());
        onward.find(|index| moves[*index].mark.is_some())
    }

    /// The coach's word on the move from the position in view.
    fn judgement(&self) -> Option<&Judgement> {
        self.analysis.as_ref()?.moves.get(self.played())
    }

    /// The same, if that move is marked and its better one is no secret.
    fn told_fault(&self) -> Option<&Judgement> {
        let judgement = self.judgement()?;
        (judgement.mark.is_some() && self.asked().is_none()).then_some(judgement)
    }

    /// The cards, while the player is asked for a better move with them.
    pub fn asked(&self) -> Option<&View> {
        let is_asking = self.judgement()?.mark == Some(Mark::Mistake)
            && !self.answered.contains(&self.played())
            && self.next_move().is_none();
        is_asking.then_some(&self.view)
    }

    /// Has the coach judge a try. A shuttle is made, since the answer is still to come after it.
    pub fn attempt(&mut self, play: Move) -> Result<(), Illegal> {
        self.view.check(play)?;
        let tried = judge(&self.view.sight(), play);
        match tried.as_ref().map(Attempt::of) {
            Some(Attempt::Right) => self.reveal(),
            Some(Attempt::Shuttle) => {
                if let Some(after) = self.view.along(&[play]).pop() {
                    self.view = after;
                }
            }
            Some(Attempt::Wrong) | None => self.follow(),
        }
        self.tried = tried;
        Ok(())
    }

    /// Ends the asking at the mistake in view.
    pub fn reveal(&mut self) {
        self.answered.push(self.played());
        self.follow();
    }

    /// The longest lines that begin with the move played and with the better one.
    pub fn lines(&self, words: Words, now: Duration) -> Option<Demo> {
        let fault = self.told_fault()?;
        let line = |voice: Voice, play: Move| {
            let hand = self.view.hand_beginning_with(play)?;
            let name = say!(words, "demo-beginning", move = play);
            Some(Sequence::new(voice, name, &self.view, hand.line))
        };
        let played = line(Voice::Played, fault.played)?;
        Some(Demo::new(played, line(Voice::Coach, fault.best), now))
    }

    /// What to try, for a player who plays on from the position in view.
    pub fn suggestion(&self, words: Words) -> Option<String> {
        let played = *self.replay.moves().get(self.played())?;
        Some(match self.told_fault() {
            Some(fault) => say!(words, "try-better", better = fault.best, played = played),
            None => say!(words, "try-another", played = played),
        })
    }

    /// What the last move's card brought, if that is worth a word.
    fn luck(&self, words: Words) -> Option<String> {
        words.luck_at(self.analysis.as_ref()?, self.played().checked_sub(1)?)
    }

    /// A mark on the card that the last move brought into view.
    fn lucky_card(&self) -> Option<Arrow> {
        let last = self.analysis.as_ref()?.moves[..self.played()].last()?;
        let card = last.revealed?;
        let from = match self.view.fresh {
            Some(fresh) if fresh.card == card => fresh.to,
            _ => Place::Stock,
        };
        Some(Arrow {
            voice: Voice::Played,
            from,
            card: Some(card),
            to: None,
            number: None,
        })
    }

    pub fn board(&self, words: Words) -> Board {
        let mut board = board::plain(&self.view, words);
        let has_shuttled = self.view.played > self.played();
        let played = self.replay.moves().get(self.played()).copied();
        let better = self.told_fault().map(|fault| fault.best);
        for (voice, play) in [(Voice::Played, played), (Voice::Coach, better)] {
            if let Some(step) = play.and_then(|play| self.view.step_of(play))
                && !has_shuttled
            {
                board.arrows.push(board::arrow(voice, step));
            }
        }
        if self.luck(words).is_some() {
            board.arrows.extend(self.lucky_card());
        }
        board
    }

    /// The panel, with what has been `said` at the head of its notice.
    pub fn panel(&self, said: Vec<Line>, buttons: Buttons) -> Panel {
        let (played, words) = (self.played(), buttons.words);
        let mut figures = vec![Figure {
            label: say!(words, "figure-move"),
            value: self.stepper.place(),
        }];
        if let Some(analysis) = &self.analysis {
            figures.push(Figure {
                label: say!(words, "figure-chance"),
                value: words.chance(chance_at(analysis, played)),
            });
        }
        let mut notice = self.notice(words);
        notice.paragraphs.splice(0..0, said);
        notice.buttons = self.offers(buttons);
        let mut subtitle = words.subtitle(&self.view);
        if self.replay.tally().undos > 0 {
            subtitle = [subtitle, say!(words, "tag-undos")].join(" · ");
        }
        Panel {
            name: words.tool(Tool::Analyse),
            subtitle,
            figures,
            curve: (self.analysis.as_ref()).map(|analysis| curve::of(analysis, played, words)),
            notice,
            toolbar: TOOLBAR.map(|tool| self.tool(tool, buttons)).to_vec(),
            ..Panel::default()
        }
    }

    fn tool(&self, tool: Tool, buttons: Buttons) -> Button {
        let mut button = self.stepper.button(tool, buttons);
        if tool == Tool::NextMistake {
            button.is_ready = self.next_mark().is_some();
        }
        // While a move is asked for, Space and Tab are the keys of the stock and the waste.
        let has_waste = self.asked().is_some_and(|view| view.rules().has_waste());
        if has_waste && matches!(tool, Tool::Watch | Tool::NextMistake) {
            button.key = None;
        }
        button
    }

    fn offers(&self, buttons: Buttons) -> Vec<Button> {
        let words = buttons.words;
        let mut offers: Vec<Button> = Vec::new();
        if self.asked().is_some() {
            offers.push(buttons.keyed(COACH, say!(words, "analysis-show"), Action::ShowAnswer));
        } else if self.told_fault().is_some_and(|fault| fault.hand.is_some()) {
            offers.push(buttons.keyed(ONWARD, say!(words, "analysis-lines"), Action::ShowLines));
        }
        let play_on = say!(words, "analysis-try");
        offers.push(buttons.keyed(Key::Enter, play_on, Action::TryFromHere));
        offers
    }

    fn notice(&self, words: Words) -> Notice {
        let mut notice = Notice::default();
        let mut add = |tone: Tone, sentence: Option<String>| {
            notice
                .paragraphs
                .extend(sentence.map(|text| tone.line(text)));
        };
        let Some(analysis) = &self.analysis else {
            add(Tone::Quiet, Some(say!(words, "searching")));
            return notice;
        };
        let (judgement, number) = (self.judgement(), self.played() + 1);
        if let Some(tried) = &self.tried {
            let tone = match Attempt::of(tried) {
                Attempt::Right => Tone::Win,
                Attempt::Shuttle => Tone::Coach,
                Attempt::Wrong => Tone::Warning,
            };
            add(tone, Some(words.attempt(tried)));
        }
        match (judgement, judgement.and_then(|judged| words.fault(judged))) {
            (_, Some([cost, _])) if self.asked().is_some() => {
                add(Tone::Plain, Some(cost));
                if self.tried.is_none() {
                    add(Tone::Coach, Some(say!(words, "analysis-ask")));
                }
                add(Tone::Quiet, self.luck(words));
            }
            (_, Some([cost, why])) => {
                add(Tone::Coach, Some(why));
                add(Tone::Plain, Some(cost));
                add(Tone::Quiet, self.luck(words));
            }
            (judgement, None) => {
                add(Tone::Warning, self.luck(words));
                let next = judgement.map(|judged| judged.played);
                let next =
                    next.map(|play| say!(words, "analysis-move", number = number, move = play));
                add(Tone::Plain, next);
            }
        }
        let tone = judgement.map_or(Tone::Coach, |_| Tone::Quiet);
        add(tone, Some(words.conclusion(analysis).join(" ")));
        if let Some(mark) = judgement.and_then(|judged| judged.mark) {
            let tone = match mark {
                Mark::Mistake => Tone::Bad,
                _ => Tone::Warning,
            };
            let mark = words.mark(mark);
            let title = say!(words, "analysis-marked", number = number, mark = mark);
            notice.title = Some(tone.line(title));
        }
        notice
    }
}
