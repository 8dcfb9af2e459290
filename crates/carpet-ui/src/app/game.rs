//! What stands beside the cards of a game: its figures, and what is said and offered.

use carpet_core::coach::{Level, has_decisions};
use carpet_core::solver::Outlook;
use carpet_core::{Command, GameView, Move, PathStep, Status, Switch, View};

use super::buttons::Buttons;
use super::session::Session;
use crate::action::{Action, Screen, Tool};
use crate::frame::{Button, Figure, Line, Notice, Panel, Tone};
use crate::input::Key;
use crate::input::keys::ONWARD;
use crate::text::{Words, say};

/// As many as a notice has room for on a phone.
const MOST_BUTTONS: usize = 4;

pub fn fill(panel: &mut Panel, session: &Session, game: GameView, buttons: Buttons) {
    let writer = Writer {
        session,
        view: session.view(),
        game,
        words: buttons.words,
        buttons,
    };
    panel.figures = writer.figures();
    panel.outlook = writer.outlook();
    panel.notice = writer.notice();
    // Today's knot is mentioned only while nothing else is on offer.
    if panel.notice.buttons.is_empty() {
        panel.aside = writer.aside();
    }
}

struct Writer<'a> {
    session: &'a Session,
    view: &'a View,
    game: GameView,
    words: Words,
    buttons: Buttons,
}

