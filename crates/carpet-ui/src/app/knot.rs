//! What stands beside the cards of a knot: its goal, the try, and the ways on.

use carpet_core::knot::Grade;
use carpet_core::knot::course;
use carpet_core::{Building, Command, KnotProgress, Status, WhichKnot};

use super::buttons::Buttons;
use super::lessons::Lessons;
use super::session::Session;
use crate::action::{Action, Tool};
use crate::frame::{Notice, Tone};
use crate::input::Key;
use crate::input::keys::ONWARD;
use crate::text::{Words, say};

/// The knot that follows: the next of the course, or another of the same grade.
pub fn next(knot: &KnotProgress) -> Command {
    let in_course = knot
        .course
        .and_then(|place| course().get(place + 1).copied());
    let grade = knot.grade.unwrap_or(Grade::ALL[0]);
    Command::Knot(in_course.map_or(WhichKnot::Grade(grade), WhichKnot::Id))
}

pub fn notice(session: &Session, knot: &KnotProgress, buttons: Buttons) -> Notice {
    match session.view().status {
        Status::Won => solved(session, knot, buttons),
        Status::DeadEnd => failed(knot, buttons),
        _ => unsolved(session, knot, buttons.words),
    }
}

/// A knot is often met by a link, so it says all that a newcomer needs of the rules.
fn unsolved(session: &Session, knot: &KnotProgress, words: Words) -> Notice {
    let (view, settings) = (session.view(), session.table.settings());
    let mut notice = Notice {
        title: Some(Tone::Coach.line(words.knot_goal(knot))),
        ..Notice::default()
    };
    if let Some(place) = knot.course {
        let sentence = words.course_before(place);
        notice.paragraphs.push(Tone::Lesson.line(sentence));
    }
    let mut rules: Vec<String> = Vec::new();
    if Lessons::of(view, settings).lacks_basics() {
        rules.push(say!(words, "knot-moves"));
    }
    rules.push(match knot.rules.building() {
        Some(Building::Runs) => say!(words, "lesson-run"),
        _ => say!(words, "intro-hard"),
    });
    if knot.course.is_none() {
        rules.push(say!(words, "knot-face-down"));
    }
    notice.paragraphs.push(Tone::Quiet.line(rules.join(" ")));
    notice
}

fn failed(knot: &KnotProgress, buttons: Buttons) -> Notice {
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

fn solved(session: &Session, knot: &KnotProgress, buttons: Buttons) -> Notice {
    let (words, table) = (buttons.words, &session.table);
    let result = words.knot_solved(session.view(), table.summary().as_ref());
    let mut paragraphs = vec![Tone::Plain.line(result.join(" "))];
    if let Some(place) = knot.course {
        paragraphs.insert(0, Tone::Lesson.line(words.course_after(place)));
    }
    if knot.day == Some(table.today()) {
        paragraphs.push(Tone::Quiet.line(say!(words, "knot-tomorrow")));
    }
    let back = Action::Command(Command::Back);
    Notice {
        title: Some(Tone::Win.line(say!(words, "knot-won"))),
        paragraphs,
        buttons: vec![
            buttons.labelled(Tool::New, say!(words, "knot-next")),
            buttons.tool(Tool::Copy),
            buttons.keyed(Key::Backspace, say!(words, "back-to-game"), back),
        ],
    }
}
