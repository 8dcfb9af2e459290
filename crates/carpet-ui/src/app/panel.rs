//! The panel of a game in play: its name, its figures and its tools.

use carpet_core::solver::Outlook;
use carpet_core::{Settings, Status, Switch, View};

use super::buttons::Buttons;
use super::notice;
use super::session::Session;
use crate::action::{Action, Screen, Tool};
use crate::frame::{Button, Figure, Line, Notice, Panel, Tone};
use crate::text::{Words, clock, say};

const TOOLBAR: [Tool; 6] = [
    Tool::Undo,
    Tool::Redo,
    Tool::Restart,
    Tool::Advice,
    Tool::New,
    Tool::Menu,
];

pub fn of_game(session: &Session, buttons: Buttons) -> Panel {
    let (view, words) = (session.view(), buttons.words);
    let notice = notice::of_game(session, buttons);
    let tool = |tool: Tool| Button {
        is_ready: is_ready(tool, view),
        ..buttons.tool(tool)
    };
    Panel {
        name: words.title(view),
        subtitle: words.subtitle(view),
        figures: figures(view, session.table.settings(), words),
        outlook: outlook(view, words),
        curve: None,
        aside: aside(session, &notice, buttons),
        notice,
        toolbar: TOOLBAR.map(tool).to_vec(),
    }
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

fn figures(view: &View, settings: &Settings, words: Words) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    let mut add = |label: String, value: String| figures.push(Figure { label, value });
    if let Some(knot) = &view.knot {
        let progress = format!("{}/{}", knot.emptied, knot.goal);
        add(say!(words, "figure-emptied"), progress);
        add(
            say!(words, "figure-try"),
            knot.tries.len().max(1).to_string(),
        );
    } else {
        add(say!(words, "figure-moves"), view.played.to_string());
        if let Some(hand) = &view.hand
            && settings.is_on(Switch::Hand)
        {
            add(
                say!(words, "figure-hand"),
                words.hand_count(hand, view.stock),
            );
        }
    }
    if settings.is_on(Switch::Clock) {
        add(say!(words, "figure-time"), clock(view.time));
    }
    figures
}

fn outlook(view: &View, words: Words) -> Option<Line> {
    if view.status != Status::Playing {
        return None;
    }
    let outlook = view.outlook?;
    let tone = if outlook == Outlook::Lost {
        Tone::Bad
    } else {
        Tone::Quiet
    };
    Some(tone.line(words.outlook(outlook)))
}

/// Today's knot is mentioned only while nothing else is on offer.
fn aside(session: &Session, notice: &Notice, buttons: Buttons) -> Option<Button> {
    let (table, caps) = (&session.table, buttons.caps);
    if !notice.buttons.is_empty() || session.view().knot.is_some() || !table.daily_waits() {
        return None;
    }
    // The way there through the menu.
    let keys = caps.of('m').zip(caps.of('d'));
    Some(Button::new(
        keys.map(|(menu, daily)| format!("{menu} {daily}")),
        say!(buttons.words, "daily-aside"),
        Action::Open(Screen::Daily(table.today())),
    ))
}
