//! What stands beside the cards of a knot: its goal, the try, and the ways on.

use carpet_core::knot::Source;
use carpet_core::train::Track;
use carpet_core::{
    Building, Command, KnotProgress, KnotRecord, KnotView, PathStep, Status, WhichKnot,
};

use super::buttons::Buttons;
use super::lessons::of_knots;
use super::session::Session;
use crate::action::{Action, Screen, Tool};
use crate::frame::{Button, Figure, Notice, Panel, Tone};
use crate::input::keys::ONWARD;
use crate::text::say;

/// The way to the next knot. One that is still open must be skipped.
pub fn next(knot: &KnotView, status: Status) -> Command {
    if status == Status::Playing && !knot.progress.repeat {
        Command::Skip
    } else {
        Command::Train(Track::Usual)
    }
}

pub fn fill(panel: &mut Panel, session: &Session, knot: &KnotView, buttons: Buttons) {
    let (view, words, progress) = (session.view(), buttons.words, &knot.progress);
    let emptied = format!("{}/{}", knot.emptied, progress.goal);
    panel.figures = days_figures(session).unwrap_or(vec![
        Figure::new(say!(words, "figure-emptied"), emptied),
        Figure::new(say!(words, "figure-try"), progress.tries.len().max(1)),
    ]);
    for button in &mut panel.toolbar {
        if button.tool == Some(Tool::New) {
            button.label = say!(words, "train-tool");
            button.tip = Some(say!(words, "train-tip"));
            button.is_ready = next(knot, view.status) == Command::Skip;
        }
    }
    panel.notice = match (view.status, &knot.solving) {
        (Status::Won, _) => solved(session, knot, buttons),
        (Status::DeadEnd, _) => failed(knot, buttons),
        _ if view.hand.is_some() => advised(session, progress, buttons),
        (_, Some(solving)) if progress.tries.is_empty() => solved_before(solving, buttons),
        _ => unsolved(session, progress, buttons),
    };
}

/// Once today's knot is solved: the time until the next, and the streak.
pub fn days_figures(session: &Session) -> Option<Vec<Figure>> {
    let (knot, table, words) = (session.view().knot()?, session.table(), session.words());
    let summary = knot.summary.as_ref()?;
    if summary.month.is_none() || knot.progress.day != Some(table.today()) {
        return None;
    }
    let left = table.until_midnight().as_secs().div_ceil(60);
    let (hours, minutes) = (left / 60, left % 60);
    let left = say!(words, "hours-and-minutes", hours, minutes);
    Some(vec![
        Figure::new(say!(words, "figure-next-knot"), left),
        Figure::new(say!(words, "figure-streak"), summary.daily_run),
    ])
}

fn solved_before(solving: &KnotRecord, buttons: Buttons) -> Notice {
    let words = buttons.words;
    Notice {
        title: Some(Tone::Win.line(say!(words, "knot-already"))),
        paragraphs: vec![
            Tone::Plain.line(words.knot_solved_before(solving)),
            Tone::Quiet.line(say!(words, "knot-replay")),
        ],
        buttons: ways_on(&solving.knot, buttons),
    }
}

/// The moves in hand. The advice itself is a message.
fn advised(session: &Session, knot: &KnotProgress, buttons: Buttons) -> Notice {
    let (view, words) = (session.view(), buttons.words);
    let hand = view.hand.as_ref().map(|hand| words.hand(hand, view.stock));
    let mut notice = Notice {
        title: Some(Tone::Coach.line(words.knot_goal(knot))),
        paragraphs: Vec::from_iter(hand.map(|hand| Tone::Plain.line(hand))),
        buttons: Vec::from_iter(buttons.show_line(view)),
    };
    if session.messages().is_told_lost {
        notice
            .buttons
            .push(buttons.labelled(Tool::Rewind, say!(words, "knot-where")));
    }
    notice
}

