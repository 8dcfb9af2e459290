//! What stands beside the cards of a game: its figures, and what is said and offered.

use carpet_core::coach::{Level, has_decisions};
use carpet_core::solver::Outlook;
use carpet_core::{Command, GameView, Move, PathStep, Status, Switch, View};

use super::buttons::Buttons;
use super::session::Session;
use crate::action::{Action, Screen, Tool};
use crate::frame::{Button, Figure, Notice, Panel, Tone};
use crate::input::Key;
use crate::input::keys::ONWARD;
use crate::text::say;

/// As many as a notice has room for on a phone.
const MOST_BUTTONS: usize = 4;

pub fn fill(panel: &mut Panel, session: &Session, game: GameView, buttons: Buttons) {
    let (view, words) = (session.view(), buttons.words);
    panel.figures = vec![Figure::new(say!(words, "figure-moves"), view.played)];
    if session.settings().is_on(Switch::Hand) && view.rules().building().is_some() {
        let hand = view.hand.as_ref();
        let count = hand.map_or("…".to_owned(), |hand| words.hand_count(hand, view.stock));
        let in_hand = Figure::new(say!(words, "figure-hand"), count);
        panel.figures.push(in_hand);
    }
    if let (Status::Playing, Some(outlook)) = (view.status, game.outlook) {
        let tone = match outlook {
            Outlook::Lost => Tone::Bad,
            _ => Tone::Quiet,
        };
        panel.outlook = Some(tone.line(words.outlook(outlook)));
    }
    panel.notice = match view.status {
        Status::Won => win(session, game, buttons),
        Status::DeadEnd => dead_end(session, game, buttons),
        Status::Playing => {
            advice(session, game, buttons).unwrap_or_else(|| playing(session, game, buttons))
        }
    };
    if game.kind.side().is_some() {
        panel.notice.buttons.truncate(MOST_BUTTONS - 1);
        panel.notice.buttons.push(buttons.back_to_game());
    }
    // Today's knot is mentioned only while nothing else is on offer.
    if panel.notice.buttons.is_empty() {
        panel.aside = aside(session, game, buttons);
    }
}

fn aside(session: &Session, game: GameView, buttons: Buttons) -> Option<Button> {
    let (table, caps) = (session.table(), buttons.caps);
    let is_ready = matches!(table.path_step(), None | Some(PathStep::DaysKnot));
    if !is_ready || game.kind.day() == Some(table.today()) || !table.store().day_waits() {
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

fn win(session: &Session, game: GameView, buttons: Buttons) -> Notice {
    let (view, words) = (session.view(), buttons.words);
    let harder = match (game.level.and_then(Level::next), view.rules().harder()) {
        (Some(level), _) => Some(say!(words, "try-level", level)),
        (None, Some(rules)) => Some(say!(words, "try-game", game = words.short_name(rules))),
        (None, None) => None,
    };
    let mut notice = ending(view, game, words.win(view, game), buttons);
    notice.title = Some(Tone::Win.line(say!(words, "won")));
    if let Some(label) = harder
        && game.summary.is_some_and(|summary| summary.earns_harder)
        && game.kind.side().is_none()
    {
        notice
            .buttons
            .insert(1, buttons.labelled(Tool::Harder, label));
    }
    notice
}

fn dead_end(session: &Session, game: GameView, buttons: Buttons) -> Notice {
    let (view, words) = (session.view(), buttons.words);
    let mut notice = ending(view, game, words.dead_end(view), buttons);
    notice.title = Some(Tone::Bad.line(say!(words, "dead-end-why")));
    if session.messages().is_told_lost && view.played > 0 {
        notice.buttons.pop();
        notice.buttons.push(rewind(buttons));
    }
    notice
}

/// What a win and a dead end share: the coach's verdict, some `facts`, the help that the player
/// had, and the ways on. A small phone shows only the first lines.
fn ending(view: &View, game: GameView, facts: Vec<String>, buttons: Buttons) -> Notice {
    let words = buttons.words;
    let mut notice = Notice::default();
    if let Some(verdict) = words.last_word(game.summary.as_ref()) {
        notice.say(Tone::Coach, verdict);
    }
    notice.say(Tone::Plain, facts.join(" "));
    let mut small_print = Vec::from_iter(words.help_used(game.tally));
    if game.is_picked {
        small_print.push(say!(words, "result-deal", deal = view.deal));
    }
    notice.say_together(Tone::Quiet, &small_print);
    notice.buttons = vec![buttons.labelled(Tool::New, words.tip(Tool::New))];
    if view.played > 0 && has_decisions(view.rules()) {
        notice.buttons.push(buttons.tool(Tool::Analyse));
    }
    notice.buttons.push(buttons.tool(Tool::Copy));
    notice
}

fn rewind(buttons: Buttons) -> Button {
    buttons.labelled(Tool::Rewind, say!(buttons.words, "peek-rewind"))
}

fn finish(view: &View, buttons: Buttons) -> Button {
    // Space draws for as long as it can.
    let key = match view.step_of(Move::Draw) {
        Some(_) => ONWARD,
        None => Key::Char(' '),
    };
    let finish = Action::Command(Command::Finish);
    buttons.keyed(key, say!(buttons.words, "finish"), finish)
}

/// The coach's word on the position, if it was asked for, and a step further what peeks.
fn advice(session: &Session, game: GameView, buttons: Buttons) -> Option<Notice> {
    let (view, words) = (session.view(), buttons.words);
    let is_a_figure = session.settings().is_on(Switch::Hand);
    if game.advice.is_none() && (view.hand.is_none() || is_a_figure) {
        return None;
    }
    let mut notice = Notice::default();
    let mut sentences: Vec<String> = Vec::new();
    if game.advice.is_some() {
        sentences = words.advice(game.advice);
        if view.can_finish {
            sentences[1] = say!(words, "decided");
        }
        notice.say(Tone::Coach, sentences.remove(0));
    }
    notice.say_together(Tone::Plain, &words.with_hand(sentences, view));
    if view.can_finish {
        notice.buttons.push(finish(view, buttons));
        return Some(notice);
    }
    notice.buttons.extend(buttons.show_line(view));
    notice.buttons.push(if session.messages().is_told_lost {
        rewind(buttons)
    } else {
        buttons.labelled(Tool::Hint, say!(words, "peek-hint"))
    });
    Some(notice)
}

fn playing(session: &Session, game: GameView, buttons: Buttons) -> Notice {
    let (view, words) = (session.view(), buttons.words);
    let is_side_game = game.kind.side().is_some();
    let mut notice = Notice::default();
    if view.can_finish {
        notice.say(Tone::Quiet, say!(words, "decided"));
        notice.buttons.push(finish(view, buttons));
    } else if session.messages().is_told_lost {
        notice.buttons.push(rewind(buttons));
    } else if game.kind.is_practice() && !is_side_game && view.played == 0 {
        notice.say(Tone::Quiet, say!(words, "practice-note"));
    } else if !is_side_game && let Some(lesson) = session.lessons().line(session.example(), words) {
        // One sentence for a new player.
        notice.paragraphs.push(lesson);
        notice.buttons.push(buttons.got_it());
    }
    notice
}
