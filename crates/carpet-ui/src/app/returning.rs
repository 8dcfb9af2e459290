//! What a player who comes back needs: the new day's knot, and a history that is still there.

use carpet_core::{Command, Status, WhichKnot};

use super::buttons::Buttons;
use super::session::Session;
use crate::action::{Action, Tool};
use crate::device::Clearing;
use crate::frame::{Button, Notice, Panel, Tone};
use crate::input::Key;
use crate::input::keys::{HIDE_LESSON, ONWARD};
use crate::text::say;

/// Over the result of an earlier day, today's knot is the first way on, in place of a new game. A
/// newcomer who has solved an old knot is led on along their path instead.
pub fn offer_new_day(notice: &mut Notice, session: &Session, buttons: Buttons) {
    let (table, knot) = (session.table(), session.view().knot());
    let day = knot.and_then(|knot| knot.progress.day);
    let is_old_knot = day.is_some_and(|day| day < table.today()) && table.path_step().is_none();
    let is_result = (notice.title.as_ref()).is_some_and(|title| title.tone == Tone::Win);
    if is_result && (session.is_overnight() || is_old_knot) && table.store().day_waits() {
        let todays = Action::Command(Command::Knot(WhichKnot::Today));
        let is_new_game = |button: &Button| button.tool == Some(Tool::New) && knot.is_none();
        (notice.buttons).retain(|other| !is_new_game(other) && other.action != todays);
        let label = say!(buttons.words, "new-days-knot");
        (notice.buttons).insert(0, buttons.keyed(Key::Enter, label, todays));
    }
}

/// Warns that a browser may clear the history: before a first move, where nothing else is taught or
/// offered.
pub fn warn_of_storage(panel: &mut Panel, session: &Session, buttons: Buttons) {
    let (view, words, notice) = (session.view(), buttons.words, &mut panel.notice);
    let is_idle = view.status == Status::Playing
        && view.played == 0
        && notice.buttons.is_empty()
        && (notice.paragraphs.iter()).all(|line| line.tone == Tone::Quiet);
    if is_idle && let Some((when, heeded)) = session.storage_warning() {
        notice.paragraphs = vec![Tone::Warning.line(match when {
            Clearing::AfterAWeek => say!(words, "cleared-after-a-week"),
            Clearing::WhenShortOfSpace => say!(words, "cleared-for-space"),
        })];
        let (save, later) = (say!(words, "storage-save"), say!(words, "storage-later"));
        notice.buttons = vec![
            buttons.keyed(ONWARD, save, Action::ExportHistory),
            buttons.keyed(Key::Char(HIDE_LESSON), later, Action::Command(heeded)),
        ];
        panel.aside = None;
    }
}
