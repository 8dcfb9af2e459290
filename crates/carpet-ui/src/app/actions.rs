//! From actions to commands.

use carpet_core::coach::Level;
use carpet_core::{Command, Playing, Setting, Status, Switch};

use super::session::Session;
use super::{knot, present};
use crate::action::{Action, Direction, Screen, Tool};
use crate::effect::Effect;
use crate::frame::Tone;
use crate::link;
use crate::text::{Notation, Words, say};

pub fn act(session: &mut Session, action: Action) {
    let was_choosing = session.is_choosing();
    let question = session.begin(&action);
    match action {
        Action::Command(command) => send(session, command),
        Action::Tool(tool) => use_tool(session, tool),
        Action::Press(_) | Action::Obvious(_) | Action::Drop(..) | Action::MoveCursor(_) => {
            if let Some(command) = session.handle_cards(&action) {
                send(session, command);
            }
        }
        Action::PressCursor => match session.selection().cursor {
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
            if let Some(study) = session.study() {
                study.seek(played);
            }
        }
        Action::Study(id, viewing) => session.study_past_game(id, viewing),
        Action::PlayAgain(id) => session.play_again(id),
        Action::Share(text) => session.copy(text),
        Action::TryFromHere => session.try_from_here(),
        Action::SavePicture(weave, name) => session.ask_for(Effect::SavePicture(weave, name)),
        Action::ExportHistory => session.export_history(),
        Action::MergeHistory => session.ask_for(Effect::AskFile),
        Action::ShowAnswer => {
            if let Some(study) = session.study() {
                study.reveal();
            }
        }
        Action::ShowLines => session.show_lines(),
        Action::HideLesson if present::shows_lesson(session) => {
            let lessons = session.lessons();
            remember(session, lessons.hidden(session.example(), session.words()));
        }
        Action::HideLesson => {}
        Action::ShowLessons => {
            session.return_to_play();
            session.obey(Command::Set(Setting::Learned(Vec::new())));
            session.obey(Command::Set(Setting::Introduced(Vec::new())));
        }
    }
}

fn use_tool(session: &mut Session, tool: Tool) {
    match tool {
        Tool::Undo => send(session, session.undo()),
        Tool::Redo => send(session, session.redo()),
        Tool::Restart => restart(session),
        Tool::Advice => send(session, Command::Clue),
        Tool::Hint => send(session, Command::Hint),
        Tool::Rewind => send(session, Command::Rewind),
        Tool::Analyse => send(session, Command::Analyse),
        Tool::New => match &session.view().playing {
            Playing::Game(_) => send(session, Command::New(None)),
            Playing::Knot(knot) => send(session, knot::next(knot, session.view().status)),
        },
        Tool::Harder if session.view().status == Status::Won => play_harder(session),
        Tool::Copy => send(session, Command::Share),
        Tool::Sound if session.device().has(tool) => switch_sound(session),
        Tool::Menu => session.open(Screen::Menu),
        Tool::Help => session.open(Screen::Help),
        Tool::FullScreen if session.device().has(tool) => session.ask_for(Effect::FullScreen),
        Tool::Close => session.go_back(),
        _ => session.step(tool),
    }
}

/// Deals the next level, or after the last level turns to the first of a harder game.
fn play_harder(session: &mut Session) {
    let Some(game) = session.view().game() else {
        return;
    };
    let rules = session.view().rules();
    if let Some(level) = game.level.and_then(Level::next) {
        session.obey(Command::Set(Setting::LevelOf(rules, level)));
        send(session, Command::New(None));
    } else if let Some(rules) = rules.harder() {
        send(session, Command::Play(rules));
    }
}

fn restart(session: &mut Session) {
    if session.view().restarted_from.is_none() {
        send(session, Command::Restart);
    }
    if session.view().restarted_from.is_some() && session.view().game().is_some() {
        let restarted = say!(session.words(), "restarted");
        session.say(Tone::Plain, restarted);
    }
}

fn switch_sound(session: &mut Session) {
    let is_on = !session.settings().is_on(Switch::Sound);
    session.obey(Command::Set(Setting::Switch(Switch::Sound, is_on)));
    let sentence = if is_on {
        say!(session.words(), "sound-on")
    } else {
        say!(session.words(), "sound-off")
    };
    session.say(Tone::Plain, sentence);
}

fn deal_typed(session: &mut Session) {
    let Some(mut form) = session.form().cloned() else {
        return;
    };
    match link::command_of_typed(&form.typed, form.rules) {
        Ok(command) => send(session, command),
        Err(error) => {
            let as_typed = Words {
                notation: Notation::Letters,
                ..session.words()
            };
            form.error = Some(as_typed.parse_error(&error));
            session.open(Screen::Deal(form));
        }
    }
}

/// A command of the player's. It asks before it gives a game up, and finishes a decided one if
/// the player wants.
fn send(session: &mut Session, command: Command) {
    if !matches!(command, Command::Set(_) | Command::ResetStatistics) {
        session.return_to_play();
    }
    if session.view().stake_in(&command).is_some() {
        return session.ask_before(command);
    }
    if let Command::Move(play) = command
        && let Some(step) = session.view().step_of(play)
    {
        let learned = session.lessons().after(step, session.example());
        session.obey(command);
        remember(session, learned);
        session.note_own_move();
    } else {
        session.obey(command);
    }
}

fn remember(session: &mut Session, settings: Vec<Setting>) {
    for setting in settings {
        session.obey(Command::Set(setting));
    }
}
