//! The actions that learn from the coach: an analysis, a try at a better move, a line on the cards.

use carpet_core::{GameId, Move};

use super::demo::{Demo, Sequence};
use super::mode::Mode;
use super::session::Session;
use crate::action::{Tool, Viewing};
use crate::frame::{Tone, Voice};
use crate::text::say;

pub fn study_past_game(session: &mut Session, id: GameId, viewing: Viewing) {
    let Some(stack) = session.mode.pages_mut() else {
        return;
    };
    let history = stack.history.of(&mut session.table);
    let record = history.records.iter().find(|record| record.id() == id);
    match record.and_then(|record| session.table.replay(record)) {
        Some(replay) => {
            session.table.analyse(&replay);
            session.begin_study(replay);
        }
        None => {
            let gone = say!(session.words(), "history-gone");
            return session.messages.say(Tone::Bad, gone);
        }
    }
    if viewing == Viewing::Watching {
        session.mode.use_tool(Tool::Watch, session.table.now());
    }
}

pub fn try_from_here(session: &mut Session) {
    let Mode::Study(study, _) = &session.mode else {
        return;
    };
    let suggestion = study.suggestion(session.words());
    match session.table.try_from(study.replay(), study.played()) {
        Ok(events) => {
            session.mode = Mode::Play;
            if let Some(suggestion) = suggestion {
                session.messages.say(Tone::Coach, suggestion);
            }
            session.note(events);
        }
        Err(refusal) => session.refuse(refusal, None),
    }
}

/// Answers the analysis, which has asked for a better move.
pub fn try_move(session: &mut Session, play: Move) {
    if let Mode::Study(study, _) = &mut session.mode
        && let Err(illegal) = study.attempt(play)
    {
        session.refuse(illegal.into(), Some(play));
    }
}

pub fn show_lines(session: &mut Session) {
    let (words, now) = (session.words(), session.table.now());
    let demo = match &mut session.mode {
        Mode::Demo(demo, _) => return demo.turn_to_other(now),
        Mode::Study(study, _) => study.lines(words, now),
        _ => lines_of_advice(session),
    };
    if let Some(demo) = demo {
        session.mode.begin_demo(demo);
    }
}

/// The line that begins with the coach's move. If another empties more cells, that one too.
fn lines_of_advice(session: &Session) -> Option<Demo> {
    let (view, words) = (session.view(), session.words());
    let longest = view.hand.clone()?;
    let advised = view
        .advice
        .and_then(|advice| view.hand_beginning_with(advice.play));
    let advised = advised.unwrap_or_else(|| longest.clone());
    let line = |moves: Vec<Move>| {
        let name = say!(words, "demo-beginning", move = *moves.first()?);
        Some(Sequence::new(Voice::Coach, name, view, moves))
    };
    let other = if longest.count > advised.count {
        line(longest.line)
    } else {
        None
    };
    Some(Demo::new(line(advised.line)?, other, session.table.now()))
}