/// The goal, with a lesson for a newcomer, or else with the rules for moving.
fn unsolved(session: &Session, knot: &KnotProgress, buttons: Buttons) -> Notice {
    let (view, settings, words) = (session.view(), session.settings(), buttons.words);
    let mut notice = Notice {
        title: Some(Tone::Coach.line(words.knot_goal(knot))),
        ..Notice::default()
    };
    if let Some(lesson) = of_knots::current(view, settings) {
        let (sentence, _) = of_knots::teach(lesson, view, words);
        notice.say(Tone::Lesson, sentence);
        notice.buttons.push(buttons.got_it());
        return notice;
    }
    if let Some(preface) = words.knot_preface(knot) {
        notice.say(Tone::Lesson, preface);
    }
    // A newcomer's first knots have one way on. The very first tells the rule for moving itself.
    if knot.source == Source::Course && session.table().path_step() == Some(PathStep::Course) {
        if knot.course() != Some(0) {
            notice.say(Tone::Quiet, say!(words, "knot-moves"));
        }
        return notice;
    }
    if knot.source == Source::Course {
        let map = Action::Open(Screen::Course);
        notice
            .buttons
            .push(buttons.keyed(ONWARD, say!(words, "course-map"), map));
    }
    let piles = match knot.rules().building() {
        Some(Building::Runs) => say!(words, "lesson-run"),
        _ => say!(words, "intro-hard"),
    };
    let rules = [say!(words, "knot-moves"), piles].join(" ");
    notice.say(Tone::Quiet, rules);
    notice
}

fn failed(knot: &KnotView, buttons: Buttons) -> Notice {
    let (words, emptied, goal) = (buttons.words, knot.emptied, knot.progress.goal);
    let solution = Action::Command(Command::Solution);
    let outcome = words.training_news(knot, Status::DeadEnd).into_iter();
    let mut paragraphs: Vec<_> = outcome.map(|sentence| Tone::Plain.line(sentence)).collect();
    paragraphs.push(Tone::Quiet.line(say!(words, "knot-help-costs")));
    Notice {
        title: Some(Tone::Bad.line(say!(words, "knot-failed", emptied, goal))),
        paragraphs,
        buttons: vec![
            buttons.labelled(Tool::Restart, say!(words, "knot-again")),
            buttons.labelled(Tool::Rewind, say!(words, "knot-where")),
            buttons.keyed(ONWARD, say!(words, "knot-solution"), solution),
            train_on(&knot.progress, buttons),
        ],
    }
}

fn solved(session: &Session, knot: &KnotView, buttons: Buttons) -> Notice {
    let (words, progress) = (buttons.words, &knot.progress);
    let mut result = words.knot_solved(session.view(), knot);
    result.extend(words.training_news(knot, Status::Won));
    let moral = words
        .knot_moral(progress)
        .map(|moral| Tone::Lesson.line(moral));
    let mut paragraphs = Vec::from_iter(moral);
    paragraphs.push(Tone::Plain.line(result.join(" ")));
    Notice {
        title: Some(Tone::Win.line(say!(words, "knot-won"))),
        paragraphs,
        buttons: ways_on(progress, buttons),
    }
}

fn train_on(knot: &KnotProgress, buttons: Buttons) -> Button {
    let label = if knot.source.is_of_training() {
        say!(buttons.words, "knot-next")
    } else {
        say!(buttons.words, "train")
    };
    // It shares its key with the toolbar's Skip, which takes no press by now.
    Button {
        action: Action::Command(Command::Train(Track::Usual)),
        ..buttons.labelled(Tool::New, label)
    }
}

fn ways_on(knot: &KnotProgress, buttons: Buttons) -> Vec<Button> {
    let mut ways = vec![train_on(knot, buttons)];
    if let (Source::Asked, Some(grade)) = (knot.source, knot.grade) {
        let another = Action::Command(Command::Knot(WhichKnot::Grade(grade)));
        ways.push(buttons.keyed(ONWARD, say!(buttons.words, "train-another"), another));
    }
    if knot.id().is_some() {
        ways.push(buttons.tool(Tool::Copy));
    }
    ways.push(buttons.back_to_game());
    ways
}