impl Writer<'_> {
    fn figures(&self) -> Vec<Figure> {
        let (view, words) = (self.view, self.words);
        let mut figures = vec![Figure::new(say!(words, "figure-moves"), view.played)];
        if self.session.settings().is_on(Switch::Hand) && view.rules().building().is_some() {
            let hand = view.hand.as_ref();
            let count = hand.map_or("…".to_owned(), |hand| words.hand_count(hand, view.stock));
            figures.push(Figure::new(say!(words, "figure-hand"), count));
        }
        figures
    }

    fn outlook(&self) -> Option<Line> {
        let tone = match (self.view.status, self.game.outlook?) {
            (Status::Playing, Outlook::Lost) => Tone::Bad,
            (Status::Playing, _) => Tone::Quiet,
            _ => return None,
        };
        Some(tone.line(self.words.named("outlook", self.game.outlook?)))
    }

    fn aside(&self) -> Option<Button> {
        let (table, caps) = (self.session.table(), self.buttons.caps);
        let is_ready = matches!(table.path_step(), None | Some(PathStep::DaysKnot));
        if !is_ready || self.game.kind.day() == Some(table.today()) || !table.store().day_waits() {
            return None;
        }
        // The way there through the menu.
        let keys = caps.of('m').zip(caps.of('d'));
        Some(Button::new(
            keys.map(|(menu, daily)| format!("{menu} {daily}")),
            say!(self.words, "daily-aside"),
            Action::Open(Screen::Daily(table.today())),
        ))
    }

    fn is_side_game(&self) -> bool {
        self.game.kind.side().is_some()
    }

    fn notice(&self) -> Notice {
        let mut notice = match self.view.status {
            Status::Won => self.win(),
            Status::DeadEnd => self.dead_end(),
            Status::Playing => self.advice().unwrap_or_else(|| self.playing()),
        };
        if self.is_side_game() {
            notice.buttons.truncate(MOST_BUTTONS - 1);
            notice.buttons.push(self.buttons.back_to_game());
        }
        notice
    }

    fn win(&self) -> Notice {
        let (view, words) = (self.view, self.words);
        let harder = match (self.game.level.and_then(Level::next), view.rules().harder()) {
            (Some(level), _) => Some(say!(words, "try-level", level)),
            (None, Some(rules)) => Some(say!(words, "try-game", game = words.short_name(rules))),
            (None, None) => None,
        };
        let mut notice = self.ending(words.win(view, self.game));
        notice.title = Some(Tone::Win.line(say!(words, "won")));
        if let Some(label) = harder
            && self
                .game
                .summary
                .is_some_and(|summary| summary.earns_harder)
            && !self.is_side_game()
        {
            notice
                .buttons
                .insert(1, self.buttons.labelled(Tool::Harder, label));
        }
        notice
    }

    fn dead_end(&self) -> Notice {
        let (view, words) = (self.view, self.words);
        let why = words.why_stuck(view).into_iter();
        let mut notice = self.ending(why.chain([words.progress(view)]).collect());
        notice.title = Some(Tone::Bad.line(say!(words, "dead-end-why")));
        if self.session.messages().is_told_lost && view.played > 0 {
            notice.buttons.pop();
            notice.buttons.push(self.rewind());
        }
        notice
    }

    /// What a win and a dead end share: the coach's verdict, some `facts`, the help that the player
    /// had, and the ways on. A small phone shows only the first lines.
    fn ending(&self, facts: Vec<String>) -> Notice {
        let (view, words) = (self.view, self.words);
        let mut notice = Notice::default();
        if let Some(verdict) = words.last_word(self.game.summary.as_ref()) {
            notice.say(Tone::Coach, verdict);
        }
        notice.say(Tone::Plain, facts.join(" "));
        let mut small_print = Vec::from_iter(words.help_used(self.game.tally));
        if self.game.is_picked {
            small_print.push(say!(words, "result-deal", deal = words.deal(&view.deal)));
        }
        notice.say_together(Tone::Quiet, &small_print);
        notice
            .buttons
            .push(self.buttons.labelled(Tool::New, words.tip(Tool::New)));
        if view.played > 0 && has_decisions(view.rules()) {
            notice.buttons.push(self.buttons.tool(Tool::Analyse));
        }
        notice.buttons.push(self.buttons.tool(Tool::Copy));
        notice
    }

    fn rewind(&self) -> Button {
        self.buttons
            .labelled(Tool::Rewind, say!(self.words, "peek-rewind"))
    }

    /// The coach's word on the position, if it was asked for, and a step further what peeks.
    fn advice(&self) -> Option<Notice> {
        let (view, words, buttons) = (self.view, self.words, self.buttons);
        let is_a_figure = self.session.settings().is_on(Switch::Hand);
        if self.game.advice.is_none() && (view.hand.is_none() || is_a_figure) {
            return None;
        }
        let mut notice = Notice::default();
        let mut sentences: Vec<String> = Vec::new();
        if self.game.advice.is_some() {
            sentences = words.advice(self.game.advice);
            if view.can_finish {
                sentences[1] = say!(words, "decided");
            }
            notice.say(Tone::Coach, sentences.remove(0));
        }
        sentences.extend(view.hand.as_ref().map(|hand| words.hand(hand, view.stock)));
        notice.say_together(Tone::Plain, &sentences);
        if view.can_finish {
            notice.buttons = self.playing().buttons;
            return Some(notice);
        }
        notice.buttons.extend(buttons.show_line(view));
        notice
            .buttons
            .push(if self.session.messages().is_told_lost {
                self.rewind()
            } else {
                buttons.labelled(Tool::Hint, say!(words, "peek-hint"))
            });
        Some(notice)
    }

    fn playing(&self) -> Notice {
        let (view, words, buttons) = (self.view, self.words, self.buttons);
        let mut notice = Notice::default();
        if view.can_finish {
            // Space draws for as long as it can.
            let key = match view.step_of(Move::Draw) {
                Some(_) => ONWARD,
                None => Key::Char(' '),
            };
            let finish = Action::Command(Command::Finish);
            notice.say(Tone::Quiet, say!(words, "decided"));
            notice
                .buttons
                .push(buttons.keyed(key, say!(words, "finish"), finish));
        } else if self.session.messages().is_told_lost {
            notice.buttons.push(self.rewind());
        } else if self.game.kind.is_practice() && !self.is_side_game() && view.played == 0 {
            notice.say(Tone::Quiet, say!(words, "practice-note"));
        } else if !self.is_side_game() {
            return self.lesson();
        }
        notice
    }

    /// One sentence for a new player.
    fn lesson(&self) -> Notice {
        let line = (self.session.lessons()).line(self.session.example(), self.words);
        Notice {
            title: None,
            buttons: Vec::from_iter(line.is_some().then(|| self.buttons.got_it())),
            paragraphs: Vec::from_iter(line),
        }
    }
}
