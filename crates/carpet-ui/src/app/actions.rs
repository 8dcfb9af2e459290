//! From actions to commands.

use carpet_core::coach::Level;
use carpet_core::{Command, GameId, Setting, Status, Switch};

use super::lessons::Lessons;
use super::selection::{self, Outcome};
use super::session::Session;
use crate::action::{Action, Direction, Screen, Tool, Viewing};
use crate::effect::Effect;
use crate::frame::Tone;
use crate::link;
use crate::text::{Notation, Words, say};

pub fn act(session: &mut Session, action: Action) {
    let question = session.messages.question.take();
    if !matches!(action, Action::MoveCursor(_)) {
        session.messages.clear(session.table.now());
    }
    if !matches!(
        action,
        Action::Press(_) | Action::MoveCursor(_) | Action::PressCursor
    ) {
        session.selection.selected = None;
    }
    match action {
        Action::Command(command) => send(session, command),
        Action::Tool(tool) => use_tool(session, tool),
        Action::Press(place) => {
            let outcome = session.selection.press(place, &session.view, session.words);
            follow(session, outcome);
        }
        Action::Obvious(place) => {
            let outcome = session
                .selection
                .obvious(place, &session.view, session.words);
            follow(session, outcome);
        }
        Action::Drop(card, to) => {
            let outcome = selection::drop_on(card, to, &session.view);
            follow(session, outcome);
        }
        Action::MoveCursor(direction) => session.selection.move_cursor(direction, &session.view),
        Action::PressCursor => match session.selection.cursor {
            Some(place) => act(session, Action::Press(place)),
            None => act(session, Action::MoveCursor(Direction::Up)),
        },
        Action::Open(screen) => session.open(screen),
        Action::Back => session.go_back(),
        Action::Confirm => {
            if let Some(command) = question {
                session.obey(command);
            }
        }
        Action::DealTyped => deal_typed(session),
        Action::Scroll(screenfuls) => {
            if let Some(page) = session.pages.top() {
                page.scroll_screenfuls(screenfuls.into());
            }
        }
        Action::Seek(played) => {
            if let Some(study) = &mut session.study {
                study.seek(played);
            }
        }
        Action::Study(id, viewing) => study_past_game(session, id, viewing),
        Action::Share(text) => session.effects.push(Effect::Copy(text)),
        Action::TryFromHere => try_from_here(session),
        Action::SavePicture(weave, name) => session.effects.push(Effect::SavePicture(weave, name)),
        Action::ExportHistory => {
            let name = format!("carpet-history-{}.txt", session.table.today());
            session.effects.push(Effect::SaveText {
                name,
                text: session.table.export_history(),
            });
        }
        Action::MergeHistory => session.effects.push(Effect::AskFile),
        Action::HideLesson => remember(
            session,
            Lessons::of(&session.view, session.table.settings()).hidden(),
        ),
        Action::ShowLessons => {
            session.pages.close_all();
            remember(
                session,
                vec![
                    Setting::Learned(Vec::new()),
                    Setting::Introduced(Vec::new()),
                ],
            );
        }
    }
}

fn follow(session: &mut Session, outcome: Outcome) {
    match outcome {
        Outcome::Send(command) => send(session, command),
        Outcome::Say(sentences) => {
            for sentence in sentences {
                session.messages.say(Tone::Plain, sentence);
            }
        }
    }
}

fn use_tool(session: &mut Session, tool: Tool) {
    match tool {
        Tool::Undo => send(
            session,
            session.restarted_from.map_or(Command::Undo, Command::GoTo),
        ),
        Tool::Redo => send(session, Command::Redo),
        Tool::Restart => restart(session),
        Tool::Advice => send(session, Command::Advice),
        Tool::Hint => send(session, Command::Hint),
        Tool::Rewind => send(session, Command::Rewind),
        Tool::Analyse => send(session, Command::Analyse),
        Tool::New => send(session, Command::New(None)),
        Tool::Harder if session.view.status == Status::Won => play_harder(session),
        Tool::Copy => send(session, Command::Share),
        Tool::Sound if session.device.has(tool) => switch_sound(session),
        Tool::Menu => session.open(Screen::Menu),
        Tool::Help => session.open(Screen::Help),
        Tool::FullScreen if session.device.has(tool) => session.effects.push(Effect::FullScreen),
        Tool::Close => session.go_back(),
        _ => {
            if let Some(study) = &mut session.study {
                study.use_tool(tool, session.table.now());
            }
        }
    }
}

