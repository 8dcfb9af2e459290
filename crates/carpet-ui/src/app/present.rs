//! From a session to its frame. It only reads.

use carpet_core::{Status, Switch};

use super::buttons::Buttons;
use super::lessons::of_knots;
use super::marks;
use super::mode::Mode;
use super::panel;
use super::session::Session;
use crate::action::Action;
use crate::board;
use crate::frame::{Board, Drag, Frame, Panel, Style, Voice};
use crate::input::keyboard::Caps;
use crate::pages::is_in_force;
use crate::text::say;

pub fn frame(session: &Session, caps: Caps, drag: Option<Drag>) -> Frame {
    let (settings, words) = (session.settings(), session.words());
    let is_on = |switch: Switch| is_in_force(switch, settings, session.preferences());
    let pages = session.mode().pages();
    Frame {
        style: Style {
            words,
            theme: settings.theme,
            four_colours: is_on(Switch::FourColours),
            high_contrast: is_on(Switch::HighContrast),
            reduced_motion: is_on(Switch::ReducedMotion),
            text_percent: settings.text_size.percent(),
        },
        title: words.program(),
        board: board(session, caps, drag),
        panel: panel(session, caps),
        page: pages.and_then(|pages| pages.page(session.messages().lines(), caps, words)),
        too_small: say!(words, "too-small"),
    }
}

pub fn panel(session: &Session, caps: Caps) -> Panel {
    let buttons = Buttons {
        caps,
        words: session.words(),
    };
    match session.mode() {
        Mode::Study(study, _) => study.panel(session.messages().lines(), buttons),
        Mode::Demo(demo, _) => demo.panel(buttons),
        _ => panel::of_table(session, buttons),
    }
}

/// Whether a lesson is in view, and nothing has taken its place.
pub fn shows_lesson(session: &Session) -> bool {
    let buttons = panel(session, Caps(None)).notice.buttons;
    (buttons.iter()).any(|button| button.action == Action::HideLesson)
}

fn board(session: &Session, caps: Caps, drag: Option<Drag>) -> Board {
    let (settings, words) = (session.settings(), session.words());
    let mut board = match session.mode() {
        Mode::Study(study, _) => study.board(words),
        Mode::Demo(demo, _) => demo.board(words),
        _ => board_of_game(session),
    };
    if let Some(view) = session.cards() {
        if settings.is_on(Switch::KeyCaps) && view.status != Status::Won {
            marks::add_keys(&mut board, view, caps, words);
        }
        if settings.is_on(Switch::MarkMovable) {
            marks::mark_movable(&mut board, view);
        }
        marks::add_choice(&mut board, view, session.selection(), drag);
    }
    board
}

/// The game in play, with the moves that a hint, the coach or a lesson points out.
fn board_of_game(session: &Session) -> Board {
    let view = session.view();
    let mut board = board::plain(view, session.words());
    let taught = match session.mode() {
        Mode::Play => session.example().map(|example| example.step),
        _ => None,
    };
    let steps = [
        (Voice::Hint, view.hint),
        (Voice::Coach, view.advised()),
        (Voice::Lesson, taught),
    ];
    for (voice, step) in steps {
        board
            .arrows
            .extend(step.map(|step| board::arrow(voice, step)));
    }
    let clued = view.knot().and_then(|knot| knot.clued);
    if let (Some(step), None) = (clued, view.advised()) {
        let card = board::pointer(Voice::Coach, step.from, step.play.card());
        board.arrows.push(card);
    }
    if let Some(lesson) = of_knots::current(view, session.settings())
        && board.arrows.is_empty()
        && shows_lesson(session)
    {
        (_, board.arrows) = of_knots::teach(lesson, view, session.words());
    }
    board
}
