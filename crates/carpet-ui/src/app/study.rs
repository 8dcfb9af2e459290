//! The analysis of a game, stepped through on the table itself. At a mistake it asks for a better
//! move before it tells one.

mod trial;

use std::sync::Arc;
use std::time::Duration;

use carpet_core::coach::{Analysis, Attempt, Fact, Judgement, Mark};
use carpet_core::{Illegal, Move, Place, Replay, Status, View};

use super::buttons::Buttons;
use super::curve;
use super::demo::{Demo, Sequence};
use super::stepper::Stepper;
use crate::action::{Action, Tool};
use crate::board;
use crate::frame::{Arrow, Board, Button, Figure, Line, Notice, Panel, Tone, Voice};
use crate::input::Key;
use crate::input::keys::{COACH, ONWARD};
use crate::text::{Words, say};
use trial::Trial;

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
    /// The position in view, with any free moves that a try has made.
    view: View,
    analysis: Option<Arc<Analysis>>,
    /// The mistakes whose better move the player has found or been shown, by the moves before each.
    answered: Vec<usize>,
    /// The last try at the mistake in view.
    trial: Option<Trial>,
}

impl Study {
    pub fn new(replay: Replay) -> Study {
        Study {
            view: replay.view(0),
            stepper: Stepper::new(replay.moves().len()),
            replay,
            analysis: None,
            answered: Vec::new(),
            trial: None,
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
    /// elsewhere.
    pub fn learn(&mut self, analysis: Arc<Analysis>) {
        if let Some(played) = analysis.opening()
            && self.played() == 0
            && self.next_move().is_none()
        {
            self.seek(played);
        }
        self.analysis = Some(analysis);
    }

    pub fn seek(&mut self, played: usize) {
        self.stepper.seek(played);
        self.show(None);
    }

    pub fn use_tool(&mut self, tool: Tool, now: Duration) {
        match tool {
            Tool::Previous if !self.begun().is_empty() => {
                let trial = self.trial.take().and_then(Trial::undone);
                return self.show(trial);
            }
            Tool::NextMistake => self.stepper.seek(self.next_mark().unwrap_or(self.played())),
            _ => self.stepper.use_tool(tool, now),
        }
        self.show(None);
    }

    pub fn advance(&mut self, now: Duration) -> bool {
        let has_stepped = self.stepper.advance(now);
        if has_stepped {
            self.show(None);
        }
        has_stepped
    }

    /// Shows the position that the stepper has come to, with any try that is made from it.
    fn show(&mut self, trial: Option<Trial>) {
        self.trial = trial;
        let start = self.replay.view(self.played());
        self.view = start.along(self.begun()).pop().unwrap_or(start);
    }

    /// The free moves of a try that is under way.
    fn begun(&self) -> &[Move] {
        self.trial.as_ref().map_or(&[], Trial::begun)
    }

    /// The next move that is marked, or that parts from the coach's winning line. After the last
    /// comes the first again.
    fn next_mark(&self) -> Option<usize> {
        let Analysis { moves, parting, .. } = self.analysis.as_deref()?;
        let mut onward = (self.played() + 1..moves.len()).chain(0..moves.len());
        onward.find(|index| moves[*index].mark.is_some() || *parting == Some(*index))
    }

    /// The coach's word on the move from the position in view.
    fn judgement(&self) -> Option<&Judgement> {
        self.analysis.as_ref()?.moves.get(self.played())
    }

    /// Whether the coach's winning line parts from the game at the position in view.
    fn parts_here(&self) -> bool {
        matches!(&self.analysis, Some(analysis) if analysis.parting == Some(self.played()))
    }

    /// The judgement, if its move is marked and its better one is no secret.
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

    /// The coach's moves from the position in view, where they are worth showing and no secret.
    fn coachs_turn(&self) -> Option<&[Move]> {
        let judgement = self.judgement()?;
        if judgement.mark.is_some() {
            return Some(&self.told_fault()?.better);
        }
        self.parts_here()
            .then_some(std::slice::from_ref(&judgement.best))
    }

    /// Has the coach judge a try. A free move is made, since the answer is still to come after it.
    pub fn attempt(&mut self, play: Move) -> Result<(), Illegal> {
        self.view.check(play)?;
        let start = self.replay.view(self.played());
        let moves = [self.begun(), &[play]].concat();
        let trial = (self.judgement()).and_then(|fault| Trial::new(&start, fault, moves));
        if let Some(Attempt::Best | Attempt::Good) = trial.as_ref().map(|trial| trial.attempt) {
            self.answered.push(self.played());
        }
        self.show(trial);
        Ok(())
    }

    /// Ends the asking at the mistake in view.
    pub fn reveal(&mut self) {
        self.answered.push(self.played());
        self.show(None);
    }

    /// The marked move in view, if the coach's line empties more cells than the player's.
    fn shorter_line(&self) -> Option<&Judgement> {
        let fault = self.told_fault()?;
        let mut reasons = fault.reasons.iter();
        reasons
            .any(|reason| reason.fact == Fact::InHand)
            .then_some(fault)
    }

    /// The player's line to its end, and the coach's until it has emptied one cell more.
    pub fn lines(&self, words: Words, now: Duration) -> Option<Demo> {
        let fault = self.shorter_line()?;
        let yours = self.view.hand_beginning_with(fault.played)?;
        let (last, free) = fault.better.split_last()?;
        let rest = self.view.along(free).pop()?.hand_beginning_with(*last)?;
        let mut better = [free, &rest.line].concat();
        let is_ahead = |view: &View| self.view.stock - view.stock > yours.count;
        better.truncate(self.view.along(&better).iter().position(is_ahead)?);
        let line = |voice, name, moves| Sequence::new(voice, name, &self.view, moves);
        Some(Demo::new(
            line(Voice::Played, say!(words, "line-yours"), yours.line),
            Some(line(Voice::Coach, say!(words, "line-coachs"), better)),
            now,
        ))
    }

    /// What to try, for a player who plays on from the position in view.
    pub fn suggestion(&self, words: Words) -> Option<String> {
        let played = *self.replay.moves().get(self.played())?;
        Some(match self.coachs_turn() {
            Some(turn) => say!(words, "try-better", better = words.turn(turn), played),
            None => say!(words, "try-another", played),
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
        Some(board::pointer(Voice::Played, from, Some(card)))
    }

    pub fn board(&self, words: Words) -> Board {
        let mut board = board::plain(&self.view, words);
        if !self.begun().is_empty() {
            return board;
        }
        let arrow = |voice, play: &Move| Some(board::arrow(voice, self.view.step_of(*play)?));
        let played = self.replay.moves().get(self.played());
        let arrows = &mut board.arrows;
        arrows.extend(played.and_then(|play| arrow(Voice::Played, play)));
        match self.coachs_turn().unwrap_or_default() {
            [play] => arrows.extend(arrow(Voice::Coach, play)),
            turn => arrows.extend(board::line(Voice::Coach, turn, &self.view.along(turn))),
        }
        if self.luck(words).is_some() {
            arrows.extend(self.lucky_card());
        }
        board
    }

    /// The panel, with what has been `said` at the head of its notice.
    pub fn panel(&self, said: Vec<Line>, buttons: Buttons) -> Panel {
        let (played, words) = (self.played(), buttons.words);
        let mut figures = vec![self.stepper.figure(words)];
        let mut curve = None;
        if let Some(analysis) = &self.analysis {
            curve = Some(curve::of(analysis, played, words));
            let percent = say!(words, "percent", percent = analysis.chance_at(played));
            figures.push(Figure::new(say!(words, "figure-chance"), percent));
        }
        let mut notice = self.notice(words);
        notice.paragraphs.splice(0..0, said);
        notice.buttons = self.offers(buttons);
        let mut subtitle = words.full_subtitle(&self.view);
        if self.replay.tally().undos > 0 {
            subtitle = [subtitle, say!(words, "tag-undos")].join(" · ");
        }
        Panel {
            name: words.tool(Tool::Analyse),
            subtitle,
            figures,
            curve,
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
        if tool == Tool::Previous && !self.begun().is_empty() {
            button.is_ready = true;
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
        } else if self.shorter_line().is_some() {
            offers.push(buttons.keyed(ONWARD, say!(words, "analysis-lines"), Action::ShowLines));
        }
        if !self.begun().is_empty() {
            offers.push(Button {
                action: Action::Tool(Tool::Previous),
                ..buttons.tool(Tool::Undo)
            });
        } else if self.view.status == Status::Playing && self.played() < self.replay.moves().len() {
            let play_on = say!(words, "analysis-try");
            offers.push(buttons.keyed(Key::Enter, play_on, Action::TryFromHere));
        }
        offers
    }

    /// What is said of the move in view, and then of the game. A phone shows only the first lines.
    fn notice(&self, words: Words) -> Notice {
        let mut notice = Notice::default();
        let Some(analysis) = &self.analysis else {
            notice.say(Tone::Quiet, say!(words, "searching"));
            return notice;
        };
        let judgement = self.judgement();
        notice.title = self.title(words);
        let paragraphs = &mut notice.paragraphs;
        paragraphs.extend(self.trial.as_ref().map(|trial| trial.answer(words)));
        if let Some(judged) = judgement {
            paragraphs.extend(self.comment(judged, words));
        }
        let luck = self.luck(words);
        let verdict = words.verdict(analysis.conclusion());
        let is_marked = judgement.is_some_and(|judged| judged.mark.is_some());
        if is_marked {
            paragraphs.push(Tone::Plain.line(verdict));
            paragraphs.extend(luck.map(|luck| Tone::Quiet.line(luck)));
        } else {
            paragraphs.splice(0..0, luck.map(|luck| Tone::Warning.line(luck)));
            paragraphs.push(judgement.map_or(Tone::Coach, |_| Tone::Quiet).line(verdict));
        }
        let mut rest = words.marks_and_skill(analysis);
        if !self.parts_here() {
            rest.extend(analysis.parting.map(|place| words.parting(place)));
        }
        notice.say_together(Tone::Quiet, &rest);
        notice
    }

    fn title(&self, words: Words) -> Option<Line> {
        let mark = self.judgement()?.mark?;
        let tone = match mark {
            Mark::Mistake => Tone::Bad,
            Mark::Slip => Tone::Warning,
        };
        let (number, mark) = (self.played() + 1, words.mark(mark));
        Some(tone.line(say!(words, "analysis-marked", number, mark)))
    }

    /// What is said of the move from the position in view.
    fn comment(&self, judged: &Judgement, words: Words) -> Vec<Line> {
        let attempt = self.trial.as_ref().map(|trial| trial.attempt);
        let cost = words.cost(judged).map(|cost| Tone::Plain.line(cost));
        if self.asked().is_some() {
            let question = Tone::Coach.line(say!(words, "analysis-ask"));
            return cost
                .into_iter()
                .chain(attempt.is_none().then_some(question))
                .collect();
        }
        let mut sentences = match attempt {
            Some(Attempt::Best) => vec![words.reasons(judged)],
            _ => Vec::from_iter(words.why(judged)),
        };
        if self.parts_here() {
            sentences.push(words.parting_here(judged));
        }
        if sentences.is_empty() {
            let (number, play) = (self.played() + 1, judged.played);
            return vec![Tone::Plain.line(say!(words, "analysis-move", number, move = play))];
        }
        let told = Tone::Coach.line(sentences.join(" "));
        [told].into_iter().chain(cost).collect()
    }
}
