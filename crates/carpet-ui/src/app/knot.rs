//! What stands beside the cards of a knot: its goal, the try, and the ways on.

use carpet_core::knot::Grade;
use carpet_core::knot::course;
use carpet_core::{Building, Command, KnotProgress, KnotRecord, KnotView, Status, WhichKnot};

use super::buttons::Buttons;
use super::lessons::Lessons;
use super::session::Session;
use crate::action::{Action, Tool};
use crate::frame::{Button, Figure, Notice, Panel, Tone};
use crate::input::keys::ONWARD;
use crate::text::{Words, say};

/// The knot that follows: the next of the course, or another of the same grade.
pub fn next(knot: &KnotProgress) -> Command {
    let in_course = knot
        .course()
        .and_then(|place| course().get(place + 1).copied());
    let grade = knot.grade.unwrap_or(Grade::ALL[0]);
    Command::Knot(in_course.map_or(WhichKnot::Grade(grade), WhichKnot::Id))
}

pub fn fill(panel: &mut Panel, session: &Session, knot: &KnotView, buttons: Buttons) {
    let (view, words, progress) = (session.view(), buttons.words, &knot.progress);
    panel.figures = vec![
        Figure {
            label: say!(words, "figure-emptied"),
            value: format!("{}/{}", knot.emptied, progress.goal),
        },
        Figure {
            label: say!(words, "figure-try"),
            value: progress.tries.len().max(1).to_string(),
        },
    ];
    panel.notice = match (view.status, &knot.solving) {
        (Status::Won, _) => solved(session, knot, buttons),
        (Status::DeadEnd, _) => failed(knot, buttons),
        _ if view.hand.is_some() => advised(session, progress, buttons),
        (_, Some(solving)) if progress.tries.is_empty() => solved_before(solving, buttons),
        _ => unsolved(session, progress, words),
    };
}

fn solved_before(solving: &KnotRecord, buttons: Buttons) -> Notice {
    let words = buttons.words;
    Notice {
        title: Some(Tone::Win.line(say!(words, "knot-already"))),
        paragraphs: vec![
            Tone::Plain.line(words.knot_solved_before(solving)),
            Tone::Quiet.line(say!(words, "knot-replay")),
        ],
        buttons: ways_on(buttons),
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

/// A knot is often met by a link, so it says all that a newcomer needs of the rules.
fn unsolved(session: &Session, knot: &KnotProgress, words: Words) -> Notice {
    let (view, settings) = (session.view(), session.settings());
    let mut notice = Notice {
        title: Some(Tone::Coach.line(words.knot_goal(knot))),
        ..Notice::default()
    };
    if let Some(place) = knot.course() {
        let sentence = words.course_before(place);
        notice.paragraphs.push(Tone::Lesson.line(sentence));
    }
    let mut rules: Vec<String> = Vec::new();
    if Lessons::of(view, settings).lacks_basics() {
        rules.push(say!(words, "knot-moves"));
    }
    rules.push(match knot.rules().building() {
        Some(Building::Runs) => say!(words, "lesson-run"),
        _ => say!(words, "intro-hard"),
    });
    if knot.course().is_none() {
        rules.push(say!(words, "knot-face-down"));
    }
    notice.paragraphs.push(Tone::Quiet.line(rules.join(" ")));
    notice
}

fn failed(knot: &KnotView, buttons: Buttons) -> Notice {
    let words = buttons.words;
    let solution = Action::Command(Command::Solution);
    Notice {
        title: Some(Tone::Bad.line(words.knot_failed(knot))),
        paragraphs: vec![Tone::Quiet.line(say!(words, "knot-help-costs"))],
        buttons: vec![
            buttons.labelled(Tool::Restart, say!(words, "knot-again")),
            buttons.labelled(Tool::Rewind, say!(words, "knot-where")),
            buttons.keyed(ONWARD, say!(words, "knot-solution"), solution),
        ],
    }
}

fn solved(session: &Session, knot: &KnotView, buttons: Buttons) -> Notice {
    let words = buttons.words;
    let result = words.knot_solved(session.view(), knot);
    let mut paragraphs = vec![Tone::Plain.line(result.join(" "))];
    if let Some(place) = knot.progress.course() {
        paragraphs.insert(0, Tone::Lesson.line(words.course_after(place)));
    }
    if knot.progress.day == Some(session.table().today()) {
        paragraphs.push(Tone::Quiet.line(say!(words, "knot-tomorrow")));
    }
    Notice {
        title: Some(Tone::Win.line(say!(words, "knot-won"))),
        paragraphs,
        buttons: ways_on(buttons),
    }
}

fn ways_on(buttons: Buttons) -> Vec<Button> {
    vec![
        buttons.labelled(Tool::New, say!(buttons.words, "knot-next")),
        buttons.tool(Tool::Copy),
        buttons.back_to_game(),
    ]
}
