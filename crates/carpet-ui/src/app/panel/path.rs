//! The newcomer's next step, which comes first in the result of a game or a knot.

use carpet_core::train::Track;
use carpet_core::{Command, PathStep, RuleSet, WhichKnot};

use crate::action::{Action, Screen, Tool};
use crate::app::buttons::Buttons;
use crate::app::session::Session;
use crate::frame::{Line, Notice, Tone};
use crate::input::keys::ONWARD;

/// Puts the next step first, in place of all that leads elsewhere. What goes on with the same, or
/// looks back on it, stays, so the step can be skipped.
pub fn lead(notice: &mut Notice, session: &Session, buttons: Buttons) {
    let step = session.table().path_step();
    let view = session.view();
    let Some(offer) = buttons.words.offer(step, view) else {
        return;
    };
    let action = match offer.step {
        PathStep::Carpet => return,
        PathStep::Course => match session.table().training().untried_in_course() {
            Some(_) => Action::Command(Command::Train(Track::Course)),
            None => Action::Open(Screen::Course),
        },
        PathStep::Complex => Action::Command(Command::Play(RuleSet::Complex)),
        PathStep::DaysKnot => Action::Command(Command::Knot(WhichKnot::Today)),
    };
    // After a knot, the next one would be of the course too.
    let is_the_same = view.knot().is_some() && offer.step == PathStep::Course;
    notice.buttons.retain(|button| match button.tool {
        Some(Tool::New) => !is_the_same,
        tool => matches!(tool, Some(Tool::Analyse | Tool::Copy | Tool::Rewind)),
    });
    let onward = buttons.keyed(ONWARD, offer.button, action);
    notice.buttons.insert(0, onward);
    // A phone shows only the first few lines, so it goes above the small print.
    let is_small_print = |line: &Line| line.tone == Tone::Quiet;
    let place = notice.paragraphs.iter().position(is_small_print);
    let place = place.unwrap_or(notice.paragraphs.len());
    notice
        .paragraphs
        .insert(place, Tone::Lesson.line(offer.sentence));
}