/// Deals the next level, or after the last level turns to the first of a harder game.
fn play_harder(session: &mut Session) {
    if let Some(level) = session.view.level.and_then(Level::next) {
        session.obey(Command::Set(Setting::Level(level)));
        send(session, Command::New(None));
    } else if let Some(rules) = session.view.rules().harder() {
        if session.view.level.is_some() {
            session.obey(Command::Set(Setting::Level(Level::Easy)));
        }
        send(session, Command::Play(rules));
    }
}

fn study_past_game(session: &mut Session, id: GameId, viewing: Viewing) {
    let history = session.pages.history.of(&mut session.table);
    let record = history.records.iter().find(|record| record.id() == id);
    match record.and_then(|record| session.table.replay(record)) {
        Some(replay) => {
            session.table.analyse(&replay);
            session.begin_study(replay);
        }
        None => {
            return session
                .messages
                .say(Tone::Bad, say!(session.words, "history-gone"));
        }
    }
    if viewing == Viewing::Watching {
        use_tool(session, Tool::Watch);
    }
}

fn try_from_here(session: &mut Session) {
    let Some(study) = &session.study else { return };
    match session.table.try_from(&study.replay, study.view.played) {
        Ok(events) => {
            session.study = None;
            session.note(events);
        }
        Err(refusal) => session
            .messages
            .refuse(refusal, &session.view, session.words),
    }
}

pub fn merge_history(session: &mut Session, file: &[u8]) {
    match session.table.merge_history(file) {
        Ok(merged) => session
            .messages
            .say(Tone::Plain, session.words.merged(merged)),
        Err(refusal) => session
            .messages
            .refuse(refusal, &session.view, session.words),
    }
    session.refresh_history();
}

fn restart(session: &mut Session) {
    let played = session.view.played;
    send(session, Command::Restart);
    if played > 0 {
        session.restarted_from = Some(played);
        session
            .messages
            .say(Tone::Plain, say!(session.words, "restarted"));
    }
}

fn switch_sound(session: &mut Session) {
    let is_on = !session.table.settings().is_on(Switch::Sound);
    session.obey(Command::Set(Setting::Switch(Switch::Sound, is_on)));
    let sentence = if is_on {
        say!(session.words, "sound-on")
    } else {
        say!(session.words, "sound-off")
    };
    session.messages.say(Tone::Plain, sentence);
}

fn deal_typed(session: &mut Session) {
    let Some(form) = session.pages.form().cloned() else {
        return;
    };
    match link::command_of_typed(&form.typed, form.rules) {
        Ok(command) => send(session, command),
        Err(error) => {
            let as_typed = Words {
                notation: Notation::Letters,
                ..session.words
            };
            session.open(Screen::Deal(form.with_error(as_typed.parse_error(&error))));
        }
    }
}

/// A command of the player's. It asks before it gives a game up, and finishes a decided one if
/// the player wants.
fn send(session: &mut Session, command: Command) {
    if !matches!(command, Command::Set(_) | Command::ResetStatistics) {
        session.pages.close_all();
        session.study = None;
    }
    if session.view.gives_up(&command) {
        session.messages.question = Some(command);
        return;
    }
    let step = match command {
        Command::Move(play) => session.view.step_of(play),
        _ => None,
    };
    let learned = step.map(|step| Lessons::of(&session.view, session.table.settings()).after(step));
    session.obey(command);
    remember(session, learned.unwrap_or_default());
    if step.is_some()
        && session.view.can_finish
        && session.table.settings().is_on(Switch::AutoFinish)
    {
        session.obey(Command::Finish);
    }
}

fn remember(session: &mut Session, settings: Vec<Setting>) {
    for setting in settings {
        session.obey(Command::Set(setting));
    }
}
