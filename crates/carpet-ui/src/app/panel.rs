//! The panel of what is on the table: its name, its figures and its tools. What it says of a game is
//! in `game`, and of a knot in `knot`.

mod path;

use carpet_core::{Command, Playing, Stake, Status, Switch, View};

use super::buttons::Buttons;
use super::mode::Mode;
use super::session::Session;
use super::{game, knot, returning};
use crate::action::{Action, Tool};
use crate::frame::{Button, Figure, Notice, Panel, Tone};
use crate::input::Key;
use crate::input::keys::ONWARD;
use crate::text::{clock, say};

const TOOLBAR: [Tool; 6] = [
    Tool::Undo,
    Tool::Redo,
    Tool::Restart,
    Tool::Advice,
    Tool::New,
    Tool::Menu,
];

pub fn of_table(session: &Session, buttons: Buttons) -> Panel {
    let (view, words) = (session.view(), buttons.words);
    let tool = |tool: Tool| Button {
        is_ready: is_ready(tool, view),
        ..buttons.tool(tool)
    };
    let mut panel = Panel {
        name: words.title(view),
        subtitle: words.subtitle(view),
        toolbar: TOOLBAR.map(tool).to_vec(),
        ..Panel::default()
    };
    match &view.playing {
        Playing::Game(game) => game::fill(&mut panel, session, *game, buttons),
        Playing::Knot(knot) => knot::fill(&mut panel, session, knot, buttons),
    }
    returning::warn_of_storage(&mut panel, session, buttons);
    path::lead(&mut panel.notice, session, buttons);
    returning::offer_new_day(&mut panel.notice, session, buttons);
    if session.settings().is_on(Switch::Clock) {
        let time = Figure::new(say!(words, "figure-time"), clock(view.time));
        panel.figures.push(time);
    }
    let mut pressing = session.messages().lines();
    if view.searching {
        pressing.insert(0, Tone::Quiet.line(say!(words, "searching")));
    }
    panel.notice.paragraphs.splice(0..0, pressing);
    if let Some(notice) = interruption(session, buttons) {
        panel.notice = notice;
        panel.aside = None;
    }
    panel
}

/// What must be answered before play goes on.
fn interruption(session: &Session, buttons: Buttons) -> Option<Notice> {
    match session.mode() {
        Mode::Question(command) => Some(question(session.view().stake_in(command)?, buttons)),
        _ if session.view().is_taken_over => taken_over(session, buttons),
        _ => None,
    }
}

fn question(stake: Stake, buttons: Buttons) -> Notice {
    let words = buttons.words;
    let (title, yes) = match stake {
        Stake::Knot => (say!(words, "train-skip-title"), say!(words, "train-skip")),
        _ => (say!(words, "give-up-title"), say!(words, "give-up-yes")),
    };
    Notice {
        title: Some(Tone::Warning.line(title)),
        paragraphs: vec![Tone::Plain.line(words.stake(stake))],
        buttons: vec![
            buttons.keyed(Key::Enter, yes, Action::Confirm),
            buttons.keyed(Key::Escape, say!(words, "give-up-no"), Action::Back),
        ],
    }
}

fn taken_over(session: &Session, buttons: Buttons) -> Option<Notice> {
    let words = buttons.words;
    let title = Tone::Warning.line(say!(words, "taken-over"));
    let mut paragraphs = session.messages().lines();
    paragraphs.retain(|line| line.text != title.text);
    let take_back = Action::Command(Command::ResumeGame(session.view().id?));
    Some(Notice {
        title: Some(title),
        paragraphs,
        buttons: vec![buttons.keyed(ONWARD, say!(words, "take-back"), take_back)],
    })
}

fn is_ready(tool: Tool, view: &View) -> bool {
    match tool {
        Tool::Undo => view.played > 0 || view.restarted_from.is_some(),
        Tool::Restart => view.played > 0,
        Tool::Redo => view.undone > 0,
        Tool::Advice => view.status != Status::Won,
        _ => true,
    }
}
