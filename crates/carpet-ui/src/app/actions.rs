//! From actions to commands.

use carpet_core::coach::Level;
use carpet_core::knot::course;
use carpet_core::{Command, Setting, Status, Switch, WhichKnot};

use super::coaching::{show_lines, study_past_game, try_from_here, try_move};
use super::knot;
use super::mode::Mode;
use super::selection::{self, Outcome};
use super::session::Session;
use crate::action::{Action, Direction, Screen, Tool};
use crate::effect::Effect;
use crate::frame::Tone;
use crate::link;
use crate::text::{Notation, Words, say};

pub fn act(session: &mut Session, action: Action) {
    let was_choosing = session.is_choosing();
    let question = session.mode.take_question();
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
        Action::Press(_) | Action::Obvious(_) | Action::Drop(..) | Action::MoveCursor(_) => {
            handle_cards(session, &action);
        }
        Action::PressCursor => match session.selection.cursor {
            Some(place) => act(session, Action::Press(place)),
            None => act(session, Action::MoveCursor(Direction::Up)),
        },
        Action::Open(screen) => session.open(screen),
        // A question or a selection has been dropped above, and that is all.
        Action::Back if was_choosing => {}
        Action::Back => session.go_back(),
        Action::Confirm => {
            if let Some(command) = question {
                session.obey(command);
            }
        }
        Action::DealTyped => deal_typed(session),
        Action::Scroll(screenfuls) => {
            if let Some(page) = session.page() {
                page.scroll_screenfuls(screenfuls.into());
            }
        }
        Action::Seek(played) => {
            if let Mode::Study(study, _) = &mut session.mode {
                study.seek(played);
            }
        }
        Action::Study(id, viewing) => study_past_game(session, id, viewing),
        Action::Share(text) => session.copy(text),
        Action::TryFromHere => try_from_here(session),
        Action::SavePicture(weave, name) => session.ask_for(Effect::SavePicture(weave, name)),
        Action::ExportHistory => {
            let name = format!("carpet-history-{}.txt", session.table.today());
            let text = session.table.export_history();
            session.ask_for(Effect::SaveText { name, text });
        }
        Action::MergeHistory => session.ask_for(Effect::AskFile),
        Action::ShowAnswer => {
            if let Mode::Study(study, _) = &mut session.mode {
                study.reveal();
            }
        }
        Action::ShowLines => show_lines(session),
        Action::Course => {
            let history = session.table.history();
            let unsolved = course().into_iter().find(|id| !history.has_solved(*id));
            if let Some(id) = unsolved.or(course().first().copied()) {
                send(session, Command::Knot(WhichKnot::Id(id)));
            }
        }
        Action::HideLesson => remember(session, session.lessons().hidden()),
        Action::ShowLessons => {
            session.mode = Mode::Play;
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

/// Presses or drops the cards that are in view.
fn handle_cards(session: &mut Session, action: &Action) {
    let Some(view) = session.cards().cloned() else {
        return;
    };
    let words = session.words();
    let outcome = match *action {
        Action::Press(place) => session.selection.press(place, &view, words),
        Action::Obvious(place) => session.selection.obvious(place, &view, words),
        Action::Drop(card, to) => selection::drop_on(card, to, &view),
        Action::MoveCursor(direction) => return session.selection.move_cursor(direction, &view),
        _ => return,
    };
    match outcome {
        Outcome::Send(Command::Move(play)) if session.is_away() => try_move(session, play),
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
            session
                .view()
                .restarted_from
                .map_or(Command::Undo, Command::GoTo),
        ),
        Tool::Redo => send(session, Command::Redo),
        Tool::Restart => restart(session),
        Tool::Advice => send(session, Command::Advice),
        Tool::Hint => send(session, Command::Hint),
        Tool::Rewind => send(session, Command::Rewind),
        Tool::Analyse => send(session, Command::Analyse),
        Tool::New => {
            let knot = session.view().knot.as_ref();
            send(session, knot.map_or(Command::New(None), knot::next));
        }
        Tool::Harder if session.view().status == Status::Won && session.view().knot.is_none() => {
            play_harder(session);
        }
        Tool::Copy => send(session, Command::Share),
        Tool::Sound if session.device.has(tool) => switch_sound(session),
        Tool::Menu => session.open(Screen::Menu),
        Tool::Help => session.open(Screen::Help),
        Tool::FullScreen if session.device.has(tool) => session.ask_for(Effect::FullScreen),
        Tool::Close => session.go_back(),
        _ => session.mode.use_tool(tool, session.table.now()),
    }
}

/// Deals the next level, or after the last level turns to the first of a harder game.
fn play_harder(session: &mut Session) {
    if let Some(level) = session.view().level.and_then(Level::next) {
        session.obey(Command::Set(Setting::Level(level)));
        send(session, Command::New(None));
    } else if let Some(rules) = session.view().rules().harder() {
        if session.view().level.is_some() {
            session.obey(Command::Set(Setting::Level(Level::Easy)));
        }
        send(session, Command::Play(rules));
    }
}

pub fn merge_history(session: &mut Session, file: &[u8]) {
    match session
        .table
        .merge_history(&carpet_core::input::decode(file))
    {
        Ok(merged) => {
            let report = session.words().merged(merged);
            session.messages.say(Tone::Plain, report);
        }
        Err(refusal) => session.refuse(refusal, None),
    }
    session.refresh_history();
}

fn restart(session: &mut Session) {
    if session.view().restarted_from.is_none() {
        send(session, Command::Restart);
    }
    if session.view().restarted_from.is_some() && session.view().knot.is_none() {
        let restarted = say!(session.words(), "restarted");
        session.messages.say(Tone::Plain, restarted);
    }
}

fn switch_sound(session: &mut Session) {
    let is_on = !session.table.settings().is_on(Switch::Sound);
    session.obey(Command::Set(Setting::Switch(Switch::Sound, is_on)));
    let sentence = if is_on {
        say!(session.words(), "sound-on")
    } else {
        say!(session.words(), "sound-off")
    };
    session.messages.say(Tone::Plain, sentence);
}

fn deal_typed(session: &mut Session) {
    let Some(form) = session.form().cloned() else {
        return;
    };
    match link::command_of_typed(&form.typed, form.rules) {
        Ok(command) => send(session, command),
        Err(error) => {
            let as_typed = Words {
                notation: Notation::Letters,
                ..session.words()
            };
            session.open(Screen::Deal(form.with_error(as_typed.parse_error(&error))));
        }
    }
}

/// A command of the player's. It asks before it gives a game up, and finishes a decided one if
/// the player wants.
fn send(session: &mut Session, command: Command) {
    if !matches!(command, Command::Set(_) | Command::ResetStatistics) {
        session.mode = Mode::Play;
    }
    if session.view().should_ask(&command) {
        session.mode = Mode::Question(command);
        return;
    }
    let step = match command {
        Command::Move(play) => session.view().step_of(play),
        _ => None,
    };
    let learned = step.map(|step| session.lessons().after(step, session.example()));
    session.obey(command);
    remember(session, learned.unwrap_or_default());
    if step.is_some()
        && session.view().can_finish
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
